// Facts of JSON Schema: its dialects, and what each keyword holds.

/** Oldest first, each with the id of its meta-schema. */
export const DIALECTS = {
  'draft-04': 'http://json-schema.org/draft-04/schema',
  'draft-06': 'http://json-schema.org/draft-06/schema',
  'draft-07': 'http://json-schema.org/draft-07/schema',
  '2019-09': 'https://json-schema.org/draft/2019-09/schema',
  '2020-12': 'https://json-schema.org/draft/2020-12/schema',
};
export type Dialect = keyof typeof DIALECTS;

export const DIALECT_NAMES = Object.keys(DIALECTS) as Dialect[];

/** What a `$schema` names. Generators differ in the scheme and the ending, and some name no version. */
export function dialectOf($schema: unknown): Dialect | 'unknown' | undefined {
  if (typeof $schema !== 'string' || /^https?:\/\/json-schema\.org\/schema#?$/.test($schema))
    return undefined;
  const name = /^https?:\/\/json-schema\.org\/(?:draft\/)?([\w-]+)\/schema#?$/.exec($schema)?.[1];
  return DIALECT_NAMES.find((known) => known === name) ?? 'unknown';
}

/** In these, the keywords next to a `$ref` are ignored, and `format` is an assertion. */
export const isBefore2019 = (dialect: string | undefined): boolean => dialect?.startsWith('draft') === true;

export const words = (text: string): ReadonlySet<string> => new Set(text.split(' '));

/** Keywords that hold schemas by name. */
export const SCHEMA_MAPS = words(
  'properties patternProperties dependentSchemas dependencies $defs definitions',
);
/** Keywords that hold a schema or a list of them. */
export const SCHEMA_HOLDERS = words(
  'allOf anyOf oneOf not if then else items prefixItems additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties propertyNames',
);
