import type { Row } from './row.ts';

const BLOCK_BITS = 11;
const BLOCK_LENGTH = 2 ** BLOCK_BITS;

/** One bit for each `seq` from `start` on. */
interface Block {
  start: number;
  words: Uint32Array;
  /** How many rows the earlier blocks have. */
  before: number;
}

function bitCount(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}

const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** The first index below `length` that is past the goal, or else `length`. */
export function bisect(length: number, isPast: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export type Rows = Omit<RowList, 'add' | 'addAll' | 'delete'>;

/** Some of a trace's rows, in order, at the cost of one bit an event. */
export class RowList {
  readonly #rowOf: (seq: number) => Row | undefined;
  readonly #blocks: Block[] = [];
  #length = 0;

  constructor(rowOf: (seq: number) => Row | undefined) {
    this.#rowOf = rowOf;
  }

  get length(): number {
    return this.#length;
  }

  /** The place of the block that has this `seq`, or else of the next block. */
  #placeOf(seq: number): number {
    const blocks = this.#blocks;
    const last = blocks.at(-1);
    if (last && seq >= last.start) return blocks.length - (seq < last.start + BLOCK_LENGTH ? 1 : 0);
    return bisect(blocks.length, (index) => seq < (blocks[index]?.start ?? 0) + BLOCK_LENGTH);
  }

  has(seq: number): boolean {
    const block = this.#blocks[this.#placeOf(seq)];
    return block !== undefined && ((block.words[(seq - block.start) >> 5] ?? 0) & (1 << seq)) !== 0;
  }

  add(seq: number): void {
    this.#put(seq, true);
  }

  /** Adds those from the event `from` on, and before the event `to`. */
  addAll(rows: Rows, from: number, to: number): void {
    for (const seq of rows.seqsBetween(from, to)) this.add(seq);
  }

  delete(seq: number): void {
    if (this.has(seq)) this.#put(seq, false);
  }

  #put(seq: number, isIn: boolean): void {
    const place = this.#placeOf(seq);
    let block = this.#blocks[place];
    if (!block || seq < block.start) {
      const before = block?.before ?? this.#length;
      block = { start: seq - (seq % BLOCK_LENGTH), words: new Uint32Array(BLOCK_LENGTH / 32), before };
      this.#blocks.splice(place, 0, block);
    }
    const at = (seq - block.start) >> 5;
    const word = block.words[at] ?? 0;
    if (((word & (1 << seq)) !== 0) === isIn) return;
    block.words[at] = word ^ (1 << seq);
    const change = isIn ? 1 : -1;
    this.#length += change;
    for (let index = place + 1, later; (later = this.#blocks[index]); index++) later.before += change;
  }

  /** Where the row with this `seq` is, or would be. */
  positionOf(seq: number): number {
    const block = this.#blocks[this.#placeOf(seq)];
    if (!block || seq <= block.start) return block?.before ?? this.#length;
    const last = (seq - block.start) >> 5;
    let position = block.before + bitCount((block.words[last] ?? 0) & ~(-1 << seq));
    for (const word of block.words.subarray(0, last)) position += bitCount(word);
    return position;
  }

  #seqAt(position: number): number | undefined {
    if (position < 0 || position >= this.#length) return undefined;
    const blocks = this.#blocks;
    const block = blocks[bisect(blocks.length, (index) => (blocks[index]?.before ?? 0) > position) - 1];
    if (!block) return undefined;
    let skipped = position - block.before;
    for (const [at, word] of block.words.entries())
      for (let rest = word; rest !== 0; rest &= rest - 1)
        if (skipped-- === 0) return block.start + 32 * at + lowestBit(rest);
    return undefined;
  }

  /** A negative position counts from the end. */
  at(position: number): Row | undefined {
    const seq = this.#seqAt(position < 0 ? this.#length + position : position);
    return seq === undefined ? undefined : this.#rowOf(seq);
  }

  /** The rows from the event `from` on, and before the event `to`. */
  *between(from: number, to?: number): Generator<Row> {
    for (const seq of this.seqsBetween(from, to)) {
      const row = this.#rowOf(seq);
      if (row) yield row;
    }
  }

  *seqsBetween(from: number, to = Infinity): Generator<number> {
    for (let block, next = from; (block = this.#blocks[this.#placeOf(next)]);) {
      const { start, words } = block;
      for (let at = Math.max(0, next - start) >> 5; at < words.length; at++) {
        for (let rest = words[at] ?? 0; rest !== 0; rest &= rest - 1) {
          const seq = start + 32 * at + lowestBit(rest);
          if (seq >= to) return;
          if (seq >= from) yield seq;
        }
      }
      next = start + BLOCK_LENGTH;
    }
  }

  /** By positions, which are not negative. */
  slice(start: number, end: number): Row[] {
    return [...this.between(this.#seqAt(start) ?? Infinity, this.#seqAt(end))];
  }

  [Symbol.iterator](): Iterator<Row> {
    return this.between(0);
  }
}
