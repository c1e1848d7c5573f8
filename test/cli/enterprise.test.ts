import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { project } from '../named/support.ts';
import { consent, managedOptions, managedSettings, oauthServers, writtenFiles } from '../support/oauth.ts';
import { folder, POSIX } from '../support/process.ts';
import { callTool, cli } from './harness.ts';
import { ANY_PORT, signingIn } from './sign-in-support.ts';

const READ = callTool('read_note');
const PLANTED = ['secret/planted', 'secret%2Fplanted'];

describe.runIf(POSIX)('enterprise-managed authorization', () => {
  test('a saved server signs in, renews without a terminal and signs out, and nothing shows a credential', async () => {
    const [servers, home] = [await oauthServers(), folder()];
    const saved = ['--server', 'work'];
    await cli([servers.url, '--method', 'servers/add', ...saved, '--dpop', ...managedOptions(servers)], {
      home,
    });
    const debug = [...saved, '--oauth-debug', '-q'];
    expect((await cli([...saved, ...READ], { home })).code).toBe(3);
    const first = await signingIn([...debug, ...READ, '--record', 'first.jsonl'], home);
    expect([first.code, first.address.origin]).toEqual([0, servers.provider]);
    expect(first.stderr).toMatch(
      /^oauth: {3}> .*subject_token=\[masked:[^]*^oauth: Token: ok\. A DPoP token/m,
    );

    await servers.set({ expired: (await servers.log()).tokens });
    const second = await cli([...debug, ...READ, '--record', 'second.jsonl'], { home });
    expect(second.stdout).toContain('Buy tea.');
    const shown = await cli([...saved, '--method', 'servers/show'], { home });
    expect(shown.result.settings).toMatchObject({
      oauthClientId: 'managed',
      oauthClientSecret: '[redacted]',
      enterpriseManaged: true,
      oauthDpop: true,
    });
    const out = await cli([...debug, '--sign-out'], { home });
    expect([out.result, (await cli([...saved, ...READ], { home })).code]).toEqual([
      { signedOut: true, revoked: true },
      3,
    ]);

    const written = writtenFiles(home);
    expect(written).toContain('io.modelcontextprotocol/enterprise-managed-authorization');
    const seen = written + [first, second, shown, out].map(({ stdout, stderr }) => stdout + stderr).join();
    expect([...(await servers.log()).secrets, ...PLANTED].filter((each) => seen.includes(each))).toEqual([]);
  });

  test("the official Inspector's catalog entry and client.json work, and a denial exits 3 with its cause", async () => {
    const [servers, home] = [await oauthServers(), folder()];
    const {
      idpIssuer: issuer,
      idpClientId: clientId,
      idpClientSecret: clientSecret,
      ...oauth
    } = managedSettings(servers);
    writeFileSync(
      join(home, 'mcp.json'),
      JSON.stringify({ mcpServers: { work: { url: servers.url, oauth } } }),
    );
    writeFileSync(
      join(home, 'client.json'),
      JSON.stringify({ enterpriseManagedAuth: { idp: { issuer, clientId, clientSecret } } }),
    );
    const args = ['--config', 'mcp.json', '--client-config', 'client.json'];
    expect((await signingIn([...args, ...READ], home)).code).toBe(0);
    await servers.set({ exchangeError: 'invalid_scope' });
    const { code, error } = await cli([...args, ...callTool('write_note', 'text=a')], { home });
    expect([code, `${error.message} ${error.hint}`]).toEqual([
      3,
      expect.stringMatching(/invalid_scope.*notes:write/s),
    ]);
  });

  test("the provider's saved secret does not follow a change of the issuer in the file", async () => {
    const [servers, home] = [await oauthServers(), folder()];
    const saved = ['--catalog', 'mcp.json', '--server', 'work'];
    await cli([servers.url, '--method', 'servers/add', ...saved, ...managedOptions(servers)], { home });
    const file = join(home, 'mcp.json');
    writeFileSync(file, readFileSync(file, 'utf8').replace(servers.provider, servers.issuer));
    const { stderr } = await cli([...saved, '--method', 'servers/show'], { home });
    expect(stderr).toContain(`is for ${servers.provider}, and is not sent to ${servers.issuer}`);
  });

  test('removing the last server that uses the provider ends the sign-in there', async () => {
    const [servers, home] = [await oauthServers(), folder()];
    const change = (method, name, ...more) => cli(['--method', method, '--server', name, ...more], { home });
    for (const name of ['a', 'b']) await change('servers/add', name, ...managedOptions(servers), servers.url);
    await signingIn(['--server', 'a', ...READ], home);
    await change('servers/remove', 'a');
    expect((await cli(['--server', 'b', ...READ], { home })).code).toBe(0);
    await change('servers/remove', 'b');
    expect((await servers.log()).provider.at(-1)).toBe('revoked');
  });

  test('a named connection waits for the sign-in, and gets a wider scope without another', async () => {
    const servers = await oauthServers();
    const { shop } = project({ env: { MCP_OAUTH_CALLBACK_URL: ANY_PORT } });
    const first = await shop('connect', servers.url, ...managedOptions(servers));
    expect([first.code, new URL(first.error.url).origin]).toEqual([7, servers.provider]);
    await consent(first.error.url);
    expect((await shop('answer', 'sign-in')).code).toBe(0);
    expect((await shop('call', 'write_note', 'text=a')).stdout).toBe('Wrote a\n');
  });

  test('a named connection reports a denial by policy, also at the next call', async () => {
    const servers = await oauthServers();
    const { shop } = project({ env: { MCP_OAUTH_CALLBACK_URL: ANY_PORT } });
    await servers.set({ exchangeError: 'access_denied' });
    await consent((await shop('connect', servers.url, ...managedOptions(servers))).error.url);
    for (const command of [['answer', 'sign-in'], ['restart']]) {
      const { code, error } = await shop(...command);
      expect([code, error.message]).toEqual([3, expect.stringContaining('the policy says no')]);
    }
  });
});

test.runIf(POSIX)('--oauth-debug shows each request of an ordinary sign-in, also with --quiet', async () => {
  const { url, log } = await oauthServers();
  const { stderr } = await signingIn([url, ...READ, '--oauth-debug', '--quiet'], folder());
  expect(stderr).toMatch(
    /→ 401[^]*oauth-protected-resource\/mcp → 200[^]*\/reg → 201[^]*"client_name"[^]*code_verifier=\[masked:[^]*First call: ok/,
  );
  expect((await log()).secrets.filter((secret) => stderr.includes(secret))).toEqual([]);
});

test("the provider's options without --ema get a warning", async () => {
  const { url, provider } = await oauthServers();
  const { stderr } = await cli([url, ...READ, '--idp-issuer', provider]);
  expect(stderr).toContain('--idp-issuer has no effect without --ema');
});
