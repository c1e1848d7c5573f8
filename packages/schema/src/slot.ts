// A form is a tree of slots: places in the draft, each with the field that describes it.

import { entriesOf, type JsonPath } from '@inspector/json/text';
import type { Note } from './draft.ts';
import { ANY_FIELD, type Field, type Shape } from './field.ts';
import { isMap, itemField, memberField, propertiesOf, tupleLength } from './structure.ts';

export interface Slot {
  /** Unique, also among repeated keys, and a prefix of the ids inside it. */
  id: string;
  path: JsonPath;
  /** The parameter's real name; for an item, that of its array with the index. */
  name: string;
  field: Field;
  /** Exact JSON; absent while unset. */
  text: string | undefined;
  required: boolean;
  /** A `property` and a tuple's `position` are shown while unset; an `entry` or an `item` is then gone. */
  role: 'root' | 'property' | 'entry' | 'position' | 'item';
  /** `repeated`: its key comes again, and most parsers keep only the last. */
  oddity?: 'undeclared' | 'repeated';
  /** Those at and inside it. */
  notes: readonly Note[];
  /** About how many unset fields may still unfold by themselves inside it. */
  room: number;
  parent?: Parent;
}

interface Parent {
  slot: Slot;
  shape: Shape;
  key: string | number;
  /** How many members before it have the same key. */
  occurrence: number;
}

const UNFOLDED_FIELDS = 250;

export function slotId({ slot, key, occurrence }: Omit<Parent, 'shape'>): string {
  return `${slot.id}${JSON.stringify(key)}${occurrence > 0 ? `#${occurrence}` : ''}/`;
}

export function noteOf({ id, notes }: Slot): Note | undefined {
  return notes.find((note) => note.id === id);
}

/** `text` is the draft's value. */
export function rootSlot(field: Field, text: string, notes: readonly Note[]): Slot {
  return {
    id: '/',
    path: [],
    name: 'Arguments',
    field,
    text,
    required: true,
    role: 'root',
    notes,
    room: UNFOLDED_FIELDS,
  };
}

function childSlot(
  parent: Parent,
  siblings: number,
  own: Pick<Slot, 'field' | 'text' | 'required' | 'role' | 'oddity'>,
): Slot {
  const { slot, key } = parent;
  const id = slotId(parent);
  return {
    ...own,
    id,
    parent,
    path: [...slot.path, key],
    name: typeof key === 'number' ? `${slot.name}[${key}]` : key || '""',
    notes: slot.notes.filter((note) => note.id.startsWith(id)),
    room: slot.room / siblings,
  };
}

/** A slot for each key, of which only those that are asked for are built. */
export interface Children {
  keys: (string | number)[];
  at: (index: number) => Slot;
}

function itemSlots(slot: Slot, shape: Shape): Children {
  const items = entriesOf(slot.text ?? '[]');
  const positions = tupleLength(shape);
  const count = Math.max(items.length, positions);
  return {
    keys: Array.from({ length: count }, (_, index) => index),
    at: (key) =>
      childSlot({ slot, shape, key, occurrence: 0 }, count, {
        field: itemField(shape, key),
        text: items[key]?.[1],
        required: false,
        role: key < positions ? 'position' : 'item',
      }),
  };
}

function memberSlots(slot: Slot, shape: Shape): Children {
  const properties = propertiesOf(shape);
  const renamed = new Set(slot.notes.flatMap((note) => (note.renamed ? [note.id] : [])));
  const totals = new Map<string, number>();
  const members = entriesOf(slot.text ?? '{}').map(([name, text]) => {
    const key = String(name);
    const occurrence = totals.get(key) ?? 0;
    totals.set(key, occurrence + 1);
    return { key, occurrence, text };
  });
  const declared = new Map(
    members
      .filter((member) => properties.has(member.key) && !renamed.has(slotId({ slot, ...member })))
      .map((member) => [member.key, member]),
  );
  const rows = [
    ...[...properties.keys()].map(
      (key) => declared.get(key) ?? { key, occurrence: totals.get(key) ?? 0, text: undefined },
    ),
    ...members.filter((member) => declared.get(member.key) !== member),
  ];
  const open = isMap(shape);
  return {
    keys: rows.map(({ key }) => key),
    at(index) {
      const { key, occurrence, text } = rows[index] ?? { key: '', occurrence: 0, text: undefined };
      const isProperty = index < properties.size;
      const isKnown = open || properties.has(key);
      return childSlot({ slot, shape, key, occurrence }, rows.length, {
        field: isKnown ? memberField(shape, key) : ANY_FIELD,
        text,
        required: isProperty && properties.get(key)?.required === true,
        role: isProperty ? 'property' : 'entry',
        oddity: occurrence + 1 < (totals.get(key) ?? 0) ? 'repeated' : isKnown ? undefined : 'undeclared',
      });
    },
  };
}

/** The declared properties in the schema's order and then every other key of the value; or the items. */
export function childSlots(slot: Slot, shape: Shape): Children {
  return shape.kind === 'array' ? itemSlots(slot, shape) : memberSlots(slot, shape);
}
