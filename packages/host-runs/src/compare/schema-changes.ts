// What a host did to a schema. References are followed on both sides, so that inlining one is no change of meaning.

import type { HostChange } from '@inspector/api/host-runs';
import { isSameJson } from '@inspector/json/equality';
import { type JsonPath, parseJson, pathText } from '@inspector/json/text';
import { resolveReference } from '@inspector/schema/reference';
import { Source } from '@inspector/schema/source';
import { phraseOf, saysNothing } from './keywords.ts';
import { partArrived, scalarsOf, squeezed } from './texts.ts';

export interface SchemaChange extends HostChange {
  /** For a harmless change at the top, which the host may make to every tool. Without `json` it is a removal. */
  edit?: { path: string[]; json?: string };
}

interface Place {
  path: JsonPath;
  /** As a sentence names it: `filter.tags[]`. Empty for the arguments as a whole. */
  name: string;
}

type Keywords = Map<string, Source>;

const DEFINITIONS = ['$defs', 'definitions'];
const CHOICES = ['anyOf', 'oneOf', 'allOf'];
const MAX_DEPTH = 100;
const ONLY_DESCRIBED = 'Only the description says that';

/** With the keywords of what it refers to. A `$ref` is left only if it leads nowhere. */
function keywordsOf(schema: Source): Keywords {
  const keywords: Keywords = new Map();
  const seen = new Set<Source>();
  for (let part: Source | undefined = schema; part?.kind === 'object' && !seen.has(part);) {
    seen.add(part);
    const reference: string | undefined = part.get('$ref')?.string;
    const target: Source | undefined =
      reference === undefined ? undefined : resolveReference(part, reference);
    for (const [key, value] of part.members)
      if (!keywords.has(key) && !DEFINITIONS.includes(key) && (key !== '$ref' || !target))
        keywords.set(key, value);
    part = target;
  }
  return keywords;
}

/** Whether a text has each scalar of a value, as a word of its own. */
function mentions(text: string, value: Source): boolean {
  const words = scalarsOf(parseJson(value.text));
  const isWord = (word: string): boolean =>
    new RegExp(`(?<![\\w.])${word.replaceAll(/[^\w\s]/g, '\\$&')}(?!\\w|\\.\\d)`, 'i').test(text);
  return (
    words.length > 0 &&
    words.every((word) => text.includes(JSON.stringify(word)) || isWord(word.slice(0, 200)))
  );
}

class Comparison {
  readonly changes: SchemaChange[] = [];
  /** Each pair once, since references may form a cycle or share a part many times. */
  readonly #seen = new Set<string>();
  readonly #description: string;

  /** `description` is the tool's, as the model gets it. */
  constructor(description: string) {
    this.#description = description;
  }

