// `--format junit`. A case stays with its tool, so that CI can follow it from run to run.

import {
  type CheckFinding,
  findingsOf,
  type IgnoredFinding,
  type Report,
  type UnusedIgnore,
} from '@inspector/api/checks';
import { ruleOf } from '@inspector/api/conformance';
import { SAFETY_NOTICE } from '@inspector/checks/findings/safety';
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

function caseWith(
  name: string,
  entries: CheckFinding[],
  ignored: IgnoredFinding[],
  failOn: FailOn | undefined,
  more: string[] = [],
): JunitCase {
  const errors = failing(entries, failOn);
  const [first] = errors;
  return {
    name,
    failure: first && { message: first.message, type: first.rule, detail: findingsText(errors).join('\n') },
    output: [
      ...findingsText(entries.filter((entry) => failing([entry], failOn).length === 0)),
      ...ignoredText(ignored),
      ...more,
    ].join('\n'),
  };
}

/** One of a conformance check has a case of its own. */
const isOfServer = ({ spec }: CheckFinding): boolean => spec === undefined;

/** A case for the server, for each tool, and for whatever else has a finding. */
function suiteOf(report: Report, failOn: FailOn | undefined): JunitSuite {
  const { server, tools, tokenChange, unusedIgnores = [], ignored: allIgnored = [] } = report;
  const [found, ignored] = [
    byCase(findingsOf(report).filter(isOfServer)),
    byCase(allIgnored.filter(isOfServer)),
  ];
  const ofTools = tools.map(({ name }) => caseOf({ kind: 'tools', name }));
  const names = new Set([SERVER_CASE, ...ofTools, ...found.keys(), ...ignored.keys()]);
  const ofServer = [
    ...(tokenChange ? [tokenChangeText(tokenChange)] : []),
    ...unusedIgnores.map(unusedText),
    SAFETY_NOTICE,
  ];
  const cases = Array.from(names, (name) =>
    caseWith(
      name,
      found.get(name) ?? [],
      ignored.get(name) ?? [],
      failOn,
      name === SERVER_CASE ? ofServer : [],
    ),
  );
  return {
    name: server,
    cases: report.isConformanceOnly
      ? cases.map((each) => (each.failure ? each : { name: each.name, skipped: report.unchecked }))
      : cases,
  };
}

function conformanceSuites(
  { server, conformance, others, ignored = [] }: Report,
  failOn: FailOn | undefined,
): JunitSuite[] {
  const cases = conformance?.results.map(({ check, protocolVersion = '', status, message }): JunitCase => {
    const name = `${check} ${protocolVersion}`.trim();
    const isOwn = ({ rule, where }: CheckFinding): boolean =>
      rule === ruleOf(check) && where === protocolVersion;
    return status === 'skipped'
      ? { name, skipped: message }
      : caseWith(name, others.filter(isOwn), ignored.filter(isOwn), failOn);
  });
  return cases ? [{ name: `${server} conformance`, cases }] : [];
}

const reportSuites = (report: Report, failOn: FailOn | undefined): JunitSuite[] => [
  suiteOf(report, failOn),
  ...hostRunSuites(report),
  ...conformanceSuites(report, failOn),
];

export const junitReport = (report: Report, failOn: FailOn | undefined): string =>
  junitXml(NAME, reportSuites(report, failOn));

function suitesOf(outcome: Outcome, failOn: FailOn | undefined): JunitSuite[] {
  if (outcome.status === 'checked') return reportSuites(outcome.report, failOn);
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
