import type { Span } from '@inspector/json/text';

export const MAX_MATCHES = 100_000;
const SLICE = 1_000_000;
const ESCAPE_LENGTH = '\\u0000'.length;

/** What a viewer marks: every match of `pattern`, and more strongly the one that it is to show. */
export interface Highlight {
  pattern?: RegExp;
  current?: Span & Pick<Match, 'stays'>;
}

export interface Match extends Span {
  /** Which of the searched texts it is in. */
  text: number;
  /** The text has changed under the search. The reader did not ask for this match, so nothing scrolls to it. */
  stays?: boolean;
}

const literally = (text: string): string => text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** Finds the query in any case, also as JSON may spell it: Python writes 日 as \u65e5. */
export function patternFor(query: string): RegExp {
  const source = query.replaceAll(/[^]/g, (char) => {
    if (char === '"' || char === '\\' || char === '/') return `\\\\?${literally(char)}`;
    const code = char.charCodeAt(0);
    return code < 0x80 ? literally(char) : `(?:${char}|\\\\u${code.toString(16).padStart(4, '0')})`;
  });
  return new RegExp(source, 'gi');
}

/** Pauses after each slice of work, so that the caller can let the page breathe. */
export function* findMatches(texts: readonly string[], query: string): Generator<undefined, Match[]> {
  const pattern = patternFor(query);
  const overlap = query.length * ESCAPE_LENGTH;
  const matches: Match[] = [];
  for (const [index, text] of texts.entries()) {
    for (let from = 0; from < text.length;) {
      let next = from + SLICE;
      for (const found of text.slice(from, from + SLICE + overlap).matchAll(pattern)) {
        if (found.index >= SLICE) break;
        const start = from + found.index;
        const end = start + found[0].length;
        if (matches.push({ text: index, start, end }) === MAX_MATCHES) return matches;
        next = Math.max(next, end);
      }
      from = next;
      yield;
    }
  }
  return matches;
}
