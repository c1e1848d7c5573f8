// A schema as a tree of fields. A field is built when it is first asked for, so recursion costs nothing.

import { kindAt, parseJson } from '@inspector/json/text';
import { expand, type Alternative } from './alternatives.ts';
import { keyword, Source } from './source.ts';

const TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'] as const;
type TypeName = (typeof TYPES)[number];

export interface Option {
  /** Exact JSON. */
  text: string;
  title?: string;
}

/** One form that a value may take. A `choice` is an `enum`, a `const`, or a union of those. */
export interface Shape extends Alternative {
  kind: TypeName | 'choice' | 'any';
  /** For a choice, a boolean and null. */
  options: Option[];
}

export interface Field {
  /** Never empty. Null is among them only when nothing else is allowed. */
  variants: [Shape, ...Shape[]];
  nullable: boolean;
  /** Where its title, description and default are written. */
  parts: Source[];
  /** Why the schema gives it no control. */
  problem?: string;
}

const MAX_TITLE_LENGTH = 80;
const ANY_SHAPE: Shape = { kind: 'any', parts: [], own: [], options: [] };
export const ANY_FIELD: Field = { variants: [ANY_SHAPE], nullable: false, parts: [] };

const IMPLIED_TYPES: [TypeName, string[]][] = [
  ['object', ['properties', 'additionalProperties', 'patternProperties', 'required']],
  ['array', ['items', 'prefixItems']],
  ['string', ['pattern', 'minLength', 'maxLength', 'contentEncoding']],
  ['number', ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf']],
  ['string', ['format']],
];

const FIXED_OPTIONS: Partial<Record<TypeName, Option[]>> = {
  boolean: [{ text: 'true' }, { text: 'false' }],
  null: [{ text: 'null' }],
};

/** Equal for texts that differ only in how a string is escaped. */
export function valueKey(text: string): string {
  return text.startsWith('"') && text.includes('\\') ? JSON.stringify(parseJson(text)) : text;
}

/** The types that every part allows, or `undefined` if none names one. */
function declaredTypes(parts: Source[]): TypeName[] | undefined {
  let allowed: TypeName[] | undefined;
  for (const type of keyword(parts, 'type')) {
    const names = [type, ...type.items].flatMap((name) => TYPES.find((known) => known === name.string) ?? []);
    if (names.length === 0) continue;
    allowed = (allowed ?? names).flatMap((name): TypeName[] => {
      if (names.includes(name)) return [name];
      const other = name === 'number' ? 'integer' : name === 'integer' ? 'number' : undefined;
      return other && names.includes(other) ? ['integer'] : [];
    });
  }
  return allowed && [...new Set(allowed)];
}

/** Rust's schemars writes an enum's values as a union, with each one's doc comment as its description. */
function branchTitle(own: Source[]): string | undefined {
  const [line] = keyword(own, 'description')[0]?.string?.trim().split('\n') ?? [];
  const isLong = line !== undefined && line.length > MAX_TITLE_LENGTH;
  return keyword(own, 'title')[0]?.string ?? (isLong ? `${line.slice(0, MAX_TITLE_LENGTH)}…` : line);
}

function listedOptions({ parts, own }: Alternative, inUnion: boolean): Option[] | undefined {
  const title = inUnion ? branchTitle(own) : undefined;
  const [first, ...others] = parts.flatMap((part): Option[][] => {
    const constant = part.get('const');
    if (constant) return [[{ text: constant.text, title }]];
    const values = part.get('enum')?.items ?? [];
    const names = part.get('enumNames')?.items ?? [];
    return values.length > 0
      ? [values.map(({ text }, index) => ({ text, title: names[index]?.string }))]
      : [];
  });
  const keys = others.map((options) => new Set(options.map(({ text }) => valueKey(text))));
  return first?.filter(({ text }) => keys.every((allowed) => allowed.has(valueKey(text))));
}

function shapesOf(alternative: Alternative, inUnion: boolean): Shape[] {
  const { parts } = alternative;
  const options = listedOptions(alternative, inUnion);
  const declared = declaredTypes(parts);
  const shape = (kind: Shape['kind']): Shape => ({
    ...alternative,
    kind,
    options: kind === 'choice' ? (options ?? []) : kind === 'any' ? [] : (FIXED_OPTIONS[kind] ?? []),
  });
  if (options) return options.length > 0 ? [shape('choice')] : [];
  const implied = IMPLIED_TYPES.find(([, names]) =>
    names.some((name) => parts.some((part) => part.get(name))),
  );
  return declared?.map(shape) ?? [shape(implied?.[0] ?? 'any')];
}

function buildField(sources: readonly Source[]): Field {
  const { common, alternatives, problem } = expand(sources);
  const shapes = alternatives.flatMap((alternative) => shapesOf(alternative, alternatives.length > 1));
  const options = shapes.flatMap((shape) => (shape.kind === 'choice' ? shape.options : []));
  const distinct = new Map(options.map((option) => [valueKey(option.text), option]));
  const allowsNull = distinct.delete('null') || shapes.some((shape) => shape.kind === 'null');
  const [firstChoice, ...otherChoices] = shapes.filter((shape) => shape.kind === 'choice');
  // What one branch says of its value is not true of the others in the same list.
  const others = otherChoices.filter((shape) => shape.options.some(({ text }) => text !== 'null'));
  const isShared = (part: Source): boolean => others.every((shape) => shape.parts.includes(part));
  const [first, ...rest] = shapes.flatMap((shape): Shape[] => {
    if (shape !== firstChoice) return shape.kind === 'null' || shape.kind === 'choice' ? [] : [shape];
    return distinct.size > 0
      ? [{ ...shape, parts: shape.parts.filter(isShared), options: [...distinct.values()] }]
      : [];
  });
  if (!first && allowsNull) {
    const only: Shape = { ...ANY_SHAPE, kind: 'null', options: [{ text: 'null' }] };
    return { variants: [only], nullable: true, parts: common };
  }
  if (!first) return { ...ANY_FIELD, parts: common, problem: problem ?? 'The schema allows no value here' };
  const parts =
    rest.length === 0 && options.length <= (firstChoice?.options.length ?? 0) ? first.parts : common;
  const nullable = allowsNull || keyword(parts, 'nullable').some((flag) => flag.is(true));
  return { variants: [first, ...rest], nullable, parts, problem };
}

const fieldsByFirstSource = new WeakMap<Source, Map<string, Field>>();

/** The field for schemas that all apply to one value. The same schemas give the same object. */
export function fieldOf(sources: readonly Source[]): Field {
  const [first] = sources;
  if (!first) return ANY_FIELD;
  const fields = fieldsByFirstSource.get(first) ?? new Map<string, Field>();
  const key = sources.map(({ start }) => start).join();
  const field = fields.get(key) ?? buildField(sources);
  fieldsByFirstSource.set(first, fields.set(key, field));
  return field;
}

/** The field for a whole schema, from its exact text. */
export function rootField(schema: string | undefined): Field {
  if (schema === undefined) return ANY_FIELD;
  if (parseJson(schema) !== undefined && /^(object|boolean)$/.test(kindAt(schema))) {
    return fieldOf([new Source(schema)]);
  }
  return { ...ANY_FIELD, problem: 'The schema is not a JSON object' };
}

/** Whether a value is of the shape's type, or among its options. */
export function holds(shape: Shape, text: string): boolean {
  if (shape.kind === 'any') return true;
  if (shape.kind !== 'choice') return kindAt(text) === (shape.kind === 'integer' ? 'number' : shape.kind);
  const key = valueKey(text);
  return shape.options.some((option) => valueKey(option.text) === key);
}
