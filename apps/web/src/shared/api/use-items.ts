import { type Item, itemsOf } from '@inspector/display/items';
import { type ListTab, TAB_LISTS } from '@inspector/display/kinds';
import type { ListBody, ServerView } from '@inspector/api/views';
import { declaredAppUri } from '@inspector/protocol/apps';
import type { ListKind } from '@inspector/protocol/constants';
import { useMemo } from 'react';
import { useList } from './lists.ts';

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
  const error = (first.error ?? second.error)?.message;
  const states = TAB_LISTS[tab].flatMap((kind) => server.lists[kind] ?? []);
  const expected = states.reduce((sum, { count }) => sum + count, 0);
  const isLoading = !error && (states.some(({ loading }) => loading) || items.length !== expected);
  const shown = useMemo(
    () => (tab === 'apps' ? items.filter(({ value }) => declaredAppUri(value) !== undefined) : items),
    [items, tab],
  );
  return { items: shown, isLoading, error };
}
