import type { RowDetail, ServerView } from '@inspector/api/views';
import { api, serverPath } from './client.ts';
import { type Live, useLiveQuery } from './live-query.ts';

/** A row with its events and findings, kept current. */
export function useRowDetail(server: ServerView, seq: number | undefined): Live<RowDetail> {
  return useLiveQuery(
    ['row', server.id, seq],
    server.trace.revision,
    seq === undefined ? undefined : () => api<RowDetail>('GET', serverPath(server.id, `rows/${seq}`)),
  );
}
