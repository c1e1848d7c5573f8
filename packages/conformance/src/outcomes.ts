// What the checks have come to so far, as results and as findings.

import type { CheckFinding } from '@inspector/api/checks';
import { type ConformanceResult, type Level, ruleOf } from '@inspector/api/conformance';
import { forAnyHost } from '@inspector/checks/hosts/review';
import type { Era } from '@inspector/protocol/constants';
import type { Severity } from '@inspector/protocol/finding';
import { Scrubber } from '@inspector/secrets/scrubber';
import type { Secrets } from '@inspector/secrets/secrets';
import { type Check, levelIn, specUrl } from './check.ts';
import { linesOf } from './exchange.ts';
import type { Blame } from './sdks.ts';
import { type Failed, Skipped } from './verdict.ts';

const SEVERITIES: Record<Level, Severity> = { MUST: 'error', SHOULD: 'warning', advice: 'info' };
const MAX_LINE_LENGTH = 500;
/** Far past the longest token, so that one which begins in the shown part is found whole. */
const MAX_SCRUBBED_LENGTH = 20_000;

export interface Outcome {
  check: Check;
  era: Era;
  /** Absent where the server was not spoken to in that era. */
  version?: string;
  /** Absent if it passed. */
  verdict?: Failed | Skipped;
  /** The server's SDK is the cause. */
  blame?: Blame;
}

/** A report leaves the machine. A text is cut only after masking, since half a secret would not be found. */
export function scrubberFor(secrets: Secrets): (text: string) => string {
  const scrubber = new Scrubber(secrets);
  return (text) => {
    const scrubbed = scrubber.scrub(secrets.mask(text).slice(0, MAX_SCRUBBED_LENGTH));
    return scrubbed.length > MAX_LINE_LENGTH
      ? `${scrubbed.slice(0, MAX_LINE_LENGTH).replace(/\p{Surrogate}$/u, '')}…`
      : scrubbed;
  };
}

export function report(
  { check, era, version, verdict, blame }: Outcome,
  shown: (text: string) => string,
): { result: ConformanceResult; finding?: CheckFinding } {
  const { id, expects } = check;
  const failure = verdict instanceof Skipped ? undefined : verdict;
  const level = failure?.isUnanswered ? 'MUST' : levelIn(check, era);
  const spec = specUrl(check, era);
  const message = verdict && [shown(verdict.message), blame?.says].filter(Boolean).join(' ');
  const status = failure ? 'failed' : verdict ? 'skipped' : 'passed';
  const result: ConformanceResult = {
    check: id,
    expects,
    level,
    spec,
    protocolVersion: version,
    status,
    message,
    sdk: blame?.sdk,
  };
  if (!failure) return { result };
  const where = version ?? '';
  const found = {
    rule: ruleOf(id),
    severity: SEVERITIES[level],
    message: version === undefined ? (message ?? '') : `In protocol ${version}: ${message}`,
    where,
    fix: blame?.fix ?? check.fix,
  };
  const exchange = failure.evidence.flatMap((each) => linesOf(each)).map(shown);
  return { result, finding: { ...forAnyHost(found), spec, exchange, row: failure.evidence[0]?.seq } };
}
