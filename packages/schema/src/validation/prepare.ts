// Rewrites a schema, as servers write them, into one that means the same and that the validator can load.

import { isRecord } from '@inspector/json/text';
import { percentDecoded, pointerKeys } from '../reference.ts';
import {
  type Dialect,
  dialectOf,
  DIALECTS,
  isBefore2019,
  SCHEMA_HOLDERS,
  SCHEMA_MAPS,
  words,
} from '../dialect.ts';

type Schema = Record<string, unknown>;

interface Place {
  dialect: Dialect;
  /** The ids of the schemas around it. */
  base: string;
  /** The nearest schema around it that has an id, where a pointer starts. */
  resource: unknown;
  /** Under a keyword that JSON Schema does not have. A pointer can lead there, but an id there names nothing. */
  isForeign?: boolean;
  /** Each id so far, after its base. */
  ids: Set<string>;
}

/** No value depends on them, so an error in one does not stop the check. */
const UNUSED = words('title description default examples $comment deprecated readOnly writeOnly $vocabulary');

/** An escape, a class, a count, or a bracket that is none of these. */
const PIECES = /\\[pPu]\{[^{}]*\}|\\[^]|\[(?:\\[^]|[^\]\\])*\]?|\{\d+(?:,\d*)?\}|[{}\]]/gu;
/** `[]a]`, `[[:alpha:]]` and `{,3}` are not plain text in the languages that write them. */
const READ_IN_OTHER_WAYS = /\[\^?\]|\[:\^?[a-z]+:\]|\{,\d/;
const NEEDLESS_ESCAPE = /^\\[^a-zA-Z\d^$\\.*+?()[\]{}|/]$/u;
const unescaped = (piece: string): string => (NEEDLESS_ESCAPE.test(piece) ? piece.slice(1) : piece);

/**
 * Patterns for Python or older JavaScript, such as `\_` or `[\w-.]`, are errors in Unicode mode. The other mode
 * is no way out, since it reads `\Z` and `\p{L}` as letters.
 */
function unicodePattern(pattern: string): string {
  if (READ_IN_OTHER_WAYS.test(pattern)) return pattern;
  return pattern.replaceAll(PIECES, (piece) => {
    if (/^[{}\]]$/.test(piece)) return `\\${piece}`;
    if (!piece.startsWith('[')) return unescaped(piece);
    return piece.replaceAll(/\\[dDsSwW]-(?!\]$)|-(?=\\[dDsSwW])|\\[^]/gu, (part) => {
      if (part === '\\-') return part;
      return part.endsWith('-') ? `${part.slice(0, -1)}\\-` : unescaped(part);
    });
  });
}

/** Generators put names such as `Page[User]` into a reference as they are. */
const asUri = (text: string): string =>
  text.replaceAll(/[^\w.~:/?#@!$&'()*+,;=%-]|%(?![\da-f]{2})/giu, encodeURIComponent);

/** The validator would take an `$id` in a constant for a schema's. `keywords.ts` unwraps it. */
const wrapped = (value: unknown): unknown =>
  typeof value === 'object' && value !== null ? [JSON.stringify(value)] : value;

const idKey = (dialect: Dialect): string => (dialect === 'draft-04' ? 'id' : '$id');

/** The validator follows no pointer through a schema that has an id, so such a pointer starts from that id. */
function prepareReference(reference: string, { resource, dialect, isForeign }: Place): string {
  const keys = reference.startsWith('#/') ? pointerKeys(percentDecoded(reference)) : [];
  let node = resource;
  for (const [index, key] of keys.entries()) {
    const id = index > 0 && isRecord(node) && node[idKey(dialect)];
    if (typeof id === 'string' && /^[^#]+$/.test(id))
      return asUri([`${id}#`, ...reference.split('/').slice(index + 1)].join('/'));
    node =
      typeof node === 'object' && node !== null && Object.hasOwn(node, key)
        ? Reflect.get(node, key)
        : undefined;
  }
  if (node === undefined && !isForeign) throw new TypeError(`its $ref ${reference} points at nothing`);
  return asUri(reference);
}

function prepareIds(schema: Schema, place: Place): Place {
  const named = place.base === '' || schema.$id === undefined ? undefined : dialectOf(schema.$schema);
  const dialect = named === undefined || named === 'unknown' ? place.dialect : named;
  if (dialect === place.dialect) delete schema.$schema;
  else schema.$schema = DIALECTS[dialect];

  const key = idKey(dialect);
  const id = schema[key];
  if (place.isForeign) for (const name of [key, '$anchor', '$dynamicAnchor']) delete schema[name];
  if (typeof id !== 'string' || place.isForeign) return { ...place, base: place.base || '#' };
  const base = `${place.base} ${id}`;
  if (/^(?:#|$)/.test(id) && !isBefore2019(dialect)) {
    delete schema[key];
    schema.$anchor ??= id.slice(1) || undefined;
  } else {
    // Two schemas with one id would be taken for each other.
    schema[key] = asUri(place.ids.has(base) ? `${id}?${place.ids.size}` : id);
    place.ids.add(place.ids.has(base) ? String(place.ids.size) : base);
  }
  return { ...place, dialect, base, resource: /^[^#]/.test(id) ? { ...schema } : place.resource };
}

function prepareKeyword(key: string, value: unknown, place: Place): unknown {
  if (key === 'const') return wrapped(value);
  if (key === 'enum') return Array.isArray(value) ? value.map(wrapped) : value;
  if (typeof value === 'string') {
    if (key === '$ref' || key === '$dynamicRef') return prepareReference(value, place);
    return key === 'pattern' ? unicodePattern(value) : value;
  }
  if (!SCHEMA_MAPS.has(key) || !isRecord(value))
    return prepareNode(value, SCHEMA_HOLDERS.has(key) ? place : { ...place, isForeign: true });
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [
      key === 'patternProperties' ? unicodePattern(name) : name,
      prepareNode(member, place),
    ]),
  );
}

function prepareNode(node: unknown, outer: Place): unknown {
  if (Array.isArray(node)) return node.map((item) => prepareNode(item, outer));
  if (!isRecord(node)) return node;
  // Messages come in the order of the keywords.
  let schema: Schema = { type: undefined, required: undefined, ...node };
  if (isBefore2019(outer.dialect) && typeof node.$ref === 'string' && Object.keys(node).length > 1) {
    // What is next to it does not apply, but it may point at the definitions there.
    const { $ref, $id, definitions, $defs } = node;
    schema = { allOf: [{ $ref }], definitions, $defs, $id: outer.base === '' ? $id : undefined };
  }
  const place = prepareIds(schema, outer);
  // The TypeScript SDK's clients apply these two in every dialect: one of draft-07, and one of OpenAPI.
  if (isRecord(schema.dependencies) && !isBefore2019(place.dialect)) {
    const entries = Object.entries(schema.dependencies);
    schema.dependentRequired ??= Object.fromEntries(entries.filter(([, value]) => Array.isArray(value)));
    schema.dependentSchemas ??= Object.fromEntries(entries.filter(([, value]) => !Array.isArray(value)));
    delete schema.dependencies;
  }
  if (schema.nullable === true && schema.type !== undefined)
    schema.type = [...new Set([schema.type, 'null'].flat())];
  return Object.fromEntries(
    Object.entries(schema)
      .filter(([key, value]) => value !== undefined && !UNUSED.has(key) && !(key in Object.prototype))
      .map(([key, value]) => [key, prepareKeyword(key, value, place)]),
  );
}

export const prepare = (schema: unknown, dialect: Dialect): unknown =>
  prepareNode(schema, { dialect, base: '', resource: schema, ids: new Set() });
