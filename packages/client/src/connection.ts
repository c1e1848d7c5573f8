import { setTimeout as sleep } from 'node:timers/promises';
import { finding } from '@inspector/checks/findings/finding';
import type { ServerConfig } from '@inspector/config/server';
import { InspectorError } from '@inspector/errors/error';
import { Subscribable } from '@inspector/events/subscribable';
import { Auth } from '@inspector/oauth/auth';
import type { Failure, Status } from '@inspector/protocol/status';
import type { Excess } from '@inspector/trace/limit';
import type { Trace } from '@inspector/trace/trace';
import { type Reuse, ServerCommands } from '@inspector/transport/commands/server-commands';
import { DebuggerWatch } from '@inspector/transport/debugger';
import { LauncherWatch } from '@inspector/transport/launchers/launcher-watch';
import type { Launch } from '@inspector/transport/stdio/launch';
import { connectTimeoutOf } from '@inspector/transport/timeouts';
import type { Outgoing } from '@inspector/transport/transport';
import type { Call, CallOptions } from './call.ts';
import { performHandshake } from './handshake.ts';
import { Inputs } from './input/inputs.ts';
import type { Link, LinkOwner, Tuning } from './link.ts';
import { open, type Opening } from './open.ts';
import type { Notification } from './requests.ts';

export class NotConnectedError extends InspectorError {}

export interface ConnectOptions {
  /** A process that was started for this config already. */
  launched?: Launch;
  reuse?: Reuse;
}

const RECONNECT_DELAYS_MS = [300, 1000, 3000];

/** Our side of one server. It outlives restarts, and so do its trace and its numbering of requests. */
export class Connection {
  readonly trace: Trace;
  readonly inputs = new Inputs();
  readonly auth: Auth;
  readonly debugger: DebuggerWatch;
  readonly launcher: LauncherWatch;
  readonly commands: ServerCommands;
  /** Each notification from the server that belongs to no request. */
  readonly notifications = new Subscribable<[method: string, message: Notification]>();
  /** The `seq` at which the latest `connect` began. */
  since = 0;
  #status: Status = { state: 'disconnected' };
  #link: Link | undefined;
  #lastId = 0;
  /** Aborted when a newer connect or disconnect takes over. */
  #attempt = new AbortController();
  /** Settles when every earlier connect, disconnect and clean-up has. */
  #turn: Promise<unknown> = Promise.resolve();
  /** The attempt of the latest disconnect. */
  #closing: AbortController | undefined;
  #renewal: Promise<boolean> | undefined;

