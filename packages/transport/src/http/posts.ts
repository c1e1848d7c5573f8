// The messages that we post, each from its sending until nothing more can come of it.

import { finding } from '@inspector/checks/findings/finding';
import { messageOf } from '@inspector/errors/error';
import { isRecord } from '@inspector/json/text';
import type { Trace } from '@inspector/trace/trace';
import type { JSONRPCMessage } from '@modelcontextprotocol/client';
import type { HttpError, TransportError } from '../reply.ts';
import type { Outgoing, TransportListener } from '../transport.ts';
import { httpErrorText } from './diagnosis.ts';
import { isAboutSession } from './hints.ts';
import { type Inbound, httpErrorOf } from './inbound.ts';
import { type Exchange, type Network, Unreachable } from './network.ts';
import { refused, placeholderFor } from './sdk-bridge.ts';

export interface Post {
  outgoing: Outgoing;
  /** Closes its HTTP exchange. */
  hangUp: AbortController;
  /** Aborted once no answer is awaited, which stops the SDK from resuming its stream. */
  awaited: AbortController;
  /** Reads the response, once the SDK has taken the session's id from its head. */
  read?: () => Promise<unknown>;
  httpError?: HttpError;
  sessionExpired?: boolean;
  /** It was refused for a session that the server had only just made. */
  sessionUnknown?: boolean;
  /** Why its stream ended early. */
  cutOff?: string;
}

/** What the classes of one HTTP connection share. */
export interface HttpContext {
  url: string;
  trace: Trace;
  listener: TransportListener;
  network: Network;
  inbound: Inbound;
  /** Whether a debugger holds requests up, or a sign-in has within this time. */
  isHeld(withinMs: number): boolean;
}

/** The specification says 404; servers written after the SDK's example say 400. */
export function isExpiredSession(sent: Headers, status: number, body: string): boolean {
  return sent.has('mcp-session-id') && (status === 404 || (status === 400 && isAboutSession(body)));
}

const methodOf = ({ value }: Outgoing): unknown => (isRecord(value) ? value.method : undefined);

/** After a redirect or a sign-in the message may be sent again, so such a body is not its answer. */
const mayBeRetried = (status: number): boolean => status < 400 || status === 401 || status === 403;

export class Posts {
  readonly #context: HttpContext;
  readonly #byPlaceholder = new Map<string, Post>();
  readonly #awaited = new Map<number, Post>();
  /** Messages that have been refused for their session once. A second refusal is final. */
  readonly #redelivered = new WeakSet<Outgoing>();

  constructor(context: HttpContext) {
    this.#context = context;
  }

  async send(
    outgoing: Outgoing,
    handOver: (placeholder: JSONRPCMessage, post: Post) => Promise<void>,
  ): Promise<void> {
    const placeholder = placeholderFor(outgoing);
    const key = JSON.stringify(placeholder);
    const post: Post = { outgoing, hangUp: new AbortController(), awaited: new AbortController() };
    this.#byPlaceholder.set(key, post);
    if (outgoing.expectsAnswer) this.#awaited.set(outgoing.seq, post);
    try {
      await handOver(placeholder, post);
      post.read?.().catch(this.#context.trace.report);
    } catch (error) {
      this.#onFailure(post, error);
    } finally {
      if (this.#byPlaceholder.get(key) === post) this.#byPlaceholder.delete(key);
    }
  }

  /** The post whose placeholder is the body of this request of the SDK's. `undefined` if it sends no message. */
  behind({ method, body }: RequestInit = {}): Post | undefined {
    if (method !== 'POST' && !body) return undefined;
    const post = typeof body === 'string' ? this.#byPlaceholder.get(body) : undefined;
    if (post) return post;
    // Going on would send the server something other than what the trace shows.
    const error = new Error('The MCP SDK tried to send a body that Inspector did not give it.');
    this.#context.trace.report(error);
    throw error;
  }

  /** Sends the real text. `onAccepted` makes what the SDK sees of a successful response. */
  async fetch(
    post: Post,
    url: string,
    headers: Headers,
    onAccepted: (exchange: Exchange) => Response,
  ): Promise<Response> {
    const { network, inbound } = this.#context;
    const { outgoing, hangUp } = post;
    post.httpError = undefined;
    const exchange = await network.ask({
      url,
      method: 'POST',
      headers,
      body: outgoing.text,
      message: outgoing.seq,
      signal: hangUp.signal,
      awaited: post.awaited.signal,
    });
    const { status } = exchange;
    if (status < 300) return onAccepted(exchange);

    const method = methodOf(outgoing);
    // Another handshake is no remedy for a handshake that is refused.
    const isHandshake = method === 'initialize' || method === 'server/discover';
    const isSentAgain = this.#redelivered.has(outgoing);
    const isExpired = (body: string): boolean =>
      outgoing.expectsAnswer && !isHandshake && !isSentAgain && isExpiredSession(headers, status, body);
    const { payload } = await inbound.readWhole(
      exchange,
      (body) => !mayBeRetried(status) && !isExpired(body.text) && inbound.deliverBody(exchange, body),
    );
    post.sessionExpired = isExpired(payload.text);
    post.httpError = httpErrorOf(exchange, payload.text);
    // These follow a handshake at once. A bare 404 may be about the method instead.
    post.sessionUnknown =
      (isSentAgain || method === 'notifications/initialized') &&
      isExpiredSession(headers, status, payload.text) &&
      (isSentAgain || isAboutSession(payload.text));
    return refused(exchange, post.httpError.body);
  }

  #onFailure({ outgoing, httpError, sessionExpired, sessionUnknown }: Post, error: unknown): void {
    const { listener, trace, network, url } = this.#context;
    if (network.closed) return;
    if (sessionExpired) {
      this.#redelivered.add(outgoing);
      return listener.sessionExpired(outgoing);
    }
    const failure: TransportError =
      error instanceof Unreachable ? { network: error.detail } : { http: httpError };
    const cause = messageOf(error);
    const reason = failure.http ? httpErrorText(failure.http) : `The request to ${url} failed: ${cause}`;
    if (sessionUnknown) trace.addFinding(finding('session-unknown', url), outgoing.seq);
    if (outgoing.expectsAnswer) listener.undeliverable(outgoing.seq, reason, failure);
    else if (!sessionUnknown) {
      const method = methodOf(outgoing);
      // A host cannot connect without this one.
      const severity = method === 'notifications/initialized' ? 'error' : undefined;
      const message = `${typeof method === 'string' ? method : 'A response'} was not delivered. ${reason}`;
      trace.addFinding(finding('http-refused', url, message, { severity }), outgoing.seq);
    }
  }

  release(seq: number, hangUp: boolean): void {
    const post = this.#awaited.get(seq);
    this.#awaited.delete(seq);
    post?.awaited.abort();
    if (hangUp) post?.hangUp.abort();
  }
}
