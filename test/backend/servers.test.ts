import { mkdirSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { editOf } from '../support/edit.ts';
import { launchInspector, sharedInspector } from '../support/inspector.ts';
import { folder, INSPECTOR, POSIX, start } from '../support/process.ts';
import { everything, obedient, sample } from '../support/servers.ts';
import { backendFor, serverFor } from './client.ts';

const SECRET = 'hunter2-hunter2';
const catalogOf = (home) => join(home, '.mcp-inspector/mcp.json');
const tracesOf = (home) => join(home, '.mcp-inspector/state/traces');
const saved = (home) => JSON.parse(readFileSync(catalogOf(home), 'utf8')).mcpServers;

test('a secret reaches the server, and neither the page nor the trace file', async () => {
  const backend = await backendFor(['-e', `API_KEY=${SECRET}`, ...everything()], {
    env: { MCP_INSPECTOR_API_TOKEN: 'our-own-token' },
  });
  const { text } = await backend.call('get-env');
  expect(text).toContain('[masked:API_KEY]');
  expect(text).not.toContain('our-own-token');
  expect(JSON.stringify(await backend.view())).not.toContain(SECRET);

  const [name] = readdirSync(tracesOf(backend.home));
  const file = join(tracesOf(backend.home), name);
  expect(readFileSync(file, 'utf8')).toContain('[masked:API_KEY]');
  expect(readFileSync(file, 'utf8')).not.toContain(SECRET);
  if (POSIX) expect(statSync(file).mode & 0o777).toBe(0o600);
  await expect(backend.call('echo', { message: '[masked:OTHER]' })).rejects.toThrow(
    /400 .*Replace it with the real value/,
  );
});

test('saving and renaming keep the connection and the id, and move the secret out of the catalog', async () => {
  const backend = await backendFor(['-e', `API_KEY=${SECRET}`, ...sample()]);
  const edit = async (patch) => backend.at('servers.edit', editOf(await backend.view(), patch));
  await edit({ name: 'first', save: true });
  const renamed = await edit({ name: '二番目', requestTimeout: 5000 });
  expect(renamed).toMatchObject({
    id: backend.id,
    source: 'catalog',
    generation: 1,
    status: { state: 'connected' },
    warnings: [],
  });
  expect(saved(backend.home)).toEqual({
    二番目: expect.objectContaining({ env: { API_KEY: '' }, requestTimeout: 5000 }),
  });

  await edit({ env: {} });
  await expect.poll(async () => (await backend.view()).generation).toBe(2);
});

test('an outside edit takes away neither a connection nor its traffic', async () => {
  const backend = await serverFor(sample());
  await backend.at('servers.edit', editOf(await backend.view(), { name: 'mine', save: true }));
  const entry = saved(backend.home).mine;
  writeFileSync(
    catalogOf(backend.home),
    JSON.stringify({ mcpServers: { mine: { ...entry, env: { A: 'b' } } } }),
  );
  await expect
    .poll(async () => (await backend.view()).warnings)
    .toEqual([expect.stringContaining('Restart')]);
  writeFileSync(catalogOf(backend.home), '{"mcpServers":{}}');
  await expect.poll(async () => (await backend.view()).source).toBe('session');
  expect((await backend.call('echo', { text: 'still here' })).text).toContain('still here');
});

test('a call during a restart waits for it, and one after a disconnect is refused', async () => {
  const backend = await serverFor(sample());
  await backend.at('servers.restart');
  expect((await backend.view()).status.state).toBe('connecting');
  expect((await backend.call('echo', { text: 'waited' })).row.outcome).toBe('ok');
  await backend.at('servers.disconnect');
  const { lists } = await backend.view();
  expect(lists.tools.count).toBeGreaterThan(0);
  await expect(backend.call('echo')).rejects.toThrow(/400 .*not connected/);
});

test('bad input is refused with its cause', async () => {
  const { op, at } = await serverFor(sample());
  await expect(op('servers.add', { name: 'x', config: { type: 'stdio' }, save: false })).rejects.toThrow(
    /400 .*config\.command/,
  );
  await expect(at('calls.send', { method: 'ping', params: '{oops' })).rejects.toThrow(
    /400 .*params: This is not JSON/,
  );
  await expect(at('trace.rows', { limit: 501 })).rejects.toThrow(/400 .*limit/);
  await expect(at('trace.row', { seq: 99999 })).rejects.toThrow(/404/);
  await expect(op('servers.connect', { server: 'nobody' })).rejects.toThrow(/404/);
});

test('a pattern that would take years is stopped', async () => {
  const { op } = await sharedInspector();
  const input = { schema: '{"pattern":"^(a+)+$"}', value: JSON.stringify(`${'a'.repeat(60)}!`) };
  expect((await op('calls.validate', input)).unchecked).toContain('was stopped');
});

test('old traces are pruned to their limit, the oldest first', async () => {
  const home = folder();
  mkdirSync(tracesOf(home), { recursive: true });
  const names = [1, 2, 3].map((day) => `2026010${day}T000000000Z-999999999-s1.jsonl`);
  for (const name of [...names, 'notes.txt']) {
    writeFileSync(join(tracesOf(home), name), '');
    truncateSync(join(tracesOf(home), name), 300 * 2 ** 20);
  }
  await launchInspector({ home });
  await expect.poll(() => readdirSync(tracesOf(home))).toEqual([names[1], names[2], 'notes.txt']);
});

test('a chosen port that is busy is an error', async () => {
  const taken = createServer();
  onTestFinished(() => void taken.close());
  await new Promise((resolve) => taken.listen(0, '127.0.0.1', resolve));
  const { code, stderr } = await start([...INSPECTOR, '--port', String(taken.address().port)]).done;
  expect([code, stderr]).toEqual([1, expect.stringContaining('already in use')]);
});

test('the tools that a call is checked against are waited for while the server starts', async () => {
  const { at } = await serverFor(obedient());
  await at('servers.disconnect');
  const { id } = await at('servers.duplicate');
  await at('servers.connect', { server: id });
  expect((await at('lists.first', { server: id, kind: 'tools' })).items.join()).toContain('echo');
});
