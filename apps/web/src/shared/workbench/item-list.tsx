import { type Item, prepareSearch, search, unlistedItem } from '@inspector/display/items';
import { type ListTab, TAB_LISTS } from '@inspector/display/kinds';
import type { ServerView } from '@inspector/api/views';
import { RefreshCw, Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useMemo, useState } from 'react';
import { useChanges } from '../api/lists.ts';
import { refreshLists } from '../api/server-actions.ts';
import { useShortcut } from '../ui/shortcuts.ts';
import { FindingCount } from '../checks/tool-marks.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { isComposing } from '../ui/keys.ts';
import { visibleLine } from '../ui/visible.ts';
import { WindowedList } from '../ui/windowed-list.tsx';

const PAGE_ROWS = 20;
/** After the list has been painted, and before anybody can have typed. */
const PREPARE_SEARCH_MS = 200;
const MAX_SHOWN_LENGTH = 300;
const shown = (text: string): string => visibleLine(text.slice(0, MAX_SHOWN_LENGTH));

function Summary({ item, change }: { item: Item; change: string | undefined }): ReactNode {
  return (
    <span className="flex items-center gap-1.5">
      <span className="mr-auto truncate font-mono text-sm">{shown(item.name)}</span>{' '}
      {item.kind === 'resourceTemplates' && <span className="text-xs text-muted">template</span>}{' '}
      {item.isExcluded && <Badge tone="bad">excluded</Badge>}{' '}
      {change && <Badge tone="accent">{change}</Badge>} <FindingCount item={item} />
    </span>
  );
}

interface ItemListProps {
  server: ServerView;
  tab: ListTab;
  items: Item[];
  chosen: Item;
  /** `isMeant` after a click or Enter, and not while the arrow keys pass by. */
  onChoose: (item: Item, isMeant: boolean) => void;
}

export function ItemList({ server, tab, items, chosen, onChoose }: ItemListProps): ReactNode {
  const listId = useId();
  const [query, setQuery] = useState('');
  const matches = useMemo(() => search(items, query), [items, query]);
  useEffect(() => {
    const timer = setTimeout(() => prepareSearch(items), PREPARE_SEARCH_MS);
    return () => clearTimeout(timer);
  }, [items]);
  const at = useMemo(() => matches.indexOf(chosen), [matches, chosen]);
  const reveal = useMemo(() => ({ row: Math.max(0, at), query }), [at, query]);
  const [range, setRange] = useState({ first: 0, end: 0 });
  const changes = useChanges(server);
  const changeOf = useMemo(
    () =>
      new Map(
        changes.map(({ kind, key, before }) => [`${kind} ${key}`, before === undefined ? 'new' : 'changed']),
      ),
    [changes],
  );
  const hasUris = tab === 'resources';
  const rowHeight = hasUris ? 44 : 28;
  useShortcut('filter', () => document.getElementById(`${listId}-filter`)?.focus());

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event) || event.ctrlKey || event.metaKey) return;
    const isInFilter = event.target instanceof HTMLInputElement;
    const targets: Record<string, number> = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      PageDown: at + PAGE_ROWS,
      PageUp: at - PAGE_ROWS,
      Enter: at,
      ...(!isInFilter && { Home: 0, End: Infinity }),
    };
    const target = targets[event.key];
    const item =
      target === undefined ? undefined : matches[Math.max(0, Math.min(target, matches.length - 1))];
    if (event.key === 'Escape') setQuery('');
    if (!item) return;
    event.preventDefault();
    onChoose(item, event.key === 'Enter');
  };

  const renderRow = (index: number): ReactNode => {
    const item = matches[index];
    if (!item) return null;
    return (
      <div
        key={`${item.kind} ${item.id}`}
        id={`${listId}-${index}`}
        role="option"
        aria-selected={index === at}
        aria-setsize={matches.length}
        aria-posinset={index + 1}
        title={shown(item.key ?? item.name)}
        onClick={() => onChoose(item, true)}
        style={{ height: rowHeight }}
        className="mx-1.5 flex cursor-pointer flex-col justify-center rounded-md px-2 -outline-offset-1 outline-accent hover:bg-hover aria-selected:bg-selected group-focus-visible:aria-selected:outline-2"
      >
        <Summary item={item} change={changeOf.get(`${item.kind} ${item.key}`)} />{' '}
        {hasUris && <span className="truncate font-mono text-xs text-muted">{shown(item.key ?? '')}</span>}
      </div>
    );
  };

  return (
    <>
      <div className="flex h-9 shrink-0 items-center gap-1.5 border-b pr-1.5 pl-3.5 has-[input:focus]:border-accent">
        <Search aria-hidden size={13} className="shrink-0 text-muted" />
        <input
          id={`${listId}-filter`}
          aria-label={`Filter ${tab}`}
          placeholder="Filter"
          autoComplete="off"
          spellCheck={false}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={onKeyDown}
          className="h-full min-w-0 flex-1 outline-none placeholder:text-muted"
        />
        {query && (
          <span className="text-xs text-muted tabular-nums">{matches.length.toLocaleString('en')}</span>
        )}
        <IconButton
          label={`Refresh ${tab}`}
          icon={RefreshCw}
          disabled={server.status.state !== 'connected' || server.observed !== undefined}
          onClick={() => refreshLists(server, TAB_LISTS[tab])}
        />
      </div>
      {matches.length > 0 ? (
        <WindowedList
          role="listbox"
          aria-label={`List of ${tab}`}
          aria-activedescendant={at >= range.first && at < range.end ? `${listId}-${at}` : undefined}
          count={matches.length}
          rowHeight={rowHeight}
          renderRow={renderRow}
          reveal={reveal}
          onRange={setRange}
          onKeyDown={onKeyDown}
          className={`group mt-1.5 flex-1 ${at === -1 ? '' : 'outline-none'}`}
        />
      ) : (
        <EmptyState
          title={query ? 'No match' : `No ${tab}`}
          action={
            query.trim() && (
              <Button size="sm" onClick={() => onChoose(unlistedItem(TAB_LISTS[tab][0], query.trim()), true)}>
                {hasUris ? 'Read this URI' : 'Use this name'}
              </Button>
            )
          }
        />
      )}
    </>
  );
}
