import { gzipSync } from 'node:zlib';
import { signInOnLoopback } from '@inspector/oauth/loopback';
import { beforeEach, expect, test, vi } from 'vitest';
import { project } from '../named/support.ts';
import { configFor, newConnection, rulesOf } from '../support/connection.ts';
import { folder } from '../support/process.ts';
import { JSON_TYPE, serve } from './support.ts';

const TENANT = '0a1b2c3d-1111-2222-3333-444455556666';
const TOKEN = 'access-Qm9vay1vZi10ZWE';

beforeEach(() => void vi.stubEnv('MCP_STORAGE_DIR', folder()));

/**
 * An MCP server and its authorization server at one origin. `named` is the path that the resource metadata
 * names, and without it there is no such document. `issuer` and `iss` may be paths.
 */
async function protectedServer({ named, issuer = '', iss, coding = 'gzip', encode = gzipSync }) {
  const absolute = (path) => (path.startsWith('http') ? path : server.origin + path);
  const metadataPath = named
    ? `${named}/.well-known/openid-configuration`
    : '/.well-known/oauth-authorization-server';
  const server = await serve(({ url, headers }, response) => {
    const { pathname, searchParams: query } = new URL(url, server.origin);
    const send = (value) =>
      response
        .writeHead(200, { ...JSON_TYPE, 'content-encoding': coding })
        .end(encode(JSON.stringify(value)));
    if (pathname === '/mcp') {
      if (headers.authorization !== `Bearer ${TOKEN}`)
        response.writeHead(401, { 'www-authenticate': 'Bearer' }).end();
    } else if (named && pathname === '/.well-known/oauth-protected-resource/mcp')
      send({ resource: server.url, authorization_servers: [absolute(named)] });
    else if (pathname === metadataPath)
      send({
        issuer: absolute(issuer),
        authorization_endpoint: absolute('/authorize'),
        token_endpoint: absolute('/token'),
        response_types_supported: ['code'],
        code_challenge_methods_supported: ['S256'],
      });
    else if (pathname === '/authorize') {
      const answer = { code: 'code-1', state: query.get('state'), ...(iss && { iss: absolute(iss) }) };
      response
        .writeHead(302, { location: `${query.get('redirect_uri')}?${new URLSearchParams(answer)}` })
        .end();
    } else if (pathname === '/token') send({ access_token: TOKEN, token_type: 'Bearer' });
    else response.writeHead(404).end();
  });
  return server;
}

async function signIn(url, oauth = {}) {
  const connection = newConnection();
  const show = (address) => void fetch(address).catch(() => {});
  connection.auth.prompt = (session, signal) =>
    signInOnLoopback(session, { callbackUrl: 'http://127.0.0.1:0/oauth/callback', show, signal });
  const config = configFor(url, { oauth: { clientId: 'app', ...oauth } });
  const { state } = await connection.connect(config);
  const { failure } = (await connection.auth.sessionFor(config)).summary();
  return { state, failure: failure?.message, rules: rulesOf(await connection.trace.problems()) };
}

const ENTRA = { named: '/organizations/v2.0', issuer: '/{tenantid}/v2.0' };
const paramsAt = ({ seen }, path) =>
  seen
    .filter(({ url }) => url.startsWith(path))
    .map(({ url, body }) => new URLSearchParams(body || url.split('?')[1]));

test.each([undefined, `/${TENANT}/v2.0`])(
  "Entra's issuer for many tenants is signed in to with a warning, with the iss %s",
  async (iss) => {
    const { state, rules } = await signIn((await protectedServer({ ...ENTRA, iss })).url);
    expect(state).toBe('connected');
    expect(rules.filter((rule) => rule.startsWith('auth-issuer'))).toEqual(['auth-issuer-template']);
  },
);

test('a named connection has the warning in its check', async () => {
  const { shop } = project({ env: { MCP_OAUTH_CALLBACK_URL: 'http://127.0.0.1:0/oauth/callback' } });
  const { error } = await shop('connect', (await protectedServer(ENTRA)).url, '--client-id', 'app');
  await fetch(error.url);
  await shop('answer', 'sign-in');
  expect((await shop('check')).stdout).toContain('auth-issuer-template');
});

test('such a sign-in is used again, also if the settings name the issuer', async () => {
  const server = await protectedServer(ENTRA);
  const oauth = { issuer: server.origin + ENTRA.named };
  const states = [(await signIn(server.url, oauth)).state, (await signIn(server.url, oauth)).state];
  expect([states, paramsAt(server, '/authorize').length]).toEqual([['connected', 'connected'], 1]);
});

test.each([
  { issuer: 'https://login.example/{tenantid}/v2.0' },
  { issuer: '/{tenantid}/v1.0' },
  { issuer: '/{tenantid}/v2.0/more' },
  { issuer: '/x{tenantid}/v2.0' },
  { issuer: `/${TENANT}/v2.0` },
  { named: '/another-realm/v2.0' },
])('any other issuer is refused: %o', async (change) => {
  const server = await protectedServer({ ...ENTRA, ...change });
  expect((await signIn(server.url)).failure).toContain('but must name');
  expect(paramsAt(server, '/authorize')).toEqual([]);
});

test.each([`https://login.example/${TENANT}/v2.0`, '/nobody/v2.0', `/${TENANT}/v1.0`])(
  'a redirect from %s is not of that issuer',
  async (iss) => {
    const server = await protectedServer({ ...ENTRA, iss });
    expect((await signIn(server.url)).failure).toContain('The redirect is from the issuer');
    expect(paramsAt(server, '/token')).toEqual([]);
  },
);

const resourcesOf = (server) =>
  ['/authorize', '/token'].flatMap((path) => paramsAt(server, path)).map((params) => params.get('resource'));

test('without resource metadata, the resource is the URL of the server without its query', async () => {
  const server = await protectedServer({});
  expect((await signIn(`${server.url}?team=tea`)).state).toBe('connected');
  expect(resourcesOf(server)).toEqual([server.url, server.url]);
});

test('client credentials name that resource too', async () => {
  const server = await protectedServer({});
  await signIn(server.url, { grant: 'client_credentials', clientSecret: 'planted-secret' });
  expect(resourcesOf(server)).toEqual([server.url]);
});

test('an empty parameter leaves the resource out', async () => {
  const server = await protectedServer({});
  await signIn(server.url, { authorizationParams: { resource: '' } });
  expect(resourcesOf(server)).toEqual([null, null]);
});

test.each([
  ['lz4', () => Buffer.alloc(9, 0x91), 'the Content-Encoding lz4'],
  ['gzip', (json) => json, 'is not the gzip'],
])('metadata in %s that cannot be decoded is named', async (coding, encode, said) => {
  expect((await signIn((await protectedServer({ coding, encode })).url)).failure).toContain(said);
});
