import type { EventEntry, EventSubscriptionView } from '@inspector/api/events';
import type { ServerView } from '@inspector/api/views';
import { formatDuration, formatTime, plural } from '@inspector/display/format';
import { RANK } from '@inspector/protocol/severity';
import { Play, Radio, Square, X } from 'lucide-react';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { call, perform } from '../../shared/api/client.ts';
import { useCall, useLiveQuery } from '../../shared/api/query.ts';
import { showRow } from '../../shared/calls/show-row.ts';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { EmptyState, NotLoaded } from '../../shared/ui/empty-state.tsx';
import { FindingList, Notice, SeverityIcon } from '../../shared/ui/finding-list.tsx';
import { Badge } from '../../shared/ui/labels.tsx';
import { Split } from '../../shared/ui/split.tsx';
import { visible, visibleLine } from '../../shared/ui/visible.ts';
import { rowAfterKey, type RowRange } from '../../shared/ui/window-geometry.ts';
import { WindowedList } from '../../shared/ui/windowed-list.tsx';
import { JsonView } from '../../shared/viewers/json-view.tsx';

const ROW_HEIGHT = 24;
/** Entries are fetched in steps of this many, so that scrolling a little fetches nothing. */
const STEP = 50;

interface FeedProps {
  server: ServerView;
  feed: EventSubscriptionView;
}

export function StateBadge({ feed: { state, mode, hasFailed } }: Pick<FeedProps, 'feed'>): ReactNode {
  if (state === 'active') return <Badge tone="good">{mode === 'poll' ? 'polling' : 'streaming'}</Badge>;
  if (hasFailed) return <Badge tone="bad">failed</Badge>;
  return <Badge tone={state === 'stopped' ? 'neutral' : 'warn'}>{state}</Badge>;
}

function EntryCells({
  entry: { time, note, eventId = '', preview = '', findings },
}: {
  entry: EventEntry;
}): ReactNode {
  const severity = findings.toSorted((a, b) => RANK[b.severity] - RANK[a.severity])[0]?.severity;
  return (
    <>
      <span className="shrink-0 text-muted">{formatTime(time)}</span>{' '}
      {note === undefined ? (
        <>
          <span className="w-1/4 max-w-40 shrink-0 truncate">{visibleLine(eventId)}</span>{' '}
          <span className="flex-1 truncate text-muted">{visibleLine(preview)}</span>
        </>
      ) : (
        <span className="flex-1 truncate font-sans text-warn">{visibleLine(note)}</span>
      )}
      {severity && <SeverityIcon severity={severity} />}
    </>
  );
}

/** Only the entries in view are fetched. It follows the newest until the user scrolls away or chooses one. */
function EntryList({
  server,
  feed,
  chosen,
  onChoose,
}: FeedProps & { chosen: number; onChoose: (index: number) => void }): ReactNode {
  const id = useId();
  const [{ first, end }, setRange] = useState<RowRange>({ first: 0, end: 0 });
  const [atTail, setAtTail] = useState(true);
  const from = Math.max(0, Math.floor(first / STEP) - 1) * STEP;
  const count = Math.min(1000, (Math.ceil(end / STEP) + 1) * STEP - from);
  // Findings come a little after their events, and raise the trace's revision.
  const { data } = useLiveQuery(
    ['events', server.id, feed.id],
    `${from} ${count} ${feed.entries} ${server.trace.revision}`,
    () => call('events.entries', { server: server.id, subscription: feed.id, from, count, isWhole: false }),
  );
  const reveal = useMemo(() => (chosen < 0 ? undefined : { row: chosen }), [chosen]);
  const choose = (index: number): void => {
    setAtTail(false);
    onChoose(index);
  };
  return (
    <WindowedList
      role="listbox"
      aria-label="Events"
      aria-activedescendant={chosen >= first && chosen < end ? `${id}-${chosen}` : undefined}
      className="flex-1"
      count={feed.entries}
      rowHeight={ROW_HEIGHT}
      atTail={atTail}
      reveal={reveal}
      onMove={setAtTail}
      onRange={setRange}
      onKeyDown={(event) => {
        const index = rowAfterKey(event.key, chosen, feed.entries);
        if (index === undefined) return;
        event.preventDefault();
        choose(index);
      }}
      renderRow={(index) => {
        const entry = data?.entries[index - data.from];
        return (
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === chosen}
            aria-label={entry ? undefined : 'Loading'}
            onClick={() => choose(index)}
            style={{ height: ROW_HEIGHT }}
            className="flex cursor-pointer items-center gap-3 px-3 font-mono text-sm hover:bg-hover aria-selected:bg-selected"
          >
            {entry && <EntryCells entry={entry} />}
          </div>
        );
      }}
    />
  );
}

