// The prompts of a tests file, and what models did with them.

import type { Turn } from './chat.ts';
import type { PromptOutline, TestFailure } from './tests.ts';

export const DEFAULT_RUNS = 10;
export const MAX_RUNS = 1000;
export const DEFAULT_CONCURRENCY = 4;
export const MAX_CONCURRENCY = 32;

/** What went wrong in the calls of a conversation. A call that the server rejects for its arguments counts twice. */
export interface CallCounts {
  calls: number;
  invalidArguments: number;
  toolErrors: number;
  unknownTools: number;
  /** Those that never reached the server, as one that was not allowed. */
  notSent: number;
}

export interface RunCounts extends CallCounts {
  /** To the model and the judge, with the retries. */
  requests: number;
  retries: number;
}

/** Why a run says nothing about the model. */
export interface RunError {
  cause: 'endpoint' | 'server' | 'permission' | 'judge' | 'file' | 'limit' | 'stopped';
  message: string;
  hint?: string;
}

/** `null` stands for no tool. */
export interface Choice {
  expected: string | null;
  chosen: string | null;
}

export interface Judgement {
  criterion: string;
  passed: boolean;
  reason: string;
  model: string;
}

export interface PromptRun {
  status: 'passed' | 'failed' | 'unscored';
  failures: TestFailure[];
  error?: RunError;
  /** The tool whose call was not allowed, and so ended the run. */
  endedAt?: string;
  counts: RunCounts;
  tokens?: { input: number; output: number };
  choices: Choice[];
  judgements: Judgement[];
  milliseconds: number;
  turns: Turn[];
}

/** Of the runs that were scored. Without any, there is no rate. */
export interface Rate {
  passed: number;
  failed: number;
  rate?: number;
  /** Wilson's, at 95%. */
  interval?: [low: number, high: number];
}

export interface Change {
  verdict: 'regression' | 'improvement' | 'undecided' | 'same' | 'not-compared';
  before?: Rate & { model: string };
  /** If undecided: how many runs on each side would tell, should both rates hold. Absent past `MAX_RUNS`. */
  runsNeeded?: number;
  /** Why it was not compared. */
  reason?: string;
}

/** One prompt on one model. */
export interface PromptSummary extends PromptOutline, Rate {
  model: string;
  /** `incomplete`: the runs that were not scored could decide it either way. */
  status: 'passed' | 'failed' | 'incomplete';
  /** How many runs it has once they have all ended. */
  planned: number;
  unscored: number;
  /** The model that judged its runs. */
  judgedBy?: string;
  /** Says that the model may never have seen its tools. */
  warning?: string;
  counts: RunCounts;
  tokens?: PromptRun['tokens'];
  choices: (Choice & { runs: number })[];
  change?: Change;
}

export interface PromptResult extends PromptSummary {
  runs: PromptRun[];
}

/** The most requests that the runs can make, with judges and retries. */
export interface Ceiling {
  prompts: number;
  models: number;
  runs: number;
  requests: number;
}

/** What the page shows before it starts. */
export interface EvalPlan {
  /** That of the file. */
  revision: string;
  ceiling: Ceiling;
  models: { label: string; baseUrl: string }[];
  /** The tools that the file's own calls name. */
  calledByFile: string[];
  readOnly: string[];
  allowedByFile: string[];
  /** A call of one of these ends its run, unless the user allows it. */
  others: string[];
}

export type EditedDescription = [tool: string, text: string];

export interface EvalCell extends PromptSummary {
  /** Changes with each evaluation. */
  id: number;
  /** What the model read in place of the server's descriptions. */
  edited: EditedDescription[];
  /** The tools that were edited for the result that it is compared with. */
  editedBefore?: string[];
}

/** A run without its conversation. */
export type RunOutline = Omit<PromptRun, 'turns'>;

/** The latest result of each prompt on each model, for one file. */
export interface EvalState {
  cells: EvalCell[];
  progress?: { id: number; done: number; total: number; requests: number; ceiling: number };
  /** Set-up and teardown calls that did not pass, and whatever else ended the latest evaluation. */
  errors: string[];
  wasStopped: boolean;
}

/** A prompt that can be added to a file. `json` is its exact text. */
export interface NewPrompt {
  json: string;
  yaml: string;
}

export const CALL_USES = ['calls', 'never', 'ignore'] as const;

/** A call of a chat, as a prompt would expect it. */
export interface ChatStep {
  id: string;
  tool: string;
  use: (typeof CALL_USES)[number];
  arguments: { key: string; value: string; isKept: boolean }[];
}
