import type { ChurnReport } from '@inspector/api/load';
import type { ServerConfig } from '@inspector/config/server';
import type { Connection } from '../connection.ts';
import { Tally } from './tally.ts';

/** Opens a session for a few calls, and closes it again. Each worker needs a connection of its own. */
export class Churn {
  readonly #config: ServerConfig;
  readonly #callsPerSession: number;
  readonly #calls = new Map<Connection, number>();
  #tally = new Tally();

  constructor(config: ServerConfig, callsPerSession: number) {
    this.#config = config;
    this.#callsPerSession = callsPerSession;
  }

  /** Forgets the sessions so far. */
  reset(): void {
    this.#tally = new Tally();
  }

  /** Before each call. Resolves with the reason if there is no session for it. */
  async open(connection: Connection, signal: AbortSignal): Promise<string | undefined> {
    if (connection.canCall) return undefined;
    this.#calls.delete(connection);
    const began = performance.now();
    const status = await connection.connect(this.#config);
    if (status.state === 'connected') {
      this.#tally.add({ outcome: 'ok', ms: performance.now() - began });
      return undefined;
    }
    const message = status.state === 'failed' ? status.failure.message : 'The connection was closed.';
    if (!signal.aborted) this.#tally.add({ outcome: 'lost', message });
    return message;
  }

  /** After each call. */
  async used(connection: Connection): Promise<void> {
    const calls = (this.#calls.get(connection) ?? 0) + 1;
    this.#calls.set(connection, calls);
    if (calls >= this.#callsPerSession) await connection.disconnect();
  }

  report(): ChurnReport {
    const { ok: opened, errors: failed, latencyMs: connectMs, errorMessages } = this.#tally.figures(0);
    return { callsPerSession: this.#callsPerSession, opened, failed, connectMs, errorMessages };
  }
}
