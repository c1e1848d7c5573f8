// How a server's definitions differ from a snapshot's, and whether that breaks those who use them.

import { NOUNS } from '@inspector/checks/definitions';
import { forAnyHost, sentenceAbout } from '@inspector/checks/hosts/review';
import { clip, quote } from '@inspector/checks/spec/scan';
import { groupBy } from '@inspector/display/check-groups';
import { compareSchemas } from '@inspector/schema/compare';
import { entriesOf, isRecord, kindAt, parseJson } from '@inspector/json/text';
import { isSameJson } from '@inspector/json/equality';
import { compactJson, formatJson, respell } from '@inspector/json/format';
import { LIST_KINDS, type ListKind } from '@inspector/protocol/constants';
import type { CheckFinding } from '@inspector/api/checks';
import { finding } from '@inspector/checks/findings/finding';
import { keyOf } from './review.ts';
import {
  type Change,
  type ChangeRule,
  ruleOfHint,
  textChange,
  withoutWords,
  wordChanges,
} from './text-changes.ts';

/** The exact text of each item. */
export type Lists = Partial<Record<ListKind, string[]>>;

export interface Definitions {
  lists: Lists;
  /** Null if the server has none. Absent in a snapshot that did not record them. */
  instructions?: string | null;
}

type Text = string | undefined;

const membersOf = (text: Text): Map<string | number, string> =>
  new Map(text !== undefined && kindAt(text) === 'object' ? entriesOf(text) : []);

const ruleIf = (isBreaking: boolean): ChangeRule =>
  isBreaking ? 'snapshot-breaking' : 'snapshot-compatible';

const laidOut = (text: Text): string =>
  text === undefined ? '' : formatJson(text, { rewriteString: respell });

