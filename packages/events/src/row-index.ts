import { isOutput, type Row, type View } from './row.ts';
import { RowList, type Rows } from './row-list.ts';
import { RowStore } from './row-store.ts';

/** The rows of a trace, and the ways to find them. It keeps no bodies. */
export class RowIndex {
  readonly #store = new RowStore();
  readonly #views = {
    protocol: this.newList(),
    console: this.newList(),
    network: this.newList(),
    logs: this.newList(),
  };
  readonly #invalidOutput = this.newList();
  /** The later events of a row, by its first. */
  readonly #joined = new Map<number, number[]>();
  /** The rows of each view. */
  readonly views: Record<View, Rows> = this.#views;
  /** The protocol view without the server's notifications and output, of which there may be millions. */
  readonly outline: Row[] = [];
  /** The starts and exits of processes, which are the markers of the console view. */
  readonly processes: Row[] = [];
  /** The rows that the outline leaves out, and that have an error among their findings. */
  readonly invalidOutput: Rows = this.#invalidOutput;

  newList(): RowList {
    return new RowList((seq) => this.#store.get(seq));
  }

  /** The row that an event began or joined. Two rows are the same if their `seq` is. */
  rowOf(seq: number): Row | undefined {
    return this.#store.get(seq);
  }

  /** The same number for rows of output that differ only in their place, time and size. */
  shapeOf(seq: number): number | undefined {
    return this.#store.shapeOf(seq);
  }

  /** The `seq` of each event of a row, in order. */
  eventsOf(row: Row): readonly number[] {
    return this.#joined.get(row.seq) ?? [row.seq];
  }

  /** The only way to change a row of output. */
  mark(row: Row, marks: Pick<Row, 'severity' | 'pinned'>): void {
    Object.assign(row, marks);
    const stored = isOutput(row) && this.#store.get(row.seq);
    if (!stored || stored.seq !== row.seq) return;
    this.#store.pack(Object.assign(stored, marks));
    if (marks.severity === 'error' && this.#views.protocol.has(row.seq)) this.#invalidOutput.add(row.seq);
  }

  /** A row of output must be complete by now. */
  protected begin(row: Row, view: View, otherView?: View): Row {
    if (isOutput(row)) this.#store.pack(row);
    else {
      this.#store.keep(row.seq, row);
      if (view === 'protocol') this.outline.push(row);
      if (otherView === 'console') this.processes.push(row);
    }
    this.#views[view].add(row.seq);
    if (otherView) this.#views[otherView].add(row.seq);
    return row;
  }

  protected join(row: Row, seq: number): void {
    const events = this.#joined.get(row.seq);
    if (!events) this.#joined.set(row.seq, [row.seq, seq]);
    else if (events.at(-1) !== seq) events.push(seq);
  }

  /** Makes this the row of an event that began none. */
  protected assign(seq: number, row: Row): void {
    this.#store.keep(seq, row);
  }
}
