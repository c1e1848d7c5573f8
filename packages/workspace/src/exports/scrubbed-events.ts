import { setImmediate } from 'node:timers/promises';
import type { Trace } from '@inspector/client/trace';
import { maskedBytes } from '@inspector/client/trace/mask-event';
import type { TraceEvent } from '@inspector/wire/events';
import { Scrubber } from '@inspector/wire/secrets/scrubber';
import { mapStrings } from '@inspector/wire/secrets/strings';

const BATCH_BYTES = 1024 * 1024;

/** A trace's events as they may leave the machine. Those that come after it was made are not among them. */
export class ScrubbedEvents {
  readonly scrubber: Scrubber;
  readonly length: number;
  readonly #trace: Trace;

  private constructor(trace: Trace) {
    this.scrubber = new Scrubber(trace.secrets);
    this.#trace = trace;
    this.length = trace.length;
  }

  /** Reads the whole trace first, since a log line may repeat a credential before its name is seen. */
  static async of(trace: Trace): Promise<ScrubbedEvents> {
    const events = new ScrubbedEvents(trace);
    for (const batch of events.#batches()) {
      for (const event of batch)
        mapStrings(event, (text, key) => (key === 'base64' ? text : events.scrubber.learn(text)));
      await setImmediate();
    }
    return events;
  }

  read(seq: number | undefined): TraceEvent | undefined {
    const event = seq === undefined || seq >= this.length ? undefined : this.#trace.file?.read(seq);
    return event && this.#scrub(event);
  }

  /** In order, a megabyte of the trace at a time. */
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

  #scrub(event: TraceEvent): TraceEvent {
    const scrub = (text: string): string => this.scrubber.scrub(text);
    const scrubbed = mapStrings(event, (text, key) => (key === 'base64' ? text : scrub(text)));
    if (scrubbed === event) return event;
    const hasBytes = 'base64' in scrubbed && scrubbed.base64 !== undefined;
    return {
      ...scrubbed,
      ...(hasBytes && { base64: maskedBytes(scrubbed.base64 ?? '', scrub) }),
      masked: true,
    };
  }
}
