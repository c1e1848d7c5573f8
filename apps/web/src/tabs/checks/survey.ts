// A report, arranged for the matrix.

import {
  type CheckFinding,
  findingsOf,
  type IgnoredFinding,
  type Report,
  tokensOf,
} from '@inspector/api/checks';
import { hostsLosingAll } from '@inspector/checks/hosts/matrix';
import { worstFirst } from '@inspector/checks/hosts/review';
import type { HostId } from '@inspector/hosts/ids';
import { RANK } from '@inspector/protocol/severity';

export interface Row {
  /** Absent for the server. */
  id?: string;
  name: string;
  tokens: number;
  findings: CheckFinding[];
}

export interface Survey {
  hosts: readonly HostId[];
  /** With the findings of its resources and prompts, and the tokens of all. */
  server: Row;
  instructionTokens: number;
  unchecked: Report['unchecked'];
  /** The worst first. */
  tools: Row[];
  /** For each host that refuses the whole server, the first row that is to blame. */
  culprits: Map<HostId, Row>;
  losing: ReadonlySet<HostId>;
  findings: CheckFinding[];
  ignored: IgnoredFinding[];
}

const rankOf = ({ findings: [worst] }: Row): number => (worst ? RANK[worst.severity] : -1);

export function surveyOf(report: Report): Survey {
  const { hosts, instructionTokens, unchecked, tools, others } = report;
  const server: Row = { name: 'Whole server', tokens: tokensOf(report), findings: worstFirst(others) };
  const rows = [server, ...tools];
  const culprits = new Map<HostId, Row>();
  for (const row of rows.toReversed())
    if (rankOf(row) === RANK.error) for (const host of hostsLosingAll(row.findings)) culprits.set(host, row);
  return {
    hosts,
    server,
    instructionTokens,
    unchecked,
    tools: tools.toSorted((a, b) => rankOf(b) - rankOf(a)),
    culprits,
    losing: new Set(culprits.keys()),
    findings: findingsOf(report),
    ignored: report.ignored ?? [],
  };
}
