import { BusyMap } from '@inspector/events/busy-map';
import type { Abandonment } from '@inspector/events/events';
import type { Entry } from '@inspector/events/ledger';
import type { Row } from '@inspector/events/row';
import { entriesOf, isRecord, objectText, parseJson, textAt } from '@inspector/json/text';
import { staysOpen } from '@inspector/protocol/constants';
import { type Envelope, envelopeOf, envelopesOf, type ResponseEnvelope } from '@inspector/protocol/envelope';
import type { Trace } from '@inspector/trace/trace';
import type { HttpError, Reply, RpcError, TransportError } from '@inspector/transport/reply';
import { startTimeout } from '@inspector/transport/timeouts';
import type { Incoming, Outgoing, Transport } from '@inspector/transport/transport';
import { messageText } from '@inspector/protocol/json-rpc';
import type { Call, CallOptions } from './call.ts';

export interface SendOptions extends Pick<CallOptions, 'onProgress' | 'via'> {
  /** The first row of the call that this request continues. */
  parent?: number;
  /** Absent for none. `reason` is what the timeout will say. */
  timeout?: { ms: number; reason: (method: string) => string };
}

interface Pending {
  options: SendOptions;
  /** The whole request, which has the exact text of its id. */
  text: string;
  method: string;
  stopTimer: (() => void) | undefined;
  resolve: (reply: Reply) => void;
}

/** As it came, with true secrets. `value` is its parsed text. */
export interface Notification {
  seq: number;
  text: string;
  value: unknown;
}

export interface RequestsHost {
  /** `text` is the whole of the server's request. */
  requested(row: Row, method: string, text: string): void;
  /** The server has cancelled its request. */
  withdrawn(row: number): void;
  /** Whether this call is waiting for the user, which is not the server's delay. */
  awaitsUser(call: number): boolean;
  notified(method: string, message: Notification): void;
  /** Whether closing a request's stream is how it is cancelled. */
  cancelsByHangingUp(): boolean;
}

const HANDSHAKES = new Set(['initialize', 'server/discover']);

function errorOf({ error }: ResponseEnvelope, isJson: boolean): RpcError {
  if (typeof error === 'string') return { message: error };
  if (!isRecord(error))
    return {
      message: isJson
        ? 'The response has neither a result nor a readable error.'
        : 'The response is not valid JSON.',
    };
  const message = typeof error.message === 'string' ? error.message : 'The error has no message.';
  return { code: typeof error.code === 'number' ? error.code : undefined, message, data: error.data };
}

export function replyOf(response: ResponseEnvelope, text: string, isJson = true, http?: HttpError): Reply {
  const { outcome, result } = response;
  return outcome === 'protocol-error'
    ? { outcome, text, error: errorOf(response, isJson), http }
    : { outcome, text, result };
}

/** The requests in flight on one transport: their answers, timeouts and cancellation. */
export class Requests {
  readonly #trace: Trace;
  readonly #transport: Transport;
  readonly #host: RequestsHost;
  readonly #pending = new BusyMap<number, Pending>();
  /** Cancellations on their way, which closing the transport should not cut off. */
  readonly #cancellations = new Set<Promise<unknown>>();

  constructor(trace: Trace, transport: Transport, host: RequestsHost) {
    this.#trace = trace;
    this.#transport = transport;
    this.#host = host;
  }

  /** Sends text as it is. There is a reply only if it is a request. */
  send(text: string, options: SendOptions = {}): { seq: number; sent: Promise<void>; reply?: Call['reply'] } {
    const value = parseJson(text);
    const { seq, entries } = this.#trace.append(
      { type: 'message', dir: 'out', text, parent: options.parent, via: options.via },
      value,
    );
    const envelope = entries.map((entry) => entry.envelope).find((part) => part?.kind === 'request');
    let reply: Call['reply'] | undefined;
    if (envelope) {
      reply = new Promise((resolve) => {
        const pending = { options, text, method: envelope.method, resolve, stopTimer: undefined };
        this.#pending.set(seq, pending);
        this.#restartTimer(seq, pending);
      });
    }
    const outgoing: Outgoing = { seq, text, value, expectsAnswer: envelope !== undefined };
    return { seq, reply, sent: this.#transport.send(outgoing) };
  }

  isPending(seq: number): boolean {
    return this.#pending.has(seq);
  }

