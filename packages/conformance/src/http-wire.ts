// Streamable HTTP, one request at a time and with any headers.

import { setTimeout as sleep } from 'node:timers/promises';
import { USER_AGENT } from '@inspector/client/http-transport';
import { messageOf } from '@inspector/errors/error';
import type { Trace } from '@inspector/trace/trace';
import { EVENT_STREAM, Inbound } from '@inspector/transport/http/inbound';
import type { Exchange as HttpExchange, Network } from '@inspector/transport/http/network';
import type { Exchange, HttpAnswer } from './exchange.ts';
import { SPLIT_PAUSE_MS, transportListener, type Wire, type WireListener } from './wire.ts';

const MAX_REDIRECTS = 3;

export interface Address {
  url: URL;
  headers: Headers;
}

async function* inTwoWrites(text: string, at: number): AsyncGenerator<Buffer> {
  const bytes = Buffer.from(text);
  yield bytes.subarray(0, at);
  await sleep(SPLIT_PAUSE_MS);
  yield bytes.subarray(at);
}

/** Only within the origin, since nothing may be sent to another. */
function redirectOf({ status, headers, url, method }: HttpExchange): string | undefined {
  const isFollowed = status === 307 || status === 308 || (method === 'GET' && status > 300 && status < 304);
  const location = isFollowed ? headers.get('location') : null;
  const next = location !== null && URL.canParse(location, url) ? new URL(location, url) : undefined;
  return next?.origin === new URL(url).origin ? next.href : undefined;
}

export class HttpWire implements Wire {
  readonly #address: Address;
  readonly #listener: WireListener;
  readonly #inbound: Inbound;
  readonly #network: Network;
  /** By the `seq` of the HTTP request. */
  readonly #carriers = new Map<number | undefined, Exchange>();

  constructor(
    address: Address,
    trace: Trace,
    listener: WireListener,
    connect: (inbound: Inbound) => Network,
  ) {
    this.#address = address;
    this.#listener = listener;
    this.#inbound = new Inbound(
      trace,
      transportListener({
        message: (incoming) => listener.message(incoming, this.#carriers.get(incoming.http)),
      }),
    );
    this.#network = connect(this.#inbound);
  }

  async send(exchange: Exchange, usual: Record<string, string | undefined>): Promise<void> {
    try {
      await this.#read(exchange, await this.#ask(exchange, usual));
    } catch (error) {
      exchange.silence ??= messageOf(error);
    }
    this.#listener.changed();
  }

  async #ask(exchange: Exchange, usual: Record<string, string | undefined>): Promise<HttpExchange> {
    const { text, seq, options, hangUp } = exchange;
    const { verb = 'POST', splitAt, hasUpperCaseHeaders } = options;
    const headers = new Headers(this.#address.headers);
    if (!headers.has('user-agent')) headers.set('user-agent', USER_AGENT);
    for (const [name, value] of Object.entries({ ...usual, ...options.headers })) {
      if (value === undefined) headers.delete(name);
      else headers.set(name, value);
    }
    let url = options.url ?? this.#address.url.href;
    for (let redirects = 0; ; redirects++) {
      const answer = await this.#network.ask({
        url,
        method: verb,
        headers,
        body: text,
        message: text === undefined ? undefined : seq,
        signal: hangUp.signal,
        writes: text === undefined || splitAt === undefined ? undefined : () => inTwoWrites(text, splitAt),
        spell: hasUpperCaseHeaders ? (name) => name.toUpperCase() : undefined,
      });
      const next = redirects < MAX_REDIRECTS ? redirectOf(answer) : undefined;
      if (next === undefined) return answer;
      await this.#inbound.readWhole(answer);
      url = next;
    }
  }

  async #read(exchange: Exchange, answer: HttpExchange): Promise<void> {
    const { seq, status, headers, contentType } = answer;
    const http: HttpAnswer = { status, headers, contentType, body: '', hasEnded: false };
    exchange.http = http;
    if (exchange.text === undefined) exchange.seq = seq;
    this.#carriers.set(seq, exchange);
    this.#listener.changed();
    if (contentType === EVENT_STREAM && !answer.whole) {
      const error = await this.#inbound.readEvents(answer, (control) => {
        if ('id' in control) exchange.isResumable = control.id !== '';
      });
      exchange.silence ??= error ?? 'The server ended the stream.';
    } else {
      const { payload, error } = await this.#inbound.readWhole(
        answer,
        (body) => exchange.text !== undefined && this.#inbound.deliverBody(answer, body),
      );
      http.body = payload.text;
      exchange.silence ??= error;
    }
    const undecodable = answer.undecodable();
    if (undecodable) exchange.silence = `A response came, but ${undecodable}.`;
    http.hasEnded = true;
  }

  close(): Promise<void> {
    return this.#network.close();
  }
}
