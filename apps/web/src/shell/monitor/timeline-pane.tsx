import type { ServerView } from '@inspector/api/views';
import { formatDuration, formatTime } from '@inspector/display/format';
import { isFailure, OUTCOME_LABELS, type Row, wholeCall } from '@inspector/events/row';
import { endOf, type TimeRange, timeTerm, type ToolStats } from '@inspector/events/timeline';
import { ChartNoAxesGantt, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { call } from '../../shared/api/client.ts';
import { useLiveQuery } from '../../shared/api/query.ts';
import { useFilter } from '../../shared/calls/filters.ts';
import { useSelection } from '../../shared/navigation/selection.ts';
import { Boundary } from '../../shared/ui/boundary.tsx';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { Elapsed } from '../../shared/ui/labels.tsx';
import { EmptyState, NotLoaded } from '../../shared/ui/empty-state.tsx';
import { Split } from '../../shared/ui/split.tsx';
import { useBox } from '../../shared/ui/use-box.ts';
import { visibleLine } from '../../shared/ui/visible.ts';
import { RowDetailView } from './row-detail-view.tsx';
import { RowList } from './row-list.tsx';
import { Overview } from './timeline-overview.tsx';
import { percent, shareOf, zoomed } from './timeline-scale.ts';
import { useRowWindow } from './use-row-window.ts';

function colourOf({ outcome }: Row): string {
  if (isFailure(outcome)) return 'bg-bad';
  if (outcome === 'pending') return 'bg-accent/40';
  return outcome === 'cancelled' ? 'bg-edge' : 'bg-accent';
}

/** One request of the waterfall. A call's bar covers the rounds and polls that are indented under it. */
function SpanCells({ row, range }: { row: Row; range: TimeRange }): ReactNode {
  const call = wholeCall(row);
  const { method = '', name = '', round, parent, time, ticks = [], duration, outcome = 'pending' } = call;
  const start = shareOf(range, time);
  return (
    <div className="flex min-w-0 flex-1 items-center">
      <div className="flex min-w-0 flex-1 items-center">
        <span
          role="gridcell"
          className={`w-[36%] shrink-0 truncate pr-2 ${parent === undefined ? '' : 'pl-4 text-muted'}`}
        >
          {row.dir === 'in' && '← '}
          {visibleLine(round === undefined ? `${method} ${name}` : `round ${round}`)}
        </span>
        <span
          role="gridcell"
          aria-label={OUTCOME_LABELS[outcome]}
          title={OUTCOME_LABELS[outcome]}
          className="relative h-2.5 flex-1"
        >
          <span
            className={`absolute inset-y-0 min-w-0.5 rounded-xs ${colourOf(call)}`}
            style={{ left: percent(start), width: percent(shareOf(range, endOf(row)) - start) }}
          />
          {ticks
            .filter((offset) => time + offset > range.from && time + offset < range.to)
            .map((offset) => (
              <span
                key={offset}
                data-tick
                className="absolute inset-y-0 w-px bg-canvas"
                style={{ left: percent(shareOf(range, time + offset)) }}
              />
            ))}
        </span>
      </div>
      <span role="gridcell" className="w-15 shrink-0 text-right text-xs text-muted tabular-nums">
        {duration === undefined ? <Elapsed since={time} /> : formatDuration(duration)}
      </span>
    </div>
  );
}

const FIGURES = ['p50', 'p95', 'max'] as const;

function ToolTable({ tools }: { tools: ToolStats[] }): ReactNode {
  if (tools.length === 0) return <EmptyState title="No tool was called in this time range" />;
  return (
    <div tabIndex={0} role="group" aria-label="Latency" className="min-h-0 flex-1 overflow-y-auto">
      <table
        aria-label="Calls by tool"
        className="w-full table-fixed text-right text-sm tabular-nums [&_:is(td,th)]:h-6 [&_:is(td,th):first-child]:pl-3 [&_:is(td,th):last-child]:pr-3"
      >
        <thead className="sticky top-0 bg-panel text-xs text-muted">
          <tr>
            <th className="w-[26%] text-left font-medium">Tool</th>
            {['Calls', 'Errors', ...FIGURES].map((title) => (
              <th key={title} className={`font-medium ${title === 'max' ? 'w-[18%]' : ''}`}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="whitespace-nowrap">
          {tools.map(({ name, calls, errors, latency }) => (
            <tr key={name}>
              <th scope="row" className="truncate text-left font-mono font-normal">
                {visibleLine(name)}
              </th>
              <td>{calls.toLocaleString('en')}</td>
              <td className={errors > 0 ? 'text-bad' : 'text-muted'}>{errors.toLocaleString('en')}</td>
              {FIGURES.map((figure) => (
                <td key={figure}>{latency ? formatDuration(latency[figure]) : '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const TIME_TERM = /(?:^|\s+)time:(\S+)\.\.(\S+)/;

/** The range is a term of Protocol's filter, so the two cannot disagree. */
function rangeIn(filter: string): TimeRange | undefined {
  const [from = NaN, to = NaN] =
    TIME_TERM.exec(filter)
      ?.slice(1)
      .map((time) => Date.parse(time)) ?? [];
  return from < to ? { from, to } : undefined;
}

/** From this width the table or the detail is beside the bars. */
const WIDE = 760;

function TimelineLayout({ detail, children }: { detail: ReactNode; children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const orientation = useBox(frame).width >= WIDE ? 'horizontal' : 'vertical';
  return (
    <div ref={frame} className="flex min-h-0 flex-1 flex-col">
      <Split
        id={`timeline-${orientation}`}
        label="Resize the timeline"
        orientation={orientation}
        first={{ minSize: 180 }}
        second={{ defaultSize: '42%', minSize: 60 }}
      >
        {children}
        <Boundary>{detail}</Boundary>
      </Split>
    </div>
  );
}

export default function TimelinePane({ server }: { server: ServerView }): ReactNode {
  const { id } = server;
  const [filter, setFilter] = useFilter(server, 'protocol');
  const chosen = rangeIn(filter);

  const { data: timeline, error } = useLiveQuery(
    ['timeline', id],
    `${server.trace.revision} ${chosen?.from} ${chosen?.to}`,
    () => call('trace.timeline', { server: id, ...chosen }),
  );
  const { row: selected } = useSelection();
  const rows = useRowWindow(server, 'protocol', `is:request ${chosen ? timeTerm(chosen) : ''}`, selected);
  if (server.trace.rows.protocol === 0)
    return (
      <EmptyState icon={ChartNoAxesGantt} title="No traffic yet">
        Connect, and each request appears here as a bar.
      </EmptyState>
    );
  if (!timeline) return <NotLoaded error={error} />;

  const { whole, range } = timeline;
  const choose = (next: TimeRange | undefined): void => {
    const rest = filter.replace(TIME_TERM, '');
    setFilter(`${rest} ${next ? timeTerm(next) : ''}`.trim());
  };
  return (
    <TimelineLayout
      detail={
        selected === undefined ? (
          <ToolTable tools={timeline.tools} />
        ) : (
          <RowDetailView server={server} seq={selected} />
        )
      }
    >
      <div className="flex h-9 shrink-0 items-center gap-1 border-b pr-1.5 pl-3">
        <p className="mr-auto truncate text-sm text-muted">
          <span className="font-medium text-ink">{formatDuration(range.to - range.from)}</span> from{' '}
          {formatTime(range.from)}
          {!chosen && ' · Drag to zoom in and to filter Protocol.'}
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
      <RowList
        view="protocol"
        label="Requests in time"
        rows={rows}
        selected={selected}
        cellsOf={(row) => <SpanCells row={row} range={range} />}
      />
    </TimelineLayout>
  );
}
