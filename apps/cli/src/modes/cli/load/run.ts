// The part of `--load` that runs before the server starts, and finds every usage error.

import { checkPlaceholders } from '@inspector/client/load/placeholders';
import { InspectorError } from '@inspector/errors/error';
import type { Flags } from '../../../arguments/flags.ts';
import type { Invocation } from '../../../arguments/mode.ts';
import type { Destination } from '../../../one-shot/destination.ts';
import { runJob } from '../../../one-shot/start.ts';
import { resolveTarget, type Target } from '../../../target/resolve.ts';
import { readRequest } from '../request.ts';
import type { LoadTest } from './load-test.ts';
import { conflict, millisecondsOf, readPlan } from './plan.ts';
import { readThresholds } from './thresholds.ts';

const MAX_CONNECTIONS = 1000;

async function readTest(flags: Flags, method: string): Promise<LoadTest> {
  const plan = readPlan(flags, method);
  const [rowsFile, scenarioFile] = [flags.get('--load-args-file'), flags.get('--load-scenario')];
  // Of a scenario's request, only what is common to all methods counts: metadata and answers.
  const request = readRequest(flags, scenarioFile === undefined ? method : 'the scenario');
  for (const text of [request.params.get('arguments') ?? '', ...(request.tool?.typed.values() ?? [])])
    checkPlaceholders(text);
  return {
    plan,
    request,
    connections: flags.positive('--load-connections') ?? 1,
    churnCalls: flags.has('--load-churn') ? (flags.positive('--load-churn-calls') ?? 1) : undefined,
    thresholds: readThresholds(flags),
    intervalMs: millisecondsOf(flags, '--load-interval'),
    progressMs: millisecondsOf(flags, '--load-progress'),
    rows: rowsFile === undefined ? undefined : await (await import('./files.ts')).readRows(rowsFile),
    scenario:
      scenarioFile === undefined ? undefined : await (await import('./files.ts')).readScenario(scenarioFile),
  };
}

function checkSessions({ plan, connections, churnCalls }: LoadTest, target: Target, flags: Flags): void {
  if (connections === 1 && churnCalls === undefined) return;
  const flag = churnCalls === undefined ? '--load-connections' : '--load-churn';
  if (target.config.type === 'stdio')
    throw conflict(`${flag} needs a server with a URL, since a command has only one session.`);
  if (flags.has('--record'))
    throw conflict(`${flag} cannot be combined with --record, which records one connection.`);
  if (connections > plan.concurrency)
    throw conflict(`--load-connections is at most the concurrency, which is ${plan.concurrency}.`);
  if ((churnCalls === undefined ? connections : plan.concurrency) > MAX_CONNECTIONS)
    throw new InspectorError(`${flag} opens at most ${MAX_CONNECTIONS} sessions at the same time.`);
}

export async function runLoadTest(
  invocation: Invocation,
  method: string,
  destination: Destination,
): Promise<number> {
  const { flags } = invocation;
  const test = await readTest(flags, method);
  const target = await resolveTarget(invocation);
  checkSessions(test, target, flags);
  const path = flags.get('--load-baseline');
  const baseline =
    path === undefined ? undefined : await (await import('./baseline.ts')).readBaseline(path, flags, test);
  return runJob(flags, target, async () =>
    (await import('./job.ts')).loadJob({ test, flags, target, destination, baseline }),
  );
}
