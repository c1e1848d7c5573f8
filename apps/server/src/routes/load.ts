import { InspectorError } from '@inspector/errors/error';
import { LoadRun } from '@inspector/client/load/load-run';
import { stringAt } from '@inspector/protocol/input';
import { MAX_CONCURRENCY, type LoadState } from '@inspector/api/load';
import type { ManagedServer } from '@inspector/workspace/managed-server';
import { unmaskedText } from '@inspector/workspace/unmask';
import { z } from 'zod';
import { jsonText } from './calls.ts';
import type { AddRoute } from './scope.ts';

const loadInput = z
  .object({
    params: jsonText,
    concurrency: z.int().min(1).max(MAX_CONCURRENCY),
    requestLimit: z.int().min(1).optional(),
    durationMs: z.number().positive().optional(),
    rate: z.number().positive().optional(),
  })
  .refine(({ requestLimit, durationMs }) => requestLimit ?? durationMs, 'Give a number of calls or a time');

export function registerLoadRoutes(route: AddRoute): void {
  const latest = new WeakMap<ManagedServer, { tool: string; run: LoadRun }>();
  route('GET', '/load', (server): { load?: LoadState } => {
    const load = latest.get(server);
    return { load: load && { tool: load.tool, isRunning: load.run.isRunning, report: load.run.report() } };
  });
  route('POST', '/load', async (server, { body }) => {
    const { params, ...plan } = loadInput.parse(body);
    const connection = await server.connected();
    if (latest.get(server)?.run.isRunning)
      throw new InspectorError('Many calls are running already. Stop them first.');
    const run = new LoadRun(connection, unmaskedText(params, server.trace.secrets), plan);
    latest.set(server, { tool: stringAt(params, 'name') ?? '', run });
    void run.ended.then(() => server.touch());
  });
  route('DELETE', '/load', (server) => latest.get(server)?.run.stop());
}
