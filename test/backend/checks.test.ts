// Probes and snapshots, where the page's connection differs from that of `--check`.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { APPS_EXTENSION } from '@inspector/protocol/apps';
import { expect, onTestFinished, test } from 'vitest';
import { folder, start } from '../support/process.ts';
import { serverFor } from './client.ts';

const tool = (name) => ({
  name,
  description: 'Does it.',
  inputSchema: { type: 'object', properties: {} },
  annotations: { readOnlyHint: true },
});

/** It lists `chart` only to a client that shows apps, and wants a sign-in for every call. */
async function guardedServer() {
  let showsApps = false;
  const reply = async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(request.url === '/mcp' ? 405 : 404).end();
    const { id, method, params } = await json(request);
    if (id === undefined) return response.writeHead(202).end();
    if (method === 'tools/call') return response.writeHead(401, { 'www-authenticate': 'Bearer' }).end();
    if (method === 'initialize') showsApps = params.capabilities.extensions?.[APPS_EXTENSION] !== undefined;
    const serverInfo = { name: 'guarded', version: '1' };
    const result =
      method === 'initialize'
        ? { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo }
        : { tools: (showsApps ? ['get', 'chart'] : ['get']).map(tool) };
    response.writeHead(200, { 'content-type': 'application/json' });
    return response.end(JSON.stringify({ jsonrpc: '2.0', id, result }));
  };
  const server = createServer((request, response) => void reply(request, response)).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

test('a snapshot that the page saved passes its command for CI', async () => {
  const { at } = await serverFor(await guardedServer());
  const { command } = await at('snapshot.update', { path: join(folder(), 'a.json') });
  const { code, stdout } = await start(['sh', '-ec', command]).done;
  expect([code, stdout]).toEqual([0, expect.stringContaining('No change since')]);
});

test('a probe that waits for a sign-in is no hang, and without one its tool is skipped', async () => {
  const { at, view } = await serverFor(await guardedServer(), { requestTimeout: 1000 });
  await at('probes.start', { tool: 'get' });
  const heldPastTimeout = async () => {
    const [call] = (await at('trace.rows', { filter: 'method:tools/call' })).rows;
    return (await view()).auth?.held === 1 && Date.now() - call.time > 1500;
  };
  await expect.poll(heldPastTimeout).toBe(true);
  await at('auth.cancel');
  await expect
    .poll(() => at('probes.latest'))
    .toMatchObject({
      isRunning: false,
      findings: [{ rule: 'probe-skipped', message: expect.stringContaining('needs a sign-in') }],
    });
});
