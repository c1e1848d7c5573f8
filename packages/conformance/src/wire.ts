// The transports, without the corrections and retries of an ordinary connection.

import type { Incoming, TransportListener } from '@inspector/transport/transport';
import type { Exchange } from './exchange.ts';

export interface WireListener {
  /** `carrier` is the exchange whose HTTP response held it. */
  message(incoming: Incoming, carrier?: Exchange): void;
  /** Text on stdout that is no message, with its event in the trace. */
  stray(seq: number, text: string): void;
  /** Something in an exchange has changed. */
  changed(): void;
  ended(reason: string): void;
}

export interface Wire {
  /** Fills in the exchange as its answer comes. `headers` are for Streamable HTTP. Never rejects. */
  send(exchange: Exchange, headers: Record<string, string | undefined>): Promise<void>;
  /** Closes a process's stdin. */
  endInput?(): void;
  close(): Promise<void>;
}

/** Long enough for the server to read the first part by itself. */
export const SPLIT_PAUSE_MS = 100;

const nothing = (): void => {};

export const transportListener = (members: Partial<TransportListener>): TransportListener => ({
  message: nothing,
  undeliverable: nothing,
  refused: nothing,
  oversized: nothing,
  sessionExpired: nothing,
  closed: nothing,
  ...members,
});
