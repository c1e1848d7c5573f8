// One subscription of the Events extension: a loop of polls, or a stream that is opened again from its cursor.

import { finding } from '@inspector/checks/findings/finding';
import { type InspectorError, toInspectorError } from '@inspector/errors/error';
import { membersOf, objectText } from '@inspector/json/text';
import { META, STREAM_METHOD } from '@inspector/protocol/constants';
import { EVENT_TYPES } from '@inspector/protocol/extensions';
import { type FailedReply, httpStatusOf, type Reply } from '@inspector/transport/reply';
import { startTimeout } from '@inspector/transport/timeouts';
import type { Connection } from '../connection.ts';
import { exactPages } from '../exact-pages.ts';
import { replyError } from '../failures.ts';
import { refusedHeaders } from '../input/stale-headers.ts';
import type { Notification } from '../requests.ts';

/** The specification's floor, so that a server cannot cause a tight loop. */
const MIN_POLL_MS = 1000;
const USUAL_HEARTBEAT_MS = 30_000;
const MIN_SILENCE_MS = 1000;
const RETRY_DELAYS_MS = [300, 1000, 3000, 10_000, 30_000];
/** A stream that lasted this long was no failed attempt. */
const HEALTHY_MS = 5000;

export interface EventRequest {
  mode: 'poll' | 'push';
  /** The exact text of each of the params but the cursor. */
  params: Iterable<readonly [string | number, string]>;
  cursor: string | null;
}

export interface EventListener {
  /** `index` is its place in the result of a poll. `message` has true secrets. */
  event(message: { seq: number; text: string }, index?: number): void;
  /** Something that happened between events. */
  note(text: string, seq: number): void;
  changed?(): void;
  /** Called once. Without an error it was stopped on our side. */
  ended(error: InspectorError | undefined): void;
}

export class EventSubscription {
  state: 'opening' | 'active' | 'reconnecting' | 'stopped' = 'opening';
  reason: string | undefined;
  cursor: string | null;
  intervalMs: number | undefined;
  readonly #connection: Connection;
  readonly #mode: EventRequest['mode'];
  readonly #params: (readonly [string | number, string])[];
  readonly #listener: EventListener;
  readonly #unsubscribes: (() => void)[];
  readonly #since: number;
  #request: { seq: number; id: unknown; sentAt: number } | undefined;
  #lastSeq = 0;
  #heardAt = 0;
  #stopTimer: (() => void) | undefined;
  #failures = 0;
  #hasMetUntagged = false;

  /** The connection must be open. */
  constructor(connection: Connection, { mode, params, cursor }: EventRequest, listener: EventListener) {
    [this.#connection, this.#mode, this.#listener, this.cursor] = [connection, mode, listener, cursor];
    this.#params = [...params].filter(([key]) => key !== 'cursor');
    this.#since = connection.since;
    this.#unsubscribes = [
      connection.notifications.subscribe((method, message) => this.#onNotification(method, message)),
      connection.trace.subscribe((event) => {
        // Later, since stopping adds to the trace, which is still announcing this event.
        if (event.type === 'status') queueMicrotask(() => this.#onStatus());
      }),
    ];
    this.#send();
  }

  stop(reason: string, error?: InspectorError): void {
    if (this.state === 'stopped') return;
    this.#cancel(reason);
    for (const unsubscribe of this.#unsubscribes) unsubscribe();
    this.#become('stopped', reason);
    this.#listener.ended(error);
  }

  #become(state: this['state'], reason?: string): void {
    [this.state, this.reason] = [state, reason];
    this.#listener.changed?.();
  }

  #cancel(reason: string): void {
    const request = this.#request;
    this.#request = undefined;
    this.#stopTimer?.();
    if (request) this.#connection.cancel(request.seq, reason);
  }

  #after(ms: number, act: () => void): void {
    this.#stopTimer?.();
    this.#stopTimer = startTimeout(ms, () => this.#connection.trace.contain(act));
  }

  /** A connection that comes back by itself is followed. After a restart, the cursor may mean nothing. */
  #onStatus(): void {
    const { status, since } = this.#connection;
    if (status.state === 'failed') this.#fail({ outcome: 'lost', reason: status.failure.message });
    else if (status.state === 'disconnected') this.stop('The connection was closed.');
    else if (since !== this.#since) this.stop('The connection was restarted.');
  }

  #fail(reply: FailedReply): void {
    const error = replyError(reply, this.#connection.status);
    this.stop(error.message, error);
  }

