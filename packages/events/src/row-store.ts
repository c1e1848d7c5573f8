import { Column } from './column.ts';
import type { Row } from './row.ts';

const PAGE_LENGTH = 1024;
/** Past this many, a row of a new shape stays an object. */
const MAX_SHAPES = 50_000;

/** A shape is all that a row of output has besides its place, time and size. The rows of a flood have few. */
function isSameShape(a: Row, b: Row): boolean {
  return (
    a.kind === b.kind &&
    a.dir === b.dir &&
    a.method === b.method &&
    a.name === b.name &&
    a.logger === b.logger &&
    a.session === b.session &&
    a.via === b.via &&
    a.parent === b.parent &&
    a.severity === b.severity &&
    a.pinned === b.pinned
  );
}

/** The row of each event. A row of output is packed into about 6 bytes, and is a new object each time it is read. */
export class RowStore {
  readonly #objects: ((Row | undefined)[] | undefined)[] = [];
  readonly #microseconds = new Column();
  readonly #sizes = new Column();
  readonly #shapeIds = new Column();
  /** An example of each shape, by its id. */
  readonly #shapes: Row[] = [];
  readonly #idsByShape = new Map<string, number>();
  /** The latest two, since a finding changes a row's shape a moment later. */
  readonly #recent: [number, number] = [0, 0];

  get(seq: number): Row | undefined {
    const kept = this.#keptAt(seq);
    if (kept) return kept;
    const id = this.#shapeIds.get(seq);
    const shape = id === undefined ? undefined : this.#shapes[id];
    if (!shape) return undefined;
    const row = { ...shape };
    row.seq = seq;
    row.time = (this.#microseconds.get(seq) ?? 0) / 1000;
    row.size = this.#sizes.get(seq) ?? 0;
    return row;
  }

  shapeOf(seq: number): number | undefined {
    return this.#keptAt(seq) ? undefined : this.#shapeIds.get(seq);
  }

  #keptAt(seq: number): Row | undefined {
    return this.#objects[Math.floor(seq / PAGE_LENGTH)]?.[seq % PAGE_LENGTH];
  }

  /** For a row that may still change, and for each later event of a row. */
  keep(seq: number, row: Row): void {
    const page = (this.#objects[Math.floor(seq / PAGE_LENGTH)] ??= []);
    page[seq % PAGE_LENGTH] = row;
  }

  /** For a row of output. */
  pack(row: Row): void {
    const { seq, time, size } = row;
    const microseconds = Math.round(time * 1000);
    const isExact = time >= 0 && Number.isSafeInteger(microseconds) && microseconds / 1000 === time;
    const id = isExact && !this.#keptAt(seq) ? this.#idOf(row) : undefined;
    if (id === undefined) return this.keep(seq, row);
    this.#shapeIds.set(seq, id);
    this.#microseconds.set(seq, microseconds);
    this.#sizes.set(seq, size);
  }

  #idOf(row: Row): number | undefined {
    for (const id of this.#recent) {
      const shape = this.#shapes[id];
      if (shape && isSameShape(shape, row)) return id;
    }
    const key = JSON.stringify({ ...row, seq: 0, time: 0, size: 0 });
    let id = this.#idsByShape.get(key);
    if (id === undefined) {
      if (this.#shapes.length >= MAX_SHAPES) return undefined;
      this.#idsByShape.set(key, (id = this.#shapes.push({ ...row }) - 1));
    }
    this.#recent.unshift(id);
    this.#recent.pop();
    return id;
  }
}
