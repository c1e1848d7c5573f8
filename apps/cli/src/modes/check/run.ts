// `--check`. All that can be refused is refused before the server starts.

import { InspectorError } from '@inspector/errors/error';
import { CHECKED_HOSTS, DEFAULT_HOSTS, hostsNamed } from '@inspector/hosts/ids';
import type { Scope } from '@inspector/checks/hosts/review';
import { readSnapshot } from '@inspector/workspace/features/checks/snapshot';
import type { Flags } from '../../arguments/flags.ts';
import type { Invocation } from '../../arguments/mode.ts';
import { checkWritable, outputFile } from '../../one-shot/destination.ts';
import { runJob } from '../../one-shot/start.ts';
import { didYouMean } from '@inspector/display/suggest';
import { resolveTargets } from '../../target/every.ts';
import { CheckJob, type CheckOptions } from './check-job.ts';
import { readConformanceRequest } from './conformance.ts';
import { deliverOne } from './deliver.ts';
import { checkEveryServer, refuseSingleFlags } from './every-server.ts';
import { ignoreReader } from './ignore-reader.ts';
import { readHostRequest } from './real-hosts.ts';

const NEEDS = [
  ['--update', '--snapshot'],
  ['--exact', '--snapshot'],
] as const;

function readScope(flags: Flags): Scope {
  const valuesOf = (flag: '--host' | '--ignore'): string[] =>
    flags.all(flag).flatMap((value) => value.split(','));
  const hosts = valuesOf('--host').flatMap((name) => {
    const named = hostsNamed(name);
    if (named.length > 0) return named;
    const hint = `${didYouMean(name, CHECKED_HOSTS) ?? ''} The hosts: ${CHECKED_HOSTS.join(', ')}`.trim();
    throw new InspectorError(`There is no host '${name}'.`, { hint });
  });
  return { hosts: hosts.length > 0 ? hosts : DEFAULT_HOSTS, ignored: new Set(valuesOf('--ignore')) };
}

export async function run(invocation: Invocation): Promise<number> {
  const { flags } = invocation;
  for (const [flag, needed] of NEEDS)
    if (flags.has(flag) && !flags.has(needed)) throw new InspectorError(`${flag} needs ${needed}.`);
  const scope = readScope(flags);
  const maxTokens = flags.positive('--max-tokens');
  const conformance = await readConformanceRequest(flags);
  const readIgnores = ignoreReader(flags);
  const targets = await resolveTargets(invocation, refuseSingleFlags);
  const realHosts = await readHostRequest(flags);
  const output = outputFile(flags);
  if (output !== undefined) checkWritable(output);
  const path = flags.get('--snapshot');
  if (path === '') throw new InspectorError('--snapshot needs a file.');
  const snapshot = path === undefined ? undefined : await readSnapshot(path);
  if (path !== undefined && !snapshot && !flags.has('--update'))
    throw new InspectorError(`There is no snapshot at ${path}.`, { hint: 'Add --update to write it.' });
  const options: CheckOptions = { flags, scope, snapshot, realHosts, conformance, maxTokens };
  if ('servers' in targets) return checkEveryServer(targets, options, readIgnores);
  const ignoreFile = await readIgnores(targets);
  const job = new CheckJob({
    ...options,
    target: targets,
    ignoreFile,
    onGathered: async (finish) => deliverOne(await finish([]), flags),
  });
  return runJob(flags, targets, () => job);
}
