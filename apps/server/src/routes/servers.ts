import { Secrets } from '@inspector/secrets/secrets';
import { serverConfigSchema, serverNameSchema } from '@inspector/config/schema';
import { LIST_KINDS } from '@inspector/protocol/constants';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { Registry } from '@inspector/workspace/registry';
import { unmaskedConfig } from '@inspector/workspace/unmask';
import type { AddRoute } from './scope.ts';

const serverInput = z.object({
  name: serverNameSchema,
  config: serverConfigSchema,
  save: z.boolean(),
});
const editInput = z.object({
  changes: z.array(
    z.object({
      path: z.array(z.string()).min(1).max(3),
      from: z.unknown().optional(),
      to: z.unknown().optional(),
    }),
  ),
  save: z.boolean().optional(),
});
const valuesInput = z.object({ values: z.record(z.string(), z.string()) });
const watchInput = z.object({ enabled: z.boolean() });
const listParams = z.object({ kind: z.enum(LIST_KINDS) });

export function registerServerRoutes(app: FastifyInstance, route: AddRoute, registry: Registry): void {
  app.get('/api/servers', () => registry.workspace());
  app.get('/api/secret-store', () => registry.catalog.secretStore.describe());
  app.post('/api/servers', async ({ body }) => {
    const input = serverInput.parse(body);
    return (await registry.add({ ...input, config: unmaskedConfig(input.config, new Secrets()) })).view();
  });

  route('GET', '', () => undefined);
  route('POST', '/edit', (server, { body }) => registry.edit(server, editInput.parse(body)));
  route('DELETE', '', (server) => registry.remove(server));
  route('POST', '/duplicate', async (server) => (await registry.duplicate(server)).view());

  route('POST', '/connect', (server) => (server.isRunning ? undefined : server.restart()));
  route('POST', '/restart', (server) => server.restart());
  route('POST', '/disconnect', (server) => server.connection.disconnect());
  route('POST', '/values', (server, { body }) => server.supply(valuesInput.parse(body).values));
  route('POST', '/watch', (server, { body }) => server.setWatching(watchInput.parse(body).enabled));

  route('GET', '/lists/:kind', (server, { params }) => server.lists.body(listParams.parse(params).kind));
  route('GET', '/lists/:kind/first', async (server, { params }) => {
    await server.connection.settled();
    return server.lists.firstBody(listParams.parse(params).kind);
  });
  route('POST', '/lists/:kind/refresh', async (server, { params }) => {
    await server.connected();
    server.lists.refresh(listParams.parse(params).kind);
  });
  route('POST', '/lists/:kind/next', async (server, { params }) => {
    await server.connected();
    server.lists.nextPage(listParams.parse(params).kind);
  });
  route('GET', '/changes', (server) => server.lists.changes());
  route('DELETE', '/changes', (server) => server.lists.dismissChanges());
}
