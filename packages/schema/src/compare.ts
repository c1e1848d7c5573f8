// What a change of schema does to the values that it allows. What cannot be decided counts both ways.

import { isSameJson } from '@inspector/json/equality';
import { depthOf, MAX_JSON_DEPTH, pathText } from '@inspector/json/text';
import { assertionsOf, Document, KEYWORDS_FOR } from './comparison/document.ts';
import { isLimit, limitOf, tighter } from './comparison/limits.ts';
import { paired, tagList } from './comparison/pairs.ts';
import { strayValues, typeOf } from './comparison/values.ts';
import { commonParts, memberSources, namesIn, type Variant, variantsOf } from './comparison/variants.ts';
import { words } from './dialect.ts';
import { valueKey } from './field.ts';
import { keyword, type Source } from './source.ts';
import { itemSources, tupleLength } from './structure.ts';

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
type Pair<T> = [before: T, after: T];

const MAX_DEPTH = 200;
const MAX_STEPS = 2_000_000;
const MAX_LISTED = 5;
/**
 * Each only rules values out, together with the keywords after it. How two versions of one relate is not
 * worked out, so a change counts both ways.
 */
const CONDITIONS = [
  ...'pattern format multipleOf uniqueItems not propertyNames dependentRequired dependentSchemas dependencies'.split(
    ' ',
  ),
  'if then else',
  'contains minContains maxContains',
  'patternProperties additionalProperties',
].map((names) => ({ name: names.replace(/ .*/, ''), names: words(names) }));

const both = <T, U>([before, after]: Pair<T>, map: (each: T, side: 0 | 1) => U): Pair<U> => [
  map(before, 0),
  map(after, 1),
];
const short = (text: string): string => (text.length > 80 ? `${text.slice(0, 80)}…` : text);
const listed = (texts: string[]): string =>
  texts.slice(0, MAX_LISTED).map(short).join(', ') +
  (texts.length > MAX_LISTED ? ` and ${texts.length - MAX_LISTED} more` : '');
const member = (where: string, name: string): string =>
  where === '' ? pathText([name]) : where + pathText(['_', name]).slice(1);
const undecided = (why: string): string =>
  `may have changed in a way that breaks callers. That cannot be decided, because ${why}`;
const isClosed = (parts: Source[]): boolean => memberSources(parts).some((source) => source.is(false));
/** Whether it says what the properties that it does not name must hold. */
const isMap = (parts: Source[]): boolean =>
  keyword(parts, 'patternProperties').length > 0 ||
  (!isClosed(parts) && memberSources(parts).some((source) => assertionsOf(source).length > 0));

class Comparison {
  readonly changes = new Map<string, SchemaChange>();
  /** A definition that is used in many places is reported at the first. This also ends recursion. */
  readonly #seen = new Set<string>();
  readonly #narrowed = new Set<string>();
  readonly #widened = new Set<string>();
  readonly #documents: Pair<Document>;
  readonly #isObject: boolean;

  constructor(documents: Pair<Document>, isObject: boolean) {
    this.#documents = documents;
    this.#isObject = isObject;
  }

