import type { ChildProcess } from 'node:child_process';
import type { ChildEvent } from './launch.ts';
import { SLICE_BYTES, TURN_MS } from '../turns.ts';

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
