import type { Followed } from '@inspector/api/results';
import type { ServerView } from '@inspector/api/views';
import type { Item } from '@inspector/display/items';
import type { Draft } from '@inspector/schema/draft';
import { useMemo } from 'react';
import { useCall } from '../api/query.ts';
import { useStored } from '../ui/stored.ts';
import { areFollows, type Follow, NO_FOLLOWS, withFollowed } from './follows.ts';
import { memoryKey, useDraft } from './memory.ts';

const NO_VALUES: Followed[] = [];

/** An item's draft as its form shows it, with the values that its fields follow. */
export function useShownDraft(
  server: ServerView,
  item: Item,
): { draft: Draft; follows: Follow[]; values: Followed[] } {
  const typed = useDraft(server, item);
  const follows = useStored(memoryKey('follows', server, item), areFollows) ?? NO_FOLLOWS;
  const input =
    follows.length > 0 ? { server: server.id, sources: follows.map(({ source }) => source) } : null;
  const values = useCall('calls.followed', input, server.trace.revision).data ?? NO_VALUES;
  const draft = useMemo(() => withFollowed(typed, follows, values), [typed, follows, values]);
  return { draft, follows, values };
}
