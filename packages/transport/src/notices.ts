// What the live client has to say of its own doings.

import type { Finding } from '@inspector/protocol/finding';
import { MAX_LIST_PAGES, MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';

export const OVERSIZED_REASON = `The server sent a message larger than Inspector's limit of ${MAX_MESSAGE_BYTES / 1024 / 1024} MiB.`;

export const oversized = (where: string, start: string): Finding => ({
  rule: 'message-too-large',
  severity: 'error',
  message: `${OVERSIZED_REASON} It was dropped.${start && ` It began: ${start.slice(0, 120)}`}`,
  where,
  fix: 'Return large data in pages, or as a link to a resource. Real hosts give up far earlier.',
});

export const cursorRepeated = (method: string, cursor: string, pages: number): Finding => ({
  rule: 'cursor-repeated',
  severity: 'error',
  message: `${method} repeated the cursor ${JSON.stringify(cursor.slice(0, 120))}, so listing stopped after ${pages} pages. What came is kept.`,
  where: `${method} result.nextCursor`,
  fix: 'Return a new cursor with each page, and leave nextCursor out of the last one. Real hosts may loop for ever.',
});

export const tooManyPages = (method: string): Finding => ({
  rule: 'too-many-pages',
  severity: 'error',
  message: `${method} still had a next page at Inspector's limit of ${MAX_LIST_PAGES.toLocaleString('en')} pages. What came is kept.`,
  where: `${method} result.nextCursor`,
  fix: 'Leave nextCursor out of the last page, or put more items on each.',
});

export const cacheScopeDiffers = (method: string, page: number): Finding => ({
  rule: 'cache-scope-differs',
  severity: 'error',
  message: `Page ${page} of ${method} has another cacheScope than the first.`,
  where: `${method} result.cacheScope`,
  fix: 'Give every page of a list the same cacheScope.',
});

export const listChangesWithheld = (keys: string[]): Finding => ({
  rule: 'list-changes-withheld',
  severity: 'warning',
  message: `The server declares listChanged, but left ${keys.join(' and ')} out of its acknowledgement.`,
  where: 'notifications/subscriptions/acknowledged params.notifications',
  fix: 'Acknowledge each kind of notification that will be sent, or do not declare listChanged.',
});

export const listChangesEnded = (reason: string): Finding => ({
  rule: 'list-changes-ended',
  severity: 'warning',
  message: `Changes to the lists will be missed until you restart the connection. ${reason}`,
  where: 'subscriptions/listen',
  fix: 'A server that declares listChanged has to accept subscriptions/listen and keep it open.',
});

export const probeUnanswered = (ms: number): Finding => ({
  rule: 'probe-unanswered',
  severity: 'warning',
  message: `server/discover got no answer in ${ms} ms, so the server is taken to be of the legacy era.`,
  where: 'server/discover',
  fix: 'Answer unknown methods with error -32601. If the server is only slow to start, set the era to modern.',
});

export const versionDiffers = (asked: string, got: string): Finding => ({
  rule: 'version-differs',
  severity: 'warning',
  message: `Protocol ${asked} was asked for, but the server chose ${got}.`,
  where: 'result.protocolVersion',
  fix: 'A host that knows only the version that it asked for disconnects here.',
});

export const fellBackToSse = (url: string): Finding => ({
  rule: 'sse-fallback',
  severity: 'info',
  message: 'The server refused Streamable HTTP, so the older SSE transport is used.',
  where: url,
  fix: 'Choose the SSE transport (--transport sse) to skip the first attempt. Hosts that lack it cannot connect.',
});

export const sessionRenewed = (url: string): Finding => ({
  rule: 'session-expired',
  severity: 'warning',
  message: 'The server no longer knows our session (Mcp-Session-Id), so Inspector reconnects with a new one.',
  where: url,
  fix: 'This is normal after a restart. Otherwise check how long sessions live, and that all instances share them.',
});

export const streamDropped = (url: string): Finding => ({
  rule: 'stream-dropped',
  severity: 'info',
  message: "The server's notification stream was dropped, so Inspector reconnects.",
  where: url,
  fix: 'If the server did not restart, keep the stream open with a comment line now and then; proxies close quiet ones.',
});

export const streamGivenUp = (url: string): Finding => ({
  rule: 'stream-given-up',
  severity: 'warning',
  message:
    'A dropped stream could not be opened again. Notifications may be missed until you restart the connection.',
  where: url,
  fix: 'Check that the server is running.',
});

export const wrongContentType = (url: string, contentType: string): Finding => ({
  rule: 'http-content-type',
  severity: 'error',
  message: `A response came with ${contentType === '' ? 'no content type' : `the content type ${contentType}`}.`,
  where: url,
  fix: 'Send Content-Type: application/json or text/event-stream. Real hosts refuse anything else.',
});

export const wrongEventName = (url: string, name: string): Finding => ({
  rule: 'sse-event-name',
  severity: 'error',
  message: `A message came in a server-sent event named ${JSON.stringify(name.slice(0, 120))}.`,
  where: url,
  fix: 'Name the event "message", or leave the name out. Real hosts ignore other events.',
});

export const unfinishedEvent = (url: string): Finding => ({
  rule: 'sse-unfinished',
  severity: 'error',
  message: 'A stream ended in the middle of a server-sent event.',
  where: url,
  fix: 'End each event with an empty line. Real hosts discard an event without one.',
});

export const messageRefused = (url: string, reason: string): Finding => ({
  rule: 'http-refused',
  severity: 'warning',
  message: `This message was not delivered. ${reason}`,
  where: url,
  fix: 'Accept notifications and responses with 202.',
});

export const notAnEvent = (url: string): Finding => ({
  rule: 'sse-no-data-field',
  severity: 'error',
  message: 'A message stands in an event stream without "data: " in front of it.',
  where: url,
  fix: 'Write each message as "data: {…}" and an empty line, or send it as application/json. Real hosts ignore it.',
});

export const mislabelledStream = (url: string, contentType: string): Finding => ({
  ...wrongContentType(url, contentType),
  message: `An event stream came with ${contentType === '' ? 'no content type' : `the content type ${contentType}`}.`,
  fix: 'Send Content-Type: text/event-stream with events, or the bare message as application/json.',
});

export const unverifiedCertificate = (origin: string): Finding => ({
  rule: 'certificate-not-verified',
  severity: 'warning',
  message: "The server's certificate is not verified, so anyone on the way can read and change the traffic.",
  where: origin,
  fix: 'Give its CA with --ca-file, and leave out --insecure.',
});
