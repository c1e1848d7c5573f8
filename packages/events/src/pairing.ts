import { isRecord } from '@inspector/json/text';
import { staysOpen } from '@inspector/protocol/constants';
import type { ResponseEnvelope } from '@inspector/protocol/envelope';
import { BusyMap } from './busy-map.ts';
import type { Row } from './row.ts';

export interface OpenRequest {
  row: Row;
  id: unknown;
  method: string;
  params: Record<string, unknown>;
}

/** How a response failed to name its request. */
export type PairingError = 'id-type' | 'id-wrong' | 'twice' | 'unasked' | 'answers-notification';

export interface Pairing {
  request?: OpenRequest;
  error?: PairingError;
}

/** How many finished requests are remembered, to recognise a late or a second answer. */
const REMEMBERED = 1000;

type Key = string | number;

const keyOf = (id: unknown): Key => (typeof id === 'string' ? `"${id}` : typeof id === 'number' ? id : '');

/** The requests sent in one direction, and the rules for finding the one that a response answers. */
class Pairings {
  readonly #pending = new BusyMap<Key, OpenRequest>();
  readonly #finished = new BusyMap<Key, OpenRequest>();
  readonly #byProgressToken = new BusyMap<Key, OpenRequest>();
  /** The finished ones by age. Finding a map's first entry takes a step for each that was deleted before it. */
  readonly #ring: { key: Key; token: Key; remembered: OpenRequest }[] = [];
  #next = 0;
  /** The row of the latest notification that a naive server may still answer. */
  #unsettledNotification: number | undefined;

  open(request: OpenRequest): void {
    this.#pending.set(keyOf(request.id), request);
    const token = progressTokenOf(request);
    if (token !== '') this.#byProgressToken.set(token, request);
  }

  notified(seq: number): void {
    this.#unsettledNotification = seq;
  }

  pendingWithId(id: unknown): OpenRequest | undefined {
    return this.#pending.get(keyOf(id));
  }

  pendingInRow(seq: number): OpenRequest | undefined {
    for (const request of this.#pending.values()) if (request.row.seq === seq) return request;
    return undefined;
  }

  withProgressToken(token: unknown): OpenRequest | undefined {
    return this.#byProgressToken.get(keyOf(token));
  }

  finish(request: OpenRequest): void {
    const key = keyOf(request.id);
    if (this.#pending.get(key) === request) this.#pending.delete(key);
    // Arguments can be large, and only the tool's name is needed again.
    const { row, id, method, params } = request;
    const remembered = { row, id, method, params: { name: params.name, _meta: params._meta } };
    const token = progressTokenOf(request);
    const oldest = this.#ring[this.#next];
    if (oldest && this.#finished.get(oldest.key) === oldest.remembered) this.#finished.delete(oldest.key);
    if (oldest && this.#byProgressToken.get(oldest.token) === oldest.remembered)
      this.#byProgressToken.delete(oldest.token);
    this.#ring[this.#next] = { key, token, remembered };
    this.#next = (this.#next + 1) % REMEMBERED;
    this.#finished.set(key, remembered);
    if (token !== '') this.#byProgressToken.set(token, remembered);
  }

  /** `carrier` is the row of the message whose own HTTP response held this one. */
  pair(response: ResponseEnvelope, carrier: Row | undefined): Pairing {
    const { id } = response;
    const exact = this.#find(id);
    if (exact && exact.row.response === undefined) {
      if (exact.row.seq > (this.#unsettledNotification ?? -1)) this.#unsettledNotification = undefined;
      return { request: exact };
    }
    const carried = carrier && this.pendingInRow(carrier.seq);
    if (carried)
      return { request: carried, error: idText(carried.id) === idText(id) ? 'id-type' : 'id-wrong' };
    if (exact) return { request: exact, error: this.#pending.has(keyOf(id)) ? undefined : 'twice' };

    const retyped = this.#find(typeof id === 'string' && id !== '' ? Number(id) : idText(id));
    if (retyped) return { request: retyped, error: retyped.row.response === undefined ? 'id-type' : 'twice' };
    if (carrier) return { error: carrier.kind === 'notification' ? 'answers-notification' : 'unasked' };
    if (this.#unsettledNotification !== undefined && keyOf(id) === '' && saysNothing(response)) {
      this.#unsettledNotification = undefined;
      return { error: 'answers-notification' };
    }
    const awaited = [...this.#pending.values()].filter(({ method }) => !staysOpen(method));
    return awaited.length === 1 && !response.bare
      ? { request: awaited[0], error: 'id-wrong' }
      : { error: 'unasked' };
  }

  #find(id: unknown): OpenRequest | undefined {
    const key = keyOf(id);
    return this.#pending.get(key) ?? (key === '' ? undefined : this.#finished.get(key));
  }
}

/** An id as text, so that `1` and `"1"` are alike. `String` would throw on `{"toString":1}`. */
export const idText = (id: unknown): string | undefined =>
  typeof id === 'string' || typeof id === 'number' ? String(id) : undefined;

function progressTokenOf({ params }: OpenRequest): Key {
  return isRecord(params._meta) ? keyOf(params._meta.progressToken) : '';
}

/** What a server says when it mistakes a notification for a request. */
function saysNothing({ result }: ResponseEnvelope): boolean {
  return !isRecord(result) || Object.keys(result).length === 0;
}

type Sender = Pick<Row, 'dir' | 'session'>;

/** The requests of each side of each session. */
export class SentRequests {
  readonly #sessions = new Map<number | undefined, Record<'in' | 'out', Pairings>>();

  /** Those of the side that sent this message. */
  by({ dir = 'out', session }: Sender): Pairings {
    let sides = this.#sessions.get(session);
    if (!sides) this.#sessions.set(session, (sides = { in: new Pairings(), out: new Pairings() }));
    return sides[dir];
  }

  /** Those of the side that it went to. */
  to({ dir, session }: Sender): Pairings {
    return this.by({ dir: dir === 'in' ? 'out' : 'in', session });
  }
}
