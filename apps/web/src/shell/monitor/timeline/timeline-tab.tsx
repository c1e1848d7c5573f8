import { formatDuration, formatTime } from '@inspector/display/format';
import type { ServerView } from '@inspector/api/views';
import { timeTerm, type TimeRange, type Timeline } from '@inspector/events/timeline';
import { ChartNoAxesGantt, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { api, serverPath } from '../../../shared/api/client.ts';
import { useLiveQuery } from '../../../shared/api/live-query.ts';
import { select, useSelection } from '../../../shared/navigation/selection.ts';
import { filterOf, setFilter, useFilter } from '../filters.ts';
import { RowList } from '../row-list.tsx';
import { useRowWindow } from '../use-row-window.ts';
import { Button, IconButton } from '../../../shared/ui/button.tsx';
import { EmptyState, Loading } from '../../../shared/ui/empty-state.tsx';
import { Split } from '../../../shared/ui/split.tsx';
import { Overview } from './overview.tsx';
import { zoomed } from './scale.ts';
import { SpanCells } from './span-cells.tsx';
import { ToolTable } from './tool-table.tsx';

const TIME_TERM = /(?:^|\s+)time:(\S+)\.\.(\S+)/;
const REDRAW_MS = 1000;

/** The range is a term of Protocol's filter, so the two cannot disagree. */
function rangeIn(filter: string): TimeRange | undefined {
  const [from = NaN, to = NaN] =
    TIME_TERM.exec(filter)
      ?.slice(1)
      .map((time) => Date.parse(time)) ?? [];
  return from < to ? { from, to } : undefined;
}

function useTimeline(
  server: ServerView,
  range: TimeRange | undefined,
): ReturnType<typeof useLiveQuery<Timeline>> {
  // A pending request grows although nothing happens.
  const [beat, setBeat] = useState(0);
  const isLive = server.status.state === 'connected';
  useEffect(() => {
    const timer = isLive ? setInterval(() => setBeat(Date.now()), REDRAW_MS) : undefined;
    return () => clearInterval(timer);
  }, [isLive]);
  const query = range ? `?from=${range.from}&to=${range.to}` : '';
  return useLiveQuery(['timeline', server.id], `${server.trace.revision} ${beat} ${query}`, () =>
    api<Timeline>('GET', serverPath(server.id, `timeline${query}`)),
  );
}

export default function TimelineTab({ server }: { server: ServerView }): ReactNode {
  const { id } = server;
  const chosen = rangeIn(useFilter(id, 'protocol'));
  const { data: timeline, error } = useTimeline(server, chosen);
  const { row: selected } = useSelection();
  const rows = useRowWindow(server, 'protocol', `is:request ${chosen ? timeTerm(chosen) : ''}`, selected);
  if (server.trace.rows.protocol === 0)
    return (
      <EmptyState icon={ChartNoAxesGantt} title="No traffic yet">
        Connect, and each request appears here as a bar.
      </EmptyState>
    );
  if (!timeline) return error ? <EmptyState title={error.message} /> : <Loading />;

  const { whole, range } = timeline;
  const choose = (next: TimeRange | undefined): void => {
    const rest = filterOf(id, 'protocol').replace(TIME_TERM, '');
    setFilter(id, 'protocol', `${rest} ${next ? timeTerm(next) : ''}`.trim());
    select({ pane: 'protocol' });
  };
  return (
    <>
      <div className="flex h-9 shrink-0 items-center gap-1 border-b pr-1.5 pl-3">
        <p className="mr-auto truncate text-sm text-muted">
          <span className="font-medium text-ink">{formatDuration(range.to - range.from)}</span> from{' '}
          {formatTime(range.from)}
          {!chosen && ' · Drag across the marks to zoom in and to filter Protocol.'}
        </p>
        {chosen && (
          <Button size="sm" onClick={() => choose(undefined)}>
            Show all
          </Button>
        )}
        <IconButton
          label="Zoom in"
          icon={ZoomIn}
          data-repeats
          onClick={() => choose(zoomed(whole, chosen ?? whole, 0.5))}
        />
        <IconButton
          label="Zoom out"
          icon={ZoomOut}
          data-repeats
          disabled={!chosen}
          onClick={() => choose(zoomed(whole, chosen ?? whole, 2))}
        />
      </div>
      <Overview timeline={timeline} chosen={chosen} onChoose={choose} />
      <Split
        id="timeline"
        label="Resize the table"
        orientation="vertical"
        first={{ minSize: 80 }}
        second={{ defaultSize: '30%', minSize: 60 }}
      >
        <RowList
          view="protocol"
          label="Requests in time"
          rows={rows}
          selected={selected}
          cellsOf={(row) => <SpanCells row={row} range={range} />}
        />
        <ToolTable tools={timeline.tools} />
      </Split>
    </>
  );
}
