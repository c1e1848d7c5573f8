// Exact JSON. `JSON.parse` rounds numbers and reorders keys, so whatever is shown, copied or sent on
// is cut from the original text by position. Nothing here recurses, so depth costs no stack.
// Except for `parseJson`, these functions expect text that is valid JSON.

/** JSON nested deeper than this is shown as text. */
export const MAX_JSON_DEPTH = 1000;

export const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;

export type JsonPath = readonly (string | number)[];
export type JsonKind = 'object' | 'array' | 'string' | 'number' | 'boolean' | 'null';

/** Where a value stands in a text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A member of an object or an item of an array. `from` is where its key, if any, begins. */
export interface Child extends Span {
  key: string | number;
  from: number;
}

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;

const isSpace = (code: number): boolean => code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09;
const opens = (code: number): boolean => code === 0x7b || code === 0x5b;
const closes = (code: number): boolean => code === 0x7d || code === 0x5d;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Empty for anything but an object. */
export const membersOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

/** The value for deciding things, never for showing or sending. `undefined` if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function skipSpace(text: string, from: number): number {
  let at = from;
  while (isSpace(text.charCodeAt(at))) at++;
  return at;
}

function stringEnd(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return text.length;
}

/** Where the value that begins at `start` ends: the end of the text if it is never closed. */
export function valueEnd(text: string, start: number): number {
  const first = text.charCodeAt(start);
  if (first === QUOTE) return stringEnd(text, start);
  let at = start + 1;
  if (!opens(first)) {
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === COMMA || closes(code) || isSpace(code)) break;
    }
    return at;
  }
  for (let depth = 1; depth > 0 && at < text.length;) {
    const code = text.charCodeAt(at);
    if (opens(code)) depth++;
    else if (closes(code)) depth--;
    at = code === QUOTE ? stringEnd(text, at) : at + 1;
  }
  return at;
}

export function kindAt(text: string, start: number = skipSpace(text, 0)): JsonKind {
  switch (text[start]) {
    case '{':
      return 'object';
    case '[':
      return 'array';
    case '"':
      return 'string';
    case 't':
    case 'f':
      return 'boolean';
    case 'n':
      return 'null';
    default:
      return 'number';
  }
}

/** The content of a JSON string literal. */
export function unquote(literal: string): string {
  return literal.includes('\\') ? String(JSON.parse(literal)) : literal.slice(1, -1);
}

/** A string's content, and the JSON of anything else. */
export const textOf = (json: string): string => (kindAt(json) === 'string' ? unquote(json) : json);

/** The children of the value at `start`, in written order, repeated keys included. None for a scalar. */
export function childrenOf(text: string, start: number = skipSpace(text, 0)): Child[] {
  const children: Child[] = [];
  if (!opens(text.charCodeAt(start))) return children;
  const keyed = text[start] === '{';
  let at = skipSpace(text, start + 1);
  while (at < text.length && !closes(text.charCodeAt(at))) {
    const from = at;
    let key: string | number = children.length;
    if (keyed) {
      const keyEnd = stringEnd(text, at);
      key = unquote(text.slice(at, keyEnd));
      at = skipSpace(text, skipSpace(text, keyEnd) + 1);
    }
    const end = valueEnd(text, at);
    children.push({ key, from, start: at, end });
    at = skipSpace(text, end);
    if (text.charCodeAt(at) === COMMA) at = skipSpace(text, at + 1);
  }
  return children;
}

/** Of a repeated key the last one counts, as in `JSON.parse`. */
export function spanAt(text: string, path: JsonPath): Span | undefined {
  const start = skipSpace(text, 0);
  if (path.length === 0) return { start, end: valueEnd(text, start) };
  let span: Span | undefined = { start, end: text.length };
  for (const key of path) span &&= childrenOf(text, span.start).findLast((child) => child.key === key);
  return span;
}

/** The exact text of the value at a path. */
export function textAt(text: string, path: JsonPath): string | undefined {
  const span = spanAt(text, path);
  return span && text.slice(span.start, span.end);
}

/** The keys of an object, or the indexes of an array, each with the exact text of its value. */
export function entriesOf(text: string): [key: string | number, value: string][] {
  return childrenOf(text).map(({ key, start, end }) => [key, text.slice(start, end)]);
}

/** An object from keys and the exact texts of their values. Members without a value are left out. */
export function objectText(members: Iterable<readonly [string | number, string | undefined]>): string {
  const parts: string[] = [];
  for (const [key, value] of members) {
    if (value !== undefined) parts.push(`${JSON.stringify(String(key))}:${value}`);
  }
  return `{${parts.join(',')}}`;
}

/** With the value at a path replaced, or added to its object. `undefined` if there is no place for it. */
export function withValueAt(text: string, path: JsonPath, value: string): string | undefined {
  const span = spanAt(text, path);
  if (span) return text.slice(0, span.start) + value + text.slice(span.end);
  const [above, key] = [path.slice(0, -1), path.at(-1)];
  const parent = textAt(text, above) ?? '{}';
  if (typeof key !== 'string' || kindAt(parent) !== 'object') return undefined;
  return withValueAt(text, above, objectText([...entriesOf(parent), [key, value]]));
}

export function depthOf(text: string): number {
  let deepest = 0;
  for (let at = 0, depth = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    if (opens(code)) deepest = Math.max(deepest, ++depth);
    else if (closes(code)) depth--;
    at = code === QUOTE ? stringEnd(text, at) : at + 1;
  }
  return deepest;
}

/** A path as people read it: `result.tools[1].inputSchema`, `a["b c"]`. */
export function pathText(path: JsonPath): string {
  return path
    .map((key, index) => {
      if (typeof key === 'number' || !/^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(key))
        return `[${JSON.stringify(key)}]`;
      return index === 0 ? key : `.${key}`;
    })
    .join('');
}
