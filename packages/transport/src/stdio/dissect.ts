import type { Payload } from '@inspector/events/events';
import { isRecord, parseJson, valueEnd } from '@inspector/json/text';
import { envelopeOf, isMeantAsMessage } from '@inspector/protocol/envelope';
import { payloadOf } from '@inspector/trace/payload';
import type { Incoming } from '../transport.ts';

export type Piece = (Incoming & { type: 'message' }) | (Payload & { type: 'stdout'; glued?: true });

/** Each failed attempt may read the rest of the line, so together they may read it only this often. */
const MAX_REREADS = 16;
const SERVER_METHODS = /^(?:ping$|roots\/|sampling\/|elicitation\/|notifications\/(?!initialized$))/;
const BROKEN_MESSAGE = /^\s*\{\s*["'](?:jsonrpc|id|result|error|method)["']\s*:/;

/** In the middle of other text, a copy of our own request, or a record with an id and a result, is only a log. */
function isForClient(value: unknown): boolean {
  if (!isRecord(value) || !('jsonrpc' in value)) return false;
  const envelope = envelopeOf(value);
  return (
    envelope.kind === 'response' || (envelope.kind !== 'invalid' && SERVER_METHODS.test(envelope.method))
  );
}

function leftover(bytes: Buffer, glued: boolean): Piece {
  const payload = payloadOf(bytes);
  const isBroken =
    BROKEN_MESSAGE.test(payload.text) &&
    payload.text.includes('jsonrpc') &&
    parseJson(payload.text) === undefined;
  if (isBroken) return { type: 'message', ...payload, value: undefined };
  return glued ? { type: 'stdout', ...payload, glued } : { type: 'stdout', ...payload };
}

/** Parts a line of stdout into messages and other text. The pieces together are the line, byte for byte. */
export function dissect(line: Buffer): Piece[] {
  const payload = payloadOf(line);
  const value = parseJson(payload.text);
  if (value !== undefined) {
    return [
      isMeantAsMessage(value) ? { type: 'message', ...payload, value } : { type: 'stdout', ...payload },
    ];
  }

  // One character for each byte, so that positions hold whatever the encoding is.
  const raw = line.toString('latin1');
  const opening = /\{\s*"(?:jsonrpc|id|result|error|method|params)"\s*:/g;
  const pieces: Piece[] = [];
  let used = 0;
  for (let allowance = MAX_REREADS * raw.length, match; allowance > 0 && (match = opening.exec(raw));) {
    const end = valueEnd(raw, match.index);
    const candidate = payloadOf(line.subarray(match.index, end));
    const parsed = parseJson(candidate.text);
    if (!isForClient(parsed)) {
      allowance -= end - match.index;
      continue;
    }
    const follows = match.index === used && used > 0;
    if (match.index > used) pieces.push(leftover(line.subarray(used, match.index), true));
    pieces.push({ type: 'message', ...candidate, value: parsed, ...(follows && { framing: 'shared-line' }) });
    used = opening.lastIndex = end;
  }
  if (used < line.length || used === 0) pieces.push(leftover(line.subarray(used), used > 0));
  return pieces;
}
