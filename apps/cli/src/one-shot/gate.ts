import { plural } from '@inspector/display/format';
import { InspectorError } from '@inspector/errors/error';
import type { Finding } from '@inspector/protocol/finding';
import { type FailOn, failing, SEVERITY_LABELS } from '@inspector/protocol/severity';

/** The error of `--fail-on`, if a finding reaches it. */
export function gateError(
  mode: string,
  findings: readonly Pick<Finding, 'severity'>[],
  failOn: FailOn | undefined,
): InspectorError | undefined {
  const reached = failing(findings, failOn);
  const counts = Object.entries(SEVERITY_LABELS).flatMap(([severity, label]) => {
    const { length } = reached.filter((finding) => finding.severity === severity);
    return length > 0 ? plural(length, label) : [];
  });
  if (counts.length === 0) return undefined;
  return new InspectorError(`${mode} found ${counts.join(', ')}.`, { code: 'check_failed' });
}
