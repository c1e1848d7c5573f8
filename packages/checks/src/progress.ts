import type { Finding } from '@inspector/protocol/finding';
import type { Entry } from '@inspector/events/ledger';
import type { Row } from '@inspector/events/row';

/** Findings about progress notifications that only their order can show. */
export class ProgressCheck {
  readonly #latest = new WeakMap<Row, number>();

  check({ row, envelope, request }: Entry): Finding[] {
    if (envelope?.kind !== 'notification' || envelope.method !== 'notifications/progress') return [];
    if (!request) {
      return [
        {
          rule: 'progress-unasked',
          severity: 'warning',
          message: 'A progress notification has a token that no request gave, so it resets no timeout.',
          where: 'params.progressToken',
          fix: "Send the request's own params._meta.progressToken, with the same type, and no progress if it has none.",
        },
      ];
    }
    const { progress } = envelope.params;
    if (typeof progress !== 'number') return [];
    const latest = this.#latest.get(row) ?? -Infinity;
    this.#latest.set(row, progress);
    if (progress > latest) return [];
    return [
      {
        rule: 'progress-not-increasing',
        severity: 'warning',
        message: `Progress went from ${latest} to ${progress}.`,
        where: 'params.progress',
        fix: 'Raise progress with each notification, even where the total is unknown.',
      },
    ];
  }
}
