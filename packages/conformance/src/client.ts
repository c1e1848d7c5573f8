// One connection of a run. It sends what it is told to, right or wrong, and keeps all that it hears.

import { setTimeout as sleep } from 'node:timers/promises';
import { idText } from '@inspector/events/pairing';
import { membersOf, parseJson } from '@inspector/json/text';
import { CLIENT_INFO } from '@inspector/protocol/client-info';
import { eraOf, META } from '@inspector/protocol/constants';
import { METHOD_NOT_FOUND } from '@inspector/protocol/json-rpc';
import { mirroredHeaders } from '@inspector/protocol/mirrored-headers';
import { EVENT_STREAM } from '@inspector/transport/http/inbound';
import { durationText, startTimeout } from '@inspector/transport/timeouts';
import type { Incoming } from '@inspector/transport/transport';
import { type Exchange, type Heard, isResponse, type SendOptions } from './exchange.ts';
import type { Target } from './target.ts';
import { giveUp, giveUpIfThrottled, skip } from './verdict.ts';
import type { Wire, WireListener } from './wire.ts';

/** A server that floods is judged by its first messages. */
const MAX_HEARD = 5000;
const MAX_REPLIES = 10;
const CLOSE_WAIT_MS = 1000;
/** How long a server gets to show what it should not send. */
const QUIET_MS = 100;

export interface RequestOptions extends SendOptions {
  id?: string | number;
  /** In place of the usual members of `_meta` in protocol 2026-07-28. `undefined` leaves one out. */
  meta?: Record<string, unknown>;
  /** Changes the text of the message. */
  respell?(this: void, text: string): string;
}

type Params = Record<string, unknown>;

export class Client {
  readonly heard: Heard[] = [];
  readonly exchanges: Exchange[] = [];
  /** The one that it speaks. The handshake may change it. */
  version: string;
  sessionId: string | undefined;
  /** Why nothing more can be sent. */
  ending: string | undefined;
  readonly #target: Target;
  readonly #waiting = new Set<() => void>();
  #wire: Wire | undefined;
  #replies = 0;

  private constructor(target: Target, version: string) {
    this.#target = target;
    this.version = version;
  }

