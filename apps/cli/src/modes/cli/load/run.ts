import { DEFAULT_LOAD, MAX_CONCURRENCY, type LoadPlan } from '@inspector/api/load';
import { InspectorError } from '@inspector/errors/error';
import type { Flags } from '../../../arguments/flags.ts';
import type { Invocation } from '../../../arguments/mode.ts';
import type { Destination } from '../../../one-shot/destination.ts';
import { runJob } from '../../../one-shot/start.ts';
import { resolveTarget } from '../../../target/resolve.ts';
import { readRequest } from '../request.ts';

function readLoad(flags: Flags, method: string): LoadPlan {
  const given = flags.names.find((flag) => flag.startsWith('--load-'));
  if (!flags.has('--load')) throw new InspectorError(`${given} requires --load.`);
  if (method !== 'tools/call' || !flags.has('--tool-name') || flags.has('--app-info'))
    throw new InspectorError('--load requires --method tools/call with --tool-name, and no --app-info.');
  const concurrency = flags.positive('--load-concurrency') ?? DEFAULT_LOAD.concurrency;
  if (concurrency > MAX_CONCURRENCY)
    throw new InspectorError(`--load-concurrency is at most ${MAX_CONCURRENCY}.`);
  const requestLimit = flags.positive('--load-requests');
  const seconds = flags.positive('--load-duration', { isWhole: false });
  const defaultMs = requestLimit === undefined ? DEFAULT_LOAD.durationMs : undefined;
  return {
    concurrency,
    requestLimit,
    durationMs: seconds ? seconds * 1000 : defaultMs,
    rate: flags.positive('--load-rate', { isWhole: false }),
  };
}

export async function runLoadTest(
  invocation: Invocation,
  method: string,
  destination: Destination,
): Promise<number> {
  const { flags } = invocation;
  const plan = readLoad(flags, method);
  const request = readRequest(flags, method);
  return runJob(flags, await resolveTarget(invocation), async () =>
    (await import('./job.ts')).loadJob(request, destination, flags.get('--fail-on'), plan),
  );
}
