// A field in words.

import { kindAt } from '@inspector/json/text';
import { plainLabel } from './control.ts';
import type { Field, Shape } from './field.ts';
import { keyword, type Source } from './source.ts';
import { isMap, itemField, propertiesOf, tagsOf, tupleLength } from './structure.ts';

const firstString = (parts: readonly Source[], name: string): string | undefined =>
  keyword(parts, name)[0]?.string;

function kindName(shape: Shape): string {
  if (shape.kind === 'choice') return shape.options.length === 1 ? 'const' : 'enum';
  if (shape.kind === 'array' && tupleLength(shape) > 0) return 'tuple';
  if (shape.kind === 'object' && propertiesOf(shape).size === 0 && isMap(shape)) return 'map';
  return shape.kind;
}

function shapeName(shape: Shape): string {
  const name = kindName(shape);
  if (name !== 'array') return name;
  const [item, other] = itemField(shape, 0).variants;
  return other || item.kind === 'any' ? name : `${kindName(item)}[]`;
}

export function typeName({ variants, nullable }: Field): string {
  return [...new Set([...variants.map(shapeName), ...(nullable ? ['null'] : [])])].join(' | ');
}

export function formatOf({ parts }: Shape): string | undefined {
  return firstString(parts, 'format');
}

/** How a string carries a file, if it does. */
export function fileEncoding(shape: Shape): 'base64' | 'base64url' | 'data-url' | undefined {
  if (shape.kind !== 'string') return undefined;
  const named = (firstString(shape.parts, 'contentEncoding') ?? formatOf(shape))?.toLowerCase();
  if (named === 'base64url' || named === 'data-url') return named;
  if (named === 'base64' || named === 'byte') return 'base64';
  return /\bbase-?64\b/i.test(firstString(shape.parts, 'description') ?? '') ? 'base64' : undefined;
}

const WORDED: Record<string, string> = {
  format: '',
  contentEncoding: '',
  contentMediaType: '',
  exclusiveMinimum: '> ',
  exclusiveMaximum: '< ',
  multipleOf: 'multiple of ',
};
const RANGES = [
  ['minimum', 'maximum', ''],
  ['minLength', 'maxLength', 'length '],
  ['minItems', 'maxItems', 'items '],
  ['minProperties', 'maxProperties', 'keys '],
] as const;
const FLAGS = { uniqueItems: 'unique', deprecated: 'deprecated', readOnly: 'read-only' };

/** Zod puts these on every integer. */
const SAFE_INTEGER_BOUND = /^-?9007199254740991$/;

function valuesOf({ parts }: Shape, name: string): string[] {
  return keyword(parts, name).flatMap(({ kind, string, text }) =>
    kind === 'string' || kind === 'number' ? (string ?? text) : [],
  );
}

function rangeWords(lows: string[], highs: string[]): string[] {
  const [low, high] = [lows[0], highs[0]];
  if (lows.length === 1 && highs.length === 1) return [low === high ? `= ${low}` : `${low} to ${high}`];
  return [...lows.map((bound) => `≥ ${bound}`), ...highs.map((bound) => `≤ ${bound}`)];
}

/** In words, but for patterns. */
export function constraintsOf(shape: Shape): string[] {
  const bounds = (name: string): string[] =>
    valuesOf(shape, name).filter((bound) => !SAFE_INTEGER_BOUND.test(bound));
  const words = [
    ...Object.entries(WORDED).flatMap(([name, lead]) => valuesOf(shape, name).map((value) => lead + value)),
    ...RANGES.flatMap(([min, max, lead]) =>
      rangeWords(bounds(min), bounds(max)).map((range) => lead + range),
    ),
    ...Object.entries(FLAGS).flatMap(([name, word]) =>
      keyword(shape.parts, name).some((flag) => flag.is(true)) ? word : [],
    ),
  ];
  return [...new Set(words)];
}

export function patternsOf(shape: Shape): string[] {
  return valuesOf(shape, 'pattern');
}

/** The description; failing that a title, unless it only repeats the name, as pydantic's do. */
export function descriptionOf(field: Field, shape: Shape | undefined, name: string): string | undefined {
  const description = firstString([...field.parts, ...(shape?.parts ?? [])], 'description')?.trim();
  const title = field.parts[0]?.get('title')?.string;
  const letters = (text: string): string => text.toLowerCase().replaceAll(/[\s_-]/g, '');
  return description || (title && letters(title) !== letters(name) ? title : undefined);
}

/** Exact JSON. */
export function defaultOf({ parts }: Field): string | undefined {
  return keyword(parts, 'default')[0]?.text;
}

function variantName(shape: Shape): string {
  if (shape.kind === 'choice')
    return (
      shape.options
        .slice(0, 3)
        .map(({ text }) => plainLabel(text))
        .join(', ') + (shape.options.length > 3 ? ', …' : '')
    );
  const tag = tagsOf(shape).find(([, text]) => kindAt(text) === 'string')?.[1];
  const named =
    firstString(shape.own, 'title') ??
    (tag && plainLabel(tag)) ??
    firstString(shape.own, '$ref')?.split('/').at(-1);
  if (named) return named;
  const properties = [...propertiesOf(shape)];
  const required = properties.filter(([, property]) => property.required);
  const keys = (required.length > 0 ? required : properties).map(([name]) => name);
  if (shape.kind === 'object' && keys.length > 0)
    return `{ ${keys.slice(0, 3).join(', ')}${keys.length > 3 ? ', …' : ''} }`;
  return formatOf(shape) ?? shapeName(shape);
}

/** A distinct name for each variant: its title, its tag, or what it holds. */
export function variantNames({ variants }: Field): string[] {
  const names = variants.map(variantName);
  return variants.map((shape, index) => {
    const name = names[index] ?? '';
    return names.indexOf(name) === names.lastIndexOf(name)
      ? name
      : `${name} (${index + 1}: ${shapeName(shape)})`;
  });
}
