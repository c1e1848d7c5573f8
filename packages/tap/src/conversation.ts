import type { Payload } from '@inspector/events/events';
import { idText } from '@inspector/events/pairing';
import { isRecord, parseJson } from '@inspector/json/text';
import { META } from '@inspector/protocol/constants';
import { type Envelope, envelopeOf } from '@inspector/protocol/envelope';
import { handshakeOf, versionsInstead } from '@inspector/protocol/handshake';
import type { Handshake } from '@inspector/protocol/status';
import type { Trace } from '@inspector/trace/trace';
import type { Incoming, TransportListener } from '@inspector/transport/transport';

/** A request whose answer would show that the two understand each other. */
interface Opener {
  id: unknown;
  method: string;
  version: unknown;
}

/** A listener for the readers of a transport. A tap has no requests of its own to give up or renew. */
export function passiveListener(heard: Partial<TransportListener>): TransportListener {
  const ignore = (): void => {};
  return {
    message: ignore,
    undeliverable: ignore,
    refused: ignore,
    oversized: ignore,
    sessionExpired: ignore,
    closed: ignore,
    ...heard,
  };
}

/** A message as it passed, with its true secrets. */
export interface Passed {
  dir: 'in' | 'out';
  text: string;
  envelope: Envelope;
  session: number | undefined;
}

/** Records what one host and the server say to each other, and the handshake that they come to. */
export class Conversation {
  transport: Handshake['transport'];
  readonly #trace: Trace;
  readonly #session: number | undefined;
  readonly #passed: ((message: Passed) => void) | undefined;
  #opener: Opener | undefined;
  #hasHandshake = false;

  constructor(
    trace: Trace,
    transport: Handshake['transport'],
    session?: number,
    passed?: (message: Passed) => void,
  ) {
    this.#trace = trace;
    this.transport = transport;
    this.#session = session;
    this.#passed = passed;
  }

  /** Returns the `seq` of the message. */
  fromHost(payload: Payload, value: unknown = parseJson(payload.text)): number {
    const envelope = envelopeOf(value);
    if (envelope.kind === 'request') this.#noteOpener(envelope);
    this.#passed?.({ dir: 'out', text: payload.text, envelope, session: this.#session });
    return this.#trace.append({ type: 'message', dir: 'out', ...payload, session: this.#session }, value).seq;
  }

  #noteOpener({ id, method, params }: Extract<Envelope, { kind: 'request' }>): void {
    const modern = isRecord(params._meta) ? params._meta[META.protocolVersion] : undefined;
    if (method === 'initialize') {
      if (this.#hasHandshake || this.#session !== undefined)
        this.#trace.append({ type: 'status', status: { state: 'connecting' } });
      this.#opener = { id, method, version: params.protocolVersion };
    } else if (modern !== undefined && method !== 'subscriptions/listen') {
      // A modern host need not ask who the server is.
      if (method === 'server/discover' || (!this.#hasHandshake && !this.#opener))
        this.#opener = { id, method, version: modern };
    }
  }

  fromServer({ text, base64, value, framing, http, eventId }: Incoming): void {
    const session = this.#session;
    this.#trace.append({ type: 'message', dir: 'in', text, base64, framing, http, eventId, session }, value);
    this.#passed?.({ dir: 'in', text, envelope: envelopeOf(value), session });
    const opener = this.#opener;
    const envelope = opener && envelopeOf(value);
    if (!opener || envelope?.kind !== 'response' || idText(envelope.id) !== idText(opener.id)) return;
    this.#opener = undefined;
    if (!isRecord(envelope.result) || versionsInstead(envelope.result, opener.version).length > 0) return;
    this.#hasHandshake = true;
    const { result } = envelope;
    const chosen = (opener.method === 'initialize' ? result.protocolVersion : undefined) ?? opener.version;
    const protocolVersion = typeof chosen === 'string' ? chosen : 'unknown';
    const handshake = handshakeOf({ transport: this.transport, protocolVersion }, opener.method, {
      text,
      result,
    });
    this.#trace.append({ type: 'status', status: { state: 'connected', greeting: handshake } });
  }
}

/** A host need not say goodbye, so the oldest session makes room. */
const MAX_SESSIONS = 1000;

/** Tells apart the hosts behind one HTTP tap, each of which numbers its requests from the start. */
export class Sessions {
  readonly #trace: Trace;
  /** By the session's id, or by the endpoint of legacy SSE. */
  readonly #named = new Map<string, Conversation>();
  /** All that names no session. */
  readonly #stateless: Conversation;
  readonly #statelessIds = new Set<unknown>();
  readonly #passed: ((message: Passed) => void) | undefined;
  #count = 0;

  constructor(trace: Trace, passed?: (message: Passed) => void) {
    this.#trace = trace;
    this.#passed = passed;
    this.#stateless = new Conversation(trace, 'http', undefined, passed);
  }

  begin(transport: Handshake['transport']): Conversation {
    return new Conversation(this.#trace, transport, ++this.#count, this.#passed);
  }

  name(key: string, conversation: Conversation): Conversation {
    const [oldest = key] = this.#named.keys();
    if (this.#named.size >= MAX_SESSIONS) this.#named.delete(oldest);
    this.#named.set(key, conversation);
    return conversation;
  }

  named(key: string): Conversation | undefined {
    return this.#named.get(key);
  }

  /** The conversation of an exchange, and what to call when that has ended. */
  enter(sessionId: string | undefined, posted: Envelope): { conversation: Conversation; leave?: () => void } {
    if (sessionId !== undefined)
      return { conversation: this.named(sessionId) ?? this.name(sessionId, this.begin('http')) };
    if (posted.kind !== 'request') return { conversation: this.#stateless };
    if (posted.method === 'initialize' || this.#statelessIds.has(posted.id))
      return { conversation: this.begin('http') };
    this.#statelessIds.add(posted.id);
    return { conversation: this.#stateless, leave: () => this.#statelessIds.delete(posted.id) };
  }
}