  /** Whether an answer may still be on its way, to a request before that `seq`. A subscription has none. */
  awaitsAnswer(before = Infinity): boolean {
    for (const [seq, { method }] of this.#pending) if (seq < before && !staysOpen(method)) return true;
    return false;
  }

  #restartTimer(seq: number, pending: Pending): void {
    pending.stopTimer?.();
    const { timeout, parent } = pending.options;
    if (!timeout) return;
    const expire = (): void => {
      if (!this.#host.awaitsUser(parent ?? seq))
        this.cancel(seq, 'timed-out', timeout.reason(pending.method));
    };
    pending.stopTimer = startTimeout(timeout.ms, expire);
  }

  /** The user has been heard, so the server gets its full time again: for one call, or else for all. */
  resumeTimers(call: number | undefined): void {
    for (const [seq, pending] of this.#pending)
      if (call === undefined || call === (pending.options.parent ?? seq)) this.#restartTimer(seq, pending);
  }

  receive({ text, base64, value, framing, http, eventId, httpError }: Incoming): void {
    const { entries } = this.#trace.append(
      { type: 'message', dir: 'in', text, base64, framing, http, eventId },
      value,
    );
    if (!entries[0]?.envelope) return this.#loseUnread(value);
    // The trace read the masked text, and a caller is owed the real one.
    let unmasked: Envelope[] | undefined;
    let parts: string[] | undefined;
    const partText = (index: number): string =>
      Array.isArray(value) ? ((parts ??= entriesOf(text).map(([, part]) => part))[index] ?? text) : text;
    entries.forEach((entry, index) => {
      if (entry.envelope?.kind === 'notification') {
        const part: unknown = Array.isArray(value) ? value[index] : value;
        return this.#onNotification(entry, entry.envelope.method, partText(index), part);
      }
      const envelope = (unmasked ??= envelopesOf(text, value))[index];
      if (envelope?.kind === 'request') this.#host.requested(entry.row, envelope.method, partText(index));
      if (envelope?.kind !== 'response' || !entry.request) return;
      this.#settle(entry.row.seq, replyOf(envelope, partText(index), value !== undefined, httpError));
    });
  }

  /** The trace could not take a message. If that was an answer, its request must not wait for a timeout. */
  #loseUnread(value: unknown): void {
    const envelope = envelopeOf(value);
    if (envelope.kind !== 'response' || this.#trace.limit.excess) return;
    for (const [seq, { text }] of this.#pending)
      if (parseJson(textAt(text, ['id']) ?? '') === envelope.id)
        this.lose(seq, 'Inspector had an internal error while reading the response.');
  }

  #onNotification({ row, request }: Entry, method: string, text: string, value: unknown): void {
    if (request && method === 'notifications/cancelled') {
      if (row.dir === 'in') return this.#host.withdrawn(row.seq);
      const reason = `The server cancelled the subscription${row.reason ? `: ${row.reason}` : '.'}`;
      return this.#settle(row.seq, { outcome: 'cancelled', reason, byServer: true }, true);
    }
    const pending = request && this.#pending.get(row.seq);
    if (!pending || !row.progress) return this.#host.notified(method, { seq: row.seq, text, value });
    this.#restartTimer(row.seq, pending);
    pending.options.onProgress?.(row.progress);
  }

  #settle(seq: number, reply: Reply, hangUp = false): void {
    const pending = this.#pending.get(seq);
    if (!pending) return;
    this.#pending.delete(seq);
    pending.stopTimer?.();
    this.#transport.release?.(seq, hangUp);
    pending.resolve(reply);
  }

  /** Stops waiting, and tells the server as the era and transport require. */
  cancel(seq: number, outcome: 'cancelled' | 'timed-out', reason: string): void {
    const pending = this.#pending.get(seq);
    if (!pending) return;
    const hangUp = this.#host.cancelsByHangingUp();
    const id = textAt(pending.text, ['id']);
    if (!hangUp && !HANDSHAKES.has(pending.method) && id !== undefined) {
      const params = objectText([
        ['requestId', id],
        ['reason', JSON.stringify(reason)],
      ]);
      this.trackCancellation(this.send(messageText({ method: '"notifications/cancelled"', params })).sent);
    }
    this.#abandon(seq, outcome, reason, {}, hangUp);
  }

  cancelSubscriptions(reason: string): void {
    for (const [seq, pending] of this.#pending)
      if (staysOpen(pending.method)) this.cancel(seq, 'cancelled', reason);
  }

  trackCancellation(sent: Promise<unknown>): void {
    this.#cancellations.add(sent);
    void sent.then(() => this.#cancellations.delete(sent));
  }

  lose(seq: number, reason: string, failure: TransportError = {}): void {
    this.#abandon(seq, 'lost', reason, failure, false);
  }

  loseAll(reason: string): void {
    for (const [seq] of this.#pending) this.lose(seq, reason);
  }

  #abandon(
    seq: number,
    outcome: Abandonment,
    reason: string,
    failure: TransportError,
    hangUp: boolean,
  ): void {
    if (!this.#pending.has(seq)) return;
    this.#trace.append({ type: 'abandon', request: seq, outcome, reason });
    this.#settle(seq, { outcome, reason, ...failure }, hangUp);
  }

  async cancellationsSent(): Promise<void> {
    await Promise.all(this.#cancellations);
  }
}
