// The way to one server: proxies, TLS, and a record of each exchange.

import { Socket } from 'node:net';
import { Readable } from 'node:stream';
import { finding } from '@inspector/checks/findings/finding';
import { InspectorError } from '@inspector/errors/error';
import type { Payload } from '@inspector/events/events';
import type { HeaderList } from '@inspector/protocol/constants';
import type { Trace } from '@inspector/trace/trace';
import { Agent, buildConnector, type Dispatcher, ProxyAgent, request } from 'undici';
import type { NetworkError, SignInFailure } from '../reply.ts';
import { inTurns } from '../turns.ts';
import { chunksOf } from './body.ts';
import {
  brokenCoding,
  decoding,
  type RawResponse,
  unknownCoding,
  usualCodings,
  withTrueEnd,
} from './codings.ts';
import { Cookies } from './cookies.ts';
import { describe } from './network-error.ts';
import { type Route, type Routes, sentHeaders } from './routes.ts';

/** How far the latest attempt to reach the server got. `proxy`: it was left to a proxy. */
export type Phase = 'proxy' | 'dns' | 'tcp' | 'tls' | 'http';

export interface WholeBody {
  payload: Payload;
  /** Why it is not whole. */
  error?: string;
}

export interface Exchange {
  /** Its row in the trace. */
  seq: number;
  method: string;
  url: string;
  /** The headers of the request. */
  sent: Headers;
  status: number;
  /** They describe `body`, which is decoded. */
  headers: Headers;
  /** In lower case, without parameters. */
  contentType: string;
  body: AsyncIterable<Buffer>;
  /** In place of `body`, which has been read and recorded. */
  whole?: WholeBody;
  signIn?: SignInFailure;
  /** Why `body` is not what the server meant, as a clause. It may be known only after `end`. */
  undecodable(this: void): string | undefined;
  /** Its start as it came, for when nothing of it could be decoded. */
  encodedStart(this: void): Buffer | undefined;
  /** Records the end. Returns the words for an error, unless we hung up ourselves. */
  end(error?: unknown): string | undefined;
}

export interface HttpRequest {
  url: string;
  method: string;
  headers: Headers;
  body?: string | Buffer;
  /** Gives the same body in the parts in which it is to be written. */
  writes?(this: void): AsyncIterable<Buffer>;
  /** Gives the name of a header as it is to be sent. Default: in lower case. */
  spell?(this: void, name: string): string;
  /** The `seq` of the message in the body. */
  message?: number;
  /** What the trace keeps of a body that is no message. */
  shownBody?: string;
  signal?: AbortSignal;
  /** Aborted once no answer to the message is wanted. */
  awaited?: AbortSignal;
}

export class Unreachable extends InspectorError {
  readonly detail: NetworkError;
  /** The attempt's row in the trace, if it was begun. */
  readonly row: number | undefined;

  constructor(detail: NetworkError, row?: number) {
    super(detail.message, { code: 'unreachable', reason: detail.code, url: detail.url });
    this.detail = detail;
    this.row = row;
  }
}

const listOf = (headers: RawResponse['headers']): HeaderList =>
  Object.entries(headers).flatMap(([name, values = []]): HeaderList =>
    [values].flat().map((value) => [name, value]),
  );

export class Network {
  phase: Phase = 'tcp';
  /** The origin of the proxy that the latest request was left to. */
  proxy: string | undefined;
  /** The address that answered. */
  remote: string | undefined;
  /** The head of the response to the latest request, once it has come. */
  answer: Pick<Exchange, 'status' | 'contentType'> | undefined;
  readonly #trace: Trace;
  readonly #routes: Routes;
  readonly #isClient: boolean;
  readonly #cookies: Cookies;
  readonly #ways = new Map<string, Promise<Route & { dispatcher: Dispatcher }>>();
  readonly #sockets = new Set<Socket>();
  readonly #open = new Map<number, AbortController>();
  #closed = false;

  /**
   * A client asks for compression, keeps cookies, and reads in turns. A tap adds nothing to a request, and
   * must record both directions in the order in which they passed.
   */
  constructor(trace: Trace, routes: Routes, { isClient = false }: { isClient?: boolean } = {}) {
    this.#trace = trace;
    this.#routes = routes;
    this.#isClient = isClient;
    this.#cookies = new Cookies(trace);
  }

