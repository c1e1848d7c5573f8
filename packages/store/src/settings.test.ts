// What follows from a setting's descriptor, for every setting. A new one is tested without a line here.

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { changesBetween, withChanges } from '@inspector/config/changes';
import { serverConfigSchema } from '@inspector/config/schema';
import { SETTINGS, valueOf, withSettings } from '@inspector/config/settings';
import { describe, expect, test } from 'vitest';
import { Catalog } from './catalog.ts';
import { readConfigText } from './config-file.ts';
import { exportServer } from './export.ts';
import { withFolderPinned } from './relative-paths.ts';
import { SecretStore } from './secret-store.ts';
import { folderWith } from './testing.ts';

const SECRET = 'hunter2-hunter2';
const COMMAND = { type: 'stdio', command: 'x', args: [], env: {} };
const REMOTE = { type: 'http', url: 'https://h.test/mcp', headers: {}, oauth: { clientId: 'me' } };

function exampleOf({ kind, secret, check = () => false, choices = {}, default: usual }) {
  if (secret) return secret === 'always' ? SECRET : `http://me:${SECRET}@p.test`;
  return {
    text: ['https://a.test/b', 'http://localhost:1/b'].find((text) => !check(text)),
    path: 'some/file',
    scopes: 'a b',
    choice: Object.keys(choices).at(-1),
    switch: !usual,
    milliseconds: 1234,
    count: 12,
    names: ['roots'],
    switches: { a: false },
    pairs: { A: 'b' },
    roots: [{ uri: 'file:///a' }],
    json: { a: [1, null] },
  }[kind];
}

describe.each(SETTINGS)('$key', (setting) => {
  const { key, kind, flag, runFlag, secret } = setting;
  const base = setting.only === 'url' ? REMOTE : COMMAND;
  const config = withSettings(base, [setting], exampleOf);

  test('goes through an edit and the catalog unchanged, and a secret is kept out of the file', async () => {
    const before = { name: 'a', config: base };
    const edited = serverConfigSchema.parse(
      withChanges(before, changesBetween(before, { name: 'a', config })),
    );
    const directory = folderWith();
    const store = new SecretStore({ directory, env: { MCP_INSPECTOR_SECRET_STORE: 'file' } });
    const catalog = new Catalog(join(directory, 'mcp.json'), store);
    await catalog.add('a', edited);
    expect((await catalog.read()).entries[0].config).toEqual(config);
    expect(readFileSync(catalog.path, 'utf8')).not.toContain(SECRET);
  });

  test('is named when its value is of the wrong kind', async () => {
    const wrong = withSettings(base, [setting], () => (kind === 'json' ? 1 : [[1]]));
    const { problems } = await readConfigText(JSON.stringify({ mcpServers: { a: wrong } }));
    expect(problems).toEqual([{ name: 'a', message: expect.stringContaining(key) }]);
  });

  test('is in a copied command line, or in its notes', () => {
    const { text, notes } = exportServer({ name: 'a', config }, 'command');
    expect(text).not.toContain(SECRET);
    if (flag ?? runFlag) expect(text.split(' ')).toContain(flag ?? runFlag);
    expect(notes.join().includes('cannot store')).toBe(!(flag ?? runFlag));
    expect(notes.join().includes('Secrets are left out')).toBe(secret !== undefined);
  });

  test('is made absolute when it is saved, if it is a path', () => {
    const saved = kind === 'path' ? resolve('some/file') : exampleOf(setting);
    expect(valueOf(withFolderPinned(config), setting)).toEqual(saved);
  });
});
