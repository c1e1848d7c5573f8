// Folds a trace's events into rows.

import { isRecord } from '@inspector/json/text';
import { staysOpen } from '@inspector/protocol/constants';
import { type Envelope, envelopesOf, type ResponseEnvelope } from '@inspector/protocol/envelope';
import { AppExchanges } from './app-exchanges.ts';
import type { TraceEvent } from './events.ts';
import { FollowUps } from './follow-ups.ts';
import { httpRow, type LaterHttpEvent, updateHttpRow } from './http-rows.ts';
import { type MarkerEvent, markerText } from './markers.ts';
import { type OpenRequest, type PairingError, SentRequests } from './pairing.ts';
import { labelOf, progressOf, type Row } from './row.ts';
import { RowIndex } from './row-index.ts';
import { addTick } from './timeline.ts';

/** What an event, or one part of a batch, did to the rows. */
export interface Entry {
  row: Row;
  envelope?: Envelope;
  /** The request that a response or a progress notification belongs to. */
  request?: OpenRequest;
  error?: PairingError;
}

type EventOf<Type> = Extract<TraceEvent, { type: Type }>;

const MAX_LOGGERS = 100;

export class Ledger extends RowIndex {
  readonly apps = new AppExchanges();
  readonly loggers = new Set<string>();
  readonly followUps = new FollowUps((seq) => this.rowOf(seq));
  readonly #sent = new SentRequests();
  /** For each HTTP row, the row of the message that it posted. */
  readonly #posted = new Map<Row, Row>();
  /** Text that we sent and that is no message; an error without an id is its answer. */
  #unansweredText: Row | undefined;

  /** The first row of the call that a row is part of, or else that row. */
  firstOf(row: Row): Row {
    return this.followUps.firstOf(row);
  }

  /** `value` is the parsed text of a message, and `size` the length of the event's text in bytes. */
  add(event: TraceEvent, value: unknown, size: number): Entry[] {
    const entries = this.#entriesOf(event, value, size);
    const first = entries[0];
    if (first && first.row.seq !== event.seq && entries.every(({ row }) => row.seq !== event.seq))
      this.assign(event.seq, first.row);
    return entries;
  }

  #entriesOf(event: TraceEvent, value: unknown, size: number): Entry[] {
    switch (event.type) {
      case 'message':
        return this.#addMessage(event, value, size);
      case 'stdout':
        return [
          {
            row: this.begin(
              { seq: event.seq, time: event.time, kind: 'stdout', size },
              'protocol',
              'console',
            ),
          },
        ];
      case 'stderr':
        return [{ row: this.begin({ seq: event.seq, time: event.time, kind: 'stderr', size }, 'console') }];
      case 'http-request':
        return [{ row: this.#beginHttp(event) }];
      case 'http-response':
      case 'http-data':
      case 'http-end':
        return this.#continueHttp(event, size);
      case 'app-message':
      case 'app-relay':
        return this.#addAppEvent(event, value, size);
      case 'abandon':
        return this.#abandon(event);
      default:
        return this.#addMarker(event);
    }
  }

  #addMessage(event: EventOf<'message'>, value: unknown, size: number): Entry[] {
    const { seq, time, dir } = event;
    const http = event.http === undefined ? undefined : this.rowOf(event.http);
    // The parts of a batch share one row, since a row is known by its first event.
    let own: Row | undefined;
    let isLog = false;
    const ownRow = (envelope: Envelope): Row => {
      const { method, params } = 'method' in envelope ? envelope : { method: undefined, params: undefined };
      const name = labelOf(params?.name ?? params?.uri ?? params?.level);
      return (own ??= { seq, time, kind: envelope.kind, size, dir, method: labelOf(method), name });
    };
    const entries = envelopesOf(event.text, value).map((envelope): Entry => {
      if (envelope.kind === 'response') {
        const entry = this.#answer(event, envelope, size, http);
        return { ...entry, envelope, row: entry.row ?? ownRow(envelope) };
      }
      const request = envelope.kind === 'notification' ? this.#fold(event, envelope) : undefined;
      if (request) return { row: request.row, envelope, request };
      const row = ownRow(envelope);
      if (event.session !== undefined) row.session = event.session;
      if (event.via !== undefined) row.via = labelOf(event.via);
      if (envelope.kind === 'notification' && dir === 'in') isLog ||= this.#noteLog(row, envelope.params);
      if (envelope.kind !== 'invalid')
        this.followUps.sent(row, envelope, event.parent, http && this.#posted.get(http));
      if (envelope.kind === 'request') {
        row.outcome = 'pending';
        const { _meta } = envelope.params;
        if (isRecord(_meta) && typeof _meta.traceparent === 'string')
          row.traceparent = labelOf(_meta.traceparent);
        this.#sent.by(event).open({ row, id: envelope.id, method: envelope.method, params: envelope.params });
      } else if (envelope.kind === 'notification') this.#sent.by(event).notified(seq);
      else if (dir === 'out') this.#unansweredText = row;
      return { row, envelope };
    });
    if (own) this.begin(own, 'protocol', isLog ? 'logs' : undefined);
    if (http) {
      this.join(http, seq);
      http.responseSize = (http.responseSize ?? 0) + size;
    }
    return entries;
  }

  /** Returns whether it is a log message. */
  #noteLog(row: Row, { logger }: Record<string, unknown>): boolean {
    if (row.method !== 'notifications/message') return false;
    const name = labelOf(logger);
    if (name !== undefined) row.logger = name;
    if (name !== undefined && this.loggers.size < MAX_LOGGERS) this.loggers.add(name);
    return true;
  }

