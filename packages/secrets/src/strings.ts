// Finds text inside the strings of JSON, however they are escaped or nested, and never in its structure.

import { isRecord, parseJson, skipSpace, type Span, unquote, valueEnd } from '@inspector/json/text';
import { isSecretName } from './names.ts';
import { isGenerated } from './values.ts';

/** JSON in a string of JSON in a string of JSON. */
const MAX_NESTING = 4;
const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;

/** `name` is that of the member, variable or flag whose value the text is. */
export type Find<T extends Span> = (text: string, name: string | undefined) => T[];

/** `nesting` is how many times the text was unescaped to find it. */
export type Nested<T> = T & { nesting: number };

export const unescaped = (text: string): string =>
  text.replaceAll(ESCAPE, (escape) => unquote(`"${escape}"`));

const isJson = (text: string): boolean =>
  '{["'.includes(text[skipSpace(text, 0)] ?? 'x') && parseJson(text) !== undefined;

/** In order, and of those that overlap the earliest and then the longest. */
function withoutOverlaps<T extends Span>(spans: T[]): T[] {
  let end = 0;
  return spans
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter((span) => {
      if (span.start < end) return false;
      end = span.end;
      return true;
    });
}

/** From places in the unescaped text to those in `raw`, which begins at `offset`. */
function placedIn<T extends Span>(raw: string, offset: number, spans: T[]): T[] {
  if (spans.length === 0) return spans;
  const escapes = raw.matchAll(ESCAPE);
  let next = escapes.next().value;
  let shift = 0;
  const place = (at: number): number => {
    for (; next && next.index - shift < at; next = escapes.next().value) shift += next[0].length - 1;
    return offset + at + shift;
  };
  return spans.map((span) => ({ ...span, start: place(span.start), end: place(span.end) }));
}

interface Literal {
  start: number;
  raw: string;
  content: string;
  name: string | undefined;
}

interface Container {
  /** The key that it is under, or that its array is under. */
  name: string | undefined;
  /** The name in `{"name": "API_KEY", "value": "…"}`. */
  pairName?: string;
}

/** A generated value takes the name above it if its own says nothing: `{"apiKeys": {"openai": "…"}}`. */
function memberName(key: string, content: string, container: Container | undefined): string {
  if (/^(?:name|key)$/i.test(key) && container) container.pairName = content;
  if (/^value$/i.test(key) && container?.pairName !== undefined) return container.pairName;
  const above = container?.name;
  const inherits = above !== undefined && isSecretName(above) && !/id$/i.test(key) && !isSecretName(key);
  return inherits && isGenerated(content) ? above : key;
}

/** Each string of valid JSON. An item of an array has the array's name, or that of the flag before it. */
function* literalsOf(json: string): Generator<Literal> {
  const open: Container[] = [];
  let previous = '';
  for (let end = 0, start = json.indexOf('"'); start !== -1; start = json.indexOf('"', end)) {
    let mark = '';
    for (const char of json.slice(end, start)) {
      if (char === '{' || char === '[') open.push({ name: mark === ':' ? previous : open.at(-1)?.name });
      else if (char === '}' || char === ']') open.pop();
      if (char > ' ') mark = char;
    }
    end = valueEnd(json, start);
    const content = unquote(json.slice(start, end));
    let name: string | undefined;
    if (mark === ':') name = memberName(previous, content, open.at(-1));
    else if (json[skipSpace(json, end)] !== ':')
      name =
        mark === ',' && previous.startsWith('--') && !content.startsWith('-') ? previous : open.at(-1)?.name;
    yield { start: start + 1, raw: json.slice(start + 1, end - 1), content, name };
    previous = content;
  }
}

/** What `find` finds in each string if the text is JSON, and otherwise in the text itself. */
export function findInStrings<T extends Span>(
  text: string,
  find: Find<T>,
  name?: string,
  nesting = 0,
): Nested<T>[] {
  const direct = (): Nested<T>[] => find(text, name).map((span) => ({ ...span, nesting }));
  if (nesting === MAX_NESTING) return withoutOverlaps(direct());
  if (!isJson(text)) {
    // A log line may quote JSON.
    const plain = text.includes('\\') ? unescaped(text) : text;
    const inner = plain === text ? [] : placedIn(text, 0, findInStrings(plain, find, undefined, nesting + 1));
    return withoutOverlaps([...direct(), ...inner]);
  }
  // A key file is JSON, and is one secret.
  const whole = name && direct().find(({ start, end }) => start === 0 && end === text.length);
  if (whole) return [whole];
  const found: Nested<T>[] = [];
  for (const { start, raw, content, name: member } of literalsOf(text))
    for (const span of placedIn(raw, start, findInStrings(content, find, member, nesting + 1)))
      found.push(span);
  return found;
}

/** `spans` are in order and do not overlap. */
export function replaceSpans<T extends Span>(
  text: string,
  spans: T[],
  replace: (span: T, found: string) => string,
): string {
  let output = '';
  let kept = 0;
  for (const span of spans) {
    output += text.slice(kept, span.start) + replace(span, text.slice(span.start, span.end));
    kept = span.end;
  }
  return kept === 0 ? text : output + text.slice(kept);
}

/** Changes each string of a value, given the key that it is under. What does not change is not copied. */
export function mapStrings<T>(value: T, change: (text: string, key?: string) => string, key?: string): T;
export function mapStrings(
  value: unknown,
  change: (text: string, key?: string) => string,
  key?: string,
): unknown {
  if (typeof value === 'string') return change(value, key);
  if (Array.isArray(value)) {
    const items = value.map((item: unknown) => mapStrings(item, change, key));
    return items.some((item, index) => item !== value[index]) ? items : value;
  }
  if (!isRecord(value)) return value;
  let changed: [string, unknown][] | undefined;
  for (const [name, member] of Object.entries(value)) {
    const result = mapStrings(member, change, name);
    if (result !== member) (changed ??= []).push([name, result]);
  }
  return changed ? { ...value, ...Object.fromEntries(changed) } : value;
}
