import { formatDuration } from '@inspector/display/format';
import { parseFilter } from '@inspector/events/filter/filter';
import { OUTCOME_LABELS, wholeCall, type Row, type View } from '@inspector/events/row';
import type { Trace } from '@inspector/trace/trace';
import { previewOf, rowDetail } from '@inspector/workspace/features/trace/windows';
import { findingBlocks, laidOut } from '../blocks.ts';
import { RowFeed } from '../row-feed.ts';
import type { State } from '../state.ts';
import { outcomeTone, SEVERITY_TONES, type Line } from '../text/line.ts';
import type { Block } from '../text/pager.ts';
import { entriesOf, type MonitorTab } from './tab.ts';

function lineOf(trace: Trace, row: Row): Line {
  const { kind, dir, method = kind, name, outcome, duration, severity, parent } = wholeCall(row);
  const preview = previewOf(trace, row)?.trimEnd() ?? '';
  if (kind === 'marker') return [[`── ${name} ──`, 'muted']];
  if (kind === 'stderr') return [preview];
  return [
    `${parent === undefined ? '' : '  '}${{ in: '←', out: '→', none: '!' }[dir ?? 'none']} ${method}`,
    [name ? ` ${name}` : '', 'strong'],
    [outcome ? ` ${OUTCOME_LABELS[outcome]}` : '', outcomeTone(outcome)],
    [severity ? ' !' : '', severity && SEVERITY_TONES[severity]],
    [`${duration === undefined ? '' : ` ${formatDuration(duration)}`}  ${preview}`, 'muted'],
  ];
}

function detailsOf(trace: Trace, row: Row): Block[] {
  const { events, findings } = rowDetail(trace, row);
  const texts = events.flatMap(({ seq }): Block[] => {
    const event = trace.file?.read(seq);
    if (!event) return [];
    const label = 'dir' in event ? { in: '← received', out: '→ sent' }[event.dir] : event.type;
    return [[label, 'accent'], [laidOut('text' in event ? event.text : JSON.stringify(event))]];
  });
  return [...findingBlocks(findings), ...texts];
}

/** One view of the trace's rows. */
export function trafficTab(state: State, view: View, label: string): MonitorTab {
  const feed = new RowFeed(state);
  return {
    label,
    count: () => state.view?.trace.rows[view] ?? 0,
    entries(filter) {
      const trace = state.server?.trace;
      if (!trace) return [];
      return entriesOf(feed.rows(view, filter), (row) => ({
        line: () => lineOf(trace, row),
        details: () => detailsOf(trace, row),
      }));
    },
    filterError: (filter) => parseFilter(filter).errors[0],
  };
}
