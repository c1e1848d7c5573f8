// Reads what a message is meant to be, however broken. Judging it is left to the checks.

import { isRecord, parseJson } from '@inspector/json/text';

export type Envelope =
  | { kind: 'request'; id: unknown; method: string; params: Record<string, unknown> }
  | { kind: 'notification'; method: string; params: Record<string, unknown> }
  /** `bare` if it lacks `jsonrpc`, and so may be only a log line of a similar shape. */
  | { kind: 'response'; id: unknown; outcome: Answered; result: unknown; error: unknown; bare?: boolean }
  | { kind: 'invalid' };

export type ResponseEnvelope = Extract<Envelope, { kind: 'response' }>;
type Answered = 'ok' | 'tool-error' | 'protocol-error';

const INVALID: Envelope = { kind: 'invalid' };
const SNIFFED_LENGTH = 200;

export function envelopeOf(value: unknown): Envelope {
  if (!isRecord(value)) return INVALID;
  const { id, method, result, error } = value;
  const answers = 'result' in value || 'error' in value;
  if (typeof method === 'string' && !answers) {
    const params = isRecord(value.params) ? value.params : {};
    return 'id' in value ? { kind: 'request', id, method, params } : { kind: 'notification', method, params };
  }
  // Log lines in JSON often have an `error` or an `id`, but rarely both.
  const isResponse = answers ? 'id' in value || 'jsonrpc' in value : 'id' in value && 'jsonrpc' in value;
  if (!isResponse) return INVALID;
  const failed = (error !== undefined && error !== null) || !('result' in value);
  const isToolError = isRecord(result) && result.isError === true;
  return {
    kind: 'response',
    bare: !('jsonrpc' in value),
    id,
    result,
    error,
    outcome: failed ? 'protocol-error' : isToolError ? 'tool-error' : 'ok',
  };
}

/** Text that is not JSON can still show which request it was to answer. */
function sniffResponse(text: string): Envelope {
  const head = text.slice(0, SNIFFED_LENGTH);
  const resultAt = head.search(/["'](?:result|error)["']\s*:/);
  if (resultAt === -1) return INVALID;
  const id =
    /["']id["']\s*:\s*(\d+|"[^"]*")/.exec(head.slice(0, resultAt)) ??
    /["']id["']\s*:\s*(\d+|"[^"]*")\s*\}\s*$/.exec(text.slice(-SNIFFED_LENGTH));
  if (id?.[1] === undefined) return INVALID;
  return {
    kind: 'response',
    id: parseJson(id[1]),
    outcome: 'protocol-error',
    result: undefined,
    error: undefined,
  };
}

/** One envelope, or one for each part of a batch. `value` is `undefined` where the text is not JSON. */
export function envelopesOf(text: string, value: unknown): Envelope[] {
  if (value === undefined) return [sniffResponse(text)];
  return Array.isArray(value) && value.length > 0 ? value.map(envelopeOf) : [envelopeOf(value)];
}

/** Whether JSON was meant for the protocol, unlike a log line that happens to be JSON. */
export function isMeantAsMessage(value: unknown): boolean {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  if (!isRecord(first)) return false;
  if ('jsonrpc' in first) return true;
  const envelope = envelopeOf(first);
  return (
    envelope.kind === 'response' || (envelope.kind !== 'invalid' && /^[a-z]+\/[a-z]/.test(envelope.method))
  );
}
