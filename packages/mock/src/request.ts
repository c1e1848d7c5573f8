import { compactJson } from '@inspector/json/format';
import type { Era } from '@inspector/protocol/constants';
import { messageText } from '@inspector/protocol/json-rpc';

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
export function messageLine(members: Record<string, string | undefined>): string {
  const text = messageText(members);
  return /[\r\n]/.test(text) ? compactJson(text) : text;
}
