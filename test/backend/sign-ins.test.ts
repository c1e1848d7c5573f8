import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { callTool, cli } from '../cli/harness.ts';
import { editOf } from '../support/edit.ts';
import { launchInspector } from '../support/inspector.ts';
import { consent, oauthServers } from '../support/oauth.ts';
import { folder, POSIX } from '../support/process.ts';

/** A backend whose catalog was written by hand. */
async function setUp(serversAt) {
  const servers = await oauthServers();
  const home = folder();
  const path = join(home, '.mcp-inspector/mcp.json');
  mkdirSync(join(path, '..'));
  const write = (mcpServers) => writeFileSync(path, JSON.stringify({ mcpServers }));
  write(serversAt(servers));
  const { op, workspace } = await launchInspector({ home });
  const named = async (name) => (await workspace()).servers.find((each) => each.name === name);
  const at = async (name, operation, input) => op(operation, { server: (await named(name)).id, ...input });
  const signIn = async (name) => {
    const { url } = await at(name, 'auth.signIn');
    expect((await consent(url)).status).toBe(200);
    return new URL(url);
  };
  const read = (...target) => cli([...target, ...callTool('read_note')], { home });
  const saved = () => JSON.parse(readFileSync(path, 'utf8')).mcpServers;
  return { ...servers, home, op, workspace, named, at, signIn, read, write, saved };
}

const entry = (url, oauth = {}) => ({ type: 'http', url, oauth: { scopes: 'notes:read', ...oauth } });

describe.runIf(POSIX)('sign-ins of saved servers', () => {
  test('two with one URL have one each, which follows a rename by hand and ends with a removal', async () => {
    const { url, home, log, op, at, signIn, read, write, saved } = await setUp((servers) => ({
      admin: entry(servers.url),
      viewer: entry(servers.url),
    }));
    const token = async (name) => (await at(name, 'auth.get')).token?.jwt.claims;
    await signIn('admin');
    expect([(await read('--server', 'admin')).code, (await read('--server', 'viewer')).code]).toEqual([0, 3]);
    expect(await read(url, '--use-stored-auth')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('saved server'),
    });

    const admin = await token('admin');
    await signIn('viewer');
    expect(await token('viewer')).not.toBe(admin);
    expect(await read(url)).toMatchObject({ code: 3, stderr: expect.stringContaining('--server NAME') });

    write({ copy: saved().viewer, root: saved().admin, viewer: saved().viewer });
    await expect.poll(() => token('root').catch(() => {})).toBe(admin);
    expect(await token('copy')).toBeUndefined();

    expect(await at('root', 'servers.remove')).toEqual({ signedOut: true, revoked: true });
    expect((await log()).revoked).toBe(1);
    await op('servers.add', { name: 'admin', config: entry(url), save: true });
    expect([await token('admin'), (await read('--server', 'viewer')).code]).toEqual([undefined, 0]);

    const { result } = await cli(['--method', 'servers/remove', '--server', 'viewer'], { home });
    expect([result.revoked, (await log()).revoked]).toEqual([true, 2]);
    expect(readFileSync(join(home, '.mcp-inspector/state/secrets.json'), 'utf8')).not.toContain('sign-in');
  });

  test('a revocation that fails is told, also with --quiet', async () => {
    const { home, at, signIn } = await setUp(({ url, issuer }) => {
      const broken = entry(url, { revocationUrl: `${issuer}/nowhere` });
      return { a: broken, b: broken, c: broken };
    });
    for (const name of ['a', 'b', 'c']) await signIn(name);
    const failed = { signedOut: true, revoked: false, warning: expect.stringContaining('were not revoked') };
    expect([await at('a', 'auth.signOut'), await at('b', 'servers.remove')]).toEqual([failed, failed]);
    expect((await at('a', 'trace.problems')).map(({ rule }) => rule)).toContain('auth-not-revoked');
    const run = await cli(['-q', '--method', 'servers/remove', '--server', 'c'], { home });
    expect([run.result, run.stderr]).toMatchObject([failed, failed.warning]);
  });

  test('a server takes its sign-in into the catalog, and a removal also ends that of its earlier URL', async () => {
    const { url, log, op, named, at, signIn, read } = await setUp(() => ({}));
    await op('servers.add', { name: 'a', config: entry(url), save: false });
    await signIn('a');
    await at('a', 'servers.edit', { changes: [], save: true });
    expect([(await at('a', 'auth.get')).token.type, (await read('--server', 'a')).code]).toEqual([
      'Bearer',
      0,
    ]);
    await at('a', 'servers.edit', editOf(await named('a'), { url: url.replace(/mcp$/, 'sse') }));
    expect([(await at('a', 'servers.remove')).revoked, (await log()).revoked]).toEqual([true, 1]);
  });

  test("the page takes the redirect at a client's own redirect URI", async () => {
    const { at, signIn } = await setUp(({ url }) => ({
      a: entry(url, { redirectUri: 'http://127.0.0.1:0/back' }),
    }));
    await at('a', 'auth.signIn');
    expect((await signIn('a')).searchParams.get('redirect_uri')).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/back$/);
    expect((await at('a', 'auth.get')).token).toBeDefined();
  });
});
