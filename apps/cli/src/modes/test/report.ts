// The three forms of a report on a run of tests.

import { maskedNames } from '@inspector/secrets/masks';
import type { CallResult, TestFailure } from '@inspector/api/tests';
import { plural } from '@inspector/display/format';
import type { Finding } from '@inspector/protocol/finding';
import { type JunitCase, junitXml } from '../../one-shot/junit.ts';

export interface Report {
  file: string;
  results: CallResult[];
  /** Those that fail the run, and that no call has. */
  findings: Finding[];
  /** Why no call could be made. */
  error?: string;
}

const OUTSIDE = 'outside the calls';
const MARKS = { passed: 'pass', failed: 'FAIL', skipped: 'skip' };

function failureLines(file: string, { line, message, expected, actual, rule, fix }: TestFailure): string[] {
  return [
    `${file}:${line}: ${message}${rule === undefined ? '' : ` (${rule})`}`,
    ...(expected === undefined ? [] : [`  expected: ${expected}`]),
    ...(actual === undefined ? [] : [`  actual:   ${actual}`]),
    ...(fix ? [`  fix: ${fix}`] : []),
  ];
}

const findingLines = ({ rule, message, fix }: Finding): string[] => [`${message} (${rule})`, `  fix: ${fix}`];

/** A line of the server's must not look like a line of the report. */
const indented = (lines: string[]): string => lines.join('\n').replaceAll('\n', '\n      ');

export function resultText(file: string, result: CallResult): string {
  const { status, name, milliseconds, failures, reason } = result;
  const time = milliseconds === undefined ? '' : ` (${Math.round(milliseconds)} ms)`;
  const details = [
    ...failures.flatMap((failure) => failureLines(file, failure)),
    ...(reason ? [reason] : []),
  ];
  return indented([`${MARKS[status]}  ${name}${time}`, ...details]);
}

export function countsOf(results: CallResult[]): Record<CallResult['status'], number> {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of results) counts[status]++;
  return counts;
}

export function summaryText({ results, findings }: Report): string {
  const counts = Object.entries(countsOf(results)).filter(([, count]) => count > 0);
  const others = findings.length > 0 ? [`${plural(findings.length, 'finding')} ${OUTSIDE}`] : [];
  return [...counts.map(([status, count]) => `${count} ${status}`), ...others].join(', ');
}

const maskedIn = ({ results, findings }: Report): string[] =>
  maskedNames(JSON.stringify([results, findings]));

/** What follows the results in a text. */
export function endText(report: Report): string {
  const [masked, details] = [maskedIn(report), report.findings.flatMap(findingLines)];
  return [
    ...(details.length > 0 ? [indented([`${MARKS.failed}  ${OUTSIDE}`, ...details])] : []),
    '',
    ...(masked.length > 0 ? [`Masked: ${masked.join(', ')}`] : []),
    summaryText(report),
  ].join('\n');
}

function junitCase({ file, error }: Report, result: CallResult): JunitCase {
  const { name, line, milliseconds, failures, reason } = result;
  const detail = failures.flatMap((failure) => failureLines(file, failure)).join('\n');
  const failure = failures[0] && { message: failures[0].message, type: failures[0].rule, detail };
  const ending = error === undefined ? { failure, skipped: reason } : { error: { message: error } };
  return { name, file, line, milliseconds, ...ending };
}

function findingCase(finding: Finding): JunitCase {
  const { rule, message } = finding;
  return {
    name: `${OUTSIDE}: ${rule}`,
    failure: { message, type: rule, detail: findingLines(finding).join('\n') },
  };
}

export function reportText(report: Report, format: string): string {
  const { file, results, findings, error } = report;
  if (format === 'junit')
    return junitXml('inspector --test', [
      {
        name: file,
        cases: [...results.map((each) => junitCase(report, each)), ...findings.map(findingCase)],
      },
    ]);
  if (format === 'text')
    return [...results.map((each) => resultText(file, each)), endText(report)].join('\n');
  const calls = results.map((result) => ({ ...result, row: undefined }));
  return JSON.stringify({
    version: 1,
    file,
    ...countsOf(results),
    error,
    masked: maskedIn(report),
    calls,
    findings,
  });
}
