// What a host did to a schema.

import type { HostChange } from '@inspector/api/host-runs';
import { isSameJson } from '@inspector/json/equality';
import { type JsonPath, pathText } from '@inspector/json/text';
import { Source } from '@inspector/schema/source';
import { isDescribed } from './described.ts';
import { addsNothing, isInvalid, phraseOf, saysNothing } from './keywords.ts';
import { type Keywords, keywordsOf, requiredIn } from './normal-form.ts';
import { partArrived, plain } from './texts.ts';

export interface SchemaChange extends HostChange {
  /** For a harmless change at the top, which the host may make to every tool. Without `json` it is a removal. */
  edit?: { path: string[]; json?: string };
}

/** One schema on both sides. */
interface Place {
  path: JsonPath;
  /** As a sentence names it: `filter.tags[]`. Empty for the arguments as a whole. */
  name: string;
  before: Keywords;
  after: Keywords;
}

const CHOICES = ['anyOf', 'oneOf', 'allOf'];
/** Those that hold a schema, or several by index or by name, with what they add to a parameter's name. */
const HOLDERS = new Map([
  ...[...CHOICES, 'then', 'else', 'dependentSchemas'].map((key) => [key, ''] as const),
  ...['items', 'prefixItems', 'additionalItems'].map((key) => [key, '[]'] as const),
  ...['additionalProperties', 'patternProperties', 'unevaluatedProperties'].map(
    (key) => [key, '.*'] as const,
  ),
  ...['not', 'if', 'contains', 'propertyNames'].map((key) => [key, ` (${key})`] as const),
]);
const BY_NAME = ['patternProperties', 'dependentSchemas'];
const MAX_DEPTH = 200;

const subjectOf = ({ name }: Pick<Place, 'name'>): string => name || 'the input';
const descriptionIn = (keywords: Keywords): string => keywords.get('description')?.string ?? '';
const asSet = ({ items }: Source): string =>
  items
    .map(({ text }) => text)
    .toSorted()
    .join();

class Comparison {
  readonly changes: SchemaChange[] = [];
  /** Each pair once, since references may form a cycle or share a part many times. */
  readonly #seen = new Set<string>();
  readonly #added: string;

  /** `added` is what the host adds to the tool's description. */
  constructor(added: string) {
    this.#added = added;
  }

