import type { TraceEvent } from '@inspector/events/events';
import { TRACE_FORMAT, TRACE_VERSION } from '@inspector/events/header';
import type { Ledger } from '@inspector/events/ledger';
import type { RowList, Rows } from '@inspector/events/row-list';
import type { ScrubbedEvents } from './scrubbed-events.ts';

export interface ExportSource {
  ledger: Ledger;
  events: ScrubbedEvents;
  server: string;
  /** Absent for the whole trace. */
  rows: Rows | undefined;
}

/** These rows, with the rounds, polls and questions that belong to them. */
export function withFollowUps(ledger: Ledger, rows: Rows): Rows {
  const chosen = ledger.newList();
  chosen.addAll(rows, 0, Infinity);
  for (const { seq, parent } of ledger.views.protocol) {
    const first = parent === undefined ? undefined : ledger.rowOf(parent);
    if (first && chosen.has(first.seq)) chosen.add(seq);
  }
  return chosen;
}

/** The events of some rows. An HTTP exchange brings the messages that it carried, in either direction, since a response alone would look unasked for. */
function eventsOf({ ledger, events }: ExportSource, rows: Rows): RowList {
  const chosen = ledger.newList();
  for (const row of rows) {
    chosen.add(row.seq);
    if (row.kind !== 'http') continue;
    const request = events.read(row.seq);
    const posted = request?.type === 'http-request' ? request.message : undefined;
    for (const seq of [posted ?? row.seq, ...ledger.eventsOf(row)])
      chosen.add(ledger.rowOf(seq)?.seq ?? row.seq);
  }
  const wanted = ledger.newList();
  for (const row of withFollowUps(ledger, chosen)) for (const seq of ledger.eventsOf(row)) wanted.add(seq);
  return wanted;
}

/** The text of a recording, piece by piece. With `rows` it has only their events, and the changes of status. */
export function* recordingText(source: ExportSource, masked: string[]): Generator<string> {
  const { events, server, rows } = source;
  const wanted = rows && eventsOf(source, rows);
  // The status says which version's rules apply.
  const isKept = ({ seq, type }: TraceEvent): boolean => !wanted || wanted.has(seq) || type === 'status';
  yield `${JSON.stringify({ format: TRACE_FORMAT, version: TRACE_VERSION, server, masked })}\n`;
  for (const batch of events.chosen(isKept))
    yield batch.map((event) => `${JSON.stringify(event)}\n`).join('');
}
