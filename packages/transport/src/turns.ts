// One read of a flood holds hundreds of messages, and every other server and the page would wait for them.
// So a server's bytes are taken in slices, for about a millisecond in each turn of the event loop.

import type { ChildProcess } from 'node:child_process';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ChildEvent } from './stdio/launch.ts';

export const SLICE_BYTES = 8192;
const TURN_MS = 1;

/** Hands a child's events on in order, and lets other work in between. */
export function paced(
  child: ChildProcess,
  listener: (event: ChildEvent) => void,
): (event: ChildEvent) => void {
  const queue: ChildEvent[] = [];
  let isWaiting = false;

  const deliver = (): void => {
    const until = performance.now() + TURN_MS;
    for (let event; performance.now() < until && (event = queue.shift());) {
      if ('chunk' in event && event.chunk.length > SLICE_BYTES) {
        queue.unshift({ ...event, chunk: event.chunk.subarray(SLICE_BYTES) });
        event = { ...event, chunk: event.chunk.subarray(0, SLICE_BYTES) };
      }
      listener(event);
    }
    isWaiting = queue.length > 0;
    if (isWaiting) setImmediate(deliver);
    // After the exit the pipes are read to their end, since they are soon hung up.
    const holdsBack = isWaiting && child.exitCode === null && child.signalCode === null;
    for (const stream of [child.stdout, child.stderr]) {
      if (holdsBack) stream?.pause();
      else stream?.resume();
    }
  };

  return (event) => {
    queue.push(event);
    if (!isWaiting) deliver();
  };
}

/** Lets other work in whenever the reader has had its turn. Waiting for the server is no part of a turn. */
export async function* inTurns(chunks: AsyncIterable<Buffer>, hungUp: AbortSignal): AsyncGenerator<Buffer> {
  let spent = 0;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      const began = performance.now();
      yield chunk.subarray(start, start + SLICE_BYTES);
      spent += performance.now() - began;
      if (spent < TURN_MS) continue;
      await nextTurn(undefined, { signal: hungUp });
      spent = 0;
    }
  }
}
