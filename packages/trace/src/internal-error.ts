import { originOf } from '@inspector/errors/error';
import type { Finding } from '@inspector/protocol/finding';

const finding = (message: string, error: unknown): Finding => ({
  rule: 'internal-error',
  severity: 'error',
  message,
  where: originOf(error),
  fix: 'This is a bug in Inspector, not in the server. Please report it, with the recording.',
});

export const internalError = (error: unknown): Finding =>
  finding(
    `Inspector had an internal error, so something here may be missing or unchecked. ${String(error)}`,
    error,
  );

/** Takes the place of an event. It leaves out the error's message, since masking may be what failed. */
export const notRecorded = (type: string, error: unknown): Finding =>
  finding(`Inspector had an internal error, and could not record an event of type ${type}.`, error);
