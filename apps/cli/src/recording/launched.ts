// What the web UI and the TUI say of the file that `--record` names.

import { InspectorError } from '@inspector/errors/error';
import type { Recording } from '@inspector/trace/recording';
import { lastLines } from '../signals.ts';

/** To be called once its server is closed. */
export async function requireWhole(recording: Recording | undefined): Promise<void> {
  const loss = await recording?.loss(lastLines());
  if (loss !== undefined) throw new InspectorError(loss);
}
