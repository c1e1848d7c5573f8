// One of the two schemas in a comparison, and what can be told of its parts by their text alone.

import { equalityKey } from '@inspector/json/equality';
import { objectText } from '@inspector/json/text';
import { dialectOf, isBefore2019, SCHEMA_HOLDERS, SCHEMA_MAPS, words } from '../dialect.ts';
import { resolveReference } from '../reference.ts';
import { Source } from '../source.ts';

export const TYPE_NAMES = words('string number integer boolean object array null');

/** The keywords that rule out values of one type only. */
export const KEYWORDS_FOR: Record<string, ReadonlySet<string>> = {
  string: words('minLength maxLength pattern format'),
  number: words('minimum maximum exclusiveMinimum exclusiveMaximum multipleOf format'),
  array: words(
    'minItems maxItems uniqueItems items prefixItems additionalItems contains minContains maxContains',
  ),
  object: words(
    'minProperties maxProperties required properties additionalProperties patternProperties propertyNames dependentRequired dependentSchemas dependencies',
  ),
};
const REFERENCES = words('$ref $dynamicRef $recursiveRef');
const ASSERTIONS = new Set([
  ...Object.values(KEYWORDS_FOR).flatMap((names) => [...names]),
  ...SCHEMA_HOLDERS,
  ...REFERENCES,
  ...words('type nullable enum const'),
]);
const ANNOTATIONS = words('title description default examples $comment');
const UNORDERED = words('allOf anyOf oneOf enum required type');

const SINCE_2019 =
  'prefixItems dependentRequired dependentSchemas minContains maxContains unevaluatedItems unevaluatedProperties';
/** The keywords that a dialect ignores, or reads in another way than the newest. */
const DIFFERENT_IN: Record<string, ReadonlySet<string>> = {
  'draft-04': words(`${SINCE_2019} if const contains propertyNames exclusiveMinimum exclusiveMaximum`),
  'draft-06': words(`${SINCE_2019} if`),
  'draft-07': words(SINCE_2019),
  '2019-09': words('prefixItems'),
};

export const assertionsOf = (part: Source): string[] =>
  part.kind === 'object' ? [...part.members.keys()].filter((key) => ASSERTIONS.has(key)) : [];

function isValid(key: string, value: Source): boolean {
  if (/^(?:m(?:in|ax)|exclusiveM|multipleOf)/.test(key)) return value.kind === 'number';
  if (/^(?:all|any|one)Of$/.test(key)) return value.items.length > 0;
  if (key === 'type')
    return (value.kind === 'array' ? value.items : [value]).every(({ string = '' }) =>
      TYPE_NAMES.has(string),
    );
  if (key === 'required' || key === 'enum' || key === 'prefixItems') return value.kind === 'array';
  return key !== 'properties' || value.kind === 'object';
}

/** A schema's text with its keys in order, and with those that `textOf` gives nothing for left out. */
function canonical(part: Source, textOf: (key: string, value: Source) => string | undefined): string {
  if (part.kind !== 'object') return part.is(true) ? '{}' : equalityKey(part.text);
  const members = [...part.members].sort(([a], [b]) => (a < b ? -1 : 1));
  return objectText(members.map(([key, value]) => [key, textOf(key, value)]));
}

function valueText(
  key: string,
  value: Source,
  schemaText: (part: Source) => string,
  isOrdered = false,
): string {
  if (SCHEMA_MAPS.has(key)) return canonical(value, (_, member) => schemaText(member));
  const textOf = SCHEMA_HOLDERS.has(key) ? schemaText : ({ text }: Source): string => equalityKey(text);
  if (value.kind !== 'array') return textOf(value);
  const items = value.items.map(textOf);
  return `[${(UNORDERED.has(key) && !isOrdered ? items.sort() : items).join()}]`;
}

const outlineOf = (part: Source): string =>
  canonical(part, (key, value) =>
    ANNOTATIONS.has(key) ? undefined : valueText(key, value, outlineOf, true),
  );

export class Document {
  readonly root: Source;
  /** Counts the steps of work that have been done on it. */
  steps = 0;
  readonly #dialect: string | undefined;
  readonly #outlines: Map<string, number>;
  #outline: number | undefined;

  /** The documents of one comparison share `outlines`. */
  constructor(text: string, outlines: Map<string, number>) {
    this.root = new Source(text);
    this.#dialect = dialectOf(this.root.get('$schema')?.string);
    this.#outlines = outlines;
  }

  /** The same for two documents that differ only in annotations. */
  get #identity(): number {
    if (this.#outline !== undefined) return this.#outline;
    const outline = outlineOf(this.root);
    this.#outline = this.#outlines.get(outline) ?? this.#outlines.size;
    this.#outlines.set(outline, this.#outline);
    return this.#outline;
  }

  #readsDifferently(part: Source, key: string): boolean {
    if (key === '$ref' && isBefore2019(this.#dialect)) return assertionsOf(part).length > 1;
    return this.#dialect === 'unknown' || DIFFERENT_IN[this.#dialect ?? '']?.has(key) === true;
  }

  /** Why the values that a part allows cannot be read from its keywords one by one. */
  doubtAbout(part: Source): string | undefined {
    if (part.kind !== 'object') return part.kind === 'boolean' ? undefined : 'a part of it is not a schema';
    for (const [key, value] of part.members) {
      if (!ASSERTIONS.has(key)) continue;
      if (this.#dialect === 'unknown') return 'its dialect is not known';
      if (this.#readsDifferently(part, key))
        return key === '$ref'
          ? `${this.#dialect} ignores the keywords next to its $ref, and some hosts do not`
          : `${key} has another meaning or none in ${this.#dialect}`;
      if (!isValid(key, value)) return `its ${key} is not valid`;
      if (key.startsWith('unevaluated')) return `it uses ${key}`;
      if (REFERENCES.has(key) && !(isPointer(key, value) && resolveReference(part, value.string ?? '')))
        return `Inspector does not follow its ${key} ${value.string}`;
    }
    return undefined;
  }

  /** Equal only for parts that allow the same values, whatever they refer to. With `only`, just by those keywords. */
  fingerprint(parts: readonly Source[], only: ReadonlySet<string> = ASSERTIONS): string {
    const targets = new Map<Source, number>();
    const referenceText = (part: Source, key: string, value: Source): string => {
      const target = resolveReference(part, value.string ?? '');
      if (!target && key === '$ref' && /^(?:#|https?:)/.test(value.string ?? '')) return value.text;
      // Where an id or an anchor leads depends on the whole document.
      if (!target || !isPointer(key, value)) return `${value.text} in ${this.#identity}`;
      if (!targets.has(target)) targets.set(target, targets.size);
      return `#${targets.get(target)}`;
    };
    const schemaText = (part: Source, keywords: ReadonlySet<string> = ASSERTIONS): string =>
      canonical(part, (key, value) => {
        if (!keywords.has(key) || (key === 'uniqueItems' && value.is(false))) return undefined;
        this.steps++;
        const text = REFERENCES.has(key)
          ? referenceText(part, key, value)
          : valueText(key, value, (inner) => schemaText(inner));
        return this.#readsDifferently(part, key) ? `${text} in ${this.root.get('$schema')?.string}` : text;
      });
    const texts = parts.map((part) => schemaText(part, only)).filter((text) => text !== '{}');
    for (const target of targets.keys()) texts.push(`#${schemaText(target)}`);
    return texts.join();
  }
}

const isPointer = (key: string, { string = '' }: Source): boolean =>
  key === '$ref' && /^#(?:\/|$)/.test(string);
