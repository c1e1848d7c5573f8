import type { ListBody, ListChange, ServerView } from '@inspector/api/views';
import type { ListKind } from '@inspector/protocol/constants';
import { api, serverPath } from './client.ts';
import { type Live, useLiveQuery } from './live-query.ts';

export function fetchList(id: string, kind: ListKind): Promise<ListBody> {
  return api('GET', serverPath(id, `lists/${kind}`));
}

/** Nothing is fetched for a list that the server does not offer. */
export function useList(server: ServerView, kind: ListKind | undefined): Live<ListBody> {
  const state = kind && server.lists[kind];
  return useLiveQuery(
    ['list', server.id, state && kind],
    state?.revision ?? 0,
    state && (() => fetchList(server.id, kind)),
  );
}

const NO_CHANGES: ListChange[] = [];

/** What the latest restart or refresh changed in the lists. */
export function useChanges({ id, changeCount, lists }: ServerView): ListChange[] {
  const revision = [changeCount, ...Object.values(lists).map((list) => list.revision)].join();
  const load = (): Promise<ListChange[]> => api('GET', serverPath(id, 'changes'));
  const { data } = useLiveQuery(['changes', id], revision, changeCount > 0 ? load : undefined);
  return (changeCount > 0 && data) || NO_CHANGES;
}