  get #isOverLimit(): boolean {
    const isOver = this.#documents[0].steps++ + this.#documents[1].steps > MAX_STEPS;
    if (isOver) this.#note('', undecided('it is too large to compare'), BOTH);
    return isOver;
  }

  schemas(sources: Pair<Source[]>, where: string, depth: number): void {
    if (this.#isOverLimit) return;
    const common = both(sources, commonParts);
    const [was, is] = both(common, (parts) => keyword(parts, 'default')[0]?.text);
    if (!isSameJson(was, is))
      this.#note(
        where,
        is === undefined ? 'no longer has a default' : `now defaults to ${short(is)}`,
        NEITHER,
      );

    const key = both(common, (parts, side) =>
      parts
        .filter(
          (part) =>
            part.is(false) ||
            this.#documents[side].doubtAbout(part) ||
            assertionsOf(part).some((name) => name !== '$ref'),
        )
        .map(({ start }) => start),
    ).join('|');
    if (key === '|' || this.#seen.has(key)) return;
    if (depth > 0 || !this.#isObject) this.#seen.add(key);

    const [olds, news] = both(sources, (each, side) =>
      depth > MAX_DEPTH ? 'it is nested too deeply' : variantsOf(each, this.#documents[side]),
    );
    if (typeof olds === 'string' || typeof news === 'string') {
      const [old, now] = both(sources, (each, side) => this.#documents[side].fingerprint(each));
      const why = [news, olds].find((each) => typeof each === 'string') ?? '';
      if (old !== now) this.#note(where, undecided(why === news ? why : `in the snapshot ${why}`), BOTH);
      return;
    }
    const isPossible = ({ kind }: Variant): boolean => depth > 0 || !this.#isObject || kind === 'object';
    this.#union([olds.filter(isPossible), news.filter(isPossible)], where, depth);
  }

  #union(variants: Pair<Variant[]>, where: string, depth: number): void {
    const [before, after] = both(variants, (each, side) => ({
      variants: each,
      document: this.#documents[side],
    }));
    const [lost, gained] = [strayValues(before, after), strayValues(after, before)];
    const open = both(variants, (each) => each.filter(({ value }) => value === undefined));
    const [oldKinds, newKinds] = both(open, (each) => new Set(each.map(({ kind }) => kind)));
    const narrows = lost.refused.length > 0 || [...oldKinds].some((kind) => !newKinds.has(kind));
    const widens = gained.refused.length > 0 || [...newKinds].some((kind) => !oldKinds.has(kind));
    const [was, is] = both(variants, typeOf);
    if (was === is) {
      if (narrows) this.#note(where, `can no longer be ${listed(lost.refused)}`, NARROWS);
      if (widens) this.#note(where, `can now be ${listed(gained.refused)}`, WIDENS);
    } else if (narrows || widens) this.#note(where, `was ${was}, and is now ${is}`, { narrows, widens });

    const label = (variant: Variant): string => short(tagList(variant, valueKey) || variant.kind);
    for (const kind of [...oldKinds].filter((each) => newKinds.has(each))) {
      for (const [old, now] of paired(
        ...both(open, (each) => each.filter((variant) => variant.kind === kind)),
      )) {
        if (old && now) this.#variants([old, now], where, depth);
        else if (old) this.#note(where, `no longer has a variant (${label(old)})`, NARROWS);
        else if (now) this.#note(where, `has a new variant (${label(now)})`, WIDENS);
      }
    }
    // Only where the changed condition has not been named.
    if (lost.unsure.length > 0 && !this.#narrowed.has(where))
      this.#note(where, `has new conditions, which may rule out ${listed(lost.unsure)}`, NARROWS);
    if (gained.unsure.length > 0 && !this.#widened.has(where))
      this.#note(where, `has lost conditions, which may have ruled out ${listed(gained.unsure)}`, WIDENS);
  }

  #variants(variants: Pair<Variant>, where: string, depth: number): void {
    if (this.#isOverLimit) return;
    const [before, after] = variants;
    const parts = both(variants, (variant) => variant.parts);
    if (before.isInteger !== after.isInteger)
      this.#note(
        where,
        `was ${typeOf([before])}, and is now ${typeOf([after])}`,
        after.isInteger ? NARROWS : WIDENS,
      );
    this.#conditions(before.kind, parts, where);
    if (before.kind === 'object') this.#members(parts, where, depth);
    if (before.kind !== 'array') return;
    const length = Math.max(...both(variants, tupleLength));
    for (let index = 0; index <= length; index++)
      this.schemas(
        both(parts, (each) => itemSources(each, index)),
        `${where}[${index < length ? index : ''}]`,
        depth + 1,
      );
  }

  #conditions(kind: string, parts: Pair<Source[]>, where: string): void {
    const report = (name: string, [was, is]: Pair<string | undefined>, changed: Effect): void => {
      if (was === undefined) this.#note(where, `now has ${name} ${short(is ?? '')}`, NARROWS);
      else if (is === undefined) this.#note(where, `no longer has ${name} ${short(was)}`, WIDENS);
      else if (short(was) === short(is))
        this.#note(where, undecided(`its ${name}, or what goes with that, is different`), BOTH);
      else this.#note(where, `had ${name} ${short(was)}, and now has ${short(is)}`, changed);
    };
    const own = KEYWORDS_FOR[kind] ?? new Set<string>();
    for (const name of [...own].filter(isLimit)) {
      const [was, is] = both(parts, (each) => limitOf(each, name));
      const order = was === undefined || is === undefined ? Number(was !== is) : tighter(name, is, was);
      if (order !== 0) report(name, [was, is], order > 0 ? NARROWS : WIDENS);
    }
    for (const { name, names } of CONDITIONS) {
      if (!own.has(name) && name !== 'not' && name !== 'if') continue;
      const holders = both(parts, (each) =>
        each.filter((part) => part.get(name) && !(name === 'uniqueItems' && part.get(name)?.is(false))),
      );
      // Which properties are additional depends on which are named.
      const named = (each: Source[]): string[] =>
        name === 'patternProperties'
          ? each.map((part) =>
              part.get('additionalProperties') ? namesIn([part], 'properties').sort().join() : '',
            )
          : [];
      const [was, is] = both(holders, (each, side) =>
        JSON.stringify([this.#documents[side].fingerprint(each, names), named(each)]),
      );
      if (was !== is)
        report(
          name,
          both(
            holders,
            (each) =>
              keyword(each, name)
                .map(({ text }) => valueKey(text))
                .join(' and ') || undefined,
          ),
          BOTH,
        );
    }
  }

  #members(parts: Pair<Source[]>, where: string, depth: number): void {
    const [wasRequired, isRequired] = both(parts, (each) => new Set(namesIn(each, 'required')));
    const [olds, news] = both(parts, (each) => new Set(namesIn(each, 'properties')));
    for (const name of new Set([...olds, ...wasRequired, ...news, ...isRequired])) {
      const [at, required] = [member(where, name), isRequired.has(name)];
      if (olds.has(name) && !news.has(name) && !required) {
        this.#note(at, 'was removed', BOTH);
        continue;
      }
      if (!olds.has(name) && !wasRequired.has(name)) {
        this.#note(at, required ? 'is new, and required' : 'is new', required ? NARROWS : NEITHER);
        // Nobody relies on a name that is not declared, unless the object is a map.
        if (!isMap(parts[0])) continue;
      } else if (required !== wasRequired.has(name))
        this.#note(at, `is now ${required ? 'required' : 'optional'}`, required ? NARROWS : WIDENS);
      this.schemas(
        both(parts, (each) => memberSources(each, name)),
        at,
        depth + 1,
      );
    }
    const [was, is] = both(parts, isClosed);
    if (was !== is)
      this.#note(where, `${is ? 'no longer' : 'now'} allows other properties`, is ? NARROWS : WIDENS);
    else if (!is)
      this.schemas(
        both(parts, (each) => memberSources(each)),
        `${where}[*]`,
        depth + 1,
      );
  }

  #note(where: string, says: string, effect: Effect): void {
    const known = this.changes.get(`${where} ${says}`) ?? NEITHER;
    const [narrows, widens] = [known.narrows || effect.narrows, known.widens || effect.widens];
    if (narrows) this.#narrowed.add(where);
    if (widens) this.#widened.add(where);
    this.changes.set(`${where} ${says}`, { where, says, narrows, widens });
  }
}

/**
 * Both are the exact texts of schemas. How they are written, with `$ref` or without, makes no difference.
 * `isObject` says that the whole value is always one.
 */
export function compareSchemas(before: string, after: string, isObject = false): SchemaChange[] {
  if (isSameJson(before, after)) return [];
  if (Math.max(depthOf(before), depthOf(after)) > MAX_JSON_DEPTH)
    return [{ where: '', says: undecided('it is nested too deeply'), ...BOTH }];
  const outlines = new Map<string, number>();
  const documents = both([before, after], (text) => new Document(text, outlines));
  const comparison = new Comparison(documents, isObject);
  comparison.schemas(
    both(documents, ({ root }) => [root]),
    '',
    0,
  );
  return [...comparison.changes.values()];
}
