import { setTimeout as sleep } from 'node:timers/promises';
import type { RemoteConfig } from '@inspector/config/server';
import { eraOf } from '@inspector/protocol/constants';
import type { Failure } from '@inspector/protocol/status';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { FailedReply } from '../reply.ts';
import type { Outgoing, Transport } from '../transport.ts';
import { explainRemote, httpErrorText } from './diagnosis.ts';
import { EVENT_STREAM, httpErrorOf } from './inbound.ts';
import type { Exchange } from './network.ts';
import { NotificationStream } from './notification-stream.ts';
import { ParamHeaders } from './param-headers.ts';
import { type HttpContext, type Post, Posts } from './posts.ts';
import { accepted, ControlStream, noStream, refused } from './sdk-bridge.ts';

/** We count the attempts ourselves, differently for each kind of stream. */
const RECONNECTION = {
  initialReconnectionDelay: 300,
  maxReconnectionDelay: 10_000,
  reconnectionDelayGrowFactor: 1.7,
  maxRetries: 100,
};
const RESUME_ATTEMPTS = 3;
const CLOSE_WAIT_MS = 1000;

export class StreamableTransport implements Transport {
  readonly kind = 'http';
  readonly #config: RemoteConfig;
  readonly #context: HttpContext;
  readonly #sdk: StreamableHTTPClientTransport;
  readonly #posts: Posts;
  readonly #notifications: NotificationStream;
  /** The posts whose streams are to be resumed, by the last id of each. */
  readonly #resumable = new Map<string, { post: Post; attempts: number }>();
  readonly #paramHeaders: ParamHeaders;
  #isModern = false;

  constructor(config: RemoteConfig, context: HttpContext, headers: Headers) {
    this.#config = config;
    this.#context = context;
    this.#posts = new Posts(context);
    this.#paramHeaders = new ParamHeaders(context.trace);
    this.#notifications = new NotificationStream(context);
    this.#sdk = new StreamableHTTPClientTransport(new URL(context.url), {
      requestInit: { headers },
      reconnectionOptions: RECONNECTION,
      fetch: (url, init) => this.#fetch(String(url), init),
    });
  }

  async start(): Promise<undefined> {
    await this.#sdk.start();
  }

  setProtocolVersion(version: string): void {
    this.#isModern = eraOf(version) === 'modern';
    // A version that no header can hold has its own finding, and must not fail every request.
    if (/^[!-~]+$/.test(version)) this.#sdk.setProtocolVersion(version);
  }

  send(outgoing: Outgoing): Promise<void> {
    return this.#posts.send(outgoing, (placeholder, post) => {
      if ('method' in placeholder && placeholder.method === 'initialize') this.#notifications.reset();
      const onRequestStreamEnd = (): void => {
        const how =
          post.cutOff === undefined
            ? 'The server closed the stream before it answered'
            : `The stream was cut off (${post.cutOff})`;
        this.#context.listener.undeliverable(
          outgoing.seq,
          `${how}, and it cannot be resumed. The request may have run, so it is not sent again.`,
        );
      };
      const headers = this.#isModern ? this.#paramHeaders.of(outgoing) : {};
      return this.#sdk.send(placeholder, { headers, requestSignal: post.awaited.signal, onRequestStreamEnd });
    });
  }

  release(seq: number, hangUp: boolean): void {
    this.#posts.release(seq, hangUp);
  }

  async #fetch(url: string, init: RequestInit | undefined): Promise<Response> {
    const headers = new Headers(init?.headers);
    const post = this.#posts.behind(init);
    if (post) return this.#posts.fetch(post, url, headers, (exchange) => this.#onAccepted(post, exchange));
    const method = init?.method ?? 'GET';
    if (method === 'GET') {
      const lastId = headers.get('last-event-id');
      return lastId === null || lastId === this.#notifications.lastId
        ? this.#notifications.open(url, headers)
        : this.#resume(url, headers, lastId);
    }
    const exchange = await this.#context.network.ask({ url, method, headers });
    const { payload } = await this.#context.inbound.readWhole(exchange);
    return exchange.status < 300 ? accepted(exchange) : refused(exchange, payload.text);
  }

  #onAccepted(post: Post, exchange: Exchange): Response {
    const { inbound, listener } = this.#context;
    const { seq, expectsAnswer } = post.outgoing;
    if (exchange.contentType === EVENT_STREAM) {
      const control = new ControlStream(exchange);
      post.read = () => this.#readStream(post, exchange, control);
      return expectsAnswer ? control.response : accepted(exchange);
    }
    post.read = async () => {
      const { payload, error } = await inbound.readWhole(exchange, (body) =>
        inbound.deliverBody(exchange, body),
      );
      const http = httpErrorOf(exchange, payload.text);
      listener.undeliverable(seq, error ?? httpErrorText(http), error === undefined ? { http } : {});
    };
    return accepted(exchange);
  }

  async #readStream(post: Post, exchange: Exchange, control: ControlStream): Promise<void> {
    post.cutOff = await this.#context.inbound.readEvents(exchange, (next) => control.steer(next));
    if (exchange.undecodable()) {
      const http = httpErrorOf(exchange, '');
      this.#context.listener.undeliverable(post.outgoing.seq, httpErrorText(http), { http });
    }
    const { lastId } = control;
    const { signal } = post.awaited;
    const resumes = !this.#isModern && post.outgoing.expectsAnswer && !signal.aborted && lastId !== undefined;
    if (resumes) {
      this.#resumable.set(lastId, { post, attempts: 0 });
      signal.addEventListener('abort', () => this.#resumable.delete(lastId), { once: true });
    }
    control.end(resumes);
  }

  async #resume(url: string, headers: Headers, lastId: string): Promise<Response> {
    const resumption = this.#resumable.get(lastId);
    if (!resumption || ++resumption.attempts > RESUME_ATTEMPTS) return noStream();
    const { post } = resumption;
    const exchange = await this.#context.network.ask({
      url,
      method: 'GET',
      headers,
      signal: post.awaited.signal,
    });
    if (exchange.status < 300 && exchange.contentType === EVENT_STREAM) {
      const control = new ControlStream(exchange, lastId);
      this.#readStream(post, exchange, control).catch(this.#context.trace.report);
      return control.response;
    }
    const { payload } = await this.#context.inbound.readWhole(exchange);
    return exchange.status < 300 || exchange.status === 404 || exchange.status === 400
      ? noStream()
      : refused(exchange, payload.text);
  }

  explain(reply: FailedReply): Promise<Failure> {
    return Promise.resolve(explainRemote(this.#config, this.#context.network, reply));
  }

  async close(): Promise<void> {
    this.#paramHeaders.stop();
    this.#notifications.reset();
    // The server is told to forget the session, but not waited for if it is stuck.
    await Promise.race([
      this.#sdk.terminateSession().catch(() => {}),
      sleep(CLOSE_WAIT_MS, undefined, { ref: false }),
    ]);
    await Promise.all([this.#sdk.close(), this.#context.network.close()]);
  }
}
