import type { Step } from '@inspector/protocol/status';

/** The steps before the failed one went well, and those after it were never reached. */
export function stepsUpTo<Label extends string>(
  labels: readonly Label[],
  failed: Label,
  details: Partial<Record<Label, string>>,
): Step[] {
  const failedAt = labels.indexOf(failed);
  return labels.map((label, index) =>
    index > failedAt
      ? { label, state: 'skipped' }
      : { label, state: index < failedAt ? 'ok' : 'failed', detail: details[label] },
  );
}
