import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Catalog } from '../catalog.ts';
import { SecretStore } from '../secret-store.ts';
import { folderWith } from '../testing.ts';

const command = (env, rest = {}) => ({ type: 'stdio', command: 'node', args: [], env, ...rest });
const REMOTE = {
  type: 'http',
  url: 'https://a.test/mcp',
  headers: { Authorization: 'Bearer hush-1', 'X-Tenant': 'hush-2', 'X-Team': 'tea' },
  secretNames: ['x-tenant'],
  proxy: 'me:hush-3@proxy.test:8080',
  certPassphrase: 'hush-4',
  oauth: { clientId: 'me', clientSecret: 'hush-5' },
};

function setUp() {
  const directory = folderWith();
  const path = join(directory, 'mcp.json');
  const open = ({ key, file = path } = {}) => {
    const env = { MCP_INSPECTOR_SECRET_STORE: 'file', MCP_INSPECTOR_SECRET_KEY: key };
    return new Catalog(file, new SecretStore({ directory, env }));
  };
  const first = async (options) => (await open(options).read()).entries[0];
  return { path, open, first, text: () => readFileSync(path, 'utf8') };
}

test('secrets leave "" in the catalog, come back on reading, and follow a rename and a removal', async () => {
  const { open, first, text } = setUp();
  const catalog = open();
  await catalog.add('a', REMOTE);
  expect(text()).not.toContain('hush');
  expect(JSON.parse(text()).mcpServers.a.headers).toEqual({
    Authorization: '',
    'X-Tenant': '',
    'X-Team': 'tea',
  });
  expect(await first()).toMatchObject({ config: REMOTE, requiredVariables: [], warnings: [] });

  await expect(catalog.add('a', { ...REMOTE, certPassphrase: 'other' })).rejects.toThrow('already exists');
  expect((await first()).config).toEqual(REMOTE);

  const moved = { ...REMOTE, url: 'https://b.test/mcp', secretNames: undefined };
  await catalog.update('a', () => ({ name: 'b', config: moved }));
  expect((await first()).config).toEqual(moved);
  expect(text().match(/hush-\d/g)).toEqual(['hush-2']);
  expect(await catalog.secretStore.list()).toHaveLength(4);
  await catalog.remove('b');
  expect(await catalog.secretStore.list()).toEqual([]);
});

test('a value with a password in it is a secret, and the place of a required variable is none', async () => {
  const { open, first, text } = setUp();
  const env = { DB: 'postgres://me:hush@db.test', API_KEY: '${key}', MODE: 'dev' };
  await open().add('a', command(env));
  expect(JSON.parse(text()).mcpServers.a.env).toEqual({ ...env, DB: '' });
  expect((await first()).config.env).toEqual(env);
});

test('a stored value goes neither to another origin nor to another file', async () => {
  const { path, open, first, text } = setUp();
  await open().add('a', REMOTE);
  copyFileSync(path, `${path}.copy`);
  expect(JSON.stringify(await first({ file: `${path}.copy` }))).not.toContain('hush');

  writeFileSync(path, text().replace('a.test', 'b.test'));
  const entry = await first();
  expect(JSON.stringify(entry)).not.toContain('hush');
  const description = 'The saved value is for https://a.test, and is not sent to https://b.test.';
  expect(entry.requiredVariables).toContainEqual({ name: 'Authorization', description, secret: true });
  writeFileSync(path, text().replace('b.test/mcp', 'a.test/v2'));
  expect((await first()).config.headers).toEqual(REMOTE.headers);
});

test('without the key a value is asked for, and an edit does not lose it', async () => {
  const { open, first } = setUp();
  await open({ key: 'right' }).add('a', command({ API_KEY: 'hush' }));
  const { config, requiredVariables } = await first();
  expect(requiredVariables).toEqual([
    { name: 'API_KEY', secret: true, isUnreadable: true, description: expect.stringContaining('SECRET_KEY') },
  ]);
  await open().update('a', () => ({ name: 'b', config }));
  await open().update('b', () => ({ name: 'a', config: { ...config, requestTimeout: 5 } }));
  expect((await first({ key: 'right' })).config).toMatchObject({
    env: { API_KEY: 'hush' },
    requestTimeout: 5,
  });

  await open({ key: 'right' }).update('a', () => ({ name: 'a', config }));
  expect(await open().secretStore.list()).toEqual([]);
});
