// The part of `--cli` that runs before the server starts. Every usage error is found here,
// and the rest is loaded while the server boots.

import { InspectorError } from '@inspector/errors/error';
import { CATALOG_METHODS } from './method-names.ts';
import { LISTS } from '@inspector/protocol/constants';
import type { Flags } from '../../arguments/flags.ts';
import type { Invocation } from '../../arguments/mode.ts';
import { didYouMean } from '@inspector/display/suggest';
import { checkSources, resolveTarget } from '../../target/resolve.ts';
import { readDestination } from '../../one-shot/destination.ts';
import { printLine } from '../../terminal.ts';
import { readRequest } from './request.ts';
import { runJob } from '../../one-shot/start.ts';

function missingMethod({ target }: Invocation): InspectorError {
  const hint = target.includes('--method')
    ? "--method was read as an argument of the server's command. Put it before the --."
    : 'For example: --method tools/list';
  return new InspectorError('--method is required.', { hint });
}

/** The commands that work on what is stored, and send no request. */
async function runStored(invocation: Invocation): Promise<number | undefined> {
  const { flags } = invocation;
  const recording = flags.get('--recording');
  if (recording !== undefined) return (await import('./recording.ts')).printRecording(recording, invocation);
  const unused = (['--filter', '--view', '--export'] as const).find((flag) => flags.has(flag));
  if (unused) throw new InspectorError(`${unused} needs --recording FILE.`);
  let result: object;
  if (flags.has('--list-stored-auth'))
    result = await (await import('../../official/server-views.ts')).storedAuthList();
  else if (flags.has('--sign-out'))
    result = await (
      await import('../../one-shot/sign-in.ts')
    ).signOut(await resolveTarget(invocation), flags);
  else return undefined;
  await printLine(JSON.stringify(result));
  return 0;
}

function checkShort(flags: Flags): void {
  if (flags.get('--format') !== 'short') return;
  const methods = [...Object.values(LISTS).map(({ method }) => method), 'tools/describe'];
  if (!methods.includes(flags.get('--method') ?? '') || flags.has('--app-info') || flags.has('--output'))
    throw new InspectorError(
      `--format short works only with ${methods.join(', ')}, and without --output or --app-info.`,
    );
}

export async function run(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  checkShort(flags);
  const stored = await runStored(invocation);
  if (stored !== undefined) return stored;
  const method = flags.get('--method');
  if (!method) throw missingMethod(invocation);
  checkSources(invocation);
  if (flags.has('--rename') && method !== 'servers/edit')
    throw new InspectorError('--rename is only for servers/edit.');
  const destination = readDestination(flags, method);
  if (CATALOG_METHODS.includes(method)) {
    const result = await (await import('./catalog.ts')).runCatalogMethod(method, invocation);
    await (await import('./output.ts')).deliver(JSON.stringify(result), destination);
    return 0;
  }
  const meant = didYouMean(method, CATALOG_METHODS);
  if (meant) throw new InspectorError(`There is no method ${method}.`, { hint: meant });

  if (flags.names.some((flag) => flag.startsWith('--load')))
    return (await import('./load/run.ts')).runLoadTest(invocation, method, destination);
  const request = readRequest(flags, method);
  const target = await resolveTarget(invocation);
  return runJob(flags, target, async () =>
    (await import('./methods.ts')).requestJob(request, destination, flags.get('--fail-on')),
  );
}
