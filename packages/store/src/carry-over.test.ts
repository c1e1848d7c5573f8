// What an import or a copy keeps, and what it says of the rest.

import { join } from 'node:path';
import { CONFIG_HOSTS } from '@inspector/hosts/ids';
import { describe, expect, test } from 'vitest';
import { readConfigText } from './config-file.ts';
import { supply, forCatalog } from './entry.ts';
import { exportServer } from './export.ts';
import { readSource } from './import.ts';
import { withFolderPinned } from './relative-paths.ts';
import { folderWith } from './testing.ts';

const url = 'https://h.test/mcp';
const command = (line) => {
  const [first, ...args] = line.split(' ');
  return { type: 'stdio', command: first, args, env: {} };
};
const read = async (text, host, env = {}) =>
  (
    await readConfigText(typeof text === 'string' ? text : JSON.stringify({ mcpServers: { a: text } }), {
      host,
      env,
    })
  ).entries[0];

describe('an import', () => {
  test("applies Gemini CLI's, Codex's and Claude Code's sign-in settings", async () => {
    const redirectUri = 'http://localhost:7777/oauth/callback';
    const oauth = { enabled: true, clientId: 'me', redirectUri, audiences: ['a', 'b'] };
    const entries = [
      await read({ httpUrl: url, oauth }, 'gemini-cli'),
      await read(
        `[mcp_servers.a]\nurl = "${url}"\nscopes = ["x", "y"]\noauth_resource = "https://r.test"`,
        'codex',
      ),
      await read({ type: 'http', url, oauth: { callbackPort: 8080 } }, 'claude-code'),
    ];
    expect(entries.map(({ config }) => config.oauth)).toEqual([
      { clientId: 'me', redirectUri, authorizationParams: { audience: 'a b' } },
      { scopes: 'x y', authorizationParams: { resource: 'https://r.test' } },
      { redirectUri: 'http://localhost:8080/callback' },
    ]);
    expect(entries.flatMap(({ warnings }) => warnings)).toEqual([]);
  });

  test('names each key that it does not apply', async () => {
    const oauth = { tokenParamName: 't', redirectUri: 'https://app.test/back' };
    const entry = { httpUrl: url, env: { A: '1' }, oauth, trust: true, autoApprove: [], '//': 'note' };
    expect((await read(entry, 'gemini-cli')).warnings).toEqual([
      expect.stringContaining('redirect URI is not used'),
      'Inspector does not use "env", "trust", "oauth.tokenParamName".',
    ]);
    expect((await read({ command: 'x', headers: { A: '1' }, metadata: { a: 1 } })).warnings).toEqual([
      'Inspector does not use "headers".',
    ]);
  });

  test('of an uploaded file asks for its project, and never takes the current folder', async () => {
    const servers = {
      named: { command: 'node', args: ['${workspaceFolder}/s.js'] },
      relative: { command: 'node', args: ['build/index.js'], envFile: '.env' },
      inner: { command: 'make', cwd: 'api' },
      anywhere: { command: 'npx', args: ['-y', 'shop-mcp'] },
    };
    const source = { text: JSON.stringify({ servers }), fileName: 'mcp.json' };
    const open = (await readSource(source)).entries.map(forCatalog);
    expect(open.map(({ requiredVariables }) => requiredVariables.map(({ name }) => name).join())).toEqual([
      ...Array(3).fill('workspaceFolder'),
      '',
    ]);
    expect(JSON.stringify(open)).not.toContain(JSON.stringify(process.cwd()).slice(1, -1));
    expect(supply(open[2], { workspaceFolder: '/p' }).config.cwd).toBe('/p/api');

    const project = folderWith({ '.env': 'A=1' });
    expect((await readSource({ ...source, project })).entries).toMatchObject([
      { config: { args: [`${project}/s.js`], cwd: project }, requiredVariables: [] },
      { config: { cwd: project, env: { A: '1' } }, requiredVariables: [] },
      { config: { cwd: join(project, 'api') }, requiredVariables: [] },
      { requiredVariables: [] },
    ]);
    await expect(readSource({ ...source, project: join(project, 'no') })).rejects.toThrow(
      'There is no folder',
    );
  });
});

