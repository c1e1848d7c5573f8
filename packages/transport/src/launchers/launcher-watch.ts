// Tells whether a launcher is still downloading or building the server. That time is not the server's delay.

import { stripVTControlCharacters } from 'node:util';
import type { ServerConfig, StdioConfig } from '@inspector/config/server';
import type { TraceEvent } from '@inspector/events/events';
import { Subscribable } from '@inspector/events/subscribable';
import type { Trace } from '@inspector/trace/trace';
import { processOf } from '../commands/command.ts';
import { connectTimeoutText, startTimeout } from '../timeouts.ts';
import { withheldHint } from './download-hint.ts';
import { type Launcher, launcherOf, LAUNCHERS } from './launchers.ts';
import { canBeSeen, isAtWork } from './processes.ts';

/**
 * - `new`: it has not been looked at yet. With a warm cache, the server answers before that.
 * - `working`: its output or its processes show that it has not started the server.
 * - `unsure`: nothing shows whether it has.
 * - `finished`: it has just installed or built the server, whose first start is its slowest.
 */
type Phase = 'new' | 'working' | 'unsure' | 'finished';

const LOOK_EVERY_MS = 1000;
/** How long each lasts without a new line of progress. One large file or crate can take minutes. */
const STALLED_MINUTES = 5;
const LIMITS_MS = { working: STALLED_MINUTES * 60_000, unsure: 120_000, finished: 30_000 };
/** A longer line is not cut, since a part of a secret would not be masked. */
const MAX_LINE_LENGTH = 300;
/** What launchers write besides their progress. */
const CHATTER =
  /^(?:$|npm |warning\b|\[(?:INFO|WARNING)\]|Picked up |Resolving |Resolved |Progress: |Saved lockfile)/i;

export interface Overdue {
  reason: string;
  hint: string | undefined;
  /** If not, the timeout that the user has set is over. */
  isStalled: boolean;
}

/** Listeners are told of each change. */
export class LauncherWatch extends Subscribable {
  /** The wait is over, although the timers of the handshake were held. */
  readonly overdue = new Subscribable<[Overdue]>();
  readonly #trace: Trace;
  readonly #isDebugged: () => boolean;
  readonly #timers = new Map<'look' | 'phase' | 'deadline', () => void>();
  #config: ServerConfig | undefined;
  #command: StdioConfig | undefined;
  /** The server's process, until it has answered or ended. */
  #starting: { pid: number; envNames: string[]; since: number } | undefined;
  #launcher: Launcher | undefined;
  #phase: Phase | undefined;
  /** Its latest line of progress. */
  #line: string | undefined;

