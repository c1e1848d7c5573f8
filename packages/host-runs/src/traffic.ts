// What a host asked the server for, and what it got, with the true secrets.

import { idText } from '@inspector/events/pairing';
import { isRecord, textAt } from '@inspector/json/text';
import type { Envelope } from '@inspector/protocol/envelope';
import type { Passed } from '@inspector/tap/conversation';
import type { TapListener } from '@inspector/tap/private-tap';
import { itemsAt } from './apis/api.ts';

export interface ToolList {
  /** The text of each tool. */
  tools: string[];
  /** The host did not get the last page. */
  hasMore: boolean;
}

export class Traffic implements TapListener {
  /** The latest that the host got. */
  list: ToolList | undefined;
  instructions: string | undefined;
  call: { params: string; answer?: string } | undefined;
  /** The latest thing that went wrong. */
  failure: { reason: string; hint?: string } | undefined;
  /** Whether the host has sent anything. */
  isStarted = false;
  /** The server asked for the host's roots. */
  usesRoots = false;
  readonly #pending = new Map<string, { method: string; isNextPage: boolean }>();

  /** The one tool that may be called, once the model has called it. */
  permitted: string | undefined;
  /** The tool that the host called instead. */
  blocked: string | undefined;

  /** Two names may become one in a host, which then calls whichever it has kept. */
  readonly allows = (message: Envelope): boolean => {
    if (!('method' in message) || message.method !== 'tools/call') return true;
    const { name } = message.params;
    if (this.permitted !== undefined && name === this.permitted) return true;
    this.blocked = JSON.stringify(name);
    return false;
  };

  /** The method of the latest request without an answer. */
  get unanswered(): string | undefined {
    return [...this.#pending.values()].at(-1)?.method;
  }

  readonly failed = (reason: string, hint?: string): void => void (this.failure = { reason, hint });

  readonly passed = ({ dir, text, envelope, session }: Passed): void => {
    this.isStarted = true;
    if (!('id' in envelope)) return;
    const key = `${session} ${idText(envelope.id)}`;
    if (envelope.kind === 'request') {
      const { method, params } = envelope;
      if (dir === 'in') return void (this.usesRoots ||= method === 'roots/list');
      this.#pending.set(key, { method, isNextPage: 'cursor' in params && params.cursor !== null });
      if (method === 'tools/call') this.call ??= { params: textAt(text, ['params']) ?? '{}' };
      return;
    }
    const request = dir === 'in' ? this.#pending.get(key) : undefined;
    if (!request) return;
    this.#pending.delete(key);
    const { method, isNextPage } = request;
    if (method === 'tools/call' && this.call)
      this.call.answer = textAt(text, ['result']) ?? textAt(text, ['error']);
    const { result } = envelope;
    // Such as a redirect that the host has followed, or a process that it has started again.
    if (isRecord(result)) this.failure = undefined;
    const isHandshake = method === 'initialize' || method === 'server/discover';
    if (isHandshake && isRecord(result) && typeof result.instructions === 'string')
      this.instructions = result.instructions;
    if (method !== 'tools/list' && method !== 'initialize') return;
    if (!isRecord(result))
      return this.failed(`The server answered ${method} with ${textAt(text, ['error']) ?? text}`);
    if (method === 'initialize') return;
    const page = itemsAt(textAt(text, ['result']) ?? '{}', 'tools');
    const earlier = isNextPage ? (this.list?.tools ?? []) : [];
    this.list = {
      tools: [...earlier, ...page],
      hasMore: typeof result.nextCursor === 'string' && result.nextCursor !== '',
    };
  };
}
