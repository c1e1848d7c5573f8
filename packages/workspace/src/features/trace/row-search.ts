import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Trace } from '@inspector/trace/trace';
import { type Filter, matchesFields, parseFilter } from '@inspector/events/filter/filter';
import type { Row, View } from '@inspector/events/row';
import type { RowList, Rows } from '@inspector/events/row-list';
import { TextMatch } from './text-match.ts';

const REMEMBERED_FILTERS = 16;
/** A long search gives way this often, so that it never holds up a call. */
const SLICE_MS = 15;

/** The rows that satisfy one filter. Asking again costs only what has changed. */
class Selection {
  readonly matches: RowList;
  readonly #trace: Trace;
  readonly #rows: Rows;
  readonly #filter: Filter;
  readonly #text: TextMatch;
  /** Whether the rows of each shape have the filter's fields. */
  readonly #byShape = new Map<number, boolean>();
  /** The rows that have changed since they were tested. */
  #touched: RowList;
  /** The rows before this event have been tested. */
  #next = 0;

  constructor(trace: Trace, view: View, filter: Filter) {
    this.#trace = trace;
    this.matches = trace.ledger.newList();
    this.#touched = trace.ledger.newList();
    this.#rows = trace.ledger.views[view];
    this.#filter = filter;
    this.#text = new TextMatch(trace, filter.words);
  }

  touch({ seq }: Row): void {
    if (seq < this.#next && this.#rows.has(seq)) this.#touched.add(seq);
  }

  async catchUp(signal: AbortSignal | undefined): Promise<void> {
    const goal = this.#trace.length;
    while (!this.#testUpTo(goal) && !signal?.aborted) await nextTurn();
    if (this.#touched.length === 0) return;
    const touched = this.#touched;
    this.#touched = this.#trace.ledger.newList();
    for (const seq of touched.seqsBetween(0)) {
      if (this.#isMatch(seq)) this.matches.add(seq);
      else this.matches.delete(seq);
    }
  }

  #isMatch(seq: number): boolean {
    const { ledger } = this.#trace;
    const shape = this.#filter.readsNumbers ? undefined : ledger.shapeOf(seq);
    const known = shape === undefined ? undefined : this.#byShape.get(shape);
    if (known === false || (known && this.#filter.words.length === 0)) return known;
    const row = ledger.rowOf(seq);
    if (!row) return false;
    const hasFields = known ?? matchesFields(this.#filter, row);
    if (shape !== undefined) this.#byShape.set(shape, hasFields);
    return hasFields && this.#text.matches(row);
  }

  /** Returns whether it got there within one slice. */
  #testUpTo(goal: number): boolean {
    const deadline = performance.now() + SLICE_MS;
    let count = 0;
    for (const seq of this.#rows.seqsBetween(this.#next, goal)) {
      if (this.#isMatch(seq)) this.matches.add(seq);
      this.#next = seq + 1;
      if (++count % 64 === 0 && performance.now() > deadline) return false;
    }
    return true;
  }
}

export class RowSearch {
  readonly #trace: Trace;
  /** The least recently used first. */
  readonly #selections = new Map<string, Selection>();

  constructor(trace: Trace) {
    this.#trace = trace;
    trace.subscribe((event, entries) => {
      if (this.#selections.size === 0) return;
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

  async rows(view: View, filterText: string, signal?: AbortSignal): Promise<Rows> {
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
