// What a keyword of a schema tells a model, in words.

import type { Source } from '@inspector/schema/source';
import { excerpt } from './texts.ts';

const PHRASES: Record<string, (value: string) => string> = {
  type: (value) => `has the type ${value}`,
  minimum: (value) => `is at least ${value}`,
  maximum: (value) => `is at most ${value}`,
  exclusiveMinimum: (value) => `is more than ${value}`,
  exclusiveMaximum: (value) => `is less than ${value}`,
  multipleOf: (value) => `is a multiple of ${value}`,
  minLength: (value) => `has at least ${value} characters`,
  maxLength: (value) => `has at most ${value} characters`,
  minItems: (value) => `has at least ${value} items`,
  maxItems: (value) => `has at most ${value} items`,
  uniqueItems: () => 'has no item twice',
  pattern: (value) => `matches ${value}`,
  format: (value) => `has the format ${value}`,
  default: (value) => `is ${value} by default`,
  const: (value) => `is always ${value}`,
  enum: (value) => `is one of ${value}`,
  required: (value) => `requires ${value}`,
  description: (value) => `is described as ${value}`,
  deprecated: () => 'is deprecated',
  nullable: () => 'may be null',
  items: (value) =>
    `holds only ${/^\{"type":"(\w+)"\}$/.exec(value)?.[1]?.concat('s') ?? `items like ${value}`}`,
  additionalProperties: (value) =>
    value === 'false' ? 'takes no other properties' : `takes other properties like ${value}`,
};

/** Goes on from the name of a parameter: "is at most 5". */
export function phraseOf(keyword: string, value: Source): string {
  const text = excerpt(value.text);
  return Object.hasOwn(PHRASES, keyword) ? (PHRASES[keyword]?.(text) ?? '') : `has ${keyword}: ${text}`;
}

/** These say nothing about the arguments to write. */
const LABELS = new Set([
  '$schema',
  '$id',
  '$comment',
  '$anchor',
  'title',
  'readOnly',
  'writeOnly',
  'discriminator',
]);
const EMPTY = new Set(['false', 'null', '""', '[]', '{}']);
const MACHINE_FORMATS = new Set(['int32', 'int64', 'float', 'double']);

/** Whether a model writes the same arguments with the keyword as without it. */
export function saysNothing(keyword: string, value: Source): boolean {
  const { text } = value;
  switch (keyword) {
    // Zod bounds every integer by what a double can hold.
    case 'minimum':
    case 'maximum':
      return (
        Math.abs(value.number ?? 0) >= Number.MAX_SAFE_INTEGER ||
        (keyword === 'minimum' && value.number === 0)
      );
    // A model writes no negative size or count unasked.
    case 'exclusiveMinimum':
      return value.number === 0;
    case 'minLength':
    case 'minItems':
      return (value.number ?? 0) <= 1;
    case 'format':
      return MACHINE_FORMATS.has(value.string ?? '');
    case 'default':
    case 'required':
    case 'properties':
    case 'description':
    case 'nullable':
    case 'deprecated':
    case 'uniqueItems':
      return EMPTY.has(text);
    case 'items':
      return text === '{}' || text === 'true';
    // A model writes the properties that it is shown.
    case 'additionalProperties':
      return value.kind === 'boolean' || text === '{}';
    case 'propertyNames':
      return text === '{"type":"string"}';
    default:
      return LABELS.has(keyword) || keyword.startsWith('x-');
  }
}
