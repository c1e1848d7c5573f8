// Many calls of one tool.

import { type LoadState, MAX_CONCURRENCY, MAX_STAGES } from '@inspector/api/load';
import { LoadRun } from '@inspector/client/load/load-run';
import { varied } from '@inspector/client/load/workload';
import { InspectorError } from '@inspector/errors/error';
import { membersOf, parseJson } from '@inspector/json/text';
import { stringAt } from '@inspector/protocol/input';
import { takesOnlyText } from '@inspector/schema/typed-arguments';
import { jsonText, unmaskedText } from '../../input.ts';
import { serverOperation } from '../../operation.ts';
import type { Server } from '../../server.ts';
import * as z from 'zod';

const REPORT_MS = 250;
/** Doubling this width reaches whole seconds. */
const PLOT = { widthMs: 1000 / 64, most: 100, fewestCalls: 5 };

const concurrency = z.int().min(1).max(MAX_CONCURRENCY);

const latest = new WeakMap<Server, { tool: string; run: LoadRun }>();

function schemaOf({ lists }: Server, tool: string): unknown {
  const definition = lists.body('tools').items.find((item) => stringAt(item, 'name') === tool);
  return membersOf(parseJson(definition ?? '{}')).inputSchema;
}

export const loadOperations = {
  'load.get': serverOperation({
    run(server): LoadState | null {
      const load = latest.get(server);
      if (!load) return null;
      const { plan, isRunning, isWarmingUp } = load.run;
      return { tool: load.tool, plan, isRunning, isWarmingUp, report: load.run.report() };
    },
  }),

  'load.start': serverOperation({
    input: z
      .object({
        params: jsonText,
        concurrency: concurrency.describe('Concurrency'),
        requestLimit: z.int().min(1).optional().describe('Calls'),
        durationMs: z.number().positive().optional().describe('Seconds'),
        rate: z.number().positive().optional().describe('Calls per second'),
        openLoop: z.boolean().optional(),
        warmupMs: z.number().nonnegative().optional().describe('Warm-up'),
        levels: z
          .array(z.number().nullable())
          .refine(
            (levels) =>
              levels.length <= MAX_STAGES && levels.every((level) => concurrency.safeParse(level).success),
            `Give up to ${MAX_STAGES} comma-separated whole numbers from 1 to ${MAX_CONCURRENCY}`,
          )
          .transform((levels) => levels.map(Number))
          .optional()
          .describe('Stages'),
      })
      .refine((plan) => plan.requestLimit ?? plan.durationMs, 'Give a number of calls or a time')
      .refine((plan) => !plan.levels || plan.durationMs, 'Give the seconds of each stage')
      .refine((plan) => !plan.openLoop || plan.rate, 'An open loop needs calls per second'),
    async run(server, { params, levels, ...bounds }) {
      const connection = await server.connected();
      if (latest.get(server)?.run.isRunning)
        throw new InspectorError('Many calls are running already.', { hint: 'Stop them first.' });
      const tool = stringAt(params, 'name') ?? '';
      const staging = levels && {
        stepBy: 'concurrency' as const,
        levels,
        durationMs: bounds.durationMs ?? 0,
      };
      const step = {
        method: 'tools/call',
        params: varied(unmaskedText(params, server.trace.secrets), {
          isText: (key) => takesOnlyText(schemaOf(server, tool), key),
        }),
      };
      const run = new LoadRun(
        { ...bounds, staging },
        { connections: [connection], steps: [step], series: PLOT },
      );
      latest.set(server, { tool, run });
      // The time and the throughput change while calls wait, too.
      const changed = (): void => server.touch('load');
      const timer = setInterval(changed, REPORT_MS);
      changed();
      void run.ended
        .catch(server.trace.report)
        .then(() => clearInterval(timer))
        .then(changed);
    },
  }),

  'load.stop': serverOperation({ run: (server) => latest.get(server)?.run.stop() }),
};
