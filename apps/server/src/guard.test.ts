import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { PAGE_PATH_HEADER, SOCKET_PROTOCOL, TOKEN_PARAMETER, tokenProtocol } from '@inspector/api/http';
import { OPERATIONS } from '@inspector/workspace/operations';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startServer } from './start.ts';

const EXEMPT = ['/', '/assets/:file', '/oauth/callback'];
const UPGRADE = {
  connection: 'upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
};

/** One route serves every operation, and each is tried. */
const urlsOf = (url) =>
  url.endsWith('/:name') ? Object.keys(OPERATIONS).map((name) => url.replace(':name', name)) : [url];

const home = mkdtempSync(join(tmpdir(), 'inspector-guard-'));
const routes = [];
let server, port, token, bearer;

beforeAll(async () => {
  vi.stubEnv('MCP_STORAGE_DIR', join(home, 'state'));
  mkdirSync(join(home, 'assets'));
  writeFileSync(join(home, 'index.html'), '<p>page</p>');
  writeFileSync(join(home, 'assets/main.js'), '// page');
  writeFileSync(join(home, 'private.js'), '// private');
  server = await startServer({
    port: 0,
    host: '127.0.0.1',
    allowedOrigins: ['http://devbox.test:8080'],
    webRoot: home,
    catalogPath: join(home, 'mcp.json'),
    sampleCommand: [],
    onRoute: ({ method, url }) =>
      routes.push(
        ...[method].flat().flatMap((each) => urlsOf(url).map((one) => ({ method: each, url: one }))),
      ),
  });
  const url = new URL(server.url);
  [port, token] = [url.port, url.searchParams.get(TOKEN_PARAMETER)];
  bearer = { authorization: `Bearer ${token}` };
});

afterAll(async () => {
  await server.close();
  rmSync(home, { recursive: true });
});

function ask(method, path, headers = {}) {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, method, path, headers, agent: false }, (response) => {
      const { statusCode: status } = response;
      resolve(text(response).then((body) => ({ status, headers: response.headers, body })));
    })
      .on('upgrade', (response, socket) => {
        socket.destroy();
        resolve({ status: response.statusCode, headers: response.headers });
      })
      .on('error', reject)
      .end();
  });
}

async function statuses(chosen, headers) {
  const pathOf = (url) => url.replace(':file', 'main.js').replaceAll(/:\w+/g, '1');
  const answers = chosen.map(async ({ method, url }) => [
    `${method} ${url}`,
    (await ask(method, pathOf(url), headers)).status,
  ]);
  return Object.fromEntries(await Promise.all(answers));
}

const each = (chosen, status) =>
  Object.fromEntries(chosen.map(({ method, url }) => [`${method} ${url}`, status]));
const guarded = () => routes.filter(({ url }) => !EXEMPT.includes(url));

test('the token has 256 random bits and opens the API', async () => {
  expect(token).toMatch(/^[\da-f]{64}$/);
  expect(JSON.parse((await ask('GET', '/api/servers', bearer)).body).servers).toEqual([]);
  expect(guarded()).toContainEqual({ method: 'POST', url: '/api/operations/calls.send' });
  expect(Object.values(await statuses(guarded(), bearer))).not.toContain(401);
});

test.each([
  ['missing', () => ({})],
  ['wrong', () => ({ authorization: `Bearer ${'0'.repeat(64)}` })],
  ['cut short', () => ({ authorization: `Bearer ${token.slice(0, -1)}` })],
  ['in a cookie', () => ({ cookie: `${TOKEN_PARAMETER}=${token}` })],
  ['a subprotocol outside a WebSocket', () => ({ 'sec-websocket-protocol': tokenProtocol(token) })],
])('every route but the page refuses a token that is %s', async (_name, headers) => {
  expect(await statuses(guarded(), headers())).toEqual(each(guarded(), 401));
});

