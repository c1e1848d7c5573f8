import { closeSync, fstatSync, openSync, read, readSync } from 'node:fs';
import { promisify } from 'node:util';
import { Column } from '@inspector/events/column';
import { eventOrError, type TapTarget, tapTargetSchema, type TraceEvent } from '@inspector/events/events';
import { HEADER_BYTES, readHeader, RecordingError } from '@inspector/events/header';
import { isRecord, parseJson } from '@inspector/json/text';
import { messageOf } from '@inspector/errors/error';
import { EVENTS_BETWEEN_HEAP_CHECKS, isHeapFullerThan } from '../limit.ts';
import type { EventStore } from './event-file.ts';
import { clip, type ClippedEvent, GLANCE_BYTES } from './lines.ts';

/** Other work gets its turn between two chunks. */
const CHUNK_BYTES = 128 * 1024;
/** The longest string that there can be. */
const MAX_LINE_BYTES = 0x1f_ff_ff_e8;
/** Less than a live server may fill, so that a huge recording stops none. */
const HEAP_SHARE = 0.5;
const LF = 0x0a;

const readAt = promisify(read);

function openFile(path: string, name: string): number {
  try {
    return openSync(path, 'r');
  } catch (error) {
    const isMissing = isRecord(error) && error.code === 'ENOENT';
    throw new RecordingError(
      isMissing ? `There is no file ${name}.` : `${name} cannot be read: ${messageOf(error)}`,
    );
  }
}

/** A recording that somebody else wrote, or still writes. Memory holds only the place of each event. */
export class RecordingFile implements EventStore {
  readonly path: string;
  readonly server: string | undefined;
  /** Present if a tap wrote it. */
  readonly tap: TapTarget | undefined;
  readonly #name: string;
  readonly #descriptor: number;
  /** By `seq`. A line that was taken out or is damaged leaves a hole. */
  readonly #starts = new Column();
  readonly #ends = new Column();
  #lastSeq = -1;
  readonly #clips = new Map<number, ClippedEvent>();
  /** Events that are not in the file, such as the end of a request that it leaves open. */
  readonly #added = new Map<number, TraceEvent>();
  #lineStart: number;
  #position: number;
  #lineCount: number;
  #skipped: { count: number; line: number; reason: string } | undefined;
  #isCutShort = false;
  /** Set once memory has run short, after which no more lines are read. */
  #isTooLarge = false;
  #closed = false;

