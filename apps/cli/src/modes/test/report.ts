// The three forms of a report on a run of tests.

import { maskedNames } from '@inspector/secrets/masks';
import type { CallResult, Coverage } from '@inspector/api/tests';
import { coverageText } from '@inspector/display/coverage-text';
import { plural } from '@inspector/display/format';
import type { Finding } from '@inspector/protocol/finding';
import { type JunitCase, junitXml } from '../../one-shot/junit.ts';
import { failureLines, indented } from './failure-text.ts';
import { comparisonText, promptCase, promptText, type ReportedPrompt, verdictOf } from './prompt-report.ts';

export interface FileReport {
  file: string;
  results: CallResult[];
  prompts: ReportedPrompt[];
  /** How many were not run: no model was to be asked, or the server did not start. */
  skippedPrompts: number;
  /** Those that fail the run, and that no call has. */
  findings: Finding[];
  /** Why no call could be made. */
  error?: string;
}

export interface Report {
  files: FileReport[];
  /** To models. */
  requests?: { made: number; ceiling: number };
  /** With `--coverage`: for each server. */
  coverage?: { server: string; lists: Coverage[] }[];
}

const OUTSIDE = 'outside the calls';
const MARKS = { passed: 'pass', failed: 'FAIL', skipped: 'skip' };

const findingLines = ({ rule, message, fix }: Finding): string[] => [`${message} (${rule})`, `  fix: ${fix}`];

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

type Results = Pick<FileReport, 'results' | 'prompts' | 'findings'>;

/** A prompt counts once for each model. */
export function countsOf({ results, prompts }: Results): Record<CallResult['status'] | 'incomplete', number> {
  const counts = { passed: 0, failed: 0, skipped: 0, incomplete: 0 };
  for (const status of [...results.map((result) => result.status), ...prompts.map(verdictOf)])
    counts[status]++;
  return counts;
}

export function hasFailed(report: FileReport): boolean {
  const { failed, skipped } = countsOf(report);
  return failed + skipped + report.findings.length > 0;
}

const skippedPromptsIn = ({ files }: Report): number =>
  files.reduce((sum, file) => sum + file.skippedPrompts, 0);

const merged = ({ files }: Report): Results => ({
  results: files.flatMap(({ results }) => results),
  prompts: files.flatMap(({ prompts }) => prompts),
  findings: files.flatMap(({ findings }) => findings),
});

export function summaryText(report: Report): string {
  const [all, left] = [merged(report), skippedPromptsIn(report)];
  const counts = Object.entries(countsOf(all)).filter(([, count]) => count > 0);
  const others = [
    ...(all.findings.length > 0 ? [`${plural(all.findings.length, 'finding')} ${OUTSIDE}`] : []),
    ...(left > 0 ? [`${plural(left, 'prompt')} not run`] : []),
  ];
  return [...counts.map(([status, count]) => `${count} ${status}`), ...others].join(', ');
}

const maskedIn = (report: Report): string[] => maskedNames(JSON.stringify(merged(report)));

/** What follows the results of a file: its findings outside the calls, and its models side by side. It may be empty. */
export function fileEndText({ findings, prompts }: FileReport): string {
  const outside = indented([`${MARKS.failed}  ${OUTSIDE}`, ...findings.flatMap(findingLines)]);
  return [findings.length > 0 && outside, comparisonText(prompts)].filter(Boolean).join('\n');
}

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
    ...(report.requests ? [`${plural(report.requests.made, 'model request')} made.`] : []),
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

/** A file whose server did not start must not look empty. */
function skippedCases({ error, results, skippedPrompts }: FileReport): JunitCase[] {
  if (skippedPrompts === 0) return [];
  const name = plural(skippedPrompts, 'prompt');
  const isError = error !== undefined && results.length === 0;
  return [isError ? { name, error: { message: error } } : { name, skipped: error ?? 'No model was asked.' }];
}

function findingCase(finding: Finding): JunitCase {
  const { rule, message } = finding;
  return {
    name: `${OUTSIDE}: ${rule}`,
    failure: { message, type: rule, detail: findingLines(finding).join('\n') },
  };
}

export function reportText(report: Report, format: string): string {
  const { files, coverage, requests } = report;
  if (format === 'junit') {
    const suites = files.map((each) => ({
      name: each.file,
      cases: [
        ...each.results.map((result) => junitCase(each, result)),
        ...each.prompts.map((result) => promptCase(each.file, result)),
        ...skippedCases(each),
        ...each.findings.map(findingCase),
      ],
    }));
    return junitXml('inspector --test', suites);
  }
  if (format === 'text') {
    const linesOf = (each: FileReport): string[] => [
      ...(files.length > 1 ? [each.file] : []),
      ...each.results.map((result) => resultText(each.file, result)),
      ...each.prompts.map((result) => promptText(each.file, result)),
      fileEndText(each),
    ];
    return [...files.flatMap(linesOf).filter(Boolean), endText(report)].join('\n');
  }
  return JSON.stringify({
    version: 1,
    file: files[0]?.file,
    files: files.map(({ file }) => file),
    ...countsOf(merged(report)),
    error: files.find(({ error }) => error !== undefined)?.error,
    masked: maskedIn(report),
    calls: files.flatMap(({ file, results }) =>
      results.map((result) => ({ file, ...result, row: undefined })),
    ),
    prompts: files.flatMap(({ file, prompts }) => prompts.map((result) => ({ file, ...result }))),
    promptsNotRun: skippedPromptsIn(report),
    requests,
    findings: files.flatMap(({ file, findings }) => findings.map((finding) => ({ file, ...finding }))),
    coverage,
  });
}
