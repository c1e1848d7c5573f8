// The values in a result that a later call could use, and how to find each again in another result.

import type { PlacedValue, ValuePlace, ValueType } from '@inspector/api/results';
import {
  entriesOf,
  type JsonPath,
  kindAt,
  parseJson,
  textAt,
  unquote,
  textOf,
  JSON_NUMBER,
} from '@inspector/json/text';
import { quotePattern } from './matchers.ts';

const MAX_DEPTH = 20;
const MAX_VALUE_LENGTH = 2000;
/** Each costs a search of the text before it. */
const MAX_WORDS = 200;
const MAX_CONTEXT_LENGTH = 40;
/** They say how a result is carried, not what it is. */
const FRAMING =
  /^(?:_meta|resultType|ttlMs|cacheScope)$|^\w+\.\d+\.(?:content\.)?(?:type|role|mimeType|data|blob|annotations)$/;

export const WORD = /[\w-]+/g;

export interface Leaf {
  path: JsonPath;
  /** The name of the nearest member. */
  key: string;
  value: string;
}

/** The strings and numbers in JSON, in order. */
export function* leavesOf(json: string, key = '', path: JsonPath = []): Generator<Leaf> {
  const kind = kindAt(json);
  if (kind === 'string' || kind === 'number') yield { path, key, value: json };
  else if (path.length < MAX_DEPTH)
    for (const [step, child] of entriesOf(json))
      yield* leavesOf(child, typeof step === 'string' ? step : key, [...path, step]);
}

/** As a regular expression, with the word in its first group. */
export const wordPattern = (after: string): string => `${after === '' ? '^' : quotePattern(after)}([\\w-]+)`;

/** The shortest text before a word that tells it from all earlier ones, and has no other id in it. */
function contextOf(text: string, index: number): string | undefined {
  if (index === 0) return '';
  const before = text.slice(Math.max(0, index - MAX_CONTEXT_LENGTH), index).replace(/^.*\d[\w-]*/s, '');
  const starts = Array.from(before.matchAll(/^|(?<=[^\p{L}_-])\p{L}/gu), (found) => found.index).toReversed();
  return starts
    .map((start) => before.slice(start).replace(/^\p{Cs}/u, ''))
    .find(
      (after) => after !== '' && new RegExp(wordPattern(after)).exec(text)?.index === index - after.length,
    );
}

function* wordsIn({ path, value }: Leaf): Generator<PlacedValue> {
  const text = unquote(value);
  let count = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    // A number or an id has a digit, or capitals inside it.
    if (word === text || !/\d|[a-z][A-Z]/.test(word)) continue;
    if (++count > MAX_WORDS) return;
    const after = contextOf(text, index);
    const key = /\p{L}+(?=\P{L}*$)/u.exec(after ?? '')?.[0] ?? 'text';
    if (after !== undefined) yield { place: { path, after }, key, value: JSON.stringify(word) };
  }
}

const holdsJson = (text: string): boolean => /^\s*[[{]/.test(text) && parseJson(text) !== undefined;

/** Structured content comes first, since it changes least when a server is edited. */
export function* valuesIn(result: string): Generator<PlacedValue> {
  const fits = ({ value }: Leaf): boolean => value.length <= MAX_VALUE_LENGTH && value !== '""';
  const members = entriesOf(result).toSorted(
    ([a], [b]) => Number(b === 'structuredContent') - Number(a === 'structuredContent'),
  );
  for (const [name, member] of members) {
    for (const leaf of leavesOf(member, String(name), [name])) {
      const { path, key, value } = leaf;
      const isData = name === 'structuredContent';
      if (!isData && path.some((_, at) => FRAMING.test(path.slice(0, at + 1).join('.')))) continue;
      const text = kindAt(value) === 'string' ? unquote(value) : '';
      if (holdsJson(text)) {
        for (const inner of leavesOf(text.trim()))
          if (fits(inner)) yield { place: { path, inner: inner.path }, key: inner.key, value: inner.value };
        continue;
      }
      const isProse = key === 'text' || (isData && /\s/.test(text));
      if (isProse && text !== '') yield* wordsIn(leaf);
      if (fits(leaf)) yield { place: { path }, key, value };
    }
  }
}

/** `undefined` if the value cannot have that type. */
export function asType(json: string, type: ValueType | undefined): string | undefined {
  if (type === undefined || type === kindAt(json)) return json;
  if (type === 'string') return JSON.stringify(json);
  return JSON_NUMBER.test(textOf(json)) ? textOf(json) : undefined;
}

export function valueAt(result: string, { path, inner, after }: ValuePlace): string | undefined {
  const value = textAt(result, path);
  if (value === undefined || (inner === undefined && after === undefined)) return value;
  const text = textOf(value);
  if (inner) return holdsJson(text) ? textAt(text, inner) : undefined;
  const word = new RegExp(wordPattern(after ?? '')).exec(text)?.[1];
  return word && JSON.stringify(word);
}
