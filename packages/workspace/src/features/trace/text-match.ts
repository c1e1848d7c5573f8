import { deserialise } from '@inspector/trace/files/lines';
import type { Trace } from '@inspector/trace/trace';
import type { TraceEvent } from '@inspector/events/events';
import type { Filter } from '@inspector/events/filter/filter';
import type { Row } from '@inspector/events/row';
import { anyOf, inJsonString, jsonSpellings } from '@inspector/json/spellings';

const READ_AHEAD_BYTES = 128 * 1024;

interface Reading {
  /** How many of the row's events have been read. */
  events: number;
  /** The words that none of them holds. */
  missing: RegExp[];
}

function searchableText(event: TraceEvent): string {
  if ('text' in event) return event.text;
  if ('headers' in event) return event.headers.map((header) => header.join(': ')).join('\n');
  return '';
}

/** Looks for the free text of a filter in the bodies of rows, reading each event once. */
export class TextMatch {
  readonly #trace: Trace;
  readonly #words: { pattern: RegExp; negated: boolean }[];
  readonly #patterns: RegExp[];
  /** For the rows that can grow. */
  readonly #readings = new Map<Row, Reading>();
  /** Matches the line of each event whose text has one of the words. */
  readonly #inLine: RegExp;
  /** Those of the latest row, and their text if it has one of the words. */
  #labels: Pick<Row, 'method' | 'name' | 'reason'> & { text: string } = { text: '' };
  #block: TraceEvent[] = [];
  #lines: { first: number; texts: string[] } = { first: 0, texts: [] };

  constructor(trace: Trace, words: Filter['words']) {
    this.#trace = trace;
    this.#words = words.map(({ text, negated }) => ({ pattern: anyOf(jsonSpellings(text), 'i'), negated }));
    this.#patterns = this.#words.map(({ pattern }) => pattern);
    this.#inLine = anyOf(
      words.flatMap(({ text }) => jsonSpellings(text).map(inJsonString)),
      'i',
    );
  }

  matches(row: Row): boolean {
    if (this.#words.length === 0) return true;
    const reading = this.#readings.get(row) ?? { events: 0, missing: this.#patterns };
    const look = (text: string): void => {
      if (text !== '' && reading.missing.some((pattern) => pattern.test(text)))
        reading.missing = reading.missing.filter((pattern) => !pattern.test(text));
    };
    look(this.#labelsOf(row));
    const events = this.#trace.ledger.eventsOf(row);
    for (
      let seq;
      reading.missing.length > 0 && (seq = events[reading.events]) !== undefined;
      reading.events++
    ) {
      look(this.#textAt(seq));
    }
    if (row.outcome !== undefined) this.#readings.set(row, reading);
    return this.#words.every(({ pattern, negated }) => reading.missing.includes(pattern) === negated);
  }

  #labelsOf({ method, name, reason }: Row): string {
    const latest = this.#labels;
    if (latest.method !== method || latest.name !== name || latest.reason !== reason) {
      const text = [method, name, reason].join(' ');
      this.#labels = {
        method,
        name,
        reason,
        text: this.#patterns.some((each) => each.test(text)) ? text : '',
      };
    }
    return this.#labels.text;
  }

  /** Most lines have none of the words, and are not parsed. */
  #textAt(seq: number): string {
    const line = this.#lineAt(seq);
    if (line !== undefined && !this.#inLine.test(line) && !line.includes('"headers":')) return '';
    const event = line === undefined ? this.#read(seq) : deserialise(line);
    return event ? searchableText(event) : '';
  }

  #lineAt(seq: number): string | undefined {
    const cached = this.#lines.texts[seq - this.#lines.first];
    if (cached !== undefined) return cached;
    const texts = this.#trace.file?.linesFrom?.(seq, READ_AHEAD_BYTES) ?? [];
    this.#lines = { first: seq, texts: texts.length > 1 ? texts : [] };
    return texts[0];
  }

  #read(seq: number): TraceEvent | undefined {
    const cached = this.#block[seq - (this.#block[0]?.seq ?? 0)];
    if (cached) return cached;
    const block = this.#trace.file?.readFrom(seq, READ_AHEAD_BYTES) ?? [];
    // A block of one may be a huge event, which must not stay in memory.
    this.#block = block.length > 1 ? block : [];
    return block[0];
  }
}
