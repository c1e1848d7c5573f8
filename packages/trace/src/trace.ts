import { finding, type KnownFinding } from '@inspector/checks/findings/finding';
import { originOf } from '@inspector/errors/error';
import type { EventBody, TraceEvent } from '@inspector/events/events';
import { type Entry, Ledger } from '@inspector/events/ledger';
import type { Row } from '@inspector/events/row';
import { parseJson } from '@inspector/json/text';
import type { HeaderList } from '@inspector/protocol/constants';
import type { Finding, Problem } from '@inspector/protocol/finding';
import { MASK } from '@inspector/secrets/masks';
import { Secrets } from '@inspector/secrets/secrets';
import { Audit, type Checked } from './audit.ts';
import type { EventStore } from './files/event-file.ts';
import { FindingLog, internalError } from './finding-log.ts';
import { TraceLimit } from './limit.ts';
import { maskedBytes } from './payload.ts';

export interface Appended {
  seq: number;
  entries: Entry[];
}

export interface RecordingState {
  /** Says where the file that was there has gone. */
  readonly note: string | undefined;
  /** Once the trace is closed: why the recording is incomplete, if it is. A pipe is waited for until `deadline`. */
  loss(deadline: Promise<unknown>): Promise<string | undefined>;
}

type Listener = (event: TraceEvent, entries: Entry[]) => void;

const MAX_INTERNAL_ERRORS = 100;
/** Nothing is paired or answered without entries. */
export const DROPPED: Appended = { seq: -1, entries: [] };

const NO_ROW: Row = { seq: 0, time: 0, kind: 'marker', size: 0 };

const isServerOutput = (body: EventBody): boolean =>
  body.type === 'message' ? body.dir === 'in' : 'text' in body && body.type !== 'app-message';

const { timeOrigin } = performance;
const eventTime = (): number => Math.round((timeOrigin + performance.now()) * 1000) / 1000;

/** Everything that happened between us and one server, across its restarts. */
export class Trace {
  readonly secrets: Secrets;
  readonly ledger = new Ledger();
  readonly findings = new FindingLog(this.ledger);
  readonly limit = new TraceLimit();
  /** The server's name, for its file and for messages. */
  server = 'server';
  /** Absent where nobody will ask for a body again. */
  file: EventStore | undefined;
  /** Present with `--record`. */
  recording: RecordingState | undefined;
  readonly #audit: Audit;
  readonly #listeners = new Set<Listener>();
  readonly #reported = new Set<string>();
  #isReplay = false;
  #length = 0;

  /** Two traces of one server share its secrets. */
  constructor(secrets = new Secrets()) {
    this.secrets = secrets;
    this.#audit = new Audit(this.ledger, this.findings, secrets, (found, row) => this.addFinding(found, row));
  }

  get length(): number {
    return this.#length;
  }

  /** `value` is the parsed text of a message, which its sender or receiver already has. Never throws. */
  append(body: EventBody, value?: unknown): Appended {
    // A server that is being stopped takes a while to fall silent.
    if (this.limit.excess && isServerOutput(body)) return DROPPED;
    const event = this.record(body, this.#write);
    const size = 'text' in body ? byteLength(body) : 0;
    const appended = event.masked
      ? this.#take(event, valueOf(event), size, { event: { ...event, ...body }, value })
      : this.#take(event, value, size);
    this.limit.count(this.file);
    return appended;
  }

  readonly #write = (event: TraceEvent): void => this.file?.append(event);

  /** Numbers, times, masks and writes an event. If that fails, a finding takes its place. */
  protected record(body: EventBody, write: (event: TraceEvent) => void): TraceEvent {
    const seq = this.#length++;
    const time = eventTime();
    let event: TraceEvent;
    try {
      const masked = maskEvent(body, this.secrets);
      // A spread that comes first is several times slower in Node 20.
      event = { seq, time, ...masked };
      if (masked !== body) event.masked = true;
      write(event);
    } catch (error) {
      // Without the error's message, since masking may be what failed.
      const message = `Inspector had an internal error, and could not record an event of type ${body.type}.`;
      event = { seq, time, type: 'notice', finding: finding('internal-error', originOf(error), message) };
      write(event);
    }
    return event;
  }

  /** Takes an event of a recording, which is masked and written already. Never throws. */
  replay(event: TraceEvent): void {
    this.#isReplay = true;
    this.#length = event.seq + 1;
    this.#take(event, valueOf(event), 'text' in event ? byteLength(event) : 0);
  }

  /** Rows show the masked event. `original` is the one that the checks see, where the two differ. */
  #take(event: TraceEvent, value: unknown, size: number, original?: Checked): Appended {
    let entries: Entry[] = [];
    try {
      entries = this.ledger.add(event, value, size);
      this.#audit.enqueue({ event, value }, entries, original);
    } catch (error) {
      this.report(error);
    }
    return this.announce(event, entries);
  }

  protected announce(event: TraceEvent, entries: Entry[]): Appended {
    // Not by `contain`, whose closures are much of the cost of a flood.
    for (const listener of this.#listeners) {
      try {
        listener(event, entries);
      } catch (error) {
        this.report(error);
      }
    }
    return { seq: event.seq, entries };
  }

  /** The boundary around work on what a server sent: an exception is this server's finding, and ends nothing. */
  contain<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  /** Shows a bug of ours, once. It is also the `catch` of each promise that nobody awaits. */
  readonly report = (error: unknown): void => {
    const found = internalError(error);
    if (this.#reported.has(found.message) || this.#reported.size >= MAX_INTERNAL_ERRORS) return;
    this.#reported.add(found.message);
    // An event may still be on its way to the listeners.
    queueMicrotask(() => this.addFinding(found));
  };

  addFinding(found: KnownFinding, request?: number): void {
    // The events of a recording are its file's, and ours would take their numbers.
    if (this.#isReplay) this.findings.add(this.ledger.views.protocol.at(-1) ?? NO_ROW, found);
    else this.append({ type: 'notice', finding: found, request });
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Waits for the checks of everything appended so far. */
  checked(): Promise<void> {
    return this.#audit.caughtUp();
  }

  async problems(): Promise<Problem[]> {
    await this.checked();
    return this.findings.problems();
  }

  /** Those of a call that has ended, once it has been checked. */
  async findingsOf(seq: number): Promise<readonly Finding[]> {
    await this.checked();
    const row = this.ledger.rowOf(seq);
    return row ? this.findings.of(row) : [];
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

/** Returns the same event where it holds no credential. */
function maskEvent(event: EventBody, secrets: Secrets): EventBody {
  const masked = secrets.maskStrings(event);
  switch (masked.type) {
    case 'http-request':
    case 'http-response': {
      const headers: HeaderList = masked.headers.map(([name, value]) => [
        name,
        secrets.maskHeader(name, value),
      ]);
      const changed = headers.some(([, value], index) => value !== masked.headers[index]?.[1]);
      const withHeaders = changed ? { ...masked, headers } : masked;
      if (withHeaders.type === 'http-response') return withHeaders;
      const url = secrets.maskUrl(withHeaders.url);
      return url === withHeaders.url ? withHeaders : { ...withHeaders, url };
    }
    case 'message':
    case 'stdout':
    case 'stderr':
    case 'http-data': {
      if (masked === event || masked.base64 === undefined) return masked;
      return { ...masked, base64: maskedBytes(masked.base64, (text) => secrets.mask(text)) };
    }
    default:
      return masked;
  }
}
