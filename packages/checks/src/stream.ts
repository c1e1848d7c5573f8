// Findings about how messages travelled: framing, encoding and pairing.

import type { Framing, TraceEvent } from '@inspector/events/events';
import type { Finding } from '@inspector/protocol/finding';
import type { Entry } from '@inspector/events/ledger';
import type { PairingError } from '@inspector/events/pairing';

const EXCERPT_LENGTH = 120;
const LOG_TO_STDERR =
  'Logs belong on stderr: console.error() in Node, print(…, file=sys.stderr) or logging in Python. Real hosts may hang or disconnect on anything else on stdout.';

const FRAMING_MESSAGES: Record<Framing, string> = {
  'multi-line': 'A message was spread over several lines.',
  unterminated: 'A message was not followed by a line break.',
  'shared-line': 'Two messages were written on one line.',
};

function excerpt(text: string): string {
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
}

/** Stray text that is no log line, but a message gone wrong. */
const MANGLED: { pattern: RegExp; rule: string; message: string; fix: string }[] = [
  {
    pattern: /^\uFEFF$/,
    rule: 'stdout-bom',
    message: 'A byte order mark stands in front of a message.',
    fix: 'Write UTF-8 without a byte order mark. Real hosts cannot parse the message behind it.',
  },
  {
    pattern: /^content-length: *\d+$/i,
    rule: 'stdout-headers',
    message: 'The server frames messages with Content-Length.',
    fix: 'MCP has no headers on stdio, unlike the Language Server Protocol. Write each message as one line.',
  },
  {
    pattern: /^\s*\{\s*"jsonrpc"/,
    rule: 'stdout-cut-short',
    message: 'The server began a message and did not finish it.',
    fix: 'Write each message whole, with its line break, and flush stdout before the process exits.',
  },
  {
    pattern: /^"\{.*\\"jsonrpc\\"/,
    rule: 'stdout-encoded-twice',
    message: 'A message was encoded as JSON twice, so it arrived as a string.',
    fix: 'Pass the object to json.dumps or JSON.stringify once.',
  },
  {
    pattern: /\0.\0.\0/,
    rule: 'stdout-nul',
    message: 'Every other byte on stdout is NUL, as in UTF-16.',
    fix: 'Write UTF-8. Windows PowerShell 5 turns what is piped through it into UTF-16.',
  },
];

function strayOutput(text: string, glued: boolean): Finding {
  const base = { severity: 'error', where: 'stdout' } as const;
  const mangled = MANGLED.find(({ pattern }) => pattern.test(excerpt(text)));
  if (mangled) return { ...base, rule: mangled.rule, message: mangled.message, fix: mangled.fix };
  if (glued) {
    const message = `The server printed text to stdout with no line break, so the next message shares its line: ${excerpt(text)}`;
    return { ...base, rule: 'stdout-glued', message, fix: LOG_TO_STDERR };
  }
  const what =
    text.trim() === ''
      ? 'an empty line to stdout.'
      : `text to stdout that is not a message: ${excerpt(text)}`;
  const fix = text.startsWith('> ')
    ? `This looks like npm's banner: start the script itself, or use npm run --silent. ${LOG_TO_STDERR}`
    : LOG_TO_STDERR;
  return { ...base, severity: 'warning', rule: 'stdout-noise', message: `The server printed ${what}`, fix };
}

function notUtf8(where: string, severity: Finding['severity']): Finding {
  return {
    rule: 'not-utf8',
    severity,
    message:
      'The server sent bytes that are not UTF-8. They are shown as �, and the trace keeps them as they came.',
    where,
    fix: 'Write UTF-8. For a Python server, set PYTHONIOENCODING=utf-8 in its environment.',
  };
}

export function checkStream(event: TraceEvent): Finding[] {
  const findings: Finding[] = [];
  if (event.type === 'stdout') findings.push(strayOutput(event.text, event.glued === true));
  if (event.type === 'message' && event.framing) {
    findings.push({
      rule: `framing-${event.framing}`,
      severity: 'error',
      message: FRAMING_MESSAGES[event.framing],
      where: 'stdout',
      fix: 'Write each message as one line of JSON, without indentation, and end it with \\n. Real hosts may hang on anything else.',
    });
  }
  if ('base64' in event && event.base64 !== undefined && event.type !== 'http-data') {
    findings.push(event.type === 'message' ? notUtf8('message', 'error') : notUtf8(event.type, 'warning'));
  }
  return findings;
}

export function notJson(text: string): Finding {
  let reason = '';
  try {
    JSON.parse(text);
  } catch (error) {
    reason = error instanceof Error ? `: ${excerpt(error.message)}` : '';
  }
  return {
    rule: 'not-json',
    severity: 'error',
    message: `A message is not valid JSON${reason}`,
    where: 'message',
    fix: 'Build messages with a JSON library and write each one whole. JSON has no NaN, Infinity or single quotes, and no raw line break in a string.',
  };
}

function idText(id: unknown): string {
  if (id === undefined) return 'no id';
  return typeof id === 'object' && id !== null
    ? 'an id that is no string or number'
    : `the id ${excerpt(JSON.stringify(id))}`;
}

const ECHO_THE_ID =
  'Give the response the id of its request, with the same value and type. Real hosts wait until they time out.';

const PAIRING_TEXTS: Record<
  PairingError,
  (got: string, asked: string, method: string) => [message: string, fix: string]
> = {
  'id-type': (got, asked, method) => [
    `The response to ${method} has ${got}, but the request had ${asked}: the type differs.`,
    ECHO_THE_ID,
  ],
  'id-wrong': (got, asked, method) => [
    `A response has ${got}. It was paired with ${method}, which had ${asked}, as no other request could be meant.`,
    ECHO_THE_ID,
  ],
  unasked: (got) => [`A response has ${got}, which does not tell what request it answers.`, ECHO_THE_ID],
  twice: (got, _asked, method) => [
    `The server answered ${method} twice, with ${got}. The first answer counts.`,
    'Send exactly one response to each request.',
  ],
  'answers-notification': (got) => [
    `The server answered a notification, with ${got}.`,
    'Send nothing in reply to a message that has no id.',
  ],
};

export function checkPairing(seq: number, { row, envelope, request, error }: Entry): Finding[] {
  if (envelope?.kind !== 'response') return [];
  const findings: Finding[] = [];
  if (error) {
    const [message, fix] = PAIRING_TEXTS[error](
      idText(envelope.id),
      idText(request?.id),
      request?.method ?? '',
    );
    findings.push({ rule: `response-${error}`, severity: 'error', message, where: 'id', fix });
  }
  if (row.late && row.response === seq) {
    const ending =
      row.outcome === 'timed-out'
        ? 'had timed out'
        : row.outcome === 'lost'
          ? 'was given up as lost'
          : 'was cancelled';
    findings.push({
      rule: 'response-late',
      severity: 'info',
      message: `The answer to ${row.method} came late, after the request ${ending}.`,
      where: row.method ?? 'response',
      fix: 'When a request is cancelled, stop its work and send no response. Real hosts discard it.',
    });
  }
  return findings;
}
