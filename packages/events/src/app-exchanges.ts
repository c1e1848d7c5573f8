import { envelopeOf } from '@inspector/protocol/envelope';
import type { Direction, TraceEvent } from './events.ts';
import type { Row } from './row.ts';

type AppMessage = Extract<TraceEvent, { type: 'app-message' }>;

const MAX_LABEL_LENGTH = 1000;

const keyOf = (dir: Direction, id: unknown): string => `${dir} ${typeof id} ${JSON.stringify(id)}`;
const labelOf = (value: unknown): string | undefined =>
  typeof value === 'string' ? value.slice(0, MAX_LABEL_LENGTH) : undefined;

/** Pairs the messages between apps and their host. Each showing of an app has ids of its own. */
export class AppExchanges {
  readonly #pending = new Map<string, Map<string, Row>>();

  /** A new row, or that of the request which this message ends. */
  rowFor({ seq, time, dir, app }: AppMessage, value: unknown, size: number): Row {
    const envelope = envelopeOf(value);
    const row: Row = { seq, time, kind: envelope.kind, size, dir, app: 'view' };
    if (envelope.kind === 'invalid') return row;
    if (envelope.kind === 'response') {
      const request = this.#end(app, keyOf(dir === 'in' ? 'out' : 'in', envelope.id), time);
      const answer = { outcome: envelope.outcome, response: seq, responseSize: size };
      return request ? Object.assign(request, answer) : row;
    }
    const { method, params } = envelope;
    const cancelled =
      method === 'notifications/cancelled' && this.#end(app, keyOf(dir, params.requestId), time);
    if (cancelled) return Object.assign(cancelled, { outcome: 'cancelled', reason: labelOf(params.reason) });
    row.method = labelOf(method);
    row.name = labelOf(params.name ?? params.uri ?? params.level);
    if (envelope.kind === 'request') {
      row.outcome = 'pending';
      const requests = this.#pending.get(app) ?? new Map<string, Row>();
      this.#pending.set(app, requests.set(keyOf(dir, envelope.id), row));
    }
    return row;
  }

  unanswered(app: string): Row[] {
    return [...(this.#pending.get(app)?.values() ?? [])].filter(({ outcome }) => outcome === 'pending');
  }

  #end(app: string, key: string, time: number): Row | undefined {
    const requests = this.#pending.get(app);
    const row = requests?.get(key);
    requests?.delete(key);
    if (requests?.size === 0) this.#pending.delete(app);
    return row && Object.assign(row, { duration: time - row.time });
  }
}
