// The keywords that set a lowest or a highest number.

import { canonicalNumber } from '@inspector/json/equality';
import { kindAt, unquote } from '@inspector/json/text';
import { keyword, type Source } from '../source.ts';

export const isLimit = (name: string): boolean => /^(?:m|exclusiveM)(?:in|ax)(?!Contains)/.test(name);

function compareNumbers(a: string, b: string): number {
  const difference = Number(a) - Number(b);
  if (difference) return Math.sign(difference);
  // Equal as doubles, so they are of one size and their digits decide.
  const [first = '', second = ''] = [a, b].map((text) => canonicalNumber(text).replace(/e.*/, ''));
  if (first === second) return 0;
  const [x = 0n, y = 0n] = [first, second].map((digits) =>
    BigInt(digits.padEnd(first.length + second.length, '0')),
  );
  return x > y ? 1 : -1;
}

/** Above 0 if the limit `a` allows less than `b`. */
export const tighter = (name: string, a: string, b: string): number =>
  compareNumbers(a, b) * (/min/i.test(name) ? 1 : -1);

export function limitOf(parts: Source[], name: string): string | undefined {
  const [text] = keyword(parts, name)
    .map((source) => source.text)
    .sort((a, b) => tighter(name, b, a));
  return text === '0' && /^min[A-Z]/.test(name) ? undefined : text;
}

/** Only a string and a number are measured. */
export function isWithinLimits(value: string, parts: Source[]): boolean {
  const isString = kindAt(value) === 'string';
  if (!isString && kindAt(value) !== 'number') return true;
  const size = isString ? String(Array.from(unquote(value)).length) : value;
  const names = isString
    ? ['minLength', 'maxLength']
    : ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'];
  return names.every((name) => {
    const limit = limitOf(parts, name);
    return limit === undefined || tighter(name, limit, size) < (name.startsWith('exclusive') ? 0 : 1);
  });
}
