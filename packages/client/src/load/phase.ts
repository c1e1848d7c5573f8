import { setTimeout as sleep } from 'node:timers/promises';
import type { LoadBounds, Pace } from '@inspector/api/load';
import { LONGEST_TIMER_MS } from '@inspector/transport/timeouts';
import { perSecond, Tally } from './tally.ts';

/** The warm-up or one stage: its clock, when each of its calls is due, and what came of them. */
export class Phase {
  readonly bounds: LoadBounds;
  readonly tally = new Tally();
  /** The calls that have begun. */
  started = 0;
  readonly #since = performance.now();
  #until: number | undefined;
  #claimed = 0;
  /** With a rate, calls are due on a grid of slots, which a slow server cannot shift. */
  #nextSlot = 0;

  constructor(bounds: LoadBounds) {
    this.bounds = bounds;
  }

  get elapsedMs(): number {
    return this.#until ?? performance.now() - this.#since;
  }

  /** When the next call is due, or `undefined` if there is none left. */
  claim(): number | undefined {
    const { requestLimit = Infinity, durationMs = Infinity, rate, openLoop } = this.bounds;
    const now = this.elapsedMs;
    if (this.#claimed >= requestLimit || now >= durationMs) return undefined;
    // In a closed loop, time that a slow server has cost is not made up for with a burst.
    if (rate && !openLoop) this.#nextSlot = Math.max(this.#nextSlot, Math.floor((now * rate) / 1000));
    const due = rate ? (this.#nextSlot * 1000) / rate : now;
    if (due >= durationMs) return undefined;
    this.#claimed++;
    this.#nextSlot++;
    return due;
  }

  async waitUntil(due: number, signal: AbortSignal): Promise<void> {
    // A timer can fire a little early.
    for (let left; (left = due - this.elapsedMs) > 0 && !signal.aborted;)
      await sleep(Math.min(Math.ceil(left), LONGEST_TIMER_MS), undefined, { signal }).catch(() => {});
  }

  /** Once its calls have ended. The time after the last slot counts, or the throughput would exceed the rate. */
  async end(signal: AbortSignal): Promise<void> {
    const { requestLimit = Infinity, durationMs = 0 } = this.bounds;
    if (this.#claimed < requestLimit) await this.waitUntil(durationMs, signal);
    this.#until = this.elapsedMs;
  }

  /** The time in which calls could begin. */
  get #openMs(): number {
    return Math.min(this.elapsedMs, this.bounds.durationMs ?? Infinity);
  }

  get #planned(): number {
    const { rate = 0, requestLimit = Infinity } = this.bounds;
    // The nudge keeps an error of rounding from adding a slot.
    const slots =
      this.started < requestLimit ? Math.ceil((this.#openMs * rate) / 1000 - 1e-9) : this.#nextSlot;
    return Math.max(this.started, this.bounds.openLoop ? Math.min(slots, requestLimit) : slots);
  }

  static paceOf(phases: readonly Phase[]): Pace | undefined {
    if (phases[0]?.bounds.rate === undefined) return undefined;
    const sum = (part: (phase: Phase) => number): number =>
      phases.reduce((total, phase) => total + part(phase), 0);
    const [plannedStarts, started] = [sum((phase) => phase.#planned), sum((phase) => phase.started)];
    const spanMs = sum((phase) =>
      Math.max(phase.#openMs, (1000 * phase.started) / (phase.bounds.rate ?? Infinity)),
    );
    return { plannedStarts, droppedSlots: plannedStarts - started, achievedRate: perSecond(started, spanMs) };
  }
}
