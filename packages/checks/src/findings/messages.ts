// One message against JSON-RPC and the specification of the version in use.

import type { Descriptors } from './descriptor.ts';

const RESPONSES = '2026-07-28/basic#responses';
const SCHEMA = '2026-07-28/schema';
const ECHO_THE_ID =
  'Give the response the id of its request, with the same value and type. Real hosts wait until they time out.';

export const MESSAGE_FINDINGS = {
  'envelope-invalid': {
    severity: 'error',
    means: 'A message is JSON, but not a JSON-RPC request, notification or response.',
    fix: 'Send an object with "jsonrpc": "2.0" and either a method (a string), or an id with a result or an error.',
    spec: '2026-07-28/basic#messages',
  },
  'envelope-outcome': {
    severity: 'error',
    means: 'A response has both result and error, or neither.',
    fix: 'Send one of the two and omit the other; null does not count as omitted. Real hosts discard the response and wait.',
    spec: RESPONSES,
  },
  'envelope-extra': {
    severity: 'error',
    means: 'A message has a top-level member that JSON-RPC does not define.',
    fix: 'Remove it, or move it into _meta of the params or result. Strict hosts discard the whole message.',
    spec: '2026-07-28/basic#messages',
  },
  'envelope-batch': {
    severity: 'error',
    means: 'A message is a batch, which only protocol 2025-03-26 allows.',
    fix: 'Send each message separately, not in an array.',
    spec: '2025-03-26/basic#batching',
  },
  'response-id-type': {
    severity: 'error',
    means: 'The id of a response has another type than the id of its request: 3 is not "3".',
    fix: ECHO_THE_ID,
    spec: RESPONSES,
  },
  'response-id-wrong': {
    severity: 'error',
    means: 'A response has the wrong id. Inspector paired it with the only request that it can belong to.',
    fix: ECHO_THE_ID,
    spec: RESPONSES,
  },
  'response-unasked': {
    severity: 'error',
    means: 'The id of a response matches no request, and Inspector cannot tell which one it answers.',
    fix: ECHO_THE_ID,
    spec: RESPONSES,
  },
  'response-twice': {
    severity: 'error',
    means: 'The server answered a request twice. The first response is used.',
    fix: 'Send exactly one response to each request.',
    spec: RESPONSES,
  },
  'response-answers-notification': {
    severity: 'error',
    means: 'The server answered a notification.',
    fix: 'Do not respond to a message that has no id.',
    spec: '2026-07-28/basic#notifications',
  },
  'response-late': {
    severity: 'info',
    means: 'A response came after its request was cancelled, timed out or was lost.',
    fix: 'When a request is cancelled, stop its work and send no response. Real hosts discard it.',
    spec: '2026-07-28/basic/patterns/cancellation#behavior-requirements',
  },
  'method-unknown': {
    severity: 'info',
    means: 'The method is not part of any protocol version.',
    fix: 'Check its spelling. Hosts act on it only if they know an extension that defines it.',
    spec: SCHEMA,
  },
  'method-version': {
    severity: 'error',
    means: 'The method is not part of the negotiated protocol version.',
    fix: 'Use a protocol version that has the method.',
    spec: SCHEMA,
  },
  'method-direction': {
    severity: 'error',
    means: 'The server sent a method that only a client may send, or the reverse.',
    fix: 'Do not send it, and do not echo what the other side sent.',
    spec: SCHEMA,
  },
  'method-kind': {
    severity: 'error',
    means: 'A notification has an id, or a request has none.',
    fix: 'Give each request an id. Omit it from a notification, even a null one.',
    spec: '2026-07-28/basic#notifications',
  },
  'result-type': {
    severity: 'error',
    means: 'A result has a resultType that its method cannot have.',
    fix: 'Use "complete". Hosts reject any other type unless they have negotiated its extension.',
    spec: '2026-07-28/basic#resulttype',
  },
  'error-code-reserved': {
    severity: 'warning',
    means: 'An error has a code that protocol 2026-07-28 reserves or has replaced.',
    fix: 'Give your own errors a code outside -32768 to -32000.',
    spec: '2026-07-28/basic#error-codes',
  },
  'spec-missing': {
    severity: 'error',
    means: 'A required member is missing.',
    fix: 'Add the member.',
    note: 'A tool without parameters still needs an `inputSchema`: `{"type": "object"}`.',
    spec: SCHEMA,
  },
  'spec-invalid': {
    severity: 'error',
    means: 'A member has the wrong type or value.',
    fix: 'Correct the value. Omit an optional member instead of sending null.',
    note: 'Inside a schema, it means that the schema is not JSON Schema: `"type": "str"`, or `"required": true` inside a property.',
    spec: SCHEMA,
  },
  'spec-misspelt': {
    severity: 'error',
    means: 'The name of a member is misspelled, such as is_error for isError.',
    fix: 'Rename it. With pydantic, dump with by_alias=True.',
    note: 'For an optional member it is a warning.',
    spec: SCHEMA,
  },
  'spec-unknown-kind': {
    severity: 'error',
    means: 'A content type or another kind of object is not part of the negotiated protocol version.',
    fix: 'Use a type that the version has, or a later version.',
    note: 'Audio needs 2025-03-26, and a resource link needs 2025-06-18.',
    spec: SCHEMA,
  },
  'spec-base64': {
    severity: 'error',
    means: 'Binary data is not plain base64. A data: URL is not allowed.',
    fix: 'Encode the bytes as standard base64 on one line, with = as padding.',
    spec: '2026-07-28/server/resources#binary-content',
  },
  'spec-uri': {
    severity: 'error',
    means: 'A URI has no scheme, is a file path, or contains a character that must be percent-encoded.',
    fix: 'Begin it with a scheme of letters, digits, +, - and dots, such as file:// or notes://.',
    note: 'For a character that must be percent-encoded it is a warning.',
    spec: '2026-07-28/server/resources#common-uri-schemes',
  },
  'spec-uri-template': {
    severity: 'error',
    means: 'A uriTemplate is not a valid URI template.',
    fix: 'Write each variable as {name}, or as {+name} if it may hold slashes. RFC 6570 has no types, defaults or spaces in braces.',
    note: 'It is a warning for a hyphen or a letter outside ASCII in a name, and for a character that must be percent-encoded.',
    spec: '2026-07-28/server/resources#resource-templates',
  },
  'lone-surrogate': {
    severity: 'error',
    means: 'A string contains half of a surrogate pair, which UTF-8 cannot encode.',
    fix: 'Cut text between whole characters, not in the middle of an emoji. Strict JSON parsers reject the whole message.',
    spec: '2026-07-28/basic/transports#messages',
  },
} satisfies Descriptors;
