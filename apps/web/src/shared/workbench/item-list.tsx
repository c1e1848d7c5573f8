import type { ServerView } from '@inspector/api/views';
import { type Item, prepareSearch, search, unlistedItem } from '@inspector/display/items';
import { type ListTab, TAB_LISTS } from '@inspector/display/kinds';
import { RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useChanges } from '../api/lists.ts';
import { refreshLists } from '../server/actions.ts';
import { FindingCount } from '../checks/tool-marks.tsx';
import { useFilter } from '../calls/filters.ts';
import { Badge } from '../ui/labels.tsx';
import { FilterBar } from '../ui/bars.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { EmptyState, Loading } from '../ui/empty-state.tsx';
import { Listbox, useListbox } from '../ui/listbox.tsx';
import { visibleLine } from '../ui/visible.ts';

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
  /** They are only the first, and the rest is on its way. */
  isPart: boolean;
  chosen: Item;
  /** `isMeant` after a click or Enter, and not while the arrow keys pass by. */
  onChoose: (item: Item, isMeant: boolean) => void;
}

export function ItemList({ server, tab, items, isPart, chosen, onChoose }: ItemListProps): ReactNode {
  const [query, setQuery] = useFilter(server, tab);
  const matches = useMemo(() => search(items, query), [items, query]);
  useEffect(() => {
    const timer = setTimeout(() => prepareSearch(items), PREPARE_SEARCH_MS);
    return () => clearTimeout(timer);
  }, [items]);
  const list = useListbox({
    items: matches,
    active: useMemo(() => matches.indexOf(chosen), [matches, chosen]),
    onMove: (item) => onChoose(item, false),
    onChoose: (item) => onChoose(item, true),
  });
  const changes = useChanges(server);
  const changeOf = useMemo(
    () =>
      new Map(
        changes.map(({ kind, key, before }) => [`${kind} ${key}`, before === undefined ? 'new' : 'changed']),
      ),
    [changes],
  );
  const hasUris = tab === 'resources';

  return (
    <>
      <FilterBar
        label={`Filter ${tab}`}
        placeholder="Filter"
        query={query}
        onChange={setQuery}
        onKeyDown={list.onKeyDown}
      >
        {query && !isPart && (
          <span className="text-xs text-muted tabular-nums">{matches.length.toLocaleString('en')}</span>
        )}
        <IconButton
          label={`Refresh ${tab}`}
          icon={RefreshCw}
          disabled={server.status.state !== 'connected' || server.observed !== undefined}
          onClick={() => refreshLists(server, TAB_LISTS[tab])}
        />
      </FilterBar>
      {matches.length > 0 ? (
        <Listbox
          list={list}
          label={`List of ${tab}`}
          rowHeight={hasUris ? 44 : 28}
          query={query}
          className="mt-1.5 flex-1"
        >
          {(item) => (
            <div title={shown(item.key ?? item.name)} className="min-w-0 flex-1">
              <Summary item={item} change={changeOf.get(`${item.kind} ${item.key}`)} />{' '}
              {hasUris && (
                <div className="truncate font-mono text-xs text-muted">{shown(item.key ?? '')}</div>
              )}
            </div>
          )}
        </Listbox>
      ) : isPart ? (
        <Loading>Listing {tab}…</Loading>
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
