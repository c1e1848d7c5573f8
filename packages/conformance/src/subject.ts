// The server in one era of the protocol, as a check sees it.

import { membersOf } from '@inspector/json/text';
import { CLIENT_INFO } from '@inspector/protocol/client-info';
import { type Era, eraOf, LIST_KINDS, LISTS, MODERN_VERSION } from '@inspector/protocol/constants';
import { isDiscovery, versionsInstead } from '@inspector/protocol/handshake';
import { Client, type RequestOptions } from './client.ts';
import { answerText, type Exchange, type Heard, resultOf } from './exchange.ts';
import type { Target } from './target.ts';
import { type Failed, giveUp, skip, verdictOf } from './verdict.ts';

export interface Opening {
  client: Client;
  /** That of `initialize` or `server/discover`. */
  exchange: Exchange;
  isAccepted: boolean;
}

/** The versions in a result of `server/discover`, if all are of the handshake era, as Go's HTTP handler has them. */
export function onlyOldVersions(exchange: Exchange): string[] | undefined {
  const listed = versionsInstead(resultOf(exchange), MODERN_VERSION);
  const isOld = (version: string): boolean =>
    /^\d{4}-\d\d-\d\d$/.test(version) && eraOf(version) === 'legacy';
  return listed.length > 0 && listed.every(isOld) ? listed : undefined;
}

export function isDiscovered(exchange: Exchange): boolean {
  return isDiscovery(resultOf(exchange)) && !onlyOldVersions(exchange);
}

export const initializeParams = (protocolVersion: string): Record<string, unknown> => ({
  protocolVersion,
  capabilities: {},
  clientInfo: CLIENT_INFO,
});

export class Subject {
  readonly target: Target;
  readonly era: Era;
  /** The one that was asked for, until the server has chosen. */
  version: string;
  /** What a client of the handshake era is told, if the server rejects it. */
  rejection: Exchange | undefined;
  /** Set once no connection can be opened any more. */
  loss: string | undefined;
  /** A crash that no one check causes. */
  lateCrash: Failed | undefined;
  /** How long the first connection took to open. */
  startMs = 0;
  readonly #clients: Client[] = [];
  readonly #known = new Map<unknown, Promise<unknown>>();
  #first: Opening | undefined;
  #shared: Client | undefined;
  #cheapMethod = 'server/discover';

  constructor(target: Target, version: string) {
    [this.target, this.version, this.era] = [target, version, eraOf(version)];
  }

  get first(): Opening {
    return this.#first ?? skip('The server was not connected.');
  }

  get isConnected(): boolean {
    return this.#first !== undefined;
  }

  /** All that it has sent in this era, but for its reactions to what a client must not send. */
  get heard(): Heard[] {
    return this.#clients.flatMap(({ heard }) => heard).filter(({ isProvoked }) => !isProvoked);
  }

  get exchanges(): Exchange[] {
    return this.#clients.flatMap(({ exchanges }) => exchanges);
  }

  /** The members of a capability, if the server declares it. */
  capability(name: string): Record<string, unknown> | undefined {
    const declared = membersOf(resultOf(this.first.exchange)?.capabilities)[name];
    return declared ? membersOf(declared) : undefined;
  }

  require(capability: string): void {
    if (!this.capability(capability)) skip(`The server does not declare ${capability}.`);
  }

