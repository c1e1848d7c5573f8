import { rmSync } from 'node:fs';
import { InspectorError, messageOf } from '@inspector/errors/error';
import type { Trace } from '@inspector/trace/trace';
import { Recording, storeTrace } from '@inspector/trace/files/recording';
import { createTraceFile, newTracePath } from './trace-files.ts';

interface Recorded {
  id: string;
  trace: Trace;
  entry: { name: string };
  keepsTrace: boolean;
}

/** Throws only for a `path`, which is that of `--record`. Without one, the trace goes to the state folder. */
export function startRecording({ id, trace, entry, keepsTrace }: Recorded, path?: string): void {
  trace.server = entry.name;
  try {
    if (path !== undefined) trace.recording = new Recording(trace, path);
  } catch (error) {
    throw new InspectorError(`Could not write --record file ${path}: ${messageOf(error)}`);
  }
  if (trace.file) return;
  // Bodies are read back, which a pipe does not allow.
  const keep = keepsTrace && path === undefined;
  const own = newTracePath(id, { keep });
  storeTrace(trace, own, () => {
    const descriptor = createTraceFile(own);
    if (!keep) rmSync(own);
    return descriptor;
  });
}