function plainChange(where: string, before: Text, after: Text, rule = ruleIf(false)): Change[] {
  if (isSameJson(before, after)) return [];
  if (after === undefined) return [{ where, says: 'was removed', rule }];
  const isShort = [before ?? '', after].every((text) => clip(text) === text && !/^[[{]/.test(text));
  if (isShort)
    return [
      {
        where,
        says: before === undefined ? `was added, and is ${after}` : `was ${before}, and is now ${after}`,
        rule,
      },
    ];
  const diff = { before: laidOut(before), after: laidOut(after) };
  return [{ where, says: before === undefined ? 'was added' : 'has changed', rule, diff }];
}

/** The first shows the whole difference, so that no new default, example or value stays unseen. */
const withDiff = (changes: Change[], before: Text, after: Text): Change[] =>
  changes.map((change, index) =>
    index === 0 ? { ...change, diff: { before: laidOut(before), after: laidOut(after) } } : change,
  );

/** A change of nothing but descriptions and titles is reported as theirs. */
function otherChange(where: string, before: Text, after: Text, rule?: ChangeRule): Change[] {
  const isOnlyWords =
    before !== undefined &&
    after !== undefined &&
    wordChanges(parseJson(before), parseJson(after)).length > 0 &&
    isSameJson(withoutWords(before), withoutWords(after));
  return isOnlyWords ? [] : plainChange(where, before, after, rule);
}

/** Callers send the input and read the output, so one may only widen and the other only narrow. */
function schemaChanges(member: 'inputSchema' | 'outputSchema', before: Text, after: Text): Change[] {
  const isInput = member === 'inputSchema';
  if (after === undefined || (before === undefined && !isInput))
    return plainChange(member, before, after, ruleIf(!isInput && after === undefined));
  const changes = compareSchemas(compactJson(before ?? '{}'), compactJson(after), isInput).map(
    ({ where, says, narrows, widens }) => ({
      where: `${isInput ? 'arguments' : 'structuredContent'}${/^[^[]/.test(where) ? '.' : ''}${where}`,
      says,
      rule: ruleIf(isInput ? narrows : widens),
    }),
  );
  if (changes.length > 0) return withDiff(changes, before, after);
  return otherChange(member, before, after).map((change) => ({
    ...change,
    says: 'has changed, and allows the same values',
  }));
}

/** A prompt's arguments are an object of strings, and change as one does. */
function asSchema(text: Text): string {
  const listed = parseJson(text ?? '[]');
  const all = Array.isArray(listed)
    ? listed.filter(isRecord).filter(({ name }) => typeof name === 'string')
    : [];
  return JSON.stringify({
    properties: Object.fromEntries(all.map(({ name }) => [name, {}])),
    required: all.filter(({ required }) => required === true).map(({ name }) => name),
  });
}

function changedMembers(before: Text, after: Text): [name: string, was: Text, now: Text][] {
  const [olds, news] = [membersOf(before), membersOf(after)];
  return [...new Set([...olds.keys(), ...news.keys()])]
    .filter((name) => !isSameJson(olds.get(name), news.get(name)))
    .map((name) => [String(name), olds.get(name), news.get(name)]);
}

/** The hints of a tool change together, so they are one change, as bad as the worst. */
function annotationChanges(before: Text, after: Text): Change[] {
  const hints = changedMembers(before, after).filter(([name]) => name !== 'title');
  if (hints.length === 0) return [];
  const rules = hints.map((hint) => ruleOfHint(...hint));
  const rule =
    (['snapshot-loosened', 'snapshot-meaning'] as const).find((each) => rules.includes(each)) ??
    ruleIf(false);
  const names = hints.filter((_, index) => rules[index] === rule).map(([name]) => clip(name));
  const says = `${rule === 'snapshot-loosened' ? 'now claim that it is more harmless' : 'have changed'} (${names.join(', ')})`;
  return withDiff([{ where: 'annotations', says, rule }], before, after);
}

function memberChanges(kind: ListKind, key: string, before: Text, after: Text): Change[] {
  if (kind === 'tools' && (key === 'inputSchema' || key === 'outputSchema'))
    return schemaChanges(key, before, after);
  if (kind === 'prompts' && key === 'arguments') {
    const changes = compareSchemas(asSchema(before), asSchema(after));
    if (changes.length > 0)
      return withDiff(
        changes.map(({ where, says, narrows }) => ({
          where: `arguments.${where}`,
          says,
          rule: ruleIf(narrows),
        })),
        before,
        after,
      );
  }
  if (key === 'annotations') return annotationChanges(before, after);
  if (key === 'execution') {
    return changedMembers(before, after).flatMap(([name, was, now]) => {
      const losesTasks = (now ?? '"forbidden"') === '"forbidden"' && (was ?? '"forbidden"') !== '"forbidden"';
      return plainChange(
        `${key}.${name}`,
        was,
        now,
        ruleIf(name === 'taskSupport' && (now === '"required"' || losesTasks)),
      );
    });
  }
  if (
    (key === 'description' || key === 'title') &&
    [before, after].every((text) => text === undefined || kindAt(text) === 'string')
  )
    return [];
  return otherChange(key, before, after, ruleIf(key === 'mimeType' && before !== undefined));
}

function definitionChanges(kind: ListKind, before: Text, after: Text): Change[] {
  if (before === undefined || after === undefined)
    return plainChange('', before, after, ruleIf(after === undefined));
  if (compactJson(before) === compactJson(after)) return [];
  const changes = [
    ...changedMembers(before, after).flatMap((member) => memberChanges(kind, ...member)),
    ...wordChanges(parseJson(before), parseJson(after)),
  ];
  return changes.length > 0 ? changes : plainChange('', before, after);
}

/** A name may be listed more than once. */
function byKey(kind: ListKind, lists: Lists): Map<string, string[]> {
  const keyed = (lists[kind] ?? []).map((text, index) => ({
    text,
    key: keyOf(kind, parseJson(text), index),
  }));
  return new Map(groupBy(keyed, ({ key }) => key).map((same) => [same[0].key, same.map(({ text }) => text)]));
}

function changesOfName(kind: ListKind, olds: string[] = [], news: string[] = []): Change[] {
  return (olds.length > news.length ? olds : news).flatMap((_, index) =>
    definitionChanges(kind, olds[index], news[index]),
  );
}

function findingOf(subject: string, { where, says, rule, diff }: Change): CheckFinding {
  return { ...forAnyHost(finding(rule, where, sentenceAbout(subject, where, says))), diff };
}

export function instructionChanges(
  { instructions: before }: Definitions,
  { instructions: after }: Definitions,
): CheckFinding[] {
  if (before === undefined || before === after) return [];
  const change = textChange('instructions', before ?? undefined, after ?? undefined);
  const says = change.says.replace('was', 'were').replace('has', 'have');
  return [{ ...findingOf('the server', change), message: `The server's instructions ${says}.` }];
}

/** `kinds` are the lists that were read whole. Any other proves nothing gone. */
export function changesSince(
  snapshot: Lists,
  current: Lists,
  kinds: readonly ListKind[] = LIST_KINDS,
): CheckFinding[] {
  return kinds.flatMap((kind) => {
    const [olds, news] = [byKey(kind, snapshot), byKey(kind, current)];
    return [...new Set([...olds.keys(), ...news.keys()])].flatMap((name) =>
      changesOfName(kind, olds.get(name), news.get(name)).map((change) => ({
        ...findingOf(`the ${NOUNS[kind]} ${quote(name)}`, change),
        kind,
        name,
      })),
    );
  });
}
