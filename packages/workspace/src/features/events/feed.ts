// What a subscription has received. It keeps only where each event is in the trace, which has the bodies.

import type { DeliveryMode, EventEntry, EventSubscriptionView } from '@inspector/api/events';
import { EventSubscription } from '@inspector/client/subscriptions/event-subscription';
import { clipped } from '@inspector/display/format';
import type { InspectorError } from '@inspector/errors/error';
import { respell } from '@inspector/json/format';
import { entriesOf, textAt, textOf } from '@inspector/json/text';
import type { Server } from '../../server.ts';

const MAX_PREVIEW = 300;
/** In place of an index into the result of a poll. */
const [PUSHED, NOTE] = [-1, -2];

export interface FeedRequest {
  name: string;
  /** Exact text. */
  arguments: string;
  mode: DeliveryMode;
}

export class EventFeed {
  readonly id: number;
  readonly request: FeedRequest;
  /** What ended it. */
  error: InspectorError | undefined;
  readonly #server: Server;
  readonly #rows: number[] = [];
  readonly #places: number[] = [];
  readonly #notes = new Map<number, { note: string; time: number }>();
  #subscription: EventSubscription;
  /** The message that was read last, since the events of a poll share one. */
  #read: { row: number; time: number; events: string[] } | undefined;

  constructor(server: Server, id: number, request: FeedRequest, cursor: string | null) {
    [this.#server, this.id, this.request] = [server, id, request];
    this.#subscription = this.#subscribe(cursor);
  }

  #subscribe(cursor: string | null): EventSubscription {
    const { name, arguments: given, mode } = this.request;
    const params = Object.entries({ name: JSON.stringify(name), arguments: given });
    return new EventSubscription(
      this.#server.connection,
      { mode, params, cursor },
      {
        event: ({ seq }, index = PUSHED) => this.#add(seq, index),
        note: (note, seq) => this.#note(note, seq),
        changed: () => this.#server.touch('events'),
        ended: (error) => (this.error = error),
      },
    );
  }

  #add(row: number, place: number): void {
    this.#rows.push(row);
    this.#places.push(place);
  }

  #note(note: string, row: number): void {
    this.#notes.set(this.length, { note, time: Date.now() });
    this.#add(row, NOTE);
  }

  get length(): number {
    return this.#rows.length;
  }

  get isStopped(): boolean {
    return this.#subscription.state === 'stopped';
  }

  stop(reason: string): void {
    this.#subscription.stop(reason);
  }

  resume(): void {
    if (!this.isStopped) return;
    const { cursor } = this.#subscription;
    const row = this.#server.trace.length;
    this.error = undefined;
    this.#subscription = this.#subscribe(cursor);
    this.#note(
      `Resumed ${cursor === null ? 'without a cursor, so there may be a gap' : 'from the last cursor'}.`,
      row,
    );
    this.#server.touch('events');
  }

  get view(): EventSubscriptionView {
    const { state, reason, cursor, intervalMs } = this.#subscription;
    const counts = { events: this.length - this.#notes.size, entries: this.length };
    return {
      id: this.id,
      ...this.request,
      state,
      reason,
      hasFailed: this.error !== undefined,
      cursor,
      intervalMs,
      ...counts,
    };
  }

  #messageAt(row: number, place: number): { time: number; events: string[] } {
    if (this.#read?.row === row) return this.#read;
    const { file, ledger } = this.#server.trace;
    const event = file?.read(place === PUSHED ? row : (ledger.rowOf(row)?.response ?? row));
    const text = event && 'text' in event ? event.text : '{}';
    const events =
      place === PUSHED
        ? [textAt(text, ['params']) ?? '{}']
        : entriesOf(textAt(text, ['result', 'events']) ?? '[]').map(([, each]) => each);
    this.#read = { row, time: event?.time ?? 0, events };
    return this.#read;
  }

  /** `isWhole`: with each event's text. */
  entries(from: number, count: number, isWhole: boolean): EventEntry[] {
    const { trace } = this.#server;
    return this.#rows.slice(from, from + count).map((row, offset) => {
      const place = this.#places[from + offset] ?? NOTE;
      const noted = this.#notes.get(from + offset);
      if (noted) return { row, ...noted, findings: [] };
      const { time, events } = this.#messageAt(row, place);
      const text = events[Math.max(0, place)] ?? '{}';
      const owner = trace.ledger.rowOf(row);
      const findings = (owner ? trace.findings.of(owner) : []).filter(
        ({ where }) => place === PUSHED || where.startsWith(`result.events[${place}]`),
      );
      const eventId = clipped(textOf(textAt(text, ['eventId']) ?? '""'), MAX_PREVIEW);
      const data = (textAt(text, ['data']) ?? '').slice(0, 6 * MAX_PREVIEW);
      const preview = clipped(data.replaceAll(/"(?:[^"\\]|\\.)*"/g, respell), MAX_PREVIEW);
      return { row, time, eventId, preview, text: isWhole ? text : undefined, findings };
    });
  }
}
