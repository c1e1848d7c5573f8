// Works on bytes: a text of a million tokens, joined as strings, spends most of its time collecting garbage.

import { valueEnd, MAX_JSON_DEPTH, unquote } from './text.ts';

interface Layout {
  /** Spaces for each level; 0 gives one line. */
  indent?: number;
  /** Rewrites each string literal, keys included. */
  rewriteString?: (literal: string) => string;
}

const LINE_FEED = 0x0a;
const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const BACKSLASH = 0x5c;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

const opens = (byte: number): boolean => byte === 0x7b || byte === 0x5b;
const closes = (byte: number): boolean => byte === 0x7d || byte === 0x5d;

function rewriteStrings(text: string, rewrite: (literal: string) => string): string {
  let output = '';
  let kept = 0;
  for (let start = text.indexOf('"'), end; start !== -1; start = text.indexOf('"', end)) {
    const literal = text.slice(start, (end = valueEnd(text, start)));
    const rewritten = rewrite(literal);
    if (rewritten === literal) continue;
    output += text.slice(kept, start) + rewritten;
    kept = end;
  }
  return output + text.slice(kept);
}

function withRoom(output: Uint8Array, used: number, needed: number): Uint8Array {
  const larger = new Uint8Array(needed * 2);
  larger.set(output.subarray(0, used));
  return larger;
}

function layOut(input: Uint8Array, indent: number): Uint8Array {
  // There is always room for the rest of the input, so only added white space needs a check.
  let output: Uint8Array = new Uint8Array(input.length * (indent > 0 ? 3 : 1));
  let length = 0;
  let depth = 0;
  let previous = 0;
  for (let at = 0; at < input.length;) {
    const byte = input[at++] ?? 0;
    if (byte <= SPACE) continue;
    if (closes(byte)) depth--;
    const breaks = closes(byte) ? !opens(previous) : opens(previous) || previous === COMMA;
    if (indent > 0 && (breaks || previous === COLON)) {
      const spaces = breaks ? depth * indent : 1;
      const needed = length + spaces + 2 + input.length - at;
      if (needed > output.length) output = withRoom(output, length, needed);
      if (breaks) output[length++] = LINE_FEED;
      for (let left = spaces; left > 0; left--) output[length++] = SPACE;
    }
    output[length++] = previous = byte;
    if (opens(byte) && ++depth > MAX_JSON_DEPTH && indent > 0) return layOut(input, 0);
    if (byte !== QUOTE) continue;
    for (let inner = 0; inner !== QUOTE && at < input.length;) {
      output[length++] = inner = input[at++] ?? 0;
      if (inner === BACKSLASH) output[length++] = input[at++] ?? 0;
    }
  }
  return output.subarray(0, length);
}

/**
 * Lays out valid JSON as `JSON.stringify` would, in UTF-8, and changes only white space.
 * Text past the depth limit gets one line, since its indentation would grow with the square of its depth.
 */
export function formatJsonBytes(text: string, { indent = 2, rewriteString }: Layout = {}): Uint8Array {
  const rewritten = rewriteString ? rewriteStrings(text, rewriteString) : text;
  // UTF-8 cannot hold half a surrogate pair, and its escape means the same.
  const encodable = rewritten.replaceAll(
    /\p{Surrogate}/gu,
    (half) => `\\u${half.charCodeAt(0).toString(16)}`,
  );
  return layOut(encoder.encode(encodable), indent);
}

export function formatJson(text: string, layout?: Layout): string {
  return decoder.decode(formatJsonBytes(text, layout));
}

export function compactJson(text: string): string {
  return formatJson(text, { indent: 0 });
}

export const NEEDLESS_ESCAPE = /\\[u/]/;

/** Python writes 日 as `\u65e5`. The string is the same, and this spelling can be read and searched for. */
export function respell(literal: string): string {
  return NEEDLESS_ESCAPE.test(literal) ? JSON.stringify(unquote(literal)) : literal;
}
