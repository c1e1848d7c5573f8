import { closeSync, readSync, writeSync } from 'node:fs';
import type { TraceEvent } from '@inspector/events/events';
import type { TraceHeader } from '@inspector/events/header';

const RETRY_MS = 1000;
const FLUSH_BYTES = 1024 * 1024;
/** The start of a longer event is kept in memory. */
export const GLANCE_BYTES = 1024 * 1024;
const CLIP_LENGTH = 64 * 1024;

export type ClippedEvent = TraceEvent & { clipped?: true };

/** Where the bodies of a trace are. */
export type EventStore = Pick<EventFile, 'path' | 'append' | 'read' | 'readClipped' | 'readFrom' | 'close'> &
  Partial<Pick<EventFile, 'size' | 'backlog'>>;

export function clip(event: TraceEvent): ClippedEvent {
  if (!('text' in event) || event.text.length <= CLIP_LENGTH) return event;
  // A copy, since a slice would keep the whole text in memory.
  const text = Buffer.from(event.text.slice(0, CLIP_LENGTH)).toString();
  const base64 = event.base64 && Buffer.from(event.base64.slice(0, CLIP_LENGTH)).toString();
  return { ...event, text, base64, clipped: true };
}

/** A trace on disk, with the place of each event in it. Events that are not written yet are read from memory. */
export class EventFile {
  readonly path: string;
  /** Why the latest write failed, if it did. */
  failure: Error | undefined;
  readonly #open: () => number;
  #descriptor: number | undefined;
  /** The starts of events that are too large to read for a glance. */
  readonly #clips = new Map<number, ClippedEvent>();
  readonly #onError: (error: Error) => void;
  readonly #header: string;
  /** Where each written event begins, and last where the next one will. Empty until the header is written. */
  readonly #offsets: number[] = [];
  readonly #unwritten: string[] = [];
  #unwrittenLength = 0;
  #scheduled: NodeJS.Immediate | undefined;
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  /** Never throws. A failure to open or write is told to `onError`, and tried again until it works. */
  constructor(path: string, header: TraceHeader, onError: (error: Error) => void, open: () => number) {
    this.path = path;
    this.#header = serialise(header);
    this.#onError = onError;
    this.#open = open;
    this.#flush();
  }

  get size(): number {
    return (this.#offsets.at(-1) ?? 0) + this.#unwrittenLength;
  }

  /** How much is held in memory because it cannot be written. */
  get backlog(): number {
    return this.failure ? this.#unwrittenLength : 0;
  }

  append(event: TraceEvent): void {
    if (this.#closed) return;
    const line = serialise(event);
    if (line.length > GLANCE_BYTES) this.#clips.set(event.seq, clip(event));
    this.#unwritten.push(line);
    this.#unwrittenLength += line.length;
    if (this.failure) return;
    if (this.#unwrittenLength >= FLUSH_BYTES) this.#flush();
    else this.#scheduled ??= setImmediate(() => this.#flush());
  }

  #flush(): void {
    clearImmediate(this.#scheduled);
    clearTimeout(this.#retry);
    this.#scheduled = undefined;
    try {
      if (this.#offsets.length === 0) this.#offsets.push(this.#write(this.#header, 0));
      while (this.#unwritten.length > 0) this.#writeBatch();
      this.failure = undefined;
    } catch (error) {
      const failure = error instanceof Error ? error : new Error(String(error));
      // Later, since the listener may append an event of its own.
      if (!this.failure) queueMicrotask(() => this.#onError(failure));
      this.failure = failure;
      this.#retry = setTimeout(() => this.#flush(), RETRY_MS).unref();
    }
  }

  /** In batches, so that a retry on a full disk does not cost the whole backlog. */
  #writeBatch(): void {
    let [count, length] = [0, 0];
    for (const line of this.#unwritten) {
      if (count > 0 && length + line.length > 2 * FLUSH_BYTES) break;
      count++;
      length += line.length;
    }
    let end = this.#offsets.at(-1) ?? 0;
    this.#write(this.#unwritten.slice(0, count).join(''), end);
    for (const line of this.#unwritten.splice(0, count)) this.#offsets.push((end += Buffer.byteLength(line)));
    this.#unwrittenLength -= length;
  }

  #write(text: string, position: number): number {
    const descriptor = (this.#descriptor ??= this.#open());
    const bytes = Buffer.from(text);
    for (let done = 0; done < bytes.length;)
      done += writeSync(descriptor, bytes, done, bytes.length - done, position + done);
    return bytes.length;
  }

  /** The event, with only the start of a long text. */
  readClipped(seq: number): ClippedEvent | undefined {
    const event = this.#clips.get(seq) ?? this.read(seq);
    return event && clip(event);
  }

  read(seq: number): TraceEvent | undefined {
    return this.readFrom(seq, 0)[0];
  }

  /** At least one event, if there is one, and then as many as fit in `maxBytes`. */
  readFrom(seq: number, maxBytes: number): TraceEvent[] {
    const written = Math.max(0, this.#offsets.length - 1);
    const start = this.#offsets[seq];
    if (this.#closed) return [];
    if (seq >= written || start === undefined || this.#descriptor === undefined)
      return this.#unwritten.slice(seq - written, seq - written + 1).map(deserialise);
    let next = seq + 1;
    while ((this.#offsets[next + 1] ?? Infinity) - start <= maxBytes) next++;
    const bytes = Buffer.allocUnsafe((this.#offsets[next] ?? start) - start);
    readSync(this.#descriptor, bytes, 0, bytes.length, start);
    return bytes
      .toString('utf8', 0, bytes.length - 1)
      .split('\n')
      .map(deserialise);
  }

  close(): void {
    if (this.#closed) return;
    this.#flush();
    clearTimeout(this.#retry);
    this.#closed = true;
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
  }
}

export function serialise(event: TraceEvent | TraceHeader): string {
  try {
    return `${JSON.stringify(event)}\n`;
  } catch (error) {
    // Escaping can take a huge text past the longest string that there can be. Base64 cannot.
    if (!('text' in event)) throw error;
    const base64 = event.base64 ?? Buffer.from(event.text).toString('base64');
    return `${JSON.stringify({ ...event, text: event.text.slice(0, FLUSH_BYTES), base64 })}\n`;
  }
}

function deserialise(line: string): TraceEvent {
  const event: TraceEvent = JSON.parse(line);
  return event;
}
