// The handshake, lists, definitions and calls.

import { LEGACY_VERSIONS } from '@inspector/protocol/constants';
import type { Descriptors } from './descriptor.ts';

const OUTPUT_SCHEMA = '2026-07-28/server/tools#output-schema';
const PROGRESS = '2026-07-28/basic/patterns/progress#behavior-requirements';
const VERSIONS = '2025-11-25/basic/lifecycle#version-negotiation';
const NOT_THE_ARGUMENTS = 'The error is in the result, not in the arguments.';
const PAGINATE = 'Return one page at a time, with a limit and a cursor, or a link to a resource.';

export const FEATURE_FINDINGS = {
  'version-unknown': {
    severity: 'error',
    means: 'The server chose a protocol version that Inspector does not know.',
    fix: `Answer with the version that the client asked for, or one of ${LEGACY_VERSIONS.join(', ')}. Real hosts disconnect on a version that they do not know.`,
    spec: VERSIONS,
  },
  'version-differs': {
    severity: 'warning',
    means: 'The server chose another protocol version than the one set with --protocol-version.',
    fix: 'Support the requested version. A host that supports only that version disconnects here.',
    spec: VERSIONS,
  },
  'probe-unanswered': {
    severity: 'warning',
    means: 'server/discover got no response, so Inspector uses the initialize handshake (2025 and earlier).',
    fix: 'Answer unknown methods with error -32601. If the server is only slow to start, use --protocol-era modern.',
    spec: '2026-07-28/basic/transports/stdio#backward-compatibility',
  },
  'client-capability-undeclared': {
    severity: 'error',
    means: 'The server asked for something that needs a capability which the client did not declare.',
    fix: "Check the client's capabilities first. If one is missing, continue without it or fail with a clear message.",
    spec: '2025-11-25/basic/lifecycle#capability-negotiation',
  },
  'server-capability-undeclared': {
    severity: 'warning',
    means: 'The server sent a notification that needs a capability which it did not declare.',
    fix: 'Declare the capability. Hosts may ignore the notification without it.',
    note: 'It is reported once for each kind of notification.',
    spec: '2025-11-25/basic/lifecycle#operation',
  },
  'subscription-unknown': {
    severity: 'error',
    means: 'The subscriptionId of a notification is not the id of any subscriptions/listen request.',
    fix: 'Send the id of that request, with the same value and type. Real hosts ignore the notification.',
    spec: '2026-07-28/basic/patterns/subscriptions#receiving-notifications',
  },
  'duplicate-definition': {
    severity: 'error',
    means: 'Two items of a list have the same name or URI.',
    fix: 'Give each item its own name or URI, and register it once. A request can reach only one of the two.',
    note: 'For a resource or a template it is a warning.',
    spec: '2026-07-28/server/tools#tool-names',
  },
  'tool-name': {
    severity: 'warning',
    means: 'The name of a tool is not 1 to 128 ASCII letters, digits, underscores, hyphens or dots.',
    fix: 'Rename the tool, and put the display name in title.',
    spec: '2026-07-28/server/tools#tool-names',
  },
  'schema-ref-missing': {
    severity: 'error',
    means: 'A $ref in a schema points at nothing.',
    fix: 'A $ref starts from the top level of its own schema. Put the $defs that it needs there.',
    spec: '2026-07-28/basic#json-schema-usage',
  },
  'schema-boolean': {
    severity: 'error',
    means: "A parameter's schema is true or false, which is not allowed before protocol 2026-07-28.",
    fix: "Write {} for a value of any type. Go's any and Rust's serde_json::Value become true, so give such a field another type.",
    spec: '2025-11-25/schema#tool',
  },
  'invalid-param-header': {
    severity: 'error',
    means: 'An x-mcp-header is invalid, so clients on Streamable HTTP exclude the tool.',
    fix: 'Give it a unique header name, on a string, integer or boolean parameter that is reached through properties only.',
    spec: '2026-07-28/server/tools#x-mcp-header',
  },
  'cursor-repeated': {
    severity: 'error',
    means:
      'A list returned the same items with the same cursor twice, so listing stopped. The items so far are kept.',
    fix: 'Return the page that the cursor asks for, and omit nextCursor from the last one. Real hosts may loop forever.',
    note: 'The server ignores `cursor`, or sends `nextCursor` on its last page.',
    spec: '2026-07-28/server/utilities/pagination',
  },
  'cache-scope-differs': {
    severity: 'error',
    means: 'The pages of one list have different values of cacheScope.',
    fix: 'Give every page of a list the same cacheScope.',
    spec: '2026-07-28/server/utilities/caching#interaction-with-pagination',
  },
  'list-changes-withheld': {
    severity: 'warning',
    means: 'The server declares listChanged, but does not acknowledge the subscription to it.',
    fix: 'Acknowledge each kind of notification that will be sent, or do not declare listChanged.',
    spec: '2026-07-28/basic/patterns/subscriptions#acknowledgment',
  },
  'list-changes-ended': {
    severity: 'warning',
    means:
      'The subscription to list changes has ended. Changes will be missed until you restart the connection.',
    fix: 'A server that declares listChanged must accept subscriptions/listen and keep it open.',
    spec: '2026-07-28/basic/patterns/subscriptions',
  },
  'output-missing': {
    severity: 'error',
    means: 'A result has no structuredContent, although the tool declares an outputSchema.',
    fix: `${NOT_THE_ARGUMENTS} Return structuredContent, set isError if the call failed, or remove the outputSchema.`,
    spec: OUTPUT_SCHEMA,
  },
  'output-schema': {
    severity: 'error',
    means: "A result does not match the tool's own outputSchema.",
    fix: `${NOT_THE_ARGUMENTS} Return what the outputSchema describes, or change the schema. Real hosts reject the whole result.`,
    spec: OUTPUT_SCHEMA,
  },
  'output-unchecked': {
    severity: 'warning',
    means: "A result could not be checked against the tool's outputSchema.",
    fix: 'Make the outputSchema valid, self-contained and fast to check. Hosts that check results may reject the tool.',
    note: 'A check is stopped after 2 s, or longer for a large result, usually because of a slow `pattern`. That result, and later ones with the same schema, are shown unchecked.',
    spec: OUTPUT_SCHEMA,
  },
  'result-tokens': {
    severity: 'info',
    means: "A result's text is more than an estimated 10,000 tokens, at which Claude Code warns.",
    fix: PAGINATE,
    note: 'Above 25,000 it is a warning: by default, Claude Code does not pass such a result to the model.',
  },
  'result-event-size': {
    severity: 'warning',
    means:
      "The result came as one server-sent event of over 1 MiB. Clients built on Python's SDK 2.0 fail on that.",
    fix: `${PAGINATE} Or answer with application/json.`,
  },
  'progress-unasked': {
    severity: 'warning',
    means:
      'A progress notification has a token that belongs to no request, so it does not reset any timeout.',
    fix: "Send the request's own params._meta.progressToken, with the same type. If the request has none, send no progress.",
    spec: PROGRESS,
  },
  'progress-not-increasing': {
    severity: 'warning',
    means: 'The progress of a request did not increase.',
    fix: 'Increase progress with each notification, even if the total is unknown.',
    spec: PROGRESS,
  },
} satisfies Descriptors;
