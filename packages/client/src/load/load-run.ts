import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LoadPlan, LoadReport } from '@inspector/api/load';
import type { Connection } from '../connection.ts';
import { Tally } from './tally.ts';

/** Calls a tool again and again on one connection. Each call is in the trace, and is checked like any other. */
export class LoadRun {
  /** Resolves when the last call has ended. It ends early if the connection does. */
  readonly ended: Promise<void>;
  readonly #connection: Connection;
  readonly #params: string | undefined;
  readonly #plan: LoadPlan;
  readonly #tally = new Tally();
  readonly #inFlight = new Set<number>();
  readonly #stopping = new AbortController();
  readonly #since = performance.now();
  #until: number | undefined;
  #begun = 0;
  #nextStart = 0;

  constructor(connection: Connection, params: string | undefined, plan: LoadPlan) {
    this.#connection = connection;
    this.#params = params;
    this.#plan = plan;
    setMaxListeners(0, this.#stopping.signal);
    const workers = Array.from({ length: Math.min(plan.concurrency, plan.requestLimit ?? Infinity) }, () =>
      this.#work().catch(connection.trace.report),
    );
    this.ended = Promise.all(workers).then(() => void (this.#until = this.#elapsed()));
  }

  get isRunning(): boolean {
    return this.#until === undefined;
  }

  report(): LoadReport {
    return this.#connection.trace.secrets.maskStrings(
      this.#tally.report(this.#plan, this.#until ?? this.#elapsed()),
    );
  }

  stop(): void {
    this.#stopping.abort();
    for (const seq of this.#inFlight) this.#connection.cancel(seq, 'The load test was stopped.');
  }

  #elapsed(): number {
    return performance.now() - this.#since;
  }

  async #work(): Promise<void> {
    const { requestLimit = Infinity, durationMs = Infinity, rate = Infinity } = this.#plan;
    const { signal } = this.#stopping;
    while (this.#begun++ < requestLimit) {
      const now = this.#elapsed();
      // Time that a slow server has cost is not made up for with a burst.
      const start = Math.max(now, this.#nextStart);
      if (start >= durationMs) return;
      this.#nextStart = start + 1000 / rate;
      if (start > now) await sleep(start - now, undefined, { signal }).catch(() => {});
      if (signal.aborted || !this.#connection.canCall) return;
      // A load is as large as the user asks.
      this.#connection.trace.limit.extend();
      const began = performance.now();
      const { seq, reply } = this.#connection.call('tools/call', this.#params);
      this.#inFlight.add(seq);
      this.#tally.add(await reply, performance.now() - began);
      this.#inFlight.delete(seq);
    }
  }
}
