// Examples are built from the schema, and then fixed wherever a validator objects. That covers what
// building alone cannot: `not`, `if`, overlapping `oneOf`, and defaults that break their own schema.

import { objectText, type JsonPath } from '@inspector/json/text';
import type { Validation } from '@inspector/protocol/finding';
import { exampleNumber, exampleString, lowerLimit, upperLimit } from './example-scalars.ts';
import { fieldOf, type Field, type Shape } from './field.ts';
import { samplePattern } from './pattern-sample.ts';
import { keyword } from './source.ts';
import { isMap, itemField, memberField, propertiesOf, tupleLength } from './structure.ts';
import { isContainer } from './variant.ts';

const MAX_ROUNDS = 16;
/** After this many tries an optional value is left out, and a required one makes its parent try something else. */
const PATIENCE = 3;
/** Past the first of each pair only what is required is written, and past the second nothing. */
const DEPTH = { rich: 4, most: 32 };
const VALUES = { rich: 200, most: 5000 };

interface Search {
  tries: Map<string, number>;
  /** By object, the keys that the validator asked for. */
  demanded: Map<string, string[]>;
  /** The places that the last example filled. */
  written: Set<string>;
}

interface Place {
  path: JsonPath;
  above: Shape[];
  salt: number;
}

const idOf = (path: JsonPath): string => JSON.stringify(path);
const recurs = (shape: Shape, { above }: Place): boolean =>
  above.some(({ parts }) => parts.at(-1) === shape.parts.at(-1));

function isLean(place: Place, search: Search): boolean {
  return place.path.length >= DEPTH.rich || search.written.size > VALUES.rich;
}

function freeKey(shape: Shape, index: number): string {
  const names = fieldOf(keyword(shape.parts, 'propertyNames'));
  const [rule] = names.variants;
  const listed = rule.options[index];
  if (listed) return String(JSON.parse(listed.text));
  const [pattern] = keyword(shape.parts, 'patternProperties')[0]?.members.keys() ?? [];
  if (pattern !== undefined) return samplePattern(pattern, { extra: 1, salt: index }) ?? '';
  return rule.kind === 'string' ? exampleString(rule, index, 0) : `key${index > 0 ? index + 1 : ''}`;
}

function exampleObject(shape: Shape, round: number, place: Place, search: Search): string {
  const properties = propertiesOf(shape);
  const isRich = round === 0 && !isLean(place, search) && !recurs(shape, place);
  const idFor = (name: string): string => idOf([...place.path, name]);
  const required = [...properties].flatMap(([name, property]) => (property.required ? [name] : []));
  const names = new Set([...required, ...(search.demanded.get(idOf(place.path)) ?? [])]);
  const optional = [...properties.keys()].filter(
    (name) => !names.has(name) && (search.tries.get(idFor(name)) ?? 0) < PATIENCE,
  );
  const least = Math.min(lowerLimit(shape, 'minProperties'), VALUES.rich);
  const most = upperLimit(shape, 'maxProperties');
  const wanted = Math.max(least, isRich ? Math.min(most, VALUES.rich, names.size + optional.length) : 0);
  for (const name of optional) if (names.size < wanted) names.add(name);
  const showsKey =
    isRich && properties.size === 0 && most > 0 && memberField(shape, '').variants[0].kind !== 'any';
  const total = isMap(shape) || least > 0 ? Math.max(least, Number(showsKey)) : 0;
  for (let index = 0; names.size < total && index < VALUES.rich; index++) names.add(freeKey(shape, index));
  const rank = (name: string): number => properties.get(name)?.rank ?? properties.size;
  const above = [...place.above, shape];
  return objectText(
    [...names]
      .toSorted((a, b) => rank(a) - rank(b))
      .map((name) => [
        name,
        exampleOf(memberField(shape, name), { ...place, above, path: [...place.path, name] }, search),
      ]),
  );
}

