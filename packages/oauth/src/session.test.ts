// Sign-ins through the product's client, against oidc-provider.

import { createServer } from 'node:http';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { configFor, newConnection } from '../../../test/support/connection.ts';
import { perSuite } from '../../../test/support/lifetime.ts';
import { listen } from '../../../test/support/network.ts';
import { consent, oauthServers } from '../../../test/support/oauth.ts';
import { folder } from '../../../test/support/process.ts';
import { signInOnLoopback } from './loopback.ts';

const REDIRECT_URI = 'http://127.0.0.1:0/oauth/callback';
const ROBOT = { grant: 'client_credentials', clientId: 'robot', clientSecret: 'robot+secret/planted=' };

const servers = perSuite(oauthServers);

beforeEach(() => void vi.stubEnv('MCP_STORAGE_DIR', folder()));
afterEach(() => void vi.useRealTimers());

/** `user` is given the authorization URL. Without one, nobody is there to sign in. */
async function connect({ user, oauth } = {}) {
  const { url, log, set } = await servers();
  const start = await log();
  const connection = newConnection();
  const shown = [];
  const show = (address) => void (shown.push(new URL(address).searchParams), user(address));
  if (user)
    connection.auth.prompt = (session, signal) =>
      signInOnLoopback(session, { callbackUrl: REDIRECT_URI, show, signal });
  const config = configFor(url, { oauth });
  const status = await connection.connect(config);
  return {
    connection,
    status,
    shown,
    session: await connection.auth.sessionFor(config),
    /** What the servers have added to a list of their log since this connection began. */
    logged: async (name) => (await log())[name].slice(start[name].length),
    expire: async () => set({ expired: (await log()).tokens }),
    call: (name) => connection.call('tools/call', JSON.stringify({ name, arguments: { text: 'a' } })).reply,
  };
}

const signIn = (oauth) => connect({ user: consent, oauth });

test('without a user a 401 fails the connection, and no client is registered', async () => {
  const { status, logged } = await connect();
  expect([status.failure.kind, await logged('clients')]).toEqual(['auth-required', []]);
});

test('a sign-in uses PKCE and names the resource, and the next connection needs none', async () => {
  const { status, shown } = await signIn();
  expect([status.state, Object.fromEntries(shown[0])]).toMatchObject([
    'connected',
    { code_challenge_method: 'S256', resource: (await servers()).url, scope: 'notes:read offline_access' },
  ]);
  const next = await connect();
  expect([next.status.state, await next.logged('grants')]).toEqual(['connected', []]);
});

test('a token, a code and a verifier are masked wherever they appear', async () => {
  const { connection, session, logged } = await signIn();
  const secrets = await logged('secrets');
  expect(secrets.length).toBeGreaterThan(3);
  const text = connection.trace.secrets.mask(secrets.join(' ')) + JSON.stringify(session.detail());
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
});

test('calls on two connections that meet an expired token share one refresh, and each runs once', async () => {
  const first = await signIn();
  const second = await connect();
  await first.expire();
  const replies = await Promise.all([first, first, second].map(({ call }) => call('read_note')));
  expect(replies.map(({ outcome }) => outcome)).toEqual(['ok', 'ok', 'ok']);
  expect([await second.logged('grants'), await second.logged('errors')]).toEqual([['refresh_token'], []]);
  expect(await second.logged('calls')).toHaveLength(3);
});

test('a token that is about to expire is refreshed before it is sent', async () => {
  const { call, logged, session } = await signIn();
  vi.setSystemTime(session.tokens.grant.expiresAt - 5000);
  expect((await call('read_note')).outcome).toBe('ok');
  expect(await logged('grants')).toEqual(['authorization_code', 'refresh_token']);
});

test('a call that lacks a scope asks for it together with the earlier ones, and runs once', async () => {
  const { call, shown, logged } = await signIn();
  expect((await call('write_note')).outcome).toBe('ok');
  expect(shown[1].get('scope').split(' ')).toEqual(expect.arrayContaining(['notes:read', 'notes:write']));
  expect(await logged('calls')).toEqual(['write_note']);
});

test('a call that is cancelled while it waits for a sign-in never runs', async () => {
  const { connection, session, call, logged } = await signIn();
  Object.assign(connection.auth, { prompt: undefined, holdsRequests: true });
  const { seq } = connection.call('tools/call', '{"name":"write_note","arguments":{"text":"a"}}');
  await expect.poll(() => connection.auth.summary().held).toBe(1);
  connection.cancel(seq, 'No.');
  await signInOnLoopback(session, { callbackUrl: REDIRECT_URI, show: (url) => void consent(url) });
  await call('read_note');
  expect(await logged('calls')).toEqual(['read_note']);
});

