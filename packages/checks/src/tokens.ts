// What a text costs a model. Tokenizers weigh megabytes and differ by vendor, so this counts words
// and signs instead, with weights that were checked against OpenAI's o200k_base.

import { isRecord } from '@inspector/json/text';

const WEIGHTS = {
  word: 0.92,
  longWordLetter: 0.12,
  digit: 0.4,
  sign: 0.55,
  wide: 0.75,
  other: 0.3,
  value: 0.95,
};
const SHORT_WORD = 7;
const FIRST_WIDE = 0x2e_80;
/** Of a longer text only this much is read, and the rest is taken to be like it. */
const SAMPLE_LENGTH = 200_000;

export function textTokens(text: string): number {
  const length = Math.min(text.length, SAMPLE_LENGTH);
  let tokens = 0;
  let letters = 0;
  let wasLower = false;
  for (let at = 0; at < length; at++) {
    const code = text.charCodeAt(at);
    const isLower = code >= 0x61 && code <= 0x7a;
    if (isLower || (code >= 0x41 && code <= 0x5a)) {
      if (wasLower && !isLower) letters = 0;
      if (++letters === 1) tokens += WEIGHTS.word;
      else if (letters > SHORT_WORD) tokens += WEIGHTS.longWordLetter;
    } else {
      letters = 0;
      if (code >= 0x80) tokens += code >= FIRST_WIDE ? WEIGHTS.wide : WEIGHTS.other;
      else if (code >= 0x30 && code <= 0x39) tokens += WEIGHTS.digit;
      else if (code !== 0x20) tokens += WEIGHTS.sign;
    }
    wasLower = isLower;
  }
  return length === 0 ? 0 : (tokens * text.length) / length;
}

/** The parts of a tool that hosts hand to a model, as compact JSON. */
export function toolTokens({ name, description, inputSchema }: Record<string, unknown>): number {
  let tokens = 0;
  const waiting: unknown[] = [{ name, description, inputSchema }];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (value === undefined) continue;
    tokens += WEIGHTS.value;
    if (Array.isArray(value)) for (const item of value) waiting.push(item);
    else if (isRecord(value)) {
      for (const key in value) {
        if (value[key] === undefined) continue;
        tokens += textTokens(key) + WEIGHTS.value;
        waiting.push(value[key]);
      }
    } else tokens += textTokens(typeof value === 'string' ? value : JSON.stringify(value));
  }
  return Math.round(tokens);
}

/** `12,345`. Not `toLocaleString`, whose first call takes 15 ms. */
export const grouped = (count: number): string =>
  String(Math.round(count)).replaceAll(/\B(?=(\d{3})+$)/g, ',');
