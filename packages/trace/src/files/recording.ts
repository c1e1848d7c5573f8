// Gives a live trace its file.

import { finding, type KnownFinding } from '@inspector/checks/findings/finding';
import { TRACE_FORMAT, TRACE_VERSION, type TraceHeader } from '@inspector/events/header';
import { MAX_UNWRITTEN_BYTES } from '@inspector/protocol/limits';
import type { RecordingState, Trace } from '../trace.ts';
import { EventFile } from './event-file.ts';
import { EventStream } from './event-stream.ts';
import { openRecordTarget, writerFor } from './record-target.ts';

const HELD = `Until it can, up to ${MAX_UNWRITTEN_BYTES / 2 ** 20} MiB is kept in memory, and is lost when Inspector exits.`;

const headerFor = ({ server }: Trace): TraceHeader => ({
  format: TRACE_FORMAT,
  version: TRACE_VERSION,
  server,
});

const notWritten = (where: string, error: Error, consequence: string, fix?: string): KnownFinding =>
  finding(
    'trace-not-written',
    where,
    `Inspector cannot write the recording (${error.message}). ${consequence}`,
    { fix },
  );

/** In a file of our own, which `open` creates. To be called before the first event. Never throws. */
export function storeTrace(trace: Trace, path: string, open: () => number): void {
  const fix =
    'Free some space there, or choose another folder with MCP_STORAGE_DIR. Export saves what is in memory.';
  const onError = (error: Error): void => trace.addFinding(notWritten(path, error, HELD, fix));
  trace.file = new EventFile(path, headerFor(trace), onError, open);
}

/** What `--record` asks for. */
export class Recording implements RecordingState {
  readonly note: string | undefined;
  readonly #writer: EventFile | EventStream;

  /** To be made before the first event. Throws if the path cannot be written. */
  constructor(trace: Trace, path: string) {
    const target = openRecordTarget(path);
    this.note = target.setAside && `${path} already existed, and was renamed to ${target.setAside}.`;
    const writer = writerFor(target, headerFor(trace), (error) =>
      trace.addFinding(
        'stream' in target
          ? notWritten(path, error, 'Later events are not recorded.', 'Record to a file.')
          : notWritten(path, error, HELD),
      ),
    );
    if (writer instanceof EventFile) trace.file = writer;
    else trace.subscribe((event) => writer.append(event));
    this.#writer = writer;
  }

  async loss(deadline: Promise<unknown>): Promise<string | undefined> {
    const writer = this.#writer;
    if (writer instanceof EventStream) await writer.drained(deadline);
    return writer.failure && `The --record file ${writer.path} is incomplete: ${writer.failure.message}`;
  }
}
