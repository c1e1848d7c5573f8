import type { CheckFinding } from '@inspector/api/checks';
import { plural } from './format.ts';

/** Such as "1 breaking and 2 compatible changes". Of the changes since a snapshot. */
export function changeCounts(changes: readonly CheckFinding[]): string {
  const count = (kind: string): number => changes.filter(({ rule }) => rule === `snapshot-${kind}`).length;
  const [loosened, meaning] = [count('loosened'), count('meaning')];
  return [
    `${count('breaking')} breaking and ${plural(count('compatible'), 'compatible change')}`,
    ...(loosened > 0 ? [plural(loosened, 'loosened annotation')] : []),
    ...(meaning > 0 ? [`${plural(meaning, 'change')} of meaning`] : []),
  ].join(', ');
}
