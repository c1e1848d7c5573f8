// The values that a schema allows, as a union of variants. Unlike a form's fields, it leaves nothing out and guesses nothing.

import { equalityKey } from '@inspector/json/equality';
import { kindAt } from '@inspector/json/text';
import { expand } from '../alternatives.ts';
import { resolveReference } from '../reference.ts';
import { keyword, type Source } from '../source.ts';
import { type Document, TYPE_NAMES } from './document.ts';
import { isWithinLimits } from './limits.ts';

export interface Variant {
  /** As `kindAt` names it, so an integer is a number. */
  kind: string;
  isInteger?: boolean;
  /** Schemas that all apply. */
  parts: Source[];
  /** The text of its one value. Null and the booleans are always given so. */
  value?: string;
}

/** Unions multiply, so a short schema can have more variants than could ever be listed. */
const MAX_STEPS = 200_000;

/** The schemas that apply whichever variant a value is, with `$ref` and `allOf` laid flat. */
export const commonParts = (sources: readonly Source[]): Source[] => expand(sources, 0).common;

function allowsType(part: Source, name: string): boolean {
  const type = part.get('type');
  if (!type || (name === 'null' && part.get('nullable')?.is(true))) return true;
  return [type, ...type.items].some(
    ({ string }) => string === name || (string === 'number' && name === 'integer'),
  );
}

export const isInteger = (text: string): boolean =>
  kindAt(text) === 'number' && !equalityKey(text).includes('e-');

/** What every `const` and `enum` allows, if there is one. */
function listedValues(parts: Source[]): string[] | undefined {
  const [first, ...others] = [
    ...keyword(parts, 'const').map((constant) => [constant]),
    ...keyword(parts, 'enum').map(({ items }) => items),
  ].map((values) => values.map(({ text }) => text));
  const keys = others.map((texts) => new Set(texts.map(equalityKey)));
  return first?.filter((text) => keys.every((allowed) => allowed.has(equalityKey(text))));
}

function variantsOfParts(parts: Source[]): Variant[] {
  const types = new Set([...TYPE_NAMES].filter((name) => parts.every((part) => allowsType(part, name))));
  const listed = listedValues(parts);
  const values = (listed ?? ['true', 'false', 'null'])
    .filter(
      (value) => types.has(isInteger(value) ? 'integer' : kindAt(value)) && isWithinLimits(value, parts),
    )
    .map((value) => ({ kind: kindAt(value), parts, value }));
  if (listed) return values;
  const open = ['string', 'number', 'object', 'array']
    .filter((kind) => types.has(kind === 'number' ? 'integer' : kind))
    .map((kind) => ({ kind, parts, isInteger: kind === 'number' && !types.has(kind) }));
  return [...open, ...values];
}

export const namesIn = (parts: Source[], name: 'properties' | 'required'): string[] =>
  keyword(parts, name).flatMap((held) =>
    name === 'required' ? held.items.flatMap(({ string }) => string ?? []) : [...held.members.keys()],
  );

/** The schemas for one property, or for those that are not named. A part's patterns are compared by their text. */
export const memberSources = (parts: Source[], name?: string): Source[] =>
  parts.flatMap(
    (part) =>
      (name === undefined ? undefined : part.get('properties')?.get(name)) ??
      (part.get('patternProperties') ? undefined : part.get('additionalProperties')) ??
      [],
  );

/** The properties that can have only one value, as the `kind` of a discriminated union does. */
export function tagsOf({ kind, parts }: Variant): [name: string, text: string][] {
  return (kind === 'object' ? namesIn(parts, 'properties').sort() : []).flatMap(
    (name): [string, string][] => {
      const [only, second] = listedValues(commonParts(memberSources(parts, name))) ?? [];
      return only !== undefined && second === undefined ? [[name, only]] : [];
    },
  );
}

function differByTag(objects: Variant[]): boolean {
  const tags = objects.map((variant) => {
    // pydantic does not require a tag that has a default, but refuses a value without it.
    const named = keyword(keyword(variant.parts, 'discriminator'), 'propertyName').map(
      ({ string }) => string,
    );
    const required = new Set([...namesIn(variant.parts, 'required'), ...named]);
    return new Map(
      tagsOf(variant).flatMap(([name, text]) => (required.has(name) ? [[name, equalityKey(text)]] : [])),
    );
  });
  return [...(tags[0]?.keys() ?? [])].some(
    (name) => new Set(tags.flatMap((each) => each.get(name) ?? [])).size === objects.length,
  );
}

/** A `oneOf` refuses a value that fits two branches, so it is a union only if none does. */
function areDisjoint(alternatives: Variant[][]): boolean {
  const variants = alternatives.flat();
  const values = alternatives.flatMap((each) => [
    ...new Set(each.flatMap(({ value }) => (value ? equalityKey(value) : []))),
  ]);
  if (new Set(values).size < values.length) return false;
  return ['string', 'number', 'object', 'array'].every((kind) => {
    const ofKind = variants.filter((variant) => variant.kind === kind);
    if (ofKind.length < 2 || ofKind.every(({ value }) => value)) return true;
    return ofKind.every(({ value }) => !value) && differByTag(ofKind);
  });
}

/** Whether a `$ref` leads back to a schema that already applies to the same value. */
const loops = (parts: Source[]): boolean =>
  parts.some((part, index) => {
    const reference = part.get('$ref')?.string;
    const target = reference !== undefined && resolveReference(part, reference);
    return target && parts.lastIndexOf(target, index) !== -1;
  });

/** The variants, or why they cannot be listed. */
export function variantsOf(sources: readonly Source[], document: Document): Variant[] | string {
  const { common, alternatives, problem } = expand(sources, MAX_STEPS);
  const all = new Set([...common, ...alternatives.flatMap(({ parts }) => parts)]);
  for (const part of all) {
    const doubt = document.doubtAbout(part);
    if (doubt) return doubt;
  }
  document.steps += problem ? MAX_STEPS : alternatives.reduce((sum, { parts }) => sum + parts.length, 0);
  if (problem) return 'it has too many combinations of variants';
  if (alternatives.some(({ parts }) => loops(parts)))
    return 'a $ref leads back to a schema that already applies';
  const variants = alternatives.map(({ parts }) => variantsOfParts(parts));
  if (keyword([...all], 'oneOf').length > 0 && !areDisjoint(variants))
    return 'a value may match more than one variant of its oneOf';
  return variants.flat();
}
