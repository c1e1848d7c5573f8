import { setImmediate } from 'node:timers/promises';
import type { Trace } from '@inspector/trace/trace';
import type { ExportFormat } from '@inspector/api/recordings';
import type { Rows } from '@inspector/events/row-list';
import { harText } from './har.ts';
import { recordingText } from './recording.ts';
import { ScrubbedEvents } from './scrubbed-events.ts';

export interface Export {
  /** The names of the credentials that are masked in it. */
  masked: string[];
  /** The file piece by piece, so that its size costs no memory. */
  pieces: Iterable<string>;
}

/** Without `rows`, of the whole trace. */
export async function exportTrace(
  format: ExportFormat,
  trace: Trace,
  name: string,
  rows?: Rows,
): Promise<Export> {
  const events = await ScrubbedEvents.of(trace);
  const source = { ledger: trace.ledger, events, server: events.scrubber.scrub(name), rows };
  const write = format === 'har' ? harText : recordingText;
  // The file begins with the list of its masks, so it is made once only to find them.
  for (const _ of write(source, [])) await setImmediate();
  const { masked } = events.scrubber;
  return { masked, pieces: write(source, masked) };
}
