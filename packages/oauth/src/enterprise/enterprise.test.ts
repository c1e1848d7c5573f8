// Enterprise-managed authorization through the product's client, against two instances of oidc-provider.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { configFor, newConnection } from '../../../../test/support/connection.ts';
import { consent, managedSettings, oauthServers } from '../../../../test/support/oauth.ts';
import { folder } from '../../../../test/support/process.ts';
import { signInOnLoopback } from '../loopback.ts';

let servers;
beforeEach(async () => {
  vi.stubEnv('MCP_STORAGE_DIR', folder());
  vi.stubEnv('MCP_CLIENT_CONFIG_PATH', join(folder(), 'none.json'));
  servers = await oauthServers();
});

/** `query` makes it another server. */
async function connect({ oauth, query = '', answer = 'allow', hasUser = true } = {}) {
  const connection = newConnection();
  const shown = [];
  const show = (address) => void (shown.push(new URL(address)), consent(address, answer));
  if (hasUser)
    connection.auth.prompt = (session, signal) =>
      signInOnLoopback(session, { callbackUrl: 'http://127.0.0.1:0/oauth/callback', show, signal });
  const config = configFor(servers.url + query, { oauth: { ...managedSettings(servers), ...oauth } });
  const { state } = await connection.connect(config);
  const session = await connection.auth.sessionFor(config);
  const call = async (name = 'read_note') =>
    (await connection.call('tools/call', JSON.stringify({ name, arguments: { text: 'a' } })).reply).outcome;
  return { state, shown, session, call, failure: session.summary().failure };
}

const expire = async () => servers.set({ expired: (await servers.log()).tokens });
const atProvider = async () => (await servers.log()).provider;

test('the user signs in at the provider only, and every step is shown without a credential', async () => {
  const { state, shown, session } = await connect();
  expect([state, shown.map(({ origin }) => origin)]).toEqual(['connected', [servers.provider]]);
  expect([...shown[0].searchParams.keys()]).toEqual(expect.arrayContaining(['nonce', 'code_challenge']));
  expect(shown[0].searchParams.has('resource')).toBe(false);
  const { steps, token, subject } = session.detail();
  expect(steps.filter((step) => step.state === 'ok').map(({ id }) => id)).toEqual(
    'challenge resource server registration provider authorization identity exchange token call'.split(' '),
  );
  expect([subject, token.isRenewable, token.findings]).toEqual(['tester', true, []]);
  const text = JSON.stringify(session.detail());
  expect((await servers.log()).secrets.filter((secret) => text.includes(secret))).toEqual([]);
});

test('a second server, a new token and a wider scope need no user', async () => {
  await connect();
  const { call, shown } = await connect({ query: '?second' });
  await expire();
  expect([await call(), await call('write_note'), shown]).toEqual(['ok', 'ok', []]);
  expect(await atProvider()).toEqual(['authorization_code', ...Array(4).fill('token-exchange')]);
});

describe('an ID token that is due', () => {
  beforeEach(() => servers.set({ idTtl: 9 }));

  test('is refreshed once for servers that need it at once', async () => {
    await connect();
    await servers.set({ idTtl: 3600 });
    const others = await Promise.all(['?a', '?b', '?c'].map((query) => connect({ query, hasUser: false })));
    expect(others.map(({ state }) => state)).toEqual(Array(3).fill('connected'));
    expect((await atProvider()).filter((each) => each === 'refresh_token')).toHaveLength(1);
  });

  test('gives way to the refresh token if the provider issues no new one', async () => {
    const { call } = await connect();
    await servers.set({ answer: { id_token: '' } });
    await expire();
    expect(await call()).toBe('ok');
  });
});

test('a server does not become another user when somebody else signs in at the provider', async () => {
  const { call, shown } = await connect();
  await servers.set({ account: 'somebody' });
  const other = await connect({ query: '?second' });
  await signInOnLoopback(other.session, {
    callbackUrl: 'http://127.0.0.1:0/oauth/callback',
    show: (url) => void consent(url),
  });
  await expire();
  expect([await call(), shown.length]).toEqual(['ok', 2]);
});

test('signing out also ends the sign-in at the provider', async () => {
  const { session } = await connect();
  expect(await session.signOut()).toEqual({ signedOut: true, revoked: true });
  expect([(await atProvider()).at(-1), (await connect({ hasUser: false })).state]).toEqual([
    'revoked',
    'failed',
  ]);
});

