// One HTTP exchange of a host, passed to the server and back as it comes.

import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { parseJson } from '@inspector/json/text';
import { type Envelope, envelopeOf, isMeantAsMessage } from '@inspector/protocol/envelope';
import { MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import { payloadOf } from '@inspector/trace/payload';
import type { Trace } from '@inspector/trace/trace';
import { readUpTo } from '@inspector/transport/http/body';
import { readableCodings } from '@inspector/transport/http/codings';
import { EVENT_STREAM, Inbound } from '@inspector/transport/http/inbound';
import { type Exchange, type Network, Unreachable } from '@inspector/transport/http/network';
import { type Conversation, passiveListener, type Sessions } from './conversation.ts';

export interface Proxy {
  upstream: URL;
  secretNames: string[] | undefined;
  trace: Trace;
  network: Network;
  sessions: Sessions;
  /** For a host that knows neither the server's URL nor its credentials. These replace the host's `authorization`. */
  credentials?: Headers;
  allows?(message: Envelope): boolean;
  /** Is told why a message did not get its answer. */
  failed?(reason: string): void;
}

/** These describe one hop. */
const HOP_HEADERS =
  'connection keep-alive proxy-authenticate proxy-authorization proxy-connection te trailer transfer-encoding upgrade'.split(
    ' ',
  );
const OWN_REQUEST_HEADERS = new Set([...HOP_HEADERS, 'host', 'content-length', 'expect']);

const withoutSlash = (path: string): string => path.replace(/\/$/, '');

export function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' });
  response.end(`Inspector's tap: ${message}\n`);
}

class Relay {
  readonly #proxy: Proxy;
  readonly #request: IncomingMessage;
  readonly #response: ServerResponse;
  /** The same path and query at the server. */
  readonly #url: URL;
  readonly #ownOrigin: string;
  readonly #hostGone = new AbortController();
  /** The host has the answer, or an event id by which it can come back for it. */
  #isAnswerable = false;

