import { Column } from '@inspector/events/column';
import type { TraceEvent } from '@inspector/events/events';
import type { TraceHeader } from '@inspector/events/header';
import { unquote } from '@inspector/json/text';
import { AppendFile } from './append-file.ts';
import { clip, type ClippedEvent, deserialise, GLANCE_BYTES, longLineOf, serialise } from './lines.ts';

/** Where the bodies of a trace are. */
export type EventStore = Pick<EventFile, 'path' | 'append' | 'read' | 'readClipped' | 'readFrom' | 'close'> &
  Partial<Pick<EventFile, 'size' | 'backlog' | 'linesFrom' | 'longText'>>;

/** A trace on disk, with the place of each event in it. */
export class EventFile {
  readonly path: string;
  readonly #file: AppendFile;
  /** Where each event begins, and last where the next one will. */
  readonly #offsets = new Column();
  /** The starts of events that are too large to read for a glance. */
  readonly #clips = new Map<number, ClippedEvent>();
  /** Where each piece of a long text begins, and where the last one ends. */
  readonly #pieces = new Map<number, number[]>();
  #count = 0;
  #closed = false;

  /** Never throws. A failure to open or write is told to `onError`, and tried again until it works. */
  constructor(path: string, header: TraceHeader, onError: (error: Error) => void, open: () => number) {
    this.path = path;
    this.#file = new AppendFile(open, onError);
    this.#file.append(serialise(header));
    this.#file.flush();
    this.#offsets.set(0, this.#file.size);
  }

  /** Why the latest write failed, if it did. */
  get failure(): Error | undefined {
    return this.#file.failure;
  }

  get size(): number {
    return this.#file.size;
  }

  /** How much is held in memory because it cannot be written. */
  get backlog(): number {
    return this.#file.backlog;
  }

  append(event: TraceEvent): void {
    if (this.#closed) return;
    const file = this.#file;
    const start = file.size;
    const long = longLineOf(event);
    if (long) {
      file.append(long.head);
      const places = [file.size];
      for (const piece of long.pieces) {
        file.append(piece);
        places.push(file.size);
      }
      file.append(long.tail);
      this.#pieces.set(event.seq, places);
    } else file.append(serialise(event));
    if (file.size - start > GLANCE_BYTES) this.#clips.set(event.seq, clip(event));
    this.#offsets.set(++this.#count, file.size);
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
    return this.linesFrom(seq, maxBytes).map(deserialise);
  }

  /** The same events, as `JSON.stringify` wrote them. */
  linesFrom(seq: number, maxBytes: number): string[] {
    const start = this.#offsets.get(seq);
    if (this.#closed || start === undefined || seq >= this.#count) return [];
    let next = seq + 1;
    while ((this.#offsets.get(next + 1) ?? Infinity) - start <= maxBytes) next++;
    const end = this.#offsets.get(next) ?? start + 1;
    return this.#file
      .read(start, end - 1)
      .toString()
      .split('\n');
  }

  /** The text of an event piece by piece, if it is a long one. */
  longText(seq: number): Iterable<string> | undefined {
    const places = this.#pieces.get(seq);
    return places && this.#textBetween(places);
  }

  *#textBetween([first = 0, ...ends]: number[]): Generator<string> {
    let start = first;
    for (const end of ends) {
      if (this.#closed) throw new Error('The trace was closed.');
      yield unquote(`"${this.#file.read(start, end).toString()}"`);
      start = end;
    }
  }

  close(): void {
    if (!this.#closed) this.#file.close();
    this.#closed = true;
  }
}
