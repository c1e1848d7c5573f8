// The definitions of a schema that nothing refers to.

import { isRecord } from '@inspector/json/text';
import { follow, type Node, rootOf, type Schema, type Walk } from './tool.ts';

const DEFINITION_KEYS = ['$defs', 'definitions'];

/** With these a `$ref` may lead where a pointer from the root does not. */
export const hasNamedParts = ({ nodes }: Walk): boolean =>
  nodes.some(({ schema, parent }) => schema.$anchor ?? schema.$dynamicAnchor ?? (parent && schema.$id));

/** Any string counts, since a keyword that we do not know may point too, as OpenAPI's `discriminator` does. */
function* pointersIn(start: unknown): Iterable<string> {
  const waiting = [start];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (typeof value === 'string' && value.includes('#/')) yield value.slice(value.indexOf('#/'));
    else if (typeof value === 'object' && value !== null)
      for (const item of Object.values(value)) waiting.push(item);
  }
}

function unusedIn(root: Schema): Map<string, Map<string, unknown>> {
  const unused = new Map<string, Map<string, unknown>>();
  const reached: unknown[] = [];
  for (const [key, value] of Object.entries(root)) {
    if (DEFINITION_KEYS.includes(key) && isRecord(value)) unused.set(key, new Map(Object.entries(value)));
    else reached.push(value);
  }
  for (const part of reached) {
    for (const pointer of pointersIn(part)) {
      const [key, name] = follow(root, pointer)?.path.map(String) ?? [];
      const left = unused.get(key ?? '');
      if (name === undefined || !left?.has(name)) continue;
      reached.push(left.get(name));
      left.delete(name);
    }
  }
  return unused;
}

type Unused = ReadonlyMap<string, ReadonlyMap<string, unknown>>;
const NONE: Unused = new Map();
const known = new WeakMap<Walk, Unused>();

/** By the keyword that holds them, then by name. Empty where it cannot be told. */
export function unusedDefinitions(walk: Walk): Unused {
  const root = rootOf(walk);
  if (!root.$defs && !root.definitions) return NONE;
  const unused = known.get(walk) ?? (hasNamedParts(walk) ? NONE : unusedIn(root));
  known.set(walk, unused);
  return unused;
}

export const isUnused = ({ path: [, key, name] }: Node<unknown>, walk: Walk): boolean =>
  unusedDefinitions(walk).get(String(key))?.has(String(name)) === true;
