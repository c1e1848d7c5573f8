// `--check` on every server of a file. They run one after another, so that their output and ports do not mix.

import type { IgnoreFile, UnusedIgnore } from '@inspector/api/checks';
import { plural } from '@inspector/display/format';
import { listNames } from '@inspector/display/suggest';
import { InspectorError, toInspectorError } from '@inspector/errors/error';
import { mapStrings } from '@inspector/secrets/strings';
import type { Server } from '@inspector/workspace/server';
import type { Flags } from '../../arguments/flags.ts';
import { interruption } from '../../lifetime.ts';
import { Reporter } from '../../one-shot/reporter.ts';
import { type Ending, exitWith, runSession } from '../../one-shot/session.ts';
import type { EveryServer } from '../../target/every.ts';
import type { Target } from '../../target/resolve.ts';
import { OAUTH_CLIENT } from '../../target/setting-options.ts';
import { checkSignInFlags } from '../../target/sign-in-flags.ts';
import { CheckJob, type CheckOptions, type Finish } from './check-job.ts';
import { deliverAll } from './deliver.ts';
import type { IgnoreReader } from './ignore-reader.ts';
import { type Outcome, reportsOf, serverOf } from './outcome.ts';

/** A report waits for the other servers, whose tools it is compared with. */
interface Gathered {
  finish: Finish;
  source: Server;
}

/** Each names one server's file, tool or transport, or would hand one server's credential to the others. */
const FOR_ONE_SERVER = new Set([
  '--snapshot',
  '--record',
  '--tool-name',
  '--tool-arg',
  '--tool-args-json',
  '--transport',
  '--header',
  '--relogin',
  ...Object.keys(OAUTH_CLIENT.options),
]);

export function refuseSingleFlags(flags: Flags, path: string): void {
  const flag = flags.names.find((name) => FOR_ONE_SERVER.has(name));
  if (flag === undefined) return;
  throw new InspectorError(`${flag} is for one server, but ${path} has several.`, {
    hint: 'Choose one with --server NAME.',
  });
}

/** Only the session's reporter knows that server's secrets. */
function masked({ code, message, hint, details }: InspectorError, { mask }: Reporter): InspectorError {
  return new InspectorError(mask(message), {
    code,
    ...mapStrings({ hint, ...details }, (text) => mask(text)),
  });
}

/** An ignore is unused if no server that it is for used it, and all of them were checked. */
function unusedInAll(outcomes: Outcome[]): UnusedIgnore[] {
  const names = new Set(outcomes.map(serverOf));
  const isPartial = outcomes.some(({ status }) => status !== 'checked');
  const [unused, needed] = [new Map<string, UnusedIgnore>(), new Set<string>()];
  for (const { ignoreFile, unusedIgnores = [] } of reportsOf(outcomes)) {
    if (!ignoreFile) continue;
    const { path, entries } = ignoreFile;
    const keyOf = ({ rule, tool, server }: Partial<UnusedIgnore>): string =>
      JSON.stringify([path, rule, tool, server]);
    const idle = new Set(unusedIgnores.map(keyOf));
    for (const { isUsed: _isUsed, isForOther, ...entry } of entries) {
      const { server } = entry;
      if (isForOther && names.has(server ?? '')) continue;
      const isIdle = isForOther || (idle.has(keyOf(entry)) && !(isPartial && server === undefined));
      if (isIdle) unused.set(keyOf(entry), { path, ...entry });
      else needed.add(keyOf(entry));
    }
  }
  return [...unused].flatMap(([key, entry]) => (needed.has(key) ? [] : entry));
}

/** A server that was not checked outranks findings, so that exit 6 means that none failed to connect. */
function verdict(
  path: string,
  outcomes: Outcome[],
  gate: InspectorError | undefined,
): InspectorError | undefined {
  const failed = outcomes.flatMap((outcome) => {
    const error =
      outcome.status === 'failed' ? outcome.error : outcome.status === 'checked' && outcome.failure;
    return error ? { name: serverOf(outcome), error } : [];
  });
  if (failed[0]) {
    const names = listNames(failed.map(({ name }) => name));
    const message = `${failed.length} of ${plural(outcomes.length, 'server')} could not be checked: ${names}.`;
    return new InspectorError(`${message} ${gate?.message ?? ''}`.trim(), { code: failed[0].error.code });
  }
  if (reportsOf(outcomes).length > 0) return gate;
  return new InspectorError(`Every server of ${path} is disabled, so nothing was checked.`, {
    hint: 'A disabled server is checked if you name it with --server NAME.',
  });
}

/** Resolves with the exit code. */
export async function checkEveryServer(
  { path, servers, warnings }: EveryServer,
  options: CheckOptions,
  readIgnores: IgnoreReader,
): Promise<number> {
  const { flags } = options;
  const ready = [];
  for (const listed of servers) {
    if ('target' in listed && listed.target.config.type !== 'stdio')
      checkSignInFlags(flags, listed.target.config);
    ready.push('target' in listed ? { ...listed, ignoreFile: await readIgnores(listed.target) } : listed);
  }
  const reporter = new Reporter(flags.has('--quiet'));
  for (const warning of warnings) reporter.warn(warning);
  const interrupted = interruption();
  const ending: Ending = { error: undefined, steps: [], reporter, interruption: undefined };
  void interrupted.then((cause) => void (ending.interruption = cause));

  async function check(target: Target, ignoreFile: IgnoreFile): Promise<Outcome | Gathered> {
    reporter.note(`Checking ${target.name}`);
    reporter.flush();
    const done: Gathered[] = [];
    const job = new CheckJob({
      ...options,
      target,
      ignoreFile,
      onGathered: async (finish, server) => void done.push({ finish, source: server }),
    });
    const session = await runSession({ flags, target, launched: undefined, job, interrupted });
    session.reporter.steps(session.steps);
    session.reporter.flush();
    const error = masked(session.error ?? new InspectorError('It did not connect.'), session.reporter);
    return done[0] ?? { status: 'failed', server: target.name, error };
  }

  const gathered: (Outcome | Gathered)[] = [];
  for (const each of ready) {
    const { name: server } = each;
    if ('error' in each) gathered.push({ status: 'failed', server, error: each.error });
    else if ('isDisabled' in each)
      gathered.push({ status: 'skipped', server, reason: 'It is disabled in its file.' });
    else if (ending.interruption)
      gathered.push({ status: 'skipped', server, reason: 'The check was interrupted.' });
    else gathered.push(await check(each.target, each.ignoreFile));
  }
  const sources = gathered.flatMap((each) => ('source' in each ? each.source : []));
  const outcomes: Outcome[] = [];
  for (const each of gathered)
    outcomes.push(
      'source' in each ? await each.finish(sources.filter((other) => other !== each.source)) : each,
    );
  const unusedIgnores = unusedInAll(outcomes);
  for (const report of reportsOf(outcomes)) report.unusedIgnores = [];
  try {
    ending.error = verdict(path, outcomes, await deliverAll({ path, outcomes, unusedIgnores }, flags));
  } catch (error) {
    ending.error = toInspectorError(error);
  }
  if (ending.interruption) ending.error = new InspectorError(`Interrupted by ${ending.interruption.signal}.`);
  return exitWith(ending);
}
