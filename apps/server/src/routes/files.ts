// The routes that carry bytes and not JSON. A trace is masked already, and an export is scrubbed as it is made.

import { Readable } from 'node:stream';
import { EXPORT_FORMATS, MASKED_HEADER } from '@inspector/api/recordings';
import { InspectorError } from '@inspector/errors/error';
import { bytesOf } from '@inspector/trace/payload';
import { recordingsOf } from '@inspector/workspace/features/recordings/recordings';
import { parseInput } from '@inspector/workspace/input';
import { viewOf } from '@inspector/workspace/view';
import type { Workspace } from '@inspector/workspace/workspace';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';

interface OfServer {
  Params: { id: string; seq?: string };
}

export function registerFileRoutes(app: FastifyInstance, workspace: Workspace): void {
  app.get<OfServer>('/api/servers/:id/events/:seq/body', ({ params }, reply) => {
    const { file } = workspace.get(params.id).trace;
    const seq = parseInput(z.coerce.number().int().min(0), params.seq);
    const pieces = file?.longText?.(seq);
    if (pieces)
      return reply.type('application/octet-stream').send(Readable.from(pieces, { objectMode: false }));
    const event = file?.read(seq);
    if (!event || !('text' in event))
      throw new InspectorError(`The trace has no body at ${params.seq}.`, { code: 'not_found' });
    reply.type('application/octet-stream');
    return bytesOf(event);
  });

  app.get<OfServer>('/api/servers/:id/export', async ({ params, query }, reply) => {
    const { trace, search, entry } = workspace.get(params.id);
    const { rowChoice } = await import('@inspector/workspace/features/trace/operations');
    const { format, view, filter } = parseInput(rowChoice.extend({ format: z.enum(EXPORT_FORMATS) }), query);
    const { exportTrace } = await import('@inspector/workspace/features/exports/export-text');
    const rows = filter.trim() === '' ? undefined : await search.rows(view, filter);
    const { masked, pieces } = await exportTrace(format, trace, entry.name, rows);
    // The file's first line has them all.
    reply.type('application/octet-stream').header(MASKED_HEADER, masked.slice(0, 20).join(', '));
    return Readable.from(pieces, { objectMode: false });
  });

  // The body is left unread, so that a recording of any size streams to disk.
  app.addContentTypeParser('application/jsonl', (_request, _body, done) => done(null));
  app.post('/api/recordings', async ({ body, query, raw }) => {
    if (body !== undefined) throw new InspectorError('Send a recording as application/jsonl.');
    const { fileName } = await import('@inspector/workspace/features/recordings/operations');
    return viewOf(await recordingsOf(workspace).openStream(parseInput(fileName, query).name, raw));
  });
}
