// The runners are loaded on first use.

import { InspectorError } from '@inspector/errors/error';
import type { RunnableId } from '@inspector/host-runs/runners';
import { kindAt } from '@inspector/json/text';
import * as z from 'zod';
import { jsonText, unmaskedString, unmaskedText } from '../../input.ts';
import { serverOperation, workspaceOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import { viewOf } from '../../view.ts';
import type { hostJobsOf } from './jobs.ts';

/** `row` is the call that a run repeats. Without it, a run only reads the definitions. */
const row = z.int().optional();

const jobsOf = async (server: Server): Promise<ReturnType<typeof hostJobsOf>> =>
  (await import('./jobs.ts')).hostJobsOf(server);

async function runnable(host: string): Promise<RunnableId> {
  const { isRunnable } = await import('@inspector/host-runs/runners');
  if (!isRunnable(host)) throw new InspectorError(`Inspector cannot run the host '${host}'.`);
  return host;
}

export const hostRunOperations = {
  'hostRuns.hosts': workspaceOperation({
    run: async () => (await import('@inspector/host-runs/runners')).runnableHosts(),
  }),

  /** Does not wait; the `hostRuns` revision follows them. */
  'hostRuns.start': serverOperation({
    input: z.object({
      hosts: z.array(z.string()),
      call: z
        .object({
          row: z.int(),
          tool: z.string(),
          arguments: jsonText.refine((text) => kindAt(text) === 'object', 'This is not an object'),
        })
        .optional(),
    }),
    async run(server, { hosts, call }, { workspace }) {
      const { secrets } = server.trace;
      const [jobs, ids] = await Promise.all([jobsOf(server), Promise.all(hosts.map(runnable))]);
      await server.connected();
      await server.requireLive().listLoader.isCurrent('tools');
      const wanted = call && {
        tool: unmaskedString(call.tool, secrets),
        arguments: unmaskedText(call.arguments, secrets),
      };
      for (const host of ids) jobs.start(workspace, { host, row: call?.row }, wanted);
    },
  }),

  'hostRuns.stop': serverOperation({
    input: z.object({ row }),
    run: async (server, input) => (await jobsOf(server)).stop(input.row),
  }),

  'hostRuns.latest': serverOperation({
    input: z.object({ row }),
    run: async (server, input) => (await jobsOf(server)).summaries(input.row),
  }),

  /** Several, if the server lists a name twice. */
  'hostRuns.tool': serverOperation({
    input: z.object({ host: z.string(), name: z.string() }),
    run: async (server, { host, name }) =>
      (await jobsOf(server)).run({ host: await runnable(host) }).tools.filter((tool) => tool.name === name),
  }),

  /** Adds the server as that host spoke to it, like a tap. */
  'hostRuns.openTraffic': serverOperation({
    input: z.object({ host: z.string(), row }),
    async run(server, input, { workspace }) {
      const traffic = (await jobsOf(server)).traffic({ ...input, host: await runnable(input.host) });
      if (traffic.closed.aborted) throw new InspectorError('This traffic was removed. Run the host again.');
      return viewOf(workspace.include(traffic));
    },
  }),
};
