import { finding } from '@inspector/checks/findings/finding';
import { isRecord } from '@inspector/json/text';
import { LISTEN_METHOD, META } from '@inspector/protocol/constants';
import { offered } from '@inspector/protocol/handshake';
import type { Handshake } from '@inspector/protocol/status';
import { failureText, type Reply } from '@inspector/transport/reply';
import type { Connection } from '../connection.ts';

const RETRY_DELAYS_MS = [300, 1000, 3000, 10_000];
/** A stream that ends sooner counts as a failure, so that a server which always hangs up is left in peace. */
const HEALTHY_MS = 1000;

export interface Listener {
  /** `agreed` is the part of the filter that the server honours. `isAgain` after a gap, in which anything may have changed. */
  acknowledged(agreed: Record<string, unknown>, seq: number, isAgain: boolean): void;
  notified(method: string): void;
  /** `isFinal` unless the stream is about to be opened again. `byUser` if it was cancelled on our side. */
  ended(reason: string, seq: number, how: { isFinal: boolean; byUser: boolean }): void;
}

/** A `subscriptions/listen` stream, which is opened again when it is dropped. */
export class Listen {
  readonly #connection: Connection;
  readonly #params: string;
  readonly #listener: Listener;
  readonly #unsubscribe: () => void;
  #request: { seq: number; id: unknown; acknowledgedAt?: number } | undefined;
  #lastId: unknown;
  #timer: NodeJS.Timeout | undefined;
  #failures = 0;

  constructor(connection: Connection, filter: object, listener: Listener) {
    this.#connection = connection;
    this.#params = JSON.stringify({ notifications: filter });
    this.#listener = listener;
    this.#unsubscribe = connection.trace.subscribe((event, entries) => {
      if (event.type !== 'message') return;
      for (const { envelope } of entries) {
        if (event.dir === 'out' && envelope?.kind === 'request') this.#lastId = envelope.id;
        if (event.dir === 'in' && envelope?.kind === 'notification')
          this.#onNotification(envelope.method, envelope.params);
      }
    });
    this.#open();
  }

  #open(): void {
    if (!this.#connection.canCall) return;
    const { seq, reply } = this.#connection.call(LISTEN_METHOD, this.#params);
    this.#request = { seq, id: this.#lastId };
    reply.then((end) => this.#onEnd(seq, end)).catch(this.#connection.trace.report);
  }

  #onNotification(method: string, { _meta, notifications }: Record<string, unknown>): void {
    const request = this.#request;
    if (!request || !isRecord(_meta) || _meta[META.subscriptionId] !== request.id) return;
    if (method !== 'notifications/subscriptions/acknowledged') return this.#listener.notified(method);
    request.acknowledgedAt = performance.now();
    const [agreed, isAgain] = [isRecord(notifications) ? notifications : {}, this.#failures > 0];
    // The listener may add to the trace, which is still announcing this event.
    queueMicrotask(() => {
      if (request === this.#request) this.#listener.acknowledged(agreed, request.seq, isAgain);
    });
  }

  #onEnd(seq: number, reply: Reply): void {
    if (seq !== this.#request?.seq || !this.#connection.canCall) return;
    const { acknowledgedAt = Infinity } = this.#request;
    this.#request = undefined;
    if (performance.now() - acknowledgedAt > HEALTHY_MS) this.#failures = 0;
    const isMeant = reply.outcome === 'cancelled' || reply.outcome === 'protocol-error';
    const delay = isMeant ? undefined : RETRY_DELAYS_MS[this.#failures++];
    if (delay !== undefined) this.#timer = setTimeout(() => this.#open(), delay).unref();
    const reason = 'result' in reply ? 'The server ended the subscription.' : failureText(reply);
    const byUser = reply.outcome === 'cancelled' && !reply.byServer;
    this.#listener.ended(reason, seq, { isFinal: delay === undefined, byUser });
  }

  close(reason: string): void {
    const request = this.#request;
    this.#request = undefined;
    clearTimeout(this.#timer);
    this.#unsubscribe();
    if (request) this.#connection.cancel(request.seq, reason);
  }
}

const CAPABILITIES = ['tools', 'resources', 'prompts'];

/** A server of the modern era tells of changed lists only where it is asked to. `onGap`: some may have been missed. */
export function listenForListChanges(
  connection: Connection,
  handshake: Handshake,
  onGap: () => void,
): Listen | undefined {
  const wanted = CAPABILITIES.filter((name) => offered(handshake, name)?.listChanged).map(
    (name) => `${name}ListChanged`,
  );
  if (handshake.era !== 'modern' || wanted.length === 0) return undefined;
  const { trace } = connection;
  const listen: Listen = new Listen(connection, Object.fromEntries(wanted.map((key) => [key, true])), {
    acknowledged: (agreed, seq, isAgain) => {
      const withheld = wanted.filter((key) => agreed[key] !== true);
      if (withheld.length > 0) {
        const where = 'notifications/subscriptions/acknowledged params.notifications';
        const message = `The server declares listChanged, but left ${withheld.join(' and ')} out of its acknowledgement.`;
        trace.addFinding(finding('list-changes-withheld', where, message), seq);
      }
      if (withheld.length === wanted.length)
        listen.close('The server acknowledged none of the notifications.');
      else if (isAgain) onGap();
    },
    notified: () => {},
    ended: (reason, seq, { isFinal, byUser }) => {
      if (!isFinal || byUser) return;
      const message = `Changes to the lists will be missed until you restart the connection. ${reason}`;
      trace.addFinding(finding('list-changes-ended', 'subscriptions/listen', message), seq);
    },
  });
  return listen;
}
