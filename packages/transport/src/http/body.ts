import type { Readable } from 'node:stream';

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

/** `undefined` as soon as it is larger than `maxBytes`. */
export async function readUpTo(body: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    if ((size += chunk.length) > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