  readonly #owner: LinkOwner = {
    inputs: this.inputs,
    isHeld: (withinMs) =>
      this.auth.hasPaused(withinMs) || this.debugger.suspendsTimeouts || this.launcher.suspendsTimeouts,
    nextId: () => ++this.#lastId,
    notified: (method, message) => this.notifications.notify(method, message),
    sessionExpired: (link, refused) => void this.#renewSession(link, refused).catch(this.trace.report),
    closed: (link, failure, resumable) => this.#onClosed(link, failure, resumable),
  };

  constructor(trace: Trace) {
    this.trace = trace;
    this.auth = new Auth(trace, {
      isConnected: () => this.canCall,
      resumed: () => this.#link?.requests.resumeTimers(undefined),
    });
    this.debugger = new DebuggerWatch(trace);
    this.launcher = new LauncherWatch(trace, () => this.debugger.suspendsTimeouts);
    for (const watch of [this.debugger, this.launcher])
      watch.subscribe(() => this.#link?.requests.resumeTimers(undefined));
    this.commands = new ServerCommands(trace, {
      isHeld: () => this.debugger.suspendsTimeouts,
      launcher: this.launcher,
      exited: (failure) => this.#end(failure),
    });
    this.inputs.subscribe((settled) => settled && this.#link?.requests.resumeTimers(settled.call));
    // Later, since the event that reached the limit may be an answer that is still being delivered.
    trace.limit.subscribe((excess) => queueMicrotask(() => this.#stopFor(excess)));
  }

  /** Its secrets are masked. */
  get status(): Status {
    return this.#status;
  }

  /** That of the process that runs now. */
  get pid(): number | undefined {
    return this.#link?.transport.pid ?? this.commands.pid;
  }

  /** A disconnect is under way, which the status does not show yet. */
  get isClosing(): boolean {
    return this.#closing === this.#attempt && this.#status.state !== 'disconnected';
  }

  /** False also while a connection that is still shown as connected is being closed. */
  get canCall(): boolean {
    return this.#status.state === 'connected' && this.#link !== undefined;
  }

  /** Ends what runs, and then connects. */
  connect(config: ServerConfig, { launched, reuse }: ConnectOptions = {}): Promise<Status> {
    this.trace.secrets.maskConfig(config);
    if (reuse !== 'process') this.commands.dismiss();
    // At once, since a start that would reuse it may overtake this one.
    if (!reuse) this.commands.forgetBuild();
    return this.#takeOver({ state: 'connecting' }, 'The connection was restarted.', async (signal) => {
      this.trace.limit.renew();
      this.since = this.trace.length;
      this.debugger.expect(config);
      this.launcher.expect(config);
      const failure = await this.commands.start(config, signal, reuse);
      return failure ? { state: 'failed', failure } : this.#open(config, signal, launched);
    });
  }

  async disconnect(): Promise<void> {
    this.commands.dismiss();
    const closed = this.#takeOver(undefined, 'The connection was closed.', () =>
      this.commands.stop().then(() => ({ state: 'disconnected' })),
    );
    this.#closing = this.#attempt;
    await closed;
    await this.auth.settled();
  }

  /** The status once no connect or disconnect is under way. */
  async settled(): Promise<Status> {
    const turn = this.#turn;
    await turn;
    return turn === this.#turn ? this.#status : this.settled();
  }

  /** Applies settings that need no restart. */
  retune(tuning: Tuning): void {
    this.#link?.retune(tuning);
  }

  /** `params` is the text of JSON. Throws `NotConnectedError`. */
  call(method: string, params?: string, options: CallOptions = {}): Call {
    return this.#connectedLink().call(method, params, options);
  }

  /** The request that asks least of the server, in its protocol version. */
  ping(): Call {
    return this.#connectedLink().ping();
  }

  /** Sends any text as it is, and returns its `seq`. */
  sendRaw(text: string, via?: CallOptions['via']): number {
    return this.#connectedLink().sendRaw(text, via);
  }

  cancel(seq: number, reason: string): void {
    this.#link?.calls.cancel(seq, reason);
  }

  #connectedLink(): Link {
    if (this.#status.state === 'connected' && this.#link) return this.#link;
    throw new NotConnectedError(
      this.#status.state === 'failed' ? this.#status.failure.message : 'The server is not connected.',
    );
  }

  #setStatus(status: Status): void {
    if (
      status.state === this.#status.state &&
      (status.state === 'disconnected' || status.state === 'connecting')
    )
      return;
    this.#status = this.trace.secrets.maskStrings(status);
    this.trace.append({ type: 'status', status });
  }

  /** The old process is always gone before the next step begins, so two never run side by side. */
  #takeOver(
    meanwhile: Status | undefined,
    reason: string,
    next: (signal: AbortSignal) => Promise<Status | undefined>,
  ): Promise<Status> {
    this.#attempt.abort();
    const { signal } = (this.#attempt = new AbortController());
    const closing = this.#link?.close(reason).catch(this.trace.report);
    this.#link = undefined;
    const turn = Promise.all([this.#turn, closing]).then(async () => {
      const status = signal.aborted ? undefined : await next(signal);
      if (status && !signal.aborted) this.#setStatus(status);
      return this.#status;
    });
    this.#turn = turn;
    if (meanwhile) this.#setStatus(meanwhile);
    return turn;
  }

  #open(config: ServerConfig, signal: AbortSignal, launched?: Launch): Promise<Status> {
    const { trace, auth, launcher } = this;
    const replaceLink: Opening['replaceLink'] = (old, link) => {
      if (this.#link === old) this.#link = link;
    };
    return open(config, { trace, auth, launcher, owner: this.#owner, signal, launched, replaceLink });
  }

  #stopFor({ cause, hint }: Excess): void {
    // Between two links, the next one must not start with a trace that takes nothing.
    if (!this.#link && !this.commands.isRunning) return this.trace.limit.renew();
    const message = `Inspector stopped the server ${JSON.stringify(this.trace.server)}, because ${cause}. The trace so far is kept.`;
    this.#end({ kind: 'stopped', message, hint, steps: [] });
  }

  #end(failure: Failure): void {
    void this.#takeOver({ state: 'failed', failure }, failure.message, async () => {
      // Otherwise a process that still runs is left for a sign-in, or to finish its log.
      if (failure.kind === 'stopped' || failure.kind === 'exited') await this.commands.stop();
      return undefined;
    });
  }

  #onClosed(link: Link, failure: Failure, resumable: boolean): void {
    // During the handshake, `#openLink` reports it.
    if (link !== this.#link || this.#status.state !== 'connected') return;
    if (!resumable || link.config.type === 'stdio') return this.#end(failure);
    if (link.transport.kind === 'sse') this.trace.addFinding(finding('stream-dropped', link.config.url));
    void this.#takeOver({ state: 'connecting' }, failure.message, (signal) =>
      this.#reconnect(link.config, signal),
    );
  }

  async #reconnect(config: ServerConfig, signal: AbortSignal, attempt = 0): Promise<Status> {
    await sleep(RECONNECT_DELAYS_MS[attempt], undefined, { signal }).catch(() => {});
    if (signal.aborted) return this.#status;
    const status = await this.#open(config, signal);
    const isLast = attempt === RECONNECT_DELAYS_MS.length - 1;
    return status.state === 'connected' || isLast ? status : this.#reconnect(config, signal, attempt + 1);
  }

  /** A request that was refused for its session never ran, so it is safe to deliver again. */
  async #renewSession(link: Link, refused: Outgoing | undefined): Promise<void> {
    if (link !== this.#link || link.config.type === 'stdio') return;
    if (!this.#renewal) this.trace.addFinding(finding('session-expired', link.config.url));
    this.#renewal ??= this.#repeatHandshake(link).finally(() => (this.#renewal = undefined));
    if ((await this.#renewal) && refused && link.requests.isPending(refused.seq))
      void link.transport.send(refused);
  }

  async #repeatHandshake(link: Link): Promise<boolean> {
    const result = await performHandshake(link, connectTimeoutOf(link.config));
    if (!('handshake' in result)) this.#onClosed(link, await link.transport.explain(result.clearest), false);
    else if (link === this.#link) this.#setStatus({ state: 'connected', greeting: result.handshake });
    return link === this.#link;
  }
}