function exampleArray(shape: Shape, round: number, place: Place, search: Search): string {
  const contains = keyword(shape.parts, 'contains');
  const contained = contains.length > 0 ? lowerLimit(shape, 'minContains', 1) : 0;
  const isRich = round === 0 && !isLean(place, search) && !recurs(shape, place);
  const least = Math.max(
    lowerLimit(shape, 'minItems'),
    contained,
    round === 0 ? tupleLength(shape) : 0,
    Number(isRich),
  );
  const length = Math.max(
    0,
    Math.min(least, upperLimit(shape, 'maxItems'), VALUES.most - search.written.size),
  );
  const above = [...place.above, shape];
  const items = Array.from({ length }, (_, index) => {
    const item = itemField(shape, index);
    const field = index < contained ? fieldOf([...item.parts.slice(0, 1), ...contains]) : item;
    return exampleOf(field, { above, path: [...place.path, index], salt: place.salt + index }, search);
  });
  return `[${items.join(',')}]`;
}

function exampleOf(field: Field, place: Place, search: Search): string {
  const id = idOf(place.path);
  search.written.add(id);
  if (place.path.length > DEPTH.most || search.written.size > VALUES.most) return 'null';
  const suggested = [
    ...keyword(field.parts, 'examples').flatMap(({ items }) => items),
    ...keyword(field.parts, 'default'),
  ]
    .map(({ text }) => text)
    .find((text) => !/^(null|""|\[\]|\{\})$/.test(text));
  const offered = suggested !== undefined && place.salt === 0;
  const attempt = (search.tries.get(id) ?? 0) - Number(offered);
  if (offered && attempt < 0) return suggested;
  const mustEnd =
    isLean(place, search) || field.variants.some((shape) => isContainer(shape) && recurs(shape, place));
  if (field.nullable && (attempt >= PATIENCE || (mustEnd && field.variants.every(isContainer))))
    return 'null';
  const weight = (shape: Shape): number =>
    mustEnd && isContainer(shape) ? 1 + Number(recurs(shape, place)) : 0;
  const variants = field.variants.toSorted((a, b) => weight(a) - weight(b));
  const shape = variants[attempt % variants.length] ?? field.variants[0];
  const round = Math.floor(attempt / variants.length);
  switch (shape.kind) {
    case 'object':
      return exampleObject(shape, round, place, search);
    case 'array':
      return exampleArray(shape, round, place, search);
    case 'number':
    case 'integer':
      return exampleNumber(shape, place.salt + round);
    case 'string':
      return JSON.stringify(exampleString(shape, place.salt, round));
    case 'any':
      return place.path.length === 0 && round === 0
        ? '{}'
        : ([JSON.stringify(exampleString(shape, place.salt, 0)), '1', 'true'][round] ?? 'null');
    default:
      return shape.options[(place.salt + round) % shape.options.length]?.text ?? 'null';
  }
}

function learnFrom({ violations }: Validation, { tries, demanded, written }: Search): void {
  const retried = new Set<string>();
  for (const { path } of violations) {
    const [object, key] = [idOf(path.slice(0, -1)), path.at(-1)];
    const keys = demanded.get(object) ?? [];
    if (typeof key === 'string' && !written.has(idOf(path)) && !keys.includes(key)) {
      demanded.set(object, [...keys, key]);
      continue;
    }
    for (let length = path.length; length >= 0; length--) {
      const id = idOf(path.slice(0, length));
      if (!written.has(id)) continue;
      retried.add(id);
      if ((tries.get(id) ?? 0) < PATIENCE) break;
    }
  }
  for (const id of retried) tries.set(id, (tries.get(id) ?? 0) + 1);
}

/** A value that `validate` accepts, as exact JSON; or, where none was found, the closest. */
export async function findExample(
  field: Field,
  validate: (text: string) => Validation | Promise<Validation>,
): Promise<string> {
  const search: Search = { tries: new Map(), demanded: new Map(), written: new Set() };
  let best = { text: '{}', errors: Infinity };
  for (let round = 0; round < MAX_ROUNDS && best.errors > 0; round++) {
    search.written.clear();
    const text = exampleOf(field, { path: [], above: [], salt: 0 }, search);
    const validation = await validate(text);
    if (validation.violations.length < best.errors) best = { text, errors: validation.violations.length };
    learnFrom(validation, search);
  }
  return best.text;
}
