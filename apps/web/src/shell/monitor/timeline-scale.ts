import type { TimeRange } from '@inspector/events/timeline';

const SHORTEST_MS = 1;

/** Where a time is in a range, from 0 to 1. */
export const shareOf = ({ from, to }: TimeRange, time: number): number =>
  Math.max(0, Math.min(1, (time - from) / (to - from)));

export const timeAt = ({ from, to }: TimeRange, share: number): number => from + share * (to - from);

export const percent = (share: number): string => `${100 * share}%`;

/** A range of this length from this time, moved to lie inside `whole`. None if it would be all of that. */
export function within(whole: TimeRange, from: number, length: number): TimeRange | undefined {
  const span = Math.max(SHORTEST_MS, length);
  if (span >= whole.to - whole.from) return undefined;
  const start = Math.max(whole.from, Math.min(from, whole.to - span));
  return { from: start, to: start + span };
}

/** The time at `pivot` stays where it is. */
export function zoomed(
  whole: TimeRange,
  range: TimeRange,
  factor: number,
  pivot = 0.5,
): TimeRange | undefined {
  const length = (range.to - range.from) * factor;
  return within(whole, timeAt(range, pivot) - pivot * length, length);
}

/** Round offsets from `origin` that fall in the range, each with its label. */
export function axisTicks(range: TimeRange, origin: number): { time: number; label: string }[] {
  const rough = (range.to - range.from) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [unit, size] = range.to - origin >= 2000 ? (['s', 1000] as const) : (['ms', 1] as const);
  const digits = Math.max(0, Math.ceil(-Math.log10(step / size)));
  const first = Math.ceil((range.from - origin) / step);
  return Array.from({ length: 7 }, (_, index) => (first + index) * step)
    .filter((offset) => shareOf(range, origin + offset) < 0.92)
    .map((offset) => ({ time: origin + offset, label: `${(offset / size).toFixed(digits)} ${unit}` }));
}
