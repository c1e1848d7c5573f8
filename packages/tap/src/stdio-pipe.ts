// A server behind a tap: its streams, signals and exit are ours, as if the host had started it itself.

import type { ChildProcess } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import type { StdioConfig } from '@inspector/config/server';
import type { ChildEvent } from '@inspector/transport/stdio/launch';
import { ProcessTree } from '@inspector/transport/stdio/process-tree';
import spawn from 'cross-spawn';

export type Ending = Extract<ChildEvent, { type: 'exit' | 'error' }>;

export interface StdioPipe {
  pid: number | undefined;
  /** Resolves when the server has ended and the host has all of its output. */
  ended: Promise<Ending>;
  /** Whether the host has asked the server to end, by closing stdin or by a signal. */
  wasDismissed(): boolean;
}

export interface PipeListener {
  input(chunk: Buffer): void;
  child(event: ChildEvent): void;
}

const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGBREAK'] as const;
const PASSED_SIGNALS = [...ENDING_SIGNALS, 'SIGUSR1', 'SIGUSR2'] as const;
/** How long output may trail the exit, when a child of the server holds the pipes open. */
const DRAIN_MS = 300;

/** Each chunk is passed on before it is seen. A side that hangs up is felt by the other, as through a pipe. */
function forward(from: Readable, to: Writable, seen: (chunk: Buffer) => void): void {
  from.pipe(to, { end: false });
  from.on('data', seen).on('error', () => {});
  to.on('error', () => from.destroy());
}

/** A slow host is waited for, however long it takes, and the rest of the server's family is not. */
function hangUpWhenQuiet(stream: Readable): void {
  let isHeldUp = stream.isPaused();
  stream.on('pause', () => (isHeldUp = true));
  const timer = setInterval(() => {
    // The immediate lets what is already in the pipe be read first, however late the timer fired.
    setImmediate(() => {
      if (!isHeldUp) stream.destroy();
      isHeldUp = stream.isPaused();
    });
  }, DRAIN_MS);
  stream.on('close', () => clearInterval(timer));
}

/** `listener` is told nothing before the next turn of the event loop. */
export function openPipe(
  config: StdioConfig,
  env: Record<string, string>,
  listener: PipeListener,
): StdioPipe {
  const { stdin, stdout, stderr } = process;
  let isDismissed = false;
  let child: ChildProcess | undefined;
  /** Only on Windows, where passing a signal on would kill the server with no warning, and spare its children. */
  let tree: ProcessTree | undefined;
  for (const signal of PASSED_SIGNALS) {
    process.on(signal, () => {
      isDismissed ||= ENDING_SIGNALS.some((ending) => ending === signal);
      if (tree) void tree.end();
      else child?.kill(signal);
    });
  }
  let stdoutClosed: Promise<unknown> | undefined;
  const closeStdout = (): Promise<unknown> =>
    (stdoutClosed ??= new Promise<void>((resolve) => stdout.once('error', resolve).end(resolve)));

  const ending = new Promise<Ending>((resolve) => {
    // It stays in our process group, which is what some hosts end.
    const started = (child = spawn(config.command, config.args, { cwd: config.cwd, env, windowsHide: true }));
    started.on('error', (error) => resolve({ type: 'error', error }));
    const { stdin: input, stdout: output, stderr: log } = started;
    if (started.pid === undefined || !input || !output || !log) return;
    if (process.platform === 'win32') tree = new ProcessTree(started, started.pid);
    forward(stdin, input, (chunk) => listener.input(chunk));
    forward(output, stdout, (chunk) => listener.child({ type: 'stdout', chunk }));
    forward(log, stderr, (chunk) => listener.child({ type: 'stderr', chunk }));
    stdin.on('end', () => {
      isDismissed = true;
      input.end();
    });
    output.on('end', () => void closeStdout());
    started.on('exit', () => [output, log].forEach(hangUpWhenQuiet));
    started.on('close', (code, signal) => resolve({ type: 'exit', code, signal }));
  }).catch((error: unknown): Ending => ({
    type: 'error',
    error: error instanceof Error ? error : new Error(String(error)),
  }));

  const ended = ending.then(async (end) => {
    listener.child(end);
    // No server is left to pass a signal to, so it ends us, even if the host has stopped reading.
    for (const signal of PASSED_SIGNALS) process.removeAllListeners(signal);
    await Promise.all([closeStdout(), new Promise((resolve) => stderr.write('', resolve))]);
    return end;
  });
  return { pid: child?.pid, ended, wasDismissed: () => isDismissed };
}
