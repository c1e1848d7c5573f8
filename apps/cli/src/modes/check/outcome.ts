// What became of each server of a check.

import type { Report, UnusedIgnore } from '@inspector/api/checks';
import type { InspectorError } from '@inspector/errors/error';

export interface Checked {
  status: 'checked';
  report: Report;
  /** Where SARIF places its findings. */
  file: string | undefined;
  /** Why the server could not be connected, if only its conformance was checked. */
  failure?: InspectorError;
}

export interface Failed {
  status: 'failed';
  server: string;
  /** Its secrets are masked. */
  error: InspectorError;
}

export interface Skipped {
  status: 'skipped';
  server: string;
  reason: string;
}

export type Outcome = Checked | Failed | Skipped;

/** Of every server of a file. */
export interface FileReport {
  path: string;
  outcomes: Outcome[];
  /** Those that matched in none of the servers. */
  unusedIgnores: UnusedIgnore[];
}

export const reportsOf = (outcomes: readonly Outcome[]): Report[] =>
  outcomes.flatMap((outcome) => (outcome.status === 'checked' ? outcome.report : []));

export const serverOf = (outcome: Outcome): string =>
  outcome.status === 'checked' ? outcome.report.server : outcome.server;

/** With the end of what the server printed, which is often the only cause that it gives. */
export const failureLines = ({ error: { message, hint, details } }: Failed): string[] => [
  message,
  ...(details.stderr ?? []).filter((line) => !message.includes(line)),
  ...(hint ? [hint] : []),
];
