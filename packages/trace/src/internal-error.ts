import type { Finding } from '@inspector/protocol/finding';

/** The function and the file that threw, without the folders of this machine. */
function placeOf(error: unknown): string {
  const frame = error instanceof Error ? /^ +at (.*:\d+\)?)$/m.exec(error.stack ?? '')?.[1] : undefined;
  return frame?.replace(/[^(]*[\\/]/, '') ?? 'Inspector';
}

const finding = (message: string, error: unknown): Finding => ({
  rule: 'internal-error',
  severity: 'error',
  message,
  where: placeOf(error),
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
