// Inspector's own limits and errors.

import { MAX_JSON_DEPTH } from '@inspector/json/text';
import { MAX_INPUT_ROUNDS, MAX_LIST_PAGES, MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import type { Descriptors } from './descriptor.ts';

export const LIMIT_FINDINGS = {
  'message-too-large': {
    severity: 'error',
    means: `The server sent a message larger than Inspector's limit of ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`,
    fix: 'Return large data in pages, or as a link to a resource. Real hosts have much lower limits.',
    note: 'The message is dropped and its call is lost. On stdio every pending call is lost, and the server stays connected.',
  },
  'message-not-recorded': {
    severity: 'warning',
    means: `The host sent a line of more than ${MAX_MESSAGE_BYTES / 2 ** 20} MiB. It was forwarded, but not recorded.`,
    fix: 'Pass large data by reference, such as a path or a URI.',
  },
  'too-deep': {
    severity: 'warning',
    means: `JSON is nested more than ${MAX_JSON_DEPTH} levels deep, so Inspector shows it as text.`,
    fix: 'Flatten the data. Many JSON parsers fail after a few hundred levels.',
  },
  'too-many-pages': {
    severity: 'error',
    means: `A list still had a next page at Inspector's limit of ${MAX_LIST_PAGES} pages. The items so far are kept.`,
    fix: 'Omit nextCursor from the last page, or put more items on each page.',
    spec: '2026-07-28/server/utilities/pagination',
  },
  'too-many-rounds': {
    severity: 'error',
    means: `A call still answered input_required at Inspector's limit of ${MAX_INPUT_ROUNDS} rounds.`,
    fix: 'Read inputResponses and requestState on a retry, and stop asking for what the user has declined.',
    spec: '2026-07-28/basic/patterns/mrtr',
  },
  'trace-limit': {
    severity: 'error',
    means: 'A tap reached the limit of a trace and stopped recording. It continues to forward messages.',
    fix: 'Restart the server in its host, or the tap, to start a new recording.',
  },
  'trace-not-written': {
    severity: 'warning',
    means: 'Inspector cannot write the recording.',
    fix: 'Free some space on that disk.',
  },
  'spans-not-sent': {
    severity: 'warning',
    means: 'OpenTelemetry spans could not be sent.',
    fix: 'Start the collector, or correct the OTEL_EXPORTER_OTLP_* variables. The default endpoint is http://localhost:4318.',
  },
  'internal-error': {
    severity: 'error',
    means: 'Inspector had an internal error, so something here may be missing or unchecked.',
    fix: 'This is a bug in Inspector, not in the server. Please report it, with the recording.',
    note: "A call whose response could not be read is lost. The connection, other servers and a tap's forwarding continue.",
  },
} satisfies Descriptors;
