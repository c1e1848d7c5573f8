// The HTTP transports against real SDK servers.

import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { InMemoryEventStore } from '@modelcontextprotocol/sdk/examples/shared/inMemoryEventStore.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { expect, onTestFinished, test } from 'vitest';
import { modern, startHttpServer } from '../support/servers.ts';
import { serverFor } from './client.ts';

async function serve(handler) {
  const server = createServer(handler);
  onTestFinished(() => server.close().closeAllConnections());
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** A server with sessions and resumable streams, whose insides the test can reach. */
async function statefulServer() {
  const sessions = new Map();
  const seen = { calls: 0, requests: [] };
  const { server, origin } = await serve(async (incoming, response) => {
    seen.requests.push(incoming);
    const id = incoming.headers['mcp-session-id'];
    if (id) return sessions.get(id)?.handleRequest(incoming, response) ?? response.writeHead(404).end();
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      eventStore: new InMemoryEventStore(),
      retryInterval: 50,
      onsessioninitialized: (created) => void sessions.set(created, transport),
    });
    const mcp = new McpServer({ name: 'stateful', version: '1' });
    mcp.registerTool('count', {}, () => ({ content: [{ type: 'text', text: `call ${++seen.calls}` }] }));
    mcp.registerTool('poll', {}, async ({ closeSSEStream }) => {
      closeSSEStream();
      await expect.poll(() => seen.requests.at(-1).headers['last-event-id']).toBeDefined();
      return { content: [{ type: 'text', text: 'resumed' }] };
    });
    await mcp.connect(transport);
    return transport.handleRequest(incoming, response);
  });
  const backend = await serverFor(`${origin}/mcp`, { headers: { Authorization: 'Bearer top-secret-token' } });
  await expect.poll(() => backend.rows({ view: 'network', filter: 'method:GET status:200' })).toHaveLength(1);
  return { backend, server, sessions, seen };
}

test('an exchange is recorded with its headers masked, and the session ends on disconnect', async () => {
  const { backend, seen } = await statefulServer();
  await backend.call('count');
  const [post] = await backend.rows({ view: 'network', filter: '"call 1"' });
  const { events } = await backend.ended(post.seq);
  expect(post.preview).toBe('tools/call count');
  expect(events.map(({ type }) => type)).toEqual([
    'http-request',
    'http-response',
    'http-data',
    'message',
    'http-end',
  ]);
  expect(events[0].headers).toContainEqual(['authorization', 'Bearer [masked:Authorization]']);
  expect(seen.requests[0].headers.authorization).toBe('Bearer top-secret-token');

  await backend.at('servers.disconnect');
  expect(seen.requests.at(-1).method).toBe('DELETE');
  expect(await backend.rows({ view: 'network', filter: 'is:pending' })).toEqual([]);
  expect(await backend.rules()).toEqual([]);
});

test('an expired session is renewed, and the refused call runs once', async () => {
  const { backend, sessions, seen } = await statefulServer();
  await expect.poll(async () => (await backend.view()).lists.tools.count).toBe(2);
  sessions.clear();
  expect((await backend.call('count')).text).toContain('call 1');
  expect([seen.calls, await backend.rules()]).toEqual([1, ['session-expired']]);
});

test('a stream that the server closes is resumed from its last event', async () => {
  const { backend } = await statefulServer();
  await expect.poll(async () => (await backend.view()).lists.tools.count).toBe(2);
  expect((await backend.call('poll')).text).toContain('resumed');
});

test('a dropped notification stream is opened again', async () => {
  const { backend, seen } = await statefulServer();
  seen.requests.find(({ method }) => method === 'GET').socket.destroy();
  await expect.poll(() => backend.rows({ view: 'network', filter: 'method:GET status:200' })).toHaveLength(2);
  expect(await backend.rules()).toEqual(['stream-dropped']);
});

test('on 2026 HTTP a call is cancelled by closing its stream', async () => {
  const backend = await serverFor(await startHttpServer(modern('http')));
  expect((await backend.view()).handshake).toMatchObject({ era: 'modern', protocolVersion: '2026-07-28' });
  const seq = await backend.send('tools/call', { name: 'wait_seconds', arguments: { seconds: 60 } });
  await expect.poll(async () => (await backend.at('trace.row', { seq })).row.progress).toBeDefined();
  await backend.at('calls.cancel', { seq });
  expect(await backend.rows({ filter: 'notifications/cancelled' })).toEqual([]);
  await expect
    .poll(() => backend.rows({ view: 'network', filter: 'is:pending' }))
    .toMatchObject([{ preview: 'subscriptions/listen' }]);
  expect((await backend.call('echo', { text: '日本語' })).text).toContain('日本語');
  expect(await backend.rules()).toEqual([]);
});
