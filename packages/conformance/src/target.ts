// The one server that a run may reach, and how much it may send there.

import { addressOf, prepareHttpTransport } from '@inspector/client/http-transport';
import type { RemoteConfig, ServerConfig, SignInOwner } from '@inspector/config/server';
import { Auth } from '@inspector/oauth/auth';
import { SignedNetwork } from '@inspector/oauth/signed-network';
import type { Handshake } from '@inspector/protocol/status';
import { isMarked, isSecretName } from '@inspector/secrets/names';
import type { Trace } from '@inspector/trace/trace';
import { isListening } from '@inspector/transport/commands/listening';
import { ServerCommands } from '@inspector/transport/commands/server-commands';
import { Network } from '@inspector/transport/http/network';
import { prepareRoutes } from '@inspector/transport/http/routes';
import { connectTimeoutOf } from '@inspector/transport/timeouts';
import { openSse, openStdio } from './channel-wires.ts';
import type { Exchange } from './exchange.ts';
import { HttpWire } from './http-wire.ts';
import { giveUp } from './verdict.ts';
import type { Wire, WireListener } from './wire.ts';

const MAX_REQUESTS = 500;
/** Shorter than the usual timeout, since each silence is waited out. */
const DEFAULT_PATIENCE_MS = 5000;
/** A server that has ignored one request tends to ignore more. */
const SHORT_PATIENCE_MS = 1500;
const SLOWER_BY = 10;
const FIRST_ID = 1000;

export interface Reach {
  config: ServerConfig;
  /** Takes all of the run's traffic. */
  trace: Trace;
  /** Whose stored sign-in is used. */
  owner: SignInOwner | undefined;
  signal: AbortSignal;
}

export class Target {
  readonly config: ServerConfig;
  readonly trace: Trace;
  readonly signal: AbortSignal;
  readonly transport: Handshake['transport'];
  /** How long a request waits at most, and how long the first of a connection. */
  readonly patienceMs: number;
  readonly connectMs: number;
  requests = 0;
  /** While true, the server is being sent what a client must not send. */
  isProvoked = false;
  /** It never asks a user, and its failures leave the user's own sign-in as it is. */
  readonly #auth: Auth;
  readonly #commands: ServerCommands;
  #lastId = FIRST_ID;
  #slowestMs = 0;
  #hasIgnored = false;

  constructor({ config, trace, owner, signal }: Reach) {
    // What is built was built for the user's connection.
    this.config = { ...config, buildCommand: undefined };
    [this.trace, this.signal, this.transport] = [trace, signal, config.type];
    this.patienceMs = config.requestTimeout || DEFAULT_PATIENCE_MS;
    this.connectMs = Math.max(connectTimeoutOf(config) || Infinity, this.patienceMs);
    this.#auth = new Auth(trace, { isConnected: () => false, resumed: () => {} });
    this.#auth.owner = owner;
    this.#commands = new ServerCommands(trace, { isHeld: () => false, exited: () => {} });
  }

  /** Unique in the run, so that one trace can pair the messages of all connections. */
  nextId(): number {
    return ++this.#lastId;
  }

  /** How long the next request waits. */
  get waitMs(): number {
    if (!this.#hasIgnored || this.config.requestTimeout) return this.patienceMs;
    return Math.min(
      this.patienceMs,
      Math.max(SHORT_PATIENCE_MS, Math.ceil((SLOWER_BY * this.#slowestMs) / 1000) * 1000),
    );
  }

  noteWait({ hasTimedOut, milliseconds = 0 }: Exchange): void {
    if (hasTimedOut) this.#hasIgnored = true;
    else this.#slowestMs = Math.max(this.#slowestMs, milliseconds);
  }

  get isSpent(): boolean {
    return this.requests >= MAX_REQUESTS;
  }

  countRequest(): void {
    if (this.isSpent) giveUp(`A run sends at most ${MAX_REQUESTS} requests.`);
    this.requests++;
  }

  /** A new process, or a new way to the URL. */
  async open(listener: WireListener): Promise<Wire> {
    const { config, trace, signal } = this;
    if (config.type === 'stdio') return openStdio(config, trace, listener, signal);
    const auth = this.#auth;
    if (config.type === 'sse')
      return openSse(await prepareHttpTransport(config, trace, auth, () => false), listener, signal);
    const [routes, session] = await Promise.all([prepareRoutes(config), auth.sessionFor(config)]);
    return new HttpWire(
      addressOf(config, trace),
      trace,
      listener,
      (inbound) => new SignedNetwork({ auth, session, inbound }, trace, routes, { isClient: true }),
    );
  }

  /** With no token, and with none of the headers that hold a credential. */
  async openAnonymous(config: RemoteConfig, listener: WireListener): Promise<Wire> {
    const { url, headers: all } = addressOf(config, this.trace);
    const isPublic = ([name]: [string, string]): boolean =>
      !isSecretName(name) && !isMarked(name, config.secretNames);
    const headers = new Headers([...all].filter(isPublic));
    const routes = await prepareRoutes(config);
    const connect = (): Network => new Network(this.trace, routes, { isClient: true });
    return new HttpWire({ url, headers }, this.trace, listener, connect);
  }

  async hasToken(config: RemoteConfig): Promise<boolean> {
    return (await this.#auth.sessionFor(config)).tokens.grant !== undefined;
  }

  /** A further sentence for a server that is down, if there is one to say. */
  get restartHint(): string {
    const { config } = this;
    return config.type === 'stdio' || config.startCommand
      ? ''
      : ' Give its start command (--start), and Inspector restarts it.';
  }

  /** Runs a URL's start command, unless a process that is not this run's listens there. Says whether it is up anew. */
  async restart(): Promise<boolean> {
    const { config } = this;
    if (config.type === 'stdio' || !config.startCommand || this.signal.aborted) return false;
    await this.#commands.stop();
    if (await isListening(new URL(config.url))) return false;
    return (await this.#commands.start(config, this.signal)) === undefined;
  }

  async close(): Promise<void> {
    await Promise.all([this.#commands.stop(), this.#auth.settled()]);
  }
}
