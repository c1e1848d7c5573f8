import type { EventBody, TraceEvent } from '@inspector/events/events';
import { wholeCall } from '@inspector/events/row';
import type { Status } from '@inspector/protocol/status';
import type { Trace } from '../trace.ts';
import type { RecordingFile } from './recording-file.ts';

const ENDS_HERE = 'The recording ends here.';

/** Feeds a recording to a trace, which then has the rows and findings that the live one had. */
export class Playback {
  readonly file: RecordingFile;
  status: Status = { state: 'disconnected' };
  /** The time of the first event. */
  started: number | undefined;
  readonly #trace: Trace;
  #lastTime = 0;

  constructor(file: RecordingFile, trace: Trace) {
    this.file = trace.file = file;
    this.#trace = trace;
  }

  readonly #take = (event: TraceEvent): void => {
    this.started ??= event.time;
    this.#lastTime = event.time;
    if (event.type === 'status') this.status = event.status;
    this.#trace.replay(event);
  };

  /** Plays what the file has so far. */
  readOn(): Promise<void> {
    return this.file.readOn(this.#take);
  }

  /** Plays the rest. No answer can come after that, so whatever is still pending is lost. */
  async finish(): Promise<void> {
    await this.readOn();
    this.file.finish(this.#take);
    const { outline, views } = this.#trace.ledger;
    const reason = this.status.state === 'failed' ? this.status.failure.message : ENDS_HERE;
    for (const row of outline) {
      if (wholeCall(row).outcome === 'pending')
        this.#add({ type: 'abandon', request: row.seq, outcome: 'lost', reason });
    }
    for (const row of views.network)
      if (row.outcome === 'pending') this.#add({ type: 'http-end', http: row.seq, error: reason });
    if (this.status.state !== 'failed') this.status = { state: 'disconnected' };
  }

  #add(body: EventBody): void {
    const event = { ...body, seq: this.#trace.length, time: this.#lastTime };
    this.file.append(event);
    this.#trace.replay(event);
  }
}