  constructor(proxy: Proxy, request: IncomingMessage, response: ServerResponse) {
    this.#proxy = proxy;
    this.#request = request;
    this.#response = response;
    this.#ownOrigin = `http://${request.headers.host}`;
    this.#url = new URL(proxy.upstream.origin + request.url);
    if (proxy.credentials && request.url === '/') this.#url.search = proxy.upstream.search;
    if (this.#url.pathname === '/') this.#url.pathname = proxy.upstream.pathname;
    response.on('close', () => response.writableEnded || this.#hostGone.abort());
  }

  #requestHeaders(): Headers {
    const headers = new Headers();
    for (const [name, values = []] of Object.entries(this.#request.headersDistinct))
      if (!OWN_REQUEST_HEADERS.has(name)) for (const value of values) headers.append(name, value);
    const codings = headers.get('accept-encoding');
    if (codings !== null) headers.set('accept-encoding', readableCodings(codings));
    if (headers.has('origin')) headers.set('origin', this.#url.origin);
    const { credentials } = this.#proxy;
    if (credentials) headers.delete('authorization');
    for (const [name, value] of credentials ?? []) headers.set(name, value);
    return headers;
  }

  async run(body: Buffer): Promise<void> {
    const { trace, sessions, upstream, secretNames } = this.#proxy;
    const { href: url, pathname, search } = this.#url;
    const { method = 'GET' } = this.#request;
    const headers = this.#requestHeaders();
    trace.contain(() =>
      trace.secrets.maskConfig({ type: 'http', url, headers: Object.fromEntries(headers), secretNames }),
    );

    const payload = payloadOf(body);
    const value = parseJson(payload.text);
    const posted = envelopeOf(value);
    if (this.#proxy.allows?.(posted) === false)
      return refuse(this.#response, 403, 'nobody asked for this call.');
    const sessionId = headers.get('mcp-session-id') ?? undefined;
    const legacy = sessions.named(pathname + search);
    const isMcp =
      legacy !== undefined ||
      withoutSlash(pathname) === withoutSlash(upstream.pathname) ||
      isMeantAsMessage(value);
    const opensStream = isMcp && method === 'GET' && sessionId === undefined;
    const { conversation, leave } =
      legacy || opensStream
        ? { conversation: legacy ?? sessions.begin('sse'), leave: undefined }
        : sessions.enter(sessionId, posted);
    const message =
      isMcp && body.length > 0 ? trace.contain(() => conversation.fromHost(payload, value)) : undefined;
    const failure = await this.#exchange(
      { url, method, headers, body: body.length > 0 ? body : undefined, message },
      isMcp ? conversation : undefined,
    ).finally(leave);
    if (failure !== undefined && (message !== undefined || conversation.transport === 'sse'))
      this.#proxy.failed?.(failure);
    if (message !== undefined) this.#settle(message, posted, failure);
  }

  #settle(request: number, posted: Envelope, failure: string | undefined): void {
    if (posted.kind !== 'request' || this.#isAnswerable) return;
    const hasLeft = this.#hostGone.signal.aborted;
    const reason = hasLeft
      ? 'The host closed the connection.'
      : (failure ?? 'The HTTP response contained no JSON-RPC response.');
    this.#proxy.trace.append({ type: 'abandon', request, outcome: hasLeft ? 'cancelled' : 'lost', reason });
  }

  /** Resolves with what went wrong, if anything did. */
  async #exchange(
    asking: Parameters<Network['ask']>[0],
    conversation: Conversation | undefined,
  ): Promise<string | undefined> {
    const { network, sessions, trace } = this.#proxy;
    let exchange: Exchange;
    try {
      exchange = await network.ask({ ...asking, signal: this.#hostGone.signal });
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      const reason = `${this.#url.origin} cannot be reached: ${error.message}`;
      refuse(this.#response, 502, reason);
      return reason;
    }
    if (this.#proxy.credentials && (exchange.signIn || exchange.status === 401)) {
      // Given the challenge, the host would begin a sign-in of its own, and open a browser.
      await this.#record(exchange, conversation);
      const reason =
        `The server answered with HTTP ${exchange.status}. ${exchange.signIn?.hint ?? ''}`.trim();
      refuse(this.#response, 502, 'the server refused the credentials.');
      return reason;
    }
    const sessionId = exchange.headers.get('mcp-session-id');
    if (conversation && sessionId !== null && !sessions.named(sessionId))
      sessions.name(sessionId, conversation);
    this.#isAnswerable = exchange.status === 202;
    this.#sendHead(exchange);

    const chunks = this.#passOn(exchange);
    // With no `return`, a reader that stops at its limit leaves the rest to be passed on below.
    const body = { [Symbol.asyncIterator]: () => ({ next: () => chunks.next() }) };
    let failure: unknown;
    await this.#record({ ...exchange, body, end: (error) => void (failure = error) }, conversation).catch(
      trace.report,
    );
    try {
      while (!(await chunks.next()).done);
    } catch (error) {
      failure = error;
    }
    const cutOff = exchange.end(failure);
    if (failure === undefined) this.#response.end();
    else this.#response.socket?.destroySoon();
    return (
      cutOff ?? (exchange.status >= 300 ? `The server answered with HTTP ${exchange.status}.` : undefined)
    );
  }

  /** An address of the server's would lead the host around the tap. */
  #toOurs(address: string): string {
    const { origin } = this.#url;
    return address.startsWith(`${origin}/`) ? this.#ownOrigin + address.slice(origin.length) : address;
  }

  #sendHead({ status, headers, contentType }: Exchange): void {
    const response = this.#response;
    for (const [name, value] of headers) {
      if (HOP_HEADERS.includes(name) || (name === 'content-length' && contentType === EVENT_STREAM)) continue;
      response.appendHeader(name, name === 'location' ? this.#toOurs(value) : value);
    }
    response.writeHead(status);
    if (contentType === EVENT_STREAM) response.flushHeaders();
  }

  async *#passOn({ body, contentType }: Exchange): AsyncGenerator<Buffer> {
    let mayNameEndpoint = contentType === EVENT_STREAM && this.#request.method === 'GET';
    for await (const chunk of body) {
      let passed = chunk;
      if (mayNameEndpoint && chunk.includes('data:')) {
        mayNameEndpoint = false;
        const text = chunk.toString('latin1').replace(/(?<=^data: ?)http.*/m, (url) => this.#toOurs(url));
        passed = Buffer.from(text, 'latin1');
      }
      const hasRoom = this.#response.write(passed);
      yield chunk;
      if (!hasRoom && this.#response.writableNeedDrain)
        await once(this.#response, 'drain', { signal: this.#hostGone.signal });
    }
  }

  async #record(exchange: Exchange, conversation: Conversation | undefined): Promise<void> {
    // A sign-in may pass by another path, and its answer is a credential that we do not know.
    if (!conversation && exchange.status < 400) return;
    const { trace, sessions } = this.#proxy;
    const inbound = new Inbound(
      trace,
      passiveListener({
        message: (incoming) => {
          const { kind } = envelopeOf(incoming.value);
          this.#isAnswerable ||= kind === 'response' || kind === 'invalid';
          conversation?.fromServer(incoming);
        },
      }),
    );
    if (exchange.contentType !== EVENT_STREAM) {
      await inbound.readWhole(
        exchange,
        (payload) => !!conversation && inbound.deliverBody(exchange, payload),
      );
      return;
    }
    await inbound.readEvents(exchange, (control) => {
      this.#isAnswerable ||= 'id' in control && control.id !== '';
      if (!conversation || !('endpoint' in control) || !URL.canParse(control.endpoint, this.#url.href))
        return;
      const { pathname, search } = new URL(control.endpoint, this.#url);
      sessions.name(pathname + search, conversation);
    });
  }
}

async function readAndRelay(proxy: Proxy, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const exchange = new Relay(proxy, request, response);
  const isTooLarge = Number(request.headers['content-length']) > MAX_MESSAGE_BYTES;
  const body =
    !isTooLarge && (await readUpTo(request.iterator({ destroyOnReturn: false }), MAX_MESSAGE_BYTES));
  if (body) await exchange.run(body);
  else refuse(response, 413, `the request is larger than its limit of ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`);
}

export function relay(proxy: Proxy, request: IncomingMessage, response: ServerResponse): void {
  readAndRelay(proxy, request, response).catch((error: unknown) => {
    if (response.headersSent) response.destroy();
    else refuse(response, 502, String(error));
  });
}
