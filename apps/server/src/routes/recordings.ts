import { InspectorError } from '@inspector/errors/error';
import { CONFIG_HOSTS } from '@inspector/hosts/ids';
import type { TapConfig } from '@inspector/api/recordings';
import type { Registry } from '@inspector/workspace/registry';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { AddRoute } from './scope.ts';

const named = z.object({ name: z.string().min(1).max(1000) });
const hostParams = z.object({ host: z.enum(CONFIG_HOSTS) });

export function registerRecordingRoutes(
  app: FastifyInstance,
  route: AddRoute,
  { recordings }: Registry,
): void {
  // The body is left unread, so that a recording of any size streams to disk.
  app.addContentTypeParser('application/jsonl', (_request, _body, done) => done(null));

  app.get('/api/recordings', () => recordings.list());
  app.post('/api/recordings', async ({ body, query, raw }) => {
    if (body !== undefined) throw new InspectorError('Send a recording as application/jsonl.');
    return (await recordings.openStream(named.parse(query).name, raw)).view();
  });
  app.post('/api/recordings/:name/open', async ({ params }) =>
    (await recordings.openSaved(named.parse(params).name)).view(),
  );
  app.delete('/api/recordings/:name', async ({ params }) => {
    await recordings.remove(named.parse(params).name);
    return recordings.list();
  });

  route('GET', '/tap/:host', async ({ entry, overrides }, { params }): Promise<TapConfig> => {
    const { tapConfig } = await import('@inspector/workspace/recordings/tap-config');
    return tapConfig({ ...entry, config: overrides(entry.config) }, hostParams.parse(params).host);
  });
}
