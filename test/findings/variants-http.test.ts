// Servers that misbehave over HTTP, and URLs that lead to none.

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { connectTo, failureOf, rulesOf } from '../support/connection.ts';
import { perSuite } from '../support/lifetime.ts';
import { folder, NODE, start } from '../support/process.ts';
import { fixture, modern, sampleAt, startHttpServer } from '../support/servers.ts';
import { unrulyHttp } from '../support/unruly.ts';

const origin = perSuite(unrulyHttp);

test.each([
  ['/mcp', 'streamed', []],
  ['/moved-307', 'streamed', []],
  ['/forgets-once', 'streamed', ['session-expired']],
  ['/mcp', 'plain_text', ['http-content-type']],
  ['/mcp', 'event_name', ['sse-event-name']],
  ['/mcp', 'unfinished_event', ['sse-unfinished']],
  ['/mcp', 'no_data_field', ['sse-no-data-field']],
  ['/mcp', 'other_id', ['response-id-wrong']],
  ['/mcp', 'latin1', ['not-utf8']],
])('%s %s: the answer arrives, with exactly the findings %j', async (path, tool, rules) => {
  const { call, findings } = await connectTo((await origin()) + path);
  expect((await call(tool)).result.content[0].text).toMatch(/^the answer/);
  expect(rulesOf(await findings())).toEqual(rules);
});

test.each([
  ['/mcp', 'accepted', /202 Accepted with no body/],
  ['/mcp', 'not_rpc', /not a response to the request: \{"ok":true\}/],
  ['/mcp', 'server_error', /500.*the database is down/],
  ['/mcp', 'gateway', /502.*HTML page/],
  ['/mcp', 'empty_stream', /closed the stream before it answered/],
  ['/mcp', 'cut_stream', /cut off.*not sent again/],
  ['/mcp', 'cut_body', /cut off/],
  ['/mcp', 'hangs_up', /UND_ERR_SOCKET|ECONNRESET/],
  ['/mcp', 'too_large', /limit of 256 MiB/],
  ['/forgets-always', 'ok', /404.*Session not found/],
])('%s %s: the call fails for its true cause, with no timeout to end it', async (path, tool, cause) => {
  const reply = await (await connectTo((await origin()) + path, { requestTimeout: 0 })).call(tool);
  expect([reply.result, reply.error?.message ?? reply.reason]).toEqual([
    undefined,
    expect.stringMatching(cause),
  ]);
});

describe('a URL that does not lead to a server', () => {
  const SOON = { connectionTimeout: 2000 };

  async function expectFailure(url, settings, kind, step, cause) {
    expect(await failureOf(url, settings)).toEqual({
      kind,
      failed: [step],
      text: expect.stringMatching(cause),
    });
  }

  test.each([
    ['/page', {}, 'refused', 'Content type', /web page/],
    ['/rest', {}, 'refused', 'Handshake', /not with MCP/],
    ['/accepted', {}, 'refused', 'Content type', /202/],
    ['/wrong', {}, 'refused', 'HTTP status', /Check the path \/wrong.*\/mcp/],
    ['/moved', {}, 'refused', 'HTTP status', /301.*\/mcp is the server/],
    ['/loop', {}, 'refused', 'HTTP status', /loop|circle|itself/],
    ['/elsewhere', {}, 'refused', 'HTTP status', /http:\/\/localhost:\d+\/mcp/],
    ['/421', {}, 'refused', 'HTTP status', /allowed hosts/],
    ['/500', {}, 'refused', 'HTTP status', /the database is down/],
    ['/502', {}, 'refused', 'HTTP status', /gateway/],
    ['/hangs-up', {}, 'unreachable', 'HTTP status', /closed the connection/],
    ['/silent', SOON, 'unreachable', 'HTTP status', /--connect-timeout/],
    ['/no-endpoint/sse', { ...SOON, type: 'sse' }, 'unreachable', 'Handshake', /no endpoint event/],
    ['/mcp', { type: 'sse' }, 'refused', 'HTTP status', /--transport http/],
    ['/mcp', { protocolEra: 'modern' }, 'refused', 'HTTP status', /2025 and earlier/],
  ])('%s %j', async (path, ...rest) => expectFailure((await origin()) + path, ...rest));

  test('an SSE server, asked over Streamable HTTP', async () =>
    expectFailure(await sampleAt('sse'), {}, 'refused', 'HTTP status', /--transport sse/));

  test('a modern server, asked in the legacy era', async () => {
    const url = await startHttpServer(modern('http'));
    await expectFailure(url, { protocolEra: 'legacy' }, 'refused', 'HTTP status', /2026-07-28 or later/);
  });

  // A label of 64 letters does not fit into a DNS query, so no query leaves the machine.
  test('a name that does not resolve', () =>
    expectFailure(`http://${'a'.repeat(64)}.invalid/mcp`, {}, 'unreachable', 'DNS', /getaddrinfo E[A-Z_]+/));

  test('a server that has stopped', async () => {
    const server = start([NODE, fixture('unruly-http.mjs')]);
    const [origin] = await server.waitFor('stdout', /\S+(?=\s)/);
    await server.stop();
    await expectFailure(`${origin}/mcp`, {}, 'unreachable', 'TCP', /ECONNREFUSED.*server is running/);
  });

  test('https to a port without TLS', async () =>
    expectFailure(
      `${(await origin()).replace('http', 'https')}/mcp`,
      {},
      'unreachable',
      'TLS',
      /use http:\/\//,
    ));

  test('an expired certificate', async () =>
    expectFailure(`${await unrulyHttp('expired-tls')}/mcp`, {}, 'unreachable', 'TLS', /CERT_HAS_EXPIRED/));

  test('a self-signed certificate, and the fixes that are suggested for it', async () => {
    const file = join(folder(), 'certificate.pem');
    const url = `${await unrulyHttp('tls', file)}/mcp`;
    await expectFailure(url, {}, 'unreachable', 'TLS', /SELF_SIGNED.*--ca-file.*--insecure/);
    await expectFailure(url.replace('https', 'http'), {}, 'unreachable', 'HTTP status', /try https:\/\//);
    await expectFailure(
      url.replace('127.0.0.1', 'localhost'),
      { caFile: file },
      'unreachable',
      'TLS',
      /not for localhost/,
    );
    for (const settings of [{ caFile: file }, { insecure: true }])
      expect((await connectTo(url, settings)).tools).not.toEqual([]);
  });
});
