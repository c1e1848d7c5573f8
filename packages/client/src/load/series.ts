import type { LoadInterval } from '@inspector/api/load';
import { rounded } from './latencies.ts';
import { Tally } from './tally.ts';

const KNOWN_MESSAGES = 10;

export interface SeriesShape {
  widthMs: number;
  /** With more intervals than this, they become twice as wide, so a run of any length fits. */
  most: number;
}

/** A tally for each interval of a run. */
export class Series {
  readonly #most: number;
  #widthMs: number;
  #tallies: Tally[] = [];

  constructor({ widthMs, most }: SeriesShape) {
    this.#widthMs = widthMs;
    this.#most = most;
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
    const count = Math.max(1, Math.round(elapsedMs / this.#widthMs));
    const last = new Tally(KNOWN_MESSAGES);
    for (const tally of this.#tallies.slice(count - 1)) last.merge(tally);
    return [...this.#tallies.slice(0, count - 1), last].map((tally, index) => {
      const start = index * this.#widthMs;
      const end = tally === last ? elapsedMs : start + this.#widthMs;
      return { startMs: rounded(start), endMs: rounded(end), ...tally.figures(end - start) };
    });
  }
}