  #send(): void {
    const connection = this.#connection;
    this.#onStatus();
    if (this.state === 'stopped') return;
    if (!connection.canCall) return this.#after(MIN_POLL_MS, () => this.#send());
    let id: unknown;
    const unsubscribe = connection.trace.subscribe((_event, [entry]) => {
      if (entry?.envelope?.kind === 'request') id ??= entry.envelope.id;
    });
    const params = objectText([...this.#params, ['cursor', JSON.stringify(this.cursor)]]);
    const { seq, reply } = connection.call(this.#mode === 'poll' ? 'events/poll' : STREAM_METHOD, params);
    unsubscribe();
    this.#heardAt = performance.now();
    this.#request = { seq, id, sentAt: this.#heardAt };
    this.#lastSeq = seq;
    if (this.#mode === 'push') this.#watchSilence();
    reply.then((end) => this.#onReply(seq, end)).catch(connection.trace.report);
  }

  #onReply(seq: number, reply: Reply): void {
    if (seq !== this.#request?.seq) return;
    if ('result' in reply) {
      if (this.#mode === 'push') return this.#retry('The server closed the stream.');
      this.#request = undefined;
      return this.#onPolled(seq, reply);
    }
    const status = httpStatusOf(reply) ?? 500;
    if (reply.outcome === 'cancelled' && !reply.byServer) this.stop(reply.reason);
    else if (refusedHeaders(reply) && this.state !== 'reconnecting') this.#relist();
    else if (reply.outcome === 'protocol-error' || (status < 500 && status !== 429)) this.#fail(reply);
    else this.#retry(reply.reason);
  }

  /** The type may mark other arguments as headers by now. The transport learns those from the list. */
  #relist(): void {
    this.#cancel('Its headers were refused.');
    this.#become('reconnecting', 'The server refused the headers, so its event types are listed again.');
    exactPages(this.#connection, EVENT_TYPES)
      .then(() => this.#send())
      .catch((error: unknown) => this.stop('The event types could not be listed.', toInspectorError(error)));
  }

  #onPolled(seq: number, { text, result }: { text: string; result: unknown }): void {
    const body = membersOf(result);
    const before = this.cursor;
    this.#advance(body, seq);
    const count = Array.isArray(body.events) ? body.events.length : 0;
    for (let index = 0; index < count; index++) this.#listener.event({ seq, text }, index);
    if (this.state === 'stopped') return;
    this.#failures = 0;
    this.intervalMs = Math.max(MIN_POLL_MS, typeof body.nextPollMs === 'number' ? body.nextPollMs : 0);
    this.#become('active');
    // From the same cursor the same answer would come for ever.
    if (body.hasMore === true && this.cursor !== before) this.#send();
    else this.#after(this.intervalMs, () => this.#send());
  }

  #advance({ cursor, truncated }: Record<string, unknown>, seq: number): void {
    this.cursor = typeof cursor === 'string' ? cursor : null;
    if (truncated === true && this.cursor !== null)
      this.#listener.note('Gap: the server may have skipped events here.', seq);
  }

  #onNotification(method: string, message: Notification): void {
    if (!this.#request || !method.startsWith('notifications/events/')) return;
    const params = membersOf(membersOf(message.value).params);
    const id = membersOf(params._meta)[META.subscriptionId];
    if (id === undefined && !this.#hasMetUntagged) {
      this.#hasMetUntagged = true;
      this.#listener.note(
        'Notifications without a subscriptionId belong to no stream, and are left out.',
        message.seq,
      );
    }
    if (id !== this.#request.id) return;
    this.#heardAt = performance.now();
    const kind = method.slice(method.lastIndexOf('/') + 1);
    if (['active', 'event', 'heartbeat'].includes(kind)) this.#advance(params, message.seq);
    if (kind === 'active') {
      this.intervalMs = typeof params.heartbeatMs === 'number' ? params.heartbeatMs : undefined;
      this.#watchSilence();
    }
    if (kind === 'event') this.#listener.event(message);
    else if (kind === 'error' || kind === 'terminated') this.#onError(kind, params.error, message.seq);
    if (this.state !== 'stopped') this.#become('active');
  }

  #onError(kind: 'error' | 'terminated', error: unknown, seq: number): void {
    const { code, message: said } = membersOf(error);
    const what = `${String(said)} (error ${String(code)})`;
    if (kind === 'error') this.#listener.note(`The server reported an error, and goes on: ${what}`, seq);
    else this.#fail({ outcome: 'cancelled', reason: `The server ended the subscription: ${what}` });
  }

  /** One timer for each interval, not for each event. */
  #watchSilence(): void {
    const limit = Math.max(MIN_SILENCE_MS, 3 * (this.intervalMs ?? USUAL_HEARTBEAT_MS));
    // A server that is paused in a debugger is not dead.
    if (this.#connection.debugger.suspendsTimeouts) this.#heardAt = performance.now();
    const left = this.#heardAt + limit - performance.now();
    if (left > 0) return this.#after(left, () => this.#watchSilence());
    this.#connection.trace.addFinding(finding('event-heartbeat-missed', STREAM_METHOD), this.#lastSeq);
    this.#retry('The stream was silent for three heartbeat intervals.');
  }

  #retry(reason: string): void {
    const wasActive = this.state === 'active';
    if (wasActive && performance.now() - (this.#request?.sentAt ?? 0) > HEALTHY_MS) this.#failures = 0;
    this.#cancel(reason);
    if (wasActive && this.#mode === 'push' && this.cursor === null) {
      const message = 'The stream ended without a cursor, so events are lost until it is open again.';
      this.#connection.trace.addFinding(finding('event-gap', STREAM_METHOD, message), this.#lastSeq);
    }
    if (this.state !== 'reconnecting') {
      const from = this.cursor === null ? 'without a cursor, so there may be a gap' : 'from the last cursor';
      this.#listener.note(`${reason} Reconnecting ${from}.`, this.#lastSeq);
    }
    this.#become('reconnecting', reason);
    const delay = RETRY_DELAYS_MS[Math.min(this.#failures++, RETRY_DELAYS_MS.length - 1)] ?? 0;
    this.#after(delay * (0.75 + Math.random() / 2), () => this.#send());
  }
}
