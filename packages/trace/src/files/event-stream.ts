import type { Writable } from 'node:stream';
import type { TraceEvent } from '@inspector/events/events';
import type { TraceHeader } from '@inspector/events/header';
import { MAX_UNWRITTEN_BYTES } from '@inspector/protocol/limits';
import { serialise } from './lines.ts';

/** A trace that is written to a pipe or a device, and so cannot be read back. A slow reader holds nobody up. */
export class EventStream {
  readonly path: string;
  /** Why the rest is not written. */
  failure: Error | undefined;
  size = 0;
  readonly #stream: Writable;
  readonly #onError: (error: Error) => void;
  #closed = false;

  constructor(path: string, header: TraceHeader, onError: (error: Error) => void, stream: Writable) {
    this.path = path;
    this.#onError = onError;
    this.#stream = stream.on('error', (error) => this.#fail(error));
    this.append(header);
  }

  append(event: TraceEvent | TraceHeader): void {
    if (this.#stream.writableLength > MAX_UNWRITTEN_BYTES)
      this.#fail(new Error(`its reader is more than ${MAX_UNWRITTEN_BYTES / 2 ** 20} MiB behind`));
    if (this.failure || this.#closed) return;
    const line = serialise(event);
    this.size += line.length;
    this.#stream.write(line);
  }

  #fail(error: Error): void {
    if (!this.failure) queueMicrotask(() => this.#onError(error));
    this.failure ??= error;
  }

  /** Resolves when the reader has everything, or else with `deadline`. */
  async drained(deadline: Promise<unknown>): Promise<void> {
    if (this.failure) return;
    const error = await Promise.race([
      new Promise<Error | null | undefined>((resolve) => this.#stream.write('', resolve)),
      deadline.then(() => new Error('its reader stopped reading')),
    ]);
    this.failure ??= this.#stream.errored ?? error ?? undefined;
  }

  /** The stream ends with the process, since it may be our stdout. */
  close(): void {
    this.#closed = true;
  }
}