test.each([
  ['origin', () => 'http://evil.test'],
  ['origin', () => 'null'],
  ['origin', () => `http://127.0.0.1:${Number(port) + 1}`],
  ['origin', () => `https://127.0.0.1:${port}`],
  ['host', () => `evil.test:${port}`],
  ['host', () => `localhost.evil.test:${port}`],
  ['host', () => 'localhost'],
])('every route refuses a foreign %s, case %#', async (name, value) => {
  expect(await statuses(routes, { ...bearer, [name]: value() })).toEqual(each(routes, 403));
  expect((await ask('GET', '/', { [name]: value() })).body).toContain('ALLOWED_ORIGINS=');
});

test('the loopback names and an allowed origin are ours', async () => {
  const hosts = [`localhost:${port}`, `[::1]:${port}`, 'devbox.test:8080'];
  const answers = await Promise.all(
    hosts.map((host) => ask('GET', '/api/servers', { ...bearer, host, origin: `http://${host}` })),
  );
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
});

test('the token counts neither in the query nor for a path that is spelled another way', async () => {
  const paths = [
    `/api/servers?${TOKEN_PARAMETER}=${token}`,
    '/%61pi/servers',
    '//api/servers',
    '/assets/../api/servers',
    '/nothing',
  ];
  const answers = await Promise.all(paths.map((path) => ask('GET', path)));
  expect(answers.map(({ status }) => status)).toEqual(paths.map(() => 401));
});

test('the socket takes the token as a subprotocol and does not repeat it', async () => {
  const offering = (given, more) => ({
    ...UPGRADE,
    'sec-websocket-protocol': `${SOCKET_PROTOCOL}, ${tokenProtocol(given)}`,
    ...more,
  });
  const opened = await ask('GET', '/api/events', offering(token));
  expect([opened.status, opened.headers['sec-websocket-protocol']]).toEqual([101, SOCKET_PROTOCOL]);
  expect((await ask('GET', '/api/events', offering('wrong'))).status).toBe(401);
  expect((await ask('GET', '/', UPGRADE)).status).toBe(401);
  expect((await ask('GET', '/api/events', offering(token, { origin: 'http://evil.test' }))).status).toBe(403);
});

test('the page is served without the token in it, under a strict policy', async () => {
  const { body, headers } = await ask('GET', `/?${TOKEN_PARAMETER}=${token}`);
  expect(body).toBe('<p>page</p>');
  expect(JSON.stringify(headers)).not.toContain(token);
  expect(headers['content-security-policy']).toContain("script-src 'self';");
  expect((await ask('GET', '/assets/main.js')).body).toBe('// page');
  expect((await ask('GET', '/assets/..%2Fprivate.js')).status).toBe(404);
  expect((await ask('GET', '/assets/..%5Cprivate.js')).status).toBe(404);
});

test("a proxy's headers open nothing, and only word the advice", async () => {
  const forwarded = { 'x-forwarded-host': `localhost:${port}`, 'x-forwarded-proto': 'https' };
  expect(await statuses(routes, { ...bearer, ...forwarded, host: 'code.test' })).toEqual(each(routes, 403));
  const advice = async (headers) => (await ask('GET', '/', { accept: 'text/html', ...headers })).body;
  const navigation = { 'sec-fetch-site': 'none' };
  expect(await advice({ host: 'code.test' })).toMatch(/^The Host .*=http:\/\/code.test\n$/);
  expect(await advice({ host: 'code.test', ...forwarded })).toContain('=https://code.test');
  expect(await advice({ host: 'code.test', ...navigation })).toContain('=https://code.test');
  expect(await advice({ host: 'localhost:1', ...navigation })).toContain('=http://localhost:1');
});

test.each([
  ['/proxy/6274/', '/proxy/6274/'],
  ['//evil.test/', '//evil.test/'],
  ['@evil.test', '/@evil.test/'],
  ['/a?b#c', '/a%3Fb%23c/'],
])("the page's path %s stays a path in the redirect URI", async (path, expected) => {
  const headers = { ...bearer, origin: 'http://devbox.test:8080', [PAGE_PATH_HEADER]: path };
  const { body } = await ask('POST', '/api/operations/auth.redirectUri', headers);
  expect(JSON.parse(body).result).toBe(`http://devbox.test:8080${expected}oauth/callback`);
});
