// `--conformance`: its options, and the run with its progress.

import type { CheckFinding } from '@inspector/api/checks';
import type { ConformanceRun } from '@inspector/api/conformance';
import { finding } from '@inspector/checks/findings/finding';
import { forAnyHost } from '@inspector/checks/hosts/review';
import { countsText } from '@inspector/display/conformance-text';
import { InspectorError } from '@inspector/errors/error';
import type { Flags } from '../../arguments/flags.ts';
import type { Session } from '../../one-shot/session.ts';
import { closeTraffic, recordingBeside } from './traffic.ts';

export interface ConformanceRequest {
  /** Default: all. */
  only?: string[];
  /** That of `--record`. The traffic of the checks goes beside it. */
  recording?: string;
}

/** These need the definitions, which a run of single checks does not read. */
const FOR_DEFINITIONS = ['--probe', '--snapshot', '--run-host', '--max-tokens'] as const;

export async function readConformanceRequest(flags: Flags): Promise<ConformanceRequest | undefined> {
  if (!flags.has('--conformance')) return undefined;
  const recording = flags.get('--record');
  const names = flags
    .all('--conformance')
    .flatMap((value) => value.split(','))
    .filter(Boolean);
  if (names.length === 0) return { recording };
  const other = FOR_DEFINITIONS.find((flag) => flags.has(flag));
  if (other)
    throw new InspectorError(
      `--conformance=CHECKS runs only those checks, so it cannot be combined with ${other}.`,
    );
  const { checkNamed } = await import('@inspector/conformance/list');
  return { only: names.map(checkNamed), recording };
}

/** `target` names the server in the command that repeats a check. */
export async function runConformance(
  { server, reporter, signal }: Omit<Session, 'handshake'>,
  request: ConformanceRequest | undefined,
  target: string[],
): Promise<{ findings: CheckFinding[]; note?: string; run?: ConformanceRun }> {
  if (!request) return { findings: [] };
  const { startConformance } = await import('@inspector/workspace/features/conformance/job');
  const recordTo = request.recording && recordingBeside(request.recording, 'conformance');
  reporter.waitFor('Checking conformance');
  const { traffic, done } = startConformance(server, {
    only: request.only,
    signal,
    target,
    recordTo,
    onProgress: ({ run }) => reporter.progress({ progress: run.results.length, message: countsText(run) }),
  });
  const { run, findings } = await done.finally(() => closeTraffic(traffic));
  reporter.stopWaiting();
  // Without a sign-in the exit code says so, and a crash has its own error.
  const isSilent =
    run.unchecked !== undefined && server.handshake && !findings.some(({ severity }) => severity === 'error');
  return {
    run,
    note: recordTo && `The traffic of the conformance checks is in ${recordTo}.`,
    findings: [
      // The number of an event means something only in a recording.
      ...findings.map(({ row, ...found }) => (recordTo ? { ...found, row } : found)),
      ...(isSilent ? [forAnyHost(finding('conformance-not-run', 'server', run.unchecked))] : []),
    ],
  };
}
