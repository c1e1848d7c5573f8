// `--format junit`. A case stays with its tool, so that CI can follow it from run to run.

import { type CheckFinding, findingsOf, type Report, type UnusedIgnore } from '@inspector/api/checks';
import { groupBy } from '@inspector/display/check-groups';
import { findingsText, ignoredText, tokenChangeText } from '@inspector/display/check-text';
import { unusedText } from '@inspector/display/ignore-text';
import { type FailOn, failing } from '@inspector/protocol/severity';
import { type JunitCase, type JunitSuite, junitXml } from '../../one-shot/junit.ts';
import { hostRunSuites } from './host-run-reports.ts';
import { failureLines, type FileReport, type Outcome } from './outcome.ts';

const NAME = 'inspector --check';
const SERVER_CASE = 'server';

const caseOf = ({ kind, name }: Pick<CheckFinding, 'kind' | 'name'>): string =>
  kind ? `${kind} ${name}` : SERVER_CASE;

const byCase = <Found extends CheckFinding>(findings: readonly Found[]): Map<string, Found[]> =>
  new Map(groupBy(findings, caseOf).map((group) => [caseOf(group[0]), group]));

/** A case for the server, for each tool, and for whatever else has a finding. */
function suiteOf(report: Report, failOn: FailOn | undefined): JunitSuite {
  const { server, tools, tokenChange, unusedIgnores = [] } = report;
  const [found, ignored] = [byCase(findingsOf(report)), byCase(report.ignored ?? [])];
  const ofTools = tools.map(({ name }) => caseOf({ kind: 'tools', name }));
  const names = new Set([SERVER_CASE, ...ofTools, ...found.keys(), ...ignored.keys()]);
  const ofServer = [...(tokenChange ? [tokenChangeText(tokenChange)] : []), ...unusedIgnores.map(unusedText)];
  const cases = Array.from(names, (name): JunitCase => {
    const entries = found.get(name) ?? [];
    const errors = failing(entries, failOn);
    const [first] = errors;
    return {
      name,
      failure: first && { message: first.message, type: first.rule, detail: findingsText(errors).join('\n') },
      output: [
        ...findingsText(entries.filter((entry) => failing([entry], failOn).length === 0)),
        ...ignoredText(ignored.get(name) ?? []),
        ...(name === SERVER_CASE ? ofServer : []),
      ].join('\n'),
    };
  });
  return { name: server, cases };
}

export const junitReport = (report: Report, failOn: FailOn | undefined): string =>
  junitXml(NAME, [suiteOf(report, failOn), ...hostRunSuites(report)]);

function suitesOf(outcome: Outcome, failOn: FailOn | undefined): JunitSuite[] {
  if (outcome.status === 'checked')
    return [suiteOf(outcome.report, failOn), ...hostRunSuites(outcome.report)];
  const result =
    outcome.status === 'skipped'
      ? { skipped: outcome.reason }
      : {
          error: {
            message: outcome.error.message,
            type: outcome.error.code,
            detail: failureLines(outcome).join('\n'),
          },
        };
  return [{ name: outcome.server, cases: [{ name: SERVER_CASE, ...result }] }];
}

const unusedSuites = (name: string, unused: UnusedIgnore[]): JunitSuite[] =>
  unused.length > 0
    ? [{ name, cases: [{ name: 'ignores', output: unused.map(unusedText).join('\n') }] }]
    : [];

export const junitOfAll = (
  { path, outcomes, unusedIgnores }: FileReport,
  failOn: FailOn | undefined,
): string =>
  junitXml(NAME, [
    ...outcomes.flatMap((outcome) => suitesOf(outcome, failOn)),
    ...unusedSuites(path, unusedIgnores),
  ]);
