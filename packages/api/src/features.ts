// Subscriptions, log levels and completion.

import type { LogLevel } from '@inspector/protocol/constants';

export interface Subscription {
  uri: string;
  /** `waiting` for a connection, or for the server to agree. */
  state: 'waiting' | 'active' | 'failed';
  error?: string;
  updates: number;
  updatedAt?: number;
}

export interface Logging {
  /** What the server is asked for. Absent: the legacy era leaves it to the server, and the modern one gets no logs. */
  level?: LogLevel;
  /** Why the server did not take it. */
  error?: string;
}

/** The answer to `completion/complete`. */
export interface Suggestions {
  values: string[];
  total?: number;
  hasMore?: boolean;
  error?: string;
}
