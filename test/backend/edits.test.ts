import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, inspector } from '../cli/harness.ts';
import { editOf } from '../support/edit.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder } from '../support/process.ts';
import { sample } from '../support/servers.ts';

const [command, ...args] = sample();
const LOCAL = { type: 'stdio', command, args, env: {} };
const REMOTE = { type: 'http', url: 'http://127.0.0.1:1/mcp', headers: {} };

async function withCatalog(mcpServers, flags = []) {
  const home = folder();
  const path = join(home, '.mcp-inspector/mcp.json');
  mkdirSync(join(path, '..'));
  const write = (servers) => writeFileSync(path, JSON.stringify({ mcpServers: servers }));
  write(mcpServers);
  const backend = await launchInspector({ home, args: flags });
  return {
    ...backend,
    write,
    saved: () => JSON.parse(readFileSync(path, 'utf8')).mcpServers,
    stored: () => readFileSync(join(home, '.mcp-inspector/state/secrets.json'), 'utf8'),
    first: async () => (await backend.workspace()).servers[0],
    edit: (seen, patch) => backend.op('servers.edit', { server: seen.id, ...editOf(seen, patch) }),
  };
}

test('an edit keeps what another tab or an editor has changed, and a true conflict saves nothing', async () => {
  const { first, edit, saved, stored, write } = await withCatalog({ shop: REMOTE });
  const tabA = await first();
  await edit(await first(), { headers: { 'X-Api-Key': 'hush-hush-1' } });
  write({ shop: { ...saved().shop, requestTimeout: 9 } });
  await edit(tabA, { name: 'store', headers: { 'X-Team': 'tea' } });
  const merged = { store: { headers: { 'X-Api-Key': '', 'X-Team': 'tea' }, requestTimeout: 9 } };
  expect([saved(), stored()]).toMatchObject([merged, expect.stringContaining('hush-hush-1')]);

  await expect(edit(tabA, { requestTimeout: 5, connectionTimeout: 5 })).rejects.toThrow(
    /400 .*changed the request timeout too/,
  );
  await expect(edit(tabA, { ...LOCAL, url: undefined })).rejects.toThrow(/400 .*the header X-Api-Key/);
  expect(saved()).toMatchObject(merged);
  expect(saved().store.connectionTimeout).toBeUndefined();
});

test('a mask stays a secret under a harmless name and in a harmless place', async () => {
  const { first, edit, saved, op, home } = await withCatalog({
    shop: { command: 'shop', env: { API_KEY: 'hush-hush-1', PASSWORD: 'hushword' } },
  });
  const seen = await first();
  const { API_KEY, PASSWORD } = seen.config.env;
  await edit(seen, { env: { MODE: API_KEY, WORD: PASSWORD }, args: ['--mode', PASSWORD, `a/${API_KEY}`] });
  const copied = await op('export.config', { server: seen.id, format: 'cursor' });
  const later = await (await launchInspector({ home })).workspace();
  expect(JSON.stringify([saved(), await first(), copied, later])).not.toContain('hush');
  expect(saved().shop).toMatchObject({ env: { MODE: '', WORD: '' }, secretNames: ['MODE', 'WORD'] });
  expect(later.servers[0].requiredVariables).toEqual([]);
});

test('options of the command line last for the run, and are not saved', async () => {
  const flags = ['--server', 'shop', '-e', 'ONE=1', '-e', 'A=2', '--inherit-env', '--mark-secret', 'ONE'];
  const { connected, edit, saved, op } = await withCatalog({ shop: { ...LOCAL, env: { A: '1' } } }, flags);
  const seen = await edit(await connected(), { requestTimeout: 5000 });
  await op('servers.duplicate', { server: seen.id });
  const entry = { ...LOCAL, env: { A: '1' }, requestTimeout: 5000 };
  expect(saved()).toEqual({ shop: entry, 'shop-copy': entry });
  expect(seen).toMatchObject({ generation: 1, config: { env: { A: '2' }, inheritEnv: true } });
  expect(seen.overridden.map((path) => path.join('.'))).toEqual([
    'env.A',
    'env.ONE',
    'secretNames.ONE',
    'inheritEnv',
  ]);

  const { config } = await edit(seen, { env: { ...seen.config.env, A: '3' }, inheritEnv: undefined });
  expect([config.env.A, Object.keys(config.env), config.inheritEnv]).toEqual(['3', ['A', 'ONE'], undefined]);
  expect(saved().shop).toEqual({ ...entry, env: { A: '3' } });
});

test("--insecure and --header are not saved with a config file's server either", async () => {
  const file = join(folder(), 'c.json');
  writeFileSync(file, JSON.stringify({ mcpServers: { a: REMOTE, b: REMOTE } }));
  const { first, edit, saved } = await withCatalog({}, [
    '--config',
    file,
    '--insecure',
    '--header',
    'X-A: 1',
  ]);
  expect((await edit(await first(), { save: true })).config.insecure).toBe(true);
  expect(Object.keys(saved().a)).toEqual(['type', 'url', 'inspectorId']);
});

test('each way of adding or changing a relative command saves its folder', async () => {
  const { op, first, edit, saved, home } = await withCatalog({ edited: LOCAL, retargeted: LOCAL });
  const relative = { command: 'node', args: ['build/index.js'] };
  await op('servers.add', { name: 'page', config: { ...LOCAL, ...relative }, save: true });
  await edit(await first(), relative);
  for (const [verb, name] of [
    ['add', 'cli'],
    ['edit', 'retargeted'],
  ])
    await cli(['--method', `servers/${verb}`, '--server', name, 'node', 'build/index.js'], { home });
  expect(Object.values(saved()).map(({ cwd }) => cwd)).toEqual(Array(4).fill(home));
});

test('a rename by hand keeps the secret and the connection', async () => {
  const { op, first, saved, write } = await withCatalog({});
  const config = { ...LOCAL, env: { API_KEY: 'hush-hush-1' } };
  const { id } = await op('servers.add', { name: 'shop', config, save: true });
  await op('servers.connect', { server: id });
  write({ store: saved().shop });
  await expect.poll(first).toMatchObject({
    id,
    name: 'store',
    source: 'catalog',
    status: { state: 'connected' },
    config: { env: { API_KEY: '[masked:API_KEY]' } },
    warnings: [],
  });
});

test.each([[['--server', 'a']], [['--config', 'c.json']], [[]]])(
  'a mistyped --mark-secret stops the web mode: %j',
  async (flags) => {
    const home = folder();
    const servers = { a: { ...LOCAL, env: { TENANT: 'x' } }, b: LOCAL };
    writeFileSync(join(home, 'c.json'), JSON.stringify({ mcpServers: servers }));
    const env = { MCP_CATALOG_PATH: join(home, 'c.json'), CLIENT_PORT: '0', MCP_SANDBOX_PORT: '0' };
    const { code, stderr } = await inspector([...flags, '--mark-secret', 'TENNANT'], { home, env }).done;
    expect([code, stderr]).toEqual([1, expect.stringContaining('--mark-secret takes the name')]);
  },
);
