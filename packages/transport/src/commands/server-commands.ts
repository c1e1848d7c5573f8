// What comes before a connection: the build, and the process of a server at a URL.

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RemoteConfig, ServerConfig, StdioConfig } from '@inspector/config/server';
import { toInspectorError } from '@inspector/errors/error';
import { exitText } from '@inspector/events/markers';
import type { Failure } from '@inspector/protocol/status';
import type { Trace } from '@inspector/trace/trace';
import type { LauncherWatch, Overdue } from '../launchers/launcher-watch.ts';
import { causeHint, type Evidence, explainEnd } from '../stdio/diagnosis.ts';
import { connectTimeoutOf, durationText } from '../timeouts.ts';
import { commandOf } from './command.ts';
import { isListening } from './listening.ts';
import { LoggedProcess } from './logged-process.ts';

const POLL_MS = 40;

/** What a start may keep, if it is in order: the last build, or that and the running process of a URL. */
export type Reuse = 'build' | 'process';

export interface CommandsOwner {
  /** Whether a debugger may be holding the process, which is not the server's delay. */
  isHeld(): boolean;
  launcher?: LauncherWatch;
  /** The process of a URL has ended by itself. */
  exited(failure: Failure): void;
}

function failureOf(
  evidence: Evidence,
  command: string | undefined,
  words: (ending: string) => string,
): Failure {
  const { exit, stderr } = evidence;
  if (!exit) return { ...explainEnd(evidence, false), command, steps: [] };
  return {
    kind: 'exited',
    message: words(exitText(exit)),
    command,
    exitCode: exit.code ?? undefined,
    signal: exit.signal ?? undefined,
    stderr: stderr.lines,
    steps: [],
  };
}

export class ServerCommands {
  readonly #trace: Trace;
  readonly #owner: CommandsOwner;
  #build: LoggedProcess | undefined;
  #server: LoggedProcess | undefined;
  #isBuilt = false;
  /** The server's process has come to listen, and is meant to go on. */
  #isUp = false;
  /** Why the wait for its launcher has ended. */
  #overdue: Overdue | undefined;

  constructor(trace: Trace, owner: CommandsOwner) {
    this.#trace = trace;
    this.#owner = owner;
    owner.launcher?.overdue.subscribe((overdue) => (this.#overdue = overdue));
  }

  get isBuilding(): boolean {
    return this.#build?.hasEnded === false;
  }

  get isRunning(): boolean {
    return this.isBuilding || this.#server?.hasEnded === false;
  }

  get pid(): number | undefined {
    return this.#isUp ? this.#server?.evidence.pid : undefined;
  }

  /** The sources may have changed, so the next start builds whatever it is told. */
  forgetBuild(): void {
    this.#isBuilt = false;
  }

  /** The process is about to be stopped, so its end is no failure any more. */
  dismiss(): void {
    this.#isUp = false;
  }

  /** Resolves with why the server cannot be connected to. The old process ends first, since Windows locks its files. */
  async start(config: ServerConfig, signal: AbortSignal, reuse?: Reuse): Promise<Failure | undefined> {
    if (reuse === 'process' && this.#isUp) return undefined;
    await this.stop();
    try {
      const [build, start] = [commandOf(config, 'build'), commandOf(config, 'start')];
      const failure = build && !(reuse && this.#isBuilt) && (await this.#runBuild(build, config, signal));
      if (failure) return failure;
      return start && config.type !== 'stdio' ? await this.#runServer(start, config, signal) : undefined;
    } catch (error) {
      const { message, hint } = toInspectorError(error);
      return { kind: 'not-started', message, hint, steps: [] };
    }
  }

  async stop(): Promise<void> {
    this.dismiss();
    await Promise.all([this.#build?.stop(), this.#server?.stop()]);
  }

  async #runBuild(
    command: StdioConfig,
    { buildCommand }: ServerConfig,
    signal: AbortSignal,
  ): Promise<Failure | undefined> {
    this.#isBuilt = false;
    signal.throwIfAborted();
    const build = (this.#build = new LoggedProcess(command, 'build', this.#trace));
    await Promise.race([build.ended, once(signal, 'abort')]);
    await build.stop();
    this.#isBuilt = build.evidence.exit?.code === 0 && !signal.aborted;
    if (this.#isBuilt) return undefined;
    return failureOf(
      build.evidence,
      buildCommand,
      (ending) => `The build ${ending}, so the server was not started.`,
    );
  }

  async #runServer(
    command: StdioConfig,
    config: RemoteConfig,
    signal: AbortSignal,
  ): Promise<Failure | undefined> {
    const url = new URL(config.url);
    if (await isListening(url)) {
      const message = `Something listens at ${url.host} already, and would answer in place of the start command's server.`;
      return {
        kind: 'not-started',
        message,
        hint: 'Stop it, or connect without a start command.',
        steps: [],
      };
    }
    signal.throwIfAborted();
    this.#overdue = undefined;
    const server = (this.#server = new LoggedProcess(command, 'start', this.#trace));
    const { evidence } = server;
    const ended = (when: string, hint?: string): Failure => ({
      hint: causeHint(evidence) ?? hint,
      ...failureOf(evidence, config.startCommand, (ending) => `The server ${ending}${when}.`),
    });

    const limit = connectTimeoutOf(config) || Infinity;
    for (
      let since = performance.now();
      !(await isListening(url));
      await sleep(POLL_MS, undefined, { signal })
    ) {
      if (server.hasEnded)
        return ended(
          ` before it listened at ${url.host}`,
          'The command must keep running for as long as the server does.',
        );
      if (this.#owner.isHeld() || this.#owner.launcher?.suspendsTimeouts) since = performance.now();
      const overdue = this.#overdue as Overdue | undefined;
      if (!overdue && performance.now() - since < limit) continue;
      await server.stop();
      return {
        kind: 'unreachable',
        message: overdue?.isStalled
          ? overdue.reason
          : `The server did not listen at ${url.host} within Inspector's connection timeout of ${durationText(limit)}.`,
        hint:
          overdue?.hint ??
          'Check that the URL has the port that the server uses. If it is only slow to start, increase --connect-timeout.',
        command: config.startCommand,
        stderr: evidence.stderr.lines,
        steps: [],
      };
    }
    this.#isUp = !signal.aborted;
    void server.ended.then(() => {
      if (this.#server !== server || !this.#isUp) return;
      this.dismiss();
      this.#owner.exited(ended(''));
    });
    return undefined;
  }
}
