// How messages travel: stdio, HTTP and encoding.

import type { Descriptors } from './descriptor.ts';

const STDIO = '2026-07-28/basic/transports/stdio';
const HTTP_POST = '2026-07-28/basic/transports/streamable-http#sending-messages';
const HTTP_STREAM = '2026-07-28/basic/transports/streamable-http#receiving-messages';
const ENCODING = '2026-07-28/basic/transports#messages';
const LOG_TO_STDERR =
  'Logs belong on stderr: console.error() in Node, print(…, file=sys.stderr) or logging in Python. Real hosts may hang or disconnect on anything else on stdout.';
const ONE_LINE =
  'Write each message as one line of JSON, without indentation, and end it with \\n. Real hosts may hang on anything else.';

export const TRANSPORT_FINDINGS = {
  'stdout-noise': {
    severity: 'error',
    means: 'The server printed text to stdout that is not a message.',
    fix: LOG_TO_STDERR,
    note: "The cause is usually `console.log` or `print`, perhaps in a dependency, or npm's banner.",
    spec: STDIO,
  },
  'stdout-glued': {
    severity: 'error',
    means: 'The server printed text to stdout with no line break, so the next message shares its line.',
    fix: LOG_TO_STDERR,
    spec: STDIO,
  },
  'stdout-bom': {
    severity: 'error',
    means: 'A message begins with a byte order mark.',
    fix: 'Write UTF-8 without a byte order mark. Real hosts cannot parse such a message.',
    spec: STDIO,
  },
  'stdout-headers': {
    severity: 'error',
    means: 'The server frames messages with Content-Length.',
    fix: 'MCP has no headers on stdio, unlike the Language Server Protocol. Write each message as one line.',
    spec: STDIO,
  },
  'stdout-cut-short': {
    severity: 'error',
    means: 'The server began a message and did not finish it.',
    fix: 'Write the whole message and its line break, and flush stdout before the process exits.',
    spec: STDIO,
  },
  'stdout-stalled': {
    severity: 'warning',
    means: 'The server wrote the start of a message, and then paused.',
    fix: 'Check that stdout is flushed after each message. A buffered stream keeps the end until more is written.',
    spec: STDIO,
  },
  'stdout-encoded-twice': {
    severity: 'error',
    means: 'A message was encoded as JSON twice, so it arrived as a string.',
    fix: 'Pass the object to json.dumps or JSON.stringify once.',
    spec: STDIO,
  },
  'stdout-nul': {
    severity: 'error',
    means: 'Every second byte on stdout is NUL, as in UTF-16.',
    fix: 'Write UTF-8. Windows PowerShell 5 converts piped output to UTF-16.',
    spec: ENCODING,
  },
  'framing-multi-line': {
    severity: 'error',
    means: 'A message was spread over several lines.',
    fix: ONE_LINE,
    spec: STDIO,
  },
  'framing-unterminated': {
    severity: 'error',
    means: 'A message was not followed by a line break.',
    fix: ONE_LINE,
    spec: STDIO,
  },
  'framing-shared-line': {
    severity: 'error',
    means: 'Two messages were written on one line.',
    fix: ONE_LINE,
    spec: STDIO,
  },
  'not-utf8': {
    severity: 'error',
    means:
      'The server sent bytes that are not UTF-8. They are shown as �, and the trace keeps the original bytes.',
    fix: 'Write UTF-8. For a Python server, set PYTHONIOENCODING=utf-8 in its environment.',
    note: "The cause is often Python on Windows, which writes cp932 or cp1252. Inspector does not guess the encoding; the row's detail shows the bytes. Outside a message, such as on stderr, it is a warning.",
    spec: ENCODING,
  },
  'not-json': {
    severity: 'error',
    means: 'A message is not valid JSON.',
    fix: 'Build messages with a JSON library, and write each with one call. JSON has no NaN, Infinity or single quotes, and no raw line break in a string.',
    note: "Common causes are `NaN`, Python's `str(dict)`, and two threads that write at the same time.",
    spec: ENCODING,
  },
  'not-stopped': {
    severity: 'warning',
    means: 'Inspector could not stop a process that it started.',
    fix: 'End it yourself. It may run as another user, or be waiting for a device. A stdio server should exit when its stdin closes.',
  },
  'http-content-type': {
    severity: 'error',
    means: 'An HTTP response has the wrong content type, or none.',
    fix: 'Send Content-Type: application/json or text/event-stream. Real hosts reject anything else.',
    spec: HTTP_POST,
  },
  'http-encoding': {
    severity: 'warning',
    means: 'The body of a response cannot be decoded as its Content-Encoding says.',
    fix: "Use a coding from the request's Accept-Encoding, or none. A proxy that decodes a body must remove its Content-Encoding, and a character set belongs in Content-Type.",
  },
  'stream-compressed': {
    severity: 'info',
    means: 'An event stream is compressed. Its events arrive only when the compressor is flushed.',
    fix: 'If progress or answers come late, exclude text/event-stream from compression, or send Cache-Control: no-transform.',
  },
  'http-cookie': {
    severity: 'warning',
    means: 'The server set a cookie. Inspector sends it back, but many hosts do not.',
    fix: 'Do not depend on it. If a load balancer routes by it, route by Mcp-Session-Id instead, or use no sessions.',
    note: "It is a note without a session, and for the cookies of Cloudflare's bot detection.",
  },
  'http-refused': {
    severity: 'warning',
    means: 'A notification or response was not delivered.',
    fix: "The server's log may say why. A server that takes such a message answers HTTP 202.",
    note: 'For `notifications/initialized` it is an error, because hosts then fail to connect.',
    spec: HTTP_POST,
  },
  'http-not-202': {
    severity: 'warning',
    means: 'The server accepted a notification or a response with another status than 202.',
    fix: 'Answer a POST that has no request with HTTP 202 and no body.',
    spec: HTTP_POST,
  },
  'sse-event-name': {
    severity: 'error',
    means: 'A message came in a server-sent event that is not named "message".',
    fix: 'Name the event "message", or omit the name. Real hosts ignore other events.',
    spec: HTTP_STREAM,
  },
  'sse-unfinished': {
    severity: 'error',
    means: 'A stream ended in the middle of a server-sent event.',
    fix: 'End each event with an empty line. Real hosts discard an event without one.',
    spec: HTTP_STREAM,
  },
  'sse-no-data-field': {
    severity: 'error',
    means: 'A message in an event stream does not begin with "data: ".',
    fix: 'Write each message as "data: {…}" and an empty line, or send it as application/json. Real hosts ignore it.',
    spec: HTTP_STREAM,
  },
  'sse-fallback': {
    severity: 'info',
    means: 'The server rejected Streamable HTTP, so the older SSE transport is used.',
    fix: 'Choose the SSE transport (--transport sse) to skip the first attempt. Hosts without SSE cannot connect.',
    spec: '2026-07-28/basic/transports/streamable-http#backward-compatibility',
  },
  'session-expired': {
    severity: 'warning',
    means: 'The server no longer knows the session (Mcp-Session-Id), so Inspector reconnects with a new one.',
    fix: 'This is normal after a restart. Otherwise check when sessions expire, and that all instances of the server share them.',
    note: 'Inspector sends the rejected request again, because it did not run. If this happens often, the instances behind a load balancer may not share sessions.',
    spec: '2025-11-25/basic/transports#session-management',
  },
  'session-unknown': {
    severity: 'error',
    means: 'The server does not know the session (Mcp-Session-Id) that it has just created.',
    fix: "If it runs as several instances, send all of a session's requests to the same one, or use no sessions. In one process, keep a transport for each session: neither one for all clients, nor a new one for each request.",
    spec: '2025-11-25/basic/transports#session-management',
  },
  'stream-dropped': {
    severity: 'info',
    means: "The server's notification stream was dropped, so Inspector reconnects.",
    fix: 'If the server did not restart, send a comment line at regular intervals. Proxies close idle streams.',
    note: 'Inspector itself never closes an idle stream.',
    spec: '2025-11-25/basic/transports#listening-for-messages-from-the-server',
  },
  'stream-given-up': {
    severity: 'warning',
    means:
      'A dropped stream could not be opened again. Notifications may be missed until you restart the connection.',
    fix: 'Check that the server is running.',
  },
  'certificate-not-verified': {
    severity: 'warning',
    means:
      "The server's certificate is not verified, so others on the network can read and change the traffic.",
    fix: 'Pass its CA certificate with --ca-file, and remove --insecure.',
  },
} satisfies Descriptors;
