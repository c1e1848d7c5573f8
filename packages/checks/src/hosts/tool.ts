// A tool as the rules see it: its schemas walked once, for all of them.

import { entriesOf, isRecord, type JsonPath, objectText, textAt } from '@inspector/json/text';
import { percentDecoded, pointerKeys } from '@inspector/schema/reference';

export type Schema = Record<string, unknown>;

/** The value at `path` becomes `json`, or is removed if there is none. */
export interface Patch {
  path: JsonPath;
  json?: string;
}

/** A schema, or a schema within one. */
export interface Node<Value = Schema> {
  schema: Value;
  /** From the tool. */
  path: JsonPath;
  /** The keyword that holds it; empty at the root. */
  keyword: string;
  parent?: Node;
}

export interface Walk {
  /** The root first, if it is an object. */
  nodes: Node[];
  /** What stands in the place of a schema and is no object. */
  others: Node<unknown>[];
}

export interface Tool {
  value: Record<string, unknown>;
  /** The exact definition, from which patches are cut. */
  text: string;
  tokens: number;
  input: Walk;
  output: Walk;
}

export interface ServerFacts {
  /** What hosts put in front of its tools' names. */
  name: string;
  /** The name comes from a config file, and is no guess. */
  isNamed: boolean;
  hasApps: boolean;
  instructions?: string;
}

/** Far past any real schema. Each node has a path of its own, so depth costs by its square. */
const MAX_PATH_LENGTH = 128;

const HOLDERS = new Map<string, 'one' | 'list' | 'map'>(
  (
    [
      ['properties patternProperties dependentSchemas $defs definitions', 'map'],
      ['allOf anyOf oneOf prefixItems', 'list'],
      ['items additionalItems unevaluatedItems contains not if then else', 'one'],
      ['additionalProperties unevaluatedProperties propertyNames', 'one'],
    ] as const
  ).flatMap(([names, kind]) => names.split(' ').map((name) => [name, kind] as const)),
);

function visit(schema: unknown, path: JsonPath, keyword: string, parent: Node | undefined, walk: Walk): void {
  if (!isRecord(schema)) {
    if (parent) walk.others.push({ schema, path, keyword, parent });
    return;
  }
  const node = { schema, path, keyword, parent };
  walk.nodes.push(node);
  if (path.length > MAX_PATH_LENGTH) return;
  for (const key in schema) {
    const kind = HOLDERS.get(key);
    const held = schema[key];
    if (kind === 'map') {
      if (isRecord(held)) for (const name in held) visit(held[name], [...path, key, name], key, node, walk);
    } else if (Array.isArray(held) && (kind === 'list' || key === 'items')) {
      held.forEach((item, index) => visit(item, [...path, key, index], key, node, walk));
    } else if (kind === 'one') visit(held, [...path, key], key, node, walk);
  }
}

export function walkSchema(tool: Record<string, unknown>, member: 'inputSchema' | 'outputSchema'): Walk {
  const walk: Walk = { nodes: [], others: [] };
  visit(tool[member], [member], '', undefined, walk);
  return walk;
}

export const rootOf = ({ nodes }: Walk): Schema => nodes[0]?.schema ?? {};

/** A property of the root. */
export const isParameter = ({ keyword, path }: Node<unknown>): boolean =>
  keyword === 'properties' && path.length === 3;

export const hasType = ({ type }: Schema, name: string): boolean =>
  type === name || (Array.isArray(type) && type.includes(name));

const TYPE_NAMES = new Set<unknown>(['string', 'number', 'integer', 'boolean', 'object', 'array', 'null']);
export const isTypeName = (type: unknown): boolean => TYPE_NAMES.has(type);

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Where a `$ref` of the form `#/…` leads from the root, if anywhere. */
export function follow(root: Schema, reference: string): { path: JsonPath; target: unknown } | undefined {
  if (reference !== '#' && !reference.startsWith('#/')) return undefined;
  const path: (string | number)[] = [];
  let target: unknown = root;
  for (const key of pointerKeys(percentDecoded(reference))) {
    if (typeof target !== 'object' || target === null || !Object.hasOwn(target, key)) return undefined;
    path.push(Array.isArray(target) ? Number(key) : key);
    target = Reflect.get(target, key);
  }
  return { path, target };
}

export const exactAt = ({ text }: Tool, ...path: JsonPath): string => textAt(text, path) ?? 'null';

export const setTo = (path: JsonPath, value: unknown): Patch => ({ path, json: JSON.stringify(value) });

/** Gives the schema at `path` a type, and what some hosts need next to it. */
export function typed(tool: Tool, { schema, path }: Node, type: string): Patch {
  if (type !== 'array' || schema.items !== undefined) return setTo([...path, 'type'], type);
  return rewritten(tool, path, [
    ['type', '"array"'],
    ['items', '{}'],
  ]);
}

/** The object at `path` with some members changed to exact texts, or left out where there is none. */
export function rewritten(
  tool: Tool,
  path: JsonPath,
  members: [string | number, string | undefined][],
): Patch {
  return { path, json: objectText(new Map([...entriesOf(exactAt(tool, ...path)), ...members])) };
}