  /** Throws a `RecordingError`, which calls the file `name`. */
  constructor(path: string, name: string = path) {
    this.path = path;
    this.#name = name;
    this.#descriptor = openFile(path, name);
    try {
      if (!fstatSync(this.#descriptor).isFile()) throw new RecordingError(`${name} is not a regular file.`);
      const { header, offset, lines } = readHeader(this.#bytes(0, HEADER_BYTES), name);
      this.server = typeof header.server === 'string' ? header.server : undefined;
      this.tap = tapTargetSchema.safeParse(header.tap).data;
      this.#lineStart = this.#position = offset;
      this.#lineCount = lines;
    } catch (error) {
      closeSync(this.#descriptor);
      throw error;
    }
  }

  /** The part of the file that has been read, from 0 to 1. */
  get progress(): number {
    return this.#closed ? 1 : Math.min(1, this.#position / fstatSync(this.#descriptor).size);
  }

  /** What was left out, in words. */
  get warnings(): string[] {
    const warnings = this.#isCutShort ? ['The last line is incomplete. Everything before it is shown.'] : [];
    if (this.#isTooLarge) {
      warnings.push(
        `Only the first ${this.#lineCount} lines are shown, because Inspector's memory is half full. To see the rest, open a copy without lines 2 to ${this.#lineCount}, or give Inspector more memory with NODE_OPTIONS=--max-old-space-size=MB.`,
      );
    }
    if (!this.#skipped) return warnings;
    const { count, line, reason } = this.#skipped;
    const more = count > 1 ? ` In all, ${count.toLocaleString('en')} lines were skipped.` : '';
    return [`Line ${line} was skipped: ${reason}.${more}`, ...warnings];
  }

  /** Hands over the whole lines that have come since the last call, until about `maxBytes` are read. */
  async readOn(take: (event: TraceEvent) => void, maxBytes = Infinity): Promise<void> {
    const limit = this.#position + maxBytes;
    while (
      !this.#closed &&
      !this.#isTooLarge &&
      this.#position < Math.min(limit, fstatSync(this.#descriptor).size)
    ) {
      const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, maxBytes));
      const start = this.#position;
      const { bytesRead } = await readAt(this.#descriptor, buffer, 0, buffer.length, start);
      if (this.#closed) return;
      const chunk = buffer.subarray(0, bytesRead);
      for (let at = -1; (at = chunk.indexOf(LF, at + 1)) !== -1;) {
        const from = this.#lineStart - start;
        const text = from >= 0 ? chunk.toString('utf8', from, at) : this.#longLine(start + at);
        this.#takeLine(text, start + at, take);
        this.#isTooLarge = this.#lineCount % EVENTS_BETWEEN_HEAP_CHECKS === 0 && isHeapFullerThan(HEAP_SHARE);
        if (this.#isTooLarge) return;
      }
      this.#position += bytesRead;
    }
  }

  /** Nothing more will be written. A last line without its line break counts if it is whole. */
  finish(take: (event: TraceEvent) => void): void {
    if (this.#closed || this.#isTooLarge || this.#lineStart >= this.#position) return;
    const text = this.#longLine(this.#position);
    if (text?.trim() !== '' && parseJson(text ?? '') === undefined) this.#isCutShort = true;
    else this.#takeLine(text, this.#position, take);
  }

  #longLine(end: number): string | undefined {
    return end - this.#lineStart > MAX_LINE_BYTES ? undefined : this.#bytes(this.#lineStart, end).toString();
  }

  #takeLine(text: string | undefined, end: number, take: (event: TraceEvent) => void): void {
    const start = this.#lineStart;
    this.#lineStart = end + 1;
    this.#lineCount++;
    if (text?.trim() === '') return;
    const event = text === undefined ? 'it is longer than 512 MiB' : eventOrError(parseJson(text));
    if (typeof event === 'string') return this.#skip(event);
    if (event.seq <= this.#lastSeq)
      return this.#skip('its seq is not greater than that of the previous line');
    this.#lastSeq = event.seq;
    this.#starts.set(event.seq, start);
    this.#ends.set(event.seq, end);
    if (end - start > GLANCE_BYTES) this.#clips.set(event.seq, clip(event));
    take(event);
  }

  #skip(reason: string): void {
    this.#skipped ??= { count: 0, line: this.#lineCount, reason };
    this.#skipped.count++;
  }

  #bytes(start: number, end: number): Buffer {
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.subarray(0, readSync(this.#descriptor, bytes, 0, bytes.length, start));
  }

  append(event: TraceEvent): void {
    this.#added.set(event.seq, event);
  }

  readClipped(seq: number): ClippedEvent | undefined {
    const event = this.#clips.get(seq) ?? this.read(seq);
    return event && clip(event);
  }

  read(seq: number): TraceEvent | undefined {
    return this.readFrom(seq, 0)[0];
  }

  readFrom(seq: number, maxBytes: number): TraceEvent[] {
    const start = this.#starts.get(seq);
    const added = this.#added.get(seq);
    if (this.#closed || start === undefined) return added ? [added] : [];
    let last = seq;
    while ((this.#ends.get(last + 1) ?? Infinity) - start <= maxBytes) last++;
    const bytes = this.#bytes(start, this.#ends.get(last) ?? start);
    return Array.from({ length: last + 1 - seq }, (_, index) => {
      const from = this.#starts.get(seq + index) ?? start;
      const event = parseJson(
        bytes.toString('utf8', from - start, (this.#ends.get(seq + index) ?? from) - start),
      );
      if (isRecord(event) && event.seq === seq + index) return event as TraceEvent;
      throw new RecordingError(`${this.#name} has changed since it was opened.`, {
        hint: 'Close it and open it again.',
      });
    });
  }

  close(): void {
    if (!this.#closed) closeSync(this.#descriptor);
    this.#closed = true;
  }
}
