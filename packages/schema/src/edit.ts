// Every change that a form can make to a draft. Each is a splice of the text, so the rest stays as written.
// A slot serves only as an address here: it may come from an earlier draft.

import { compactJson } from '@inspector/json/format';
import { childrenOf, entriesOf, kindAt, objectText, parseJson, type Child } from '@inspector/json/text';
import type { TypedControl } from './control.ts';
import { draftValue, type Draft, type Note } from './draft.ts';
import type { Shape } from './field.ts';
import { slotId, type Slot } from './slot.ts';
import { blankOf, itemField, memberField, propertiesOf } from './structure.ts';
import { jsonOrString } from './typed-arguments.ts';
import { isContainer, sharedMembers } from './variant.ts';

type Change = (text: string | undefined) => string | undefined;
type Parent = NonNullable<Slot['parent']>;

function containerOr(text: string | undefined, shape: Shape): string {
  return text !== undefined && kindAt(text) === shape.kind ? text : blankOf(shape);
}

function childAt(children: Child[], { key, occurrence }: Parent): Child | undefined {
  return children.filter((child) => child.key === key)[occurrence];
}

/** The positions of a tuple that it fills in before this one are added to `skipped`. */
function changeChild(
  given: string | undefined,
  parent: Parent,
  change: Change,
  skipped: Parent[],
): string | undefined {
  const { shape, key } = parent;
  const container = containerOr(given, shape);
  const children = childrenOf(container);
  const child = childAt(children, parent);
  const next = change(child && container.slice(child.start, child.end));
  if (child && next !== undefined) return container.slice(0, child.start) + next + container.slice(child.end);
  if (!child && next === undefined) return given;
  const pieces = children
    .filter((other) => other !== child)
    .map(({ from, end }) => container.slice(from, end));
  if (typeof key === 'number') {
    if (next !== undefined) {
      while (pieces.length < key) {
        skipped.push({ ...parent, key: pieces.length });
        pieces.push(blankOf(itemField(shape, pieces.length).variants[0]));
      }
      pieces.push(next);
    }
    return `[${pieces.join(',')}]`;
  }
  if (next !== undefined) {
    const rank = (name: string | number): number => propertiesOf(shape).get(String(name))?.rank ?? Infinity;
    const before = children.findLastIndex((other) => rank(other.key) <= rank(key));
    pieces.splice(before + 1, 0, `${JSON.stringify(key)}:${next}`);
  }
  return `{${pieces.join(',')}}`;
}

function noted(
  notes: readonly Note[],
  { id, path }: Pick<Slot, 'id' | 'path'>,
  fields: Partial<Note>,
): Note[] {
  const old = notes.find((note) => note.id === id);
  return [...notes.filter((note) => note !== old), { ...old, ...fields, id, path }];
}

/** A made-up value that typing would add to, and so spoil: 0 and then 5 is not 5. Its control starts empty. */
const startsEmpty = ({ kind }: Shape): boolean => kind === 'number' || kind === 'integer' || kind === 'any';

/** Notes the children of a slot that the form has made up. */
function withBlanks(draft: Draft, blanks: Parent[]): Draft {
  let { notes } = draft;
  for (const blank of blanks) {
    const { slot, shape, key } = blank;
    const field = typeof key === 'number' ? itemField(shape, key) : memberField(shape, key);
    if (startsEmpty(field.variants[0]))
      notes = noted(notes, { id: slotId(blank), path: [...slot.path, key] }, { typed: '' });
  }
  return { ...draft, notes };
}

/** Creates the containers above the slot, and pins their variants, which would else change under the user's hands. */
function rewrite(draft: Draft, slot: Slot, change: Change): Draft {
  const { parent } = slot;
  if (!parent) {
    const value = draftValue(draft);
    return 'text' in value ? { text: change(value.text) ?? '{}', notes: draft.notes } : draft;
  }
  const { variants } = parent.slot.field;
  const notes =
    variants.length > 1
      ? noted(draft.notes, parent.slot, { variant: variants.indexOf(parent.shape) })
      : draft.notes;
  const skipped: Parent[] = [];
  const next = rewrite({ ...draft, notes }, parent.slot, (container) =>
    changeChild(container, parent, change, skipped),
  );
  return withBlanks(next, skipped);
}

/** Replaces the value, and with it whatever was half typed at or inside the slot. */
function replace(draft: Draft, slot: Slot, text: string | undefined, fields: Partial<Note> = {}): Draft {
  const { variant, shelved, renamed } = draft.notes.find((note) => note.id === slot.id) ?? {};
  const outside = draft.notes.filter((note) => !note.id.startsWith(slot.id));
  const note = { variant, shelved, renamed, ...fields };
  const notes = Object.values(note).some((field) => field !== undefined)
    ? noted(outside, slot, note)
    : outside;
  return rewrite({ ...draft, notes }, slot, () => text);
}

function moved(note: Note, from: Parent, to: Parent): Note {
  const prefix = slotId(from);
  if (!note.id.startsWith(prefix)) return note;
  return {
    ...note,
    id: slotId(to) + note.id.slice(prefix.length),
    path: note.path.with(from.slot.path.length, to.key),
  };
}

export function setValue(draft: Draft, slot: Slot, text: string): Draft {
  return replace(draft, slot, text);
}

