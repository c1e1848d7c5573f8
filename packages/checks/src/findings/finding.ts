// Every finding that Inspector reports, except the rules of hosts.

import type { Finding } from '@inspector/protocol/finding';
import { APP_FINDINGS } from './apps.ts';
import { AUTH_FINDINGS } from './auth.ts';
import { CHECK_FINDINGS } from './checks.ts';
import { EVENT_FINDINGS, SKILL_FINDINGS } from './extensions.ts';
import { FEATURE_FINDINGS } from './features.ts';
import { HOST_RUN_FINDINGS } from './host-runs.ts';
import { LIMIT_FINDINGS } from './limits.ts';
import { MESSAGE_FINDINGS } from './messages.ts';
import { SAFETY_FINDINGS } from './safety.ts';
import { SCHEMA_FINDINGS } from './schemas.ts';
import { TRANSPORT_FINDINGS } from './transports.ts';

export const FINDINGS = {
  ...TRANSPORT_FINDINGS,
  ...MESSAGE_FINDINGS,
  ...FEATURE_FINDINGS,
  ...SCHEMA_FINDINGS,
  ...AUTH_FINDINGS,
  ...APP_FINDINGS,
  ...SKILL_FINDINGS,
  ...EVENT_FINDINGS,
  ...SAFETY_FINDINGS,
  ...CHECK_FINDINGS,
  ...HOST_RUN_FINDINGS,
  ...LIMIT_FINDINGS,
};

export type FindingId = keyof typeof FINDINGS;

/** One that this version reports. A finding that is read from a recording may have any id. */
export type KnownFinding = Finding & { rule: FindingId };

export const isFindingId = (id: unknown): id is FindingId =>
  typeof id === 'string' && Object.hasOwn(FINDINGS, id);

/** What the caller does not give comes from the descriptor. */
export function finding(
  rule: FindingId,
  where: string,
  message: string = FINDINGS[rule].means,
  {
    severity = FINDINGS[rule].severity,
    fix = FINDINGS[rule].fix,
  }: Partial<Pick<Finding, 'severity' | 'fix'>> = {},
): KnownFinding {
  return { rule, severity, message, where, fix };
}
