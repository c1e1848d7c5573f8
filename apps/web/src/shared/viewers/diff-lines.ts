import { sharedEnds } from '@inspector/display/shared-ends';
import { parseJson, unquote, valueEnd } from '@inspector/json/text';
import { formatJson } from '@inspector/json/format';
import { diffArrays } from 'diff';

const CONTEXT = 3;
/** A comparison of up to this many lines is shown without gaps. */
const MAX_UNFOLDED = 40;
const ALIGN_MS = 200;
export const MAX_COMPARED_LENGTH = 25_000_000;

export interface Hunk {
  kind: 'same' | 'removed' | 'added' | 'gap';
  lines: string[];
}

export interface Comparison {
  hunks: Hunk[];
  /** The same with no gaps. */
  whole: Hunk[];
  /** Aligning took too long, so all between the first and the last difference is shown as replaced. */
  coarse: boolean;
}

const OPENS_JSON = /^"(?:\s|\\[nrt])*[[{]/;

/** The object or array that a string holds as its text, which is how most tools answer. */
function jsonIn(literal: string): string | undefined {
  const text = OPENS_JSON.test(literal) ? unquote(literal) : '';
  return text !== '' && parseJson(text) !== undefined ? text : undefined;
}

/** Escapes are spelt one way, so that 日 is not \u65e5, and each line of a string gets a line of its own. */
function readableString(literal: string): string {
  if (!literal.includes('\\')) return literal;
  const respelt = JSON.stringify(unquote(literal));
  if (jsonIn(literal) !== undefined) return respelt;
  return respelt.replaceAll(/\\[\\n]/g, (escape) => (escape === '\\n' ? '\\n\n' : escape));
}

/** Lays out the JSON in the string that ends a line. The quotes stay, since it is not the same as bare JSON. */
function withInnerJson(line: string): string | string[] {
  const indent = /^ *(?=")/.exec(line)?.[0];
  if (indent === undefined || !/[[{]/.test(line)) return line;
  const keyEnd = valueEnd(line, indent.length);
  const start = line.startsWith(': ', keyEnd) ? keyEnd + 2 : indent.length;
  const end = line.length - (line.endsWith(',') ? 1 : 0);
  const literal = line.slice(start, end);
  const inner = OPENS_JSON.test(literal) && parseJson(literal) !== undefined ? jsonIn(literal) : undefined;
  if (inner === undefined) return line;
  const lines = linesOf(inner).map(
    (each, index) => (index === 0 ? `${line.slice(0, start)}"` : indent) + each,
  );
  return lines.with(-1, `${lines.at(-1)}"${line.slice(end)}`);
}

function linesOf(text: string): string[] {
  if (text === '') return [];
  if (parseJson(text) === undefined) return text.split('\n');
  return formatJson(text, { rewriteString: readableString }).split('\n').flatMap(withInnerJson);
}

function fold(hunk: Hunk, isFirst: boolean, isLast: boolean): Hunk[] {
  const from = isFirst ? 0 : CONTEXT;
  const to = hunk.lines.length - (isLast ? 0 : CONTEXT);
  if (hunk.kind !== 'same' || to - from <= CONTEXT) return [hunk];
  return [
    { kind: 'same', lines: hunk.lines.slice(0, from) },
    { kind: 'gap', lines: [`⋯ ${(to - from).toLocaleString('en')} unchanged lines`] },
    { kind: 'same', lines: hunk.lines.slice(to) },
  ];
}

/** No hunks if the texts differ at most in white space and in the spelling of escapes. */
export function compare(before: string, after: string): Comparison {
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const { head, tail } = sharedEnds(old, fresh);
  const removed = old.slice(head, old.length - tail);
  const added = fresh.slice(head, fresh.length - tail);
  if (removed.length + added.length === 0) return { hunks: [], whole: [], coarse: false };

  const middle = diffArrays(removed, added, { timeout: ALIGN_MS })?.map((change): Hunk => {
    if (change.added) return { kind: 'added', lines: change.value };
    return { kind: change.removed ? 'removed' : 'same', lines: change.value };
  });
  const replaced: Hunk[] = [
    { kind: 'removed', lines: removed },
    { kind: 'added', lines: added },
  ];
  const all: Hunk[] = [
    { kind: 'same', lines: old.slice(0, head) },
    ...(middle ?? replaced),
    { kind: 'same', lines: old.slice(old.length - tail) },
  ];
  const isLong = Math.max(old.length, fresh.length) > MAX_UNFOLDED;
  const hunks = isLong
    ? all.flatMap((hunk, index) => fold(hunk, index === 0, index === all.length - 1))
    : all;
  const hasLines = ({ lines }: Hunk): boolean => lines.length > 0;
  return { hunks: hunks.filter(hasLines), whole: all.filter(hasLines), coarse: !middle };
}

const SIGNS = { same: ' ', gap: ' ', removed: '-', added: '+' };

export function diffText(hunks: readonly Hunk[]): string {
  return hunks.flatMap(({ kind, lines }) => lines.map((line) => `${SIGNS[kind]} ${line}\n`)).join('');
}
