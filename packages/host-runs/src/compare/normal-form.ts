// One spelling for a schema's keywords, so that a host which only says the same in another way loses nothing.

import { resolveReference } from '@inspector/schema/reference';
import { Source } from '@inspector/schema/source';

export type Keywords = Map<string, Source>;

const DEFINITIONS = ['$defs', 'definitions'];
const TRUE = new Source('true');

const isNull = (schema: Source): boolean => schema.get('type')?.string === 'null';

/** The one schema that a keyword stands for, if it stands for one. */
function unwrapped(part: Source, key: string, value: Source): Source | undefined {
  if (key === '$ref') return value.string === undefined ? undefined : resolveReference(part, value.string);
  if (!['allOf', 'anyOf', 'oneOf'].includes(key)) return undefined;
  const [only, ...others] = value.items.filter((variant) => key === 'allOf' || !isNull(variant));
  return others.length === 0 && only?.kind === 'object' ? only : undefined;
}

/** With those of what it refers to or wraps. A `$ref` is left only if it leads nowhere, and null is `nullable`. */
export function keywordsOf(schema: Source): Keywords {
  const keywords: Keywords = new Map();
  // A set's loop also visits what is added in it, once.
  const parts = new Set([schema]);
  for (const part of parts) {
    for (const [key, value] of part.kind === 'object' ? part.members : []) {
      const inner = unwrapped(part, key, value);
      if (inner) parts.add(inner);
      if (inner && value.items.length > 1) keywords.set('nullable', TRUE);
      if (!inner && !keywords.has(key) && !DEFINITIONS.includes(key)) keywords.set(key, value);
    }
  }
  const types = keywords.get('type')?.items ?? [];
  const [type, ...others] = types.filter(({ string }) => string !== 'null');
  if (type && others.length === 0) keywords.set('type', type);
  if (type && others.length === 0 && types.length > 1) keywords.set('nullable', TRUE);
  return keywords;
}

export const requiredIn = (keywords: Keywords): string[] =>
  keywords.get('required')?.items.flatMap(({ string }) => string ?? []) ?? [];
