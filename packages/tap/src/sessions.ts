import type { Envelope } from '@inspector/protocol/envelope';
import type { Handshake } from '@inspector/protocol/status';
import type { Trace } from '@inspector/trace/trace';
import { Conversation } from './conversation.ts';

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
  #count = 0;

  constructor(trace: Trace) {
    this.#trace = trace;
    this.#stateless = new Conversation(trace, 'http');
  }

  begin(transport: Handshake['transport']): Conversation {
    return new Conversation(this.#trace, transport, ++this.#count);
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
