import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SecretStore } from '@inspector/store/secret-store';
import { expect, test, vi } from 'vitest';
import { callTool, cli, inspector } from '../cli/harness.ts';
import { consent, oauthServers } from '../support/oauth.ts';
import { start } from '../support/process.ts';
import { desktop, filesWith } from './desktop.ts';
import { askingUser, read, SECRET, webUi } from './support.ts';

test('a secret is saved, outlives a login, is replaced and is removed, and no file has it', async () => {
  const { options, logIn, values } = await desktop();
  await logIn();
  const { where, save, replace, remove, op } = await webUi(options);
  expect((await where()).kind).toBe('keychain');
  await save(SECRET);
  expect(await values()).toEqual([SECRET]);
  await logIn();
  expect(await read(options)).toBe(SECRET);
  // The web UI may have looked while the keyring was down.
  await op('secretStore.readAgain');

  const japanese = `合言葉は "抹茶" 🍵\n${'玉露と煎茶。'.repeat(2000)}`;
  await replace(japanese);
  expect(await values()).toEqual([japanese]);
  expect(await read(options)).toBe(japanese);
  expect(filesWith(options.home, SECRET, japanese, '玉露と煎茶')).toEqual([]);

  await remove();
  expect(await values()).toEqual([]);
});

test('a sign-in is kept, refreshed by another process, and gone after signing out', async () => {
  const [{ options, logIn, values }, { url, log, set }] = [await desktop(), await oauthServers()];
  await logIn();
  const call = [url, ...callTool('read_note')];
  const signingIn = inspector(['--cli', ...call], {
    ...options,
    env: { ...options.env, ...askingUser(options.home) },
  });
  await consent((await signingIn.waitFor('stderr', /browser:\n(http\S+)\n/))[1]);
  expect(await signingIn.done).toMatchObject({ code: 0, stderr: expect.not.stringContaining('unencrypted') });

  await set({ expired: (await log()).tokens });
  const runs = await Promise.all([1, 2].map(() => cli([...call, '--stored-auth-only'], options)));
  expect(runs.map(({ code }) => code)).toEqual([0, 0]);
  const { grants, tokens, secrets } = await log();
  expect(grants).toEqual(['authorization_code', 'refresh_token']);
  expect(await values()).toEqual([expect.stringContaining(tokens[1])]);
  expect(filesWith(options.home, ...secrets)).toEqual([]);

  expect((await cli([url, '--sign-out'], options)).code).toBe(0);
  expect((await values()).join()).not.toContain(tokens[1]);
});

test('the largest value fits, and one that an earlier version cut into small parts is read', async () => {
  const { options, logIn, values } = await desktop();
  await logIn();
  vi.stubEnv('DBUS_SESSION_BUS_ADDRESS', options.env.DBUS_SESSION_BUS_ADDRESS);
  const store = new SecretStore({ directory: options.home, env: {} });
  const largest = `${'茶'.repeat(349_525)}!`;
  await store.set('large', largest);
  expect((await store.get('large')) === largest).toBe(true);
  await expect(store.set('large', `${largest}!`)).rejects.toThrow('larger than 1 MiB');
  await store.delete('large');
  expect(await values()).toEqual([]);

  const value = '抹茶'.repeat(200);
  const parts = Buffer.from(value)
    .toString('base64')
    .match(/.{1,1200}/g);
  for (const [index, part] of parts.entries()) {
    const attributes = ['service', 'Inspector for MCP', 'username', `old/${index}`];
    const storing = start(['secret-tool', 'store', '--label=old', ...attributes], options);
    storing.child.stdin.end(part);
    await storing.done;
  }
  const secrets = { old: { keychain: { id: 'old', parts: parts.length } } };
  writeFileSync(join(options.home, 'secrets.json'), JSON.stringify({ version: 1, salt: '', secrets }));
  expect(await store.get('old')).toBe(value);
});
