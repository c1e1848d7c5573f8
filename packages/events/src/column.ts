// Ten million events must fit in memory, so what is kept of each is in typed arrays and not in objects.

const PAGE_BITS = 10;
const PAGE_LENGTH = 2 ** PAGE_BITS;

interface Page {
  /** A cell holds its value's distance from this, or 0 for none. */
  base: number;
  /** The largest distance that a cell can hold. */
  widest: number;
  cells: Uint8Array | Uint16Array | Uint32Array | Float64Array;
}

function emptyPage(least: number, most: number): Page {
  const base = least - 1;
  if (most - base < 2 ** 8) return { base, widest: 2 ** 8 - 1, cells: new Uint8Array(PAGE_LENGTH) };
  if (most - base < 2 ** 16) return { base, widest: 2 ** 16 - 1, cells: new Uint16Array(PAGE_LENGTH) };
  if (most - base < 2 ** 32) return { base, widest: 2 ** 32 - 1, cells: new Uint32Array(PAGE_LENGTH) };
  return { base, widest: Infinity, cells: new Float64Array(PAGE_LENGTH) };
}

function widened({ base, cells }: Page, value: number): Page {
  let [least, most] = [value, value];
  for (let at = 0; at < PAGE_LENGTH; at++) {
    const cell = cells[at];
    if (!cell) continue;
    least = Math.min(least, base + cell);
    most = Math.max(most, base + cell);
  }
  const page = emptyPage(least, most);
  for (let at = 0; at < PAGE_LENGTH; at++) {
    const cell = cells[at];
    if (cell) page.cells[at] = base - page.base + cell;
  }
  return page;
}

/** A safe integer, not below 0, for each `seq` that has one. It takes 1 to 4 bytes where neighbours are close. */
export class Column {
  readonly #pages: (Page | undefined)[] = [];

  get(seq: number): number | undefined {
    const page = this.#pages[Math.floor(seq / PAGE_LENGTH)];
    const cell = page?.cells[seq & (PAGE_LENGTH - 1)];
    return cell ? page.base + cell : undefined;
  }

  set(seq: number, value: number): void {
    const index = seq >>> PAGE_BITS;
    let page = (this.#pages[index] ??= emptyPage(value, value));
    if (value <= page.base || value - page.base > page.widest)
      page = this.#pages[index] = widened(page, value);
    page.cells[seq & (PAGE_LENGTH - 1)] = value - page.base;
  }
}
