import { closeSync, readSync, writeSync } from 'node:fs';

const RETRY_MS = 1000;
const BATCH_BYTES = 128 * 1024;
/** The most that one UTF-16 unit takes in UTF-8. */
const UNIT_BYTES = 3;

/** A file that only grows, written in batches. What cannot be written waits in memory, and is read from there. */
export class AppendFile {
  /** Why the latest write failed, if it did. */
  failure: Error | undefined;
  /** Its length in bytes, with what is not written yet. */
  size = 0;
  readonly #open: () => number;
  readonly #onError: (error: Error) => void;
  #descriptor: number | undefined;
  #written = 0;
  /** What comes after the written bytes, and before the batch. */
  readonly #waiting: Buffer[] = [];
  readonly #batch = Buffer.allocUnsafe(BATCH_BYTES);
  #batchLength = 0;
  #scheduled: NodeJS.Immediate | undefined;
  #retry: NodeJS.Timeout | undefined;

  /** A failure to open or write is told to `onError`, and tried again until it works. */
  constructor(open: () => number, onError: (error: Error) => void) {
    this.#open = open;
    this.#onError = onError;
  }

  /** How much is held in memory because it cannot be written. */
  get backlog(): number {
    return this.failure ? this.size - this.#written : 0;
  }

  append(text: string): void {
    if (this.#batchLength + UNIT_BYTES * text.length > BATCH_BYTES) this.#endBatch();
    if (UNIT_BYTES * text.length > BATCH_BYTES) {
      const bytes = Buffer.from(text);
      this.#waiting.push(bytes);
      this.size += bytes.length;
    } else {
      const length = this.#batch.write(text, this.#batchLength);
      this.#batchLength += length;
      this.size += length;
    }
    if (!this.failure) this.#scheduled ??= setImmediate(() => this.flush());
  }

  #endBatch(): void {
    if (!this.failure) this.flush();
    if (this.#batchLength === 0) return;
    this.#waiting.push(Buffer.from(this.#batch.subarray(0, this.#batchLength)));
    this.#batchLength = 0;
  }

  /** Never throws. */
  flush(): void {
    clearImmediate(this.#scheduled);
    clearTimeout(this.#retry);
    this.#scheduled = undefined;
    try {
      for (let bytes; (bytes = this.#waiting[0]); this.#waiting.shift()) this.#write(bytes);
      this.#write(this.#batch.subarray(0, this.#batchLength));
      this.#batchLength = 0;
      this.failure = undefined;
    } catch (error) {
      const failure = error instanceof Error ? error : new Error(String(error));
      // Later, since the listener may append an event of its own.
      if (!this.failure) queueMicrotask(() => this.#onError(failure));
      this.failure = failure;
      this.#retry = setTimeout(() => this.flush(), RETRY_MS).unref();
    }
  }

  #write(bytes: Buffer): void {
    const descriptor = (this.#descriptor ??= this.#open());
    for (let done = 0; done < bytes.length;)
      done += writeSync(descriptor, bytes, done, bytes.length - done, this.#written + done);
    this.#written += bytes.length;
  }

  read(start: number, end: number): Buffer {
    const bytes = Buffer.alloc(end - start);
    if (start < this.#written && this.#descriptor !== undefined)
      readSync(this.#descriptor, bytes, 0, Math.min(end, this.#written) - start, start);
    let at = this.#written;
    for (const part of end > at ? [...this.#waiting, this.#batch.subarray(0, this.#batchLength)] : []) {
      if (at < end && at + part.length > start)
        part.copy(bytes, Math.max(0, at - start), Math.max(0, start - at));
      at += part.length;
    }
    return bytes;
  }

  close(): void {
    this.flush();
    clearTimeout(this.#retry);
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
  }
}