  #lose({ path }: Place, keys: string[], means: string): void {
    this.changes.push({ where: pathText(['inputSchema', ...path, ...keys]), means, isLoss: true });
  }

  #note({ path }: Place, keys: string[], means: string, edit?: { json?: string }): void {
    const where = pathText(['inputSchema', ...path, ...keys]);
    this.changes.push({
      where,
      means,
      isLoss: false,
      edit: edit && path.length === 0 ? { path: keys, ...edit } : undefined,
    });
  }

  compare(listed: Source, sent: Source, path: JsonPath, name: string): void {
    const pair = `${listed.start} ${sent.start}`;
    if (this.#seen.has(pair)) return;
    this.#seen.add(pair);
    const place = { path, name, before: keywordsOf(listed), after: keywordsOf(sent) };
    const { before, after } = place;
    const subject = subjectOf(place);
    if (path.length > MAX_DEPTH) {
      if (!isSameJson(listed.text, sent.text))
        this.#lose(place, [], 'It changes a part that is too deep to compare.');
      return;
    }
    if (listed.is(false) !== sent.is(false))
      return this.#lose(
        place,
        [],
        `The model is told that ${subject} is ${sent.is(false) ? 'not ' : ''}allowed.`,
      );
    if (after.has('$ref') && !before.has('$ref'))
      return this.#lose(place, [], `The model cannot see what ${subject} is, since its $ref leads nowhere.`);
    this.#equivalents(place);
    this.#properties(
      place,
      CHOICES.flatMap((choice) => this.#flattened(place, choice)),
    );
    const moved = [...before].filter(
      ([key, was]) => key !== 'properties' && !after.has(key) && this.#removed(place, key, was),
    );
    for (const [key, is] of after) {
      const was = before.get(key);
      // A keyword that was moved into the description is one change.
      const isMoved =
        key === 'description' && moved.length > 0 && descriptionIn(after).includes(descriptionIn(before));
      if (key === 'properties' || isMoved) continue;
      if (was) this.#changed(place, key, was, is);
      else this.#gained(place, key, is);
    }
  }

  /** Takes out what is only said in another way. */
  #equivalents(place: Place): void {
    const { before, after } = place;
    const constant = before.get('const');
    if (constant && !after.has('const') && isSameJson(after.get('enum')?.text, `[${constant.text}]`)) {
      this.#note(place, ['const'], `The const of ${subjectOf(place)} becomes an enum of one value.`);
      before.set('enum', after.get('enum') ?? constant).delete('const');
    }
    const variants = before.get('oneOf');
    if (variants && !before.has('anyOf') && after.has('anyOf') && !after.has('oneOf')) {
      this.#note(place, ['oneOf'], `The oneOf of ${subjectOf(place)} becomes an anyOf.`);
      before.set('anyOf', variants).delete('oneOf');
    }
  }

  /** If a host has merged the variants of an object, returns their properties. One without a schema needs no comparing. */
  #flattened(place: Place, choice: string): [string, Source | undefined][] {
    const { before, after, path } = place;
    const whole = before.get(choice);
    const sent = after.get('properties')?.members;
    if (!whole || after.has(choice) || !sent) return [];
    const variants = whole.items.map(keywordsOf);
    const offered = variants.flatMap((variant) => [...(variant.get('properties')?.members ?? [])]);
    const lists = variants.map(requiredIn);
    if (offered.length + lists.flat().length === 0 || offered.some(([key]) => !sent.has(key))) return [];
    const subject = subjectOf(place);
    this.#note(
      place,
      [choice],
      `The ${choice} of ${subject} is flattened: the model sees the parameters of all variants side by side.`,
    );
    const always =
      choice === 'allOf'
        ? lists.flat()
        : lists.flat().filter((key) => lists.every((list) => list.includes(key)));
    const isMoved = isDescribed(choice, whole, descriptionIn(after));
    const isTold = isMoved || (path.length === 0 && this.#added !== '');
    const required = new Set([
      ...requiredIn(before),
      ...always.filter((key) => !isTold || requiredIn(after).includes(key)),
    ]);
    if (required.size > 0) before.set('required', new Source(JSON.stringify([...required])));
    if (!isTold && lists.flat().some((key) => !always.includes(key)))
      this.#lose(
        place,
        [choice],
        `The model cannot see which parameters of ${subject} are required together.`,
      );
    if (!isMoved) before.delete(choice);
    // A parameter that differs between variants may be sent as a choice of its own.
    const isChoice = (key: string): boolean =>
      offered.filter(([other]) => other === key).length > 1 &&
      sent.get(key)?.get('anyOf') !== undefined &&
      !before.get('properties')?.get(key);
    const mixed = new Set([...new Set(offered.map(([key]) => key))].filter(isChoice));
    if (mixed.size > 0 && !isMoved)
      this.#lose(
        place,
        [choice],
        `The model cannot see which ${[...mixed].join(' or ')} goes with which other parameters.`,
      );
    return offered.map(([key, schema]) => [key, isMoved || mixed.has(key) ? undefined : schema]);
  }

  #properties(place: Place, merged: [string, Source | undefined][]): void {
    const { before, after, path, name } = place;
    const own = before.get('properties')?.members ?? new Map<string, Source>();
    const listed = [...own, ...merged.filter(([key]) => !own.has(key))];
    const sent = after.get('properties')?.members;
    const nameOf = (key: string): string => (name ? `${name}.${key}` : key);
    if (sent?.size === 0 && !before.has('properties'))
      this.#note(place, ['properties'], `It adds properties: {}${name && ` to ${name}`}.`, { json: '{}' });
    for (const [key, was] of listed) {
      const is = sent?.get(key);
      if (!is) this.#lose(place, ['properties', key], `The model cannot see the parameter ${nameOf(key)}.`);
      else if (was) this.compare(was, is, [...path, 'properties', key], nameOf(key));
    }
    const known = new Set(listed.map(([key]) => key));
    for (const [key, is] of sent ?? [])
      if (!known.has(key))
        this.#note(place, ['properties', key], `It adds the parameter ${nameOf(key)}.`, { json: is.text });
  }

  /** Whether both hold schemas that could be compared one by one. */
  #descend({ path, name }: Place, key: string, was: Source, is: Source): boolean {
    const suffix = HOLDERS.get(key);
    if (suffix === undefined || was.kind !== is.kind) return false;
    if (was.kind === 'object' && !BY_NAME.includes(key)) {
      this.compare(was, is, [...path, key], name + suffix);
      return true;
    }
    const { members } = was;
    if (
      members.size === 0 ||
      members.size !== is.members.size ||
      [...members.keys()].some((at) => !is.members.has(at))
    )
      return false;
    for (const [at, schema] of members)
      this.compare(
        schema,
        is.get(at) ?? schema,
        [...path, key, was.kind === 'array' ? Number(at) : at],
        name + suffix,
      );
    return true;
  }

  #changed(place: Place, key: string, was: Source, is: Source): void {
    const subject = subjectOf(place);
    const isSet = ['required', 'type', 'enum'].includes(key) && was.kind === 'array' && is.kind === 'array';
    if (
      this.#descend(place, key, was, is) ||
      isSameJson(was.text, is.text) ||
      (isSet && asSet(was) === asSet(is))
    )
      return;
    if (key === 'description') {
      const [text, within] = [plain(was.string ?? ''), plain(is.string ?? '')];
      if (within.includes(text))
        return this.#note(
          place,
          [key],
          `It ${within === text ? 'normalises' : 'adds to'} the description of ${subject}.`,
        );
      const part = partArrived(text, within);
      if (part) return this.#lose(place, [key], `The model gets ${part} that describe ${subject}.`);
    }
    const means = `The model is told that ${subject} ${phraseOf(key, is)}, where the server says that it ${phraseOf(key, was)}.`;
    if (saysNothing(key, was) && addsNothing(key, is, place.before, false))
      this.#note(place, [key], means, { json: is.text });
    else this.#lose(place, [key], means);
  }

  /** Returns whether the description says it instead. */
  #removed(place: Place, key: string, was: Source): boolean {
    const { name, after } = place;
    if (saysNothing(key, was) || isInvalid(key, was)) {
      this.#note(place, [key], `It removes ${key}${name && ` from ${name}`}.`, {});
      return false;
    }
    const fact = `${subjectOf(place)} ${phraseOf(key, was)}`;
    const isSaid = isDescribed(key, was, descriptionIn(after));
    if (isSaid) this.#note(place, [key], `Only the description says that ${fact}.`);
    else this.#lose(place, [key], `The model cannot see that ${fact}.`);
    return isSaid;
  }

  #gained(place: Place, key: string, is: Source): void {
    const { name, before, path } = place;
    const what = key === 'description' ? 'a description' : `${key}: ${is.text}`;
    if (key === 'description' || addsNothing(key, is, before, path.length === 0))
      this.#note(place, [key], `It adds ${what}${name && ` to ${name}`}.`, { json: is.text });
    else
      this.#lose(
        place,
        [key],
        `The model is told that ${subjectOf(place)} ${phraseOf(key, is)}, which the server does not say.`,
      );
  }
}

/** Both are JSON text. `added` is what the host adds to the tool's description. */
export function schemaChanges(listed: string, sent: string, added = ''): SchemaChange[] {
  if (listed === sent) return [];
  const comparison = new Comparison(added);
  comparison.compare(new Source(listed), new Source(sent), [], '');
  // Several variants may lose the same thing.
  return [...new Map(comparison.changes.map((change) => [change.means, change])).values()];
}
