import type { Entry } from '@inspector/events/ledger';
import type { Row } from '@inspector/events/row';
import { finding, type KnownFinding } from './findings/finding.ts';

/** Findings about progress notifications that only their order can show. */
export class ProgressCheck {
  readonly #latest = new WeakMap<Row, number>();

  check({ row, envelope, request }: Entry): KnownFinding[] {
    if (envelope?.kind !== 'notification' || envelope.method !== 'notifications/progress') return [];
    if (!request) return [finding('progress-unasked', 'params.progressToken')];
    const { progress } = envelope.params;
    if (typeof progress !== 'number') return [];
    const latest = this.#latest.get(row) ?? -Infinity;
    this.#latest.set(row, progress);
    if (progress > latest) return [];
    return [
      finding('progress-not-increasing', 'params.progress', `Progress went from ${latest} to ${progress}.`),
    ];
  }
}
