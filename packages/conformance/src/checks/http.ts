// Streamable HTTP, apart from sessions and the headers of 2026-07-28.

import { EVENT_STREAM } from '@inspector/transport/http/inbound';
import { type Check, UNKNOWN } from '../check.ts';
import { answerText } from '../exchange.ts';
import type { Subject } from '../subject.ts';
import { expectStatus, fail, skip } from '../verdict.ts';
import { unknownMethodAnswer, unknownNotificationAnswer } from './json-rpc.ts';

const FOREIGN_HOST = 'evil.example';
const LOCAL_HOST = /^(?:localhost|.+\.localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
const NOT_LOCAL = 'The server is not on this machine, and only its author knows which origins are valid.';

export const httpSpec = (legacy: string | undefined, modern: string | undefined): Check['spec'] => ({
  legacy: legacy && `basic/transports#${legacy}`,
  modern: modern && `basic/transports/streamable-http#${modern}`,
});

const isLocal = ({ target: { config } }: Subject): boolean =>
  config.type !== 'stdio' && LOCAL_HOST.test(new URL(config.url).hostname);

const foreignOrigin: Check = {
  id: 'foreign-origin',
  level: 'MUST',
  spec: httpSpec('security-warning', 'security-&-endpoint'),
  transports: ['http'],
  expects: 'A foreign Origin gets HTTP 403. Only a server on this machine can fail.',
  fails: 'does not look at Origin',
  fix: 'Answer 403 unless Origin is absent or one that you allow.',
  async run(subject) {
    const exchange = await subject.cheap({ headers: { origin: `http://${FOREIGN_HOST}` } });
    if (exchange.http?.status !== 403 && !isLocal(subject)) skip(NOT_LOCAL);
    expectStatus(exchange, `A request from the origin http://${FOREIGN_HOST}`, 403);
  },
};

const dnsRebinding: Check = {
  id: 'dns-rebinding',
  level: 'MUST',
  spec: httpSpec('security-warning', 'security-&-endpoint'),
  transports: ['http'],
  expects: 'A server on this machine rejects a request whose Host and Origin are both foreign.',
  fails: 'only compares Origin with Host',
  fix: 'Accept only localhost in Host and Origin. Otherwise any web page can call the tools.',
  async run(subject) {
    if (!isLocal(subject)) skip(NOT_LOCAL);
    const exchange = await subject.cheap({
      headers: { host: FOREIGN_HOST, origin: `http://${FOREIGN_HOST}` },
    });
    // Over TLS the name must match the certificate, which also stops a browser.
    if (!exchange.http) skip(`A request with a foreign Host got ${answerText(exchange)}.`);
    if (Math.trunc(exchange.http.status / 100) !== 4)
      fail(
        `A request for the host ${FOREIGN_HOST} got HTTP ${exchange.http.status}, and was not rejected.`,
        exchange,
      );
  },
};

const notificationStatus: Check = {
  id: 'notification-status',
  level: 'MUST',
  spec: httpSpec('sending-messages-to-the-server', 'sending-messages'),
  transports: ['http'],
  expects: 'A notification gets HTTP 202 with no body, or an error status.',
  fails: 'answers it with 200',
  fix: 'Answer a notification with 202 and no body.',
  async run(subject) {
    const initialized = subject.first.client.exchanges.filter(
      ({ method }) => method === 'notifications/initialized',
    );
    for (const exchange of [...initialized, await subject.once(unknownNotificationAnswer)]) {
      if (!exchange.http) skip('A notification got no HTTP answer.');
      if (exchange.http.status >= 400) continue;
      expectStatus(exchange, 'A notification', 202);
      if (exchange.http.body) fail('A notification got HTTP 202 with a body.', exchange);
    }
  },
};

const contentType: Check = {
  id: 'content-type',
  level: 'MUST',
  spec: httpSpec('sending-messages-to-the-server', 'sending-messages'),
  transports: ['http'],
  expects: 'A response comes as application/json or text/event-stream.',
  fails: 'sends it as text/plain',
  fix: 'Set Content-Type to one of the two.',
  stage: 'watch',
  run({ exchanges }) {
    const odd = exchanges.find(
      ({ id, http, response }) =>
        id !== undefined &&
        response &&
        http?.status === 200 &&
        !['application/json', EVENT_STREAM].includes(http.contentType),
    );
    if (odd) fail('A response has neither of the two content types.', odd);
  },
};

const streamEnds: Check = {
  id: 'stream-ends',
  level: 'SHOULD',
  spec: httpSpec('sending-messages-to-the-server', 'receiving-messages'),
  transports: ['http'],
  expects: "A request's event stream ends after the response.",
  fails: 'leaves it open',
  fix: 'End the HTTP response after the JSON-RPC response. Each open one holds a connection.',
  async run(subject) {
    const [client, exchange] = [await subject.shared(), await subject.cheap()];
    const { http } = exchange;
    if (http?.contentType !== EVENT_STREAM) skip('The server answers without a stream.');
    if (!(await client.until(() => http.hasEnded)))
      fail('The stream stayed open after its response.', exchange);
  },
};

const proxyBuffering: Check = {
  id: 'proxy-buffering',
  level: 'SHOULD',
  spec: httpSpec(undefined, 'receiving-messages'),
  transports: ['http'],
  expects:
    'An event stream has the header X-Accel-Buffering: no. A proxy removes it, so only a server on this machine can fail.',
  fails: 'leaves the header out',
  fix: 'Add the header, or nginx holds events back.',
  stage: 'watch',
  run(subject) {
    const streams = subject.exchanges.filter(({ http }) => http?.contentType === EVENT_STREAM);
    if (streams.length === 0) skip('The server answers without a stream.');
    const odd = streams.find(({ http }) => http?.headers.get('x-accel-buffering') !== 'no');
    if (odd && !isLocal(subject)) skip('A proxy may have removed the header.');
    if (odd) fail('An event stream lacks the header X-Accel-Buffering: no.', odd);
  },
};

const getStream: Check = {
  id: 'get-stream',
  level: 'MUST',
  spec: httpSpec('listening-for-messages-from-the-server', undefined),
  transports: ['http'],
  expects: 'GET gets an event stream or HTTP 405.',
  fails: 'has a route only for POST, and so answers 404',
  fix: 'Answer GET with 405 if you offer no stream. To a client, 404 means that its session has ended.',
  async run(subject) {
    const client = await subject.shared();
    const exchange = await client.answer(client.send(undefined, { verb: 'GET' }));
    exchange.hangUp.abort();
    const { http } = exchange;
    // Some frameworks send the head of a stream only with its first event.
    if (!http) skip(`GET got ${answerText(exchange)}.`);
    if (http.status !== 405 && !(http.status === 200 && http.contentType === EVENT_STREAM))
      fail(`GET got HTTP ${http.status}, and neither an event stream nor 405.`, exchange);
  },
};

const versionHeader: Check = {
  id: 'version-header',
  level: 'MUST',
  spec: httpSpec('protocol-version-header', 'protocol-version-header'),
  transports: ['http'],
  expects: 'An invalid MCP-Protocol-Version gets HTTP 400.',
  fails: 'does not look at the header',
  fix: 'Answer 400 if MCP-Protocol-Version is not a version that you support.',
  async run(subject) {
    if (subject.version < '2025-06-18') skip(`Protocol ${subject.version} does not have the header.`);
    const exchange = await subject.cheap({ headers: { 'mcp-protocol-version': UNKNOWN.version } });
    expectStatus(exchange, `MCP-Protocol-Version: ${UNKNOWN.version}`, 400);
  },
};

const unknownMethodStatus: Check = {
  id: 'unknown-method-status',
  level: 'MUST',
  spec: httpSpec(undefined, 'protocol-version-header'),
  transports: ['http'],
  expects: 'An unknown method gets HTTP 404.',
  fails: 'sends the error with 200',
  fix: 'Send error -32601 with the status 404.',
  async run(subject) {
    const exchange = await subject.once(unknownMethodAnswer);
    if (!exchange.http) skip('An unknown method got no HTTP answer.');
    expectStatus(exchange, 'An unknown method', 404);
  },
};

export const HTTP_CHECKS = [
  foreignOrigin,
  dnsRebinding,
  notificationStatus,
  contentType,
  streamEnds,
  proxyBuffering,
  getStream,
  versionHeader,
  unknownMethodStatus,
];
