import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { connectTo } from '../support/connection.ts';
import { onEnd } from '../support/lifetime.ts';

/** It has no sessions, and holds each call until the test answers it. */
async function serve({ hasStream = false, accepts = 202 } = {}) {
  const held = [];
  const handle = async (request, response) => {
    if (request.method === 'GET')
      return hasStream
        ? response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders()
        : response.writeHead(405).end();
    const { id, method } = JSON.parse(await text(request));
    const answer = (result) =>
      new Promise((resolve) =>
        response
          .writeHead(200, { 'content-type': 'application/json', connection: 'close' })
          .end(JSON.stringify({ jsonrpc: '2.0', id, result }), resolve),
      );
    if (id === undefined) return response.writeHead(accepts).end();
    if (method === 'tools/call') return held.push(() => answer({ content: [] }));
    const serverInfo = { name: 's', version: '1' };
    const tools = [{ name: 'a', inputSchema: { type: 'object' } }];
    return answer({ protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo, tools });
  };
  const server = createServer((request, response) => void handle(request, response));
  const kill = () => server.close().closeAllConnections();
  onEnd(kill);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { server, held, kill, url: `http://127.0.0.1:${server.address().port}/mcp` };
}

const LEGACY = { protocolEra: 'legacy' };

test.each([
  ['its stream drops', { hasStream: true }, () => {}],
  ['a call is refused', {}, ({ call }) => call('a')],
])('a dead server is not connected once %s', async (_, options, act) => {
  const { url, kill } = await serve(options);
  const client = await connectTo(url, LEGACY);
  const { ledger } = client.connection.trace;
  await expect
    .poll(() => [...ledger.views.network].find(({ method }) => method === 'GET')?.status)
    .toBeDefined();
  kill();
  await act(client);
  await expect.poll(() => client.connection.status.state).not.toBe('connected');
});

test('a server that dies during a call is noticed, and is connected again when it is back', async () => {
  const { url, server, held, kill } = await serve();
  const { connection, call } = await connectTo(url, LEGACY);
  const reply = call('a');
  await expect.poll(() => held.length).toBe(1);
  kill();
  expect((await reply).outcome).toBe('lost');
  await expect.poll(() => connection.status.state).toBe('connecting');
  server.listen(Number(new URL(url).port), '127.0.0.1');
  expect((await connection.settled()).state).toBe('connected');
});

test('a dead server is noticed although calls keep overlapping', async () => {
  const { url, kill } = await serve();
  const { connection, call } = await connectTo(url, LEGACY);
  kill();
  let calls = 0;
  const keepCalling = async () => {
    while (connection.canCall && ++calls < 500) await call('a');
  };
  await Promise.all(Array.from({ length: 4 }, keepCalling));
  expect(calls).toBeLessThan(500);
});

test('a server that is shutting down may finish its calls', async () => {
  const { url, server, held } = await serve();
  const { call } = await connectTo(url, LEGACY);
  const first = call('a');
  await expect.poll(() => held.length).toBe(1);
  server.close();
  expect((await call('a')).outcome).toBe('lost');
  await held[0]();
  expect((await first).outcome).toBe('ok');
});

test.each([
  [200, 'http-not-202', 'warning'],
  [400, 'http-refused', 'error'],
])('%i for notifications/initialized is reported', async (accepts, rule, severity) => {
  const { findings } = await connectTo((await serve({ accepts })).url, LEGACY);
  expect(await findings()).toMatchObject([{ rule, severity }]);
});
