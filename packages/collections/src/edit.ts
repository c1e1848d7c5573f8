// Changes are spliced into the text, so that every other byte stays: comments, quotes, digits and layout.

import type { Section } from '@inspector/api/tests';
import { InspectorError } from '@inspector/errors/error';
import { entriesOf, type JsonPath, objectText, textAt } from '@inspector/json/text';
import { isCollection, isMap, isNode, isPair, isScalar, isSeq, type YAMLMap, type YAMLSeq } from 'yaml';
import { VERSION } from './format.ts';
import { keyText, YamlSource } from './yaml-source.ts';
import { blockYaml, flowYaml } from './yaml-writer.ts';

const HEADING = '# Run with: inspector --test FILE [TARGET]';

const listOf = (items: string[]): string => `[${items.join(',')}]`;
const columnOf = (text: string, at: number): number => at - text.slice(0, at).lastIndexOf('\n') - 1;
const splice = (text: string, from: number, to: number, added: string): string =>
  text.slice(0, from) + added + text.slice(to);

/** Where the last value ends, before any comment that follows it. */
function endOf(node: unknown): number {
  if (isPair(node)) return Math.max(endOf(node.key), endOf(node.value));
  if (isCollection(node) && !node.flow) return endOf(node.items.at(-1));
  return isNode(node) ? (node.range?.[1] ?? 0) : 0;
}

function insertLines(text: string, after: number, column: number, lines: string[]): string {
  // A block scalar ends with its line feed.
  const lineEnd = text.indexOf('\n', after - 1);
  const at = lineEnd === -1 ? text.length : lineEnd;
  return splice(text, at, at, lines.map((line) => `\n${' '.repeat(column)}${line}`).join(''));
}

/** Adds the entries of `json` to a map or a list, in the style that it is written in. */
function extend(text: string, node: YAMLMap | YAMLSeq, json: string, openLevels: number): string {
  const [start = 0] = node.range ?? [];
  if (!node.flow) return insertLines(text, endOf(node), columnOf(text, start), blockYaml(json, openLevels));
  const entries = flowYaml(json).slice(1, -1).trim();
  const last = node.items.at(-1);
  const at = last === undefined ? start + 1 : endOf(last);
  return splice(text, at, at, last === undefined ? entries : `, ${entries}`);
}

function spliceItems(text: string, map: unknown, key: string, items: string[], openLevels: number): string {
  if (!isMap(map)) return text;
  const pair = map.items.find((each) => keyText(each.key) === key);
  if (!pair) return extend(text, map, objectText([[key, listOf(items)]]), openLevels + 1);
  const { value } = pair;
  if (isSeq(value) && (value.items.length > 0 || map.flow))
    return extend(text, value, listOf(items), openLevels);
  // An empty list, or nothing, gives way to a block.
  const [keyStart = 0, keyEnd = 0] = isNode(pair.key) ? (pair.key.range ?? []) : [];
  const isWritten = isSeq(value) || (isScalar(value) && value.source !== '');
  const bare = isWritten ? splice(text, keyEnd, endOf(pair), ':') : text;
  return insertLines(bare, keyEnd, columnOf(text, keyStart) + 2, blockYaml(listOf(items), openLevels));
}

/** The edit is read back, and refused unless the list or map at `path` has changed exactly as meant. */
function checked(
  source: YamlSource,
  edited: string,
  path: JsonPath,
  change: (values: string[]) => string[],
): string {
  const valuesIn = ({ json = 'null' }: YamlSource): string[] =>
    entriesOf(textAt(json, path) ?? '[]').map(([, value]) => value);
  const after = new YamlSource(edited);
  if (after.json !== undefined && listOf(valuesIn(after)) === listOf(change(valuesIn(source)))) return edited;
  const cause =
    after.errors[0]?.message ?? 'It is written with an alias or in a form that Inspector cannot edit.';
  throw new InspectorError(`"${path.at(-1)}" on line ${source.lineOf(path)} cannot be changed. ${cause}`);
}

