import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { calls, says, scriptedModel } from '../support/model.ts';
import { perSuite } from '../support/lifetime.ts';
import { oauthServers, writtenFiles } from '../support/oauth.ts';
import { folder, POSIX } from '../support/process.ts';
import { sample } from '../support/servers.ts';
import { callTool, cli, inspector } from './harness.ts';
import { signingIn } from './sign-in-support.ts';

describe.runIf(POSIX)('OAuth', () => {
  describe('one sign-in, from the first 401 to signing out', () => {
    const outputs = [];
    const signedIn = perSuite(async () => {
      const servers = await oauthServers();
      const home = folder();
      const read = [servers.url, ...callTool('read_note')];
      const stored = (...more) => cli([...read, '--stored-auth-only', ...more], { home });
      const before = await Promise.all([cli(read, { home }), stored()]);
      const first = await signingIn([...read, '--record', 'signed-in.jsonl'], home);
      outputs.push(first);
      return { ...servers, home, read, stored, before, first };
    });

    test('a call exits 3 before it, and is answered after it', async () => {
      const { url, home, before, first } = await signedIn();
      expect([before[0].code, before[1].error.code]).toEqual([3, 'auth_required']);
      expect([first.code, first.stdout]).toEqual([0, expect.stringContaining('Buy tea.')]);
      expect((await cli(['--list-stored-auth'], { home })).result.storedServerUrls).toEqual([url]);
    });

    // The authorization server ends the grant if a refresh token comes twice.
    test('three commands at once refresh an expired token once', async () => {
      const { log, set, stored } = await signedIn();
      await set({ expired: (await log()).tokens });
      const runs = await Promise.all([1, 2, 3].map((each) => stored('--record', `${each}.jsonl`)));
      outputs.push(...runs);
      expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
      expect(await log()).toMatchObject({ grants: ['authorization_code', 'refresh_token'], errors: [] });
    });

    test('a call that needs more scopes signs in again', async () => {
      const { url, home } = await signedIn();
      outputs.push(await signingIn([url, ...callTool('write_note', 'text=matcha')], home));
      expect(outputs.at(-1).stdout).toContain('Wrote matcha');
    });

    test('--sign-out revokes and forgets it', async () => {
      const { url, home, log, read, stored } = await signedIn();
      expect((await cli([url, '--sign-out'], { home })).result).toEqual({ signedOut: true, revoked: true });
      expect((await log()).revoked).toBeGreaterThan(0);
      expect((await stored()).code).toBe(3);
      expect((await cli([...read, '--use-stored-auth'], { home })).error.code).toBe('no_stored_token');
    });

    test('no output and no file has a token, a code or a verifier', async () => {
      const { home, log } = await signedIn();
      const seen = writtenFiles(home) + outputs.map(({ stdout, stderr }) => stdout + stderr).join('');
      expect(seen).toContain('[masked:access_token]');
      expect((await log()).secrets.filter((secret) => seen.includes(secret))).toEqual([]);
    });
  });

  test('--wait-for-auth takes a sign-in made elsewhere, and --relogin revokes unless told not to', async () => {
    const { url, log } = await oauthServers();
    const home = folder();
    const read = [url, ...callTool('read_note')];
    expect(await cli([...read, '--wait-for-auth', '1'], { home })).toMatchObject({
      code: 3,
      error: { code: 'auth_wait_timeout' },
    });
    const waiting = cli([...read, '--wait-for-auth', '60'], { home });
    await signingIn(read, home);
    expect((await waiting).stdout).toContain('Buy tea.');

    await signingIn([...read, '--relogin', '--no-revoke'], home);
    expect((await log()).revoked).toBe(0);
    await signingIn([...read, '--relogin'], home);
    const { revoked, grants } = await log();
    expect([revoked > 0, grants]).toEqual([true, Array(3).fill('authorization_code')]);
  });

  test('scopes, parameters and endpoints are those of the settings', async () => {
    const { url, issuer } = await oauthServers();
    const home = folder();
    const file = join(home, 'servers.json');
    const save = (oauth) => writeFileSync(file, JSON.stringify({ mcpServers: { notes: { url, oauth } } }));
    const write = ['--config', file, ...callTool('write_note', 'text=matcha')];

    save({ tokenUrl: `${issuer}/elsewhere` });
    expect((await signingIn(write, home)).stderr).toMatch(/FAILED +Token[^]*\/elsewhere/);

    save({ authorizationUrl: `${issuer}/auth?via=settings` });
    const { stdout, address } = await signingIn(
      [...write, '--oauth-scopes', 'notes:read notes:write', '--oauth-param', 'login_hint=葵'],
      home,
    );
    expect(stdout).toContain('Wrote matcha');
    expect(Object.fromEntries(address.searchParams)).toMatchObject({
      via: 'settings',
      login_hint: '葵',
      scope: expect.stringContaining('notes:read notes:write'),
    });
  });

  test('a server of --chat --also signs in, and keeps the sign-in as its own', async () => {
    const { url, log } = await oauthServers();
    const home = folder();
    await cli(['--method', 'servers/add', '--server', 'notes', url], { home });
    await cli(['--method', 'servers/add', '--server', 'tea', '--', ...sample()], { home });
    const model = await scriptedModel(calls(['read_note', '{}']), says('Done.'));
    const chat = [
      '--server',
      'tea',
      '--also',
      'notes',
      '--base-url',
      model.baseUrl,
      '--model',
      'm',
      '--yes',
      '--prompt',
      'Read.',
    ];
    expect((await inspector(['--chat', ...chat], { home }).done).code).toBe(3);

    expect(await signingIn(chat, home, undefined, '--chat')).toMatchObject({ code: 0, stdout: 'Done.\n' });
    expect(model.requests[1].body.messages.at(-1).content).toBe('Buy tea.');
    const later = await cli(['--server', 'notes', ...callTool('read_note'), '--use-stored-auth'], { home });
    expect([later.code, (await log()).grants]).toEqual([0, ['authorization_code']]);
  });

  test('a refusal names its step, and client credentials need no user', async () => {
    const { url, log } = await oauthServers();
    const home = folder();
    const read = [url, ...callTool('read_note')];
    const denied = await signingIn(read, home, 'deny');
    expect(denied.stderr).toMatch(/ok +Registration[^]*FAILED +Authorization/);
    expect([denied.code, denied.error.message]).toEqual([3, expect.stringContaining('access_denied')]);

    const robot = (secret) =>
      cli(
        [...read, '--oauth-grant', 'client_credentials', '--client-id', 'robot', '--client-secret', secret],
        { home },
      );
    expect((await robot('not-the-secret')).stderr).toMatch(/FAILED +Token[^]*invalid_client/);
    expect((await robot('robot+secret/planted=')).stdout).toContain('Buy tea.');
    expect((await log()).grants).toEqual(['client_credentials']);
  });
});
