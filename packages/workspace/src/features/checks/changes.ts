// How a server's definitions differ from a snapshot's, and whether that breaks those who use them.

import { NOUNS } from '@inspector/checks/definitions';
import { forAnyHost } from '@inspector/checks/hosts/review';
import { clip, quote } from '@inspector/checks/spec/scan';
import { compareSchemas } from '@inspector/schema/compare';
import { entriesOf, isRecord, kindAt, parseJson } from '@inspector/json/text';
import { isSameJson } from '@inspector/json/equality';
import { compactJson } from '@inspector/json/format';
import { LIST_KINDS, type ListKind } from '@inspector/protocol/constants';
import type { CheckFinding } from '@inspector/api/checks';
import { finding } from '@inspector/checks/findings/finding';
import { keyOf } from './review.ts';

/** The exact text of each item. */
export type Lists = Partial<Record<ListKind, string[]>>;

interface Change {
  /** Empty for the whole definition. */
  where: string;
  says: string;
  isBreaking: boolean;
}

type Text = string | undefined;

const membersOf = (text: Text): Map<string | number, string> =>
  new Map(text !== undefined && kindAt(text) === 'object' ? entriesOf(text) : []);

function plainChange(where: string, before: Text, after: Text, isBreaking = false): Change[] {
  if (isSameJson(before, after)) return [];
  const says =
    before === undefined || after === undefined
      ? `was ${after === undefined ? 'removed' : 'added'}`
      : /^[[{]/.test(after) || where.endsWith('description')
        ? 'has changed'
        : `was ${clip(before)}, and is now ${clip(after)}`;
  return [{ where, says, isBreaking }];
}

/** Callers send the input and read the output, so one may only widen and the other only narrow. */
function schemaChanges(member: 'inputSchema' | 'outputSchema', before: Text, after: Text): Change[] {
  const isInput = member === 'inputSchema';
  if (after === undefined || (before === undefined && !isInput))
    return plainChange(member, before, after, !isInput && after === undefined);
  const changes = compareSchemas(compactJson(before ?? '{}'), compactJson(after), isInput).map(
    ({ where, says, narrows, widens }) => ({
      where: `${isInput ? 'arguments' : 'structuredContent'}${/^[^[]/.test(where) ? '.' : ''}${where}`,
      says,
      isBreaking: isInput ? narrows : widens,
    }),
  );
  if (changes.length > 0 || isSameJson(before, after)) return changes;
  return [{ where: member, says: 'has changed, and allows the same values', isBreaking: false }];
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

function memberChanges(kind: ListKind, key: string, before: Text, after: Text): Change[] {
  if (kind === 'tools' && (key === 'inputSchema' || key === 'outputSchema'))
    return schemaChanges(key, before, after);
  if (kind === 'prompts' && key === 'arguments') {
    const changes = compareSchemas(asSchema(before), asSchema(after));
    if (changes.length > 0)
      return changes.map(({ where, says, narrows }) => ({
        where: `arguments.${where}`,
        says,
        isBreaking: narrows,
      }));
  }
  if (key === 'annotations' || key === 'execution') {
    const [olds, news] = [membersOf(before), membersOf(after)];
    return [...new Set([...olds.keys(), ...news.keys()])].flatMap((name) => {
      const now = news.get(name);
      const losesTasks =
        (now ?? '"forbidden"') === '"forbidden"' && (olds.get(name) ?? '"forbidden"') !== '"forbidden"';
      return plainChange(
        `${key}.${name}`,
        olds.get(name),
        now,
        name === 'taskSupport' && (now === '"required"' || losesTasks),
      );
    });
  }
  return plainChange(key, before, after, key === 'mimeType' && before !== undefined);
}

function definitionChanges(kind: ListKind, before: Text, after: Text): Change[] {
  if (before === undefined || after === undefined) return plainChange('', before, after, after === undefined);
  if (compactJson(before) === compactJson(after)) return [];
  const [olds, news] = [membersOf(before), membersOf(after)];
  const keys = new Set([...olds.keys(), ...news.keys()]);
  return [...keys].flatMap((key) => memberChanges(kind, String(key), olds.get(key), news.get(key)));
}

function byKey(kind: ListKind, lists: Lists): Map<string, string> {
  return new Map(lists[kind]?.map((text, index) => [keyOf(kind, parseJson(text), index), text]));
}

function findingOf(kind: ListKind, name: string, { where, says, isBreaking }: Change): CheckFinding {
  const subject = `${NOUNS[kind]} ${quote(name)}`;
  const message = where ? `In the ${subject}, ${where} ${says}.` : `The ${subject} ${says}.`;
  return {
    ...forAnyHost(finding(isBreaking ? 'snapshot-breaking' : 'snapshot-compatible', where, message)),
    kind,
    name,
  };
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
      definitionChanges(kind, olds.get(name), news.get(name)).map((change) => findingOf(kind, name, change)),
    );
  });
}
