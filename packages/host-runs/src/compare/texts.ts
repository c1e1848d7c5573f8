// How much of a text reached a model.

import type { HostRun } from '@inspector/api/host-runs';
import { grouped } from '@inspector/checks/tokens';
import { skipSpace, unquote, valueEnd } from '@inspector/json/text';

/** A shorter start of a text may stand in another by chance. */
const SHORTEST_PART = 40;
const SHOWN_LENGTH = 60;

/** Hosts indent a text, and some join its lines. */
export const squeezed = (text: string): string => text.replaceAll(/\s+/g, ' ').trim();

/** Without what Claude Code takes out or normalises in a definition. */
export const plain = (text: string): string =>
  squeezed(squeezed(text).normalize('NFKC').replaceAll(/\p{C}/gu, ''));

/** It never ends inside a word of ASCII, which may be a secret that only its whole can mask. */
export const excerpt = (text: string): string =>
  text.length > SHOWN_LENGTH
    ? `${text.slice(0, SHOWN_LENGTH).replace(/(?:[!#-+\--~]+|\p{Surrogate})$/u, '')}…`
    : text;

/** Where a text has another, and not as a part of a longer word or number. -1 if nowhere. */
export function wordAt(text: string, word: string, from = 0): number {
  for (let at = text.indexOf(word, from); at >= 0 && word !== ''; at = text.indexOf(word, at + 1)) {
    const [lead, end] = [text.slice(Math.max(0, at - 2), at), at + word.length];
    const isNumberPart = /^\d/.test(word) && /\d\.$|(?:^|\D)-$/.test(lead);
    const joinsBefore = /^\w/.test(word) && /(?<!\\)\w$/.test(lead);
    const joinsAfter = /\w/.test(word.slice(-1)) && /^(?:\w|\.\d)/.test(text.slice(end, end + 2));
    if (!isNumberPart && !joinsBefore && !joinsAfter) return at;
  }
  return word === '' ? from : -1;
}

/** The values of a text of JSON in their order, without keys and with every digit. */
export function scalarsIn(json: string): string[] {
  const scalars: string[] = [];
  const starts = /[^\s,:[\]{}]/g;
  for (let found = starts.exec(json); found; found = starts.exec(json)) {
    starts.lastIndex = valueEnd(json, found.index);
    const token = json.slice(found.index, starts.lastIndex);
    if (json[skipSpace(json, starts.lastIndex)] !== ':')
      scalars.push(token.startsWith('"') ? unquote(token) : token);
  }
  return scalars;
}

/** All that a request says, one value after the other. */
export const stringsIn = (request: string): string => scalarsIn(request).join('\n');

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
  if (length === 0 || length === text.length) return undefined;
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
  const text = plain(given ?? '');
  if (text === '') return undefined;
  const within = plain(place ?? stringsIn(request));
  // So few words may be the host's own.
  if (place === undefined && text.length < SHORTEST_PART && within.includes(text)) return undefined;
  if (within.includes(text)) return { status: 'kept', means: 'The model gets the instructions.' };
  const part = partArrived(text, within);
  return part === undefined
    ? { status: 'dropped', means: 'The model does not get the instructions.' }
    : { status: 'cut', means: `The model gets ${part} of the instructions.` };
}
