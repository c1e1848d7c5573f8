import type { MessageCount } from '@inspector/api/load';
import type { Row } from '@inspector/events/row';
import { failing } from '@inspector/protocol/severity';
import type { Connection } from '../connection.ts';

/** So many calls are forgotten at a time, once they have been checked. */
const BATCH = 256;

/** One connection of a load test. Checks run behind the traffic, so it remembers the calls that may still fail one. */
export class Lane<Sample> {
  readonly connection: Connection;
  readonly inFlight = new Set<number>();
  strayErrors: MessageCount | undefined;
  /** Stops listening for findings. */
  readonly release: () => void;
  readonly #failed: (sample: Sample, message: string | undefined) => void;
  #recent = new Map<number, Sample>();
  #older: Map<number, Sample> | undefined;
  #lastStray = -1;

  constructor(connection: Connection, failed: (sample: Sample, message: string | undefined) => void) {
    this.connection = connection;
    this.#failed = failed;
    this.release = connection.trace.findings.subscribe((row) => this.#review(row));
  }

  /** For a call that counts as ok so far. */
  watch(seq: number, sample: Sample): void {
    const { trace } = this.connection;
    this.#recent.set(seq, sample);
    const row = trace.findings.size > 0 ? trace.ledger.rowOf(seq) : undefined;
    if (row) this.#review(row);
    if (this.#older || this.#recent.size < BATCH) return;
    this.#older = this.#recent;
    this.#recent = new Map();
    trace
      .checked()
      .then(() => (this.#older = undefined))
      .catch(trace.report);
  }

  #review(row: Row): void {
    if (row.severity !== 'error') return;
    const { seq } = row;
    const first = failing(this.connection.trace.findings.of(row))[0]?.message;
    const sample = this.#recent.get(seq) ?? this.#older?.get(seq);
    if (sample !== undefined) {
      if (!this.#recent.delete(seq)) this.#older?.delete(seq);
      return this.#failed(sample, first);
    }
    if (row.kind === 'request' || row.parent !== undefined || seq === this.#lastStray) return;
    this.#lastStray = seq;
    const { message = first ?? '', count = 0 } = this.strayErrors ?? {};
    this.strayErrors = { message, count: count + 1 };
  }
}
