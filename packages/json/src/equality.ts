// Equality of JSON values as JSON Schema has it: by what a text means, with every digit kept.

import { compactJson } from './format.ts';
import { depthOf, isRecord, parseJson, valueEnd, MAX_JSON_DEPTH } from './text.ts';

/** One spelling for each number, however many digits it has: `1.10`, `1.1` and `11e-1` are the same. */
export function canonicalNumber(text: string): string {
  const [, sign, whole = '', fraction = '', exponent = '0'] =
    /^(-?)(\d+)(?:\.(\d+))?(?:e([+-]?\d+))?$/i.exec(text) ?? [];
  const digits = (whole + fraction).replace(/^0+/, '');
  let length = digits.length;
  while (digits[length - 1] === '0') length--;
  const power = BigInt(exponent) + BigInt(digits.length - length - fraction.length);
  return length === 0 ? '0' : `${sign}${digits.slice(0, length)}e${power}`;
}

/** Numbers pass through the parser as strings, which it cannot round; a first letter tells the two apart. */
function withNumbersAsStrings(text: string): string {
  const starts = /["\d-]/g;
  let output = '';
  let kept = 0;
  for (let found = starts.exec(text); found; found = starts.exec(text)) {
    const token = text.slice(found.index, valueEnd(text, found.index));
    const tagged = token.startsWith('"') ? `"s${token.slice(1)}` : `"n${canonicalNumber(token)}"`;
    output += text.slice(kept, found.index) + tagged;
    starts.lastIndex = kept = found.index + token.length;
  }
  return output + text.slice(kept);
}

const withSortedKeys = (_: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/**
 * The same for valid texts that differ only in spacing, escapes, key order or the spelling of numbers.
 * It is for comparing, not for showing. Past the depth limit only spacing is ignored.
 */
export function equalityKey(text: string): string {
  if (depthOf(text) > MAX_JSON_DEPTH) return compactJson(text);
  return JSON.stringify(parseJson(withNumbersAsStrings(text)), withSortedKeys);
}

/** A missing value equals only another. */
export function isSameJson(a: string | undefined, b: string | undefined): boolean {
  return a === b || (a !== undefined && b !== undefined && equalityKey(a) === equalityKey(b));
}
