import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Catalog } from '../catalog.ts';
import { maskedConfig } from '../masked.ts';
import { SecretStore } from '../secret-store.ts';
import { folderWith } from '../testing.ts';
import { fillGaps, slotOf, splitSecrets } from './split.ts';

const command = (args, env = {}) => ({ type: 'stdio', command: 'shop', args, env });
const remote = (url, rest = {}) => ({ type: 'http', url, headers: {}, ...rest });

function setUp() {
  const directory = folderWith();
  const path = join(directory, 'mcp.json');
  const store = new SecretStore({ directory, env: { MCP_INSPECTOR_SECRET_STORE: 'file' } });
  const catalog = new Catalog(path, store);
  const text = () => readFileSync(path, 'utf8');
  const saved = () => JSON.parse(text()).mcpServers;
  const byHand = (change) => writeFileSync(path, JSON.stringify({ mcpServers: change(saved()) }));
  const entry = async (name) => (await catalog.read()).entries.find((each) => each.name === name);
  return { catalog, store, text, saved, byHand, entry };
}

test.each([
  [command(['--api-key', 'hush-1']), '"--api-key","${secret.api-key}"'],
  [command(['postgresql://app:hush-1@db/shop']), 'postgresql://app:${secret.password}@db/shop'],
  [command(['run', '-e', 'GITHUB_TOKEN=hush-1', 'image']), 'GITHUB_TOKEN=${secret.GITHUB_TOKEN}'],
  [command(['--config', '{"apiKey":"hush-\\"1","n":1.10}']), '${secret.apiKey}\\",\\"n\\":1.10}'],
  [command(['Server=db;Password=hush-1']), 'Server=db;Password=${secret.Password}'],
  [command(['hush-123456'], { API_KEY: 'hush-123456' }), '["${secret.API_KEY}"]'],
  [{ ...command([]), command: 'shop --token hush-1 -v' }, 'shop --token ${secret.token} -v'],
  [remote('https://a.test/mcp?api_key=hush%2B1&region=eu'), '?api_key=${secret.api_key}&region=eu'],
  [remote('https://me:hush-1@a.test/mcp'), 'https://me:${secret.password}@a.test/mcp'],
  [remote('https://a.test/', { metadata: { a: { authToken: 'hush-1' } } }), '${secret.authToken}'],
  [remote('https://a.test/', { oauth: { authorizationParams: { api_key: 'hush-1' } } }), '${secret.api_key}'],
])('a secret within a text goes to the store, and the rest stays: %j', async (config, inFile) => {
  const { catalog, store, text, saved, entry } = setUp();
  await catalog.add('a', config);
  expect(text()).not.toContain('hush');
  expect(JSON.stringify(saved())).toContain(inFile);
  expect(await entry('a')).toMatchObject({ config, requiredVariables: [], warnings: [] });
  await catalog.update('a', (now) => ({ ...now, name: 'b' }));
  expect((await entry('b')).config).toEqual(config);
  await catalog.remove('b');
  expect(await store.list()).toEqual([]);
});

test('any command comes back exactly from its file and its secrets', () => {
  const pieces = [
    '--token',
    '--key=',
    'postgres',
    'x://u:',
    '@h',
    '?sig=',
    '&',
    'Zq8/hush+1',
    ' ',
    '"',
    '$&',
  ];
  const word = fc.string({ unit: fc.constantFrom(...pieces, '{"password":"', '"}', '${A}'), maxLength: 5 });
  const env = fc.dictionary(fc.constantFrom('API_KEY', 'MODE', 'DB'), word, { noNullPrototype: true });
  const property = fc.property(fc.array(word, { maxLength: 4 }), env, (args, variables) => {
    const { config, values } = splitSecrets({ config: command(args, variables) });
    const { secretNames: _, ...back } = fillGaps(config, (gap) => values.get(slotOf(gap)));
    expect(back).toEqual(command(args, variables));
  });
  fc.assert(property, { seed: 15, numRuns: 500 });
});

test('a password that is an ordinary word leaves the same word elsewhere alone', async () => {
  const { catalog, saved, entry } = setUp();
  await catalog.add('a', command(['postgres://postgres:postgres@db', 'postgres']));
  expect(saved().a.args).toEqual(['postgres://postgres:${secret.password}@db', 'postgres']);
  expect(maskedConfig(await entry('a')).args).toEqual([
    'postgres://postgres:[masked:password]@db',
    'postgres',
  ]);
});

