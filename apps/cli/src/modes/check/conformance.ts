// `--conformance`: its options, and the run with its progress.

import type { CheckFinding, Report } from '@inspector/api/checks';
import type { ConformanceRun } from '@inspector/api/conformance';
import { finding } from '@inspector/checks/findings/finding';
import { forAnyHost } from '@inspector/checks/hosts/review';
import { runsCommands } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import type { Server } from '@inspector/workspace/server';
import type { Flags } from '../../arguments/flags.ts';
import type { Unconnected } from '../../one-shot/session.ts';
import { closeTraffic, recordingBeside } from './traffic.ts';

export interface ConformanceRequest {
  /** Default: all. */
  only?: string[];
  /** That of `--record`. The traffic of the checks goes beside it. */
  recording?: string;
  /** The ordinary connection must come first, to sign in. */
  signsIn: boolean;
}

/** These need the definitions, which a run of single checks does not read. */
const FOR_DEFINITIONS = ['--probe', '--snapshot', '--run-host', '--max-tokens'] as const;

export async function readConformanceRequest(flags: Flags): Promise<ConformanceRequest | undefined> {
  if (!flags.has('--conformance')) return undefined;
  const request = { recording: flags.get('--record'), signsIn: flags.has('--relogin') };
  const names = flags
    .all('--conformance')
    .flatMap((value) => value.split(','))
    .filter(Boolean);
  if (names.length === 0) return request;
  const other = FOR_DEFINITIONS.find((flag) => flags.has(flag));
  if (other)
    throw new InspectorError(
      `--conformance=CHECKS runs only those checks, so it cannot be combined with ${other}.`,
    );
  const { checkNamed } = await import('@inspector/conformance/list');
  return { ...request, only: names.map(checkNamed) };
}

interface Part {
  findings: CheckFinding[];
  note?: string;
  run: ConformanceRun;
}

const SIGN_IN_HINT =
  'For the other checks, sign in first in the web UI or with --cli on a terminal, or pass a token with --header.';

/** The conformance checks of one server. */
export class ConformanceCheck {
  readonly request: ConformanceRequest;
  /** The latest run. */
  running: Promise<Part> | undefined;
  readonly #targetWords: (server: Server) => string[];

  /** `targetWords` name the server in the command that repeats a check. */
  constructor(request: ConformanceRequest, targetWords: (server: Server) => string[]) {
    this.request = request;
    this.#targetWords = targetWords;
  }

  /**
   * A URL that cannot be restarted may take only one client, and the checks must be that one. Resolves with whether
   * any has run. If none has, the ordinary connection explains why, or finds the transport.
   */
  async runFirst(session: Unconnected): Promise<boolean> {
    const { config } = session.server;
    if (runsCommands(config) || this.request.signsIn) return false;
    const { run } = await this.run(session);
    if (
      run.results.every(({ status }) => status === 'skipped') &&
      !run.isSignedOut &&
      run.protocolVersions.length === 0
    )
      this.running = undefined;
    return this.running !== undefined;
  }

  run(session: Unconnected): Promise<Part> {
    return (this.running ??= this.#run(session));
  }

  /** The report for single checks, or for a server that `failure` keeps from being connected. */
  async alone(
    session: Unconnected,
    failure?: InspectorError,
  ): Promise<{ report: Report; error?: InspectorError }> {
    const { entry, trace } = session.server;
    const { run, findings, note } = await this.run(session);
    const unchecked = run.isSignedOut
      ? `The server requires a sign-in. ${SIGN_IN_HINT}`
      : failure
        ? `The server took no connection after the conformance checks. ${failure.message}`
        : 'Only the named conformance checks ran.';
    const report: Report = {
      server: entry.name,
      hosts: [],
      tools: [],
      others: findings,
      instructionTokens: 0,
      unchecked,
      notes: [`No definition was checked. ${unchecked}`, ...(note ? [note] : [])],
      conformance: run,
      isConformanceOnly: true,
    };
    const denial = new InspectorError('The server requires a sign-in.', {
      code: 'auth_required',
      hint: SIGN_IN_HINT,
    });
    return { report: trace.secrets.maskStrings(report), error: run.isSignedOut ? denial : failure };
  }

  async #run({ server, reporter, signal }: Unconnected): Promise<Part> {
    const { only, recording } = this.request;
    const { startConformance } = await import('@inspector/workspace/features/conformance/job');
    const recordTo = recording && recordingBeside(recording, 'conformance');
    reporter.waitFor('Checking conformance');
    const { traffic, done } = startConformance(server, {
      only,
      signal,
      target: this.#targetWords(server),
      recordTo,
      onProgress: ({ run, current }) =>
        reporter.progress({ progress: run.results.length + 1, message: current }),
    });
    const { run, findings } = await done.finally(() => closeTraffic(traffic));
    reporter.stopWaiting();
    // Without a sign-in the exit code says so, and a crash has its own error.
    const isUnexplained = !run.isSignedOut && !findings.some(({ severity }) => severity === 'error');
    const gap =
      run.unchecked !== undefined && isUnexplained && finding('conformance-not-run', 'server', run.unchecked);
    return {
      run,
      note: recordTo && `The traffic of the conformance checks is in ${recordTo}.`,
      findings: [
        // The number of an event means something only in a recording.
        ...findings.map(({ row, ...found }) => (recordTo ? { ...found, row } : found)),
        ...(gap ? [forAnyHost(gap)] : []),
      ],
    };
  }
}
