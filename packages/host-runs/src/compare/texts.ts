// How much of a text reached a model.

import type { HostRun } from '@inspector/api/host-runs';
import { grouped } from '@inspector/checks/tokens';
import { isRecord, parseJson } from '@inspector/json/text';

/** A shorter start of a text may stand in another by chance. */
const SHORTEST_PART = 40;
const SHOWN_LENGTH = 60;

/** Hosts indent a text, and some join its lines. */
export const squeezed = (text: string): string => text.replaceAll(/\s+/g, ' ').trim();

export const excerpt = (text: string): string =>
  text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH).replace(/\p{Surrogate}$/u, '')}…` : text;

/** Every string, number and boolean of a value, in their order. */
export function scalarsOf(value: unknown): string[] {
  const scalars: string[] = [];
  for (const waiting = [value]; waiting.length > 0;) {
    const next = waiting.pop();
    if (Array.isArray(next) || isRecord(next))
      for (const child of Object.values(next).toReversed()) waiting.push(child);
    else if (next !== null && next !== undefined)
      scalars.push(typeof next === 'string' ? next : JSON.stringify(next));
  }
  return scalars;
}

/** All that a request says, one value after the other. */
export const stringsIn = (request: string): string => scalarsOf(parseJson(request)).join('\n');

/** The length of the longest start of `text` that `within` has. */
export function sharedStart(text: string, within: string): number {
  if (within.includes(text)) return text.length;
  const head = text.slice(0, SHORTEST_PART);
  const at = within.indexOf(head);
  let length = 0;
  if (at >= 0) while (length < text.length && text[length] === within[at + length]) length++;
  return length;
}

/** Goes on from "The model gets": "only the first 2,048 of the 3,000 characters". Nothing if no part arrives. */
export function partArrived(text: string, within: string): string | undefined {
  const length = sharedStart(text, within);
  if (length === 0) return undefined;
  const total = `${grouped(text.length)} characters`;
  const hasEnd =
    text.length - length > SHORTEST_PART &&
    within.includes(text.slice(-SHORTEST_PART)) &&
    !text.slice(0, length).includes(text.slice(-SHORTEST_PART));
  return hasEnd
    ? `the start and the end, but not all, of the ${total}`
    : `only the first ${grouped(length)} of the ${total}`;
}

/** `place` is where the host puts instructions. Without one, they are looked for in the whole request. */
export function compareInstructions(
  given: string | undefined,
  place: string | undefined,
  request: string,
): HostRun['instructions'] {
  const text = squeezed(given ?? '');
  if (text === '') return undefined;
  const within = squeezed(place ?? (text.length < SHORTEST_PART ? '' : stringsIn(request)));
  if (within.includes(text)) return { status: 'kept', means: 'The model gets the instructions.' };
  const part = partArrived(text, within);
  return part === undefined
    ? { status: 'dropped', means: 'The model does not get the instructions.' }
    : { status: 'cut', means: `The model gets ${part} of the instructions.` };
}
