// Arguments at and past the edges of a schema. Each differs from one valid example in one place.

import { InspectorError } from '@inspector/errors/error';
import { entriesOf, type JsonPath, kindAt, objectText, pathText, textAt } from '@inspector/json/text';
import type { Validation } from '@inspector/protocol/finding';
import { lowerLimit, upperLimit } from './example-scalars.ts';
import { findExample } from './example.ts';
import { type Field, holds, rootField, type Shape } from './field.ts';
import { keyword } from './source.ts';
import { itemField, memberField, propertiesOf } from './structure.ts';

export interface Probe {
  /** What is special about it: "without query". */
  label: string;
  /** Exact JSON. */
  arguments: string;
  /** Why the schema rules it out, if it does. */
  violation?: string;
}

type Change = [label: string, text: string | undefined];

const MAX_PROBES = 100;
const MAX_DEPTH = 3;
/** A longer value would make the command that repeats the call too long for a shell. */
const MAX_LENGTH = 2000;
/** None is a number or a boolean in a string, which lenient validators rightly convert. */
const WRONG_TYPES: Change[] = [
  ['a string', '"probe"'],
  ['an object', '{"probe":true}'],
  ['a number', '1.5'],
];

function numberEdges(shape: Shape): Change[] {
  const step = (text: string, by: number): string =>
    /^-?\d+$/.test(text) ? String(BigInt(text) + BigInt(by)) : String(Number(text) + by);
  const edges = ['minimum', 'exclusiveMinimum', 'maximum', 'exclusiveMaximum'].flatMap((name) =>
    keyword(shape.parts, name)
      // Zod gives every integer the bounds of a double, which say nothing of what the tool is made for.
      .filter(({ number }) => number !== undefined && Math.abs(number) < Number.MAX_SAFE_INTEGER)
      .flatMap(({ text }) => [text, step(text, /^(min|exclusiveMax)/.test(name) ? -1 : 1)]),
  );
  return [...edges, '0', '-1', ...(shape.kind === 'integer' ? ['1.5'] : [])].map((text) => [text, text]);
}

function lengthsOf(shape: Shape, unit: 'Length' | 'Items'): number[] {
  const [least, most] = [lowerLimit(shape, `min${unit}`), upperLimit(shape, `max${unit}`)];
  return [0, least - 1, least, most, most + 1].filter(
    (length) => Number.isInteger(length) && length >= 0 && length <= MAX_LENGTH,
  );
}

function edgesOf(shape: Shape, text: string): Change[] {
  if (shape.kind === 'number' || shape.kind === 'integer') return numberEdges(shape);
  if (shape.kind === 'choice') return [['none of its choices', '"probe"']];
  if (shape.kind === 'string')
    return lengthsOf(shape, 'Length').map((length) => [
      length > 0 ? `${length} characters` : 'empty',
      `"${'a'.repeat(length)}"`,
    ]);
  if (shape.kind !== 'array') return [];
  const item = textAt(text, [0]) ?? 'null';
  return lengthsOf(shape, 'Items')
    .filter((length) => length * item.length <= MAX_LENGTH)
    .map((length) => [length > 0 ? `${length} items` : 'empty', `[${Array(length).fill(item).join()}]`]);
}

function replaced(text: string, [key, ...rest]: JsonPath, value: string | undefined): string | undefined {
  if (key === undefined) return value;
  const entries = entriesOf(text).map(
    ([name, old]) => [name, name === key ? replaced(old, rest, value) : old] as const,
  );
  return kindAt(text) === 'array'
    ? `[${entries.flatMap(([, item]) => item ?? []).join()}]`
    : objectText(entries);
}

/** The changes at each place of the example, the shallow places first. */
function* changesOf(root: Field, example: string): Iterable<[JsonPath, Change]> {
  const places = [{ field: root, text: example, path: [] as JsonPath }];
  for (const { field, text, path } of places) {
    const shape = field.variants.find((each) => holds(each, text)) ?? field.variants[0];
    if (path.length > 0) {
      const wrong = WRONG_TYPES.find(([, value = '']) => !field.variants.some((each) => holds(each, value)));
      for (const change of [...edgesOf(shape, text), ...(wrong ? [wrong] : [])]) yield [path, change];
      if (field.nullable || shape.kind !== 'any') yield [path, ['null', 'null']];
    }
    if (path.length === MAX_DEPTH) continue;
    for (const [key, child] of entriesOf(text)) {
      if (key === 0) places.push({ field: itemField(shape, 0), text: child, path: [...path, key] });
      if (typeof key !== 'string') continue;
      places.push({ field: memberField(shape, key), text: child, path: [...path, key] });
      if (propertiesOf(shape).has(key))
        yield [
          [...path, key],
          ['left out', undefined],
        ];
    }
  }
}

/** The first is the example itself. Throws if the schema cannot be applied, or allows no example that we can find. */
export async function probesFor(
  schema: string,
  validate: (text: string) => Validation | Promise<Validation>,
): Promise<Probe[]> {
  const root = rootField(schema);
  const { unchecked } = await validate('{}');
  if (unchecked !== undefined) throw new InspectorError(unchecked);
  const example = await findExample(root, validate);
  if ((await validate(example)).violations.length > 0)
    throw new InspectorError('No arguments that match its schema were found');

  const probes = new Map<string, Probe>([[example, { label: 'valid arguments', arguments: example }]]);
  for (const [path, [label, value]] of changesOf(root, example)) {
    const text = replaced(example, path, value) ?? '{}';
    if (probes.has(text)) continue;
    const validation = await validate(text);
    if (validation.unchecked !== undefined) throw new InspectorError(validation.unchecked);
    const first = validation.violations.find(({ isWarning }) => !isWarning);
    const violation = first && `${pathText(first.path) || 'the input'} ${first.message}`;
    probes.set(text, {
      label: `${pathText(path)} ${value === undefined ? '' : 'as '}${label}`,
      arguments: text,
      violation,
    });
    if (probes.size === MAX_PROBES) break;
  }
  return [...probes.values()];
}
