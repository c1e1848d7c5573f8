import { setTimeout as sleep } from 'node:timers/promises';
import { declares } from '@inspector/config/capabilities';
import type { ServerConfig } from '@inspector/config/server';
import { LATEST_LEGACY_VERSION, staysOpen } from '@inspector/protocol/constants';
import { DEFAULT_REQUEST_TIMEOUT_MS } from '@inspector/protocol/limits';
import type { Failure, Handshake } from '@inspector/protocol/status';
import { newTraceparent } from '@inspector/trace/spans/traceparent';
import type { Trace } from '@inspector/trace/trace';
import type { Reply } from '@inspector/transport/reply';
import { connectTimeoutText, durationText } from '@inspector/transport/timeouts';
import type { Outgoing, Transport, TransportListener } from '@inspector/transport/transport';
import { messageText } from '@inspector/protocol/json-rpc';
import type { Call, CallOptions } from './call.ts';
import { Calls } from './input/calls.ts';
import type { Inputs } from './input/inputs.ts';
import { ServerRequests } from './input/server-requests.ts';
import { Liveness } from './liveness.ts';
import { commonMeta, withMeta } from './meta.ts';
import { type Notification, Requests, type SendOptions } from './requests.ts';

/** The settings that apply without a restart. */
export type Tuning = Pick<
  ServerConfig,
  'requestTimeout' | 'connectionTimeout' | 'roots' | 'taskTtl' | 'modernLogLevel'
>;

export interface LinkOwner {
  inputs: Inputs;
  /** Whether requests are held up by a sign-in, a debugger or a download, which is not the server's delay. */
  isHeld(this: void, withinMs?: number): boolean;
  nextId(): number;
  notified(method: string, message: Notification): void;
  sessionExpired(link: Link, refused?: Outgoing): void;
  closed(link: Link, failure: Failure, resumable: boolean): void;
}

/** How long a message that expects no answer may hold up what follows it. */
const SEND_WAIT_MS = 1000;

function briefly(work: Promise<void>): Promise<void> {
  return Promise.race([work, sleep(SEND_WAIT_MS, undefined, { ref: false })]);
}

