// Kept small, so that a one-shot command can start its server first and load the rest while it boots.

import type { ChildProcess } from 'node:child_process';
import { environmentOf, type StdioConfig } from '@inspector/config/server';
import spawn from 'cross-spawn';
import { childEnvironment } from './environment.ts';
import { ProcessTree } from './process-tree.ts';

export type ChildEvent =
  | { type: 'stdout' | 'stderr'; chunk: Buffer }
  | { type: 'stdout-end' }
  /** It could not be started, or could not be stopped. */
  | { type: 'error'; error: NodeJS.ErrnoException }
  | { type: 'exit'; code: number | null; signal: string | null };

export interface Launch {
  env: Record<string, string>;
  /** Absent if the process could not be started; an `error` event says why. */
  pid?: number;
  /** Also absent for a process that is only listened to, as by a tap. */
  running?: { child: ChildProcess; tree: ProcessTree };
  /** Delivers what has happened so far, and then the rest as it comes. `exit` follows the last output. */
  listen(listener: (event: ChildEvent) => void): void;
}

/** How long output may trail the exit, when a child of the server holds the pipes open. */
const DRAIN_MS = 300;

export function launch(config: StdioConfig): Launch {
  const env = childEnvironment(config, environmentOf(config));
  const early: ChildEvent[] = [];
  let emit = (event: ChildEvent): void => void early.push(event);
  const listen: Launch['listen'] = (listener) => {
    emit = listener;
    for (const event of early.splice(0)) listener(event);
  };

  let child: ChildProcess;
  try {
    // cross-spawn finds `.cmd` shims and quotes for them. `detached` makes a process group, but on Windows a console.
    child = spawn(config.command, config.args, {
      cwd: config.cwd,
      env,
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
  } catch (error) {
    emit({ type: 'error', error: error instanceof Error ? error : new Error(String(error)) });
    return { env, listen };
  }
  child.on('error', (error) => emit({ type: 'error', error }));
  // A broken pipe only means that the server is gone, which its exit reports better.
  child.stdin?.on('error', () => {});
  child.stdout?.on('data', (chunk: Buffer) => emit({ type: 'stdout', chunk }));
  child.stdout?.on('end', () => emit({ type: 'stdout-end' }));
  child.stderr?.on('data', (chunk: Buffer) => emit({ type: 'stderr', chunk }));
  child.on('exit', (code, signal) => {
    const hangUp = (): void => {
      for (const stream of child.stdio) stream?.destroy();
    };
    // The immediate lets output that is already in the pipe be read first, however late the timer fired.
    const timer = setTimeout(() => setImmediate(hangUp), DRAIN_MS);
    child.on('close', () => {
      clearTimeout(timer);
      emit({ type: 'exit', code, signal });
    });
  });
  const { pid } = child;
  return {
    env,
    listen,
    pid,
    running: pid === undefined ? undefined : { child, tree: new ProcessTree(child, pid) },
  };
}