/** Takes the key or the item away. The notes of those after it move up with them. */
export function unset(draft: Draft, slot: Slot): Draft {
  const { parent } = slot;
  const { text, notes } = replace(draft, slot, undefined);
  const kept = notes.filter((note) => note.id !== slot.id);
  if (!parent) return { text, notes: kept };
  const shift = (note: Note): Note => {
    const key = note.path[parent.slot.path.length];
    if (typeof key === 'number' && typeof parent.key === 'number') {
      return key > parent.key ? moved(note, { ...parent, key }, { ...parent, key: key - 1 }) : note;
    }
    const later = /^#(\d+)\//.exec(note.id.slice(slotId({ ...parent, occurrence: 0 }).length - 1));
    const occurrence = key === parent.key ? Number(later?.[1] ?? 0) : 0;
    if (occurrence <= parent.occurrence) return note;
    return moved(note, { ...parent, occurrence }, { ...parent, occurrence: occurrence - 1 });
  };
  return { text, notes: kept.map(shift) };
}

/** The user changed the text of a control. */
export function typeInto(draft: Draft, slot: Slot, { kind, shape }: TypedControl, typed: string): Draft {
  // Confirming an empty control keeps the value that the form made up.
  if (typed === '' && draft.notes.some((note) => note.id === slot.id && note.typed === '')) return draft;
  const variant = shape && slot.field.variants.length > 1 ? slot.field.variants.indexOf(shape) : undefined;
  if (kind === 'string') return replace(draft, slot, JSON.stringify(typed), { variant });
  const raw = kind === 'json' || undefined;
  if (typed.trim() === '' && slot.role === 'property')
    return replace(draft, slot, undefined, { typed, raw, variant });
  if (kind === 'number') return replace(draft, slot, jsonOrString(typed), { typed, variant });
  if (parseJson(typed) !== undefined)
    return replace(draft, slot, compactJson(typed), { typed, raw, variant: undefined });
  // Null holds the place, and is never sent: a broken note blocks the draft.
  return replace(draft, slot, 'null', { typed, raw, broken: true });
}

/** Switches between the slot's own control and JSON. Half-typed JSON has to be finished or unset first. */
export function editAsJson(draft: Draft, slot: Slot, raw: boolean): Draft {
  if (draft.notes.some(({ id, broken }) => id === slot.id && broken)) return draft;
  return { ...draft, notes: noted(draft.notes, slot, { raw, typed: undefined }) };
}

/** The value of the variant that is left is shelved, and comes back with it. */
export function chooseVariant(draft: Draft, slot: Slot, from: Shape | undefined, to: Shape): Draft {
  const { variants } = slot.field;
  const variant = variants.indexOf(to);
  const shelved = { ...draft.notes.find((note) => note.id === slot.id)?.shelved };
  const isWhole = !slot.notes.some((note) => note.broken || (note.id === slot.id && note.typed === ''));
  if (from && isWhole && slot.text !== undefined && slot.text !== 'null')
    shelved[variants.indexOf(from)] = slot.text;
  let fresh: string | undefined = blankOf(to, true);
  if (to.kind === 'object') fresh = objectText([...entriesOf(fresh), ...sharedMembers(slot.text, to)]);
  else if (!isContainer(to) && slot.role === 'property') fresh = undefined;
  const typed = shelved[variant] === undefined && startsEmpty(to) ? '' : undefined;
  return replace(draft, slot, shelved[variant] ?? fresh, { variant, shelved, typed });
}

/** Appends an item to an array, or a member with an empty key to an object. */
export function addChild(draft: Draft, slot: Slot, shape: Shape): Draft {
  const added: Parent[] = [];
  const next = rewrite(draft, slot, (given) => {
    const container = containerOr(given, shape);
    const children = childrenOf(container);
    const count = children.length;
    const key = shape.kind === 'array' ? count : '';
    added.push({ slot, shape, key, occurrence: children.filter((child) => child.key === key).length });
    const field = shape.kind === 'array' ? itemField(shape, count) : memberField(shape, '');
    const piece =
      (shape.kind === 'array' ? '' : '"":') + blankOf(field.variants[0], field.variants.length > 1);
    return container.slice(0, -1) + (count > 0 ? ',' : '') + piece + container.slice(-1);
  });
  return withBlanks(next, added);
}

export function renameKey(draft: Draft, slot: Slot, key: string): Draft {
  const { parent } = slot;
  if (!parent) return draft;
  const moves: [from: Parent, to: Parent][] = [];
  const { text, notes } = rewrite(
    { ...draft, notes: noted(draft.notes, slot, { renamed: true }) },
    parent.slot,
    (given) => {
      const children = childrenOf(given ?? '{}');
      const child = childAt(children, parent);
      if (given === undefined || !child) return given;
      // Members that share the old or the new key are numbered afresh.
      const olds = children.filter((other) => other.key === parent.key);
      const news = children.filter((other) => other.key === key);
      const keyOf = (other: Child): string | number => (other === child ? key : other.key);
      for (const other of new Set([...olds, ...news])) {
        const was = (other.key === key ? news : olds).indexOf(other);
        const now = children.filter((each) => keyOf(each) === keyOf(other)).indexOf(other);
        moves.push([
          { ...parent, key: other.key, occurrence: was },
          { ...parent, key: keyOf(other), occurrence: now },
        ]);
      }
      return `${given.slice(0, child.from)}${JSON.stringify(key)}:${given.slice(child.start)}`;
    },
  );
  return {
    text,
    notes: notes.map((note) => {
      const move = moves.find(([from]) => note.id.startsWith(slotId(from)));
      return move ? moved(note, ...move) : note;
    }),
  };
}
