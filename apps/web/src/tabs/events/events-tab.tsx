import type { EventSubscriptionView, EventTypeView } from '@inspector/api/events';
import type { ServerView } from '@inspector/api/views';
import { plural } from '@inspector/display/format';
import { oneLine } from '@inspector/display/skill-text';
import { Radio, RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCall } from '../../shared/api/query.ts';
import { select, useSelection } from '../../shared/navigation/selection.ts';
import { ServerState } from '../../shared/server/server-state.tsx';
import { IconButton } from '../../shared/ui/button.tsx';
import { EmptyState, NotLoaded } from '../../shared/ui/empty-state.tsx';
import { ErrorNotice, Notice } from '../../shared/ui/finding-list.tsx';
import { Listbox, useListbox } from '../../shared/ui/listbox.tsx';
import { Split } from '../../shared/ui/split.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';
import { FeedPane, StateBadge } from './feed-pane.tsx';
import { SubscribeForm } from './subscribe-form.tsx';

/** The list has each type, and below it its subscriptions. In the URL, `run` is a subscription's id. */
type Listed = { type: EventTypeView } | { feed: EventSubscriptionView };

const placeOf = (listed: Listed): { item: string; run: number | undefined } =>
  'type' in listed
    ? { item: listed.type.name, run: undefined }
    : { item: listed.feed.name, run: listed.feed.id };

function ListedRow({ listed }: { listed: Listed }): ReactNode {
  if ('type' in listed) {
    return (
      <div className="min-w-0">
        <div className="truncate font-mono text-sm">{visibleLine(listed.type.name)}</div>{' '}
        <div className="truncate text-xs text-muted">{visibleLine(oneLine(listed.type.description))}</div>
      </div>
    );
  }
  const { feed } = listed;
  return (
    <div className="ml-1 min-w-0 border-l-2 pl-2 text-xs">
      <div className="flex items-center gap-1.5 whitespace-nowrap">
        <span className="flex rounded bg-canvas">
          <StateBadge feed={feed} />
        </span>{' '}
        <span className="tabular-nums">{plural(feed.events, 'event')}</span>
      </div>{' '}
      <div className="truncate font-mono text-muted">{visibleLine(`${feed.name} ${feed.arguments}`)}</div>
    </div>
  );
}

export default function EventsTab({ server }: { server: ServerView }): ReactNode {
  const { item, run } = useSelection();
  const [refreshedAt, setRefreshedAt] = useState(0);
  const isConnected = server.status.state === 'connected';
  const revision = `${server.generation} ${server.revisions.eventTypes} ${refreshedAt}`;
  const { data, error } = useCall(
    'events.types',
    isConnected ? { server: server.id, follows: true } : null,
    revision,
  );
  const { data: feeds = [] } = useCall(
    'events.subscriptions',
    { server: server.id },
    server.revisions.events,
  );
  const types = data?.types ?? [];
  const feedsOf = ({ name }: EventTypeView): Listed[] =>
    feeds.flatMap((feed) => (feed.name === name ? { feed } : []));
  const items: Listed[] = [
    ...types.flatMap((type) => [{ type }, ...feedsOf(type)]),
    ...feeds.filter(({ name }) => !types.some((type) => type.name === name)).map((feed) => ({ feed })),
  ];
  const chosen =
    items.find((each) => 'feed' in each && each.feed.id === run) ??
    items.find((each) => 'type' in each && each.type.name === item) ??
    items[0];
  const list = useListbox({
    items,
    active: chosen ? items.indexOf(chosen) : -1,
    onMove: (each) => select(placeOf(each), { passing: true }),
    onChoose: (each) => select(placeOf(each)),
  });

  if (!chosen && !isConnected) return <ServerState server={server} />;
  if (!chosen && !data) return <NotLoaded error={error} />;
  let body = <EmptyState icon={Radio} title="The server lists no event types" />;
  if (chosen && 'feed' in chosen)
    body = <FeedPane key={`${server.id} ${chosen.feed.id}`} server={server} feed={chosen.feed} />;
  else if (chosen)
    body = <SubscribeForm key={`${server.id} ${chosen.type.name}`} server={server} type={chosen.type} />;
  return (
    <Split id="events" label="Resize the list" first={{ defaultSize: 240, minSize: 150, maxSize: '50%' }}>
      <>
        <div className="flex h-9 shrink-0 items-center border-b pr-1.5 pl-3 text-sm text-muted">
          <span className="mr-auto truncate">{data && plural(types.length, 'event type')}</span>
          <IconButton
            label="Refresh the event types"
            icon={RefreshCw}
            disabled={!isConnected}
            onClick={() => setRefreshedAt(Date.now())}
          />
        </div>
        <ErrorNotice error={error} />
        {data?.problem && <Notice severity="warning">The list is incomplete. {visible(data.problem)}</Notice>}
        <Listbox list={list} label="Event types and subscriptions" rowHeight={44} className="mt-1.5 flex-1">
          {(listed) => <ListedRow listed={listed} />}
        </Listbox>
      </>
      {body}
    </Split>
  );
}
