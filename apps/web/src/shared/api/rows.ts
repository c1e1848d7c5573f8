// Reading the trace. An item's history is a view of it, and so survives reloads and restarts.

import type { RowDetail, ServerView } from '@inspector/api/views';
import type { Item } from '@inspector/display/items';
import { runFilter } from '@inspector/display/kinds';
import { type Row, wholeCall } from '@inspector/events/row';
import { unwrapTask } from '@inspector/protocol/task';
import { useQuery } from '@tanstack/react-query';
import { call, fetchBody } from './client.ts';
import { type Live, useCall, useLiveQuery } from './query.ts';

/** A row with its events and findings, kept current. */
export function useRowDetail(server: ServerView, seq: number | undefined): Live<RowDetail> {
  return useCall('trace.row', seq === undefined ? null : { server: server.id, seq }, server.trace.revision);
}

const MAX_RUNS = 200;

/** `number` counts from 1. */
export type Run = Row & { number: number };

async function fetchRuns(
  id: string,
  filter: string,
  around?: number,
): Promise<{ runs: Run[]; total: number }> {
  const { rows, offset, total } = await call('trace.rows', { server: id, filter, limit: MAX_RUNS, around });
  if (around === undefined || rows.length > 0) {
    return { runs: rows.map((row, index) => ({ ...wholeCall(row), number: offset + index + 1 })), total };
  }
  return fetchRuns(id, filter);
}

/** The latest runs, or those around one, oldest first. */
export function useRuns(
  server: ServerView,
  item: Item,
  around?: number,
): Live<{ runs: Run[]; total: number }> {
  const filter = runFilter(item);
  return useLiveQuery(['runs', server.id, filter], `${server.trace.revision} ${around}`, () =>
    fetchRuns(server.id, filter, around),
  );
}

/** The whole text of an event; for the end of a task, the response that it holds. */
export function useBody(server: ServerView, seq: number | undefined): Live<string> {
  return useQuery({
    queryKey: ['run-body', server.id, seq],
    queryFn: async () => unwrapTask(await (await fetchBody(server.id, seq ?? 0)).text()),
    enabled: seq !== undefined,
    // It may be 100 MB.
    gcTime: 0,
  });
}
