// How the process ends: signals, the last output, and bugs that must not end it.

import { isRunning } from '@inspector/instances/pid';

/** Each with the status that a shell reports for it. Windows sends SIGBREAK for Ctrl-Break. */
const EXIT_STATUSES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143, SIGBREAK: 149 };

export interface Interruption {
  signal: string;
  exitStatus: number;
}

let stoppable: AbortController | undefined;
let isInterrupted = false;

/** While `work` runs, Ctrl-C stops that and not the command. */
export async function whileStoppable<T>(work: (stopped: AbortSignal) => Promise<T>): Promise<T> {
  stoppable = new AbortController();
  try {
    return await work(stoppable.signal);
  } finally {
    stoppable = undefined;
  }
}

/** Calls `stop` at each signal that asks us to, until the function that it returns is called. */
export function onInterruption(stop: (cause: Interruption) => void): () => void {
  const removals = Object.entries(EXIT_STATUSES).map(([signal, exitStatus]) => {
    const listener = (): void => {
      if (signal === 'SIGINT' && stoppable) return stoppable.abort();
      isInterrupted = true;
      stop({ signal, exitStatus });
    };
    process.on(signal, listener);
    return () => process.off(signal, listener);
  });
  return () => removals.forEach((remove) => remove());
}

let interrupted: Promise<Interruption> | undefined;

/**
 * Resolves at the first signal that asks us to stop. The handlers stay, so that a second signal
 * cannot end this process while it is still ending its children.
 */
export const interruption = (): Promise<Interruption> => (interrupted ??= new Promise(onInterruption));

/** How long a reader has to take our last lines once we have been told to stop. */
const LAST_LINES_MS = 1000;

/** Resolves when a reader has had that time. */
export const lastLines = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, LAST_LINES_MS));

/** Pipes are written asynchronously, and exiting at once would drop what is still queued. */
export function exitWhenWritten(status: number): void {
  const exit = (): never => process.exit(status);
  // After a signal we exit within a second, so a second signal must not replace the exit code.
  if (isInterrupted) setTimeout(exit, LAST_LINES_MS);
  // No child is left to end, so a signal may end us again.
  else for (const signal of Object.keys(EXIT_STATUSES)) process.removeAllListeners(signal);
  process.stderr.write('', exit);
}

const POLL_MS = 500;

/** What npx, a user's npm script or our `npm start` runs, unless it puts us in the background. */
const OUR_SCRIPT = /^(?:["']?(?:mcp-)?inspector\b|node -- tooling\/start\.mjs)[^&]*$/;

/**
 * npm runs us through `sh` and hands it any SIGTERM. On Debian and Ubuntu that shell dies without
 * passing the signal on, which would leave us and our servers running. So does cmd.exe, when npm is killed.
 */
export function endWithNpmShell(): void {
  if (!OUR_SCRIPT.test(process.env.npm_lifecycle_script ?? '')) return;
  const shell = process.ppid;
  const timer = setInterval(() => {
    // On Windows an orphan keeps its parent's id, and a real signal would kill us before our servers.
    const isWindows = process.platform === 'win32';
    if (isWindows ? isRunning(shell) : process.ppid === shell) return;
    clearInterval(timer);
    if (!isWindows || !process.emit('SIGTERM', 'SIGTERM')) process.kill(process.pid, 'SIGTERM');
  }, POLL_MS).unref();
}

/** An import of node:util would slow every start. */
export const bugText = (error: unknown): string =>
  `Inspector had an internal error and continues to run. Please report it:\n${process.getBuiltinModule('node:util').inspect(error)}`;

/** For modes that serve several servers, or a host. Node also reports an unhandled rejection this way. */
export function surviveBugs(report: (error: unknown) => void): void {
  process.on('uncaughtException', report);
}
