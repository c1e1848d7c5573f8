import type { Row } from '@inspector/events/row';

/** Where the row with this `seq` is, or would be, among rows that are in order. */
export function positionOf(rows: readonly Row[], seq: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((rows[middle]?.seq ?? Infinity) < seq) low = middle + 1;
    else high = middle;
  }
  return low;
}
