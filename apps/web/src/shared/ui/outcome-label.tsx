import { type Outcome, OUTCOME_LABELS } from '@inspector/events/row';
import type { ReactNode } from 'react';

const COLOURS: Record<Outcome, string> = {
  pending: 'text-accent',
  ok: 'text-good',
  'tool-error': 'text-bad',
  'protocol-error': 'text-bad',
  cancelled: 'text-muted',
  'timed-out': 'text-warn',
  lost: 'text-bad',
};

export function OutcomeLabel({
  outcome,
  className = '',
}: {
  outcome: Outcome;
  className?: string;
}): ReactNode {
  return (
    <span className={`whitespace-nowrap ${COLOURS[outcome]} ${className}`}>{OUTCOME_LABELS[outcome]}</span>
  );
}
