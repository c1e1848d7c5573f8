// The trace format. A trace file is JSON Lines: one header, then one event a line.

import type { HeaderList } from '@inspector/protocol/constants';
import type { Finding } from '@inspector/protocol/finding';
import type { Status } from '@inspector/protocol/status';

export const TRACE_FORMAT = 'inspector-trace';
export const TRACE_VERSION = 1;

export interface TraceHeader {
  format: typeof TRACE_FORMAT;
  version: number;
  server: string;
  /** Present if a tap wrote it. */
  tap?: TapTarget;
}

export type TapTarget =
  | { type: 'stdio'; command: string; args: string[]; cwd: string }
  | { type: 'http' | 'sse'; url: string };

/** `out` goes from the client to the server. */
export type Direction = 'in' | 'out';

export interface Payload {
  text: string;
  /** The bytes as they came, only where they are not UTF-8. */
  base64?: string;
}

/** How a message on stdout failed to be one whole line. */
export type Framing = 'multi-line' | 'unterminated' | 'shared-line';

/** Ways for a request to end without a response. */
export type Abandonment = 'cancelled' | 'timed-out' | 'lost';

/** `http` and `request` hold the `seq` of the event that began the HTTP exchange or the request. */
export type EventBody =
  /** `eventId` is that of the server-sent event that carried it, and `parent` the call that it continues. */
  | (Payload & {
      type: 'message';
      dir: Direction;
      http?: number;
      eventId?: string;
      framing?: Framing;
      parent?: number;
      /** Tells apart the hosts that share an HTTP tap, each of which has ids of its own. */
      session?: number;
    })
  /** Between an MCP App and its host; `out` goes to the app. `app` tells one showing from another. */
  | (Payload & { type: 'app-message'; dir: Direction; app: string })
  /** The request was sent to the server for an app. */
  | { type: 'app-relay'; request: number }
  /** Text on stdout that is not a message. `glued` if no line break parts it from one. */
  | (Payload & { type: 'stdout'; glued?: true })
  | (Payload & { type: 'stderr' })
  | {
      type: 'http-request';
      method: string;
      url: string;
      headers: HeaderList;
      message?: number;
      /** A body that is no message, as in the requests of OAuth. */
      body?: string;
      proxy?: string;
    }
  | { type: 'http-response'; http: number; status: number; headers: HeaderList }
  /** A body, or a server-sent event with its name and id, that holds no message. */
  | (Payload & { type: 'http-data'; http: number; event?: string; id?: string })
  | { type: 'http-end'; http: number; error?: string }
  | { type: 'spawn'; command: string; args: string[]; cwd: string; envNames: string[]; pid: number }
  | { type: 'exit'; code: number | null; signal: string | null }
  | { type: 'status'; status: Status }
  | { type: 'abandon'; request: number; outcome: Abandonment; reason: string }
  /** What only the live client can know, such as a limit that it applied or a reconnection. */
  | { type: 'notice'; finding: Finding; request?: number };

export type TraceEvent = EventBody & {
  /** Counts from 0 without gaps. */
  seq: number;
  /** Milliseconds since the epoch, with fractions. */
  time: number;
  /** A credential in this event was replaced by a mask. */
  masked?: true;
};
