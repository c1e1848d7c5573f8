import type { Span } from '@inspector/json/text';

/** Only every so many rows is the position kept; those between are found again when they are shown. */
const STRIDE = 64;

/** A text cut into rows at its line breaks, and at `columns` characters where a line is longer. */
export class TextRows {
  readonly text: string;
  readonly count: number;
  readonly #columns: number;
  readonly #starts: number[] = [];

  constructor(text: string, columns: number) {
    this.text = text;
    this.#columns = columns;
    let count = 0;
    for (let at = 0, lineEnd = -1; at < text.length; count++) {
      if (count % STRIDE === 0) this.#starts.push(at);
      if (lineEnd < at) lineEnd = text.indexOf('\n', at) >>> 0;
      at = this.#next(at, lineEnd);
    }
    this.count = count;
  }

  /** `lineEnd` is the position of the next line feed, or any position out of reach. */
  #next(start: number, lineEnd: number): number {
    const limit = start + this.#columns;
    if (lineEnd <= limit + 1) return lineEnd + 1;
    if (limit >= this.text.length) return this.text.length;
    const splitsPair = (this.text.codePointAt(limit - 1) ?? 0) > 0xff_ff;
    return splitsPair ? limit + 1 : limit;
  }

  #after(start: number): number {
    return this.#next(start, start + (this.text.slice(start, start + this.#columns + 2).indexOf('\n') >>> 0));
  }

  /** The row's place in the text, with its line break. */
  span(row: number): Span {
    let start = this.#starts[Math.floor(row / STRIDE)] ?? this.text.length;
    for (let skipped = 0; skipped < row % STRIDE; skipped++) start = this.#after(start);
    return { start, end: this.#after(start) };
  }

  rowAt(offset: number): number {
    const stride = lastAtOrBefore(this.#starts, offset);
    let row = stride * STRIDE;
    let next = this.#after(this.#starts[stride] ?? 0);
    for (; next <= offset && row < this.count - 1; row++) next = this.#after(next);
    return row;
  }
}

/** The index of the last of some rising numbers that is not above `value`, or 0. */
export function lastAtOrBefore(rising: readonly number[], value: number): number {
  let low = 0;
  for (let high = rising.length - 1; low < high;) {
    const middle = Math.ceil((low + high) / 2);
    if ((rising[middle] ?? Infinity) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