function withItems(text: string, path: JsonPath, key: string, items: string[], openLevels: number): string {
  const source = new YamlSource(text);
  const edited = spliceItems(text, source.document.getIn(path), key, items, openLevels);
  return checked(source, edited, [...path, key], (old) => [...old, ...items]);
}

export function newFile(server: string | undefined, list: 'calls' | 'prompts'): string {
  const members = objectText([
    ['version', String(VERSION)],
    ['server', server],
  ]);
  return [HEADING, ...blockYaml(members, 2), `${list}:`, ''].join('\n');
}

/** A call's place in the file. */
export type CallPlace = readonly [Section, number];

/** Each is compact JSON whose strings are spelled as `JSON.stringify` spells them, as are the values below. */
export function withCalls(text: string, section: Section, calls: string[]): string {
  if (calls.length === 0) return text;
  const { contents } = new YamlSource(text).document;
  const keys = isMap(contents) && !contents.flow ? contents.items.map(({ key }) => key) : [];
  const tests = keys.find((key) => keyText(key) === 'calls');
  if (keys.some((key) => keyText(key) === section) || !isNode(tests))
    return withItems(text, [], section, calls, 2);
  // Above the calls, since it runs before them.
  const [at = 0] = tests.range ?? [];
  return withItems(
    splice(text, at, at, `${section}:\n${' '.repeat(columnOf(text, at))}`),
    [],
    section,
    calls,
    2,
  );
}

export function withPrompts(text: string, prompts: string[]): string {
  return withItems(text, [], 'prompts', prompts, 2);
}

export function withExpectations(text: string, place: CallPlace, expectations: string[]): string {
  return expectations.length === 0 ? text : withItems(text, place, 'expect', expectations, 1);
}

export function withCaptures(text: string, place: CallPlace, captures: [string, string][]): string {
  if (captures.length === 0) return text;
  const source = new YamlSource(text);
  const [call, map] = [place, [...place, 'capture']].map((path) => source.document.getIn(path));
  let edited = text;
  if (isMap(map)) edited = extend(text, map, objectText(captures), 1);
  else if (isMap(call) && map === undefined)
    edited = extend(text, call, objectText([['capture', objectText(captures)]]), 1);
  return checked(source, edited, [...place, 'capture'], (entries) => [
    ...entries,
    ...captures.map(([, value]) => value),
  ]);
}

function withoutItem(text: string, list: unknown, position: number): string {
  const item = isSeq(list) ? list.items[position] : undefined;
  if (!isSeq(list) || !isNode(item)) return text;
  const [start = 0] = item.range ?? [];
  if (list.flow) {
    const comma = /^\s*,(?! *#) *|^\s*,/.exec(text.slice(endOf(item)))?.[0];
    const isLast = comma === undefined && position > 0;
    return splice(
      text,
      isLast ? text.lastIndexOf(',', start) : start,
      endOf(item) + (comma?.length ?? 0),
      '',
    );
  }
  const lineEnd = text.indexOf('\n', endOf(item) - 1);
  const lineStart = text.lastIndexOf('\n', text.lastIndexOf('-', start - 1));
  const edited = splice(text, lineStart, lineEnd === -1 ? text.length : lineEnd, '');
  if (list.items.length > 1) return edited;
  const afterKey = edited.lastIndexOf('expect:', lineStart) + 'expect:'.length;
  return splice(edited, afterKey, afterKey, ' []');
}

export function withoutExpectations(text: string, place: CallPlace, positions: number[]): string {
  const path = [...place, 'expect'];
  return positions
    .toSorted((a, b) => b - a)
    .reduce((before, position) => {
      const source = new YamlSource(before);
      const edited = withoutItem(before, source.document.getIn(path), position);
      return checked(source, edited, path, (items) => items.toSpliced(position, 1));
    }, text);
}
