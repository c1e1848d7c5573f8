import { finding, FINDINGS } from '@inspector/checks/findings/finding';
import type { EventBody } from '@inspector/events/events';
import type { EventFile } from '@inspector/trace/files/event-file';
import { EventStream } from '@inspector/trace/files/event-stream';
import type { Excess } from '@inspector/trace/limit';
import { type Appended, DROPPED, Trace } from '@inspector/trace/trace';

type Writer = EventFile | EventStream;

/**
 * The trace of a tap, which only masks and writes. Rows and findings are left to whoever reads the file,
 * so that they cost the host no time, and the tap no memory. Nothing here throws.
 */
export class Recorder extends Trace {
  readonly #writers = new Set<Writer>();
  readonly #onFailure: (path: string, error: unknown) => void;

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
    const message = `The tap stopped recording, because ${cause}. It continues to forward messages.`;
    this.addFinding(finding('trace-limit', 'tap', message));
    for (const writer of this.#writers) this.#giveUp(writer, `${cause}. ${FINDINGS['trace-limit'].fix}`);
  }

  override append(body: EventBody): Appended {
    const [first] = this.#writers;
    if (!first) return DROPPED;
    const recorded = this.record(body, (event) => this.#writers.forEach((writer) => writer.append(event)));
    this.limit.count({ size: first.size });
    return this.announce(recorded, []);
  }

  override close(): void {
    for (const writer of this.#writers) writer.close();
  }

  /** Once it is closed: waits for a pipe until `deadline`, and reports what the last writes lost. */
  async settle(deadline: Promise<unknown>): Promise<void> {
    for (const writer of this.#writers) {
      if (writer instanceof EventStream) await writer.drained(deadline);
      if (writer.failure) this.#giveUp(writer, writer.failure);
    }
  }
}
