// The three forms of a report on a run of tests.

import { maskedNames } from '@inspector/secrets/masks';
import type { CallResult, Coverage, TestFailure } from '@inspector/api/tests';
import { coverageText } from '@inspector/display/coverage-text';
import { plural } from '@inspector/display/format';
import type { Finding } from '@inspector/protocol/finding';
import { type JunitCase, junitXml } from '../../one-shot/junit.ts';

export interface FileReport {
  file: string;
  results: CallResult[];
  /** Those that fail the run, and that no call has. */
  findings: Finding[];
  /** Why no call could be made. */
  error?: string;
}

export interface Report {
  files: FileReport[];
  /** With `--coverage`: for each server. */
  coverage?: { server: string; lists: Coverage[] }[];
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
  const { section, status, name, milliseconds, failures, reason } = result;
  const time = milliseconds === undefined ? '' : ` (${Math.round(milliseconds)} ms)`;
  const details = [
    ...failures.flatMap((failure) => failureLines(file, failure)),
    ...(reason ? [reason] : []),
  ];
  return indented([
    `${MARKS[status]}  ${section === 'calls' ? '' : `${section}: `}${name}${time}`,
    ...details,
  ]);
}

export function countsOf(results: CallResult[]): Record<CallResult['status'], number> {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of results) counts[status]++;
  return counts;
}

const merged = ({ files }: Report): Pick<FileReport, 'results' | 'findings'> => ({
  results: files.flatMap(({ results }) => results),
  findings: files.flatMap(({ findings }) => findings),
});

export function summaryText(report: Report): string {
  const { results, findings } = merged(report);
  const counts = Object.entries(countsOf(results)).filter(([, count]) => count > 0);
  const others = findings.length > 0 ? [`${plural(findings.length, 'finding')} ${OUTSIDE}`] : [];
  return [...counts.map(([status, count]) => `${count} ${status}`), ...others].join(', ');
}

const maskedIn = (report: Report): string[] => maskedNames(JSON.stringify(merged(report)));

/** Empty if the file has no findings outside its calls. */
export const outsideText = ({ findings }: FileReport): string =>
  findings.length > 0 ? indented([`${MARKS.failed}  ${OUTSIDE}`, ...findings.flatMap(findingLines)]) : '';

/** What follows the results in a text. */
export function endText(report: Report): string {
  const masked = maskedIn(report);
  const coverage = (report.coverage ?? []).flatMap(({ server, lists }) => [
    `Coverage of ${server}`,
    ...lists.map((list) => {
      const names = list.untested.length > 0 ? `. Not tested: ${list.untested.join(', ')}` : '';
      return `  ${coverageText(list)}${names.replaceAll('\n', ' ')}`;
    }),
    '',
  ]);
  return [
    '',
    ...coverage,
    ...(masked.length > 0 ? [`Masked: ${masked.join(', ')}`] : []),
    summaryText(report),
  ].join('\n');
}

function junitCase({ file, error }: FileReport, result: CallResult): JunitCase {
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
  const { files, coverage } = report;
  if (format === 'junit') {
    const suites = files.map((each) => ({
      name: each.file,
      cases: [...each.results.map((result) => junitCase(each, result)), ...each.findings.map(findingCase)],
    }));
    return junitXml('inspector --test', suites);
  }
  if (format === 'text') {
    const linesOf = (each: FileReport): string[] => [
      ...(files.length > 1 ? [each.file] : []),
      ...each.results.map((result) => resultText(each.file, result)),
      outsideText(each),
    ];
    return [...files.flatMap(linesOf).filter(Boolean), endText(report)].join('\n');
  }
  return JSON.stringify({
    version: 1,
    file: files[0]?.file,
    files: files.map(({ file }) => file),
    ...countsOf(merged(report).results),
    error: files.find(({ error }) => error !== undefined)?.error,
    masked: maskedIn(report),
    calls: files.flatMap(({ file, results }) =>
      results.map((result) => ({ file, ...result, row: undefined })),
    ),
    findings: files.flatMap(({ file, findings }) => findings.map((finding) => ({ file, ...finding }))),
    coverage,
  });
}
