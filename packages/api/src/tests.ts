// Saved calls, as the backend and the page speak of them.

import type { Outcome } from '@inspector/events/row';
import type { JsonPath } from '@inspector/json/text';
import type { ListKind } from '@inspector/protocol/constants';
import type { Finding } from '@inspector/protocol/finding';

export const DEFAULT_TESTS_FILE = 'inspector.tests.yaml';

/** Something wrong with a file, which keeps it from running. Lines count from 1. */
export interface LineError {
  line: number;
  message: string;
}

/** The lists of calls in a file, in the order in which they run. */
export const SECTIONS = ['setup', 'calls', 'teardown'] as const;
export type Section = (typeof SECTIONS)[number];

export interface CallOutline {
  section: Section;
  name: string;
  method: string;
  line: number;
}

export interface PromptOutline {
  name: string;
  line: number;
  /** Changes with what the prompt asks and expects. */
  digest: string;
  passRate: number;
  /** The model that drafted it. */
  writtenBy?: string;
}

export interface TestFailure {
  line: number;
  message: string;
  /** For people: JSON or a pattern, masked, and cut where it is long. */
  expected?: string;
  actual?: string;
  /** Present where a finding failed the call. */
  rule?: string;
  fix?: string;
}

export interface CallResult extends CallOutline {
  status: 'passed' | 'failed' | 'skipped';
  milliseconds?: number;
  /** The request's row in the trace. */
  row?: number;
  /** If HTTP refused it. */
  httpStatus?: number;
  failures: TestFailure[];
  /** Why it was skipped. */
  reason?: string;
}

export interface TestsFile {
  /** Absolute. */
  path: string;
  /** With line feeds only, and secrets masked. Absent while there is no such file. */
  text?: string;
  revision: string;
  /** The command line that runs its calls. */
  command: string;
}

export interface TestsOutline {
  calls: CallOutline[];
  /** `tools` are those that each expects to be called. */
  prompts: (PromptOutline & { runs: number; tools: string[] })[];
  errors: LineError[];
  /** The names in `${env:NAME}` that the calls use. */
  variables: { name: string; isSet: boolean }[];
}

export interface TestRun {
  path: string;
  /** That of the file when the run began. */
  revision: string;
  /** The names of the calls that it makes, in order. */
  planned: string[];
  results: CallResult[];
  /** How many prompts the file has too. They need a model, so this run leaves them out. */
  prompts: number;
  /** The errors that none of its calls caused, such as one in the handshake. They fail the run. */
  findings: Finding[];
  isRunning: boolean;
  /** That of the server when the calls began. */
  generation?: number;
}

/** Of one kind of list: how many it has, and those that no test calls. */
export interface Coverage {
  kind: ListKind;
  total: number;
  untested: string[];
}

export const MAX_SAVED_CALLS = 200;

export const MATCHERS = ['equals', 'contains', 'matches'] as const;

export interface NewExpectation {
  path: JsonPath;
  /** A place in the JSON that the string at `path` holds. */
  inner?: JsonPath;
  matcher: (typeof MATCHERS)[number];
  /** The exact text of JSON. */
  value: string;
}

export interface SaveInput {
  path: string;
  /** The rows of the requests. The earlier calls that they need are saved with them. */
  rows: number[];
  /** For a single call, as are `expect` and `maxMs`. Unset: that of the same call in the file, or else a free one. */
  name?: string;
  expect: NewExpectation[];
  maxMs?: number;
  /** The `suspects` that are no secrets, by variable. */
  harmless: string[];
  /** The `captures` to write as the values that they have now, by id. */
  literal: string[];
  /** For a single call that the file has already: whether it is added again. Unset: as is most likely meant. */
  isNew?: boolean;
}

/** A call that could be saved. */
export interface MadeCall {
  row: number;
  name: string;
  /** The start of its arguments. */
  request: string;
  outcome: Outcome | undefined;
  /** It was made since the start that the latest call followed. */
  isRecent: boolean;
}

export interface SavedCall {
  path: string;
  /** That of the last call. */
  name: string;
  /** The file has the last call already, which only gains expectations. */
  isKnown: boolean;
  /** The name of the file's call that has the same request, if it is a single call. */
  sameAs?: string;
  /** The lines that are added. */
  yaml: string;
  /** The values that came from earlier results. */
  captures: { id: string; key: string; from: string; value: string }[];
  /** The file's expectations of this call that its result now contradicts, as YAML. */
  outdated: string[];
  /** The variables that stand in for secrets of the server's settings. */
  secrets: string[];
  /** Members that look like credentials by their names, each with the variable that stands in for it. */
  suspects: { key: string; variable: string }[];
}

/** The JSONPath of one place: `$.content[0].text`, `$["a b"]`. */
export function jsonPathOf(path: JsonPath): string {
  const step = (key: string | number): string =>
    typeof key === 'string' && /^[\p{L}_][\p{L}\d_]*$/u.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  return `$${path.map(step).join('')}`;
}
