// Lets whoever shows a response have values picked from it, however deep in the viewers they are drawn.

import type { Part } from '@inspector/display/part';
import type { JsonPath } from '@inspector/json/text';
import { FlaskConical } from 'lucide-react';
import { createContext, type ReactNode, use, useMemo } from 'react';
import { IconButton } from '../ui/button.tsx';

export interface Picked {
  /** In the result or the error. */
  path: JsonPath;
  /** A place in the JSON that the string at `path` holds. */
  inner?: JsonPath;
  /** The exact text of JSON. */
  value: string;
}

export interface Picking {
  onPick: (picked: Picked) => void;
  /** A click on a value picks it. Otherwise that takes the button beside it. */
  byClick?: boolean;
  /** Absent while the whole response is shown. */
  part?: Pick<Part, 'kind' | 'path'>;
}

export const PickingContext = createContext<Picking | undefined>(undefined);
export function PickButton({ onPick }: { onPick: () => void }): ReactNode {
  return (
    <IconButton
      label="Expect this value"
      icon={FlaskConical}
      onClick={(event) => {
        event.stopPropagation();
        onPick();
      }}
    />
  );
}

/** How to pick the value at a path of the JSON that is shown, if it can be picked. */
export function pickerAt(picking: Picking | undefined, at: JsonPath): ((value: string) => void) | undefined {
  const { part } = picking ?? {};
  if (!picking || (part && !part.path)) return undefined;
  const isInString = part?.kind === 'text';
  const [top, ...path] = [...(part?.path ?? []), ...(isInString ? [] : at)];
  if (top !== 'result' && top !== 'error') return undefined;
  return (value) => picking.onPick({ path, value, inner: isInString && at.length > 0 ? at : undefined });
}

export function PickingIn({ part, children }: { part: Part; children: ReactNode }): ReactNode {
  const outer = use(PickingContext);
  const inner = useMemo(() => outer && { ...outer, part }, [outer, part]);
  return <PickingContext value={inner}>{children}</PickingContext>;
}

/** How to pick the whole of a part, if it can be picked. */
export function usePartPicker(part: Part): { pick?: () => void; byClick?: boolean } {
  const picking = use(PickingContext);
  const picker = pickerAt(picking && { ...picking, part }, []);
  const pick = (): void => picker?.(part.kind === 'text' ? JSON.stringify(part.text) : part.text);
  return { pick: picker && pick, byClick: picking?.byClick };
}
