// How bad a finding is, and how bad it must be to fail a run.

import type { Severity } from './finding.ts';

/** As a person reads it. JSON keeps `info`. */
export const SEVERITY_LABELS = { error: 'error', warning: 'warning', info: 'note' } as const;

export const RANK: Record<Severity, number> = { info: 0, warning: 1, error: 2 };

export const FAIL_ON = ['error', 'warning', 'note', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

const THRESHOLDS: Record<FailOn, number> = { ...RANK, note: RANK.info, never: Infinity };

/** Those of `failOn` or worse. */
export const failing = <Found extends { severity: Severity }>(
  findings: readonly Found[],
  failOn: FailOn = 'error',
): Found[] => findings.filter(({ severity }) => RANK[severity] >= THRESHOLDS[failOn]);
