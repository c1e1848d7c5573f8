import type { Sent } from '@inspector/api/views';
import { RELAYED_METHODS } from '@inspector/protocol/apps';
import type { OpenedApp } from '@inspector/api/apps';
import { readApp, recordApp, relay } from '@inspector/workspace/apps';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { type FindingId, isFindingId } from '@inspector/checks/findings/finding';
import { policyFor } from '../sandbox/policy.ts';
import { Sandbox, type SandboxOptions } from '../sandbox/sandbox.ts';
import { jsonText } from './calls.ts';
import type { AddRoute } from './scope.ts';

const openInput = z.object({ uri: z.string().startsWith('ui://') });
const callInput = z.object({ method: z.enum(RELAYED_METHODS), params: jsonText.optional() });
const finding = z.object({
  rule: z.custom<FindingId>(isFindingId),
  severity: z.enum(['error', 'warning', 'info']),
  message: z.string(),
  where: z.string(),
  fix: z.string(),
});
const trafficInput = z.object({
  app: z.uuid(),
  entries: z.array(
    z.union([
      z.object({ dir: z.enum(['in', 'out']), text: z.string() }),
      z.object({ finding }),
      z.object({ closed: z.literal(true) }),
    ]),
  ),
});

export function registerAppRoutes(app: FastifyInstance, route: AddRoute, options: SandboxOptions): void {
  const sandbox = new Sandbox(options);
  app.addHook('onClose', () => sandbox.close());

  route('POST', '/apps/open', async (server, { body, headers }): Promise<OpenedApp> => {
    const { document, ...read } = await readApp(server, openInput.parse(body).uri);
    if (!document) return read;
    const policy = policyFor(document.csp);
    const place = await sandbox.open(policy, headers.origin ?? `http://${headers.host}`);
    return { ...read, app: { ...document, ...place, policy } };
  });

  route('POST', '/apps/calls', async (server, { body }): Promise<Sent> => {
    const { method, params } = callInput.parse(body);
    return { seq: (await relay(server, method, params)).seq };
  });

  route('POST', '/apps/traffic', (server, { body }) => {
    const { app: id, entries } = trafficInput.parse(body);
    recordApp(server, id, entries);
    return {};
  });
}
