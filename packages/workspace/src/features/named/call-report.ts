// How a request has ended, or what it waits for, with what it caused.

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CallReport } from '@inspector/api/named';
import { replyError } from '@inspector/client/failures';
import { replyOf } from '@inspector/client/requests';
import { errorData, type InspectorError } from '@inspector/errors/error';
import { type Row, wholeCall } from '@inspector/events/row';
import { parseJson } from '@inspector/json/text';
import { envelopeOf } from '@inspector/protocol/envelope';
import { unwrapTask } from '@inspector/protocol/task';
import type { Reply } from '@inspector/transport/reply';
import type { Server } from '../../server.ts';
import { toolError } from '../calls/tool-call.ts';
import { callsAfter, callsBefore, isOurRequest } from './call-rows.ts';
import { bisect, type Rows } from '@inspector/events/row-list';
import { outputBetween } from './output.ts';
import { questionsOf } from './questions.ts';

/** stderr is another pipe, so what was written before the answer may be read after it. */
const TRAILING_MS = 20;

const endOf = (row: Row): number => row.time + (wholeCall(row).duration ?? Infinity);

interface Wanted {
  /** That of a call which has just ended. */
  reply?: Reply;
  isFull: boolean;
  /** Output before this event has been shown. */
  from?: number;
}

function textAt({ trace }: Server, seq: number | undefined): string | undefined {
  const event = seq === undefined ? undefined : trace.file?.read(seq);
  return event && 'text' in event ? event.text : undefined;
}

/** For a call that nobody holds the reply of. Its secrets are masks. */
function storedReply(server: Server, row: Row): Reply | undefined {
  const { outcome, response, reason = 'It got no response.', late } = wholeCall(row);
  if (outcome === 'pending') return undefined;
  if (outcome === 'cancelled' || outcome === 'timed-out' || outcome === 'lost')
    return { outcome, reason: late ? `${reason} Its response came after that.` : reason };
  const text = unwrapTask(textAt(server, response) ?? '');
  const envelope = envelopeOf(parseJson(text));
  if (envelope.kind !== 'response')
    return {
      outcome: 'protocol-error',
      text,
      error: { message: 'The response is not one JSON-RPC message.' },
    };
  const reply = replyOf(envelope, text);
  return reply.outcome === 'ok' && outcome === 'tool-error' ? { ...reply, outcome } : reply;
}

function errorOf(server: Server, row: Row, reply: Reply): InspectorError | undefined {
  if ('result' in reply) return reply.outcome === 'ok' ? undefined : toolError(row.name, reply.result);
  // A failure of a later process says nothing of this call.
  const isCurrent = server.live !== undefined && row.seq >= server.connection.since;
  if (reply.outcome !== 'lost') return replyError(reply, { state: 'disconnected' });
  const hint =
    'The server may have run the call. If you did not restart or stop it, the user or a watched edit may have.';
  return replyError(reply, isCurrent ? server.status : { state: 'disconnected' }, hint);
}

function surroundingsOf(
  { trace }: Server,
  row: Row,
  { isFull, from = row.seq }: Wanted,
): Pick<CallReport, 'output' | 'overlaps'> {
  const { protocol, console } = trace.ledger.views;
  const end = endOf(row);
  const later = callsAfter(trace, row.seq);
  const firstLate = (rows: Rows): Row | undefined =>
    rows.at(bisect(rows.length, (index) => (rows.at(index)?.time ?? 0) > end + TRAILING_MS));
  const after = [later.find(({ time }) => time > end), firstLate(protocol), firstLate(console)];
  const to = Math.min(...after.map((other) => other?.seq ?? Infinity));
  return {
    output: outputBetween(trace, from, to, isFull),
    overlaps:
      callsBefore(trace, row.seq).some((other) => endOf(other) > row.time) ||
      later.some((other) => other.time < end),
  };
}

export async function reportOf(server: Server, row: Row, wanted: Wanted): Promise<CallReport> {
  const { trace, live } = server;
  await nextTurn();
  await nextTurn();
  const findings = [...(await trace.findingsOf(row.seq))];
  const facts = {
    row: row.seq,
    method: row.method ?? '',
    era: server.handshake?.era,
    findings,
    warnings: [],
  };
  if (!isOurRequest(row)) {
    const text = textAt(server, row.seq) ?? row.name;
    const output = { lines: [], skipped: 0 };
    return { ...facts, text, isResponse: false, questions: [], needsSignIn: false, output, overlaps: false };
  }
  const reply = wanted.reply ?? storedReply(server, row);
  const error = reply && errorOf(server, row, reply);
  const waits = live !== undefined && reply === undefined;
  return {
    ...facts,
    ...surroundingsOf(server, row, wanted),
    text: reply && 'text' in reply ? reply.text : row.late && textAt(server, row.response),
    isResponse: true,
    error: error && trace.secrets.maskStrings(errorData(error)),
    questions: waits ? questionsOf(server, row) : [],
    needsSignIn: waits && (server.connection.auth.summary()?.held ?? 0) > 0,
  };
}
