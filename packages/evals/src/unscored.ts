import type { RunError } from '@inspector/api/evals';
import { InspectorError } from '@inspector/errors/error';

/** Ends a run for a reason that is not the model's doing. */
export class Unscored extends InspectorError {
  readonly error: RunError;

  constructor(cause: RunError['cause'], message: string, hint?: string) {
    super(message, { hint });
    this.error = { cause, message, hint };
  }
}

export function checkNotStopped(signal: AbortSignal): void {
  if (signal.aborted) throw new Unscored('stopped', 'The run was stopped.');
}

/** For `catch`. Any other error is a bug, and is thrown again. */
export function asUnscored(error: unknown): Unscored {
  if (error instanceof Unscored) return error;
  throw error;
}
