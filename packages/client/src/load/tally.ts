import type { LoadFigures, LoadReport, MessageCount } from '@inspector/api/load';
import type { Outcome } from '@inspector/events/row';
import { Latencies, rounded } from './latencies.ts';

const MOST_MESSAGES = 5;
/** 0.1, 0.2, 0.5, 1, 2, 5 and so on, up to an hour and more. */
const BOUNDS = Array.from(
  { length: 24 },
  (_, index) => (([1, 2, 5][index % 3] ?? 1) * 10 ** Math.floor(index / 3)) / 10,
);

type Counts = Map<string, number>;

export const perSecond = (count: number, ms: number): number => (ms > 0 ? rounded((1000 * count) / ms) : 0);

const mostFrequent = (counts: Counts): MessageCount[] =>
  Array.from(counts, ([message, count]) => ({ message, count }))
    .toSorted((a, b) => b.count - a.count)
    .slice(0, MOST_MESSAGES);

function raise(counts: Counts, key: string, by: number, mostKeys = Infinity): void {
  if (counts.size < mostKeys || counts.has(key)) counts.set(key, (counts.get(key) ?? 0) + by);
}

export interface Ended {
  outcome: Outcome;
  /** Absent without an answer, when the time is only how long we waited. */
  ms?: number;
  message?: string;
}

/** What has come of many calls, in memory that does not grow with them. */
export class Tally {
  readonly #okLatency = new Latencies();
  readonly #errorLatency = new Latencies();
  readonly #kinds: Counts = new Map();
  readonly #messages: Counts = new Map();
  readonly #toolMessages: Counts = new Map();
  readonly #knownMessages: number;
  #requests = 0;
  #ok = 0;

  /** Messages that differ from the first `knownMessages` are not listed. */
  constructor(knownMessages = 1000) {
    this.#knownMessages = knownMessages;
  }

  get requests(): number {
    return this.#requests;
  }

  add({ outcome, ms, message }: Ended): void {
    this.#requests++;
    if (ms !== undefined) (outcome === 'ok' ? this.#okLatency : this.#errorLatency).add(ms);
    if (outcome === 'ok') this.#ok++;
    else raise(this.#kinds, outcome, 1);
    const messages = outcome === 'tool-error' ? this.#toolMessages : this.#messages;
    if (message !== undefined) raise(messages, message, 1, this.#knownMessages);
  }

  /** For a call that was added as ok. */
  failCheck(ms: number, message: string | undefined): void {
    this.#requests--;
    this.#ok--;
    this.#okLatency.remove(ms);
    this.add({ outcome: 'failed-check', ms, message });
  }

  merge(other: Tally): void {
    this.#requests += other.#requests;
    this.#ok += other.#ok;
    this.#okLatency.merge(other.#okLatency);
    this.#errorLatency.merge(other.#errorLatency);
    for (const [kind, count] of other.#kinds) raise(this.#kinds, kind, count);
    for (const [text, count] of other.#messages) raise(this.#messages, text, count, this.#knownMessages);
    for (const [text, count] of other.#toolMessages)
      raise(this.#toolMessages, text, count, this.#knownMessages);
  }

  figures(elapsedMs: number): LoadFigures {
    const [requests, ok] = [this.#requests, this.#ok];
    const toolErrors = this.#kinds.get('tool-error') ?? 0;
    return {
      requests,
      ok,
      toolErrors,
      errors: requests - ok - toolErrors,
      errorRate: requests === 0 ? 0 : (requests - ok) / requests,
      throughput: perSecond(requests, elapsedMs),
      okThroughput: perSecond(ok, elapsedMs),
      latencyMs: this.#okLatency.summary(),
      errorLatencyMs: this.#errorLatency.summary(),
      errorMessages: mostFrequent(this.#messages),
      toolErrorMessages: mostFrequent(this.#toolMessages),
      errorsByKind: Object.fromEntries(this.#kinds),
    };
  }

  histogram(): LoadReport['histogram'] {
    let before = 0;
    const bars = BOUNDS.map((upToMs, index) => {
      const bound = index === BOUNDS.length - 1 ? Infinity : upToMs;
      const count = this.#okLatency.countUpTo(bound) + this.#errorLatency.countUpTo(bound) - before;
      before += count;
      return { upToMs, count };
    });
    return bars.slice(
      bars.findIndex(({ count }) => count > 0),
      bars.findLastIndex(({ count }) => count > 0) + 1,
    );
  }
}
