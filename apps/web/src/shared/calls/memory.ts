// What the page remembers about each server and item. Ids start again in each launch, and every project has an
// `index.js`, so a server goes by its name together with what it runs or connects to.

import { DEFAULT_TESTS_FILE } from '@inspector/api/tests';
import type { ServerView } from '@inspector/api/views';
import type { Item } from '@inspector/display/items';
import type { Draft } from '@inspector/schema/draft';
import { useLayoutEffect } from 'react';
import { isDraft } from '../ui/omit-credentials.ts';
import {
  copyStored,
  isText,
  moveStored,
  readStored,
  storedUnder,
  THIS_TAB,
  useStored,
  writeStored,
} from '../ui/stored.ts';

const TYPED = [
  'draft',
  'follows',
  'task',
  'meta',
  'composer',
  'chat',
  'tests-path',
  'tests-fresh',
  'eval-models',
  'eval-runs',
  'eval-descriptions',
  'snapshot-path',
  'filter',
] as const;
const PERMISSIONS = ['rerun', 'consent', 'eval-allow'] as const;
type Topic = (typeof TYPED | typeof PERMISSIONS)[number];
const ENDS_WITH_TAB = new Set<Topic>(['chat', 'filter', ...PERMISSIONS]);

export type Owner = Pick<ServerView, 'name' | 'identity'>;
type ItemName = Pick<Item, 'kind' | 'id'>;

const EMPTY_DRAFT: Draft = { text: '{}', notes: [] };

const startOf = (topic: Topic): string => `${ENDS_WITH_TAB.has(topic) ? THIS_TAB : ''}${topic}:`;

export function memoryKey(topic: Topic, { name, identity }: Owner, item?: ItemName): string {
  return `${startOf(topic)}${JSON.stringify(name)}@${identity}:${item ? `${item.kind}:${item.id}` : ''}`;
}

/** Version 0.1 kept things under a name or an id alone. Each goes to the first server that opens it. */
export function adopt(topic: (typeof TYPED)[number], server: ServerView, item?: ItemName): void {
  const { id, name } = server;
  const former = item ? `${JSON.stringify(name)}:${item.kind}:${item.id}` : topic === 'composer' ? id : name;
  moveStored(startOf(topic) + former, memoryKey(topic, server, item));
}

export function useMemoryKey(topic: (typeof TYPED)[number], server: ServerView, item?: ItemName): string {
  useLayoutEffect(() => adopt(topic, server, item));
  return memoryKey(topic, server, item);
}

export const hasReruns = (server: Owner): boolean => storedUnder(memoryKey('rerun', server)).length > 0;

/** What was typed follows an edit of the server. Permissions follow only a rename: another target must be asked for. */
export function followEdit(from: Owner, to: Owner): void {
  if (from.name === to.name && from.identity === to.identity) return;
  for (const topic of [...TYPED, ...(from.identity === to.identity ? PERMISSIONS : [])])
    copyStored(memoryKey(topic, from), memoryKey(topic, to));
}

export const isBoolean = (value: unknown): value is boolean => typeof value === 'boolean';

export function readDraft(server: Owner, item: Item): Draft {
  return readStored(memoryKey('draft', server, item), isDraft) ?? EMPTY_DRAFT;
}

export function useDraft(server: Owner, item: Item): Draft {
  return useStored(memoryKey('draft', server, item), isDraft) ?? EMPTY_DRAFT;
}

/** The file last chosen for a server, as it was typed. */
export function useTestsPath(server: ServerView): [path: string, choose: (path: string) => void] {
  const key = useMemoryKey('tests-path', server);
  return [useStored(key, isText) ?? DEFAULT_TESTS_FILE, (path) => writeStored(key, path.trim() || undefined)];
}
