import type { EventBody, TraceEvent } from '@inspector/events/events';
import { type Appended, eventTime, Trace } from '@inspector/trace/trace';
import type { EventFile } from '@inspector/trace/event-file';
import { EventStream } from '@inspector/trace/event-stream';
import { notRecorded } from '@inspector/trace/internal-error';
import type { Excess } from '@inspector/trace/limit';
import { maskEvent } from '@inspector/trace/mask-event';

type Writer = EventFile | EventStream;

/**
 * The trace of a tap, which only masks and writes. Rows and findings are left to whoever reads the file,
 * so that they cost the host no time, and the tap no memory. Nothing here throws.
 */
export class Recorder extends Trace {
  readonly #writers = new Set<Writer>();
  readonly #onFailure: (path: string, error: unknown) => void;
  #next = 0;

  constructor(onFailure: (path: string, error: unknown) => void) {
    super();
    this.#onFailure = onFailure;
    this.limit.subscribe((excess) => this.#stop(excess));
  }

  /** To be called before the first event. */
  alsoTo(create: (onError: () => void) => Writer): void {
    const writer: Writer = create(() => this.#giveUp(writer, writer.failure));
    this.#writers.add(writer);
  }

  /** A tap may run for weeks, so what cannot be written is not held in memory. */
  #giveUp(writer: Writer, error: unknown): void {
    if (!this.#writers.delete(writer)) return;
    writer.close();
    this.#onFailure(writer.path, error);
  }

  #stop({ cause }: Excess): void {
    const fix = 'Restart the server in its host, or the tap, to start a new recording.';
    const message = `The tap stopped recording, because ${cause}. It goes on forwarding.`;
    this.addFinding({ rule: 'trace-limit', severity: 'error', message, where: 'tap', fix });
    for (const writer of this.#writers) this.#giveUp(writer, `${cause}. ${fix}`);
  }

  override append(body: EventBody): Appended {
    const appended = { seq: this.#next++, entries: [] };
    const [first] = this.#writers;
    if (!first) return appended;
    const place = { seq: appended.seq, time: eventTime() };
    try {
      const masked = maskEvent(body, this.secrets);
      this.#write({ ...place, ...masked, ...(masked !== body && { masked: true }) });
    } catch (error) {
      this.#write({ ...place, type: 'notice', finding: notRecorded(body.type, error) });
    }
    this.limit.count({ size: first.size });
    return appended;
  }

  #write(event: TraceEvent): void {
    for (const writer of this.#writers) writer.append(event);
  }

  override close(): void {
    for (const writer of this.#writers) writer.close();
  }

  /** Once it is closed: waits for a pipe until `impatience`, and reports what the last writes lost. */
  async settle(impatience: Promise<unknown>): Promise<void> {
    for (const writer of this.#writers) {
      if (writer instanceof EventStream) await writer.drained(impatience);
      if (writer.failure) this.#giveUp(writer, writer.failure);
    }
  }
}
