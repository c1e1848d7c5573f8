// The three forms of a report on a run of tests.

import { maskedNames } from '@inspector/secrets/masks';
import type { CallResult, TestFailure } from '@inspector/api/tests';
import { type JunitCase, junitXml } from '../../one-shot/junit.ts';

export interface Report {
  file: string;
  results: CallResult[];
  /** Why no call could be made. */
  error?: string;
}

const MARKS = { passed: 'pass', failed: 'FAIL', skipped: 'skip' };

function failureLines(file: string, { line, message, expected, actual }: TestFailure): string[] {
  return [
    `${file}:${line}: ${message}`,
    ...(expected === undefined ? [] : [`  expected: ${expected}`]),
    ...(actual === undefined ? [] : [`  actual:   ${actual}`]),
  ];
}

export function resultText(file: string, result: CallResult): string {
  const { status, name, milliseconds, failures, reason } = result;
  const time = milliseconds === undefined ? '' : ` (${Math.round(milliseconds)} ms)`;
  const details = [
    ...failures.flatMap((failure) => failureLines(file, failure)),
    ...(reason ? [reason] : []),
  ];
  // A line of the server's must not look like a line of the report.
  return [`${MARKS[status]}  ${name}${time}`, ...details].join('\n').replaceAll('\n', '\n      ');
}

export function countsOf(results: CallResult[]): Record<CallResult['status'], number> {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of results) counts[status]++;
  return counts;
}

export function summaryText(results: CallResult[]): string {
  const counts = Object.entries(countsOf(results)).filter(([, count]) => count > 0);
  return counts.map(([status, count]) => `${count} ${status}`).join(', ');
}

const maskedIn = (results: CallResult[]): string[] => maskedNames(JSON.stringify(results));

/** What follows the results in a text. */
export function endText(results: CallResult[]): string {
  const masked = maskedIn(results);
  return [...(masked.length > 0 ? [`Masked: ${masked.join(', ')}`] : []), summaryText(results)].join('\n');
}

function junitCase({ file, error }: Report, result: CallResult): JunitCase {
  const { name, line, milliseconds, failures, reason } = result;
  const detail = failures.flatMap((failure) => failureLines(file, failure)).join('\n');
  const failure = failures[0] && { message: failures[0].message, detail };
  const ending = error === undefined ? { failure, skipped: reason } : { error: { message: error } };
  return { name, file, line, milliseconds, ...ending };
}

export function reportText(report: Report, format: string): string {
  const { file, results, error } = report;
  if (format === 'junit')
    return junitXml('inspector --test', [
      { name: file, cases: results.map((each) => junitCase(report, each)) },
    ]);
  if (format === 'text')
    return [...results.map((each) => resultText(file, each)), '', endText(results)].join('\n');
  const calls = results.map((result) => ({ ...result, row: undefined }));
  return JSON.stringify({ version: 1, file, ...countsOf(results), error, masked: maskedIn(results), calls });
}
