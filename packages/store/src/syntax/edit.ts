// Changes one member of a JSON file and leaves every other character, comments included, as it is.

import { childrenOf, spanAt, type Child, type JsonPath, type Span } from '@inspector/json/text';
import { plainJson } from './jsonc.ts';

interface Place {
  json: string;
  object: Span;
  members: Child[];
  /** Of a repeated key the last counts, as it does for readers. */
  member: Child | undefined;
}

function locate(text: string, path: JsonPath): Place {
  const json = plainJson(text, 'The edited file');
  const object = spanAt(json, path.slice(0, -1));
  if (!object) throw new Error(`No object holds ${path.join('.')}.`);
  const members = childrenOf(json, object.start);
  return { json, object, members, member: members.findLast(({ key }) => key === path.at(-1)) };
}

const splice = (text: string, start: number, end: number, insert = ''): string =>
  text.slice(0, start) + insert + text.slice(end);

/** Where the run of white space that ends at `at` begins. */
const spaceBefore = (text: string, at: number): number => text.slice(0, at).trimEnd().length;

function indentAt(text: string, at: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', at) + 1, at))?.[0] ?? '';
}

/** Where the comma after a member is, if it has one. It may be a trailing one, which `json` lacks. */
function commaAfter(text: string, member: Child): number | undefined {
  const pattern = /(?:\s|\/\/.*(?!.)|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/y;
  pattern.lastIndex = member.end;
  return pattern.test(text) ? pattern.lastIndex - 1 : undefined;
}

/** Writes JSON in the file's own indentation and line endings. */
function styleOf(text: string): {
  eol: string;
  step: string;
  layOut: (value: unknown, indent: string) => string;
} {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  return {
    eol,
    step,
    layOut: (value, indent) => JSON.stringify(value, null, step).replaceAll('\n', eol + indent),
  };
}

/** Puts members at the end of the object at `path`. */
export function appendMembers(text: string, path: JsonPath, added: [key: string, value: unknown][]): string {
  if (added.length === 0) return text;
  const { object, members } = locate(text, [...path, '']);
  const { eol, step, layOut } = styleOf(text);
  const outer = indentAt(text, object.start);
  const lines = added.map(
    ([key, value]) => `${eol}${outer}${step}${JSON.stringify(key)}: ${layOut(value, outer + step)}`,
  );
  const last = members.at(-1);
  const hasTrailingComma = last !== undefined && commaAfter(text, last) !== undefined;
  const close = object.end - 1;
  const grown = splice(
    text,
    spaceBefore(text, close),
    close,
    `${lines.join(',')}${hasTrailingComma ? ',' : ''}${eol}${outer}`,
  );
  return last && !hasTrailingComma ? splice(grown, last.end, last.end, ',') : grown;
}

export function setMember(text: string, path: JsonPath, value: unknown): string {
  const { member } = locate(text, path);
  if (!member) return appendMembers(text, path.slice(0, -1), [[String(path.at(-1)), value]]);
  return splice(text, member.start, member.end, styleOf(text).layOut(value, indentAt(text, member.from)));
}

/** Removes a member, each time that it occurs. */
export function removeMember(text: string, path: JsonPath): string {
  const { members, member } = locate(text, path);
  if (!member) return text;
  const previous = members[members.indexOf(member) - 1];
  const own = commaAfter(text, member);
  const comma = own ?? (previous && commaAfter(text, previous));
  // The line break before it stays if a line comment would otherwise swallow what follows.
  const space = spaceBefore(text, member.from);
  const followsComment = text.slice(text.lastIndexOf('\n', space - 1) + 1, space).includes('//');
  const endsLine = /^,?[ \t]*\r?\n/.test(text.slice(member.end));
  const start = followsComment && !endsLine ? member.from : space;
  const cuts = [[start, member.end], ...(comma === undefined ? [] : [[comma, comma + 1]])];
  const rest = cuts
    .toSorted(([a = 0], [b = 0]) => b - a)
    .reduce((left, [from = 0, to = 0]) => splice(left, from, to), text);
  return removeMember(rest, path);
}

export function renameMember(text: string, path: JsonPath, key: string): string {
  const { json, member } = locate(text, path);
  if (!member) return text;
  return splice(text, member.from, json.lastIndexOf('"', member.start - 1) + 1, JSON.stringify(key));
}
