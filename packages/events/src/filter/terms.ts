// The syntax of the filter language: `-field:value`, `word` and `"a phrase"`, separated by white space.

import { parseJson, type Span } from '@inspector/json/text';

export const FIELDS = [
  'method',
  'tool',
  'name',
  'template',
  'is',
  'dir',
  'duration',
  'time',
  'size',
  'status',
  'level',
  'logger',
  'call',
] as const;
export type Field = (typeof FIELDS)[number];

export interface Term extends Span {
  negated: boolean;
  /** Absent for free text. */
  field?: Field;
  valueStart: number;
  value: string;
  quoted: boolean;
  /** Why the value could not be read. */
  error?: string;
}

function wordEnd(text: string, from: number): number {
  const space = /\s/g;
  space.lastIndex = from;
  return space.exec(text)?.index ?? text.length;
}

function closingQuote(text: string, opening: number): number | undefined {
  for (let at = opening + 1; at < text.length; at += text[at] === '\\' ? 2 : 1) {
    if (text[at] === '"') return at;
  }
  return undefined;
}

function readValue(text: string, start: number): Pick<Term, 'end' | 'value' | 'quoted' | 'error'> {
  const close = text[start] === '"' ? closingQuote(text, start) : start;
  if (close === undefined) {
    return { end: text.length, value: text.slice(start + 1), quoted: true, error: 'lacks a closing quote' };
  }
  const end = wordEnd(text, close);
  const written = text.slice(start, end);
  // A piece of JSON such as `"id":3` goes on after its quote, and is looked for as it stands.
  if (close === start || end !== close + 1) return { end, value: written, quoted: false };
  const value = parseJson(written);
  return typeof value === 'string'
    ? { end, value, quoted: true }
    : { end, value: written, quoted: true, error: 'is not a JSON string: write a backslash as \\\\' };
}

function readTerm(text: string, start: number): Term {
  const word = text.slice(start, wordEnd(text, start));
  // Error codes such as -32602 are looked for far more often than numbers are excluded.
  const negated = /^[-－]\D/.test(word);
  const sign = negated ? 1 : 0;
  const prefix = /^\p{L}+[:：](?!\/\/)/u.exec(word.slice(sign))?.[0] ?? '';
  const name = prefix.slice(0, -1).normalize('NFKC').toLowerCase();
  const field = FIELDS.find((known) => known === name);
  const valueStart = start + sign + (field ? prefix.length : 0);
  return { start, negated, field, valueStart, ...readValue(text, valueStart) };
}

export function readTerms(text: string): Term[] {
  const terms: Term[] = [];
  const nonSpace = /\S/g;
  for (let found = nonSpace.exec(text); found; found = nonSpace.exec(text)) {
    const term = readTerm(text, found.index);
    terms.push(term);
    nonSpace.lastIndex = term.end;
  }
  return terms;
}

/** Spells a value so that it is read back as itself, with no wildcard. */
export function quoteValue(value: string): string {
  return /^(?!\/\/)[^\s"*]+$/.test(value) ? value : JSON.stringify(value);
}