test('a password in an argument is not sent to another host, and an edit does not delete it', async () => {
  const { catalog, byHand, entry } = setUp();
  await catalog.add('a', command(['postgres://app:hush-1@db.test/x']));
  const setHost = (host) =>
    byHand(({ a }) => ({ a: { ...a, args: [a.args[0].replace(/@.*/, `@${host}/y`)] } }));
  setHost('other.test');
  expect(await entry('a')).toMatchObject({
    config: { args: ['postgres://app:${secret.password}@other.test/y'] },
    requiredVariables: [
      { name: 'secret.password', description: expect.stringContaining('is for postgres://db.test') },
    ],
  });
  await catalog.update('a', ({ name, config }) => ({ name, config: { ...config, requestTimeout: 5 } }));
  setHost('db.test');
  expect((await entry('a')).config.args).toEqual(['postgres://app:hush-1@db.test/y']);
});

test.each([
  { command: ['shop', '--token', 'hush-1'], environment: { API_KEY: 'hush-2' } },
  { url: 'https://a.test/', auth: { CLIENT_ID: 'me', CLIENT_SECRET: 'hush-1' } },
  { serverUrl: 'https://a.test/?key=hush-1', oauth: { client_id: 'me', client_secret: 'hush-2' } },
])("an entry pasted from a host's file loses its plain secrets at the next save: %j", async (pasted) => {
  const { catalog, byHand, text, entry } = setUp();
  await catalog.add('a', command([]));
  byHand(() => ({ a: pasted }));
  const { config } = await entry('a');
  await catalog.update('a', (now) => now);
  expect([(await entry('a')).config, text()]).toEqual([config, expect.not.stringContaining('hush')]);
});

describe('an entry that is changed by hand', () => {
  const config = command(['--token', 'hush-1'], { API_KEY: 'hush-2' });
  const secretsIn = (entry) => JSON.stringify(entry).match(/hush-\d/g)?.length ?? 0;

  test('keeps its secrets under a new name, also when another entry takes the old one', async () => {
    const { catalog, byHand, entry } = setUp();
    await catalog.add('a', config);
    byHand(({ a }) => ({ a: { command: 'other', env: { API_KEY: '' } }, b: a }));
    expect([(await entry('b')).config, secretsIn(await entry('a'))]).toEqual([config, 0]);
    await catalog.remove('a');
    await catalog.add('a', command([], { API_KEY: 'new' }));
    expect([(await entry('b')).config, (await entry('a')).config.env]).toEqual([config, { API_KEY: 'new' }]);
  });

  test("as a copy gets none, and neither its edit nor its removal touches the original's", async () => {
    const { catalog, byHand, entry } = setUp();
    await catalog.add('a', config);
    byHand(({ a }) => ({ copy: a, other: a, a }));
    expect(secretsIn(await entry('copy'))).toBe(0);
    await catalog.update('copy', ({ name }) => ({ name, config: command([], { API_KEY: 'new' }) }));
    await catalog.remove('other');
    await catalog.remove('copy');
    expect((await entry('a')).config).toEqual(config);
  });

  test.each([
    ['renamed and given another command', ({ a }) => ({ b: { ...a, command: 'other' } })],
    ['renamed and copied', ({ a }) => ({ c: a, b: a })],
    ['renamed without its id', ({ a }) => ({ b: { ...a, inspectorId: undefined } })],
  ])('%s gets them only when the user says so', async (_, change) => {
    const { catalog, byHand, entry } = setUp();
    await catalog.add('a', config);
    byHand(change);
    expect(secretsIn(await catalog.read())).toBe(0);
    const [, inspectorId] = /"inspectorId": "(.*?)"/.exec(
      (await entry('b')).requiredVariables[0].description,
    );
    byHand((servers) => ({ ...servers, b: { ...servers.b, inspectorId } }));
    expect(secretsIn(await entry('b'))).toBe(2);
  });

  test('keeps them when another program drops its id, and while it cannot be read', async () => {
    const { catalog, byHand, entry } = setUp();
    await catalog.add('a', config);
    byHand(({ a }) => ({ a: { ...a, cwd: [] }, copy: a }));
    await catalog.remove('copy');
    byHand(({ a }) => ({ a: { ...a, cwd: undefined, inspectorId: undefined } }));
    expect((await entry('a')).config).toEqual(config);
  });
});

test('changes that are made at the same time all stay', async () => {
  const { catalog, entry } = setUp();
  await catalog.add('a', command([]));
  const env = { A_TOKEN: 'hush-1', B_TOKEN: 'hush-2', C: '3' };
  const set = ([key, value]) =>
    catalog.update('a', ({ name, config }) => ({
      name,
      config: { ...config, env: { ...config.env, [key]: value } },
    }));
  await Promise.all(Object.entries(env).map(set));
  expect((await entry('a')).config.env).toEqual(env);
});
