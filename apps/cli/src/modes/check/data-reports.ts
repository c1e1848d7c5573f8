// The formats that programs read.

import { BASIS, cellOf, hostsLosingAll, verdictText } from '@inspector/checks/hosts/matrix';
import { RULES } from '@inspector/checks/hosts/rules';
import { pathText } from '@inspector/json/text';
import { type JunitCase, junitXml } from '../../one-shot/junit.ts';
import { hostRunsJson, hostRunSuites } from './host-run-reports.ts';
import { type CheckFinding, findingsOf, type Report, tokensOf } from '@inspector/api/checks';
import { type FailOn, failing, SEVERITY_LABELS } from '@inspector/protocol/severity';
import { countFindings, groupBy, groupFindings } from '@inspector/display/check-groups';
import { adviceLines, findingLines } from '@inspector/display/check-text';
import manifest from '../../../../../package.json' with { type: 'json' };

const REPORT_VERSION = 1;

/** Entries with the same number are one problem, and are counted once. */
const groupNumbers = (findings: CheckFinding[]): Map<CheckFinding, number> =>
  new Map(groupFindings(findings).flatMap((group, index) => group.map((entry) => [entry, index + 1])));

const findingJson = ({ patch, ...finding }: CheckFinding): object => ({
  ...finding,
  patch: patch && { where: pathText(patch.path), ...patch },
  sources: RULES.get(finding.rule)?.sources,
});

export function jsonReport(report: Report): string {
  const { server, hosts, tools, notes, unchecked } = report;
  const findings = findingsOf(report);
  const losing = hostsLosingAll(findings);
  const [{ error, warning, info }, groups] = [countFindings(findings), groupNumbers(findings)];
  return JSON.stringify({
    version: REPORT_VERSION,
    server,
    basis: BASIS,
    unchecked,
    summary: { errors: error, warnings: warning, infos: info },
    estimatedTokens: tokensOf(report),
    hosts,
    tools: tools.map((tool) => ({
      name: tool.name,
      estimatedTokens: tool.tokens,
      hosts: Object.fromEntries(hosts.map((host) => [host, cellOf(host, tool.findings, losing)])),
    })),
    findings: findings.map((entry) => ({ ...findingJson(entry), group: groups.get(entry) })),
    hostRuns: hostRunsJson(report),
    notes,
  });
}

const detailOf = (entries: CheckFinding[]): string =>
  entries
    .map((entry) =>
      [
        `${SEVERITY_LABELS[entry.severity]} ${entry.rule}`,
        ...findingLines(entry),
        ...adviceLines(entry),
      ].join('\n  '),
    )
    .join('\n');

function junitCase(name: string, entries: CheckFinding[], failOn: FailOn | undefined): JunitCase {
  const errors = failing(entries, failOn);
  const [first] = errors;
  return {
    name,
    failure: first && { message: first.message, type: first.rule, detail: detailOf(errors) },
    output: detailOf(entries.filter((entry) => failing([entry], failOn).length === 0)),
  };
}

/** A case for the server, for each tool, and for whatever else has a finding. */
export function junitReport(report: Report, failOn?: FailOn): string {
  const { server, tools } = report;
  const nameOf = ({ kind, name }: Pick<CheckFinding, 'kind' | 'name'>): string =>
    kind ? `${kind} ${name}` : 'server';
  const cases = new Map<string, CheckFinding[]>([['server', []]]);
  for (const { name } of tools) cases.set(nameOf({ kind: 'tools', name }), []);
  for (const group of groupBy(findingsOf(report), nameOf)) cases.set(nameOf(group[0]), group);
  return junitXml('inspector --check', [
    { name: server, cases: Array.from(cases, ([name, entries]) => junitCase(name, entries, failOn)) },
    ...hostRunSuites(report),
  ]);
}

/** Code scanning shows only results that are in a file, so each is placed at the top of `file`. */
export function sarifReport(report: Report, file: string | undefined): string {
  const [{ server }, findings] = [report, findingsOf(report)];
  const uri = (file ?? server).split(/[\\/]/).map(encodeURIComponent).join('/');
  const rules = groupBy(findings, ({ rule }) => rule).map(([{ rule: id, fix }]) => {
    const { summary = id, sources = [] } = RULES.get(id) ?? {};
    return { id, shortDescription: { text: summary }, help: { text: fix || summary }, helpUri: sources[0] };
  });
  const results = findings.map((entry) => {
    const { rule, severity, kind, name, where, verdicts, message } = entry;
    const place = [kind ?? 'server', name, where].filter(Boolean).join('/');
    const text = [...findingLines(entry), ...verdicts.map(verdictText), entry.fix].filter(Boolean).join('\n');
    return {
      ruleId: rule,
      level: SEVERITY_LABELS[severity],
      // A server's text must not become a link, which SARIF writes as [text](address).
      message: { text: text.replaceAll('](', '] (') },
      locations: [
        {
          physicalLocation: { artifactLocation: { uri }, region: { startLine: 1 } },
          logicalLocations: [{ name: name ?? server, fullyQualifiedName: place }],
        },
      ],
      partialFingerprints: { 'inspector/v1': `${rule} ${place} ${RULES.has(rule) ? '' : message}`.trim() },
      properties: { hosts: verdicts.map(({ host }) => host) },
    };
  });
  const driver = { name: 'Inspector', version: manifest.version, rules };
  const runs = [{ tool: { driver }, results, properties: { basis: BASIS, hostRuns: hostRunsJson(report) } }];
  return JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs });
}
