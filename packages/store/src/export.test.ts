import { join } from 'node:path';
import { CONFIG_HOSTS } from '@inspector/hosts/ids';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readConfigText } from './config-file.ts';
import { supply } from './entry.ts';
import { exportServer } from './export.ts';
import { previewOf } from './import.ts';
import { splitSecrets } from './secrets/split.ts';
import { anyConfig, anyName, folderWith } from './testing.ts';

const SECRET = 'hunter2-hunter2';
const local = { type: 'stdio', command: 'node', args: [], env: { API_KEY: SECRET, MODE: 'dev' } };
const remote = { type: 'http', url: 'https://h.test/mcp', headers: { Authorization: `Bearer ${SECRET}` } };

async function readBack(server, host, env = {}) {
  const { entries, problems } = await readConfigText(exportServer(server, host).text, { host, env });
  expect(problems).toEqual([]);
  return entries[0];
}

describe.each(CONFIG_HOSTS)('a config for %s', (host) => {
  test('reads back as the same server', async () => {
    const property = fc.asyncProperty(anyName, anyConfig, async (name, config) => {
      // These would be taken for paths that exist.
      fc.pre(!config.args?.some((word) => /^\/+$/.test(word)));
      const back = await readBack({ name, config }, host);
      expect(back.name).toEqual(
        host === 'codex' && /[^\w/]/.test(name) ? expect.stringMatching(/^s[\w/:.-]*x$/) : name,
      );
      if (config.type === 'stdio') expect({ ...back.config, hostEnv: undefined }).toEqual(config);
      else if (back.config.type === 'stdio')
        expect(back.config.args.slice(1, 3)).toEqual(['mcp-remote', config.url]);
      else expect(back.config).toMatchObject({ url: config.url, headers: config.headers });
    });
    await fc.assert(property, { seed: 7, numRuns: 40 });
  });

  test('holds no secret, and says how to give it', async () => {
    const hidden = [
      local,
      remote,
      { ...local, env: {}, args: ['--token', SECRET, `postgres://me:${SECRET}@db`] },
      { ...remote, type: 'sse', headers: {}, url: `https://h.test/?api_key=${SECRET}` },
    ];
    for (const config of hidden) {
      const { text, notes } = exportServer({ name: 'a', config }, host);
      expect(text + notes.join()).not.toMatch(/hunter2|masked/);
      expect(host === 'vscode' ? text : notes.join()).toMatch(/"password": true|Secrets are left out/);
    }
  });
});

test.each(CONFIG_HOSTS.filter((host) => !['claude-desktop', 'cline', 'zed'].includes(host)))(
  '%s gets its secrets back from variables',
  async (host) => {
    const values = { API_KEY: SECRET, AUTHORIZATION: SECRET };
    for (const config of [local, remote]) {
      expect(supply(await readBack({ name: 'a', config }, host, values), values).config).toMatchObject(
        config,
      );
    }
  },
);

test('a relative path is made absolute for a host, which starts the server elsewhere', () => {
  const cwd = folderWith({ 'build/index.js': '' });
  const config = { ...local, env: {}, args: ['build/index.js', 'build', 'a.b'], cwd };
  const { text, notes } = exportServer({ name: 'a', config }, 'claude-desktop');
  expect(JSON.parse(text).mcpServers.a).toEqual({
    command: 'node',
    args: [join(cwd, 'build/index.js'), 'build', 'a.b'],
  });
  expect(notes).toEqual(['Claude Desktop has no setting for the working directory.']);
});

test('a command line marks the places of secrets and of values still to be given', () => {
  const server = {
    name: 'a',
    config: { ...local, args: ['${db-url}'] },
    requiredVariables: [{ name: 'db-url', secret: false }],
  };
  expect(exportServer(server, 'command').text.replaceAll(/['"]/g, '')).toBe(
    'inspector -e API_KEY=<API_KEY> -e MODE=dev node <DB_URL>',
  );
});

test('a secret that a variable put in an unnamed place is neither previewed nor written to the catalog', async () => {
  const file = await readConfigText('"a": {"command": "x", "args": ["${MY_TOKEN}"]}', {
    env: { MY_TOKEN: SECRET },
  });
  expect(file.entries[0].config.args).toEqual([SECRET]);
  expect(JSON.stringify(previewOf(file, { entries: [], problems: [] }))).not.toContain(SECRET);
  const { config, values } = splitSecrets(file.entries[0]);
  expect([config.args, [...values.values()]]).toEqual([['${secret.MY_TOKEN}'], [SECRET]]);
});
