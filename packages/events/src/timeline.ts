// The trace along a time axis.

import { wholeCall, type Row } from './row.ts';

/** Milliseconds since the epoch. */
export interface TimeRange {
  from: number;
  to: number;
}

export const LANES = ['requests', 'errors', 'stderr', 'restarts'] as const;
export type Lane = (typeof LANES)[number];

/** In milliseconds. */
export interface Latency {
  p50: number;
  p95: number;
  p99: number;
  max: number;
}

export interface ToolStats {
  name: string;
  calls: number;
  errors: number;
  /** Absent until a call has been answered. */
  latency?: Latency;
}

export interface Timeline {
  whole: TimeRange;
  range: TimeRange;
  /** How many began in each equal part of `range`. */
  lanes: Record<Lane, number[]>;
  /** Of the calls in `range`, the most called first. */
  tools: ToolStats[];
}

const MAX_TICKS = 64;

/** Infinite while it is pending. */
export function endOf(row: Row): number {
  const { outcome, duration = 0 } = wholeCall(row);
  return outcome === 'pending' ? Infinity : row.time + duration;
}

export const overlaps = (row: Row, { from, to }: TimeRange): boolean => row.time <= to && endOf(row) >= from;

export const timeTerm = ({ from, to }: TimeRange): string =>
  `time:${new Date(Math.floor(from)).toISOString()}..${new Date(Math.ceil(to)).toISOString()}`;

/** Keeps ticks that are apart by a share of the time so far, so that a flood of progress takes no memory. */
export function addTick(row: Row, time: number): void {
  const offset = time - row.time;
  const gap = offset / MAX_TICKS;
  const ticks = (row.ticks ??= []);
  if (offset - (ticks.at(-1) ?? -Infinity) < gap) return;
  if (ticks.push(offset) > 2 * MAX_TICKS) row.ticks = ticks.filter((_, index) => index % 2 === 0);
}

/** By the nearest rank, so that each figure is one that was measured. */
export function latencyOf(durations: readonly number[]): Latency | undefined {
  const sorted = Float64Array.from(durations).toSorted();
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  return sorted.length === 0 ? undefined : { p50: at(0.5), p95: at(0.95), p99: at(0.99), max: at(1) };
}