test('a token that was got for other scopes than those of the settings is not used', async () => {
  await signIn();
  expect((await connect({ oauth: { scopes: 'notes:read notes:write' } })).status.state).toBe('failed');
});

test('a user who declines fails the step of authorization', async () => {
  const { session } = await connect({ user: (url) => consent(url, 'deny') });
  expect(session.summary().failure).toMatchObject({
    step: 'authorization',
    message: expect.stringContaining('access_denied'),
  });
});

test('a redirect from another issuer is refused, and its code is not used', async () => {
  const user = (url) => {
    const asked = new URL(url).searchParams;
    const query = new URLSearchParams({ state: asked.get('state'), code: 'a', iss: 'https://other.test' });
    return fetch(`${asked.get('redirect_uri')}?${query}`);
  };
  const { session, logged } = await connect({ user });
  expect(session.summary().failure).toMatchObject({
    step: 'authorization',
    message: expect.stringContaining('https://other.test'),
  });
  expect([await logged('grants'), await logged('errors')]).toEqual([[], []]);
});

test('signing out revokes the tokens and deletes them', async () => {
  const { session } = await signIn();
  const { revoked } = await (await servers()).log();
  expect(await session.signOut()).toEqual({ signedOut: true, revoked: true });
  expect((await (await servers()).log()).revoked).toBeGreaterThan(revoked);
  expect((await connect()).status.state).toBe('failed');
});

test('a client that the authorization server has forgotten is registered again', async () => {
  const first = await signIn();
  await first.session.signOut();
  const connectAgain = async () => {
    await first.session.begin('http://127.0.0.1:1/oauth/callback');
    first.session.cancel();
    return first.logged('clients');
  };
  const clients = await connectAgain();
  expect(await connectAgain()).toEqual(clients);
  await (await servers()).set({ forget: clients });
  expect(await connectAgain()).toHaveLength(clients.length + 1);
});

test('client credentials need no user, and get a new token when theirs has expired', async () => {
  const { call, expire, logged } = await connect({ oauth: ROBOT });
  await expire();
  expect((await call('read_note')).outcome).toBe('ok');
  expect(await logged('grants')).toEqual(['client_credentials', 'client_credentials']);
});

describe('discovery', () => {
  /** Begins a sign-in at a server whose two documents have these changes. */
  async function discover(resource, server) {
    const http = createServer(({ url }, response) => {
      const document = {
        '/.well-known/oauth-protected-resource/mcp': {
          resource: `${origin}/mcp`,
          authorization_servers: [origin],
          ...resource,
        },
        '/.well-known/oauth-authorization-server': {
          issuer: origin,
          authorization_endpoint: `${origin}/authorize`,
          token_endpoint: `${origin}/token`,
          response_types_supported: ['code'],
          code_challenge_methods_supported: ['S256'],
          ...server,
        },
      }[url];
      response.writeHead(document ? 200 : 404).end(JSON.stringify(document));
    });
    const origin = `http://${await listen(http)}`;
    const { auth, trace } = newConnection();
    const session = await auth.sessionFor(configFor(`${origin}/mcp`, { oauth: { clientId: 'me' } }));
    await session.begin('http://127.0.0.1:1/oauth/callback').catch(() => {});
    const { failure } = session.summary();
    session.cancel();
    return { failure, rules: (await trace.problems()).map(({ rule }) => rule) };
  }

  test.each([
    [{}, {}, []],
    [{ resource: undefined }, {}, ['auth-no-resource']],
    [{ authorization_servers: [] }, {}, ['auth-no-issuer']],
    [{ scopes_supported: ['offline_access'] }, {}, ['auth-offline-scope']],
    [{}, { code_challenge_methods_supported: undefined }, ['auth-pkce-unlisted']],
  ])('it goes on after %o and %o, with the findings %j', async (resource, server, rules) => {
    expect(await discover(resource, server)).toEqual({ failure: undefined, rules });
  });

  test.each([
    [{ resource: 'https://other.test/mcp' }, {}, 'resource', 'https://other.test/mcp'],
    [{}, { issuer: 'https://other.test' }, 'server', 'https://other.test'],
    [{}, { authorization_endpoint: 'javascript:void 0' }, 'server', 'authorization_endpoint'],
    [{}, { token_endpoint: undefined }, 'server', 'token_endpoint'],
  ])('it stops at %o and %o', async (resource, server, step, named) => {
    expect((await discover(resource, server)).failure).toMatchObject({
      step,
      message: expect.stringContaining(named),
    });
  });
});
