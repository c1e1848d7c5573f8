// The part of `--cli` that runs before the server starts. All that can be refused is refused here,
// and the rest is loaded while the server boots.

import { InspectorError } from '@inspector/errors/error';
import { CATALOG_METHODS } from './method-names.ts';
import { optionsOf, type Invocation } from '../../arguments/mode.ts';
import { didYouMean } from '../../suggest.ts';
import { checkSources, resolveTarget } from '../../target/resolve.ts';
import { readDestination } from '../../one-shot/destination.ts';
import { readRequest } from './request.ts';
import { runJob } from '../../one-shot/start.ts';

/** A mistyped `--method` is no flag of ours, so it went to the server's arguments. */
function missingMethod({ mode, target }: Invocation): InspectorError {
  const ours = [...optionsOf(mode).keys()];
  const slip = target.find((word) => word.startsWith('--') && didYouMean(word, ours) !== undefined);
  const hint = target.includes('--method')
    ? "The --method that was given is part of the server's command. Put it before the -- that the command follows."
    : slip && `'${slip}' was taken as the server's. ${didYouMean(slip, ours)}`;
  return new InspectorError('--method is required.', { hint: hint ?? 'For example: --method tools/list' });
}

/** The commands that work on what is stored, and send no request. */
async function runStored(invocation: Invocation): Promise<number | undefined> {
  const { flags } = invocation;
  const recording = flags.get('--recording');
  if (recording !== undefined) return (await import('./recording.ts')).printRecording(recording, invocation);
  const idle = (['--filter', '--view', '--export'] as const).find((flag) => flags.has(flag));
  if (idle) throw new InspectorError(`${idle} needs --recording FILE.`);
  if (flags.has('--list-stored-auth')) await (await import('./stored-auth.ts')).listStoredAuth();
  else if (flags.has('--sign-out'))
    await (await import('./stored-auth.ts')).signOut(await resolveTarget(invocation), flags);
  else return undefined;
  return 0;
}

export async function run(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  const stored = await runStored(invocation);
  if (stored !== undefined) return stored;
  const method = flags.get('--method');
  if (!method) throw missingMethod(invocation);
  checkSources(invocation);
  if (flags.has('--rename') && method !== 'servers/edit')
    throw new InspectorError('--rename is only for servers/edit.');
  const destination = readDestination(flags, method);
  if (CATALOG_METHODS.includes(method)) {
    await (await import('./catalog.ts')).runCatalogMethod(method, invocation, destination);
    return 0;
  }
  const meant = didYouMean(method, CATALOG_METHODS);
  if (meant) throw new InspectorError(`There is no method ${method}.`, { hint: meant });

  const request = readRequest(flags, method);
  const target = await resolveTarget(invocation);
  return runJob(flags, target, async () =>
    (await import('./request-job.ts')).requestJob(request, destination, target),
  );
}