function EntryDetail({
  server,
  feed,
  index,
  onClose,
}: FeedProps & { index: number; onClose: () => void }): ReactNode {
  const input = { server: server.id, subscription: feed.id, from: index, count: 1, isWhole: true };
  const { data, error } = useCall('events.entries', input, server.trace.problems);
  const [entry] = data?.entries ?? [];
  if (!entry) return <NotLoaded error={error} />;
  return (
    <>
      <div className="flex h-8 shrink-0 items-center gap-1 border-b pr-1.5 pl-3">
        <span className="mr-auto truncate font-mono text-sm">{visibleLine(entry.eventId ?? '')}</span>
        <Button size="sm" variant="ghost" onClick={() => showRow(server, entry.row)}>
          Show in Protocol
        </Button>
        <IconButton label="Close the event" icon={X} onClick={onClose} />
      </div>
      <div className="flex min-h-0 flex-1 flex-col overflow-y-auto">
        <FindingList findings={entry.findings} />
        <div className="flex min-h-24 flex-1 flex-col">
          {entry.text === undefined ? (
            <p className="p-3">{visible(entry.note ?? '')}</p>
          ) : (
            <JsonView text={entry.text} />
          )}
        </div>
      </div>
    </>
  );
}

export function FeedPane({ server, feed }: FeedProps): ReactNode {
  const { name, mode, state, reason, cursor, intervalMs, hasFailed } = feed;
  const [chosen, setChosen] = useState(-1);
  const target = { server: server.id, subscription: feed.id };
  const isStopped = state === 'stopped';
  const facts = [
    plural(feed.events, 'event'),
    intervalMs !== undefined &&
      `${mode === 'poll' ? 'poll' : 'heartbeat'} every ${formatDuration(intervalMs)}`,
    cursor === null ? 'no cursor' : `cursor ${cursor}`,
  ];
  return (
    <section aria-label="Subscription" className="flex min-h-0 flex-1 flex-col">
      <div className="shrink-0 border-b px-3 py-2">
        <div className="flex items-center gap-2">
          <h2 className="truncate font-mono font-semibold">{visibleLine(name)}</h2>
          <StateBadge feed={feed} />
          <code className="min-w-0 flex-1 truncate text-xs text-muted">{visibleLine(feed.arguments)}</code>
          {isStopped && (
            <Button
              variant="ghost"
              title="Its events stay in Protocol"
              onClick={() => perform('events.remove', target)}
            >
              Remove
            </Button>
          )}
          <Button
            icon={isStopped ? Play : Square}
            onClick={() => perform(isStopped ? 'events.resume' : 'events.stop', target)}
          >
            {isStopped ? 'Resume' : 'Stop'}
          </Button>
        </div>
        <p className="truncate text-sm text-muted">{visibleLine(facts.filter(Boolean).join(' · '))}</p>
      </div>
      {reason && (
        <Notice severity={hasFailed ? 'error' : isStopped ? 'info' : 'warning'}>{visible(reason)}</Notice>
      )}
      {feed.entries === 0 ? (
        <EmptyState icon={Radio} title={isStopped ? 'No events came' : 'Waiting for events'}>
          {!isStopped && 'Inspector keeps them, even while this page is closed.'}
        </EmptyState>
      ) : (
        <Split
          id="event"
          label="Resize the event"
          orientation="vertical"
          first={{ minSize: 48 }}
          second={{ minSize: 96 }}
        >
          <EntryList server={server} feed={feed} chosen={chosen} onChoose={setChosen} />
          {chosen >= 0 && (
            <EntryDetail server={server} feed={feed} index={chosen} onClose={() => setChosen(-1)} />
          )}
        </Split>
      )}
    </section>
  );
}
