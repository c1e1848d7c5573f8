import type { TraceEvent } from '@inspector/events/events';
import { TRACE_FORMAT, TRACE_VERSION } from '@inspector/events/header';
import type { Ledger } from '@inspector/events/ledger';
import type { Row } from '@inspector/events/row';
import type { ScrubbedEvents } from './scrubbed-events.ts';

export interface ExportSource {
  ledger: Ledger;
  events: ScrubbedEvents;
  server: string;
  /** Absent for the whole trace. */
  rows: readonly Row[] | undefined;
}

/** These rows, with the rounds, polls and questions that belong to them. */
export function withFollowUps(ledger: Ledger, rows: readonly Row[]): Set<Row> {
  const chosen = new Set(rows);
  for (const row of ledger.views.protocol) {
    const parent = row.parent === undefined ? undefined : ledger.rowOf(row.parent);
    if (parent && chosen.has(parent)) chosen.add(row);
  }
  return chosen;
}

/** The messages that an HTTP exchange carried, in either direction. A response alone would look unasked for. */
function carriedBy({ ledger, events }: ExportSource, row: Row): Row[] {
  if (row.kind !== 'http') return [];
  const request = events.read(row.seq);
  const posted = request?.type === 'http-request' ? request.message : undefined;
  return [posted ?? [], ledger.eventsOf(row)].flat().flatMap((seq) => ledger.rowOf(seq) ?? []);
}

/** The text of a recording, piece by piece. With `rows` it has only their events, and the changes of status. */
export function* recordingText(source: ExportSource, masked: string[]): Generator<string> {
  const { ledger, events, server, rows } = source;
  const whole =
    rows &&
    withFollowUps(
      ledger,
      rows.flatMap((row) => [row, ...carriedBy(source, row)]),
    );
  const wanted = whole && new Set([...whole].flatMap((row) => ledger.eventsOf(row)));
  // The status says which version's rules apply.
  const isKept = ({ seq, type }: TraceEvent): boolean => !wanted || wanted.has(seq) || type === 'status';
  yield `${JSON.stringify({ format: TRACE_FORMAT, version: TRACE_VERSION, server, masked })}\n`;
  for (const batch of events.chosen(isKept))
    yield batch.map((event) => `${JSON.stringify(event)}\n`).join('');
}