  #wayTo(url: URL): Promise<Route & { dispatcher: Dispatcher }> {
    const way =
      this.#ways.get(url.origin) ??
      this.#routes(url).then((route) => ({ ...route, dispatcher: decoding(this.#dispatcherFor(route)) }));
    this.#ways.set(url.origin, way);
    return way;
  }

  #dispatcherFor({ tls, proxy }: Route): Dispatcher {
    if (proxy) {
      const { url, credentials } = proxy;
      if (credentials) this.#trace.secrets.add('proxy-authorization', credentials);
      const token = credentials && `Basic ${credentials}`;
      return new ProxyAgent({
        uri: url.href,
        token,
        proxyTunnel: false,
        proxyTls: proxy.tls,
        requestTls: tls,
      });
    }
    const connector: (...args: Parameters<buildConnector.connector>) => unknown = buildConnector({
      ...tls,
      timeout: 0,
    });
    return new Agent({
      connect: (options, callback) =>
        this.#follow(connector(options, callback), options.protocol === 'https:'),
    });
  }

  #follow(socket: unknown, isSecure: boolean): void {
    if (!(socket instanceof Socket)) return;
    this.#sockets.add(socket);
    this.phase = 'tcp';
    socket
      .on('lookup', (error) => (this.phase = error ? 'dns' : 'tcp'))
      .once('connect', () => {
        this.phase = isSecure ? 'tls' : 'http';
        this.remote = `${socket.remoteAddress} port ${socket.remotePort}`;
      })
      .once('secureConnect', () => (this.phase = 'http'))
      .once('close', () => this.#sockets.delete(socket));
  }

  get closed(): boolean {
    return this.#closed;
  }

  #headersOf({ url, headers: given }: HttpRequest): Headers {
    if (!this.#isClient) return given;
    const headers = new Headers(given);
    if (!headers.has('accept-encoding')) headers.set('accept-encoding', usualCodings(url));
    this.#cookies.addTo(headers, url);
    return headers;
  }

  /** Resolves with the head of the response. Throws `Unreachable`. */
  async ask(asking: HttpRequest): Promise<Exchange> {
    const { url, method, body, message, signal, writes, spell = String } = asking;
    const { dispatcher, proxy } = await this.#wayTo(new URL(url)).catch((error: unknown) => {
      throw new Unreachable({ url, ...describe(error) });
    });
    if (this.#closed || signal?.aborted) {
      throw new Unreachable({ url, code: 'CLOSED', message: 'The connection was closed.' });
    }
    this.proxy = proxy?.url.origin;
    if (proxy) this.phase = 'proxy';
    else if (this.phase === 'proxy') this.phase = 'http';
    const headers = this.#headersOf(asking);
    const sent = {
      method,
      url,
      headers: sentHeaders({ ...asking, headers }, proxy),
      message,
      proxy: this.proxy,
    };
    const { seq } = this.#trace.append({ type: 'http-request', ...sent, body: asking.shownBody });
    this.answer = undefined;
    const hangUp = new AbortController();
    const abort = (): void => {
      this.#end(seq);
      hangUp.abort();
    };
    this.#open.set(seq, hangUp);
    signal?.addEventListener('abort', abort, { once: true });
    const raw: RawResponse = { headers: {} };
    let undecodable: string | undefined;
    const cannotDecode = (why: string | undefined): void => {
      if (why === undefined || undecodable !== undefined) return;
      undecodable = why;
      this.#trace.addFinding(finding('http-encoding', url, `A response came, but ${why}.`), message ?? seq);
    };
    const end = (error?: unknown): string | undefined => {
      signal?.removeEventListener('abort', abort);
      cannotDecode(brokenCoding(raw, error));
      return this.#end(seq, error);
    };
    try {
      const options = {
        method,
        headers: [
          ...[...headers].flatMap(([name, value]) => [spell(name), value]),
          ...(writes ? ['content-length', String(Buffer.byteLength(body ?? ''))] : []),
        ],
        body: writes ? Readable.from(writes()) : body,
        signal: hangUp.signal,
        dispatcher,
        opaque: raw,
        // Our own timeouts decide, and a quiet stream has none.
        headersTimeout: 0,
        bodyTimeout: 0,
      };
      const response = await request(url, options);
      const { statusCode: status } = response;
      this.#trace.append({ type: 'http-response', http: seq, status, headers: listOf(raw.headers) });
      const answered = new Headers(listOf(response.headers));
      const contentType = answered.get('content-type')?.split(';')[0]?.trim().toLowerCase() ?? '';
      this.answer = { status, contentType };
      // It may fail before it is read; reading it then throws the same error.
      response.body.on('error', () => {});
      cannotDecode(unknownCoding(answered.get('content-encoding'), status));
      if (this.#isClient && answered.has('set-cookie'))
        await this.#cookies.keep(url, answered.getSetCookie());
      const chunks = withTrueEnd(chunksOf(response.body, hangUp.signal), raw);
      return {
        seq,
        method,
        url,
        sent: headers,
        status,
        headers: answered,
        contentType,
        body: this.#isClient ? inTurns(chunks, hangUp.signal) : chunks,
        undecodable: () => undecodable,
        encodedStart: () => raw.start,
        end,
      };
    } catch (error) {
      end(error);
      throw new Unreachable({ url, ...describe(error) }, seq);
    }
  }

  #end(seq: number, cause?: unknown): string | undefined {
    if (!this.#open.delete(seq)) return undefined;
    const error = cause === undefined ? undefined : describe(cause).message;
    this.#trace.append({ type: 'http-end', http: seq, error });
    return error;
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const [seq, hangUp] of this.#open) {
      this.#end(seq);
      hangUp.abort();
    }
    for (const socket of this.#sockets) socket.destroy();
    await Promise.allSettled(
      Array.from(this.#ways.values(), async (way) => (await way).dispatcher.destroy()),
    );
  }
}
