// Additions are spliced into the text, so that every other byte stays: comments, quotes, digits and layout.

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

/** The edit is read back, and refused unless the list has gained exactly these items. */
function withItems(text: string, path: JsonPath, key: string, items: string[], openLevels: number): string {
  const source = new YamlSource(text);
  const edited = spliceItems(text, source.document.getIn(path), key, items, openLevels);
  const itemsIn = ({ json = 'null' }: YamlSource): string[] =>
    entriesOf(textAt(json, [...path, key]) ?? '[]').map(([, item]) => item);
  const after = new YamlSource(edited);
  if (listOf(itemsIn(after)) === listOf([...itemsIn(source), ...items])) return edited;
  const cause =
    after.errors[0]?.message ?? 'It is written with an alias or in a form that Inspector cannot edit.';
  throw new InspectorError(
    `Nothing can be added to "${key}" on line ${source.lineOf([...path, key])}. ${cause}`,
  );
}

export function newFile(server: string): string {
  const members = objectText([
    ['version', String(VERSION)],
    ['server', server],
  ]);
  return [HEADING, ...blockYaml(members, 2), 'calls:', ''].join('\n');
}

/** `call` is compact JSON whose strings are spelled as `JSON.stringify` spells them, as are the expectations below. */
export function withCall(text: string, call: string): string {
  return withItems(text, [], 'calls', [call], 2);
}

export function withExpectations(text: string, index: number, expectations: string[]): string {
  return expectations.length === 0 ? text : withItems(text, ['calls', index], 'expect', expectations, 1);
}
