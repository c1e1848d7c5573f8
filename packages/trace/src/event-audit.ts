// Findings about the Events extension that only earlier messages can show: gaps, duplicates and payloads.

import { finding, type KnownFinding } from '@inspector/checks/findings/finding';
import { quote, shortPath } from '@inspector/checks/spec/scan';
import type { TraceEvent } from '@inspector/events/events';
import type { Entry } from '@inspector/events/ledger';
import { equalityKey } from '@inspector/json/equality';
import { isRecord, type JsonPath, membersOf } from '@inspector/json/text';
import { META, STREAM_METHOD } from '@inspector/protocol/constants';
import type { Validation } from '@inspector/protocol/finding';

/** Between this many ids and twice as many are remembered for a subscription. */
const REMEMBERED_IDS = 100_000;
const MAX_SUBSCRIPTIONS = 100;
const BATCH = 2000;

/** The requests with one name and the same arguments, each of which began at the cursor that the last one reached. */
interface Subscription {
  name: unknown;
  key: string;
  cursor: unknown;
  /** Counts up with each reconnection. */
  leg: number;
  /** The request that is under way. */
  open?: { seq: number; id: unknown; isActive: boolean };
  wasPolled: boolean;
  /** The leg in which each id came last: the newer ids, and the older. */
  seen: [Map<string, number>, Map<string, number>];
}

interface Payload {
  seq: number;
  path: JsonPath;
  data: unknown;
}

export class EventAudit {
  readonly #report: (seq: number, found: KnownFinding) => void;
  readonly #schemas = new Map<unknown, unknown>();
  /** The one that was used last is last. */
  #subscriptions: Subscription[] = [];
  /** By the name of their type. */
  #payloads = new Map<unknown, Payload[]>();

  constructor(report: (seq: number, found: KnownFinding) => void) {
    this.#report = report;
  }

  /** To be given every event, with true values. */
  note(event: TraceEvent, entries: Entry[]): void {
    if (event.type === 'abandon') this.#close(event.request);
    if (event.type !== 'message') return;
    for (const { row, envelope, request } of entries) {
      if (envelope?.kind === 'request' && ['events/poll', STREAM_METHOD].includes(envelope.method))
        this.#open(row.seq, envelope.id, envelope.method, envelope.params);
      else if (envelope?.kind === 'response' && request?.method.startsWith('events/'))
        this.#answered(row.seq, request.method, envelope.result);
      else if (envelope?.kind !== 'notification') continue;
      else if (envelope.method.startsWith('notifications/events/'))
        this.#notified(row.seq, envelope.method, envelope.params);
      else if (request && envelope.method === 'notifications/cancelled') this.#close(row.seq);
    }
  }

