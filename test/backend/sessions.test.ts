// Resuming streams and ending sessions, as Streamable HTTP has them until 2025-11-25.

import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { expect, onTestFinished, test } from 'vitest';
import { INSPECTOR, start } from '../support/process.ts';
import { backendFor } from './client.ts';

/** The SDK's example store loses events that share a millisecond, and those of the notification stream. */
function eventStore() {
  const events = [];
  return {
    storeEvent: async (stream, message) => String(events.push({ stream, message })),
    async replayEventsAfter(lastId, { send }) {
      const { stream } = events[Number(lastId) - 1];
      for (let index = Number(lastId); index < events.length; index++)
        if (events[index].stream === stream) await send(String(index + 1), events[index].message);
      return stream;
    },
  };
}

async function resumableServer() {
  const sessions = new Map();
  const seen = { calls: 0, ended: [], log: undefined, answer: undefined };
  const handle = async (request, response) => {
    const known = sessions.get(request.headers['mcp-session-id']);
    if (known) return known.handleRequest(request, response);
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      eventStore: eventStore(),
      retryInterval: 50,
      onsessioninitialized: (id) => void sessions.set(id, transport),
      onsessionclosed: (id) => void seen.ended.push(id),
    });
    const mcp = new McpServer({ name: 'resumable', version: '1' }, { capabilities: { logging: {} } });
    seen.log = (data) => mcp.sendLoggingMessage({ level: 'info', data });
    mcp.registerTool('slow', {}, async ({ _meta: { progressToken }, sendNotification }) => {
      seen.calls++;
      await sendNotification({ method: 'notifications/progress', params: { progressToken, progress: 1 } });
      return new Promise((resolve) => (seen.answer = resolve));
    });
    await mcp.connect(transport);
    return transport.handleRequest(request, response);
  };
  const server = createServer((request, response) => void handle(request, response));
  onTestFinished(() => server.close().closeAllConnections());
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { server, sessions, seen, url: `http://127.0.0.1:${server.address().port}/mcp` };
}

test('what was sent while the network was down arrives once, and every session is ended', async () => {
  const { server, sessions, seen, url } = await resumableServer();
  const backend = await backendFor([url]);
  const logs = async () => (await backend.rows({ view: 'logs' })).map(({ preview }) => preview);
  await expect.poll(() => backend.rows({ view: 'network', filter: 'method:GET status:200' })).toHaveLength(1);
  await seen.log('before');
  await expect.poll(logs).toEqual(['before']);
  const seq = await backend.send('tools/call', { name: 'slow' });
  await expect.poll(async () => (await backend.at('trace.row', { seq })).row.progress).toBeDefined();

  server.closeAllConnections();
  seen.answer({ content: [{ type: 'text', text: 'finished meanwhile' }] });
  await seen.log('during');
  expect((await backend.ended(seq)).text).toContain('finished meanwhile');
  await expect.poll(logs).toEqual(['before', 'during']);
  expect(seen.calls).toBe(1);

  await backend.at('servers.restart');
  await backend.connected();
  // Windows gives a process that is killed no time to say goodbye.
  await (process.platform === 'win32' ? backend.at('servers.disconnect') : backend.stop());
  await start([...INSPECTOR, '--cli', url, '--method', 'tools/list']).done;
  expect(sessions.size).toBe(3);
  expect(seen.ended).toEqual([...sessions.keys()]);
});
