// The contract for subscriptions, log levels and completion. Paths are under `/api/servers/:id`.

import type { LogLevel } from '@inspector/protocol/constants';

/** `POST …/subscriptions` takes `{uri, subscribed}`. */
export interface Subscription {
  uri: string;
  /** `waiting` for a connection, or for the server to agree. */
  state: 'waiting' | 'active' | 'failed';
  error?: string;
  updates: number;
  updatedAt?: number;
}

/** `POST …/log-level` takes `{level}`. */
export interface Logging {
  /** What the server is asked for. Absent: the legacy era leaves it to the server, and the modern one gets no logs. */
  level?: LogLevel;
  /** Why the server did not take it. */
  error?: string;
}

/** The answer to `POST …/complete`, which takes the `{params}` of `completion/complete` and waits. */
export interface Suggestions {
  values: string[];
  total?: number;
  hasMore?: boolean;
  error?: string;
}
