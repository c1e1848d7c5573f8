// Many calls of one tool.

export const DEFAULT_LOAD = { concurrency: 10, durationMs: 10_000 };
export const MAX_CONCURRENCY = 10_000;

/** It ends at whichever bound comes first. Calls in flight then still finish. */
export interface LoadPlan {
  concurrency: number;
  requestLimit?: number;
  durationMs?: number;
  /** At most this many begin in a second. */
  rate?: number;
}

/** The official Inspector's report, with more members. */
export interface LoadReport extends LoadPlan {
  /** Those that have ended, unless we cancelled them. */
  requests: number;
  inFlight: number;
  /** Those that were in flight when the run was stopped. They are in no other figure. */
  cancelled: number;
  ok: number;
  toolErrors: number;
  errors: number;
  errorRate: number;
  elapsedMs: number;
  /** Calls a second. */
  throughput: number;
  /** Of the calls that were answered. All are 0 until one is. */
  latencyMs: Record<'min' | 'mean' | 'p50' | 'p90' | 'p95' | 'p99' | 'max', number>;
  /** The most frequent. */
  errorMessages: { message: string; count: number }[];
  errorsByKind: Record<string, number>;
  /** Errors in no answer, such as text on stdout, and the first one's message. Among calls that overlap, none can be blamed. */
  strayErrors?: { message: string; count: number };
  /** Each counts the calls that took longer than the one before, and at most `upToMs`. */
  histogram: { upToMs: number; count: number }[];
}

export interface LoadState {
  tool: string;
  isRunning: boolean;
  report: LoadReport;
}
