import type { Finding } from '@inspector/protocol/finding';

export type DeliveryMode = 'poll' | 'push';

export interface EventTypeView {
  name: string;
  description: string;
  delivery: string[];
  /** Exact texts. */
  inputSchema: string | undefined;
  text: string;
}

export interface EventSubscriptionView {
  id: number;
  name: string;
  /** Exact text. */
  arguments: string;
  mode: DeliveryMode;
  state: 'opening' | 'active' | 'reconnecting' | 'stopped';
  /** Why it is reconnecting or has stopped. */
  reason?: string;
  /** The server ended it, or could not be reached. */
  hasFailed: boolean;
  cursor: string | null;
  /** The wait between polls, or the heartbeat interval. */
  intervalMs?: number;
  events: number;
  /** The events, and the notes between them. */
  entries: number;
}

/** An event, or else a note such as that of a gap. */
export interface EventEntry {
  /** The row of the message that carried it. */
  row: number;
  time: number;
  note?: string;
  /** The event's exact text. A window has only the start of a long one. */
  text?: string;
  eventId?: string;
  /** The start of its payload. */
  preview?: string;
  findings: Finding[];
}
