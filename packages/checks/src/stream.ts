// Findings about how messages travelled: framing, encoding and pairing.

import type { TraceEvent } from '@inspector/events/events';
import type { Entry } from '@inspector/events/ledger';
import type { PairingError } from '@inspector/events/pairing';
import { staysOpen } from '@inspector/protocol/constants';
import { finding, type FindingId, FINDINGS, type KnownFinding } from './findings/finding.ts';

const EXCERPT_LENGTH = 120;
const CONTENT_LENGTH = /^content-length: *\d+$/i;

function excerpt(text: string): string {
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
}

/** Text on stdout that is not a log line, but a damaged message. */
const MANGLED: [RegExp, FindingId][] = [
  [/^\uFEFF$/, 'stdout-bom'],
  [CONTENT_LENGTH, 'stdout-headers'],
  [/^\s*\{\s*"jsonrpc"/, 'stdout-cut-short'],
  [/^"\{.*\\"jsonrpc\\"/, 'stdout-encoded-twice'],
  [/\0.\0.\0/, 'stdout-nul'],
];

function strayOutput(text: string, glued: boolean): KnownFinding {
  const start = excerpt(text);
  const mangled = MANGLED.find(([pattern]) => pattern.test(start));
  if (mangled) return finding(mangled[1], 'stdout');
  if (glued) {
    const message = `The server printed text to stdout with no line break, so the next message shares its line: ${start}`;
    return finding('stdout-glued', 'stdout', message);
  }
  const what =
    text.trim() === '' ? 'an empty line to stdout.' : `text to stdout that is not a message: ${start}`;
  const fix = text.startsWith('> ')
    ? `This looks like npm's banner: run the script directly, or use npm run --silent. ${FINDINGS['stdout-noise'].fix}`
    : undefined;
  return finding('stdout-noise', 'stdout', `The server printed ${what}`, { fix });
}

/** `previous` is the line of stdout before this event, if that was not a message. */
export function checkStream(event: TraceEvent, previous?: string): KnownFinding[] {
  const findings: KnownFinding[] = [];
  if (event.type === 'stdout' && !event.interrupted) {
    // These are part of a framing error that has its own finding.
    const isEscapedBreak = event.glued && event.text === String.raw`\n`;
    const endsHeaders = event.text.trim() === '' && CONTENT_LENGTH.test(excerpt(previous ?? ''));
    if (!isEscapedBreak && !endsHeaders) findings.push(strayOutput(event.text, event.glued === true));
  }
  if (event.type === 'message' && event.framing) findings.push(finding(`framing-${event.framing}`, 'stdout'));
  if ('base64' in event && event.base64 !== undefined && event.type !== 'http-data') {
    const severity = event.type === 'message' ? 'error' : 'warning';
    findings.push(finding('not-utf8', event.type, undefined, { severity }));
  }
  return findings;
}

export function notJson(text: string): KnownFinding {
  let reason = '';
  try {
    JSON.parse(text);
  } catch (error) {
    reason = error instanceof Error ? `: ${excerpt(error.message)}` : '';
  }
  return finding('not-json', 'message', `A message is not valid JSON${reason}`);
}

function idText(id: unknown): string {
  if (id === undefined) return 'no id';
  return typeof id === 'object' && id !== null
    ? 'an id that is not a string or number'
    : `the id ${excerpt(JSON.stringify(id))}`;
}

const PAIRING_MESSAGES: Record<PairingError, (got: string, asked: string, method: string) => string> = {
  'id-type': (got, asked, method) =>
    `The response to ${method} has ${got}, but the request had ${asked}: the type differs.`,
  'id-wrong': (got, asked, method) =>
    `A response has ${got}. It was paired with ${method}, which had ${asked}, because no other request matches.`,
  unasked: (got) => `A response has ${got}, so it cannot be paired with a request.`,
  twice: (got, _asked, method) =>
    `The server answered ${method} twice, with ${got}. The first response is used.`,
  'answers-notification': (got) => `The server answered a notification, with ${got}.`,
};

export function checkPairing(seq: number, { row, envelope, request, error }: Entry): KnownFinding[] {
  if (envelope?.kind !== 'response') return [];
  const findings: KnownFinding[] = [];
  if (error) {
    const message = PAIRING_MESSAGES[error](idText(envelope.id), idText(request?.id), request?.method ?? '');
    findings.push(finding(`response-${error}`, 'id', message));
  }
  // A server that ends a subscription is told both to cancel it and to answer it.
  if (row.late && row.response === seq && !staysOpen(row.method)) {
    const ending =
      row.outcome === 'timed-out' ? 'had timed out' : row.outcome === 'lost' ? 'was lost' : 'was cancelled';
    const message = `The response to ${row.method} came late, after the request ${ending}.`;
    findings.push(finding('response-late', row.method ?? 'response', message));
  }
  return findings;
}

/** How Streamable HTTP accepted a POST that has no request. */
export function checkAcceptance(status: number): KnownFinding[] {
  if (status >= 300 || status === 202) return [];
  const message = `The server accepted a notification or a response with HTTP ${status}, not 202.`;
  return [finding('http-not-202', 'HTTP status', message)];
}

/** For the headers of an event stream. */
export function checkStreamCoding(headers: [name: string, value: string][]): KnownFinding[] {
  const isCompressed = headers.some(
    ([name, value]) => /^content-encoding$/i.test(name) && /gzip|deflate|br|zstd/i.test(value),
  );
  return isCompressed ? [finding('stream-compressed', 'Content-Encoding')] : [];
}
