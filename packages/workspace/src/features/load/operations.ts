// Many calls of one tool.

import { type LoadState, MAX_CONCURRENCY } from '@inspector/api/load';
import { LoadRun } from '@inspector/client/load/load-run';
import { InspectorError } from '@inspector/errors/error';
import { stringAt } from '@inspector/protocol/input';
import { jsonText, unmaskedText } from '../../input.ts';
import { serverOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import * as z from 'zod';

const REPORT_MS = 250;

const latest = new WeakMap<Server, { tool: string; run: LoadRun }>();

export const loadOperations = {
  'load.get': serverOperation({
    run(server): LoadState | null {
      const load = latest.get(server);
      return load ? { tool: load.tool, isRunning: load.run.isRunning, report: load.run.report() } : null;
    },
  }),

  'load.start': serverOperation({
    input: z
      .object({
        params: jsonText,
        concurrency: z.int().min(1).max(MAX_CONCURRENCY).describe('Concurrency'),
        requestLimit: z.int().min(1).optional().describe('Calls'),
        durationMs: z.number().positive().optional().describe('Seconds'),
        rate: z.number().positive().optional().describe('Calls per second'),
      })
      .refine((plan) => plan.requestLimit ?? plan.durationMs, 'Give a number of calls or a time'),
    async run(server, { params, ...plan }) {
      const connection = await server.connected();
      if (latest.get(server)?.run.isRunning)
        throw new InspectorError('Many calls are running already.', { hint: 'Stop them first.' });
      const run = new LoadRun(connection, unmaskedText(params, server.trace.secrets), plan);
      latest.set(server, { tool: stringAt(params, 'name') ?? '', run });
      // The time and the throughput change while calls wait, too.
      const changed = (): void => server.touch('load');
      const timer = setInterval(changed, REPORT_MS);
      changed();
      void run.ended.then(() => clearInterval(timer)).then(changed);
    },
  }),

  'load.stop': serverOperation({ run: (server) => latest.get(server)?.run.stop() }),
};
