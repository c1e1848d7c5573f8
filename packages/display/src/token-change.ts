// How the tokens of a server's tools have changed since a snapshot, in words.

import type { TokenChange } from '@inspector/api/checks';
import { grouped } from '@inspector/checks/tokens';

type Counts = Pick<TokenChange, 'before' | 'after'>;

export const MOST_MOVED = 5;

export const differenceText = ({ before, after }: Counts): string =>
  `${after < before ? '-' : '+'}${grouped(Math.abs(after - before))}`;

/** Of one tool. */
export function moveText({ before, after }: Counts): string {
  if (before === 0 || after === 0) return before === 0 ? 'added' : 'removed';
  return `from ${grouped(before)} to ${grouped(after)}`;
}

export function totalText(change: Counts): string {
  const { before, after } = change;
  if (before === after) return `Tokens of the tools since the snapshot: still ${grouped(after)}`;
  const share =
    before > 0 ? ` (${after > before ? '+' : ''}${((100 * (after - before)) / before).toFixed(1)}%)` : '';
  return `Tokens of the tools since the snapshot: ${differenceText(change)}${share}, from ${grouped(before)} to ${grouped(after)}`;
}
