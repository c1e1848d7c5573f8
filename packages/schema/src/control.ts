// Which control a slot gets, and what it shows.

import { kindAt, parseJson, unquote } from '@inspector/json/text';
import { withBrokenText } from './draft.ts';
import { holds, valueKey, type Option, type Shape } from './field.ts';
import { noteOf, type Slot } from './slot.ts';
import { isContainer, variantFor } from './variant.ts';

export interface Choice {
  /** Exact JSON. */
  text: string;
  /** The value as it reads best; unique in its list. */
  label: string;
  title?: string;
}

export type TypedControl = { kind: 'string' | 'number' | 'json'; typed: string; shape?: Shape };

/** `shape` is the variant in use. A `folded` object or array has no value, and shows no fields until it gets one. */
export type Control =
  | TypedControl
  | { kind: 'choice'; choices: Choice[]; chosen?: Choice; shape: Shape }
  | { kind: 'fields'; shape: Shape }
  | { kind: 'folded'; shape?: Shape };

const MAX_FORM_DEPTH = 24;

/** A text box would change these: it turns CR into LF, and cannot show the rest. */
const NOT_TYPEABLE = /[\0-\x08\v-\x1f\p{Surrogate}]/u;

/** A string is shown bare unless it could then be taken for another value. */
export function plainLabel(text: string): string {
  if (kindAt(text) !== 'string') return text;
  const content = unquote(text);
  const isPlain =
    /^(?!not set)[^\s\p{C}]+( [^\s\p{C}]+)*$/u.test(content) && parseJson(content) === undefined;
  return isPlain ? content : valueKey(text);
}

const choiceOf = (option: Option): Choice => ({ ...option, label: plainLabel(option.text) });
const choicesByShape = new WeakMap<Shape, Choice[]>();

function choiceControl({ field, text }: Slot, shape: Shape): Control {
  const orNull = field.nullable && shape.kind !== 'null' ? [{ text: 'null' }] : [];
  const choices = choicesByShape.get(shape) ?? [...shape.options, ...orNull].map(choiceOf);
  choicesByShape.set(shape, choices);
  if (text === undefined) return { kind: 'choice', choices, shape };
  const listed = choices.find((choice) => valueKey(choice.text) === valueKey(text));
  const chosen = listed ?? choiceOf({ text, title: 'not in the schema' });
  return { kind: 'choice', choices: listed ? choices : [...choices, chosen], chosen, shape };
}

function shapeInUse(slot: Slot): Shape | undefined {
  const { field, text } = slot;
  const note = noteOf(slot);
  const [first, second] = field.variants;
  const chosen = second ? field.variants[note?.variant ?? -1] : first;
  if (text === undefined || text === 'null') return chosen ?? (isContainer(first) ? undefined : first);
  if (!second || (chosen && (note?.typed !== undefined || holds(chosen, text)))) return chosen;
  return variantFor(field, text);
}

/** Only what must be filled in unfolds unasked, and only as far as a recursive or vast schema lets it end. */
function unfoldsUnset(slot: Slot, shape: Shape): boolean {
  if (!slot.required || slot.room < 1) return false;
  for (let above = slot.parent; above; above = above.slot.parent) {
    if (above.shape.parts.at(-1) === shape.parts.at(-1)) return false;
  }
  return true;
}

export function controlOf(slot: Slot): Control {
  const { text, notes, path } = slot;
  const note = noteOf(slot);
  const shape = shapeInUse(slot);
  const json = (): Control => ({
    kind: 'json',
    typed: note?.typed ?? (text === undefined ? '' : withBrokenText(text, notes, path.length)),
    shape,
  });
  const value = text === 'null' ? undefined : text;
  if (note?.raw || shape?.kind === 'any' || path.length > MAX_FORM_DEPTH) return json();
  if (!shape) return value === undefined && slot.parent ? { kind: 'folded' } : json();
  if (shape.kind === 'number' || shape.kind === 'integer') {
    const fits = note?.typed !== undefined || value === undefined || /^[-\d"]/.test(value);
    return fits ? { kind: 'number', typed: note?.typed ?? value ?? '', shape } : json();
  }
  if (shape.options.length > 0) {
    return value === undefined || holds(shape, value) || !/^[[{]/.test(value)
      ? choiceControl(slot, shape)
      : json();
  }
  if (value !== undefined && !holds(shape, value)) return json();
  if (shape.kind === 'string') {
    const typed = unquote(value ?? '""');
    return NOT_TYPEABLE.test(typed) ? json() : { kind: 'string', typed, shape };
  }
  if (value !== undefined || (text === undefined && unfoldsUnset(slot, shape)))
    return { kind: 'fields', shape };
  return slot.parent ? { kind: 'folded', shape } : json();
}
