// Work that a server can make slow runs in worker threads, so that the page and other servers never wait for it.

import { once } from 'node:events';
import { type Context, createContext, Script } from 'node:vm';
import type { MessagePort, Worker } from 'node:worker_threads';
import { isRecord } from '@inspector/json/text';

/** A function whose arguments and result can be copied between threads. It sets its own deadline. */
export interface Task<Args extends unknown[], Result> {
  name: string;
  load(): Promise<(...args: Args) => Result | Promise<Result>>;
}

const MAX_IDLE = 2;

const idle: Worker[] = [];
let workerScript: URL | undefined;

/** `script` calls `serveTasks`. Until this is called, tasks run in the calling thread. */
export function useWorkers(script: URL): void {
  workerScript = script;
}

async function startWorker(script: URL): Promise<Worker> {
  // A new thread reads the title, and Node 22 on Windows aborts if the console's is empty, as a hidden one's can be.
  if (process.platform === 'win32') process.title = 'inspector';
  return new (await import('node:worker_threads')).Worker(script);
}

/**
 * Each task has a thread to itself, and so waits for no other. Rejects if the task throws,
 * its thread runs out of memory, or its arguments are too deep to copy.
 */
export async function runTask<Args extends unknown[], Result>(
  task: Task<Args, Result>,
  ...args: Args
): Promise<Result> {
  if (!workerScript) return (await task.load())(...args);
  const worker = idle.pop() ?? (await startWorker(workerScript));
  let isReusable = false;
  try {
    worker.ref();
    worker.postMessage([task.name, args], []);
    const [result] = await once(worker, 'message');
    isReusable = idle.length < MAX_IDLE;
    return result as Result;
  } finally {
    worker.unref();
    if (isReusable) idle.push(worker);
    else void worker.on('error', () => {}).terminate();
  }
}

/** An exception here ends the thread, and so rejects `runTask`. */
export function serveTasks(port: MessagePort, tasks: Task<never, unknown>[]): void {
  const serve = async ([name, args]: [string, never]): Promise<void> => {
    const work = await tasks.find((task) => task.name === name)?.load();
    if (!work) throw new Error(`The worker has no task named ${name}.`);
    port.postMessage(await Reflect.apply(work, undefined, args), []);
  };
  port.on('message', (message: [string, never]) => void serve(message));
  port.on('messageerror', (error) => {
    throw error;
  });
}

/** Shared, since making a context takes longer than most checks. */
let shared: { context: Context; script: Script } | undefined;

/** `undefined` if the work was stopped. One pattern can take years, and only `vm` can interrupt a running expression. */
export function withDeadline<T>(milliseconds: number, work: () => T): T | undefined {
  const { context, script } = (shared ??= { context: createContext(), script: new Script('run()') });
  let result: T | undefined;
  context.run = () => (result = work());
  try {
    script.runInContext(context, { timeout: milliseconds });
  } catch (error) {
    if (!isRecord(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  } finally {
    context.run = undefined;
  }
  return result;
}
