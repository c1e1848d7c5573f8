// Comparisons of exact JSON. Each recurses only as deep as the expected value, which the file limits.

import { messageOf } from '@inspector/errors/error';
import { entriesOf, kindAt, unquote, isRecord, textOf } from '@inspector/json/text';
import { canonicalNumber } from '@inspector/json/equality';

/** With `isPartial`, an object at any depth may have more members than expected. */
function fits(actual: string, expected: string, isPartial: boolean): boolean {
  const kind = kindAt(expected);
  if (kind !== kindAt(actual)) return false;
  if (kind === 'number') return canonicalNumber(actual) === canonicalNumber(expected);
  if (kind === 'string') return unquote(actual) === unquote(expected);
  if (kind !== 'object' && kind !== 'array') return actual === expected;
  const [found, wanted] = [new Map(entriesOf(actual)), entriesOf(expected)];
  if (found.size !== wanted.length && !(isPartial && kind === 'object')) return false;
  return wanted.every(([key, value]) => {
    const member = found.get(key);
    return member !== undefined && fits(member, value, isPartial);
  });
}

export function equals(actual: string, expected: string): boolean {
  return fits(actual, expected, false);
}

export function contains(actual: string, expected: string): boolean {
  const kind = kindAt(actual);
  if (kind === 'string') return unquote(actual).includes(textOf(expected));
  if (kind === 'array') return entriesOf(actual).some(([, item]) => fits(item, expected, true));
  return kind === 'object' && fits(actual, expected, true);
}

export const quotePattern = (text: string): string => text.replaceAll(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Takes flags as Python writes them, in a leading `(?i)`. Throws a `SyntaxError`. */
export function patternOf(text: string): RegExp {
  const [lead = '', flags = ''] = /^\(\?([ims]+)\)/.exec(text) ?? [];
  try {
    return new RegExp(text.slice(lead.length), `${flags}u`);
  } catch (error) {
    // `\-` and the like are errors in Unicode mode only, but there `\p` and `\A` would quietly be letters.
    if (/\\[a-z]/i.test(text.replaceAll(/\\[\\bdfnrstvwBDSW]/g, ''))) throw error;
    return new RegExp(text.slice(lead.length), flags);
  }
}

export function patternError(text: string): string | undefined {
  try {
    patternOf(text.replaceAll(/(?<!\$)\$\{(?:env|capture):[^{}]*\}/g, 'x'));
    return undefined;
  } catch (error) {
    return `${messageOf(error)}.`;
  }
}

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

const HOLD_SCHEMAS = words(`items prefixItems additionalItems unevaluatedItems contains additionalProperties
  unevaluatedProperties propertyNames allOf anyOf oneOf not if then else contentSchema`);
const HOLD_MAPS = words('properties patternProperties dependentSchemas dependencies $defs definitions');
const OTHERS = words(`type enum const multipleOf maximum exclusiveMaximum minimum exclusiveMinimum maxLength
  minLength pattern format maxItems minItems uniqueItems maxContains minContains maxProperties minProperties
  required dependentRequired title description default deprecated readOnly writeOnly examples nullable
  discriminator contentEncoding contentMediaType`);

/** JSON Schema ignores a misspelled keyword, so everything would pass. Any that begins with `$` or `x-` is allowed. */
export function unknownKeywords(schema: unknown): string[] {
  if (Array.isArray(schema)) return schema.flatMap(unknownKeywords);
  if (!isRecord(schema)) return [];
  return Object.entries(schema).flatMap(([keyword, value]) => {
    if (HOLD_SCHEMAS.has(keyword)) return unknownKeywords(value);
    if (HOLD_MAPS.has(keyword)) return unknownKeywords(isRecord(value) ? Object.values(value) : []);
    return OTHERS.has(keyword) || /^(?:\$|x-)/.test(keyword) ? [] : [keyword];
  });
}
