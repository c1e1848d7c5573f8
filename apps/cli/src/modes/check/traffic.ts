// The traffic of a real host, or of the conformance checks, which has a recording of its own.

import { join, parse } from 'node:path';
import { InspectorError } from '@inspector/errors/error';
import type { Server } from '@inspector/workspace/server';
import { lastLines } from '../../lifetime.ts';

export function recordingBeside(recording: string, label: string): string {
  const { dir, name, ext } = parse(recording);
  return join(dir, `${name}.${label}${ext}`);
}

/** Throws if its recording is incomplete. */
export async function closeTraffic(traffic: Server): Promise<void> {
  await traffic.close();
  const loss = await traffic.trace.recording?.loss(lastLines());
  if (loss !== undefined) throw new InspectorError(loss, { code: 'output_write_failed' });
}