  /** Folds progress and cancellation into their request. */
  #fold(
    event: EventOf<'message'>,
    { method, params }: Extract<Envelope, { kind: 'notification' }>,
  ): OpenRequest | undefined {
    let request: OpenRequest | undefined;
    if (method === 'notifications/progress') {
      request = this.#sent.to(event).withProgressToken(params.progressToken);
      if (request) request.row.progress = progressOf(params);
      if (request) addTick(request.row, event.time);
      const first = request?.row.round === undefined ? undefined : this.rowOf(request.row.parent ?? -1);
      if (first) first.progress = request?.row.progress;
    } else if (method === 'notifications/cancelled') {
      // A subscription is the one request that its receiver may cancel.
      const theirs = this.#sent.to(event).pendingWithId(params.requestId);
      request = staysOpen(theirs?.method) ? theirs : this.#sent.by(event).pendingWithId(params.requestId);
      if (request) {
        this.#sent.by(event).notified(event.seq);
        this.#close(request, event.time, 'cancelled', labelOf(params.reason));
        this.followUps.abandoned(request.row, 'cancelled', event.time, request.row.reason);
      }
    }
    if (request) this.join(request.row, event.seq);
    return request;
  }

  #answer(
    event: EventOf<'message'>,
    response: ResponseEnvelope,
    size: number,
    http: Row | undefined,
  ): Partial<Entry> {
    const text = this.#unansweredText;
    const requests = this.#sent.to(event);
    if (
      text &&
      event.dir === 'in' &&
      response.outcome === 'protocol-error' &&
      (response.id ?? null) === null
    ) {
      this.#unansweredText = undefined;
      this.join(text, event.seq);
      const duration = event.time - text.time;
      return {
        row: Object.assign(text, {
          outcome: response.outcome,
          duration,
          response: event.seq,
          responseSize: size,
        }),
      };
    }
    const { request, error } = requests.pair(response, http && this.#posted.get(http));
    // An HTTP refusal often comes before the server has read the id.
    const isHttpError = (http?.status ?? 0) >= 400;
    if (!request) return { error: isHttpError ? undefined : error };
    const { row } = request;
    // A server that answers something later has passed over that text in silence.
    if (text && event.dir === 'in' && row.seq > text.seq) this.#unansweredText = undefined;
    this.join(row, event.seq);
    if (row.response === undefined) {
      if (row.outcome !== 'pending') row.late = true;
      row.response = event.seq;
      row.responseSize = size;
      if (!row.late && event.dir === 'in') this.followUps.answered(request, response, event.time);
    }
    // The requests of a batch share a row, which is ok only if all of them are.
    else if (!error && row.outcome === 'ok') row.outcome = response.outcome;
    this.#close(request, event.time, response.outcome);
    return { row, request, error: isHttpError ? undefined : error };
  }

  #close(request: OpenRequest, time: number, outcome: Row['outcome'], reason?: string): void {
    const { row } = request;
    this.#sent.by(row).finish(request);
    if (row.outcome === 'pending') Object.assign(row, { outcome, reason, duration: time - row.time });
  }

  #addAppEvent(event: EventOf<'app-message' | 'app-relay'>, value: unknown, size: number): Entry[] {
    const row = event.type === 'app-relay' ? this.rowOf(event.request) : this.apps.rowFor(event, value, size);
    if (!row) return [];
    if (event.type === 'app-relay') row.app = 'relay';
    else if (row.seq === event.seq) this.begin(row, 'protocol');
    else this.join(row, event.seq);
    return [{ row }];
  }

  #abandon(event: EventOf<'abandon'>): Entry[] {
    const row = this.rowOf(event.request);
    if (!row?.dir) return [];
    this.join(row, event.seq);
    this.followUps.abandoned(row, event.outcome, event.time, event.reason);
    if (row.interim) return [{ row }];
    const requests = this.#sent.by(row);
    for (let request; (request = requests.pendingInRow(row.seq));)
      this.#close(request, event.time, event.outcome);
    // The notification that precedes this event has only said "cancelled".
    Object.assign(row, { outcome: event.outcome, reason: event.reason });
    return [{ row }];
  }

  #beginHttp(event: EventOf<'http-request'>): Row {
    const posted = event.message === undefined ? undefined : this.rowOf(event.message);
    const row = httpRow(event, posted);
    if (posted) this.#posted.set(row, posted);
    return this.begin(row, 'network');
  }

  #continueHttp(event: LaterHttpEvent, size: number): Entry[] {
    const row = this.rowOf(event.http);
    if (!row) return [];
    this.join(row, event.seq);
    if (event.type === 'http-end') this.#posted.delete(row);
    updateHttpRow(row, event, size);
    return [{ row }];
  }

  #addMarker(event: MarkerEvent & TraceEvent): Entry[] {
    const about =
      event.type === 'notice' && event.request !== undefined ? this.rowOf(event.request) : undefined;
    if (about) {
      this.join(about, event.seq);
      return [{ row: about }];
    }
    if (event.type === 'status' && event.status.state !== 'connected') this.followUps.disconnected();
    const name = markerText(event);
    if (name === undefined) return [];
    const row: Row = { seq: event.seq, time: event.time, kind: 'marker', size: 0, name };
    const isProcess = event.type === 'spawn' || event.type === 'exit';
    return [{ row: isProcess ? this.begin(row, 'protocol', 'console') : this.begin(row, 'protocol') }];
  }
}
