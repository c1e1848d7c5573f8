import { setTimeout as sleep } from 'node:timers/promises';
import type { RemoteConfig } from '@inspector/config/server';
import { messageOf } from '@inspector/errors/error';
import type { Failure } from '@inspector/protocol/status';
import { SSEClientTransport } from '@modelcontextprotocol/client';
import type { FailedReply, HttpError } from '../reply.ts';
import { connectTimeoutOf, connectTimeoutText, LONGEST_TIMER_MS } from '../timeouts.ts';
import type { Outgoing, Transport } from '../transport.ts';
import { explainRemote, httpErrorText } from './diagnosis.ts';
import { EVENT_STREAM, httpErrorOf } from './inbound.ts';
import { type Exchange, Unreachable } from './network.ts';
import { type HttpContext, type Post, Posts } from './posts.ts';
import { accepted, ControlStream, refused } from './sdk-bridge.ts';

/** The transport of 2024-11-05: one stream carries all that the server says, and names where to post. */
export class SseTransport implements Transport {
  readonly kind = 'sse';
  readonly #config: RemoteConfig;
  readonly #context: HttpContext;
  readonly #sdk: SSEClientTransport;
  readonly #posts: Posts;
  #state: 'starting' | 'open' | 'closed' = 'starting';
  /** Why the stream could not be opened. */
  #failure: FailedReply | undefined;
  #stream: HttpError | undefined;

  constructor(config: RemoteConfig, context: HttpContext, headers: Headers) {
    this.#config = config;
    this.#context = context;
    this.#posts = new Posts(context);
    this.#sdk = new SSEClientTransport(new URL(context.url), {
      requestInit: { headers },
      fetch: (url, init) => this.#fetch(String(url), init),
    });
  }

  async start(signal: AbortSignal): Promise<Failure | undefined> {
    const done = new AbortController();
    const timeoutMs = Math.min(connectTimeoutOf(this.#config) || Infinity, LONGEST_TIMER_MS);
    const timeout = this.#wait(timeoutMs, AbortSignal.any([signal, done.signal])).then((): FailedReply => {
      const reason = connectTimeoutText(this.#stream ? 'GET with an endpoint event' : 'GET', this.#config);
      return { outcome: 'timed-out', reason, http: this.#stream };
    });
    const failed = await Promise.race([this.#sdk.start(), timeout]).catch(
      (error: unknown): FailedReply => this.#failure ?? { outcome: 'lost', reason: messageOf(error) },
    );
    done.abort();
    if (failed) return this.explain(failed);
    this.#state = 'open';
    return undefined;
  }

  /** Time that a sign-in or a debugger takes is not the server's. */
  async #wait(ms: number, signal: AbortSignal): Promise<void> {
    do await sleep(ms, undefined, { signal });
    while (this.#context.isHeld(ms));
  }

  setProtocolVersion(version: string): void {
    if (/^[!-~]+$/.test(version)) this.#sdk.setProtocolVersion(version);
  }

  send(outgoing: Outgoing): Promise<void> {
    return this.#posts.send(outgoing, (placeholder) => this.#sdk.send(placeholder));
  }

  release(seq: number): void {
    this.#posts.release(seq, false);
  }

  async #fetch(url: string, init: RequestInit | undefined): Promise<Response> {
    const headers = new Headers(init?.headers);
    const post = this.#posts.behind(init);
    if (post) return this.#posts.fetch(post, url, headers, (exchange) => this.#onAccepted(post, exchange));
    const { network, inbound } = this.#context;
    const exchange = await network.ask({ url, method: 'GET', headers }).catch((error: unknown) => {
      if (error instanceof Unreachable)
        this.#failure = { outcome: 'lost', reason: error.message, network: error.detail };
      throw error;
    });
    if (exchange.status === 200 && exchange.contentType === EVENT_STREAM) {
      const control = new ControlStream(exchange);
      this.#stream = httpErrorOf(exchange, '');
      inbound
        .readEvents(exchange, (next) => 'endpoint' in next && control.steer(next))
        .then((error) => this.#onStreamEnd(exchange, control, error))
        .catch(this.#context.trace.report);
      return control.response;
    }
    const { payload } = await inbound.readWhole(exchange);
    const http = httpErrorOf(exchange, payload.text);
    this.#failure = { outcome: 'lost', reason: httpErrorText(http), http };
    return exchange.status < 300 ? accepted(exchange) : refused(exchange, http.body);
  }

  #onAccepted(post: Post, exchange: Exchange): Response {
    const { inbound } = this.#context;
    post.read = () =>
      inbound.readWhole(exchange, (body) => body.text.startsWith('{') && inbound.deliverBody(exchange, body));
    return accepted(exchange);
  }

  #onStreamEnd(exchange: Exchange, control: ControlStream, error: string | undefined): void {
    const message =
      error === undefined ? 'The server closed its event stream.' : `The event stream was cut off: ${error}`;
    this.#failure = { outcome: 'lost', reason: message, http: httpErrorOf(exchange, '') };
    if (this.#state === 'starting') control.end(false);
    // The SDK would open a new stream in silence, but that is a new session, which needs its own handshake.
    else if (this.#state === 'open')
      this.#context.listener.closed({ kind: 'unreachable', message, url: this.#config.url, steps: [] }, true);
  }

  explain(reply: FailedReply): Promise<Failure> {
    return Promise.resolve(explainRemote(this.#config, this.#context.network, reply));
  }

  async close(): Promise<void> {
    this.#state = 'closed';
    await Promise.all([this.#sdk.close(), this.#context.network.close()]);
  }
}