  /** For what several checks need: it is asked of the server once. */
  once<Value>(ask: (subject: Subject) => Promise<Value>): Promise<Value> {
    if (!this.#known.has(ask)) this.#known.set(ask, ask(this));
    return this.#known.get(ask) as Promise<Value>;
  }

  /** Returns what forgets all that `once` learns from now on. */
  bookmark(): () => void {
    const kept = new Set(this.#known.keys());
    return () => this.#known.forEach((_, ask) => kept.has(ask) || this.#known.delete(ask));
  }

  /** Opens the first connection. The server speaks this era if that is accepted. */
  async start(): Promise<Opening> {
    const began = performance.now();
    const opening = await this.handshake(await this.newClient(), { pauses: true });
    if (!opening.isAccepted) return opening;
    [this.#first, this.#shared, this.version] = [opening, opening.client, opening.client.version];
    this.startMs = performance.now() - began;
    return opening;
  }

  /** Finds the request that asks least of the server and gets a result. */
  async calibrate(): Promise<void> {
    if (this.era === 'modern') return;
    const kind = LIST_KINDS.find((each) => this.capability(LISTS[each].capability));
    const isAnswered = resultOf(await this.once(pinged)) !== undefined;
    this.#cheapMethod = isAnswered || !kind ? 'ping' : LISTS[kind].method;
    if (!isAnswered) await this.verify();
  }

  /** With no handshake yet. It is closed after the check. */
  async newClient(version = this.version, openWire?: Parameters<typeof Client.open>[2]): Promise<Client> {
    const client = await Client.open(this.target, version, openWire);
    this.#clients.push(client);
    return client;
  }

  /** With `pauses`, the server gets the time to show what it sends before `notifications/initialized`. */
  async handshake(client: Client, { pauses = false } = {}): Promise<Opening> {
    const options = { timeoutMs: this.target.connectMs };
    if (client.isModern) {
      const exchange = await client.request('server/discover', {}, options);
      return { client, exchange, isAccepted: isDiscovered(exchange) };
    }
    const exchange = await client.request('initialize', initializeParams(client.version), options);
    const result = resultOf(exchange);
    if (!result) return { client, exchange, isAccepted: false };
    const { protocolVersion: chosen } = result;
    if (typeof chosen === 'string' && /^[!-~]{1,40}$/.test(chosen) && eraOf(chosen) === 'legacy')
      client.version = chosen;
    client.sessionId = exchange.http?.headers.get('mcp-session-id') ?? undefined;
    if (pauses) await client.quiet();
    await client.notify('notifications/initialized');
    return { client, exchange, isAccepted: true };
  }

  /** The connection that most checks share. One that has ended stays until `verify` has reported that. */
  async shared(): Promise<Client> {
    if (this.#shared) return this.#shared;
    let opening = await this.reconnect();
    if (!opening.isAccepted && (await this.target.restart())) opening = await this.reconnect();
    if (opening.isAccepted) return opening.client;
    this.loss = `The server took no new connection: ${opening.exchange.method} got ${answerText(opening.exchange)}.${this.target.restartHint}`;
    return giveUp(this.loss);
  }

  async request(...args: Parameters<Client['request']>): Promise<Exchange> {
    return (await this.shared()).request(...args);
  }

  /** A request that is known to be answered, for checks of what is around it. */
  beginCheap(client: Client, options?: RequestOptions): Exchange {
    return client.begin(this.#cheapMethod, undefined, options);
  }

  async cheap(options?: RequestOptions): Promise<Exchange> {
    const client = await this.shared();
    return client.answer(this.beginCheap(client, options));
  }

  /** The request that shows the shared connection to be broken, if it is. It is then given up. */
  async verify(): Promise<Exchange | undefined> {
    const client = this.#shared;
    if (!client) return undefined;
    const exchange = await client.answer(this.beginCheap(client));
    if (exchange.response && (exchange.http?.status ?? 200) < 400) return undefined;
    await this.disconnect();
    return exchange;
  }

  /** The same after a check that had a connection to itself. At a URL, the next one meets the same process. */
  async verifyListening(): Promise<Exchange | undefined> {
    if (this.target.transport === 'stdio' || !(await this.once(reconnected)).isAccepted) return undefined;
    const { exchange } = await this.reconnect();
    if (exchange.response || exchange.http) return undefined;
    await verdictOf(() => this.shared());
    return exchange;
  }

  /** Closes every connection but the shared one. */
  async tidy(): Promise<void> {
    await Promise.all(
      this.#clients.filter((client) => client !== this.#shared).map((client) => client.close()),
    );
  }

  async disconnect(): Promise<void> {
    this.#shared = undefined;
    await this.tidy();
  }

  /** A plain connection, after all earlier ones have been closed. It becomes the shared one. */
  async reconnect(): Promise<Opening> {
    if (this.loss !== undefined) giveUp(this.loss);
    await this.disconnect();
    const opening = await this.handshake(await this.newClient());
    if (opening.isAccepted) this.#shared = opening.client;
    return opening;
  }

  /** The server's only client, with no handshake yet. A server that takes no later client fails only that check. */
  async alone(version?: string): Promise<Client> {
    const { isAccepted } = await this.once(reconnected);
    if (this.loss !== undefined) giveUp(this.loss);
    await this.disconnect();
    if (!isAccepted && !(await this.target.restart()))
      giveUp(`The server takes no client after its first.${this.target.restartHint}`);
    return this.newClient(version);
  }
}

export const pinged = (subject: Subject): Promise<Exchange> => subject.request('ping');

export const reconnected = (subject: Subject): Promise<Opening> => subject.reconnect();
