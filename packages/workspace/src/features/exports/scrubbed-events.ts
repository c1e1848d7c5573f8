import { setImmediate } from 'node:timers/promises';
import { runTask } from '@inspector/workers/threads';
import type { Trace } from '@inspector/trace/trace';
import { maskedBytes } from '@inspector/trace/payload';
import type { TraceEvent } from '@inspector/events/events';
import { type Found, Scrubber } from '@inspector/secrets/scrubber';
import { mapStrings } from '@inspector/secrets/strings';
import { FIND_CREDENTIALS } from './find-task.ts';

const BATCH_BYTES = 256 * 1024;
const LARGE_LENGTH = 256 * 1024;

/** A trace's events as they may leave the machine. Those that come after it was made are not among them. */
export class ScrubbedEvents {
  readonly scrubber: Scrubber;
  readonly length: number;
  readonly #trace: Trace;
  /** By `seq`, the credentials of each large text, which is searched only once. */
  readonly #found = new Map<number, Found[]>();

  private constructor(trace: Trace) {
    this.scrubber = new Scrubber(trace.secrets);
    this.#trace = trace;
    this.length = trace.length;
  }

  /** Reads the whole trace first, since a log line may repeat a credential before its name is seen. */
  static async of(trace: Trace): Promise<ScrubbedEvents> {
    const events = new ScrubbedEvents(trace);
    for (const batch of events.#batches()) {
      for (const event of batch) await events.#learn(event);
      await setImmediate();
    }
    return events;
  }

  read(seq: number | undefined): TraceEvent | undefined {
    const event = seq === undefined || seq >= this.length ? undefined : this.#trace.file?.read(seq);
    return event && this.#scrub(event);
  }

  /** In order, a part of the trace at a time. */
  *chosen(isChosen: (event: TraceEvent) => boolean): Generator<TraceEvent[]> {
    for (const batch of this.#batches()) yield batch.filter(isChosen).map((event) => this.#scrub(event));
  }

  *#batches(): Generator<TraceEvent[]> {
    for (let seq = 0; seq < this.length;) {
      const events = this.#trace.file?.readFrom(seq, BATCH_BYTES) ?? [];
      seq = (events.at(-1)?.seq ?? seq) + 1;
      yield events.filter((event) => event.seq < this.length);
    }
  }

  async #learn(event: TraceEvent): Promise<void> {
    if ('text' in event && event.text.length > LARGE_LENGTH)
      this.#found.set(event.seq, await runTask(FIND_CREDENTIALS, event.text));
    this.#mapTexts(event, (text, found) => this.scrubber.learn(text, found));
  }

  #mapTexts(event: TraceEvent, change: (text: string, found?: Found[]) => string): TraceEvent {
    return mapStrings(event, (text, key) =>
      key === 'base64' ? text : change(text, key === 'text' ? this.#found.get(event.seq) : undefined),
    );
  }

  #scrub(event: TraceEvent): TraceEvent {
    const scrub = (text: string, found?: Found[]): string => this.scrubber.scrub(text, found);
    const scrubbed = this.#mapTexts(event, scrub);
    if (scrubbed === event) return event;
    const hasBytes = 'base64' in scrubbed && scrubbed.base64 !== undefined;
    return {
      ...scrubbed,
      ...(hasBytes && { base64: maskedBytes(scrubbed.base64 ?? '', scrub) }),
      masked: true,
    };
  }
}
