// `--format sarif`. Each place is a result, so that its alert stays the same when another place is fixed.

import { type CheckFinding, findingsOf, type Report, type UnusedIgnore } from '@inspector/api/checks';
import { SAFETY_NOTICE } from '@inspector/checks/findings/safety';
import { BASIS, verdictText } from '@inspector/checks/hosts/matrix';
import { RULES } from '@inspector/checks/hosts/rules';
import { groupBy, groupNumbers } from '@inspector/display/check-groups';
import { findingLines } from '@inspector/display/check-text';
import { unusedText } from '@inspector/display/ignore-text';
import { SEVERITY_LABELS } from '@inspector/protocol/severity';
import manifest from '../../../../../package.json' with { type: 'json' };
import { stringifyWithRaw } from '@inspector/json/raw';
import { hostRunsJson } from './host-run-reports.ts';
import { type Checked, failureLines, type FileReport, type Outcome, reportsOf, serverOf } from './outcome.ts';

/** A server's text must not become a link, which SARIF writes as [text](address). */
const messageOf = (text: string): { text: string } => ({ text: text.replaceAll('](', '] (') });

const entriesOf = (report: Report): (CheckFinding & { reason?: string })[] => [
  ...findingsOf(report),
  ...(report.ignored ?? []),
];

/** Code scanning shows only results that are in a file, so each is placed at the top of `file`. */
function resultsOf({ report, file }: Checked, isOneOfMany: boolean): object[] {
  const { server } = report;
  const uri = (file ?? server).split(/[\\/]/).map(encodeURIComponent).join('/');
  const groups = groupNumbers(findingsOf(report));
  return entriesOf(report).map((entry) => {
    const { rule, severity, kind, name, where, verdicts, message, reason } = entry;
    const place = [isOneOfMany && server, kind ?? 'server', name, where].filter(Boolean).join('/');
    const text = [...findingLines(entry), ...verdicts.map(verdictText), entry.fix].filter(Boolean).join('\n');
    // The message of a budget has numbers that change with every edit.
    const detail = RULES.has(rule) || rule === 'token-budget' || entry.spec ? '' : message;
    return {
      ruleId: rule,
      level: SEVERITY_LABELS[severity],
      message: messageOf(isOneOfMany ? `${server}: ${text}` : text),
      locations: [
        {
          physicalLocation: { artifactLocation: { uri }, region: { startLine: 1 } },
          logicalLocations: [{ name: name ?? server, fullyQualifiedName: place }],
        },
      ],
      partialFingerprints: { 'inspector/v1': `${rule} ${place} ${detail}`.trim() },
      // SARIF wants the member on every result of a run, or on none.
      suppressions: reason === undefined ? [] : [{ kind: 'external', justification: reason }],
      properties: { hosts: verdicts.map(({ host }) => host), server, group: groups.get(entry) },
    };
  });
}

function invocationOf(outcomes: Outcome[], unused: UnusedIgnore[]): object {
  return {
    executionSuccessful: outcomes.every((outcome) =>
      outcome.status === 'checked'
        ? !outcome.failure && !findingsOf(outcome.report).some(({ rule }) => rule.endsWith('-not-run'))
        : outcome.status !== 'failed',
    ),
    toolExecutionNotifications: outcomes.flatMap((outcome) => {
      if (outcome.status === 'checked') return [];
      const [level, lines] =
        outcome.status === 'failed' ? ['error', failureLines(outcome)] : ['note', [outcome.reason]];
      return { level, message: messageOf(`${outcome.server} was not checked. ${lines.join('\n')}`) };
    }),
    toolConfigurationNotifications: unused.map((entry) => ({
      level: 'note',
      message: messageOf(unusedText(entry)),
    })),
  };
}

/** One run, also for several servers, since they were checked by one command. */
function sarif(outcomes: Outcome[], unused: UnusedIgnore[], properties: object): string {
  const rules = groupBy(reportsOf(outcomes).flatMap(entriesOf), ({ rule }) => rule).map(
    ([{ rule: id, fix, spec }]) => {
      const { summary = id, sources = [] } = RULES.get(id) ?? {};
      return {
        id,
        shortDescription: { text: summary },
        help: { text: fix || summary },
        helpUri: sources[0] ?? spec,
      };
    },
  );
  const run = {
    tool: { driver: { name: 'Inspector', version: manifest.version, rules } },
    invocations: [invocationOf(outcomes, unused)],
    results: outcomes.flatMap((each) =>
      each.status === 'checked' ? resultsOf(each, outcomes.length > 1) : [],
    ),
    properties: { basis: BASIS, notice: SAFETY_NOTICE, ...properties },
  };
  return stringifyWithRaw({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [run],
  });
}

const propertiesOf = (report: Report): object => ({
  hostRuns: hostRunsJson(report),
  tokenChange: report.tokenChange,
  conformance: report.conformance,
});

export const sarifReport = (checked: Checked): string =>
  sarif([checked], checked.report.unusedIgnores ?? [], propertiesOf(checked.report));

export function sarifOfAll({ outcomes, unusedIgnores }: FileReport): string {
  const servers = outcomes.map((outcome) => ({
    server: serverOf(outcome),
    status: outcome.status,
    ...(outcome.status === 'checked' && propertiesOf(outcome.report)),
  }));
  return sarif(outcomes, unusedIgnores, { servers });
}
