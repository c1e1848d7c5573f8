// `--format json`. `findings` has an entry for each place, so that a program can apply every patch.

import { type CheckFinding, findingsOf, type Report, tokensOf } from '@inspector/api/checks';
import { SAFETY_NOTICE } from '@inspector/checks/findings/safety';
import { BASIS, cellOf, hostsLosingAll } from '@inspector/checks/hosts/matrix';
import { RULES } from '@inspector/checks/hosts/rules';
import { distinct, groupNumbers } from '@inspector/display/check-groups';
import type { Severity } from '@inspector/protocol/finding';
import { pathText } from '@inspector/json/text';
import { stringifyWithRaw } from '@inspector/json/raw';
import { hostRunsJson } from './host-run-reports.ts';
import { type FileReport, type Outcome, reportsOf } from './outcome.ts';

const REPORT_VERSION = 1;

function findingsJson(findings: readonly CheckFinding[]): object[] {
  const groups = groupNumbers(findings);
  return findings.map((entry) => {
    const { patch, ...finding } = entry;
    return {
      ...finding,
      group: groups.get(entry),
      patch: patch && { where: pathText(patch.path), ...patch },
      sources: RULES.get(finding.rule)?.sources,
    };
  });
}

function summaryOf(reports: Report[]): object {
  const problems = reports.flatMap((report) => distinct(findingsOf(report)));
  const count = (wanted: Severity): number => problems.filter(({ severity }) => severity === wanted).length;
  const ignored = reports.flatMap((report) => distinct(report.ignored ?? [])).length;
  return { errors: count('error'), warnings: count('warning'), infos: count('info'), ignored };
}

function serverJson(report: Report): object {
  const { server, hosts, tools, notes, unchecked, ignored = [], tokenChange } = report;
  const findings = findingsOf(report);
  const losing = hostsLosingAll(findings);
  return {
    server,
    basis: BASIS,
    notice: SAFETY_NOTICE,
    unchecked,
    summary: summaryOf([report]),
    estimatedTokens: tokensOf(report),
    tokenChange,
    hosts,
    tools: tools.map((tool) => ({
      name: tool.name,
      estimatedTokens: tool.tokens,
      hosts: Object.fromEntries(hosts.map((host) => [host, cellOf(host, tool.findings, losing)])),
    })),
    findings: findingsJson(findings),
    ignored: findingsJson(ignored),
    hostRuns: hostRunsJson(report),
    conformance: report.conformance,
    notes,
  };
}

export const jsonReport = (report: Report): string =>
  stringifyWithRaw({ version: REPORT_VERSION, ...serverJson(report), unusedIgnores: report.unusedIgnores });

function outcomeJson(outcome: Outcome): object {
  if (outcome.status === 'checked') return { status: outcome.status, ...serverJson(outcome.report) };
  if (outcome.status === 'skipped') return outcome;
  const { code, message, hint, details } = outcome.error;
  return { ...outcome, error: { code, message, hint, stderr: details.stderr } };
}

export function jsonOfAll({ path, outcomes, unusedIgnores }: FileReport): string {
  const count = (wanted: Outcome['status']): number =>
    outcomes.filter(({ status }) => status === wanted).length;
  const servers = { checked: count('checked'), failed: count('failed'), skipped: count('skipped') };
  return stringifyWithRaw({
    version: REPORT_VERSION,
    file: path,
    summary: { ...summaryOf(reportsOf(outcomes)), ...servers },
    servers: outcomes.map(outcomeJson),
    unusedIgnores,
  });
}
