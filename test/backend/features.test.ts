// Lists, subscriptions and log levels, in both eras.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { editOf } from '../support/edit.ts';
import { folder, start } from '../support/process.ts';
import { live, sample } from '../support/servers.ts';
import { backendFor, serverFor } from './client.ts';

const COUNTER = 'live://counter';

const toolsOf = (backend) => async () => (await backend.view()).lists.tools;
const subscriptionsOf = (backend) => async () => (await backend.view()).subscriptions;
const countOf = (backend, filter) => async () => (await backend.rows({ filter })).length;

test.each(['legacy', 'stdio'])('%s: changes, updates and the log level outlive a restart', async (mode) => {
  const backend = await serverFor(live(mode));
  const { at, call, rows } = backend;
  await at('resources.subscribe', { uri: COUNTER, subscribed: true });
  await at('logs.setLevel', { level: 'warning' });
  await expect.poll(subscriptionsOf(backend)).toMatchObject([{ state: 'active' }]);

  await at('servers.restart');
  await call('grow');
  await expect.poll(() => at('lists.changes')).toMatchObject([{ kind: 'tools', key: 'grown_4' }]);
  await expect.poll(subscriptionsOf(backend)).toMatchObject([{ state: 'active', updates: 0 }]);
  await call('bump');
  await expect.poll(countOf(backend, 'method:resources/read "count is 1"')).toBe(1);
  await call('log');
  expect(await rows({ view: 'logs' })).toMatchObject([
    { name: 'warning', logger: 'db', preview: '{"slow":"遅い"}' },
    { name: 'error', logger: 'http', preview: 'upstream refused' },
  ]);
  for (const filter of ['level:error', 'level:>warning', '-level:=warning', 'logger:h*'])
    expect(await rows({ view: 'logs', filter })).toMatchObject([{ logger: 'http' }]);

  await at('resources.subscribe', { uri: COUNTER, subscribed: false });
  const goodbye = mode === 'legacy' ? 'method:resources/unsubscribe is:ok' : 'is:cancelled Unsubscribed';
  await expect.poll(countOf(backend, goodbye)).toBe(1);
  await at('servers.disconnect');
  expect(await rows({ filter: 'method:subscriptions/listen -is:cancelled' })).toEqual([]);
  expect(await backend.rules()).toEqual(mode === 'legacy' ? [] : ['invalid-param-header']);
  // Only a client on Streamable HTTP has to exclude the tool.
  expect((await at('lists.get', { kind: 'tools' })).excluded).toEqual([]);
});

test('the catalog chooses pages and refreshing by hand, which change without a restart', async () => {
  const catalog = join(folder(), 'mcp.json');
  const [command, ...args] = live('legacy');
  writeFileSync(catalog, JSON.stringify({ mcpServers: { live: { command, args, paginatedLists: true } } }));
  const backend = await backendFor(['--catalog', catalog, '--server', 'live']);
  const { at, call, view } = backend;
  const change = async (settings) => at('servers.edit', editOf(await view(), settings));
  await expect.poll(toolsOf(backend)).toMatchObject({ count: 3, pages: 1, hasMore: true });
  await at('lists.nextPage', { kind: 'tools' });
  await expect.poll(toolsOf(backend)).toMatchObject({ count: 4, pages: 2, hasMore: false });
  expect([await countOf(backend, 'method:"tools/list"')(), await at('lists.changes')]).toEqual([2, []]);

  await change({ autoRefreshOnListChanged: false });
  expect(JSON.parse(readFileSync(catalog, 'utf8')).mcpServers.live.autoRefreshOnListChanged).toBe(false);
  await call('grow');
  await expect.poll(toolsOf(backend)).toMatchObject({ count: 4, stale: true });
  await at('lists.refresh', { kind: 'tools' });
  await expect.poll(() => at('lists.changes')).toMatchObject([{ key: 'grown_4' }]);
  expect(await view()).toMatchObject({ generation: 1, lists: { tools: { pages: 2 } } });
  expect((await toolsOf(backend)()).stale).toBeUndefined();

  await at('resources.subscribe', { uri: 'live://weather/Peru/Lima', subscribed: true });
  await expect
    .poll(subscriptionsOf(backend))
    .toMatchObject([{ state: 'failed', error: expect.stringContaining('cannot be followed') }]);
});

test("the sample's orders send updates", async () => {
  const backend = await serverFor(sample());
  await backend.at('resources.subscribe', { uri: 'sample://orders.json', subscribed: true });
  await expect.poll(countOf(backend, 'method:resources/read is:ok hojicha')).toBe(1);
  const [{ seq }] = await backend.rows({ filter: 'method:resources/read' });
  const [order] = JSON.parse(JSON.parse((await backend.ended(seq)).text).result.contents[0].text);
  await backend.call('cancel_order', { order_id: order.order_id });
  await expect.poll(countOf(backend, 'method:resources/read is:ok -hojicha')).toBe(1);
});

test('when a 2026 HTTP server comes back, its streams are opened again and its lists read again', async () => {
  const first = start(live('http'));
  const [url, port] = await first.waitFor('stdout', /http:\S+:(\d+)\S+(?=\s)/);
  const backend = await serverFor(url);
  await backend.at('resources.subscribe', { uri: COUNTER, subscribed: true });
  await expect.poll(subscriptionsOf(backend)).toMatchObject([{ state: 'active' }]);
  await backend.call('grow');
  await expect.poll(toolsOf(backend)).toMatchObject({ count: 5, ttlMs: 60_000, cacheScope: 'public' });

  first.child.kill();
  await expect.poll(subscriptionsOf(backend)).toMatchObject([{ state: 'waiting' }]);
  await first.done;
  start(live('http', port));
  await expect.poll(toolsOf(backend)).toMatchObject({ count: 4 });
  await expect.poll(subscriptionsOf(backend)).toMatchObject([{ state: 'active' }]);
  await backend.call('bump');
  await expect.poll(subscriptionsOf(backend)).toMatchObject([{ updates: 1 }]);
});
