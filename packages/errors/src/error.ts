/** Those up to `input_required` are the codes of the command line's error line. */
export type ErrorCode =
  | 'error'
  | 'output_not_raw'
  | 'output_write_failed'
  | 'no_app'
  | 'auth_required'
  | 'auth_wait_timeout'
  | 'no_stored_token'
  | 'unreachable'
  | 'tool_is_error'
  | 'tool_not_found'
  | 'check_failed'
  | 'load_error_rate_exceeded'
  | 'load_p50_exceeded'
  | 'load_p95_exceeded'
  | 'load_p99_exceeded'
  | 'load_throughput_below'
  | 'load_regression'
  | 'load_baseline_mismatch'
  | 'load_baseline_invalid'
  | 'load_args_invalid'
  | 'load_scenario_invalid'
  | 'load_flag_conflict'
  | 'skills_unsupported'
  | 'skills_nonconformant'
  | 'skills_incomplete'
  | 'skills_unverifiable'
  | 'skills_empty'
  | 'events_unsupported'
  | 'event_type_not_found'
  | 'delivery_mode_unsupported'
  | 'input_required'
  | 'not_found'
  | 'internal_error';

/** What a script may want to know of a failure, besides its message. */
export interface ErrorDetails {
  /** The system's name for it, such as ECONNREFUSED. */
  reason?: string;
  status?: number;
  url?: string;
  /** The server's, as are `signal` and `stderr`. */
  exitCode?: number;
  signal?: string;
  stderr?: string[];
  /** The exact text of the server's JSON-RPC error. */
  rpcJson?: string;
}

export interface ErrorOptions extends ErrorDetails {
  code?: ErrorCode;
  /** What to do about it. */
  hint?: string;
  cause?: unknown;
}

/**
 * An error that is written for the user. Each front end maps its code to an HTTP status or an exit code.
 * Anything else that is thrown is a bug of ours, and is shown as one.
 */
export class InspectorError extends Error {
  readonly code: ErrorCode;
  readonly hint: string | undefined;
  readonly details: ErrorDetails;

  constructor(message: string, { code = 'error', hint, cause, ...details }: ErrorOptions = {}) {
    super(message, { cause });
    this.code = code;
    this.hint = hint;
    this.details = details;
  }
}

/** An error on its way to another process. */
export type ErrorData = Omit<ErrorOptions, 'cause'> & { message: string };

export const errorData = ({ message, code, hint, details }: InspectorError): ErrorData => ({
  message,
  code,
  hint,
  ...details,
});

export const errorFrom = ({ message, ...options }: ErrorData): InspectorError =>
  new InspectorError(message, options);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The function and the file that threw, without the folders of this machine. */
export function originOf(error: unknown): string {
  const frame = error instanceof Error ? /^ +at (.*:\d+\)?)$/m.exec(error.stack ?? '')?.[1] : undefined;
  return frame?.replace(/[^(]*[\\/]/, '') ?? 'Inspector';
}

export function toInspectorError(error: unknown): InspectorError {
  if (error instanceof InspectorError) return error;
  // The system's own errors, such as a full disk, name their cause.
  if (error instanceof Error && 'syscall' in error)
    return new InspectorError(error.message, { cause: error });
  return new InspectorError(`Inspector had an internal error: ${messageOf(error)}`, {
    code: 'internal_error',
    hint: `This is a bug in Inspector, not in the server. Please report it, and say that it is in ${originOf(error)}.`,
    cause: error,
  });
}
