import { LoadRun } from '@inspector/client/load/load-run';
import { expect, test } from 'vitest';
import { connectTo } from '../support/connection.ts';
import { everything, flawed } from '../support/servers.ts';

const slow = (duration, steps) =>
  JSON.stringify({ name: 'trigger-long-running-operation', arguments: { duration, steps } });

test('progress keeps calls alive, and a stopped call is in no figure', async () => {
  const { connection } = await connectTo(everything());
  connection.retune({ requestTimeout: 1000 });
  const long = new LoadRun(connection, slow(1.5, 30), { concurrency: 2, requestLimit: 2 });
  await long.ended;
  expect(long.report()).toMatchObject({ requests: 2, ok: 2, inFlight: 0 });

  const stopped = new LoadRun(connection, slow(600, 6000), { concurrency: 3, durationMs: 600_000 });
  expect(stopped.report().inFlight).toBe(3);
  stopped.stop();
  await stopped.ended;
  expect(stopped.report()).toMatchObject({ requests: 0, errors: 0, cancelled: 3, histogram: [] });
});

test('a result that hosts refuse is not ok', async () => {
  const { connection } = await connectTo(flawed());
  const run = new LoadRun(connection, '{"name":"leaks"}', { concurrency: 4, requestLimit: 20 });
  await run.ended;
  expect(run.report()).toMatchObject({ requests: 20, ok: 0, errorsByKind: { 'failed-check': 20 } });
});
