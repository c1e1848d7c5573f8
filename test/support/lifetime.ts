// What a test starts ends with that test, unless it is started inside `perSuite` or `perWorker`.

import { afterAll, onTestFinished } from 'vitest';

type Cleanup = () => unknown;

/** The cleanups of the shared setup that is running now. A worker runs one test at a time. */
let current: Cleanup[] | undefined;
const ofWorker: Cleanup[] = [];

export function onEnd(cleanup: Cleanup): void {
  if (current) current.push(cleanup);
  else onTestFinished(() => runAll([cleanup]));
}

async function runAll(cleanups: Cleanup[]): Promise<void> {
  for (const cleanup of cleanups.splice(0).toReversed()) await cleanup();
}

function once<T>(cleanups: Cleanup[], setUp: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  async function run(): Promise<T> {
    const outer = current;
    current = cleanups;
    try {
      return await setUp();
    } finally {
      current = outer;
    }
  }
  return () => (result ??= run());
}

/** Sets up for the first test that asks, and cleans up after the last test of the enclosing file or `describe`. */
export function perSuite<T>(setUp: () => Promise<T>): () => Promise<T> {
  const cleanups: Cleanup[] = [];
  afterAll(() => runAll(cleanups));
  return once(cleanups, setUp);
}

/** The same for all the files that one worker runs. */
export const perWorker = <T>(setUp: () => Promise<T>): (() => Promise<T>) => once(ofWorker, setUp);

export const endWorker = (): Promise<void> => runAll(ofWorker);
