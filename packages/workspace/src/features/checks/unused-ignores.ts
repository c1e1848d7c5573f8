// Which ignores matched nothing, although they could have.

import type { Report, UnusedIgnore } from '@inspector/api/checks';
import { CONFORMANCE_PREFIX, ruleOf } from '@inspector/api/conformance';
import { isFindingId } from '@inspector/checks/findings/finding';
import { RULES } from '@inspector/checks/hosts/rules';
import { profileBase } from '@inspector/hosts/ids';

/** What a check did besides applying the rules to the definitions. */
export interface Coverage {
  traffic?: boolean;
  probes?: boolean;
  snapshot?: boolean;
  budget?: boolean;
  /** The other servers of its config. */
  neighbours?: boolean;
  /** The rules of `--ignore`. */
  skipped?: ReadonlySet<string>;
}

function wasApplied(
  rule: string,
  { hosts, hostRuns, unchecked, conformance }: Report,
  coverage: Coverage,
): boolean {
  if (unchecked !== undefined || coverage.skipped?.has(rule)) return false;
  const verdicts = RULES.get(rule)?.verdicts;
  if (verdicts)
    return verdicts.some(({ host }) => hosts.some((each) => [each, profileBase(each)].includes(host)));
  if (rule.startsWith('host-')) return hostRuns?.some(({ state }) => state === 'done') ?? false;
  if (rule.startsWith(CONFORMANCE_PREFIX))
    return (
      conformance?.results.some(({ check, status }) => ruleOf(check) === rule && status !== 'skipped') ??
      false
    );
  if (rule === 'tool-name-shared') return coverage.neighbours ?? false;
  if (rule.startsWith('probe-')) return coverage.probes ?? false;
  if (rule.startsWith('snapshot-')) return coverage.snapshot ?? false;
  if (rule === 'token-budget') return coverage.budget ?? false;
  // Without the traffic, only an id that no finding has is known to be of no use.
  return coverage.traffic === true || !isFindingId(rule);
}

/** Those for other servers are left out, unless `withOthers`. */
export function unusedIgnores(
  report: Report,
  coverage: Coverage,
  { withOthers = false } = {},
): UnusedIgnore[] {
  if (!report.ignoreFile) return [];
  const { path, entries } = report.ignoreFile;
  return entries.flatMap(({ isUsed, isForOther, ...entry }) =>
    !isUsed && (withOthers || !isForOther) && wasApplied(entry.rule, report, coverage)
      ? { path, ...entry }
      : [],
  );
}
