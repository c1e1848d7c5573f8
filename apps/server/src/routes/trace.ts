import { InspectorError } from '@inspector/errors/error';
import { bytesOf } from '@inspector/trace/payload';
import type { ProblemsBody } from '@inspector/api/views';
import { type Row, VIEWS } from '@inspector/events/row';
import { timelineOf } from '@inspector/workspace/rows/timeline';
import * as z from 'zod';
import { rowDetail, rowWindow } from '@inspector/workspace/rows/windows';
import type { ManagedServer } from '@inspector/workspace/managed-server';
import type { AddRoute } from './scope.ts';

const MAX_WINDOW_ROWS = 500;

const count = z.coerce.number().int().min(0);
const rowQuery = z.object({
  view: z.enum(VIEWS).default('protocol'),
  filter: z.string().max(10_000).default(''),
  offset: count.optional(),
  around: count.optional(),
  limit: count.max(MAX_WINDOW_ROWS).default(100),
});
const rangeQuery = z.object({ from: z.coerce.number().optional(), to: z.coerce.number().optional() });
const seqParams = z.object({ seq: count });
const pinInput = z.object({ pinned: z.boolean() });

function rowAt({ trace }: ManagedServer, params: unknown): Row {
  const { seq } = seqParams.parse(params);
  const row = trace.ledger.rowOf(seq);
  if (!row) throw new InspectorError(`The trace has no row ${seq}.`, { code: 'not_found' });
  return row;
}

export function registerTraceRoutes(route: AddRoute): void {
  route('GET', '/rows', async (server, request) => {
    const query = rowQuery.parse(request.query);
    const rows = await server.search.rows(query.view, query.filter, () => request.socket.destroyed);
    return rowWindow(server.trace, rows, query);
  });
  route('GET', '/timeline', ({ trace }, { query }) => timelineOf(trace.ledger, rangeQuery.parse(query)));
  route('GET', '/rows/:seq', (server, { params }) => rowDetail(server.trace, rowAt(server, params)));
  route('POST', '/rows/:seq/cancel', (server, { params }) =>
    server.connection.cancel(rowAt(server, params).seq, 'Cancelled by the user.'),
  );
  route('POST', '/rows/:seq/pin', (server, { params, body }) =>
    server.pin(rowAt(server, params), pinInput.parse(body).pinned),
  );

  route('GET', '/events/:seq/body', ({ trace }, { params }, reply) => {
    const { seq } = seqParams.parse(params);
    const event = trace.file?.read(seq);
    if (!event || !('text' in event))
      throw new InspectorError(`The trace has no body at ${seq}.`, { code: 'not_found' });
    reply.type('application/octet-stream');
    return bytesOf(event);
  });

  route('GET', '/problems', async ({ trace }): Promise<ProblemsBody> => ({
    problems: await trace.problems(),
  }));
}
