// JSON Schema ignores a keyword that it does not know, so a misspelt one would let everything pass.

import { isRecord } from '@inspector/json/text';

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

const HOLD_SCHEMAS = words(`items prefixItems additionalItems unevaluatedItems contains additionalProperties
  unevaluatedProperties propertyNames allOf anyOf oneOf not if then else contentSchema`);
const HOLD_MAPS = words('properties patternProperties dependentSchemas dependencies $defs definitions');
const OTHERS = words(`type enum const multipleOf maximum exclusiveMaximum minimum exclusiveMinimum maxLength
  minLength pattern format maxItems minItems uniqueItems maxContains minContains maxProperties minProperties
  required dependentRequired title description default deprecated readOnly writeOnly examples nullable
  discriminator contentEncoding contentMediaType`);

/** Those that begin with `$` or `x-` are anybody's. */
export function unknownKeywords(schema: unknown): string[] {
  if (Array.isArray(schema)) return schema.flatMap(unknownKeywords);
  if (!isRecord(schema)) return [];
  return Object.entries(schema).flatMap(([keyword, value]) => {
    if (HOLD_SCHEMAS.has(keyword)) return unknownKeywords(value);
    if (HOLD_MAPS.has(keyword)) return unknownKeywords(isRecord(value) ? Object.values(value) : []);
    return OTHERS.has(keyword) || /^(?:\$|x-)/.test(keyword) ? [] : [keyword];
  });
}
