import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SecretStore } from './secret-store.ts';

const FILE = { MCP_INSPECTOR_SECRET_STORE: 'file' };
const keyed = (key) => ({ ...FILE, MCP_INSPECTOR_SECRET_KEY: key });
const absent = () => () => ({ getPassword: () => Promise.reject(new Error('no D-Bus session')) });

/** Opens stores on one folder, as several processes would. */
function stores() {
  const directory = mkdtempSync(join(tmpdir(), 'inspector-secrets-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return (env = FILE, keychain = absent) => new SecretStore({ directory, env, keychain });
}

/** A keychain in memory, with the limit that Windows has. */
function smallKeychain() {
  const items = new Map();
  const state = { items, room: Infinity, load: () => item };
  const item = (account) => ({
    getPassword: async () => items.get(account) ?? null,
    deleteCredential: async () => items.delete(account),
    setPassword: async (password) => {
      if (password.length * 2 > 2560) throw new Error('too long');
      if (items.size >= state.room) throw new Error('the keychain is full');
      items.set(account, password);
    },
  });
  return state;
}

test.each([
  ['file', FILE],
  ['encrypted-file', keyed('合言葉')],
  ['keychain', {}],
])('the %s store keeps, lists, replaces and deletes', async (kind, env) => {
  const open = stores();
  const keychain = smallKeychain();
  const [one, other] = [open(env, keychain.load), open(env, keychain.load)];
  const long = 'planted-鍵🔑'.repeat(900);
  expect(await one.describe()).toMatchObject({ kind });
  expect(await one.get('a/long')).toBeUndefined();

  await Promise.all([one.set('a/long', long), other.set('a/empty', ''), one.set('__proto__', 'x')]);
  expect(await other.list('a/')).toEqual(['a/empty', 'a/long']);
  expect(await Promise.all(['a/long', 'a/empty', '__proto__'].map((name) => other.get(name)))).toEqual([
    long,
    '',
    'x',
  ]);
  expect(readFileSync(one.path, 'utf8').includes('planted')).toBe(kind === 'file');
  if (process.platform !== 'win32') expect(statSync(one.path).mode & 0o777).toBe(0o600);

  await other.set('a/long', 'short');
  expect(await one.get('a/long')).toBe('short');
  expect([await one.delete('a/long'), await one.delete('a/long')]).toEqual([true, false]);
  await one.delete('__proto__');
  expect(keychain.items.size).toBe(0);
});

test('without a keychain the file is used and the reason given, unless the keychain was demanded', async () => {
  const open = stores();
  expect(await open({}).describe()).toMatchObject({ kind: 'file', reason: expect.stringContaining('D-Bus') });
  await expect(open({ MCP_INSPECTOR_SECRET_STORE: 'keychain' }).set('a', 'b')).rejects.toThrow('D-Bus');
  await expect(open({ MCP_INSPECTOR_SECRET_STORE: 'vault' }).set('a', 'b')).rejects.toThrow('not "vault"');
});

test('a value that is out of reach is named as such, and stays for whoever can reach it', async () => {
  const open = stores();
  const keychain = smallKeychain();
  await open({}, keychain.load).set('desktop', '1');
  await open(keyed('right')).set('sealed', '2');
  await open({}).set('ssh', '3');

  await expect(open({}).get('desktop')).rejects.toThrow('keychain cannot be used: no D-Bus session');
  await expect(open().get('sealed')).rejects.toThrow('Set MCP_INSPECTOR_SECRET_KEY');
  await expect(open(keyed('wrong')).get('sealed')).rejects.toThrow('is not the key');
  const all = open({ MCP_INSPECTOR_SECRET_KEY: 'right' }, keychain.load);
  expect(await Promise.all(['desktop', 'sealed', 'ssh'].map((name) => all.get(name)))).toEqual([
    '1',
    '2',
    '3',
  ]);

  keychain.items.clear();
  expect(await all.get('desktop')).toBeUndefined();
});

test('a write that the keychain refuses halfway leaves the old value, and no parts', async () => {
  const keychain = smallKeychain();
  const store = stores()({}, keychain.load);
  await store.set('token', 'old');
  keychain.room = 3;
  await expect(store.set('token', 'x'.repeat(9000))).rejects.toThrow('the keychain is full');
  expect([await store.get('token'), keychain.items.size]).toEqual(['old', 1]);
});

test('a reader asks a locked keychain once, and still gives what is in the file', async () => {
  const [open, keychain] = [stores(), smallKeychain()];
  for (const name of ['a', 'b']) await open({}, keychain.load).set(name, name);
  await open().set('plain', 'c');
  let prompts = 0;
  const locked = () => (account) => ({
    getPassword: async () => (account === 'probe' ? null : Promise.reject(new Error(`prompt ${++prompts}`))),
  });
  const get = open({}, locked).reader();
  for (const name of ['a', 'b']) await expect(get(name)).rejects.toThrow('prompt 1');
  expect([await get('plain'), prompts]).toEqual(['c', 1]);
});

test('a damaged or newer file is refused by name, unquoted and untouched', async () => {
  const store = stores()();
  for (const [text, message] of [
    ['{"version":1,"secrets":{"a":{"plain":planted', /^\S+ is damaged\.[^{]*$/],
    ['{"version":1,"salt":"","secrets":{"a":{"keychain":7}}}', /is damaged/],
    ['{"version":2}', /has version 2/],
  ]) {
    writeFileSync(store.path, text);
    await expect(store.set('a', 'b')).rejects.toThrow(message);
    expect(readFileSync(store.path, 'utf8')).toBe(text);
  }
});

test('updates take turns, so none sees a value that another has spent', async () => {
  const open = stores();
  const seen = [];
  const spend = async (value = '0') => {
    seen.push(value);
    await new Promise(setImmediate);
    return String(Number(value) + 1);
  };
  const refused = new Error('invalid_grant');
  await expect(open().update('token', () => Promise.reject(refused))).rejects.toBe(refused);
  await Promise.all(Array.from({ length: 5 }, () => open().update('token', spend)));
  expect(seen).toEqual(['0', '1', '2', '3', '4']);
  await open().update('token', () => undefined);
  expect(await open().list()).toEqual([]);
});
