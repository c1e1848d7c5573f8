// What a keyword of a schema tells a model, in words.

import type { Source } from '@inspector/schema/source';
import type { Keywords } from './normal-form.ts';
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

/** A value that the keyword cannot have, and which therefore meant nothing. */
export const isInvalid = (keyword: string, value: Source): boolean =>
  ['enum', 'required'].includes(keyword) && value.kind !== 'array';

/** The keywords that apply only to values of each type. */
const OF_TYPE: Record<string, string[]> = {
  object: ['properties', 'required', 'additionalProperties'],
  array: ['items', 'prefixItems'],
  string: ['format', 'pattern', 'minLength', 'maxLength'],
  number: ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
};

/** Whether a keyword that a host adds forbids nothing that the server's own keywords invite. */
export function addsNothing(keyword: string, value: Source, listed: Keywords, isRoot: boolean): boolean {
  // An object that takes any property is useless once it is closed.
  if (keyword === 'additionalProperties' && value.is(false))
    return (isRoot && !listed.has(keyword)) || Boolean(listed.get('properties')?.members.size);
  if (keyword !== 'type') return !/^(?:exclusive)?min/i.test(keyword) && saysNothing(keyword, value);
  const type = value.string ?? '';
  const values = listed.get('enum')?.items ?? [listed.get('const') ?? []].flat();
  if (values.length > 0) return values.every(({ kind }) => kind === (type === 'integer' ? 'number' : type));
  return (
    (isRoot && type === 'object') ||
    (Object.hasOwn(OF_TYPE, type) && (OF_TYPE[type] ?? []).some((key) => listed.has(key)))
  );
}
