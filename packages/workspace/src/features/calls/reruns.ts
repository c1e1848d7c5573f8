// One restart calls a tool once, however many browser tabs re-run it, and whether or not a Run is waiting too.

import { equalityKey } from '@inspector/json/equality';
import { stringAt } from '@inspector/protocol/input';
import type { Status } from '@inspector/protocol/status';

/** `restart`: Re-run on restart. `waiting`: a Run that was pressed before the server was ready. */
export const CAUSES = ['restart', 'waiting'] as const;
type Cause = (typeof CAUSES)[number];

interface Made {
  seq: number;
  /** Present while it is a re-run that no Run has taken for its own. */
  rerunParams?: string;
}

/** The latest call of each tool. Each start of a server has a status object of its own. */
const made = new WeakMap<Status, Map<string | undefined, Made>>();

/** The rows of the set-up calls, by their params. */
const setUp = new WeakMap<Status, Map<string, number>>();

/** A re-run with the same params is then not made. */
export function noteSetupCall(status: Status, params: string, seq: number): void {
  setUp.set(status, (setUp.get(status) ?? new Map<string, number>()).set(equalityKey(params), seq));
}

/** Returns the row of the call that `call` makes, or of the one that has done its job already. */
export function callToolOnce(
  status: Status,
  params: string,
  cause: Cause | undefined,
  call: () => number,
): number {
  const calls = made.get(status) ?? new Map<string | undefined, Made>();
  const tool = stringAt(params, 'name');
  const last = calls.get(tool);
  if (last && cause === 'restart') return last.seq;
  const done = cause === 'restart' ? setUp.get(status)?.get(equalityKey(params)) : undefined;
  const seq = done ?? (cause === 'waiting' && last?.rerunParams === params ? last.seq : call());
  made.set(status, calls.set(tool, { seq, rerunParams: cause === 'restart' ? params : undefined }));
  return seq;
}
