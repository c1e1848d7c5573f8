// `--run-host`: its options, and the runs with their progress.

import type { CheckFinding } from '@inspector/api/checks';
import type { HostRun } from '@inspector/api/host-runs';
import { didYouMean, listNames } from '@inspector/display/suggest';
import { InspectorError } from '@inspector/errors/error';
import type { RunnableId } from '@inspector/host-runs/runners';
import { hostLabel, hostsNamed } from '@inspector/hosts/ids';
import { isRecord, objectText, parseJson } from '@inspector/json/text';
import { readArgument } from '@inspector/schema/typed-arguments';
import { Scrubber } from '@inspector/secrets/scrubber';
import { mapStrings } from '@inspector/secrets/strings';
import type { Server } from '@inspector/workspace/server';
import type { Flags } from '../../arguments/flags.ts';
import { jsonObject } from '../../arguments/json-object.ts';
import type { Session } from '../../one-shot/session.ts';
import { closeTraffic, recordingBeside } from './traffic.ts';

export interface HostRequest {
  hosts: RunnableId[];
  /** Says which hosts `all` left out. */
  note?: string;
  /** That of `--record`. Each host's traffic goes beside it. */
  recording?: string;
  call?: { tool: string; json: string | undefined; typed: Map<string, string> };
}

function readCall(flags: Flags): HostRequest['call'] {
  const [tool, ...others] = flags.all('--tool-name');
  const json = jsonObject(flags, '--tool-args-json');
  if (others.length > 0)
    throw new InspectorError('--run-host calls one tool, but --tool-name is given twice.');
  if (flags.has('--tool-arg') && json !== undefined)
    throw new InspectorError('--tool-arg cannot be combined with --tool-args-json.');
  // A tool that is named only for its probes must not be called again by each host.
  if (tool !== undefined && flags.has('--probe'))
    throw new InspectorError('--tool-name could be for --probe or for --run-host.', {
      hint: 'Run two commands.',
    });
  return tool === undefined ? undefined : { tool, json, typed: flags.pairs('--tool-arg') };
}

/** Refuses all that can be refused before the server starts. */
export async function readHostRequest(flags: Flags): Promise<HostRequest | undefined> {
  for (const flag of ['--tool-arg', '--tool-args-json'] as const)
    if (flags.has(flag) && !(flags.has('--run-host') && flags.has('--tool-name')))
      throw new InspectorError(`${flag} needs --run-host and --tool-name.`);
  if (!flags.has('--run-host')) {
    if (flags.has('--tool-name') && !flags.has('--probe'))
      throw new InspectorError('--tool-name needs --probe or --run-host.');
    return undefined;
  }
  const { isRunnable, RUNNABLE_HOSTS, runnableHosts } = await import('@inspector/host-runs/runners');
  const names = flags.all('--run-host').flatMap((value) => value.split(',').map((name) => name.trim()));
  const named = names
    .filter((name) => name !== 'all')
    .flatMap((name) => {
      const hosts = hostsNamed(name, RUNNABLE_HOSTS).filter(isRunnable);
      if (hosts.length > 0) return hosts;
      const hint = `${didYouMean(name, RUNNABLE_HOSTS) ?? ''} It can run: ${RUNNABLE_HOSTS.join(', ')}, or all`;
      throw new InspectorError(`Inspector cannot run the host '${name}'.`, { hint: hint.trim() });
    });
  const all = names.includes('all') ? await runnableHosts() : [];
  const hosts = [
    ...new Set([...all.flatMap(({ host, isInstalled }) => (isInstalled ? host : [])), ...named]),
  ];
  const missing = all
    .filter(({ host }) => !hosts.includes(host))
    .map(({ host, install }) => `${hostLabel(host)} (${install})`);
  if (hosts.length === 0)
    throw new InspectorError('No host that Inspector can run is on the PATH.', {
      hint: `Install one: ${missing.join(', ')}`,
    });
  const note = missing.length > 0 ? `Not installed, so not run: ${missing.join(', ')}.` : undefined;
  return { hosts, note, call: readCall(flags), recording: flags.get('--record') };
}

function callOf(
  { lists }: Server,
  { tool, json, typed }: NonNullable<HostRequest['call']>,
): { tool: string; arguments: string } {
  const tools = lists.unmasked('tools').items.map(parseJson).filter(isRecord);
  const definition = tools.find(({ name }) => name === tool);
  if (!definition) {
    const names = tools.map(({ name }) => String(name));
    throw new InspectorError(`The server has no tool '${tool}'.`, {
      code: 'tool_not_found',
      hint: didYouMean(tool, names) ?? `It has: ${listNames(names)}`,
    });
  }
  const values = Array.from(typed, ([key, text]): [string, string] => [
    key,
    readArgument(definition.inputSchema, key, text),
  ]);
  return { tool, arguments: json ?? objectText(values) };
}

/** A report leaves the machine, so what is only named or shaped like a credential is masked too. */
function scrubbed(run: HostRun, { trace }: Server): HostRun {
  const scrubber = new Scrubber(trace.secrets);
  const { call, message, output, findings } = run;
  const whole = [call?.arguments ?? '', call?.answered ?? ''];
  for (const text of whole) scrubber.learn(text);
  const maskParts = scrubber.partMasker(whole.join());
  const scrub = (text: string, key?: string): string =>
    key === 'data' ? text : maskParts(scrubber.scrub(text));
  return {
    ...run,
    ...mapStrings({ call, message, output }, scrub),
    findings: findings.map((found) => ({ ...found, message: scrub(found.message) })),
  };
}

export async function runRealHosts(
  { server, reporter, signal }: Session,
  request: HostRequest | undefined,
): Promise<{ findings: CheckFinding[]; note?: string; runs?: HostRun[] }> {
  if (!request) return { findings: [] };
  const { startHostJob } = await import('@inspector/workspace/features/hosts/run');
  const call = request.call && callOf(server, request.call);
  const onChange = (): void => {
    const running = jobs.map(({ run }) => run).filter(({ state }) => state === 'running');
    const message = running
      .filter((run) => run.message !== undefined)
      .map((run) => `${hostLabel(run.host)}: ${run.message}`)
      .join('; ');
    reporter.progress({ progress: jobs.length - running.length, total: jobs.length, message });
  };
  reporter.waitFor('Running hosts');
  const jobs = request.hosts.map((host) =>
    startHostJob(server, host, {
      call,
      signal,
      onChange,
      recordTo: request.recording && recordingBeside(request.recording, host),
    }),
  );
  await Promise.all(jobs.map(({ done }) => done));
  reporter.stopWaiting();
  await Promise.all(jobs.map(({ traffic }) => closeTraffic(traffic)));

  const runs = jobs.map(({ run }) => scrubbed(run, server));
  // What the server does wrong in every conversation is reported once.
  const keyOf = ({ rule, where }: { rule: string; where: string }): string => `${rule} ${where}`;
  const known = new Set((await server.trace.problems()).map(keyOf));
  const findings = runs.flatMap(({ host, findings: all }) =>
    all.flatMap((found): CheckFinding[] => {
      if (found.rule.startsWith('host-')) return [found];
      if (known.has(keyOf(found))) return [];
      known.add(keyOf(found));
      return [{ ...found, message: `In the traffic of ${hostLabel(host)}: ${found.message}` }];
    }),
  );
  return { findings, runs, note: request.note };
}
