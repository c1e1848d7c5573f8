import type { Severity } from '@inspector/protocol/finding';
import type { Task } from '@inspector/protocol/task';
import type { Abandonment, Direction } from './events.ts';

/** Only a call as a whole is `failed-check`: it was answered with a result, and has an error among its findings. */
export type Outcome = 'pending' | 'ok' | 'failed-check' | 'tool-error' | 'protocol-error' | Abandonment;

export const OUTCOME_LABELS: Record<Outcome, string> = {
  pending: 'pending',
  ok: 'ok',
  'failed-check': 'failed a check',
  'tool-error': 'tool error',
  'protocol-error': 'protocol error',
  cancelled: 'cancelled',
  'timed-out': 'timed out',
  lost: 'lost',
};

const FAILURES = new Set<Outcome | undefined>([
  'failed-check',
  'tool-error',
  'protocol-error',
  'timed-out',
  'lost',
]);

export const isFailure = (outcome: Outcome | undefined): boolean => FAILURES.has(outcome);

/** It was answered with a result that is no error, whatever the checks found in it. */
export const hasResult = (outcome: Outcome | undefined): boolean =>
  outcome === 'ok' || outcome === 'failed-check';

export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

/** How a call went on after its first answer, which was `input_required`, a task, or an error about its headers. */
export interface FollowUp extends Pick<Row, 'duration' | 'reason' | 'response' | 'responseSize'> {
  outcome: Outcome;
  /** How many times the request has been sent. */
  rounds: number;
  /** Present once it has become a task. */
  task?: Task;
}

export const VIEWS = ['protocol', 'console', 'network', 'logs'] as const;
export type View = (typeof VIEWS)[number];

/**
 * One line of a view of the trace: an event together with those that belong to it.
 * - `request`: an exchange, with its response, progress and cancellation folded in
 * - `response`: one that fits no request
 * - `invalid`: JSON that is no JSON-RPC message, or raw text that we were told to send
 * - `marker`: a process start or exit, a change of status or a notice
 */
export interface Row {
  /** The `seq` of its first event. */
  seq: number;
  time: number;
  kind: 'request' | 'notification' | 'response' | 'invalid' | 'stdout' | 'stderr' | 'http' | 'marker';
  /** The length of its first event's text, in bytes. */
  size: number;
  dir?: Direction;
  /** The JSON-RPC or HTTP method. */
  method?: string;
  /** The tool, prompt, URI, log level or URL; for a marker, its whole text. */
  name?: string;
  /** That of a log message. */
  logger?: string;
  /** Set for `request` and `http` rows. */
  outcome?: Outcome;
  /** Milliseconds until the outcome. */
  duration?: number;
  /** Why it has no response. */
  reason?: string;
  /** The `seq` of the response, which may have come after the request was abandoned. */
  response?: number;
  responseSize?: number;
  late?: true;
  progress?: Progress;
  /** When progress came, in milliseconds after `time`. Where it came often, a sample. */
  ticks?: number[];
  /** The W3C trace context in its `_meta`. */
  traceparent?: string;
  /** The HTTP status. */
  status?: number;
  /** That of its worst finding. A call's first row has those of the whole call. */
  severity?: Severity;
  pinned?: boolean;
  /** Which of an HTTP tap's hosts it belongs to. */
  session?: number;
  /** `view`: between an MCP App and Inspector, unseen by the server. `relay`: sent to the server for an app. */
  app?: 'view' | 'relay';
  /** Present if it was sent to a named connection from outside the page. */
  via?: string;
  /** The first row of the call that this round, poll or request of the server's belongs to. */
  parent?: number;
  /** For a retry, its place among the rounds of its call; the first retry is round 2. */
  round?: number;
  /** Its response is not the result yet. */
  interim?: 'input_required' | 'task' | 'refused';
  followUp?: FollowUp;
}

/** What a server sends and nothing answers: its notifications and its output. Such a row is complete at once. */
export function isOutput({ kind, dir, outcome, app }: Row): boolean {
  return dir !== 'out' && outcome === undefined && app === undefined && kind !== 'marker';
}

/** How a call ended as a whole, after its rounds, its task and its checks. */
export function outcomeOf({ outcome: first, followUp, severity, kind, dir }: Row): Outcome | undefined {
  const outcome = followUp?.outcome ?? first;
  const isOurs = kind === 'request' && dir === 'out';
  return outcome === 'ok' && severity === 'error' && isOurs ? 'failed-check' : outcome;
}

/** A call's first row with the outcome and the response of the call as a whole. See also `unwrapTask`. */
export function wholeCall<T extends Row>(row: T): T {
  const outcome = outcomeOf(row);
  if (!row.followUp) return outcome === row.outcome ? row : { ...row, outcome };
  const { duration, reason, response, responseSize } = row.followUp;
  return { ...row, outcome, duration, reason, response, responseSize, interim: undefined };
}

/** Rows stay in memory, so what one keeps of a message is bounded. */

export const MAX_LABEL_LENGTH = 1000;

export function labelOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value.slice(0, MAX_LABEL_LENGTH) : undefined;
}

export function progressOf({ progress, total, message }: Record<string, unknown>): Progress {
  return {
    progress: typeof progress === 'number' ? progress : 0,
    total: typeof total === 'number' ? total : undefined,
    message: labelOf(message),
  };
}
