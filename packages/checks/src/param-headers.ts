// The limits that protocol 2026-07-28 puts on `x-mcp-header`.

import { isRecord, type JsonPath, MAX_JSON_DEPTH } from '@inspector/json/text';
import { HEADER_NAME } from '@inspector/protocol/constants';
import { describe, type SpecError, quote } from './spec/scan.ts';

const MARK = 'x-mcp-header';
const TYPES = new Set<unknown>(['string', 'integer', 'boolean']);
const MAPS_OF_SCHEMAS = new Set([
  'properties',
  'patternProperties',
  'dependentSchemas',
  '$defs',
  'definitions',
]);
/** Each holds a schema, or an array of them. */
const APPLICATORS = new Set(
  `items prefixItems additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties
   propertyNames allOf anyOf oneOf not if then else`.split(/\s+/),
);

interface Place {
  schema: Record<string, unknown>;
  path: JsonPath;
  /** Only `properties` lead here from the root. */
  isReachable: boolean;
}

function marksIn(schema: unknown, path: (string | number)[], isReachable: boolean, found: Place[]): void {
  if (!isRecord(schema) || path.length > MAX_JSON_DEPTH) return;
  if (MARK in schema) found.push({ schema, path: [...path], isReachable: isReachable && path.length > 0 });
  for (const keyword in schema) {
    const value = schema[keyword];
    const isMap = MAPS_OF_SCHEMAS.has(keyword) && isRecord(value);
    if (!isMap && !APPLICATORS.has(keyword)) continue;
    path.push(keyword);
    const children = isMap ? Object.entries(value) : Array.isArray(value) ? value.entries() : undefined;
    if (!children) marksIn(value, path, false, found);
    for (const [key, child] of children ?? []) {
      path.push(key);
      marksIn(child, path, isReachable && keyword === 'properties', found);
      path.pop();
    }
    path.pop();
  }
}

function errorOf(
  { schema, isReachable }: Place,
  taken: Set<string>,
): Pick<SpecError, 'says' | 'fix'> | undefined {
  const name = schema[MARK];
  if (typeof name !== 'string' || !HEADER_NAME.test(name)) {
    return {
      says: `is ${describe(name)}, which cannot be the name of a header`,
      fix: 'Use ASCII letters, digits and hyphens, as in "Region".',
    };
  }
  if (!isReachable) {
    return {
      says: 'is not on a parameter that is reached through properties only',
      fix: 'Put it on a property that is not inside an array, anyOf, oneOf, allOf, if or $defs.',
    };
  }
  if (!TYPES.has(schema.type)) {
    const type =
      typeof schema.type === 'string' ? `of the type ${quote(schema.type)}` : 'with no single type';
    return {
      says: `is on a parameter ${type}`,
      fix: 'Give the parameter the type string, integer or boolean. To make it optional, remove it from required.',
    };
  }
  if (taken.has(name.toLowerCase()))
    return {
      says: `repeats the name ${quote(name)}`,
      fix: 'Give each header its own name. Header names ignore case.',
    };
  taken.add(name.toLowerCase());
  return undefined;
}

/** Each is a reason for a client on Streamable HTTP to exclude the tool. Paths start at the tool. */
export function paramHeaderErrors(tool: unknown): (SpecError & { path: JsonPath })[] {
  const places: Place[] = [];
  marksIn(isRecord(tool) ? tool.inputSchema : undefined, [], true, places);
  const taken = new Set<string>();
  return places.flatMap((place) => {
    const error = errorOf(place, taken);
    if (!error) return [];
    const says = `${error.says}, so clients on Streamable HTTP exclude the tool`;
    return { ...error, rule: 'invalid-param-header', says, path: ['inputSchema', ...place.path, MARK] };
  });
}
