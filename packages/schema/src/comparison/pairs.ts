// Which variant of the old schema became which of the new.

import { equalityKey } from '@inspector/json/equality';
import { namesIn, tagsOf, type Variant } from './variants.ts';

type Partners = [before: Variant | undefined, after: Variant | undefined];

export const tagList = (variant: Variant, spell: (text: string) => string): string =>
  tagsOf(variant)
    .map(([name, text]) => `${name} ${spell(text)}`)
    .join();

/** Pairs those with the same tags and names, then those with the same tags, in order. What is left has no partner. */
export function paired(olds: Variant[], news: Variant[]): Partners[] {
  if (olds.length === 1 && news.length === 1) return [[olds[0], news[0]]];
  const pairs: Partners[] = [];
  const [oldsLeft, newsLeft] = [new Set(olds), new Set(news)];
  for (const byNames of [true, false]) {
    const keyOf = (variant: Variant): string =>
      tagList(variant, equalityKey) + (byNames ? namesIn(variant.parts, 'properties').sort().join() : '');
    const waiting = new Map<string, Variant[]>();
    for (const each of [...newsLeft].toReversed())
      if (!waiting.get(keyOf(each))?.push(each)) waiting.set(keyOf(each), [each]);
    for (const old of oldsLeft) {
      const match = waiting.get(keyOf(old))?.pop();
      if (match && oldsLeft.delete(old) && newsLeft.delete(match)) pairs.push([old, match]);
    }
  }
  for (const old of oldsLeft) pairs.push([old, undefined]);
  for (const each of newsLeft) pairs.push([undefined, each]);
  return pairs;
}
