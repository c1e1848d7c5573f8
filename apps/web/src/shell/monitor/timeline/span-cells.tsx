import { formatDuration } from '@inspector/display/format';
import { isFailure, OUTCOME_LABELS, wholeCall, type Row } from '@inspector/events/row';
import { endOf, type TimeRange } from '@inspector/events/timeline';
import type { ReactNode } from 'react';
import { visibleLine } from '../../../shared/ui/visible.ts';
import { percent, shareOf } from './scale.ts';

function colourOf({ outcome }: Row): string {
  if (isFailure(outcome)) return 'bg-bad';
  if (outcome === 'pending') return 'bg-accent/40';
  return outcome === 'cancelled' ? 'bg-edge' : 'bg-accent';
}

/** One request of the waterfall. A call's bar covers the rounds and polls that are indented under it. */
export function SpanCells({ row, range }: { row: Row; range: TimeRange }): ReactNode {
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
        {duration === undefined ? '…' : formatDuration(duration)}
      </span>
    </div>
  );
}
