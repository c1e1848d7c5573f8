// What a line of a recording must hold to be shown. Members that are not named here pass as they are.

import { isRecord, pathText } from '@inspector/json/text';
import * as z from 'zod';
import type { EventBody, TapTarget, TraceEvent } from './events.ts';

/** The last millisecond that a `Date` can hold. */
const MAX_TIME = 8.64e15;

const seq = z.int32().min(0);
const text = z.string();
const payload = { text, base64: text.optional() };
const headers = z.array(z.tuple([text, text]));
const json = text.refine((value) => value.trim() !== '', 'Empty').optional();

const status = z.discriminatedUnion('state', [
  z.object({ state: z.enum(['disconnected', 'connecting']) }),
  z.object({
    state: z.literal('connected'),
    greeting: z.object({
      transport: z.enum(['stdio', 'http', 'sse']),
      era: z.enum(['legacy', 'modern']),
      protocolVersion: text,
      serverInfoJson: json,
      capabilitiesJson: json,
      instructions: text.optional(),
    }),
  }),
  z.object({
    state: z.literal('failed'),
    failure: z.object({
      kind: text,
      message: text,
      hint: text.optional(),
      steps: z.array(
        z.object({ label: text, state: z.enum(['ok', 'failed', 'skipped']), detail: text.optional() }),
      ),
      stderr: z.array(text).optional(),
    }),
  }),
]);

const MEMBERS: Record<EventBody['type'], z.ZodRawShape> = {
  message: {
    ...payload,
    dir: z.enum(['in', 'out']),
    http: seq.optional(),
    eventId: text.optional(),
    framing: z.enum(['multi-line', 'unterminated', 'shared-line']).optional(),
    parent: seq.optional(),
    session: seq.optional(),
  },
  'app-message': { ...payload, dir: z.enum(['in', 'out']), app: text },
  'app-relay': { request: seq },
  stdout: payload,
  stderr: payload,
  'http-request': {
    method: text,
    url: text,
    headers,
    message: seq.optional(),
    proxy: text.optional(),
    body: text.optional(),
  },
  'http-response': { http: seq, status: z.int(), headers },
  'http-data': { ...payload, http: seq, event: text.optional(), id: text.optional() },
  'http-end': { http: seq, error: text.optional() },
  spawn: { command: text, args: z.array(text), cwd: text, envNames: z.array(text), pid: z.int() },
  exit: { code: z.int().nullable(), signal: text.nullable() },
  status: { status },
  abandon: { request: seq, outcome: z.enum(['cancelled', 'timed-out', 'lost']), reason: text },
  notice: {
    finding: z.object({
      rule: text,
      severity: z.enum(['error', 'warning', 'info']),
      message: text,
      where: text,
      fix: text,
    }),
    request: seq.optional(),
  },
};

const SCHEMAS = new Map<unknown, z.ZodType>(
  Object.entries(MEMBERS).map(([type, members]) => [
    type,
    z.object({ seq, time: z.number().min(0).max(MAX_TIME), ...members }),
  ]),
);

export const tapTargetSchema: z.ZodType<TapTarget> = z.union([
  z.object({ type: z.literal('stdio'), command: text, args: z.array(text), cwd: text }),
  z.object({ type: z.enum(['http', 'sse']), url: text }),
]);

/** The event that a parsed line is, or else the words for why it is none. */
export function eventOrError(value: unknown): TraceEvent | string {
  if (!isRecord(value)) return value === undefined ? 'it is not JSON' : 'it is not an object';
  const schema = SCHEMAS.get(value.type);
  if (!schema) return 'its type is not one that this Inspector knows';
  const issue = schema.safeParse(value).error?.issues[0];
  if (!issue) return value as TraceEvent;
  return `its ${pathText(issue.path.filter((key) => typeof key !== 'symbol'))} is missing or invalid`;
}
