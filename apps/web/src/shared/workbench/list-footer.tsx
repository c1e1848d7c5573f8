import type { ListState, ServerView } from '@inspector/api/views';
import type { Settings } from '@inspector/config/server';
import { plural } from '@inspector/display/format';
import { KINDS, type ListTab, TAB_LISTS } from '@inspector/display/kinds';
import type { ListKind } from '@inspector/protocol/constants';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { perform } from '../api/client.ts';
import { changeSettings, refreshLists } from '../server/actions.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Notice } from '../ui/finding-list.tsx';
import { Menu } from '../ui/menu.tsx';
import { visibleLine } from '../ui/visible.ts';

interface Props {
  server: ServerView;
  tab: ListTab;
}

function ListOptions({ server }: { server: ServerView }): ReactNode {
  const change = (settings: Settings): void => changeSettings(server, settings);
  const { paginatedLists = false, autoRefreshOnListChanged = true } = server.config;
  return (
    <Menu
      align="start"
      trigger={<IconButton label="List options" icon={Ellipsis} />}
      items={[
        {
          label: 'One page at a time',
          checked: paginatedLists,
          onSelect: () => change({ paginatedLists: paginatedLists ? undefined : true }),
        },
        {
          label: 'Refresh when the server reports a change',
          checked: autoRefreshOnListChanged,
          onSelect: () => change({ autoRefreshOnListChanged: !autoRefreshOnListChanged }),
        },
      ]}
    />
  );
}

function Measures({ kind, list }: { kind: ListKind; list: ListState }): ReactNode {
  const { count, pages = 0, hasMore, ttlMs, cacheScope } = list;
  const hints = [ttlMs !== undefined && `ttlMs ${ttlMs}`, cacheScope].filter(Boolean).join(' · ');
  return (
    <p>
      {plural(count, KINDS[kind].noun)}
      {(pages > 1 || hasMore) && ` in ${plural(pages, 'page')}`}{' '}
      {hints && (
        <span
          className="inline-block max-w-full truncate align-bottom font-mono"
          title="ttlMs and cacheScope: how long a host may keep this list, and who may share it. Inspector always asks the server."
        >
          {visibleLine(hints)}
        </span>
      )}
    </p>
  );
}

/** How the lists of a tab came: their pages and their caching hints. */
export function ListFooter({ server, tab }: Props): ReactNode {
  const lists = TAB_LISTS[tab].flatMap((kind) => {
    const list = server.lists[kind];
    return list ? { kind, list } : [];
  });
  return (
    <div role="group" aria-label="Pages" className="flex shrink-0 flex-col border-t">
      {lists
        .filter(({ list }) => list.hasMore)
        .map(({ kind, list }) => (
          <Button
            key={kind}
            size="sm"
            className="mx-2 mt-2"
            disabled={server.status.state !== 'connected'}
            aria-busy={list.loading}
            onClick={() => perform('lists.nextPage', { server: server.id, kind })}
          >
            Next page of {KINDS[kind].noun}s
          </Button>
        ))}
      <div className="flex items-end gap-1 py-1 pr-1.5 pl-3.5">
        <div className="min-w-0 flex-1 self-center text-xs text-muted tabular-nums">
          {lists.map((each) => (
            <Measures key={each.kind} {...each} />
          ))}
        </div>
        {!server.observed && <ListOptions server={server} />}
      </div>
    </div>
  );
}

/** For a server whose lists are not refreshed by themselves. */
export function StaleNotice({ server, tab }: Props): ReactNode {
  const stale = TAB_LISTS[tab].filter((kind) => server.lists[kind]?.stale);
  if (stale.length === 0 || server.status.state !== 'connected') return null;
  return (
    <Notice
      severity="info"
      actions={
        <Button size="sm" onClick={() => refreshLists(server, stale)}>
          Refresh
        </Button>
      }
    >
      <p role="status">The server’s {tab} may have changed since they were listed.</p>
    </Notice>
  );
}
