// The rows of a trace stay in memory and its bodies on disk, so a server that never stops talking must be stopped.

import { getHeapStatistics } from 'node:v8';
import { Subscribable } from '@inspector/events/subscribable';
import { MAX_TRACE_BYTES, MAX_TRACE_EVENTS, MAX_UNWRITTEN_BYTES } from '@inspector/protocol/limits';

export interface Excess {
  /** To follow "because". */
  cause: string;
  hint: string;
}

/** So seldom that a quiet server is not stopped for the memory that others have taken. */
export const EVENTS_BETWEEN_HEAP_CHECKS = 10_000;
const HEAP_SHARE = 0.7;

export function isHeapFullerThan(share: number): boolean {
  const { used_heap_size: used, external_memory: external, heap_size_limit: limit } = getHeapStatistics();
  // The index of rows is in typed arrays, which are outside the heap.
  return used + external > share * limit;
}

const grown = (limit: string): Excess => ({
  cause: `its trace reached the limit of ${limit}`,
  hint: 'Make the server write less. Restart it to continue; the limit applies to each start.',
});

const UNWRITTEN: Excess = {
  cause: `its trace cannot be written, and reached the limit of ${MAX_UNWRITTEN_BYTES / 2 ** 20} MiB in memory`,
  hint: 'Free some space and restart the server. Or export the trace, and start Inspector with another MCP_STORAGE_DIR.',
};

const NO_MEMORY: Excess = {
  cause: "Inspector's memory is nearly full",
  hint: 'Close recordings that you do not need, or start Inspector again. NODE_OPTIONS=--max-old-space-size=MB gives it more.',
};

export class TraceLimit extends Subscribable<[reached: Excess]> {
  /** Set from when a limit is reached until `renew`. */
  excess: Excess | undefined;
  #events = 0;
  #eventsAtStart = 0;
  #size = 0;
  #sizeAtStart = 0;

  /** To be told of each event, with the state of the trace's file after it. */
  count({ size = 0, backlog = 0 }: { size?: number; backlog?: number } = {}): void {
    this.#size = size;
    if (this.excess) return;
    if (++this.#events - this.#eventsAtStart >= MAX_TRACE_EVENTS)
      this.excess = grown(`${MAX_TRACE_EVENTS.toLocaleString('en')} events`);
    else if (size - this.#sizeAtStart >= MAX_TRACE_BYTES)
      this.excess = grown(`${MAX_TRACE_BYTES / 2 ** 30} GiB`);
    else if (backlog >= MAX_UNWRITTEN_BYTES) this.excess = UNWRITTEN;
    else if (this.#events % EVENTS_BETWEEN_HEAP_CHECKS === 0 && isHeapFullerThan(HEAP_SHARE))
      this.excess = NO_MEMORY;
    if (this.excess) this.notify(this.excess);
  }

  /** Counts from here. The limits on memory stay. */
  extend(): void {
    this.#eventsAtStart = this.#events;
    this.#sizeAtStart = this.#size;
  }

  renew(): void {
    this.extend();
    this.excess = undefined;
  }
}
