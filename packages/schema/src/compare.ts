// What a change of schema does to the values that it allows.

import { equalityKey, isSameJson } from '@inspector/json/equality';
import { pathText } from '@inspector/json/text';
import { defaultOf, typeName } from './describe.ts';
import { type Field, holds, rootField, type Shape, valueKey } from './field.ts';
import { keyword } from './source.ts';
import { isMap, itemField, memberField, propertiesOf, tagsOf, tupleLength } from './structure.ts';

export interface SchemaChange {
  /** Of the value, as in `items[].sku`. Empty for the whole. */
  where: string;
  says: string;
  /** A value that was allowed may now be refused, which breaks those who send it. */
  narrows: boolean;
  /** A value that was ruled out may now come, which breaks those who read it. */
  widens: boolean;
}

const NARROWS = { narrows: true, widens: false };
const WIDENS = { narrows: false, widens: true };
const BOTH = { narrows: true, widens: true };
const NEITHER = { narrows: false, widens: false };
type Effect = typeof BOTH;

const MAX_DEPTH = 200;
const MAX_LISTED = 5;
const LIMITS: [sign: 1 | -1, names: string[]][] = [
  [1, ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties']],
  [-1, ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties']],
];
/** Each only rules values out. How two versions of one relate is not worked out, so a change counts both ways. */
const CONDITIONS =
  'pattern format multipleOf uniqueItems not if then else contains propertyNames patternProperties dependentRequired dependentSchemas dependencies'.split(
    ' ',
  );

const short = (text: string): string => (text.length > 80 ? `${text.slice(0, 80)}…` : text);
const listed = (texts: string[]): string =>
  texts.slice(0, MAX_LISTED).map(short).join(', ') +
  (texts.length > MAX_LISTED ? ` and ${texts.length - MAX_LISTED} more` : '');
const member = (where: string, name: string): string =>
  where === '' ? pathText([name]) : where + pathText(['_', name]).slice(1);
const tagList = (shape: Shape, spell: (text: string) => string): string =>
  tagsOf(shape)
    .map(([name, text]) => `${name} ${spell(text)}`)
    .sort()
    .join();
const isClosed = ({ parts }: Shape): boolean =>
  [...keyword(parts, 'additionalProperties'), ...keyword(parts, 'unevaluatedProperties')].some((source) =>
    source.is(false),
  );
const isEnumerable = ({ kind }: Shape): boolean => kind === 'choice' || kind === 'boolean';

const kindsOf = ({ variants, nullable }: Field): string =>
  `${[...new Set(variants.map(({ kind }) => kind))].sort().join()} ${nullable}`;

/** Whether `outer` has room for every value of the type of `inner`, bounds aside. */
function covers(outer: Shape, inner: Shape): boolean {
  return (
    outer.kind === 'any' || outer.kind === inner.kind || (outer.kind === 'number' && inner.kind === 'integer')
  );
}

/** The options of `field` that `other` has no place for. */
function strayOptions(field: Field, other: Field): string[] {
  const known = new Set(
    other.variants.flatMap(({ options }) => options.map(({ text }) => equalityKey(text))),
  );
  const open = other.variants.filter((shape) => !isEnumerable(shape));
  return field.variants
    .flatMap(({ options }) => options.map(({ text }) => text))
    .filter((text) => !known.has(equalityKey(text)) && !open.some((shape) => holds(shape, text)));
}

function limitOf({ parts }: Shape, name: string, sign: number): string | undefined {
  const sources = keyword(parts, name).filter(({ kind }) => kind === 'number');
  const text = sources.toSorted((a, b) => sign * (Number(b.text) - Number(a.text)))[0]?.text;
  return text === '0' && /^min[A-Z]/.test(name) ? undefined : text;
}

const exact = (text: string): bigint | number => (/^-?\d+$/.test(text) ? BigInt(text) : Number(text));

class Comparison {
  readonly changes: SchemaChange[] = [];
  /** A definition that is used in many places is reported at the first. This also ends recursion. */
  readonly #seen = new Set<string>();

  fields(before: Field, after: Field, where: string, depth: number): void {
    if (depth > MAX_DEPTH) return this.#note(where, 'is nested too deeply to compare', BOTH);
    const [was, is] = [defaultOf(before), defaultOf(after)];
    if (!isSameJson(was, is))
      this.#note(
        where,
        is === undefined ? 'no longer has a default' : `now defaults to ${short(is)}`,
        NEITHER,
      );

    const lacks = (field: Field, other: Field): boolean =>
      (field.nullable && !other.nullable && !other.variants.some(({ kind }) => kind === 'any')) ||
      field.variants.some(
        (shape) => !isEnumerable(shape) && !other.variants.some((each) => covers(each, shape)),
      );
    const [lost, gained] = [strayOptions(before, after), strayOptions(after, before)];
    if (kindsOf(before) !== kindsOf(after)) {
      const effect = {
        narrows: lacks(before, after) || lost.length > 0,
        widens: lacks(after, before) || gained.length > 0,
      };
      if (effect.narrows || effect.widens)
        this.#note(where, `was ${typeName(before)}, and is now ${typeName(after)}`, effect);
    } else {
      if (lost.length > 0) this.#note(where, `can no longer be ${listed(lost)}`, NARROWS);
      if (gained.length > 0) this.#note(where, `can now be ${listed(gained)}`, WIDENS);
    }
    this.#variants(before, after, where, depth);
  }

  /** Pairs the forms of one type: by their tags where a union has several, and otherwise in order. */
  #variants(before: Field, after: Field, where: string, depth: number): void {
    const family = ({ kind }: Shape): string => (kind === 'integer' ? 'number' : kind);
    for (const name of new Set(before.variants.filter((shape) => !isEnumerable(shape)).map(family))) {
      const [olds, news] = [before, after].map(({ variants }) =>
        variants.filter((shape) => family(shape) === name),
      );
      if (!olds || !news || news.length === 0) continue;
      const isUnion = olds.length + news.length > 2;
      const keyOf = (shape: Shape): string => (isUnion ? tagList(shape, equalityKey) : '');
      const label = (shape: Shape): string => tagList(shape, valueKey) || shape.kind;
      const unpaired = news.map((shape) => ({ shape, key: keyOf(shape) }));
      for (const old of olds) {
        const wanted = keyOf(old);
        const at = unpaired.findIndex(({ key }) => key === wanted);
        const [match] = at === -1 ? [] : unpaired.splice(at, 1);
        if (match) this.#shapes(old, match.shape, where, depth);
        else this.#note(where, `no longer has a variant (${short(label(old))})`, NARROWS);
      }
      for (const { shape } of unpaired)
        this.#note(where, `has a new variant (${short(label(shape))})`, WIDENS);
    }
  }

  #shapes(before: Shape, after: Shape, where: string, depth: number): void {
    const key = [before, after]
      .map(({ kind, parts }) => `${kind} ${parts.map(({ start }) => start).join()}`)
      .join('|');
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    this.#limits(before, after, where);
    if (before.kind === 'object') this.#members(before, after, where, depth);
    if (before.kind !== 'array') return;
    const length = Math.max(tupleLength(before), tupleLength(after));
    for (let index = 0; index <= length; index++)
      this.fields(
        itemField(before, index),
        itemField(after, index),
        `${where}[${index < length ? index : ''}]`,
        depth + 1,
      );
  }

  #limits(before: Shape, after: Shape, where: string): void {
    const report = (name: string, was: string | undefined, is: string | undefined, changed: Effect): void => {
      if (was === undefined && is !== undefined) this.#note(where, `now has ${name} ${short(is)}`, NARROWS);
      else if (was !== undefined && is === undefined)
        this.#note(where, `no longer has ${name} ${short(was)}`, WIDENS);
      else if (was !== undefined && is !== undefined)
        this.#note(where, `had ${name} ${short(was)}, and now has ${short(is)}`, changed);
    };
    for (const [sign, names] of LIMITS) {
      for (const name of names) {
        const [was, is] = [limitOf(before, name, sign), limitOf(after, name, sign)];
        const [old, now] = [exact(was ?? 'NaN'), exact(is ?? 'NaN')];
        // Not `===`: one may be a bigint and the other a number.
        const isSame = old <= now && !(old < now);
        if (!isSame) report(name, was, is, now > old === sign > 0 ? NARROWS : WIDENS);
      }
    }
    for (const name of CONDITIONS) {
      const spelt = (shape: Shape, spell: (text: string) => string): string | undefined =>
        keyword(shape.parts, name)
          .flatMap(({ text }) => (name === 'uniqueItems' && text === 'false' ? [] : spell(text)))
          .join(' and ') || undefined;
      if (spelt(before, equalityKey) !== spelt(after, equalityKey))
        report(name, spelt(before, valueKey), spelt(after, valueKey), BOTH);
    }
  }

  #members(before: Shape, after: Shape, where: string, depth: number): void {
    const [olds, news] = [propertiesOf(before), propertiesOf(after)];
    for (const [name, old] of olds) {
      const [at, now] = [member(where, name), news.get(name)];
      if (!now) {
        this.#note(at, 'was removed', BOTH);
        continue;
      }
      if (now.required !== old.required)
        this.#note(at, `is now ${now.required ? 'required' : 'optional'}`, now.required ? NARROWS : WIDENS);
      this.fields(memberField(before, name), memberField(after, name), at, depth + 1);
    }
    for (const [name, { required }] of news) {
      if (!olds.has(name))
        this.#note(
          member(where, name),
          required ? 'is new, and required' : 'is new',
          required ? NARROWS : NEITHER,
        );
    }
    // Nobody relies on names that are not declared, unless the object is a map.
    if (isMap(before) && isMap(after))
      this.fields(memberField(before, '\0'), memberField(after, '\0'), `${where}[*]`, depth + 1);
    else if (isClosed(before) !== isClosed(after))
      this.#note(
        where,
        `${isClosed(after) ? 'no longer' : 'now'} allows other properties`,
        isMap(before) && olds.size === 0 ? NARROWS : NEITHER,
      );
  }

  #note(where: string, says: string, effect: Effect): void {
    this.changes.push({ where, says, ...effect });
  }
}

/** Both are the exact texts of schemas. How they are written, with `$ref` or without, makes no difference. */
export function compareSchemas(before: string | undefined, after: string | undefined): SchemaChange[] {
  const comparison = new Comparison();
  if (before !== after) comparison.fields(rootField(before), rootField(after), '', 0);
  return comparison.changes;
}
