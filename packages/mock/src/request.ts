import { compactJson } from '@inspector/json/format';
import { objectText } from '@inspector/json/text';
import type { Era } from '@inspector/protocol/constants';

/** A client's request while it is being answered. Texts are exact JSON. */
export interface Request {
  id: string;
  method: string;
  params: string;
  era: Era;
  /** Those that the client has declared. */
  capabilities: string;
  /** Aborted when the client no longer waits for it. */
  signal: AbortSignal;
  /** Sends a message that belongs to it. */
  send(message: string): void;
}

/** On one line, which a recorded message may not have been. */
export function messageText(members: Record<string, string | undefined>): string {
  const text = objectText([['jsonrpc', '"2.0"'], ...Object.entries(members)]);
  return /[\r\n]/.test(text) ? compactJson(text) : text;
}
