// The servers that misbehave in ways that unruly-server.mjs does not.

import { readFileSync } from 'node:fs';
import { NODE } from './process.ts';
import { fixture, startHttpServer } from './servers.ts';

export const variants = (...args: string[]): string[] => [NODE, fixture('unruly-variants.mjs'), ...args];

/** Resolves with its origin. */
export const unrulyHttp = (...args: string[]): Promise<string> =>
  startHttpServer([NODE, fixture('unruly-http.mjs'), ...args]);

/** The rules of the findings that `--cli` printed. */
export const rulesIn = (stderr: string): string[] =>
  stderr.match(/(?<=^(?:error|warning|note) \()[\w-]+/gm) ?? [];

/** A zombie has ended, though in a container nobody may ever collect it. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`, 'latin1').includes(') Z ');
  } catch {
    return false;
  }
}