/** One life of a connection: a process, or a session over HTTP, from its start to its end. */
export class Link {
  readonly trace: Trace;
  readonly transport: Transport;
  readonly requests: Requests;
  readonly inputs: Inputs;
  readonly calls: Calls = new Calls(this);
  readonly #serverRequests: ServerRequests = new ServerRequests(
    this,
    (text) => void this.requests.send(text),
  );
  readonly #liveness = new Liveness({
    awaitsAnswer: (before) => this.requests.awaitsAnswer(before),
    nextSeq: () => this.trace.length,
    ping: () => this.ping().reply,
    gone: ({ url, message: cause }) => {
      const message = `${url} cannot be reached: ${cause}`;
      if (!this.#closing) this.#onClosed({ kind: 'unreachable', message, cause, url, steps: [] }, true);
    },
  });
  /** Timeouts and metadata may be changed while it lives. */
  config: ServerConfig;
  readonly #owner: LinkOwner;
  #handshake: Handshake | undefined;
  #closing: Promise<void> | undefined;
  /** Set if the transport ended by itself. */
  failure: Failure | undefined;

  constructor(
    config: ServerConfig,
    trace: Trace,
    owner: LinkOwner,
    createTransport: (listener: TransportListener) => Transport,
  ) {
    this.config = config;
    this.trace = trace;
    this.#owner = owner;
    this.inputs = owner.inputs;
    this.transport = createTransport({
      message: (incoming) => {
        this.#liveness.heard();
        this.requests.receive(incoming);
      },
      undeliverable: (seq, reason, failure) => {
        const wasAwaited = this.requests.isPending(seq);
        this.requests.lose(seq, reason, failure);
        if (wasAwaited && !failure?.http && this.#handshake) this.#liveness.interrupted(failure?.network);
      },
      refused: (error) => this.#liveness.unreachable(error),
      oversized: (reason) => this.requests.loseAll(reason),
      sessionExpired: (refused) => owner.sessionExpired(this, refused),
      closed: (failure, resumable) => this.#onClosed(failure, resumable),
    });
    this.requests = new Requests(trace, this.transport, {
      requested: (row, method, text) => {
        if (!this.#closing) this.#serverRequests.receive(row, method, text).catch(trace.report);
      },
      withdrawn: (row) => this.#serverRequests.withdraw(row),
      awaitsUser: (seq) => owner.isHeld() || this.inputs.pending().some(({ call = seq }) => call === seq),
      notified: (method, message) => owner.notified(method, message),
      cancelsByHangingUp: () => this.transport.kind === 'http' && this.#handshake?.era === 'modern',
    });
  }

  get declaredVersion(): string {
    const handshake = this.#handshake;
    if (handshake?.era === 'modern') return handshake.protocolVersion;
    return this.config.protocolVersion ?? LATEST_LEGACY_VERSION;
  }

  retune(tuning: Tuning): void {
    const { roots = [] } = this.config;
    this.config = { ...this.config, ...tuning };
    // In the modern era a server asks again whenever it needs them.
    const isTold = this.#handshake?.era === 'legacy' && declares(this.config, this.declaredVersion, 'roots');
    if (isTold && JSON.stringify(roots) !== JSON.stringify(this.config.roots ?? []))
      this.requests.send(messageText({ method: '"notifications/roots/list_changed"' }));
  }

  /** A request of the handshake. `version` is that of a modern probe. */
  requestHandshake(
    method: string,
    params: string | undefined,
    version: string | undefined,
    timeoutMs: number,
  ): Promise<Reply> {
    const timeout =
      timeoutMs > 0 ? { ms: timeoutMs, reason: () => connectTimeoutText(method, this.config) } : undefined;
    const meta = version === undefined ? {} : commonMeta(this.config, version);
    return this.#request(method, params, meta, { timeout }).reply;
  }

  adopt(handshake: Handshake): void {
    this.#handshake = handshake;
    this.transport.setProtocolVersion?.(handshake.protocolVersion);
  }

  announceInitialized(): Promise<void> {
    return briefly(this.requests.send(messageText({ method: '"notifications/initialized"' })).sent);
  }

  call(method: string, params: string | undefined, options: CallOptions): Call {
    return this.calls.start(method, params, options, this.#handshake);
  }

  /** One request and its response. */
  exchange(method: string, params: string | undefined, options: SendOptions): Call {
    const version = this.#handshake?.era === 'modern' ? this.#handshake.protocolVersion : undefined;
    // That stream is meant to stay quiet for as long as it likes.
    const timeout = staysOpen(method) ? undefined : this.#requestTimeout();
    return this.#request(method, params, commonMeta(this.config, version), { timeout, ...options });
  }

  ping(): Call {
    return this.exchange(this.#handshake?.era === 'modern' ? 'server/discover' : 'ping', undefined, {});
  }

  cancelExchange(seq: number, reason: string): void {
    this.requests.cancel(seq, 'cancelled', reason);
  }

  sendRaw(text: string, via: CallOptions['via']): number {
    return this.requests.send(text, { timeout: this.#requestTimeout(), via }).seq;
  }

  #requestTimeout(): SendOptions['timeout'] {
    const ms = this.config.requestTimeout ?? DEFAULT_REQUEST_TIMEOUT_MS;
    const reason = (method: string): string =>
      `${method} timed out: no answer or progress within Inspector's request timeout of ${durationText(ms)} (--request-timeout, or the server's settings; 0 turns it off).`;
    return ms > 0 ? { ms, reason } : undefined;
  }

  /** `meta` is added to. */
  #request(
    method: string,
    params: string | undefined,
    meta: Record<string, unknown>,
    options: SendOptions,
  ): Call {
    const id = this.#owner.nextId();
    this.#liveness.stop();
    const within =
      options.parent === undefined ? undefined : this.trace.ledger.rowOf(options.parent)?.traceparent;
    const full = this.config.traceparent ? { traceparent: newTraceparent(within), ...meta } : meta;
    if (options.onProgress) full.progressToken = id;
    const fullParams = withMeta(params, full);
    // Not by `messageText`, which takes several times as long.
    const head = `{"jsonrpc":"2.0","id":${id},"method":${JSON.stringify(method)}`;
    const text = fullParams === undefined ? `${head}}` : `${head},"params":${fullParams}}`;
    const { seq, reply, sent } = this.requests.send(text, options);
    if (!reply) throw new TypeError(`The params of ${method} are not JSON.`);
    if (method === 'tasks/cancel') this.requests.trackCancellation(sent);
    if (this.failure) this.requests.lose(seq, this.failure.message);
    return { seq, reply };
  }

  #onClosed(failure: Failure, resumable: boolean): void {
    this.failure = failure;
    this.#loseAll(failure.message);
    this.#owner.closed(this, failure, resumable);
  }

  #loseAll(reason: string): void {
    this.#liveness.stop();
    this.requests.loseAll(reason);
    this.calls.loseAll(reason);
    this.#serverRequests.loseAll(reason);
  }

  close(reason: string): Promise<void> {
    // A subscription has no answer to lose.
    this.requests.cancelSubscriptions(reason);
    this.#loseAll(reason);
    return (this.#closing ??= briefly(this.requests.cancellationsSent()).then(() => this.transport.close()));
  }
}
