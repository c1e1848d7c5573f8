// Whether a launcher has started the server yet. Most do not say, but their processes show it.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { programName } from '../stdio/hints.ts';
import { runningProcesses } from '../stdio/process-tree.ts';
import type { Launcher } from './launchers.ts';

/** Any launcher may fetch from a repository. */
const GIT = /^\S*\bgit /;
const RUNS_SCRIPTS = /^(?:node|python[\d.]*|(?:ba|z|da)?sh|env)$/;

function wordsOf(pid: number): string[] {
  try {
    const line =
      process.platform === 'linux'
        ? readFileSync(`/proc/${pid}/cmdline`, 'utf8')
        : spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' }).stdout;
    return line.split(/[\s\0]+/).filter(Boolean);
  } catch {
    return [];
  }
}

/** The program, or the script that it interprets. */
function nameIn([program = '', ...args]: string[]): string {
  const script = args.find((word) => !word.startsWith('-'));
  return programName(RUNS_SCRIPTS.test(programName(program)) ? (script ?? '') : program);
}

export const canBeSeen = ({ processes }: Launcher): boolean =>
  processes !== undefined && process.platform !== 'win32';

/** True while the launcher runs at or below that process, and has started nothing but its helpers. */
export function isAtWork({ processes }: Launcher, root: number): boolean {
  if (!processes) return false;
  const all = runningProcesses();
  let [isRunning, hasStarted] = [false, false];
  const visit = (pid: number, isBelowLauncher: boolean): void => {
    const words = wordsOf(pid);
    const line = `${words.join(' ')} `;
    const isOwn = processes.own.test(nameIn(words));
    isRunning ||= isOwn;
    if (isBelowLauncher && !isOwn) {
      // One without words has just ended.
      hasStarted ||= words.length > 0 && !GIT.test(line) && !processes.helpers.test(line);
      return;
    }
    for (const child of all) if (child.parent === pid) visit(child.pid, isOwn);
  };
  visit(root, false);
  return isRunning && !hasStarted;
}
