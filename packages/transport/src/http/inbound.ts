// Reads the bodies of responses. Every byte ends up in the trace, as a message or as HTTP data.

import { finding } from '@inspector/checks/findings/finding';
import type { Payload } from '@inspector/events/events';
import { parseJson } from '@inspector/json/text';
import { isMeantAsMessage } from '@inspector/protocol/envelope';
import { MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import { payloadOf } from '@inspector/trace/payload';
import type { Trace } from '@inspector/trace/trace';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { CollectedBytes } from '../collected-bytes.ts';
import type { HttpError } from '../reply.ts';
import { oversized, OVERSIZED_REASON, type TransportListener } from '../transport.ts';
import type { Exchange, WholeBody } from './network.ts';

export const EVENT_STREAM = 'text/event-stream';
const EXCERPT_LENGTH = 500;

/** What steers a stream, as against what it carries. An empty id takes the last one back. */
export type StreamControl = { id: string } | { retry: number } | { endpoint: string };

/** The parser is given one character for each byte, so that bytes which are not UTF-8 get through it. */
const fromLatin1 = (text: string): Payload =>
  /[\x80-\xFF]/.test(text) ? payloadOf(Buffer.from(text, 'latin1')) : { text };

export function httpErrorOf(
  { status, method, url, contentType, headers, sent, signIn, undecodable }: Exchange,
  body: string,
): HttpError {
  return {
    status,
    method,
    url,
    contentType,
    location: headers.get('location') ?? undefined,
    body: body.slice(0, EXCERPT_LENGTH),
    undecodable: undecodable(),
    sent,
    signIn,
  };
}

export class Inbound {
  readonly #trace: Trace;
  readonly #listener: TransportListener;

  constructor(trace: Trace, listener: TransportListener) {
    this.#trace = trace;
    this.#listener = listener;
  }

  /** `take` may deliver the body as a message, and returns whether it did. */
  async readWhole(exchange: Exchange, take: (payload: Payload) => boolean = () => false): Promise<WholeBody> {
    if (exchange.whole) return exchange.whole;
    const bytes = new CollectedBytes(MAX_MESSAGE_BYTES);
    const announced = Number(exchange.headers.get('content-length'));
    let failure: unknown;
    try {
      for await (const chunk of exchange.body) {
        bytes.add(chunk);
        if (Math.max(bytes.length, announced) <= MAX_MESSAGE_BYTES) continue;
        this.#trace.addFinding(oversized(exchange.url, bytes.head(EXCERPT_LENGTH).toString()));
        exchange.end();
        return { payload: { text: '' }, error: OVERSIZED_REASON };
      }
    } catch (error) {
      failure = error;
    }
    const [payload, size] = [payloadOf(bytes.joined()), bytes.length];
    bytes.free();
    if (size > 0 && (failure !== undefined || !this.#trace.contain(() => take(payload))))
      this.#keep(exchange, payload);
    const encoded = size === 0 && failure !== undefined && exchange.encodedStart();
    if (encoded) this.#keep(exchange, payloadOf(encoded));
    const error = exchange.end(failure);
    // `httpErrorOf` has the better words for that.
    const isCutOff = error !== undefined && exchange.undecodable() === undefined;
    return { payload, error: isCutOff ? `The response was cut off: ${error}` : undefined };
  }

  /** Delivers a body if it is meant as a message. */
  deliverBody(exchange: Exchange, payload: Payload): boolean {
    const value = parseJson(payload.text);
    const { seq, status, contentType, url } = exchange;
    if (value === undefined && exchange.undecodable()) return false;
    const isJson = contentType === 'application/json';
    const type = contentType === '' ? 'no content type' : `the content type ${contentType}`;
    if (value === undefined && status < 300 && /^(?:event|data|id):/.test(payload.text)) {
      const fix =
        'Send Content-Type: text/event-stream with events, or the plain message as application/json.';
      this.#trace.addFinding(
        finding('http-content-type', url, `An event stream came with ${type}.`, { fix }),
      );
      return false;
    }
    if (!isMeantAsMessage(value) && !(isJson && status === 200 && value === undefined)) return false;
    if (!isJson && status < 300)
      this.#trace.addFinding(finding('http-content-type', url, `A response came with ${type}.`));
    const httpError = status < 300 ? undefined : httpErrorOf(exchange, payload.text);
    this.#listener.message({ ...payload, value, http: seq, httpError });
    return true;
  }

  /** Resolves when the stream ends, with the reason if that was not a clean end. */
  async readEvents(exchange: Exchange, steer: (control: StreamControl) => void): Promise<string | undefined> {
    let isOversized = false;
    let failure: unknown;
    let onEvent = (event: EventSourceMessage): void => this.#onEvent(exchange, event, steer);
    /** The latest id, until it is known whether data came with it. An id alone also moves the stream's position. */
    let bare: string | undefined;
    const passBare = (): void => {
      const event = { id: bare, data: '' };
      bare = undefined;
      if (event.id !== undefined) this.#trace.contain(() => onEvent(event));
    };
    const parser = createParser({
      maxBufferSize: MAX_MESSAGE_BYTES,
      onId: (id) => {
        passBare();
        bare = id;
      },
      onEvent: (event) => {
        if (event.id === undefined) passBare();
        bare = undefined;
        this.#trace.contain(() => onEvent(event));
      },
      onRetry: (retry) => steer({ retry }),
      onComment: (comment) => this.#keep(exchange, fromLatin1(`: ${comment}`)),
      onError: ({ type, line = '' }) =>
        type === 'max-buffer-size-exceeded'
          ? (isOversized = true)
          : this.#trace.contain(() => this.#onStrayLine(exchange, line)),
    });
    try {
      for await (const chunk of exchange.body) {
        parser.feed(chunk.toString('latin1'));
        passBare();
        if (isOversized) break;
      }
    } catch (error) {
      failure = error;
    }
    if (isOversized) {
      this.#trace.addFinding(oversized(exchange.url, ''));
      exchange.end();
      return OVERSIZED_REASON;
    }
    onEvent = (event) => {
      if (failure !== undefined) return this.#keep(exchange, fromLatin1(event.data), event);
      this.#trace.addFinding(finding('sse-unfinished', exchange.url));
      this.#onEvent(exchange, event, steer);
    };
    parser.feed('\n\n');
    return exchange.end(failure);
  }

  #onEvent(exchange: Exchange, event: EventSourceMessage, steer: (control: StreamControl) => void): void {
    const { event: name = 'message', id } = event;
    const payload = fromLatin1(event.data);
    const value = parseJson(payload.text);
    if (id !== undefined) steer({ id });
    if (name === 'message' ? payload.text.trim() !== '' : isMeantAsMessage(value)) {
      if (name !== 'message') {
        const message = `A message came in a server-sent event named ${JSON.stringify(name.slice(0, 120))}.`;
        this.#trace.addFinding(finding('sse-event-name', exchange.url, message));
      }
      return this.#listener.message({ ...payload, value, http: exchange.seq, eventId: id });
    }
    this.#keep(exchange, payload, event);
    if (name === 'endpoint') steer({ endpoint: payload.text });
  }

  #onStrayLine(exchange: Exchange, line: string): void {
    const payload = fromLatin1(line);
    const value = parseJson(payload.text);
    if (!isMeantAsMessage(value)) return this.#keep(exchange, payload);
    this.#trace.addFinding(finding('sse-no-data-field', exchange.url));
    this.#listener.message({ ...payload, value, http: exchange.seq });
  }

  #keep({ seq, contentType }: Exchange, payload: Payload, source?: EventSourceMessage): void {
    const verbatim = (!source && contentType === EVENT_STREAM) || undefined;
    this.#trace.append({
      type: 'http-data',
      http: seq,
      ...payload,
      event: source?.event,
      id: source?.id,
      verbatim,
    });
  }
}
