// What the web UI and the TUI say of the file that `--record` names.

import type { Recording } from '@inspector/trace/recording';
import { CliError } from '../cli-error.ts';
import { lastLines } from '../signals.ts';

/** To be called once its server is closed. */
export async function requireWhole(recording: Recording | undefined): Promise<void> {
  const loss = await recording?.loss(lastLines());
  if (loss !== undefined) throw new CliError(loss);
}