  #add({ path }: Place, keys: string[], means: string, isLoss: boolean, edit?: { json?: string }): void {
    const change: SchemaChange = { where: pathText(['inputSchema', ...path, ...keys]), means, isLoss };
    if (edit && !isLoss && path.length === 0) change.edit = { path: keys, ...edit };
    this.changes.push(change);
  }

  compare(listed: Source, sent: Source, place: Place): void {
    const pair = `${listed.start} ${sent.start}`;
    if (this.#seen.has(pair) || place.path.length > MAX_DEPTH) return;
    this.#seen.add(pair);
    const [before, after] = [keywordsOf(listed), keywordsOf(sent)];
    const subject = place.name || 'the input';
    if (listed.is(false) !== sent.is(false))
      this.#add(
        place,
        [],
        `The model is told that ${subject} is ${sent.is(false) ? 'not ' : ''}allowed.`,
        true,
      );
    if (after.has('$ref') && !before.has('$ref'))
      return this.#add(
        place,
        [],
        `The model cannot see what ${subject} is, since its $ref leads nowhere.`,
        true,
      );
    this.#equivalents(before, after, place);
    this.#properties(before, after, place);
    const { length } = this.changes;
    const description = after.get('description')?.string ?? '';
    for (const [key, was] of before)
      if (key !== 'properties' && !after.has(key)) this.#removed(key, was, description, place);
    // A keyword that was moved into the description is one change.
    const isMoved = this.changes.slice(length).some(({ means }) => means.startsWith(ONLY_DESCRIBED));
    if (isMoved && description.includes(before.get('description')?.string ?? '')) after.delete('description');
    for (const [key, is] of after) {
      const was = before.get(key);
      if (key === 'properties') continue;
      if (was) this.#changed(key, was, is, place);
      else this.#added(key, is, place);
    }
  }

  /** Takes out what is only said in another way. */
  #equivalents(before: Keywords, after: Keywords, place: Place): void {
    const [constant, choices] = [before.get('const'), after.get('enum')];
    if (constant && !after.has('const') && isSameJson(choices?.text, `[${constant.text}]`)) {
      this.#add(
        place,
        ['const'],
        `The const of ${place.name || 'the input'} becomes an enum of one value.`,
        false,
      );
      for (const keywords of [before, after]) for (const key of ['const', 'enum']) keywords.delete(key);
    }
    const [types, type] = [before.get('type')?.items.map(({ string }) => string), after.get('type')?.string];
    if (
      after.get('nullable')?.is(true) &&
      types?.length === 2 &&
      types.includes('null') &&
      types.includes(type)
    ) {
      this.#add(
        place,
        ['type'],
        `The type null of ${place.name || 'the input'} becomes nullable: true.`,
        false,
      );
      for (const keywords of [before, after]) for (const key of ['type', 'nullable']) keywords.delete(key);
    }
    const variants = before.get('oneOf');
    if (variants && !before.has('anyOf') && after.has('anyOf') && !after.has('oneOf')) {
      this.#add(place, ['oneOf'], `The oneOf of ${place.name || 'the input'} becomes an anyOf.`, false);
      before.set('anyOf', variants).delete('oneOf');
    }
  }

  #properties(before: Keywords, after: Keywords, place: Place): void {
    const was = new Map(before.get('properties')?.members);
    const is = after.get('properties')?.members ?? new Map<string, Source>();
    const below = (key: string): Place => ({
      path: [...place.path, 'properties', key],
      name: place.name ? `${place.name}.${key}` : key,
    });
    if (is.size === 0 && after.has('properties') && !before.has('properties'))
      this.#add(place, ['properties'], `It adds properties: {}${place.name && ` to ${place.name}`}.`, false, {
        json: '{}',
      });
    const merged = new Set<string>();
    for (const choice of CHOICES.filter((key) => before.has(key) && !after.has(key))) {
      const variants = before.get(choice)?.items.map(keywordsOf) ?? [];
      const offered = variants.flatMap((variant) => [...(variant.get('properties')?.members ?? [])]);
      if (offered.length === 0 || offered.some(([key]) => !is.has(key))) continue;
      const means = `The ${choice} of ${place.name || 'the input'} is flattened: the model sees the parameters of all variants side by side.`;
      const whole = before.get(choice);
      const isDescribed = whole !== undefined && mentions(after.get('description')?.string ?? '', whole);
      this.#add(place, [choice], means, false);
      if (!isDescribed) before.delete(choice);
      for (const [key, schema] of offered) {
        const sent = is.get(key);
        merged.add(key);
        if (sent && !was.has(key) && !isDescribed) this.compare(schema, sent, below(key));
      }
      // It then requires what all variants do.
      if (!isSameJson(before.get('required')?.text, after.get('required')?.text))
        for (const keywords of [before, after]) keywords.delete('required');
    }
    for (const [key, schema] of was) {
      const sent = is.get(key);
      if (sent) this.compare(schema, sent, below(key));
      else
        this.#add(place, ['properties', key], `The model cannot see the parameter ${below(key).name}.`, true);
    }
    for (const [key, { text: json }] of is)
      if (!was.has(key) && !merged.has(key))
        this.#add(place, ['properties', key], `It adds the parameter ${below(key).name}.`, false, { json });
  }

  #changed(key: string, was: Source, is: Source, place: Place): void {
    const subject = place.name || 'the input';
    const path = [...place.path, key];
    if (['items', 'additionalProperties'].includes(key) && was.kind === 'object' && is.kind === 'object')
      return this.compare(was, is, { path, name: `${place.name}${key === 'items' ? '[]' : '.*'}` });
    if ([...CHOICES, 'prefixItems'].includes(key) && was.items.length === is.items.length) {
      const sent = is.items;
      for (const [index, variant] of was.items.entries())
        this.compare(variant, sent[index] ?? variant, { path: [...path, index], name: place.name });
      return;
    }
    const asSet = ({ items }: Source): string =>
      items
        .map(({ text }) => text)
        .toSorted()
        .join();
    const isSet = ['required', 'type', 'enum'].includes(key) && was.kind === 'array' && is.kind === 'array';
    if (isSameJson(was.text, is.text) || (isSet && asSet(was) === asSet(is))) return;
    if (key === 'description') {
      const [text, within] = [squeezed(was.string ?? ''), squeezed(is.string ?? '')];
      if (within.includes(text))
        return this.#add(place, [key], `It adds to the description of ${subject}.`, false);
      const part = partArrived(text, within);
      if (part) return this.#add(place, [key], `The model gets ${part} that describe ${subject}.`, true);
    }
    // An object that takes any property is useless once it is closed.
    const isClosed = key === 'additionalProperties' && is.is(false);
    const isLoss = isClosed
      ? !was.parent?.get('properties')?.members.size || !saysNothing(key, was)
      : !(saysNothing(key, was) && saysNothing(key, is));
    const means = `The model is told that ${subject} ${phraseOf(key, is)}, where the server says that it ${phraseOf(key, was)}.`;
    this.#add(place, [key], means, isLoss, { json: is.text });
  }

  #removed(key: string, was: Source, description: string, place: Place): void {
    const subject = place.name || 'the input';
    if (saysNothing(key, was))
      return this.#add(place, [key], `It removes ${key}${place.name && ` from ${place.name}`}.`, false, {});
    const fact = `${subject} ${phraseOf(key, was)}`;
    const isSaid =
      key !== 'description' &&
      (mentions(description, was) || (!place.name && mentions(this.#description, was)));
    if (isSaid) this.#add(place, [key], `${ONLY_DESCRIBED} ${fact}.`, false);
    else this.#add(place, [key], `The model cannot see that ${fact}.`, true);
  }

  #added(key: string, is: Source, place: Place): void {
    const subject = place.name || 'the input';
    const isHarmless =
      key === 'description' || saysNothing(key, is) || (key === 'type' && this.#isImplied(is));
    const means = isHarmless
      ? `It adds ${key === 'description' ? 'a description' : `${key}: ${is.text}`}${place.name && ` to ${place.name}`}.`
      : `The model is told that ${subject} ${phraseOf(key, is)}, which the server does not say.`;
    this.#add(place, [key], means, !isHarmless, { json: is.text });
  }

  /** Whether a type only says what the keywords beside it show. */
  #isImplied({ parent, string: type }: Source): boolean {
    const values = parent?.get('enum')?.items ?? [parent?.get('const') ?? []].flat();
    if (values.length > 0) return values.every(({ kind }) => kind === (type === 'integer' ? 'number' : type));
    return type === 'object' ? !parent?.parent || parent.members.has('properties') : type === 'array';
  }
}

/** Both are JSON text. */
export function schemaChanges(listed: string, sent: string, description = ''): SchemaChange[] {
  if (listed === sent) return [];
  const comparison = new Comparison(description);
  comparison.compare(new Source(listed), new Source(sent), { path: [], name: '' });
  // Several variants may lose the same thing.
  return [...new Map(comparison.changes.map((change) => [change.means, change])).values()];
}
