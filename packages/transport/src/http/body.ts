import type { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { SLICE_BYTES, TURN_MS } from '../turns.ts';

/** All that arrived, and only then the error that cut it off. */
export async function* chunksOf(body: Readable, hungUp: AbortSignal): AsyncGenerator<Buffer> {
  try {
    yield* body;
  } catch (error) {
    // The iterator of a stream that has failed skips what the stream still holds.
    for (let held: Buffer | null; !hungUp.aborted && (held = body.read()) !== null;) yield held;
    throw error;
  }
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
