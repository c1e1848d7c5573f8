import type { ServerOutput } from '@inspector/api/named';
import { clipped } from '@inspector/display/format';
import type { Row } from '@inspector/events/row';
import type { Rows } from '@inspector/events/row-list';
import { outputLine } from '@inspector/trace/output-text';
import type { Trace } from '@inspector/trace/trace';

const MAX_LINES = 30;
const MAX_LINE_LENGTH = 500;

/** The last rows from the event `from` on, and before the event `to`. */
function lastBetween(rows: Rows, from: number, to: number, most: number): Row[] {
  const end = rows.positionOf(to);
  return rows.slice(Math.max(rows.positionOf(from), end - most), end);
}

/** The server's stderr, stray stdout and log messages. Unless `isFull`, only the last lines. */
export function outputBetween(trace: Trace, from: number, to: number, isFull = false): ServerOutput {
  const { views, processes } = trace.ledger;
  const lists = [views.console, views.logs];
  const markers = processes.filter(({ seq }) => seq >= from && seq < to).length;
  const most = isFull ? Infinity : MAX_LINES;
  const shown = lists
    .flatMap((rows) => lastBetween(rows, from, to, most + markers))
    .filter(({ kind }) => kind !== 'marker')
    .toSorted((a, b) => a.seq - b.seq)
    .slice(-most);
  const count = lists.reduce((sum, rows) => sum + rows.positionOf(to) - rows.positionOf(from), -markers);
  const lines = shown.flatMap(({ seq }) => {
    const event = trace.file?.read(seq);
    const line = event && outputLine(event);
    return line === undefined ? [] : clipped(line, isFull ? Infinity : MAX_LINE_LENGTH);
  });
  return { lines, skipped: Math.max(0, count - shown.length) };
}
