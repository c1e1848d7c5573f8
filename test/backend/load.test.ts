import { LoadRun } from '@inspector/client/load/load-run';
import { expect, test } from 'vitest';
import { connectTo } from '../support/connection.ts';
import { everything, flawed } from '../support/servers.ts';

const slow = (duration, steps) =>
  JSON.stringify({ name: 'trigger-long-running-operation', arguments: { duration, steps } });

const start = (connection, params, plan, options) =>
  new LoadRun(plan, {
    connections: [connection],
    steps: [{ method: 'tools/call', params: () => params }],
    ...options,
  });

test('progress keeps calls alive, and a stopped call is in no figure', async () => {
  const { connection } = await connectTo(everything());
  connection.retune({ requestTimeout: 1000 });
  const long = start(connection, slow(1.5, 30), { concurrency: 2, requestLimit: 2 });
  await long.ended;
  expect(long.report()).toMatchObject({ requests: 2, ok: 2, inFlight: 0 });

  const stopped = start(connection, slow(600, 6000), { concurrency: 3, durationMs: 600_000 });
  expect(stopped.report().inFlight).toBe(3);
  stopped.stop();
  await stopped.ended;
  expect(stopped.report()).toMatchObject({ requests: 0, errors: 0, cancelled: 3, histogram: [] });
});

test('a result that hosts refuse is not ok', async () => {
  const { connection } = await connectTo(flawed());
  const series = { widthMs: 1, most: 4 };
  const run = start(connection, '{"name":"leaks"}', { concurrency: 4, requestLimit: 600 }, { series });
  await run.ended;
  const report = run.report();
  expect(report).toMatchObject({
    requests: 600,
    ok: 0,
    latencyMs: null,
    errorsByKind: { 'failed-check': 600 },
  });
  expect(report.intervals.reduce((sum, { errors }) => sum + errors, 0)).toBe(600);
});