test.each([
  ['node not-built/index.js', true],
  ['./server', true],
  ['npm start', true],
  ['uv run shop', true],
  ['python -m shop /data', true],
  ['npx -y shop-mcp --config=./shop.yaml', true],
  ['docker compose run shop', true],
  ['npx -y @scope/shop-mcp /data', false],
  ['node /opt/shop/index.js', false],
  ['docker run -i ghcr.io/a/shop', false],
])('the folder is saved with `%s`: %s', (line, isSaved) => {
  expect(withFolderPinned(command(line)).cwd).toBe(isSaved ? process.cwd() : undefined);
});

describe('a copy', () => {
  const oauth = {
    clientId: 'my-client',
    clientSecret: 'hush-hush-1',
    scopes: 'read write',
    redirectUri: 'http://localhost:8080/callback',
    issuer: 'https://issuer.test',
    authorizationParams: { audience: 'my-audience', resource: 'https://resource.test' },
  };
  const config = { type: 'http', url, headers: {}, oauth, protocolEra: 'modern', requestTimeout: 7000 };

  test.each([...CONFIG_HOSTS, 'command'])('for %s has each setting, or names it in a note', (format) => {
    const { text, notes } = exportServer({ name: 'a', config }, format);
    const signs = {
      clientId: /my-client/,
      clientSecret: /CLIENT_SECRET/,
      scopes: /read/,
      redirectUri: /8080/,
      issuer: /issuer\.test/,
      'authorizationParams.audience': /my-audience/,
      'authorizationParams.resource': /resource\.test/,
      'protocol era': /modern/,
      'request timeout': /timeout\S*( =)? 7/,
    };
    const leftOut = notes.find((note) => note.includes('cannot store'));
    for (const [name, sign] of Object.entries(signs))
      expect([name, sign.test(text)]).toEqual([name, !leftOut.includes(name)]);
    expect(text + notes.join()).not.toMatch(/hush|masked/);
    expect(notes.join().includes('CLIENT_SECRET')).toBe(text.includes('CLIENT_SECRET'));
  });

  test.each(['claude-code', 'cursor', 'vscode', 'gemini-cli', 'codex', 'zed', 'opencode'])(
    'for %s reads back with its client',
    async (host) => {
      const back = await read(exportServer({ name: 'a', config }, host).text, host);
      expect([back.config.oauth.clientId, back.warnings]).toEqual(['my-client', []]);
    },
  );

  const bridge = {
    ...command('npx mcp-remote https://h.test --header Authorization:${AUTH_HEADER}'),
    env: { AUTH_HEADER: 'Bearer hush-hush-1' },
  };

  test.each([...CONFIG_HOSTS, 'command'])("for %s leaves the server's own variable as it is", (format) => {
    const { text } = exportServer({ name: 'a', config: bridge }, format);
    expect(text).toContain('Authorization:${AUTH_HEADER}');
    expect(text).not.toMatch(/hush|Bearer/);
  });

  test('for a host that fills that variable in itself gives the whole header', async () => {
    const { text } = exportServer({ name: 'a', config: bridge }, 'claude-code');
    const { args, env } = (await read(text, 'claude-code', bridge.env)).config;
    expect([args.at(-1), env]).toEqual(['Authorization:Bearer hush-hush-1', bridge.env]);
  });

  test('gives two secrets two variables', () => {
    const two = { ...command('shop --api-key hush-1'), env: { API_KEY: 'hush-2' } };
    expect(JSON.parse(exportServer({ name: 'a', config: two }, 'cursor').text).mcpServers.a).toMatchObject({
      args: ['--api-key', '${env:API_KEY_2}'],
      env: { API_KEY: '${env:API_KEY}' },
    });
  });
});