  static async open(
    target: Target,
    version: string,
    openWire = (listener: WireListener): Promise<Wire> => target.open(listener),
  ): Promise<Client> {
    target.signal.throwIfAborted();
    const client = new Client(target, version);
    client.#wire = await openWire({
      message: (incoming, carrier) => client.#receive(incoming, carrier),
      stray: (seq, text) => client.#keep({ seq, text, value: {}, isDamaged: true }),
      changed: () => client.#wake(),
      ended(reason) {
        client.ending ??= reason;
        client.#wake();
      },
    });
    return client;
  }

  get isModern(): boolean {
    return eraOf(this.version) === 'modern';
  }

  /** Resolves with whether the condition came true in time. Throws if the run is stopped. */
  async until(condition: () => boolean, ms = this.#target.patienceMs): Promise<boolean> {
    const { signal } = this.#target;
    await new Promise<void>((resolve) => {
      const finish = (): void => {
        stopTimer();
        this.#waiting.delete(look);
        signal.removeEventListener('abort', finish);
        resolve();
      };
      const look = (): void => {
        if (condition() || this.ending !== undefined || signal.aborted) finish();
      };
      const stopTimer = startTimeout(ms, finish);
      this.#waiting.add(look);
      signal.addEventListener('abort', finish);
      look();
    });
    signal.throwIfAborted();
    return condition();
  }

  async quiet(): Promise<void> {
    await this.until(() => false, QUIET_MS);
  }

  /** Sends any text, or with a `verb` none, and does not wait. */
  send(text: string | undefined, options: SendOptions = {}): Exchange {
    this.#target.countRequest();
    const { trace } = this.#target;
    const value = text === undefined ? undefined : parseJson(text);
    const { id, method, params } = membersOf(value);
    const seq =
      text === undefined ? trace.length : trace.append({ type: 'message', dir: 'out', text }, value).seq;
    const exchange: Exchange = { seq, text, options, hangUp: new AbortController() };
    if (typeof method === 'string') exchange.method = method;
    if (exchange.method && (typeof id === 'string' || typeof id === 'number')) exchange.id = id;
    this.exchanges.push(exchange);
    if (this.ending === undefined) void this.#wire?.send(exchange, this.#headersFor(exchange, params));
    return exchange;
  }

  begin(method: string, params?: Params, options: RequestOptions = {}): Exchange {
    const { id = this.#target.nextId(), meta, respell = String } = options;
    const _meta = {
      [META.protocolVersion]: this.version,
      [META.clientInfo]: CLIENT_INFO,
      [META.clientCapabilities]: {},
      ...meta,
    };
    const message = { jsonrpc: '2.0', id, method, params: this.isModern ? { ...params, _meta } : params };
    return this.send(respell(JSON.stringify(message)), options);
  }

  request(method: string, params?: Params, options?: RequestOptions): Promise<Exchange> {
    return this.answer(this.begin(method, params, options));
  }

  /** Over Streamable HTTP it waits for the status. */
  async notify(method: string, params?: Params): Promise<Exchange> {
    const exchange = this.send(JSON.stringify({ jsonrpc: '2.0', method, params }));
    return this.#target.transport === 'http' ? this.answer(exchange) : exchange;
  }

  /** Waits for the response, or for the end of what may bring one. */
  async settled(exchange: Exchange): Promise<Exchange> {
    const { id, options, seq } = exchange;
    const ms = options.timeoutMs ?? this.#target.waitMs;
    const began = performance.now();
    const isOver = (): boolean => {
      const { response, silence, http } = exchange;
      const isStream = http?.contentType === EVENT_STREAM;
      return Boolean(response ?? silence) || http?.hasEnded === true || (isStream && id === undefined);
    };
    if (!(await this.until(isOver, ms))) {
      exchange.hasTimedOut = this.ending === undefined;
      exchange.silence = this.ending ?? `no response within ${durationText(ms)}`;
    }
    exchange.milliseconds = performance.now() - began;
    if (options.timeoutMs === undefined) this.#target.noteWait(exchange);
    if (id !== undefined && !exchange.response) {
      const reason = exchange.silence ?? `HTTP ${exchange.http?.status}`;
      this.#target.trace.append({ type: 'abandon', request: seq, outcome: 'lost', reason });
    }
    return exchange;
  }

  /** The same, but an answer that says nothing about the check skips it. */
  async answer(exchange: Exchange): Promise<Exchange> {
    const { http, response, isResumable, id } = await this.settled(exchange);
    giveUpIfThrottled(exchange);
    if (http?.status === 401 || (http?.status === 403 && http.headers.has('www-authenticate')))
      skip(`The server answered HTTP ${http.status}: this needs a sign-in or more permission.`);
    if (id !== undefined && !response && isResumable && http?.hasEnded && !this.isModern)
      giveUp('The server answers on a resumed stream, which the checks do not open.');
    return exchange;
  }

  /** As its version and transport say. */
  async cancel(exchange: Exchange): Promise<void> {
    if (this.isModern && this.#target.transport === 'http') exchange.hangUp.abort();
    else await this.notify('notifications/cancelled', { requestId: exchange.id });
  }

  endInput(): void {
    this.#wire?.endInput?.();
  }

  /** Also once the run is stopped or at its limit, so that the server keeps no session. */
  async close(): Promise<void> {
    const wire = this.#wire;
    this.#wire = undefined;
    this.ending ??= 'The connection was closed.';
    if (wire && this.sessionId !== undefined) {
      const exchange: Exchange = {
        seq: 0,
        text: undefined,
        options: { verb: 'DELETE' },
        hangUp: new AbortController(),
      };
      this.#target.requests++;
      const deleted = wire.send(exchange, this.#headersFor(exchange));
      await Promise.race([deleted, sleep(CLOSE_WAIT_MS, undefined, { ref: false })]);
    }
    await wire?.close();
  }

  #headersFor({ method, text, options }: Exchange, params?: unknown): Record<string, string | undefined> {
    const mirrored = this.isModern && method ? mirroredHeaders(method, JSON.stringify(params ?? {})) : [];
    return {
      accept: options.verb === 'GET' ? EVENT_STREAM : `application/json, ${EVENT_STREAM}`,
      'content-type': text === undefined ? undefined : 'application/json',
      'mcp-protocol-version': method === 'initialize' ? undefined : this.version,
      'mcp-session-id': this.sessionId,
      ...Object.fromEntries(mirrored.map(([name, value]) => [name.toLowerCase(), value])),
    };
  }

  /** An id that we never sent can only be meant for the one request that waits. */
  #askerOf({ id }: Params): Exchange | undefined {
    if (id === undefined || id === null) return undefined;
    const waiting = this.exchanges.filter((each) => each.id !== undefined && !each.response && !each.silence);
    // An id whose type has changed fails one check, and must not fail the others.
    return (
      this.exchanges.findLast((each) => each.id !== undefined && idText(each.id) === idText(id)) ??
      (waiting.length === 1 ? waiting[0] : undefined)
    );
  }

  #receive({ value: parsed, httpError: _httpError, ...incoming }: Incoming, carrier?: Exchange): void {
    const { trace } = this.#target;
    const { seq } = trace.append({ type: 'message', dir: 'in', ...incoming }, parsed);
    const value = membersOf(parsed);
    const exchange = carrier ?? (isResponse({ value }) ? this.#askerOf(value) : undefined);
    const isDamaged = parsed === undefined || incoming.framing !== undefined;
    const heard = { seq, text: incoming.text, value, exchange, isDamaged };
    if (exchange && isResponse(heard)) exchange.response ??= heard;
    this.#keep(heard);
    if ('method' in value && 'id' in value) trace.contain(() => this.#reply(value));
    this.#wake();
  }

  #keep(heard: Heard): void {
    heard.isProvoked = this.#target.isProvoked;
    if (this.heard.length < MAX_HEARD) this.heard.push(heard);
  }

  /** No capability is declared, so only a ping has an answer. */
  #reply({ id, method }: Params): void {
    if (this.isModern || this.ending !== undefined || ++this.#replies > MAX_REPLIES || this.#target.isSpent)
      return;
    const error = { code: METHOD_NOT_FOUND, message: 'Method not found' };
    this.send(JSON.stringify({ jsonrpc: '2.0', id, ...(method === 'ping' ? { result: {} } : { error }) }));
  }

  #wake(): void {
    for (const look of this.#waiting) look();
  }
}
