import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readConfigFile, readConfigText } from '../config-file.ts';
import { supply } from '../entry.ts';
import { folderWith } from '../testing.ts';
import { findHostFiles } from './locations.ts';

const env = { A: 'set', EMPTY: '', API_TOKEN: 'hunter2-hunter2' };
const URL = 'http://h.test/x';

async function read(entry, host) {
  const text = JSON.stringify({ mcpServers: { a: entry } });
  return (await readConfigText(text, { host, env })).entries[0];
}

describe("variables follow the host's own syntax", () => {
  const forms = ['${A}', '$A', '${env:A}', '{env:A}', '${B:-set}'];
  test.each([
    ['claude-desktop', []],
    ['claude-code', ['${A}', '${B:-set}']],
    ['cursor', ['${env:A}']],
    ['vscode', ['${env:A}']],
    ['windsurf', ['${env:A}']],
    ['gemini-cli', ['${A}', '$A', '${B:-set}']],
    ['codex', []],
    ['zed', []],
    ['cline', ['${env:A}']],
    ['opencode', ['{env:A}']],
    [undefined, ['${A}', '${env:A}', '${B:-set}']],
  ])('%s', async (host, expanded) => {
    const { config, warnings } = await read({ command: 'x', args: forms }, host);
    // OpenCode finds its own form inside VS Code's.
    const other = (form) => (host === 'opencode' ? form.replace('{env:A}', 'set') : form);
    expect(config.args).toEqual(forms.map((form) => (expanded.includes(form) ? 'set' : other(form))));
    expect(warnings.join()).toMatch(/is passed as written/);
  });

  test('one that is unset is a required variable, and a value is never expanded again', async () => {
    const args = ['${MY_KEY}/${MY_KEY}', '${EMPTY}', '${EMPTY:-d}', 'pa$word', '${toString}'];
    const entry = await read({ command: 'x', args }, 'gemini-cli');
    expect(entry.requiredVariables).toMatchObject([{ name: 'MY_KEY', secret: true }, { name: 'toString' }]);
    const { config } = supply(entry, { MY_KEY: '${toString}', toString: 't' });
    expect(config.args).toEqual(['${toString}/${toString}', '', 'd', 'pa$word', 't']);
  });

  test('a required variable is secret if its place is', async () => {
    const { requiredVariables } = await read({ command: 'x', env: { GITHUB_TOKEN: '${GH}', MODE: '${M}' } });
    expect(requiredVariables.map(({ secret }) => secret)).toEqual([true, false]);
  });

  test("VS Code's inputs, folders and envFile", async () => {
    const server = {
      command: '${workspaceFolder}${/}run',
      args: ['${input:pw}', '${input:region}', '${userHome}'],
      envFile: '${workspaceFolder}/.env',
      env: { B: 'own' },
    };
    const inputs = [
      { id: 'pw', description: 'Database', password: true },
      { id: 'region', default: 'jp' },
    ];
    const root = folderWith({
      '計画/.vscode/mcp.json': { inputs, servers: { a: server } },
      '計画/.env': 'A=1\nB=2',
    });
    const [entry] = (await readConfigFile(join(root, '計画/.vscode/mcp.json'))).entries;
    expect(supply(entry, {}).requiredVariables).toEqual([
      { name: 'pw', description: 'Database', secret: true },
    ]);
    expect(supply(entry, {}).config).toEqual({
      type: 'stdio',
      hostEnv: 'vscode',
      command: join(root, '計画', 'run'),
      args: ['${pw}', 'jp', homedir()],
      env: { A: '1', B: 'own' },
      cwd: join(root, '計画'),
    });
  });

  test('a file is read as a value, and a missing one is named', async () => {
    const server = { type: 'local', command: ['x', '{file:./key}', '{file:none}'], envFile: 'gone.env' };
    const root = folderWith({ 'opencode.jsonc': { mcp: { a: server } }, key: 'secret-text\n' });
    const [entry] = (await readConfigFile(join(root, 'opencode.jsonc'))).entries;
    expect(entry).toMatchObject({
      config: { args: ['secret-text', '${none}'] },
      secrets: { key: 'secret-text' },
    });
    expect(entry.warnings.join()).toMatch(/none: the file does not exist.*gone.env/);
  });

  test('Codex names its variables in fields', async () => {
    const text = `[mcp_servers.a]\nurl = "${URL}"\nbearer_token_env_var = "API_TOKEN"\nenv_http_headers = { X-A = "A" }
      [mcp_servers.b]\ncommand = "x"\nenv_vars = ["A", "B"]\nenabled = false\nstartup_timeout_sec = 2.5`;
    const [a, b] = (await readConfigText(text, { env })).entries;
    expect(a.config.headers).toEqual({ 'X-A': 'set', Authorization: 'Bearer hunter2-hunter2' });
    expect(b).toMatchObject({
      disabled: true,
      config: { env: { A: 'set' }, connectionTimeout: 2500 },
      requiredVariables: [{ name: 'B', optional: true }],
    });
  });
});

test.each([
  ['cline', 'sse', undefined, 30_000],
  ['codex', 'http', undefined, 30_000],
  ['gemini-cli', 'http', true, 30],
  [undefined, 'http', true, 30_000],
])('a bare url and a timeout of 30 in %s', async (host, type, sseFallback, requestTimeout) => {
  expect((await read({ url: URL, timeout: 30 }, host)).config).toEqual({
    type,
    url: URL,
    headers: {},
    sseFallback,
    requestTimeout,
  });
});

