import { rmSync } from 'node:fs';
import type { Trace } from '@inspector/client/trace';
import { messageOf, Refusal } from './refusal.ts';
import { newTracePath } from './trace-files.ts';

interface Recorded {
  id: string;
  trace: Trace;
  entry: { name: string };
  keepsTrace: boolean;
}

/** `path` is that of `--record`. Without it, the trace goes to the state folder. */
export function startRecording({ id, trace, entry, keepsTrace }: Recorded, path?: string): void {
  try {
    const file = path ?? newTracePath(id, { keep: keepsTrace });
    trace.recordTo(file, entry.name);
    if (path === undefined && !keepsTrace) rmSync(file);
  } catch (error) {
    const hint = path === undefined ? ' MCP_STORAGE_DIR chooses another folder.' : '';
    throw new Refusal(500, `The trace cannot be written: ${messageOf(error)}.${hint}`);
  }
}
