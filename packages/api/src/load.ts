// Load tests: what to run, and its report.

export const DEFAULT_LOAD = { concurrency: 10, durationMs: 10_000 };
export const MAX_CONCURRENCY = 10_000;
export const MAX_STAGES = 1000;

export interface Staging {
  /** What each level sets. */
  stepBy: 'concurrency' | 'rate';
  levels: number[];
  /** Of each stage. */
  durationMs: number;
}

/** It ends at whichever bound comes first. Calls in flight then still finish. */
export interface LoadBounds {
  concurrency: number;
  requestLimit?: number;
  durationMs?: number;
  /** At most this many begin in a second. */
  rate?: number;
  /** With a rate: a call that finds no free worker waits for one, and its latency includes that wait. */
  openLoop?: boolean;
}

export interface LoadPlan extends LoadBounds {
  warmupMs?: number;
  /** In place of `requestLimit`, `durationMs` and the bound that it steps. */
  staging?: Staging;
}

export type Latency = Record<'min' | 'mean' | 'p50' | 'p90' | 'p95' | 'p99' | 'p999' | 'max', number>;

export interface MessageCount {
  message: string;
  count: number;
}

/** What came of the calls of a run, a stage, an interval or a scenario's step. */
export interface LoadFigures {
  /** Those that have ended, unless we cancelled them. */
  requests: number;
  ok: number;
  toolErrors: number;
  errors: number;
  errorRate: number;
  /** Calls a second. */
  throughput: number;
  okThroughput: number;
  /** Of the successful calls, since quick failures would flatter it. */
  latencyMs: Latency | null;
  /** Of the failed calls that were answered. */
  errorLatencyMs: Latency | null;
  /** The most frequent. */
  errorMessages: MessageCount[];
  toolErrorMessages: MessageCount[];
  errorsByKind: Record<string, number>;
}

/** How well a rate was kept. */
export interface Pace {
  plannedStarts: number;
  /** Planned calls that never began. */
  droppedSlots: number;
  achievedRate: number;
}

export interface LoadStage extends LoadBounds, LoadFigures, Partial<Pace> {
  /** From 1. */
  stage: number;
  stepBy: Staging['stepBy'];
  level: number;
  elapsedMs: number;
}

/** The calls that ended in it. */
export interface LoadInterval extends LoadFigures {
  startMs: number;
  endMs: number;
}

/** One kind of request in a scenario. */
export interface ScenarioStep {
  name: string;
  method: string;
  /** The tool, prompt or URI. */
  target: string;
  weight: number;
}

export interface ChurnReport {
  callsPerSession: number;
  opened: number;
  failed: number;
  connectMs: Latency | null;
  errorMessages: MessageCount[];
}

/** The official Inspector's report, with more members. */
export interface LoadReport extends LoadBounds, LoadFigures, Partial<Pace> {
  inFlight: number;
  /** Those that were in flight when the run was stopped. They are in no other figure. */
  cancelled: number;
  /** Without the warm-up. */
  elapsedMs: number;
  /** Errors in no answer, such as text on stdout, and the first one's message. Among calls that overlap, none can be blamed. */
  strayErrors?: MessageCount;
  /** Each counts the answered calls that took longer than the one before, and at most `upToMs`. */
  histogram: { upToMs: number; count: number }[];
  /** Its calls are in no other figure. */
  warmup?: { durationMs: number; requests: number; ok: number; failed: number };
  stages?: LoadStage[];
  steps?: (ScenarioStep & LoadFigures)[];
  intervals?: LoadInterval[];
  churn?: ChurnReport;
  stoppedEarly?: { reason: 'stopped' | 'connection_lost' | 'threshold_breached'; detail: string };
}

export interface LoadState {
  tool: string;
  plan: LoadPlan;
  isRunning: boolean;
  isWarmingUp: boolean;
  report: LoadReport;
}

/** The bounds of each stage. A plan without stages is its only one. */
export function stagesOf(plan: LoadPlan): [LoadBounds, ...LoadBounds[]] {
  const { concurrency, requestLimit, durationMs, rate, openLoop, staging } = plan;
  const bounds = { concurrency, requestLimit, durationMs, rate, openLoop };
  if (!staging) return [bounds];
  const [first = bounds, ...rest] = staging.levels.map((level) => ({
    ...bounds,
    requestLimit: undefined,
    durationMs: staging.durationMs,
    [staging.stepBy]: level,
  }));
  return [first, ...rest];
}

/** Those of the whole run, as its report gives them. */
export function boundsOf(plan: LoadPlan): LoadBounds {
  const { staging } = plan;
  const stages = stagesOf(plan);
  if (!staging) return stages[0];
  return {
    concurrency: Math.max(...stages.map(({ concurrency }) => concurrency)),
    durationMs: Math.round(staging.durationMs * stages.length),
    rate: staging.stepBy === 'rate' ? undefined : plan.rate,
    openLoop: plan.openLoop,
  };
}
