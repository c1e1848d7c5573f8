import type { LoadInterval } from '@inspector/api/load';
import { rounded } from './latencies.ts';
import { Tally } from './tally.ts';

const KNOWN_MESSAGES = 10;

export interface SeriesShape {
  widthMs: number;
  /** With more intervals than this, they become twice as wide, so a run of any length fits. */
  most: number;
  /** Intervals are joined until they have this many calls on average, or a slow run would be drawn as spikes. */
  fewestCalls?: number;
}

/** A tally for each interval of a run. */
export class Series {
  readonly #most: number;
  readonly #fewestCalls: number;
  #widthMs: number;
  #tallies: Tally[] = [];

  constructor({ widthMs, most, fewestCalls = 0 }: SeriesShape) {
    this.#widthMs = widthMs;
    this.#most = most;
    this.#fewestCalls = fewestCalls;
  }

  /** That of the interval which holds this time. Its end belongs to it. */
  at(ms: number): Tally {
    while (ms > this.#most * this.#widthMs) this.#widen();
    const index = Math.max(0, Math.ceil(ms / this.#widthMs) - 1);
    for (;;) {
      const tally = this.#tallies[index];
      if (tally) return tally;
      this.#tallies.push(new Tally(KNOWN_MESSAGES));
    }
  }

  #widen(): void {
    this.#widthMs *= 2;
    this.#tallies = this.#tallies.filter((tally, index, all) => {
      if (index % 2 === 1) all[index - 1]?.merge(tally);
      return index % 2 === 0;
    });
  }

  /** A remainder of under half an interval joins the last one, since alone its throughput would be noise. */
  intervals(elapsedMs: number): LoadInterval[] {
    this.at(elapsedMs);
    const calls = this.#tallies.reduce((sum, { requests }) => sum + requests, 0);
    const needed = (this.#fewestCalls * this.#tallies.length) / Math.max(1, calls);
    const joined = 2 ** Math.ceil(Math.log2(Math.max(1, needed)));
    const widthMs = joined * this.#widthMs;
    const count = Math.max(1, Math.round(elapsedMs / widthMs));
    return Array.from({ length: count }, (_, index) => {
      const isLast = index === count - 1;
      const tally = new Tally(KNOWN_MESSAGES);
      for (const part of this.#tallies.slice(index * joined, isLast ? undefined : (index + 1) * joined))
        tally.merge(part);
      const start = index * widthMs;
      const end = isLast ? elapsedMs : start + widthMs;
      return { startMs: rounded(start), endMs: rounded(end), ...tally.figures(end - start) };
    });
  }
}
