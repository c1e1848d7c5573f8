// The catalog, secrets and sign-ins as the first release wrote them.

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text as readBody } from 'node:stream/consumers';
import { Catalog } from '@inspector/store/catalog';
import { SecretStore } from '@inspector/store/secret-store';
import { expect, onTestFinished, test } from 'vitest';
import { launchInspector } from '../support/inspector.ts';
import { folder, ROOT } from '../support/process.ts';
import { cli } from './harness.ts';

const fixture = (name) => readFileSync(join(ROOT, 'test/fixtures/released', name), 'utf8');
const env = { MCP_INSPECTOR_SECRET_STORE: 'file' };

/** The names of secrets hold a digest of the catalog's path, which is another one here. */
function homeWith(catalogText, secretsText) {
  const home = folder();
  const [path, directory] = ['mcp.json', 'state'].map((name) => join(home, '.mcp-inspector', name));
  const digest = createHash('sha256').update(path).digest('hex').slice(0, 16);
  mkdirSync(directory, { recursive: true });
  writeFileSync(path, catalogText);
  writeFileSync(join(directory, 'secrets.json'), secretsText.replaceAll(/(?<="server\/)\w+/g, digest));
  const catalog = new Catalog(path, new SecretStore({ directory, env }));
  const configs = async () =>
    (await catalog.read()).entries.map(({ config, requiredVariables }) => ({ ...config, requiredVariables }));
  return { home, path, catalog, configs, text: () => readFileSync(path, 'utf8') };
}

const WHOLE = [
  {
    type: 'stdio',
    command: 'shop-mcp',
    args: ['--api-key', 'old-argument-3', 'postgresql://app:old-password-4@db.test/shop'],
    env: {
      API_KEY: 'old-api-key-1',
      TOKEN_LIMIT: '10000000',
      SORT_KEY: 'created_at',
      AUTH: 'required',
      TENANT: 'old-tenant-2',
      MODE: 'dev',
    },
    requestTimeout: 5000,
    secretNames: ['TENANT'],
    requiredVariables: [],
  },
  {
    type: 'http',
    url: 'https://a.test/mcp?api_key=old-query-8&region=eu',
    sseFallback: true,
    headers: { Authorization: 'Bearer old-bearer-5', 'X-Team': 'tea' },
    proxy: 'me:old-proxy-6@proxy.test:8080',
    oauth: { clientId: 'me', clientSecret: 'old-client-7' },
    requiredVariables: [],
  },
];

test('the catalog opens whole, and its next save takes the last secrets out and loses nothing', async () => {
  const { catalog, configs, text } = homeWith(fixture('catalog/mcp.json'), fixture('secrets/plain.json'));
  expect([await configs(), text()]).toEqual([WHOLE, fixture('catalog/mcp.json')]);
  for (const { name } of (await catalog.read()).entries)
    await catalog.update(name, ({ config }) => ({ name: `${name} 2`, config }));
  expect(await configs()).toEqual(WHOLE);
  expect(text()).not.toContain('old-');
});

test('once the page has been opened, its entries can be renamed by hand', async () => {
  const { home, path, configs, text } = homeWith(fixture('catalog/mcp.json'), fixture('secrets/plain.json'));
  await launchInspector({ home });
  await expect.poll(text).toContain('inspectorId');
  writeFileSync(path, text().replace('"shop"', '"store"').replace('staging', 'live'));
  expect(await configs()).toEqual(WHOLE);
});

test('encrypted secrets open whole', async () => {
  const valuesIn = async (name, key) => {
    const directory = folder();
    writeFileSync(join(directory, 'secrets.json'), fixture(name));
    const store = new SecretStore({ directory, env: { ...env, MCP_INSPECTOR_SECRET_KEY: key } });
    return Promise.all((await store.list()).map(async (each) => [each, await store.get(each)]));
  };
  const plain = await valuesIn('secrets/plain.json');
  expect(plain).toHaveLength(8);
  expect(await valuesIn('secrets/encrypted.json', 'fixture passphrase')).toEqual(plain);
});

/** Stands for both servers of the fixture. It takes the stored refresh token, and no stored access token. */
async function issuerOf(grant) {
  const revoked = [];
  const serve = async (request, response) => {
    const body = await readBody(request);
    const form = new URLSearchParams(body);
    const answer = (value) =>
      response.setHeader('content-type', 'application/json').end(JSON.stringify(value));
    if (request.url === '/token/revocation') return answer(revoked.push(form.get('token')));
    if (form.get('refresh_token') === grant.refreshToken)
      return answer({ access_token: 'fresh-token', token_type: 'Bearer' });
    if (request.headers.authorization !== 'Bearer fresh-token') return response.writeHead(401).end();
    const { id, params } = JSON.parse(body || '{}');
    if (id === undefined) return response.writeHead(body ? 202 : 405).end();
    const greeting = {
      protocolVersion: params?.protocolVersion,
      capabilities: {},
      serverInfo: { name: 'a', version: '1' },
    };
    return answer({ jsonrpc: '2.0', id, result: greeting.protocolVersion ? greeting : {} });
  };
  const server = createServer((request, response) => void serve(request, response));
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { host: `127.0.0.1:${server.address().port}`, revoked };
}

test('a sign-in goes on serving the servers that shared it, and no new one, until the last is removed', async () => {
  const { grant } = JSON.parse(Object.values(JSON.parse(fixture('sign-ins/secrets.json')).secrets)[0].plain);
  const { host, revoked } = await issuerOf(grant);
  const here = (name) => fixture(`sign-ins/${name}`).replaceAll(/127\.0\.0\.1:\d+/g, host);
  const { home } = homeWith(here('mcp.json'), here('secrets.json'));
  const url = `http://${host}/mcp`;
  const ping = async (...target) => (await cli([...target, '--method', 'ping'], { home })).code;
  const servers = (verb, ...rest) => cli(['--method', `servers/${verb}`, '--server', ...rest], { home });

  await servers('add', 'new', url);
  await servers('edit', 'viewer', '--rename', 'reader');
  const codes = [await ping('--server', 'admin'), await ping(url), await ping('--server', 'new')];
  await servers('remove', 'admin');
  expect([...codes, await ping('--server', 'reader'), revoked]).toEqual([0, 0, 3, 0, []]);
  await servers('remove', 'reader');
  expect([revoked, await ping(url)]).toEqual([[grant.refreshToken, 'fresh-token'], 3]);
});