  constructor(trace: Trace, isDebugged: () => boolean) {
    super();
    [this.#trace, this.#isDebugged] = [trace, isDebugged];
    trace.subscribe((event) => this.#take(event));
  }

  get suspendsTimeouts(): boolean {
    return this.#phase !== undefined;
  }

  /** The launcher's name, while there is something to say of it. */
  get name(): string | undefined {
    return this.summary && this.#launcher?.name;
  }

  /** Changes only with the phase, for where the launcher's own output is shown too. */
  get summary(): string | undefined {
    if (!this.#launcher || !this.#phase || this.#phase === 'new') return undefined;
    const { name, does } = this.#launcher;
    if (this.#phase === 'finished') return `${name} has finished, and the server is starting.`;
    if (this.#phase === 'unsure') return `${name} may still be ${does}. A first run can take minutes.`;
    return this.#line === undefined
      ? `${name} has not started the server yet. A first run downloads or builds it, which can take minutes.`
      : `${name} is still ${does}.`;
  }

  /** With the latest progress. Not masked. */
  get notice(): string | undefined {
    const { summary } = this;
    return summary && this.#line && this.#phase !== 'finished' ? `${summary} Latest: ${this.#line}` : summary;
  }

  /** For a timeout, if the launcher may be its cause. */
  #hint(): string | undefined {
    const [launcher, command, starting] = [this.#launcher, this.#command, this.#starting];
    if (!launcher || !command || !starting || !this.notice) return undefined;
    const advice =
      this.#config?.connectionTimeout === undefined
        ? 'Run the command in a terminal to see what it waits for, or set --connect-timeout 0.'
        : 'Without a connect timeout in the settings, Inspector waits for a download or a build.';
    const withheld = this.#phase !== 'finished' && withheldHint(launcher, command, starting.envNames);
    return [this.notice.replace(/(?<!\.)$/, '.'), advice, withheld].filter(Boolean).join(' ');
  }

  /** To be called before the server is started. */
  expect(config: ServerConfig): void {
    [this.#config, this.#command] = [config, processOf(config)];
  }

  #take(event: TraceEvent): void {
    if ('role' in event && event.role === 'build') return;
    if (event.type === 'spawn') return this.#begin(event.pid, event.envNames);
    if (!this.#starting) return;
    if (event.type === 'stderr' || event.type === 'stdout') return this.#read(event.text);
    const isAnswer = event.type === 'http-request' || (event.type === 'message' && event.dir === 'in');
    if (isAnswer || event.type === 'exit' || event.type === 'status') this.#end();
  }

  #begin(pid: number, envNames: string[]): void {
    this.#end();
    this.#starting = { pid, envNames, since: performance.now() };
    const launcher = this.#command && launcherOf(this.#command);
    if (!launcher) return;
    this.#follow(launcher);
    this.#set('new');
  }

  #end(): void {
    for (const stop of this.#timers.values()) stop();
    this.#timers.clear();
    [this.#starting, this.#launcher, this.#line] = [undefined, undefined, undefined];
    this.#set(undefined);
  }

  #follow(launcher: Launcher): void {
    this.#launcher = launcher;
    this.#after('look', LOOK_EVERY_MS, () => this.#look(launcher));
    // A timeout that the user has set counts the launcher's time too.
    const [config, since] = [this.#config, this.#starting?.since ?? 0];
    if (config?.connectionTimeout)
      this.#after('deadline', Math.max(0, since + config.connectionTimeout - performance.now()), () =>
        this.#giveUp(connectTimeoutText('the handshake', config)),
      );
  }

  #look(launcher: Launcher): void {
    if (!canBeSeen(launcher)) return this.#phase === 'new' ? this.#set('unsure') : undefined;
    // It goes on, since an install script looks like the server for as long as it runs.
    this.#after('look', LOOK_EVERY_MS, () => this.#look(launcher));
    if (this.#starting && isAtWork(launcher, this.#starting.pid)) this.#set('working');
    else this.#noteStarted();
  }

  #read(text: string): void {
    if (text.length > MAX_LINE_LENGTH) return;
    const line = stripVTControlCharacters(text).trimEnd();
    // A script may hide the launcher, or one may start another.
    const launcher = [this.#launcher ?? [], LAUNCHERS].flat().find(({ progress }) => progress?.test(line));
    if (launcher) {
      if (launcher !== this.#launcher) this.#follow(launcher);
      this.#line = line.trim();
      this.#enter(launcher.done || canBeSeen(launcher) ? 'working' : 'unsure');
    } else if (this.#launcher?.done?.test(line)) this.#enter('finished');
    else if (this.#launcher && this.#isBlind(this.#launcher) && !CHATTER.test(line)) this.#noteStarted();
  }

  /** Then a line that is not the launcher's is the only sign of the server. */
  #isBlind(launcher: Launcher): boolean {
    return this.#phase === 'unsure' || (this.#phase === 'new' && !canBeSeen(launcher));
  }

  #noteStarted(): void {
    if (this.#phase !== undefined && this.#phase !== 'finished')
      this.#set(this.#line === undefined ? undefined : 'finished');
  }

  #set(phase: Phase | undefined): void {
    if (phase !== this.#phase) this.#enter(phase);
  }

  /** Also for the same phase, whose time then begins again. */
  #enter(phase: Phase | undefined): void {
    this.#phase = phase;
    this.#timers.get('phase')?.();
    if (phase && phase !== 'new') this.#after('phase', LIMITS_MS[phase], () => this.#expire());
    this.notify();
  }

  #expire(): void {
    if (this.#phase !== 'working') return this.#set(undefined);
    if (this.#config?.connectionTimeout === undefined)
      this.#giveUp(`${this.#launcher?.name} showed no progress for ${STALLED_MINUTES} minutes.`);
  }

  #giveUp(reason: string): void {
    const isStalled = this.#config?.connectionTimeout === undefined;
    if (!this.#isDebugged()) this.overdue.notify({ reason, hint: this.#hint(), isStalled });
    this.#end();
  }

  #after(name: 'look' | 'phase' | 'deadline', ms: number, action: () => void): void {
    this.#timers.get(name)?.();
    this.#timers.set(
      name,
      startTimeout(ms, () => this.#trace.contain(action)),
    );
  }
}