test.each([
  ['zed', { context_servers: { a: { command: { path: 'x', args: ['y'] } } } }],
  ['vscode', { 'editor.tabSize': 2, mcp: { servers: { a: { command: 'x', args: ['y'] } } } }],
  ['opencode', { mcp: { a: { type: 'local', command: ['x', 'y'] } } }],
  ['opencode', { mcp: { servers: { a: { type: 'local', command: ['x', 'y'] } } } }],
  ['gemini-cli', { mcp: { allowed: ['a'] }, mcpServers: { a: { command: 'x', args: ['y'], trust: true } } }],
])('the shape tells %s', async (host, file) => {
  expect(await readConfigText(JSON.stringify(file))).toMatchObject({
    host,
    problems: [],
    entries: [{ name: 'a', config: { command: 'x', args: ['y'] } }],
  });
});

test("Claude Code's projects are told apart, and nothing else of its file is taken", async () => {
  const file = {
    oauthAccount: { url: 'http://private.test' },
    mcpServers: { db: { command: 'user' } },
    projects: { 'C:\\work\\shop': { mcpServers: { db: { command: 'shop' } }, history: ['private'] } },
  };
  const result = await readConfigText(JSON.stringify(file), { fileName: '.claude.json' });
  expect(result.entries).toMatchObject([
    { name: 'db' },
    { name: 'db-shop', config: { cwd: 'C:\\work\\shop' } },
  ]);
  expect(JSON.stringify(result)).not.toContain('private');
  const empty = await readConfigText(JSON.stringify({ oauthAccount: file.oauthAccount }), {
    fileName: '.claude.json',
  });
  expect(empty.entries).toEqual([]);
});

describe('a registry server.json', () => {
  const key = { name: 'KEY', isRequired: true, isSecret: true };
  const server = {
    name: 'io.example/weather',
    packages: [
      {
        registryType: 'npm',
        identifier: '@example/weather',
        version: '1.0.0',
        transport: { type: 'stdio' },
        packageArguments: [
          { type: 'named', name: '--unit', default: 'C' },
          { type: 'named', name: '--log', description: 'Optional' },
          { type: 'positional', valueHint: 'city', isRequired: true },
        ],
        environmentVariables: [key, { name: 'DEBUG' }],
      },
      { registryType: 'oci', identifier: 'example/weather:2', version: '2', environmentVariables: [key] },
      { registryType: 'mcpb', identifier: 'https://h.test/w.mcpb' },
    ],
    remotes: [{ type: 'sse', url: 'https://{tenant}.h.test', variables: { tenant: {} }, headers: [key] }],
  };
  const snakeCase = JSON.stringify(server).replaceAll(/"\w+":/g, (name) =>
    name.replaceAll(/[A-Z]/g, (big) => `_${big.toLowerCase()}`),
  );

  test.each([JSON.stringify(server), JSON.stringify({ server }), snakeCase])('in form %#', async (text) => {
    const { entries, problems } = await readConfigText(text);
    expect(
      entries.map(({ name, config }) => [name, config.url ?? [config.command, ...config.args].join(' ')]),
    ).toEqual([
      ['weather-npm', 'npx -y @example/weather@1.0.0 --unit C ${city}'],
      ['weather-oci', 'docker run -i --rm -e KEY example/weather:2'],
      ['weather-remote', 'https://${tenant}.h.test'],
    ]);
    expect(entries[0]).toMatchObject({
      requiredVariables: [{ name: 'KEY', secret: true }, { name: 'city' }],
      warnings: ['Optional and not set: DEBUG.'],
    });
    expect(problems).toMatchObject([{ name: 'weather-mcpb' }]);
  });
});

describe("hosts' files are found", () => {
  const one = { mcpServers: { a: { command: 'x' } } };
  const find = async (platform, files) => {
    const home = folderWith(files);
    const found = await findHostFiles({ platform, home, cwd: join(home, 'project'), env: {} });
    return found.filter(({ path }) => path.startsWith(home));
  };

  test('on Windows, both of Claude Desktop, with which is which', async () => {
    const found = await find('win32', {
      'AppData/Local/Packages/Claude_abc/LocalCache/Roaming/Claude/claude_desktop_config.json': one,
      'AppData/Roaming/Claude/claude_desktop_config.json': one,
      'AppData/Roaming/Zed/settings.json': { context_servers: one.mcpServers },
    });
    expect(found).toMatchObject([
      { note: expect.stringMatching(/MSIX\) build reads/) },
      { note: expect.stringMatching(/^ignored/) },
      { host: 'zed', servers: ['a'] },
    ]);
  });

  test.each([
    ['darwin', 'Library/Application Support'],
    ['linux', '.config'],
  ])('on %s, with a damaged one and without an empty one', async (platform, app) => {
    const found = await find(platform, {
      'project/.mcp.json': one,
      [`${app}/Code/User/profiles/1/mcp.json`]: { servers: one.mcpServers },
      [`${app}/Code/User/settings.json`]: { 'my.tool': { command: 'x' } },
      '.codex/config.toml': '[mcp_servers.a',
    });
    expect(found).toMatchObject([
      { host: 'claude-code', note: 'this project' },
      { host: 'vscode', note: 'a profile' },
      { host: 'codex', error: expect.stringMatching(/line 1/) },
    ]);
  });
});
