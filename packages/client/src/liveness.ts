// Over HTTP nothing says that a server has gone, so it is concluded from requests that get no HTTP answer.

import type { NetworkError, Reply } from '@inspector/transport/reply';

/** Another request within this time tells as much as a ping. */
const PING_DELAY_MS = 300;

interface Watched {
  /** Whether an answer may still come: a server that is shutting down finishes what it has begun. */
  awaitsAnswer(before?: number): boolean;
  /** The `seq` of the next request. */
  nextSeq(): number;
  ping(): Promise<Reply>;
  gone(error: NetworkError): void;
}

export class Liveness {
  readonly #link: Watched;
  #timer: NodeJS.Timeout | undefined;
  #isPinging = false;
  /** Later requests went to an address that had refused already, so they hold out no hope. */
  #refusedAt: number | undefined;

  constructor(link: Watched) {
    this.#link = link;
  }

  /** Nothing answers at the address. */
  unreachable(error: NetworkError): void {
    this.#refusedAt ??= this.#link.nextSeq();
    if (!this.#link.awaitsAnswer(this.#refusedAt)) this.#link.gone(error);
  }

  heard(): void {
    this.#refusedAt = undefined;
  }

  /** A request failed on its way, or its response was cut off. */
  interrupted(error: NetworkError | undefined): void {
    if (error?.code === 'ECONNREFUSED') return this.unreachable(error);
    if (this.#isPinging) return;
    this.stop();
    this.#timer = setTimeout(() => void this.#ask(), PING_DELAY_MS).unref();
  }

  async #ask(): Promise<void> {
    if (this.#link.awaitsAnswer()) return;
    this.#isPinging = true;
    const reply = await this.#link.ping();
    this.#isPinging = false;
    if ('network' in reply && reply.network) this.unreachable(reply.network);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
