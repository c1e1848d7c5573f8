import { Readable } from 'node:stream';
import { InspectorError, messageOf } from '@inspector/errors/error';
import { EXPORT_FORMATS, MASKED_HEADER } from '@inspector/api/recordings';
import { VIEWS } from '@inspector/events/row';
import { z } from 'zod';
import type { AddRoute } from './scope.ts';

const part = z.object({
  view: z.enum(VIEWS).default('protocol'),
  filter: z.string().max(10_000).trim().default(''),
});
const exportQuery = part.extend({ format: z.enum(EXPORT_FORMATS) });

export function registerExportRoutes(route: AddRoute): void {
  route('GET', '/export', async ({ trace, search, entry }, { query }, reply) => {
    const { format, view, filter } = exportQuery.parse(query);
    const { exportTrace } = await import('@inspector/workspace/exports/export-text');
    const rows = filter === '' ? undefined : await search.rows(view, filter, () => false);
    const { masked, pieces } = await exportTrace(format, trace, entry.name, rows);
    // The file's first line has them all.
    reply.type('application/octet-stream').header(MASKED_HEADER, masked.slice(0, 20).join(', '));
    return Readable.from(pieces, { objectMode: false });
  });
  route('POST', '/spans', async ({ search, spanSource }, { body }) => {
    const { sendSpans } = await import('@inspector/trace/spans/spans');
    const rows = await search.rows('protocol', part.parse(body).filter, () => false);
    const count = await sendSpans(spanSource, rows).catch((error: unknown) => {
      throw new InspectorError(messageOf(error));
    });
    return { count };
  });
}
