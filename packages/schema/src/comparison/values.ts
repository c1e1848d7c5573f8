// Which single values, such as those of an enum, one schema allows and another does not.

import { equalityKey } from '@inspector/json/equality';
import type { Source } from '../source.ts';
import { type Document, KEYWORDS_FOR } from './document.ts';
import { isLimit, isWithinLimits } from './limits.ts';
import { isInteger, type Variant } from './variants.ts';

export interface Side {
  document: Document;
  variants: Variant[];
}

/** What else a value of this kind must meet. The limits of a string or a number are worked out instead. */
function conditionsOf(document: Document): (variant: Variant) => string {
  const known = new Map<Source[], Record<string, string>>();
  return ({ kind, parts }) => {
    const byKind = known.get(parts) ?? {};
    known.set(parts, byKind);
    const isMeasured = kind === 'string' || kind === 'number';
    const own = [...(KEYWORDS_FOR[kind] ?? [])].filter((name) => !isMeasured || !isLimit(name));
    return (byKind[kind] ??= document.fingerprint(parts, new Set([...own, 'not', 'if', 'then', 'else'])));
  };
}

/** The values of `side` that `other` has no place for, and those that it allows only under other conditions. */
export function strayValues(side: Side, other: Side): { refused: string[]; unsure: string[] } {
  const [own, theirs] = [conditionsOf(side.document), conditionsOf(other.document)];
  const open = other.variants.filter(({ value }) => value === undefined);
  const byValue = new Map<string, Variant[]>();
  for (const variant of other.variants) {
    const key = variant.value && equalityKey(variant.value);
    if (key && !byValue.get(key)?.push(variant)) byValue.set(key, [variant]);
  }
  const [refused, unsure] = [new Set<string>(), new Set<string>()];
  for (const variant of side.variants) {
    const { value, kind } = variant;
    if (value === undefined) continue;
    const places = [
      ...(byValue.get(equalityKey(value)) ?? []),
      ...open.filter(
        (each) =>
          each.kind === kind && (!each.isInteger || isInteger(value)) && isWithinLimits(value, each.parts),
      ),
    ];
    side.document.steps += 1 + open.length + places.length;
    if (places.length === 0) refused.add(value);
    else if (!places.some((place) => theirs(place) === '' || theirs(place) === own(variant)))
      unsure.add(value);
  }
  return { refused: [...refused], unsure: [...unsure] };
}

/** Such as `string | null`. */
export function typeOf(variants: Variant[]): string {
  const booleans = new Set(variants.flatMap(({ kind, value }) => (kind === 'boolean' ? value : [])));
  const names = new Set(
    variants.map((variant) => {
      if (variant.value === undefined) return variant.isInteger ? 'integer' : variant.kind;
      return variant.kind === 'null' || (variant.kind === 'boolean' && booleans.size === 2)
        ? variant.kind
        : 'enum';
    }),
  );
  if (['string', 'number', 'object', 'array', 'boolean', 'null'].every((name) => names.has(name)))
    return 'any';
  return (
    [...names].sort((a, b) => Number(a === 'null') - Number(b === 'null') || (a < b ? -1 : 1)).join(' | ') ||
    'nothing'
  );
}
