import { existsSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { callTool, inspector } from '../cli/harness.ts';
import { consent, oauthServers } from '../support/oauth.ts';
import { folder } from '../support/process.ts';
import { desktop, filesWith } from './desktop.ts';
import { askingUser, read, SECRET, startReading, webUi } from './support.ts';

const OTHER = 'another-horse-battery-staple';
const UNUSABLE = "The system's keychain cannot be used";

async function withSavedSecret(habits) {
  const session = await desktop(habits);
  await session.logIn();
  const ui = await webUi(session.options);
  await ui.save(SECRET);
  return { ...session, ...ui };
}

test('a locked keyring is named, loses nothing, and sends nothing to a file', async () => {
  const { options, lock, unlock, replace, save, values, remove } = await withSavedSecret();
  await lock();
  expect(JSON.stringify(await read(options))).toContain(UNUSABLE);
  await expect(replace(OTHER)).rejects.toThrow(UNUSABLE);
  await expect(save(OTHER, 'second')).rejects.toThrow(UNUSABLE);
  expect(filesWith(options.home, SECRET, OTHER)).toEqual([]);
  await unlock();
  expect(await read(options)).toBe(SECRET);

  // What is removed meanwhile leaves the keyring at the next write.
  await lock();
  await remove();
  await unlock();
  await save(OTHER, 'second');
  expect(await values()).toEqual([OTHER]);
});

test('a locked keyring stops a sign-in with its own error, and spends no stored token', async () => {
  const [{ options, lock, logIn, unlock }, { url, log, set }] = [await desktop(), await oauthServers()];
  const call = ['--cli', url, ...callTool('read_note')];
  async function signIn() {
    const running = inspector(call, { ...options, env: { ...options.env, ...askingUser(options.home) } });
    await consent((await running.waitFor('stderr', /browser:\n(http\S+)\n/))[1]);
    return running.done;
  }
  await logIn();
  await lock();
  // It may fail before it asks the user, or after.
  expect(await signIn().then(({ stderr }) => stderr, String)).toContain(UNUSABLE);
  await unlock();
  expect((await signIn()).code).toBe(0);

  const { tokens, grants, secrets } = await log();
  await Promise.all([set({ expired: tokens }), lock()]);
  const stored = () => inspector([...call, '--stored-auth-only'], options).done;
  expect((await stored()).stderr).toContain(UNUSABLE);
  expect((await log()).grants).toEqual(grants);
  expect(filesWith(options.home, ...secrets)).toEqual([]);
  await unlock();
  expect((await stored()).stdout).toContain('Buy tea.');
});

test('a web UI that starts while it is locked connects once it is unlocked', async () => {
  const { options, lock, unlock, stop } = await withSavedSecret();
  await stop();
  await lock();
  const { workspace, op } = await webUi(options);
  const shop = async () => (await workspace()).servers[0];
  expect((await shop()).requiredVariables).toMatchObject([
    { name: 'API_KEY', isUnreadable: true, description: expect.stringContaining(UNUSABLE) },
  ]);
  await unlock();
  await op('secretStore.readAgain');
  await op('servers.connect', { server: (await shop()).id });
  await expect.poll(async () => (await shop()).status.state).toBe('connected');
});

test('while a prompt for the password is open, the web UI answers, and a signal ends it and a command', async () => {
  const { options, lock, promptFile, save, op, stop, logIn } = await withSavedSecret({
    promptStaysOpen: true,
  });
  await lock();
  const reading = startReading(options);
  await expect.poll(() => existsSync(promptFile)).toBe(true);
  const saving = save(OTHER, 'second').catch((error) => error.message);
  expect(await op('auth.redirectUri')).toContain('/oauth/callback');

  await Promise.all([reading.stop(), stop()]);
  // It was still waiting: the prompt had not failed by itself.
  expect(await saving).toBe('fetch failed');
  expect(reading.output.stderr).not.toContain(UNUSABLE);
  await logIn();
  expect(await read(options)).toBe(SECRET);
});

test('a keyring that has gone is an error for a web UI that promised it, and is used again when it is back', async () => {
  const { options, stopKeyring, logIn, replace, save, op } = await withSavedSecret();
  await stopKeyring();
  expect(JSON.stringify(await read(options))).toContain(UNUSABLE);
  await expect(replace(OTHER)).rejects.toThrow(UNUSABLE);
  await expect(save(OTHER, 'second')).rejects.toThrow(UNUSABLE);
  expect(filesWith(options.home, SECRET, OTHER)).toEqual([]);
  await logIn();
  await op('secretStore.readAgain');
  await replace(OTHER);
  expect(await read(options)).toBe(OTHER);
});

test('a Secret Service with no keyring says so', async () => {
  const { options, startWithoutPassword } = await desktop();
  await startWithoutPassword();
  const { save } = await webUi(options);
  await expect(save(SECRET)).rejects.toThrow('it has no default keyring. Create one, or set');
  expect(filesWith(options.home, SECRET)).toEqual([]);
});

test('with no Secret Service the file is used and named, until one starts', async () => {
  const { options, logIn, values } = await desktop();
  const { where, save, replace } = await webUi(options);
  const { kind, path, reason } = await where();
  expect([kind, reason]).toEqual(['file', expect.stringContaining('no keychain is available')]);
  await save(SECRET);
  expect(filesWith(options.home, SECRET)).toEqual(['secrets.json']);
  expect(statSync(path).mode & 0o777).toBe(0o600);

  await logIn();
  expect(await read(options)).toBe(SECRET);
  expect((await where()).kind).toBe('keychain');
  await replace(OTHER);
  expect([await values(), filesWith(options.home, SECRET, OTHER)]).toEqual([[OTHER], []]);
});

test('with no D-Bus at all, a sign-in in a terminal says where its token went', async () => {
  const [{ url, log }, home] = [await oauthServers(), folder()];
  // Without an address, libdbus looks for the bus in this folder.
  const env = { ...askingUser(home), XDG_RUNTIME_DIR: home, MCP_INSPECTOR_SECRET_STORE: undefined };
  const running = inspector(['--cli', url, ...callTool('read_note')], { home, env });
  await consent((await running.waitFor('stderr', /browser:\n(http\S+)\n/))[1]);
  const { code, stderr } = await running.done;
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/saved unencrypted in \S+secrets.json, because no keychain/),
  ]);
  expect(filesWith(home, ...(await log()).tokens)).toEqual(['secrets.json']);
});
