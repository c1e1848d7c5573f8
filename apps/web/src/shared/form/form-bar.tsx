import { plural } from '@inspector/display/format';
import { draftFrom, type Draft } from '@inspector/schema/draft';
import type { Field } from '@inspector/schema/field';
import type { Validation } from '@inspector/protocol/finding';
import { pathText } from '@inspector/json/text';
import { Eraser, WandSparkles } from 'lucide-react';
import { use, useEffect, useRef, type ReactNode } from 'react';
import { showError } from '../ui/toast.tsx';
import { EditContext } from './edit-context.ts';
import { FormButton } from './form-button.tsx';

import { isMissing, validate } from './use-validation.ts';

interface Props {
  schema: string | undefined;
  field: Field;
  draft: Draft;
  validation: Validation & { isCurrent: boolean };
  children: ReactNode;
}

function verdict({ violations, unchecked, isCurrent }: Props['validation']): string {
  if (violations.length === 0) return isCurrent && !unchecked ? 'Fits the schema' : '';
  return violations.every(isMissing)
    ? `${violations.length} required not set`
    : plural(violations.length, 'warning');
}

/** What acts on the whole draft. */
export function FormBar({ schema, field, draft, validation, children }: Props): ReactNode {
  const edit = use(EditContext);

  const searches = useRef(0);
  // An example that arrives after the user has typed on, or has left for another tool, is dropped.
  useEffect(
    () => () => {
      searches.current++;
    },
    [field, draft.text],
  );

  // The field may be collapsed or on another page.
  const broken = draft.notes.find((note) => note.broken);
  const words = broken ? `${pathText(broken.path)} is not JSON` : verdict(validation);
  const replaceWith = (text: string): void => edit(() => draftFrom(text), { discards: true });

  async function fill(known: string): Promise<void> {
    const search = ++searches.current;
    const { findExample } = await import('@inspector/schema/example');
    const example = await findExample(field, (value) => validate({ schema: known, value }));
    if (search === searches.current) replaceWith(example);
  }

  return (
    <div className="flex shrink-0 items-center gap-x-1 border-t px-2.5 py-0.5">
      {schema !== undefined && (
        <FormButton icon={WandSparkles} onClick={() => void fill(schema).catch(showError)}>
          Fill with an example
        </FormButton>
      )}
      <FormButton icon={Eraser} disabled={draft.text === '{}'} onClick={() => replaceWith('{}')}>
        Clear
      </FormButton>

      {children}
      <span title={words} className={`ml-auto truncate pr-1 text-sm ${broken ? 'text-bad' : 'text-muted'}`}>
        {words}
      </span>
    </div>
  );
}
