import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Trace } from '@inspector/trace/trace';
import { type Filter, matchesFields, parseFilter } from '@inspector/events/filter/filter';
import type { Row, View } from '@inspector/events/row';
import { positionOf } from './order.ts';
import { TextMatch } from './text-match.ts';

const REMEMBERED_FILTERS = 16;
/** A long search gives way this often, so that it never holds up a call. */
const SLICE_MS = 15;

/** The rows that satisfy one filter. Asking again costs only what has changed. */
class Selection {
  readonly matches: Row[] = [];
  readonly #rows: readonly Row[];
  readonly #filter: Filter;
  readonly #text: TextMatch;
  readonly #touched = new Set<Row>();
  #tested = 0;

  constructor(trace: Trace, view: View, filter: Filter) {
    this.#rows = trace.ledger.views[view];
    this.#filter = filter;
    this.#text = new TextMatch(trace, filter.words);
  }

  touch(row: Row): void {
    if (row.seq <= (this.#rows[this.#tested - 1]?.seq ?? -1)) this.#touched.add(row);
  }

  async catchUp(signal: AbortSignal | undefined): Promise<void> {
    const goal = this.#rows.length;
    while (!this.#testUpTo(goal) && !signal?.aborted) await nextTurn();
    for (const row of this.#touched) this.#retest(row);
    this.#touched.clear();
  }

  #test(row: Row): boolean {
    return matchesFields(this.#filter, row) && this.#text.matches(row);
  }

  /** Returns whether it got there within one slice. */
  #testUpTo(goal: number): boolean {
    const deadline = performance.now() + SLICE_MS;
    for (let row; this.#tested < goal && (row = this.#rows[this.#tested]);) {
      if (this.#test(row)) this.matches.push(row);
      if (++this.#tested % 64 === 0 && performance.now() > deadline) return false;
    }
    return true;
  }

  #retest(row: Row): void {
    if (this.#rows[positionOf(this.#rows, row.seq)] !== row) return;
    const at = positionOf(this.matches, row.seq);
    const wasIn = this.matches[at] === row;
    if (this.#test(row) === wasIn) return;
    if (wasIn) this.matches.splice(at, 1);
    else this.matches.splice(at, 0, row);
  }
}

export class RowSearch {
  readonly #trace: Trace;
  /** The least recently used first. */
  readonly #selections = new Map<string, Selection>();

  constructor(trace: Trace) {
    this.#trace = trace;
    trace.subscribe((event, entries) => {
      for (const { row } of entries) {
        this.touch(row);
        // A round or a poll may have ended its call.
        if (row.parent !== undefined) this.touch(trace.ledger.firstOf(row));
      }
      const carrier = event.type === 'message' && event.http !== undefined && trace.ledger.rowOf(event.http);
      if (carrier) this.touch(carrier);
    });
  }

  /** To be told of each row that changes. */
  touch(row: Row): void {
    for (const selection of this.#selections.values()) selection.touch(row);
  }

  async rows(view: View, filterText: string, signal?: AbortSignal): Promise<readonly Row[]> {
    const filter = parseFilter(filterText);
    if (filter.tests.length === 0 && filter.words.length === 0) return this.#trace.ledger.views[view];
    const key = `${view} ${filterText}`;
    const selection = this.#selections.get(key) ?? new Selection(this.#trace, view, filter);
    this.#selections.delete(key);
    this.#selections.set(key, selection);
    const [oldest = key] = this.#selections.keys();
    if (this.#selections.size > REMEMBERED_FILTERS) this.#selections.delete(oldest);
    await selection.catchUp(signal);
    return selection.matches;
  }
}
