// What the rows of the table of budgets share.

import { figure } from './measure.mjs';

export const both = (measure) => ({ peer: () => measure('peer'), ours: () => measure('ours') });

/** A contender that failed has its reason in place of every figure. */
const part = (value, key) => (typeof value === 'object' ? value[key] : value);

export const times = (ratio, digits = 1) => (Number.isFinite(ratio) ? `${ratio.toFixed(digits)}×` : '–');

/** A row that compares one figure. `lead` is how many times ours fits into the official one. */
export function compared(work, figures, key = 'ms', unit = 'ms') {
  const [peer, ours, floor] = ['peer', 'ours', 'floor'].map((name) => part(figures[name], key));
  const cells = { peer: figure(peer, unit), ours: figure(ours, unit), floor: figure(floor, unit) };
  return { work, ...cells, lead: peer / ours, overFloor: ours / floor };
}

export const faster = (row, budget) => ({ ...row, budget: `${budget}× faster`, isMet: row.lead >= budget });

export function cellsOf({ work, peer = 'not run', ours, floor = '–', lead, budget, isMet }) {
  const verdict = isMet ? 'met' : '**missed**';
  return [work, peer, ours, floor, times(lead), budget ?? '–', budget ? verdict : '–'];
}
