import type { Control } from '@inspector/schema/control';
import { formatOf } from '@inspector/schema/describe';
import { editAsJson } from '@inspector/schema/edit';
import { noteOf, type Slot } from '@inspector/schema/slot';
import { Ellipsis } from 'lucide-react';
import { type ContextType, type ReactNode, use, useRef } from 'react';
import { flushSync } from 'react-dom';
import { ALT_KEY } from '../ui/keys.ts';
import { Menu } from '../ui/menu.tsx';
import { type Edit, FollowContext } from './editing.ts';
import { FormButton } from './form-parts.tsx';
import { FRESH_VALUES } from './formats.ts';

type FieldAction = [label: string, run: () => void];

interface Means {
  slot: Slot;
  control: Control;
  edit: Edit;
  fill: (text: string) => void;
  add: () => void;
  remove: () => void;
}

const EMPTY_VALUES: Record<string, string> = { string: '""', array: '[]', object: '{}' };

export function removalWord({ role }: Slot): string {
  return role === 'item' || role === 'entry' ? 'Remove' : 'Unset';
}

/** Null and extra keys are offered whatever the schema says: sending them is how error handling is tested. */
function fieldActions(
  { slot, control, edit, fill, add, remove }: Means,
  follow: ContextType<typeof FollowContext>,
): FieldAction[] {
  const { shape } = control;
  const kind = shape?.kind ?? '';
  const note = noteOf(slot);
  const empty = EMPTY_VALUES[kind];
  const fresh = shape && kind === 'string' ? FRESH_VALUES.get(formatOf(shape) ?? '') : undefined;
  const isJson = control.kind === 'json';
  const actions: (FieldAction | false | undefined)[] = [
    follow &&
      !['array', 'object', 'boolean'].includes(kind) && [
        'Follow an earlier result…',
        () => follow(slot, fill),
      ],
    fresh && [fresh.label, () => fill(JSON.stringify(fresh.make()))],
    !isJson && kind === 'array' && ['Add item', add],
    !isJson && kind === 'object' && ['Add key', add],
    empty !== undefined && slot.text !== empty && [`Set to an empty ${kind}`, () => fill(empty)],
    (slot.text !== 'null' || note?.broken) && ['Set to null', () => fill('null')],
    !isJson && ['Edit as JSON', () => edit((draft) => editAsJson(draft, slot, true))],
    note?.raw &&
      !note.broken &&
      kind !== 'any' && ['Edit as a field', () => edit((draft) => editAsJson(draft, slot, false))],
    slot.text !== undefined && [removalWord(slot), remove],
  ];
  return actions.filter((action) => Array.isArray(action));
}

interface Props extends Means {
  /** Puts the focus back in the field. */
  onDone: () => void;
}

export function openMenuIn(row: Element): void {
  row.querySelector<HTMLElement>('[aria-haspopup="menu"]')?.click();
}

/** Tab goes from field to field and skips this button; Alt+Enter opens it from the field. */
export function FieldMenu({ onDone, ...means }: Props): ReactNode {
  const follow = use(FollowContext);
  const chosen = useRef<() => void>(undefined);

  // A menu holds the focus until it has closed, and then gives it to its button. Only then can an action move it.
  function finish(button: Element): void {
    flushSync(chosen.current ?? (() => {}));
    chosen.current = undefined;
    if (document.activeElement === button) onDone();
  }

  return (
    <Menu
      items={fieldActions(means, follow).map(([label, run]) => ({
        label,
        onSelect: () => (chosen.current = run),
      }))}
      trigger={
        <FormButton
          icon={Ellipsis}
          name={`More for ${means.slot.name}`}
          title={`More (${ALT_KEY}+Enter)`}
          aria-keyshortcuts="Alt+Enter"
          tabIndex={-1}
          onFocus={({ currentTarget }) => queueMicrotask(() => finish(currentTarget))}
        />
      }
    />
  );
}
