// The formats that programs read.

import { BASIS, cellOf, verdictText } from '@inspector/checks/hosts/matrix';
import { RULES } from '@inspector/checks/hosts/rules';
import { pathText } from '@inspector/json/text';
import { type JunitCase, junitXml } from '../../reports/junit.ts';
import { countOf, type Entry, groupBy, type Report } from './report.ts';
import { adviceLines, findingLines } from './text-report.ts';
import manifest from '../../../../../package.json' with { type: 'json' };

const REPORT_VERSION = 1;

export function jsonReport(report: Report): string {
  const { server, hosts, tools, tokens, findings, losing, notes } = report;
  return JSON.stringify({
    version: REPORT_VERSION,
    server,
    basis: BASIS,
    summary: {
      errors: countOf(report, 'error'),
      warnings: countOf(report, 'warning'),
      infos: countOf(report, 'info'),
    },
    estimatedTokens: tokens,
    hosts,
    tools: tools.map((tool) => ({
      name: tool.name,
      estimatedTokens: tool.tokens,
      hosts: Object.fromEntries(hosts.map((host) => [host, cellOf(host, tool.findings, losing)])),
    })),
    findings: findings.map(({ patch, ...finding }) => ({
      ...finding,
      patch: patch && { where: pathText(patch.path), ...patch },
      sources: RULES.get(finding.rule)?.sources,
    })),
    notes,
  });
}

const detailOf = (entries: Entry[]): string =>
  entries
    .map((entry) =>
      [`${entry.severity} ${entry.rule}`, ...findingLines(entry), ...adviceLines(entry)].join('\n  '),
    )
    .join('\n');

function junitCase(name: string, entries: Entry[]): JunitCase {
  const errors = entries.filter(({ severity }) => severity === 'error');
  const [first] = errors;
  return {
    name,
    failure: first && { message: first.message, type: first.rule, detail: detailOf(errors) },
    output: detailOf(entries.filter(({ severity }) => severity !== 'error')),
  };
}

/** A case for the server, for each tool, and for whatever else has a finding. */
export function junitReport({ server, tools, findings }: Report): string {
  const nameOf = ({ kind, name }: Pick<Entry, 'kind' | 'name'>): string =>
    kind ? `${kind} ${name}` : 'server';
  const cases = new Map<string, Entry[]>([['server', []]]);
  for (const { name } of tools) cases.set(nameOf({ kind: 'tools', name }), []);
  for (const group of groupBy(findings, nameOf)) cases.set(nameOf(group[0]), group);
  return junitXml('inspector --check', [
    { name: server, cases: Array.from(cases, ([name, entries]) => junitCase(name, entries)) },
  ]);
}

const SARIF_LEVELS = { error: 'error', warning: 'warning', info: 'note' };

/** Code scanning shows only results that are in a file, so each is placed at the top of `file`. */
export function sarifReport({ server, findings }: Report, file: string | undefined): string {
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
      level: SARIF_LEVELS[severity],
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
  const runs = [{ tool: { driver }, results, properties: { basis: BASIS } }];
  return JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs });
}
