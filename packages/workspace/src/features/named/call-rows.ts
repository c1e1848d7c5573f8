import type { Row } from '@inspector/events/row';
import { bisect } from '@inspector/events/row-list';
import { WORKING_METHODS } from '@inspector/protocol/constants';
import type { Trace } from '@inspector/trace/trace';

/** How far back to look for a call that may still be running. */
const EARLIER_ROWS = 10_000;

export const isOurRequest = ({ kind, dir, app }: Row): boolean =>
  kind === 'request' && dir === 'out' && app !== 'view';

/** The first row of a call of a tool, resource or prompt. */
const isCall = (row: Row): boolean =>
  isOurRequest(row) && row.parent === undefined && WORKING_METHODS.has(row.method ?? '');

const positionIn = (rows: Row[], seq: number): number =>
  bisect(rows.length, (index) => (rows[index]?.seq ?? 0) >= seq);

export function callsBefore({ ledger: { outline } }: Trace, seq: number): Row[] {
  const end = positionIn(outline, seq);
  return outline.slice(Math.max(0, end - EARLIER_ROWS), end).filter(isCall);
}

export const callsAfter = ({ ledger: { outline } }: Trace, seq: number): Row[] =>
  outline.slice(positionIn(outline, seq + 1)).filter(isCall);
