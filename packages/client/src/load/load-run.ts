import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LoadPlan, LoadReport } from '@inspector/api/load';
import type { Row } from '@inspector/events/row';
import { failing } from '@inspector/protocol/severity';
import type { Reply } from '@inspector/transport/reply';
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
  /** The rows of the calls that count as ok so far. Their checks may still be running. */
  readonly #ok = new WeakSet<Row>();
  readonly #strays = new WeakSet<Row>();
  #strayErrors: LoadReport['strayErrors'];
  readonly #stopping = new AbortController();
  readonly #since = performance.now();
  #until: number | undefined;
  #begun = 0;
  #cancelled = 0;
  #nextStart = 0;

  constructor(connection: Connection, params: string | undefined, plan: LoadPlan) {
    this.#connection = connection;
    this.#params = params;
    this.#plan = plan;
    setMaxListeners(0, this.#stopping.signal);
    const { trace } = connection;
    const unsubscribe = trace.findings.subscribe((row) => this.#review(row));
    const workers = Array.from({ length: Math.min(plan.concurrency, plan.requestLimit ?? Infinity) }, () =>
      this.#work().catch(trace.report),
    );
    this.ended = Promise.all(workers).then(async () => {
      const until = this.#elapsed();
      await trace.checked();
      unsubscribe();
      this.#until = until;
      return undefined;
    });
  }

  get isRunning(): boolean {
    return this.#until === undefined;
  }

  report(): LoadReport {
    return this.#connection.trace.secrets.maskStrings({
      ...this.#tally.report(this.#plan, this.#until ?? this.#elapsed()),
      inFlight: this.#inFlight.size,
      cancelled: this.#cancelled,
      strayErrors: this.#strayErrors,
    });
  }

  stop(): void {
    this.#stopping.abort();
    for (const seq of this.#inFlight) this.#connection.cancel(seq, 'The load test was stopped.');
  }

  #elapsed(): number {
    return performance.now() - this.#since;
  }

  #review(row: Row): void {
    if (row.severity !== 'error') return;
    const first = failing(this.#connection.trace.findings.of(row))[0]?.message;
    if (this.#ok.delete(row)) return this.#tally.fail('failed-check', first);
    if (row.kind === 'request' || row.parent !== undefined || this.#strays.has(row)) return;
    this.#strays.add(row);
    const { message = first ?? '', count = 0 } = this.#strayErrors ?? {};
    this.#strayErrors = { message, count: count + 1 };
  }

  #count(seq: number, reply: Reply, ms: number): void {
    if (reply.outcome === 'cancelled' && this.#stopping.signal.aborted) {
      this.#cancelled++;
      return;
    }
    this.#tally.add(reply, ms);
    const row = this.#connection.trace.ledger.rowOf(seq);
    if (!row || reply.outcome !== 'ok') return;
    this.#ok.add(row);
    this.#review(row);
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
      // Progress keeps a long call from timing out.
      const { seq, reply } = this.#connection.call('tools/call', this.#params, { onProgress: () => {} });
      this.#inFlight.add(seq);
      this.#count(seq, await reply, performance.now() - began);
      this.#inFlight.delete(seq);
    }
  }
}
