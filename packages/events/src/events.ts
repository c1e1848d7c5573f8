// The trace format. A trace file is JSON Lines: one header, then one event a line.
// Import only types from here in code that `--cli` runs, since Zod takes long to load.

import { isRecord, pathText } from '@inspector/json/text';
import { findingSchema } from '@inspector/protocol/finding';
import { statusSchema } from '@inspector/protocol/status';
import * as z from 'zod';

/** The last millisecond that a `Date` can hold. */
const MAX_TIME = 8.64e15;

const seq = z.int32().min(0);
const text = z.string();
const flag = z.literal(true).optional();
const headers = z.array(z.tuple([text, text]));

export const tapTargetSchema = z.union([
  z.object({ type: z.literal('stdio'), command: text, args: z.array(text), cwd: text }),
  z.object({ type: z.enum(['http', 'sse']), url: text }),
]);
export type TapTarget = z.infer<typeof tapTargetSchema>;

const dir = z.enum(['in', 'out']);
/** `out` goes from the client to the server. */
export type Direction = z.infer<typeof dir>;

/** `base64` has the bytes as they came, only where they are not UTF-8. */
const payload = z.object({ text, base64: text.optional() });
export type Payload = z.infer<typeof payload>;

/** The front end that sent a request to a named connection: an `@name` command, or `--mcp`. */
export type Via = 'shell' | 'mcp';

const framing = z.enum(['multi-line', 'unterminated', 'shared-line']);
/** How a message on stdout failed to be one whole line. */
export type Framing = z.infer<typeof framing>;

const role = z.enum(['build', 'start']);
/** A process that carries no messages: the build command, or the start command of a URL. */
export type Role = z.infer<typeof role>;

const abandonment = z.enum(['cancelled', 'timed-out', 'lost']);
/** Ways for a request to end without a response. */
export type Abandonment = z.infer<typeof abandonment>;

/** `http` and `request` hold the `seq` of the event that began the HTTP exchange or the request. */
const body = z.discriminatedUnion('type', [
  payload.extend({
    type: z.literal('message'),
    dir,
    http: seq.optional(),
    /** That of the server-sent event that carried it. */
    eventId: text.optional(),
    framing: framing.optional(),
    /** The call that it continues. */
    parent: seq.optional(),
    /** Tells apart the hosts that share an HTTP tap, each of which has ids of its own. */
    session: seq.optional(),
    /** A `Via`, or one of a later version. */
    via: text.optional(),
  }),
  // Between an MCP App and its host; `out` goes to the app. `app` tells one run of it from another.
  payload.extend({ type: z.literal('app-message'), dir, app: text }),
  // The request was sent to the server for an app.
  z.object({ type: z.literal('app-relay'), request: seq }),
  // Text on stdout that is not a message. `glued` if it shares a line with one, and `interrupted` if it is
  // the start of one that the server was writing when we stopped it.
  payload.extend({ type: z.literal('stdout'), glued: flag, interrupted: flag }),
  // A process with a role logs to its stdout too, and such a line has `stream`.
  payload.extend({
    type: z.literal('stderr'),
    role: role.optional(),
    stream: z.literal('stdout').optional(),
  }),
  z.object({
    type: z.literal('http-request'),
    method: text,
    url: text,
    headers,
    message: seq.optional(),
    proxy: text.optional(),
    /** A body that is not a message, as in the requests of OAuth. */
    body: text.optional(),
  }),
  z.object({ type: z.literal('http-response'), http: seq, status: z.int(), headers }),
  // A body, or a server-sent event with its name and id, that holds no message. `verbatim`: text of an event
  // stream that is no event, such as a comment.
  payload.extend({
    type: z.literal('http-data'),
    http: seq,
    event: text.optional(),
    id: text.optional(),
    verbatim: z.literal(true).optional(),
  }),
  z.object({ type: z.literal('http-end'), http: seq, error: text.optional() }),
  z.object({
    type: z.literal('spawn'),
    command: text,
    args: z.array(text),
    cwd: text,
    envNames: z.array(text),
    pid: z.int(),
    role: role.optional(),
  }),
  z.object({
    type: z.literal('exit'),
    code: z.int().nullable(),
    signal: text.nullable(),
    role: role.optional(),
  }),
  z.object({ type: z.literal('status'), status: statusSchema }),
  z.object({ type: z.literal('abandon'), request: seq, outcome: abandonment, reason: text }),
  // What only the live client can know, such as a limit that it applied or a reconnection.
  z.object({ type: z.literal('notice'), finding: findingSchema, request: seq.optional() }),
]);
export type EventBody = z.infer<typeof body>;

const stamp = z.object({
  /** Counts from 0 without gaps. */
  seq,
  /** Milliseconds since the epoch, with fractions. */
  time: z.number().min(0).max(MAX_TIME),
  /** A credential in this event was replaced by a mask. */
  masked: flag,
});
export type TraceEvent = EventBody & z.infer<typeof stamp>;

/** The event that a parsed line is, or else why it is not one. Members that are not named above pass as they are. */
export function eventOrError(value: unknown): TraceEvent | string {
  if (!isRecord(value)) return value === undefined ? 'it is not JSON' : 'it is not an object';
  const path = (body.safeParse(value).error ?? stamp.safeParse(value).error)?.issues[0]?.path;
  if (!path) return value as TraceEvent;
  if (path[0] === 'type') return 'its type is not one that this Inspector knows';
  return `its ${pathText(path.filter((key) => typeof key !== 'symbol'))} is missing or invalid`;
}
