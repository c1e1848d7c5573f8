import type { ListBody, ListChange, ServerView } from '@inspector/api/views';
import { type Item, itemsOf } from '@inspector/display/items';
import { type ListTab, TAB_LISTS } from '@inspector/display/kinds';
import { declaredAppUri } from '@inspector/protocol/apps';
import type { ListKind } from '@inspector/protocol/constants';
import { useMemo } from 'react';
import { errorText } from '../ui/toast.tsx';
import { call } from './client.ts';
import { type Live, useCall } from './query.ts';

/** The items of some lists as they are now. A list that the server does not offer has none. */
export async function fetchItems({ id, lists }: ServerView, kinds: readonly ListKind[]): Promise<Item[]> {
  const offered = kinds.filter((kind) => lists[kind]);
  const items = offered.map(async (kind) => itemsOf(kind, await call('lists.get', { server: id, kind })));
  return (await Promise.all(items)).flat();
}

/** Nothing is fetched for a list that the server does not offer, or that has not come yet. */
export function useList(server: ServerView, kind: ListKind | undefined): Live<ListBody> {
  const state = kind && server.lists[kind];
  const isThere = state && (state.revision > 0 || !state.loading);
  return useCall('lists.get', isThere ? { server: server.id, kind } : null, state?.revision);
}

const NO_CHANGES: ListChange[] = [];

/** What the latest restart or refresh changed in the lists. */
export function useChanges({ id, changeCount, lists }: ServerView): ListChange[] {
  const revision = [changeCount, ...Object.values(lists).map((list) => list.revision)].join();
  const { data } = useCall('lists.changes', changeCount > 0 ? { server: id } : null, revision);
  return (changeCount > 0 && data) || NO_CHANGES;
}

const parsed = new WeakMap<ListBody, Item[]>();

function parsedItems(kind: ListKind | undefined, body: ListBody | undefined): Item[] {
  if (!kind || !body) return [];
  const items = parsed.get(body) ?? itemsOf(kind, body);
  parsed.set(body, items);
  return items;
}

/** The items of a tab's one or two lists. */
export function useItems(
  server: ServerView,
  tab: ListTab,
): { items: Item[]; isLoading: boolean; error?: string } {
  const [firstKind, secondKind] = TAB_LISTS[tab];
  const first = useList(server, firstKind);
  const second = useList(server, secondKind);
  const items = useMemo(
    () => [...parsedItems(firstKind, first.data), ...parsedItems(secondKind, second.data)],
    [firstKind, first.data, secondKind, second.data],
  );
  const failure = first.error ?? second.error;
  const error = failure ? errorText(failure) : undefined;
  const states = TAB_LISTS[tab].flatMap((kind) => server.lists[kind] ?? []);
  const expected = states.reduce((sum, { count }) => sum + count, 0);
  const isLoading = !error && (states.some(({ loading }) => loading) || items.length !== expected);
  const shown = useMemo(
    () => (tab === 'apps' ? items.filter(({ value }) => declaredAppUri(value) !== undefined) : items),
    [items, tab],
  );
  return { items: shown, isLoading, error };
}

/** While `isWanted`, the first items of a tab's list if that is long. They come well before all of it. */
export function useFirstItems(server: ServerView, tab: ListTab, isWanted: boolean): Item[] {
  const [kind] = TAB_LISTS[tab];
  const input = isWanted && server.lists[kind] ? { server: server.id, kind } : null;
  const { data } = useCall('lists.start', input, server.generation);
  return useMemo(() => parsedItems(kind, data ?? undefined), [kind, data]);
}
