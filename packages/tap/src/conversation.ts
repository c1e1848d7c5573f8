import { type Envelope, envelopeOf } from '@inspector/protocol/envelope';
import type { Payload } from '@inspector/events/events';
import { isRecord, parseJson, textAt } from '@inspector/json/text';
import { idText } from '@inspector/events/pairing';
import { META } from '@inspector/protocol/constants';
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
    oversized: ignore,
    sessionExpired: ignore,
    closed: ignore,
    ...heard,
  };
}

/** Records what one host and the server say to each other, and the handshake that they come to. */
export class Conversation {
  transport: Handshake['transport'];
  readonly #trace: Trace;
  readonly #session: number | undefined;
  #opener: Opener | undefined;
  #hasHandshake = false;

  constructor(trace: Trace, transport: Handshake['transport'], session?: number) {
    this.#trace = trace;
    this.transport = transport;
    this.#session = session;
  }

  /** Returns the `seq` of the message. */
  fromHost(payload: Payload, value: unknown = parseJson(payload.text)): number {
    const envelope = envelopeOf(value);
    if (envelope.kind === 'request') this.#noteOpener(envelope);
    return this.#trace.append({ type: 'message', dir: 'out', ...payload, session: this.#session }).seq;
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
    this.#trace.append({ type: 'message', dir: 'in', text, base64, framing, http, eventId, session });
    const opener = this.#opener;
    const envelope = opener && envelopeOf(value);
    if (!opener || envelope?.kind !== 'response' || idText(envelope.id) !== idText(opener.id)) return;
    this.#opener = undefined;
    if (!isRecord(envelope.result)) return;
    this.#hasHandshake = true;
    const handshake = this.#handshakeOf(opener, text, envelope.result);
    this.#trace.append({ type: 'status', status: { state: 'connected', greeting: handshake } });
  }

  #handshakeOf({ method, version }: Opener, text: string, result: Record<string, unknown>): Handshake {
    const isLegacy = method === 'initialize';
    const chosen = (isLegacy ? result.protocolVersion : undefined) ?? version;
    const introduces = isLegacy || method === 'server/discover';
    return {
      transport: this.transport,
      era: isLegacy ? 'legacy' : 'modern',
      protocolVersion: typeof chosen === 'string' ? chosen : 'unknown',
      serverInfoJson: textAt(
        text,
        isLegacy ? ['result', 'serverInfo'] : ['result', '_meta', META.serverInfo],
      ),
      capabilitiesJson: introduces ? textAt(text, ['result', 'capabilities']) : undefined,
      instructions: introduces && typeof result.instructions === 'string' ? result.instructions : undefined,
    };
  }
}
