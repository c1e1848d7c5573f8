/** Browsers cap an element's height, some near 17 million pixels and lower when zoomed. */
const MAX_HEIGHT = 8_000_000;
const OVERSCAN = 6;

export interface RowRange {
  first: number;
  /** Exclusive. */
  end: number;
}

export interface Geometry {
  /** The height of the element that is scrolled. */
  height: number;
  /** How far the rows can move. */
  travel: number;
  /** Pixels of rows for each pixel of scrolling: above 1 only where the height is capped. */
  scale: number;
}

export function geometryOf(count: number, rowHeight: number, viewport: number): Geometry {
  const full = count * rowHeight;
  const height = Math.min(full, MAX_HEIGHT);
  const travel = Math.max(0, full - viewport);
  return { height, travel, scale: full > height ? travel / (height - viewport) : 1 };
}

export function rangeAt(offset: number, count: number, rowHeight: number, viewport: number): RowRange {
  return {
    first: Math.max(0, Math.floor(offset / rowHeight) - OVERSCAN),
    end: Math.min(count, Math.ceil((offset + viewport) / rowHeight) + OVERSCAN),
  };
}

/** The row to which a key moves a cursor, if it is a key that moves. */
export function rowAfterKey(key: string, row: number, count: number): number | undefined {
  const steps: Record<string, number> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -20,
    PageDown: 20,
    Home: -Infinity,
    End: Infinity,
  };
  const step = steps[key];
  return step === undefined || count === 0 ? undefined : Math.max(0, Math.min(count - 1, row + step));
}
