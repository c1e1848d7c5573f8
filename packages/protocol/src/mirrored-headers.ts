// The headers in which a request of the modern era repeats parts of its body for HTTP intermediaries.

import { isRecord, type JsonPath, kindAt, textAt, unquote, MAX_JSON_DEPTH } from '@inspector/json/text';
import { HEADER_NAME, type HeaderList } from './constants.ts';
import { textToBase64 } from './base64.ts';

const EVENT_METHODS = ['events/poll', 'events/stream', 'events/subscribe', 'events/unsubscribe'];

const NAMING_MEMBERS = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
  ...EVENT_METHODS.map((method): [string, string] => [method, 'name']),
]);

/** For each method whose arguments may be marked, the list that has the definitions, and its member. */
export const DEFINING_LISTS: ReadonlyMap<unknown, { method: string; member: string }> = new Map([
  ['tools/call', { method: 'tools/list', member: 'tools' }],
  ...EVENT_METHODS.map((method) => [method, { method: 'events/list', member: 'events' }] as const),
]);

function encoded(value: string): string {
  const isPlain = /^[ -~]*$/.test(value) && value === value.trim() && !/^=\?base64\?.*\?=$/.test(value);
  return isPlain ? value : `=?base64?${textToBase64(value)}?=`;
}

function headerAt(name: string, params: string, path: JsonPath): HeaderList {
  const text = textAt(params, path);
  if (text === undefined || !['string', 'number', 'boolean'].includes(kindAt(text))) return [];
  return [[name, encoded(kindAt(text) === 'string' ? unquote(text) : text)]];
}

function markedIn(schema: unknown, params: string, path: JsonPath): HeaderList {
  if (!isRecord(schema) || !isRecord(schema.properties) || path.length > MAX_JSON_DEPTH) return [];
  return Object.entries(schema.properties).flatMap(([key, property]) => {
    const name = isRecord(property) ? property['x-mcp-header'] : undefined;
    return typeof name === 'string' && HEADER_NAME.test(name)
      ? headerAt(`Mcp-Param-${name}`, params, [...path, key])
      : markedIn(property, params, [...path, key]);
  });
}

/** An `Mcp-Param-*` for each argument that the tool's definition marks. */
export const paramHeaders = (params: string, tool: unknown): HeaderList =>
  markedIn(isRecord(tool) ? tool.inputSchema : undefined, params, ['arguments']);

/** `Mcp-Method`, `Mcp-Name`, and those of the arguments. */
export function mirroredHeaders(method: string, params: string, tool?: unknown): HeaderList {
  const member = NAMING_MEMBERS.get(method);
  return [
    ['Mcp-Method', encoded(method)],
    ...(member === undefined ? [] : headerAt('Mcp-Name', params, [member])),
    ...paramHeaders(params, tool),
  ];
}