  /** A request from another cursor asks for a replay, in which nothing is a duplicate. */
  #open(seq: number, id: unknown, method: string, params: Record<string, unknown>): void {
    const { name, arguments: given = {}, cursor = null } = params;
    const key = equalityKey(JSON.stringify([name, given]));
    const subscription: Subscription = this.#subscriptions.findLast(
      (each) => each.key === key && each.cursor === cursor && !each.open,
    ) ?? { name, key, cursor, leg: 0, wasPolled: false, seen: [new Map(), new Map()] };
    if (method === STREAM_METHOD || !subscription.wasPolled) subscription.leg++;
    subscription.open = { seq, id, isActive: false };
    const others = this.#subscriptions.filter((each) => each !== subscription);
    const dropped =
      others.length < MAX_SUBSCRIPTIONS ? undefined : (others.find(({ open }) => !open) ?? others[0]);
    this.#subscriptions = [...others.filter((each) => each !== dropped), subscription];
  }

  #close(seq: number): Subscription | undefined {
    const subscription = this.#subscriptions.find(({ open }) => open?.seq === seq);
    return subscription && Object.assign(subscription, { open: undefined, wasPolled: false });
  }

  #answered(seq: number, method: string, result: unknown): void {
    const subscription = this.#close(seq);
    if (!isRecord(result) || !Array.isArray(result.events)) return;
    const events = result.events.map(membersOf);
    if (method === 'events/list')
      for (const { name, payloadSchema } of events) this.#schemas.set(name, payloadSchema);
    if (!subscription) return;
    subscription.wasPolled = true;
    this.#advance(seq, subscription, result, 'result');
    events.forEach((each, index) => this.#occurred(seq, subscription, each, ['result', 'events', index]));
  }

  #notified(seq: number, method: string, params: Record<string, unknown>): void {
    const id = membersOf(params._meta)[META.subscriptionId];
    const subscription = this.#subscriptions.findLast(({ open }) => open && open.id === id);
    if (!subscription?.open) return;
    const kind = method.slice(method.lastIndexOf('/') + 1);
    if (kind !== 'active' && !subscription.open.isActive)
      this.#report(seq, finding('event-before-active', method));
    subscription.open.isActive = true;
    if (kind === 'event') this.#occurred(seq, subscription, params, ['params']);
    if (['active', 'event', 'heartbeat'].includes(kind)) this.#advance(seq, subscription, params, 'params');
  }

  #advance(seq: number, subscription: Subscription, body: Record<string, unknown>, root: string): void {
    subscription.cursor = body.cursor ?? null;
    // Without replay there is no position to have skipped from.
    if (body.truncated !== true || subscription.cursor === null) return;
    const message = `The server may have skipped events of ${quote(String(subscription.name))}: it could not continue from the cursor, and said truncated.`;
    this.#report(seq, finding('event-gap', `${root}.truncated`, message));
  }

  #occurred(seq: number, subscription: Subscription, event: Record<string, unknown>, path: JsonPath): void {
    const { name, leg, seen } = subscription;
    const { eventId, data } = event;
    if (typeof event.name === 'string' && event.name !== name) {
      const message = `An event named ${quote(event.name)} came for a subscription to ${quote(String(name))}.`;
      this.#report(seq, finding('event-name', shortPath([...path, 'name']), message));
    } else if (isRecord(data) && isRecord(this.#schemas.get(name))) {
      const waiting = this.#payloads.get(name) ?? [];
      this.#payloads.set(name, waiting);
      waiting.push({ seq, path, data });
    }
    if (typeof eventId !== 'string') return;
    const earlier = seen[0].get(eventId) ?? seen[1].get(eventId);
    if (seen[0].set(eventId, leg).size >= REMEMBERED_IDS) subscription.seen = [new Map(), seen[0]];
    if (earlier === undefined) return;
    const [where, subject] = [shortPath([...path, 'eventId']), `The event ${quote(eventId)} came again`];
    this.#report(
      seq,
      earlier === leg
        ? finding(
            'event-duplicate',
            where,
            `${subject}, with no reconnection in between. Clients drop the second.`,
          )
        : finding(
            'event-redelivered',
            where,
            `${subject} after a reconnection, which at-least-once delivery allows.`,
          ),
    );
  }

  /** Checks the payloads noted so far, many at a time. `undefined` if there is none. Never rejects. */
  checkPayloads(): Promise<void> | undefined {
    if (this.#payloads.size === 0) return undefined;
    const waiting = this.#payloads;
    this.#payloads = new Map();
    return (async () => {
      for (const [name, payloads] of waiting)
        for (let at = 0; at < payloads.length && this.#schemas.has(name); at += BATCH)
          await this.#checkBatch(name, payloads.slice(at, at + BATCH));
    })();
  }

  async #checkBatch(name: unknown, payloads: Payload[]): Promise<void> {
    const values = payloads.map(({ data }) => data);
    const validations = await validateEach(this.#schemas.get(name), values);
    const subject = `An event of ${quote(String(name))}`;
    for (const [index, { seq, path }] of payloads.entries()) {
      const { violations = [], unchecked } = validations[index] ?? {};
      const report = (within: JsonPath, says: string, isWarning?: boolean): void => {
        const where = shortPath([...path, 'data', ...within]);
        this.#report(
          seq,
          finding('event-payload', where, `${subject} ${says}`, isWarning ? { severity: 'warning' } : {}),
        );
      };
      for (const { path: within, message, isWarning } of violations)
        report(
          within,
          `does not match its payloadSchema: ${shortPath(['data', ...within])} ${message}.`,
          isWarning,
        );
      if (unchecked === undefined) continue;
      report(
        [],
        `could not be checked against its payloadSchema, and no more are until it is listed again. ${unchecked}`,
        true,
      );
      this.#schemas.delete(name);
      return;
    }
  }
}

async function validateEach(schema: unknown, values: unknown[]): Promise<Validation[]> {
  let unchecked = 'The check took too long and was stopped.';
  try {
    const [{ runTask }, { VALIDATE_EACH }] = await Promise.all([
      import('@inspector/workers/threads'),
      import('@inspector/workers/validate-each'),
    ]);
    const validations = await runTask(VALIDATE_EACH, schema, values);
    if (validations) return validations;
  } catch (error) {
    unchecked = `The check could not be run: ${String(error)}`;
  }
  return [{ violations: [], unchecked }];
}
