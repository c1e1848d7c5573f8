// The row of an HTTP exchange.

import type { TraceEvent } from './events.ts';
import { labelOf, type Row } from './row.ts';

export type LaterHttpEvent = Extract<TraceEvent, { type: 'http-response' | 'http-data' | 'http-end' }>;

/** `posted` is the row of the message that it carries. */
export function httpRow(
  { seq, time, method, url }: Extract<TraceEvent, { type: 'http-request' }>,
  posted: Row | undefined,
): Row {
  const size = posted?.size ?? 0;
  return { seq, time, kind: 'http', size, dir: 'out', method, name: labelOf(url), outcome: 'pending' };
}

export function updateHttpRow(row: Row, event: LaterHttpEvent, size: number): void {
  if (event.type === 'http-response') row.status = event.status;
  else if (event.type === 'http-data') row.responseSize = (row.responseSize ?? 0) + size;
  else {
    row.duration = event.time - row.time;
    row.reason = event.error;
    if (event.error !== undefined) row.outcome = 'lost';
    else if (row.status === undefined) row.outcome = 'cancelled';
    else row.outcome = row.status >= 400 ? 'protocol-error' : 'ok';
  }
}
