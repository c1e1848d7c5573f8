// Findings about notifications that only earlier messages can show.

import type { Direction } from '@inspector/events/events';
import type { Entry } from '@inspector/events/ledger';
import type { Row } from '@inspector/events/row';
import { isRecord } from '@inspector/json/text';
import { LISTEN_METHOD, META, staysOpen, STREAM_METHOD } from '@inspector/protocol/constants';
import { finding, type KnownFinding } from './findings/finding.ts';
import { describe } from './spec/scan.ts';

const NEEDS = new Map<string, [capability: string, member?: string]>([
  ['notifications/message', ['logging']],
  ['notifications/tools/list_changed', ['tools', 'listChanged']],
  ['notifications/prompts/list_changed', ['prompts', 'listChanged']],
  ['notifications/resources/list_changed', ['resources', 'listChanged']],
  ['notifications/resources/updated', ['resources', 'subscribe']],
]);

/** The server's notifications, against what it has declared and what it was asked for. */
export class NotificationCheck {
  readonly #progress = new WeakMap<Row, number>();
  readonly #subscriptions = new Set<unknown>();
  readonly #undeclared = new Set<string>();
  /** Absent until the server has said. */
  #capabilities: Record<string, unknown> | undefined;

  /** To be given every part of every message. */
  check(dir: Direction, entry: Entry): KnownFinding[] {
    const { envelope, request } = entry;
    if (envelope?.kind === 'request' && staysOpen(envelope.method)) this.#subscriptions.add(envelope.id);
    if (envelope?.kind === 'request' && envelope.method === 'initialize') this.#capabilities = undefined;
    if (dir === 'out') return [];
    if (
      envelope?.kind === 'response' &&
      (request?.method === 'initialize' || request?.method === 'server/discover')
    ) {
      const capabilities = isRecord(envelope.result) && envelope.result.capabilities;
      this.#capabilities = isRecord(capabilities) ? capabilities : undefined;
      this.#undeclared.clear();
    }
    if (envelope?.kind !== 'notification') return [];
    const { method, params } = envelope;
    if (method === 'notifications/progress') return this.#checkProgress(entry, params.progress);
    return [...this.#checkCapability(method), ...this.#checkSubscription(method, params._meta)];
  }

  #checkProgress({ row, request }: Entry, progress: unknown): KnownFinding[] {
    if (!request) return [finding('progress-unasked', 'params.progressToken')];
    if (typeof progress !== 'number') return [];
    const latest = this.#progress.get(row) ?? -Infinity;
    this.#progress.set(row, progress);
    if (progress > latest) return [];
    return [
      finding('progress-not-increasing', 'params.progress', `Progress went from ${latest} to ${progress}.`),
    ];
  }

  #checkCapability(method: string): KnownFinding[] {
    const needed = NEEDS.get(method);
    if (!needed || !this.#capabilities || this.#undeclared.has(method)) return [];
    const [name, member] = needed;
    const capability = this.#capabilities[name];
    if (member === undefined ? capability : isRecord(capability) && capability[member]) return [];
    this.#undeclared.add(method);
    const message = `The server sent ${method}, but did not declare the capability ${needed.join('.')}.`;
    return [finding('server-capability-undeclared', method, message)];
  }

  #checkSubscription(method: string, meta: unknown): KnownFinding[] {
    const id = isRecord(meta) ? meta[META.subscriptionId] : undefined;
    // A tap may have started after the subscription.
    if (id === undefined || this.#subscriptions.size === 0 || this.#subscriptions.has(id)) return [];
    const opener = /^notifications\/events\/(?!list_changed)/.test(method) ? STREAM_METHOD : LISTEN_METHOD;
    const message = `The subscriptionId of ${method} is ${describe(id)}, which is the id of no ${opener} request.`;
    return [finding('subscription-unknown', 'params._meta', message)];
  }
}
