import { type EventBody, TRACE_FORMAT, TRACE_VERSION, type TraceEvent } from '@inspector/wire/events';
import type { Finding, Problem } from '@inspector/wire/finding';
import { parseJson } from '@inspector/wire/json';
import { type Entry, Ledger } from '@inspector/wire/ledger';
import { MASK } from '@inspector/wire/secrets/masks';
import { Secrets } from '@inspector/wire/secrets/secrets';
import { Audit, type Checked } from './trace/audit.ts';
import { EventFile, type EventStore } from './trace/event-file.ts';
import { maskEvent } from './trace/mask-event.ts';
import { ProblemBook } from './trace/problem-book.ts';

export interface Appended {
  seq: number;
  entries: Entry[];
}

type Listener = (event: TraceEvent, entries: Entry[]) => void;

export const eventTime = (): number => Math.round((performance.timeOrigin + performance.now()) * 1000) / 1000;

/** Everything that happened between us and one server, across its restarts. */
export class Trace {
  readonly secrets = new Secrets();
  readonly ledger = new Ledger();
  readonly findings = new ProblemBook();
  /** Absent where nobody will ask for a body again. */
  file: EventStore | undefined;
  readonly #audit = new Audit(this.findings, this.secrets);
  readonly #listeners = new Set<Listener>();
  #length = 0;

  /** To be called before the first event. Throws if the file cannot be created. */
  recordTo(file: string, name: string): void {
    const header = { format: TRACE_FORMAT, version: TRACE_VERSION, server: name } as const;
    this.file = new EventFile(file, header, (error) =>
      this.notice({
        rule: 'trace-not-written',
        severity: 'warning',
        message: `Inspector cannot write the trace, and holds it in memory until it can: ${error.message}`,
        where: file,
        fix: 'Free some space on that disk.',
      }),
    );
  }

  get length(): number {
    return this.#length;
  }

  /** `value` is the parsed text of a message, which its sender or receiver already has. */
  append(body: EventBody, value?: unknown): Appended {
    const seq = this.#length++;
    const masked = maskEvent(body, this.secrets);
    const event: TraceEvent = { seq, time: eventTime(), ...masked };
    if (masked !== body) event.masked = true;
    this.file?.append(event);
    const size = 'text' in body ? byteLength(body) : 0;
    if (masked === body) return this.#take(event, value, size);
    return this.#take(event, valueOf(event), size, { event: { ...event, ...body }, value });
  }

  /** Takes an event of a recording, which is masked and written already. */
  replay(event: TraceEvent): void {
    this.#length = event.seq + 1;
    this.#take(event, valueOf(event), 'text' in event ? byteLength(event) : 0);
  }

  /** Rows show the masked event. `original` is the one that the checks see, where the two differ. */
  #take(event: TraceEvent, value: unknown, size: number, original?: Checked): Appended {
    const entries = this.ledger.add(event, value, size);
    this.#audit.enqueue({ event, value }, entries, original);
    for (const listener of this.#listeners) listener(event, entries);
    return { seq: event.seq, entries };
  }

  notice(finding: Finding, request?: number): void {
    this.append({ type: 'notice', finding, request });
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Waits for the checks of everything appended so far. */
  async problems(): Promise<Problem[]> {
    await this.#audit.caughtUp();
    return this.findings.problems();
  }

  close(): void {
    this.file?.close();
  }
}

function valueOf(event: TraceEvent): unknown {
  if (event.type !== 'message' && event.type !== 'app-message') return undefined;
  // A stored recording may have a mask in the place of a number.
  return parseJson(event.text) ?? (event.masked && parseJson(event.text.replaceAll(MASK, '1')));
}

function byteLength({ text, base64 }: { text: string; base64?: string }): number {
  return base64 === undefined ? Buffer.byteLength(text) : Buffer.byteLength(base64, 'base64');
}
