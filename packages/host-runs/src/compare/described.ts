// Whether a description says what a keyword said. A number that merely stands in it does not.

import type { Source } from '@inspector/schema/source';
import { scalarsIn, wordAt } from './texts.ts';

const LOWER =
  /\bmin|least|between|from|start|more than|greater|>|≥|以上|最小|から|¤-(?:based|indexed)|¤ ?(?:[-–~〜]|to|and|\.\.) ?\d/i;
const UPPER = /\bmax|most|up to|limit|less than|<|≤|以下|以内|最大|まで|\d ?(?:[-–~〜]|to|and|\.\.) ?¤/i;

/** What must stand near the value, whose own place is `¤`. */
const CUES: Record<string, RegExp> = {
  minimum: LOWER,
  exclusiveMinimum: LOWER,
  minLength: LOWER,
  minItems: LOWER,
  maximum: UPPER,
  exclusiveMaximum: UPPER,
  maxLength: UPPER,
  maxItems: UPPER,
  default: /default|omit|unless|既定|デフォルト|省略/i,
  const: /must|always|only|固定/i,
};
const FORMATS: Record<string, RegExp> = {
  date: /yyyy|iso ?8601|rfc ?3339|\d{4}-\d\d-\d\d/i,
  'date-time': /yyyy|iso ?8601|rfc ?3339|\d{4}-\d\d-\d\d/i,
  uri: /\bur[il]s?\b/i,
};
const [BEFORE, AFTER] = [24, 16];

export function isDescribed(keyword: string, value: Source, description: string): boolean {
  const text = description.toLowerCase();
  const words = scalarsIn(value.text).map((word) => word.toLowerCase());
  const [first] = words;
  if (first === undefined || keyword === 'description') return false;
  // As a host writes a keyword that it moves.
  if (
    text.includes(`${keyword.toLowerCase()}: `) &&
    words.every((word) => text.includes(word) || text.includes(JSON.stringify(word)))
  )
    return true;
  if (keyword === 'format' && Object.hasOwn(FORMATS, first)) return FORMATS[first]?.test(text) ?? false;
  if (['format', 'pattern', 'enum'].includes(keyword)) return words.every((word) => wordAt(text, word) >= 0);
  const cue = Object.hasOwn(CUES, keyword) && words.length === 1 ? CUES[keyword] : undefined;
  for (let at = wordAt(text, first); cue && at >= 0; at = wordAt(text, first, at + 1)) {
    const end = at + first.length;
    const around = `${text.slice(Math.max(0, at - BEFORE), at)}¤${text.slice(end, end + AFTER)}`;
    // Only in its own clause, since the next may be about another bound.
    if (cue.test(around.split(/[,;、。]|\. /).find((clause) => clause.includes('¤')) ?? '')) return true;
  }
  return false;
}
