// Saved calls, as the backend and the page speak of them.

import type { JsonPath } from '@inspector/json/text';
import type { Finding } from '@inspector/protocol/finding';

export const DEFAULT_TESTS_FILE = 'inspector.tests.yaml';

/** Something wrong with a file, which keeps it from running. Lines count from 1. */
export interface LineError {
  line: number;
  message: string;
}

export interface CallOutline {
  name: string;
  method: string;
  line: number;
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
  /** The command line that runs it. */
  command: string;
}

export interface TestsOutline {
  calls: CallOutline[];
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
  /** The errors that none of its calls caused, such as one in the handshake. They fail the run. */
  findings: Finding[];
  isRunning: boolean;
}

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
  /** The request's row, which tells how it ended and how the server's questions were answered. */
  row: number;
  method: string;
  params?: string;
  /** Unset: that of the same call in the file, or else a free one. */
  name?: string;
  expect: NewExpectation[];
  maxMs?: number;
  /** The `suspects` that are no secrets, by variable. */
  harmless: string[];
}

export interface SavedCall {
  path: string;
  name: string;
  /** The file has this call already, and only gains expectations. */
  isKnown: boolean;
  /** The lines that are added. */
  yaml: string;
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
