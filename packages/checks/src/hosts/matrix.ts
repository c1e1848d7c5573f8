// Hosts against tools.

import type { Severity } from '@inspector/protocol/finding';
import { type HostId, hostLabel } from '@inspector/hosts/ids';
import { RANK } from '@inspector/protocol/severity';
import type { HostFinding } from './review.ts';
import type { Verdict } from './rule.ts';

export const BASIS =
  'Each verdict was measured on the host version that it names, or comes from documentation, source code and public reports.';

/** `lost`: nothing here is refused, but the host refuses the whole server for another reason. */
export type Cell = Severity | 'lost' | 'ok';

/** The hosts in which these findings cost the server all of its tools. */
export function hostsLosingAll(findings: Iterable<HostFinding>): Set<HostId> {
  const hosts = new Set<HostId>();
  for (const { verdicts } of findings) for (const { host, whole } of verdicts) if (whole) hosts.add(host);
  return hosts;
}

export function cellOf(host: HostId, findings: readonly HostFinding[], losing: ReadonlySet<HostId>): Cell {
  let worst: Severity | undefined;
  for (const { verdicts } of findings) {
    for (const verdict of verdicts)
      if (verdict.host === host && RANK[verdict.severity] >= RANK[worst ?? 'info']) worst = verdict.severity;
  }
  return worst !== 'error' && losing.has(host) ? 'lost' : (worst ?? 'ok');
}

/** Empty for a finding whose message says all. */
export function verdictText({ host, effect, basis, unverified }: Verdict): string {
  const aside = [basis, unverified && 'unverified'].filter(Boolean).join(', ');
  const capitalized = aside.replace(/^./, (first) => first.toUpperCase());
  return effect && `${hostLabel(host)} ${effect}${aside && ` (${capitalized}.)`}`;
}
