// Whether a URI is one that a template (RFC 6570) can give.

import { MAX_LABEL_LENGTH } from '../row.ts';

/** A character of a value. Expansion escapes the others, which give a URI its structure. */
const VALUE = '[^:/?#@&;+$]';
const SEPARATORS = new Map(Object.entries({ '/': '/', '.': '.', ';': ';', '?': '&', '&': '&' }));

const literally = (text: string): string => text.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** 日 is the same as %E6%97%A5, but / is not the same as %2F. */
function decoded(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}

const normal = (text: string): string => text.replaceAll(/(?:%[\da-f]{2})+/gi, decoded);

/** Matches the most that an expression can give. */
function patternOf(expression: string): RegExp {
  const operator = expression.charAt(0);
  if (operator === '+' || operator === '#') return operator === '+' ? /.*/sy : /#.*/sy;
  const separator = SEPARATORS.get(operator);
  if (separator === undefined) return new RegExp(`${VALUE}*`, 'y');
  const names = expression.slice(1).replaceAll(/:\d+/g, '').split(',');
  const isExploded = expression.includes('*');
  const isNamed = ';?&'.includes(operator) && !isExploded;
  const value = isNamed
    ? `(?:${names.map(normal).map(literally).join('|')})(?:=${VALUE}*|(?!${VALUE}))`
    : `${VALUE}*`;
  const others = isExploded ? '*' : `{0,${names.length - 1}}`;
  return new RegExp(`[${operator}]${value}(?:[${separator}]${value})${others}`, 'y');
}

/** The places in the URI at which a piece can end, given those at which it can start. Both rise. */
function endsOf(piece: string | RegExp, uri: string, starts: number[]): number[] {
  if (typeof piece === 'string')
    return starts.filter((start) => uri.startsWith(piece, start)).map((start) => start + piece.length);
  const ends: number[] = [];
  const isUnbounded = piece.source.endsWith('*');
  for (const start of starts) {
    // From inside a match that has no limit, the end is the same.
    if (isUnbounded && start < (ends.at(-1) ?? 0)) continue;
    piece.lastIndex = start;
    const furthest = piece.test(uri) ? piece.lastIndex : start;
    for (let end = Math.max(start, (ends.at(-1) ?? -1) + 1); end <= furthest; end++) ends.push(end);
  }
  return ends;
}

/** Not one regular expression, whose backtracking over many variables would have no bound. */
export function templateTest(template: string): (name: string) => boolean {
  const pieces = template
    .split(/\{([^{}]+)\}/)
    .map((piece, index) => (index % 2 === 0 ? normal(piece) : patternOf(piece)));
  return (name) => {
    const uri = normal(name);
    let places = [0];
    for (const piece of pieces) {
      places = endsOf(piece, uri, places);
      // The rest of a name that was cut is not known.
      if (name.length === MAX_LABEL_LENGTH && places.at(-1) === uri.length) return true;
    }
    return places.at(-1) === uri.length;
  };
}
