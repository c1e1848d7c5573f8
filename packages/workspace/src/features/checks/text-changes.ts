// What has changed in the words and the annotations of a definition.

import { textsIn } from '@inspector/checks/safety/texts';
import { shortPath } from '@inspector/checks/spec/scan';
import { isRecord, type JsonPath } from '@inspector/json/text';

export type ChangeRule = `snapshot-${'breaking' | 'loosened' | 'meaning' | 'compatible'}`;

export interface Change {
  /** Empty for the whole definition. */
  where: string;
  says: string;
  rule: ChangeRule;
  diff?: { before: string; after: string };
}

/** The value of each hint with which a host asks its user least. */
const HARMLESS = new Map([
  ['readOnlyHint', 'true'],
  ['destructiveHint', 'false'],
  ['idempotentHint', 'true'],
  ['openWorldHint', 'false'],
]);

/** `before` and `after` are the texts of a hint's values. */
export function ruleOfHint(hint: string, before: string | undefined, after: string | undefined): ChangeRule {
  const harmless = HARMLESS.get(hint);
  if (harmless === undefined) return 'snapshot-compatible';
  // The default is the same, but hosts warn only of a tool that says so.
  const isUnsaid = hint === 'destructiveHint' && before === 'true' && after === undefined;
  if (after === harmless || isUnsaid) return 'snapshot-loosened';
  return before === harmless ? 'snapshot-meaning' : 'snapshot-compatible';
}

export function textChange(where: string, before: string | undefined, after: string | undefined): Change {
  const says = before === undefined ? 'was added' : after === undefined ? 'was removed' : 'has changed';
  return { where, says, rule: 'snapshot-meaning', diff: { before: before ?? '', after: after ?? '' } };
}

const isWords = (key: unknown): boolean => key === 'description' || key === 'title';

/** A prompt's arguments are known by their names, so that a new order is no change of words. */
const byName = (definition: unknown): unknown =>
  isRecord(definition) && Array.isArray(definition.arguments)
    ? {
        ...definition,
        arguments: Object.fromEntries(
          definition.arguments
            .filter(isRecord)
            .map((each, index) => [typeof each.name === 'string' ? each.name : index, each]),
        ),
      }
    : definition;

function wordsIn(definition: unknown): Map<string, { path: JsonPath; text: string }> {
  const places = [...textsIn(definition, Infinity)].filter(({ name }) => isWords(name));
  return new Map(places.map(({ path, text }) => [JSON.stringify(path()), { path: path(), text }]));
}

const hasHolder = (definition: unknown, path: JsonPath): boolean =>
  path
    .slice(0, -1)
    .reduce(
      (value, key) => (typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined),
      definition,
    ) !== undefined;

/** Of each description and title, at any depth. One that has only moved, as behind a `$ref`, is no change. */
export function wordChanges(old: unknown, current: unknown): Change[] {
  const [before, after] = [byName(old), byName(current)];
  const [olds, news] = [wordsIn(before), wordsIn(after)];
  const onlyIn = (side: typeof olds, other: typeof olds): Set<string> =>
    new Set([...side].flatMap(([key, { text }]) => (other.has(key) ? [] : text)));
  const [gone, come] = [onlyIn(olds, news), onlyIn(news, olds)];
  return [...new Map([...olds, ...news])].flatMap(([key, { path }]): Change[] => {
    const [was, is] = [olds.get(key)?.text, news.get(key)?.text];
    if (was === is) return [];
    const change = textChange(shortPath(path), was, is);
    if (is === undefined) return come.has(was ?? '') || !hasHolder(after, path) ? [] : [change];
    if (was !== undefined) return [change];
    // The words of a new part replace none unless others have gone. The diff of its schema shows them.
    return !gone.has(is) && (hasHolder(before, path) || gone.size > 0) ? [change] : [];
  });
}

/** The same JSON without those words. */
export const withoutWords = (text: string): string =>
  JSON.stringify(JSON.parse(text), (key, value: unknown) =>
    isWords(key) && typeof value === 'string' ? undefined : value,
  );
