import { createHistogram } from 'node:perf_hooks';
import type { LoadPlan, LoadReport } from '@inspector/api/load';
import type { Outcome } from '@inspector/events/row';
import { failureText, type Reply } from '@inspector/transport/reply';

const MOST_MESSAGES = 5;
const KNOWN_MESSAGES = 1000;
/** 0.1, 0.2, 0.5, 1, 2, 5 and so on, up to an hour and more. */
const BOUNDS = Array.from(
  { length: 24 },
  (_, index) => (([1, 2, 5][index % 3] ?? 1) * 10 ** Math.floor(index / 3)) / 10,
);

const rounded = (value: number): number => Math.round(value * 100) / 100;
const add = (counts: Map<string, number>, key: string): unknown =>
  counts.set(key, (counts.get(key) ?? 0) + 1);

/** What has come of many calls, in memory that does not grow with them. */
export class Tally {
  /** In microseconds, to three figures. */
  readonly #latency = createHistogram();
  readonly #buckets = BOUNDS.map((upToMs) => ({ upToMs, count: 0 }));
  readonly #kinds = new Map<string, number>();
  readonly #messages = new Map<string, number>();
  #requests = 0;

  add(reply: Reply, ms: number): void {
    this.#requests++;
    // Without an answer, the time is only how long we waited.
    if ('text' in reply) {
      this.#latency.record(Math.max(1, Math.round(ms * 1000)));
      const bucket = this.#buckets.find(({ upToMs }) => ms <= upToMs) ?? this.#buckets.at(-1);
      if (bucket) bucket.count++;
    }
    if (reply.outcome !== 'ok') this.fail(reply.outcome, 'result' in reply ? undefined : failureText(reply));
  }

  /** Of a call that has been added. */
  fail(outcome: Outcome, message: string | undefined): void {
    add(this.#kinds, outcome);
    if (message !== undefined && (this.#messages.size < KNOWN_MESSAGES || this.#messages.has(message)))
      add(this.#messages, message);
  }

  report(plan: LoadPlan, elapsedMs: number): Omit<LoadReport, 'inFlight' | 'cancelled'> {
    const latency = this.#latency;
    const requests = this.#requests;
    const failed = [...this.#kinds.values()].reduce((sum, count) => sum + count, 0);
    const toolErrors = this.#kinds.get('tool-error') ?? 0;
    const ms = (microseconds: number): number => (latency.count === 0 ? 0 : rounded(microseconds / 1000));
    const at = (percent: number): number => ms(latency.percentile(percent));
    const first = this.#buckets.findIndex(({ count }) => count > 0);
    const last = this.#buckets.findLastIndex(({ count }) => count > 0);
    return {
      ...plan,
      requests,
      ok: requests - failed,
      toolErrors,
      errors: failed - toolErrors,
      errorRate: requests === 0 ? 0 : failed / requests,
      elapsedMs: rounded(elapsedMs),
      throughput: elapsedMs === 0 ? 0 : rounded((1000 * requests) / elapsedMs),
      latencyMs: {
        min: ms(latency.min),
        mean: ms(latency.mean),
        p50: at(50),
        p90: at(90),
        p95: at(95),
        p99: at(99),
        max: ms(latency.max),
      },
      errorMessages: Array.from(this.#messages, ([message, count]) => ({ message, count }))
        .toSorted((a, b) => b.count - a.count)
        .slice(0, MOST_MESSAGES),
      errorsByKind: Object.fromEntries(this.#kinds),
      histogram: structuredClone(this.#buckets.slice(first, last + 1)),
    };
  }
}
