import type { Latency } from '@inspector/api/load';

/** Buckets for each factor of e, which puts a bucket's middle within 0.25% of its values. */
const RESOLUTION = 200;
const SHORTEST_MS = 0.001;

const bucketOf = (ms: number): number => Math.round(Math.log(Math.max(ms, SHORTEST_MS)) * RESOLUTION);
const middleOf = (bucket: number): number => Math.exp(bucket / RESOLUTION);

/** To two decimals, or to four for a value under 1. */
export const rounded = (value: number): number => Number(value.toFixed(value < 1 ? 4 : 2));

/**
 * A histogram of times, in memory that does not grow with their number. Node's own takes hundreds of kilobytes,
 * which is too much for each interval, and cannot give back a call that a check has failed since.
 */
export class Latencies {
  readonly #counts = new Map<number, number>();
  #count = 0;
  #sum = 0;
  #min = Infinity;
  #max = 0;

  add(ms: number): void {
    this.#change(bucketOf(ms), 1);
    this.#sum += ms;
    if (ms < this.#min) this.#min = ms;
    if (ms > this.#max) this.#max = ms;
  }

  /** Of a time that was added. */
  remove(ms: number): void {
    const bucket = bucketOf(ms);
    this.#change(bucket, -1);
    this.#sum -= ms;
    // The exact value of the next smallest or largest is not known.
    if (bucket === bucketOf(this.#min)) this.#min = middleOf(Math.min(...this.#counts.keys()));
    if (bucket === bucketOf(this.#max)) this.#max = middleOf(Math.max(...this.#counts.keys()));
  }

  merge(other: Latencies): void {
    for (const [bucket, count] of other.#counts) this.#change(bucket, count);
    this.#sum += other.#sum;
    this.#min = Math.min(this.#min, other.#min);
    this.#max = Math.max(this.#max, other.#max);
  }

  #change(bucket: number, by: number): void {
    const count = (this.#counts.get(bucket) ?? 0) + by;
    if (count > 0) this.#counts.set(bucket, count);
    else this.#counts.delete(bucket);
    this.#count += by;
  }

  countUpTo(ms: number): number {
    const last = bucketOf(ms);
    let total = 0;
    for (const [bucket, count] of this.#counts) if (bucket <= last) total += count;
    return total;
  }

  /** Percentiles are by nearest rank. */
  summary(): Latency | null {
    if (this.#count === 0) return null;
    const buckets = Int32Array.from(this.#counts.keys()).toSorted();
    const within = (ms: number): number => rounded(Math.min(this.#max, Math.max(this.#min, ms)));
    const at = (perMille: number): number => {
      let rank = Math.ceil((this.#count * perMille) / 1000);
      if (rank === this.#count) return within(Infinity);
      return within(middleOf(buckets.find((bucket) => (rank -= this.#counts.get(bucket) ?? 0) <= 0) ?? 0));
    };
    return {
      min: within(0),
      mean: within(this.#sum / this.#count),
      p50: at(500),
      p90: at(900),
      p95: at(950),
      p99: at(990),
      p999: at(999),
      max: within(Infinity),
    };
  }
}