test('a given ID token needs no user, and one for another client is not sent', async () => {
  await connect();
  const [idpIdToken] = (await servers.log()).idTokens;
  vi.stubEnv('MCP_STORAGE_DIR', folder());
  const wrong = await connect({ oauth: { idpIdToken, idpClientId: 'other' } });
  expect(wrong.failure).toMatchObject({
    step: 'identity',
    message: expect.stringContaining('audience "desk"'),
  });
  expect(await connect({ oauth: { idpIdToken } })).toMatchObject({ state: 'connected', shown: [] });
});

test.each([true, false])('DPoP answers the nonces of both servers (enterprise-managed: %s)', async (isOn) => {
  await servers.set({ nonces: true });
  const ordinary = { enterpriseManaged: undefined, clientId: undefined, clientSecret: undefined };
  const { session, call } = await connect({ oauth: { dpop: true, ...(!isOn && ordinary) } });
  await expire();
  expect([await call(), session.detail().token.type]).toEqual(['ok', 'DPoP']);
  expect((await servers.log()).errors).toContain('use_dpop_nonce');
});

test.each([
  ['provider', /no identity provider is set.*--idp-issuer/, { oauth: { idpIssuer: undefined } }],
  ['provider', /no client ID for the identity provider/, { oauth: { idpClientId: undefined } }],
  ['registration', /both know.*--client-id/, { oauth: { clientId: undefined, clientSecret: undefined } }],
  ['authorization', /identity provider answered access_denied/, { answer: 'deny' }],
  [
    'identity',
    /identity provider answered invalid_client.*--idp-client-secret/,
    { oauth: { idpClientSecret: 'x' } },
  ],
  ['identity', /issued no ID token/, {}, { answer: { id_token: '' } }],
  [
    'exchange',
    /invalid_target: the policy says no.*does not know the audience/,
    {},
    { exchangeError: 'invalid_target' },
  ],
  ['exchange', /issued no ID-JAG/, {}, { answer: { issued_token_type: 'other' } }],
  ['token', /invalid_client.*not of the identity provider/, { oauth: { clientSecret: 'x' } }],
  [
    'token',
    /invalid_grant.*"client_id" "desk", but must have managed/,
    {},
    { grantClaims: { client_id: 'desk' } },
  ],
])('a failure at the step %s says %s', async (step, says, given, state = {}) => {
  await servers.set(state);
  const { failure } = await connect(given);
  expect([failure.step, `${failure.message} ${failure.hint}`]).toEqual([step, expect.stringMatching(says)]);
});

test('a denial by policy does not send the user to sign in again, but an ID token that is refused does', async () => {
  await connect();
  await servers.set({ exchangeError: 'access_denied' });
  expect(await connect({ query: '?a' })).toMatchObject({ shown: [], failure: { step: 'exchange' } });
  await servers.set({ exchangeError: 'invalid_grant' });
  expect((await connect({ query: '?a' })).shown).toHaveLength(1);
});

describe('client.json', () => {
  const unset = { idpIssuer: undefined, idpClientId: undefined, idpClientSecret: undefined };
  function fileWith(idp, enabled) {
    const file = join(folder(), 'client.json');
    writeFileSync(file, `\uFEFF${JSON.stringify({ enterpriseManagedAuth: { enabled, idp } })}\r\n`);
    return file;
  }
  const ours = () => ({ issuer: servers.provider, clientId: 'desk', clientSecret: 'desk+secret/planted=' });

  test('gives the provider, unless that is switched off there', async () => {
    const off = await connect({ oauth: { ...unset, clientConfig: fileWith(ours(), false) } });
    expect(off.failure.message).toContain('no identity provider');
    vi.stubEnv('MCP_CLIENT_CONFIG_PATH', fileWith(ours()));
    expect((await connect({ oauth: unset })).state).toBe('connected');
  });

  test('gives no client to another provider', async () => {
    const oauth = { ...unset, idpIssuer: servers.issuer, clientConfig: fileWith(ours()) };
    expect((await connect({ oauth })).failure.message).toContain('no client ID');
  });

  test.each([
    [{ issuer: 'idp.test' }, /client\.json: "enterpriseManagedAuth\.idp\.issuer" must begin with http/],
    [{ issuer: [] }, /client\.json: .*idp\.issuer/],
    [undefined, /does not exist/],
  ])('with %j is named in the error', async (idp, message) => {
    const clientConfig = idp ? fileWith(idp) : join(folder(), 'typo.json');
    expect((await connect({ oauth: { ...unset, clientConfig } })).failure.message).toMatch(message);
  });
});
