import type { Control } from '@inspector/schema/control';
import { formatOf } from '@inspector/schema/describe';
import { editAsJson } from '@inspector/schema/edit';
import { noteOf, type Slot } from '@inspector/schema/slot';
import type { Edit } from './edit-context.ts';
import { FRESH_VALUES } from './formats.ts';

type FieldAction = [label: string, run: () => void];

export interface Means {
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
export function fieldActions({ slot, control, edit, fill, add, remove }: Means): FieldAction[] {
  const { shape } = control;
  const kind = shape?.kind ?? '';
  const note = noteOf(slot);
  const empty = EMPTY_VALUES[kind];
  const fresh = shape && kind === 'string' ? FRESH_VALUES.get(formatOf(shape) ?? '') : undefined;
  const isJson = control.kind === 'json';
  const actions: (FieldAction | false | undefined)[] = [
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
