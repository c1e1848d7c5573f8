// A server from a host's file is started as that host starts it.

import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { launchInspector } from '../support/inspector.ts';
import { NODE } from '../support/process.ts';
import { cli } from './harness.ts';
import { headerServer, homeWith, local, SCRIPT } from './host-support.ts';

const VSCODE = 'shop/.vscode/mcp.json';
const SECRET = 'tok-4f9c2a7e1b5d8c3a';
const OURS = {
  MCP_INSPECTOR_API_TOKEN: 'own-1a7c9e3f5d2b4a6c8e0f',
  MCP_INSPECTOR_SECRET_KEY: 'own-8d3e6b5a0c7f1e9d2b4a',
};
const env = {
  PATH: process.env.PATH,
  DOCKER_HOST: 'unix:///d',
  GONE: '1',
  SHOP_TOKEN: SECRET,
  LANG: 'C',
  ...OURS,
};

const run = (home, file, method, ...rest) =>
  cli(['--config', join(home, file), '--method', method, ...rest], { home, env });

describe('VS Code', () => {
  const server = {
    command: NODE,
    args: ['~/server.mjs', '{}', '~', '--in=~/a', '~other'],
    env: { PATH: '/extra', GONE: null },
  };
  const expectStart = ({ result, stderr }) => {
    expect(result.env).toMatchObject({ DOCKER_HOST: 'unix:///d', PATH: `${env.PATH}${delimiter}/extra` });
    expect(Object.keys(result.env).filter((name) => name === 'GONE' || name in OURS)).toEqual([]);
    expect(stderr).toContain(
      'note: As in VS Code, it gets your whole environment, and its PATH is added after yours.',
    );
  };

  test('expands ~, appends PATH and passes on the environment, and Inspector says so', async () => {
    const home = homeWith({ [VSCODE]: { servers: { a: server } } });
    expectStart(await run(home, VSCODE, 'env'));
    const { result, stderr } = await run(home, VSCODE, 'args');
    expect(result.args).toEqual([home, '--in=~/a', '~other']);
    expect(stderr).toContain('As in VS Code, ~ is your home folder.');
    const narrow = await run(home, VSCODE, 'env', '--host-env', 'none');
    expect([narrow.result.env.DOCKER_HOST, narrow.result.env.PATH]).toEqual([undefined, '/extra']);
  });

  test('an imported server keeps the rules, and the catalog gets nothing of the environment', async () => {
    const home = homeWith({ [VSCODE]: { servers: { a: server } } });
    const { op } = await launchInspector({ home, env });
    const source = { path: join(home, VSCODE) };
    expect((await op('import.preview', { source })).entries[0].notes.join()).toMatch(
      /home folder.*whole environment/,
    );
    await op('import.add', { source, servers: [{ name: 'a', saveAs: 'a' }], save: true });
    expect(readFileSync(join(home, '.mcp-inspector/mcp.json'), 'utf8')).not.toMatch(/DOCKER|tok-|own-/);
    expectStart(await cli(['--server', 'a', '--method', 'env'], { home, env }));
  });

  test('an inherited secret that the server repeats is in no view, recording or message', async () => {
    const code = `console.error(process.env.SHOP_TOKEN, process.env.PLAIN); import(${JSON.stringify(SCRIPT)})`;
    const home = homeWith({ [VSCODE]: { servers: { a: { command: NODE, args: ['-e', code] } } } });
    const [file, PLAIN] = [join(home, 'out.jsonl'), 'zq81-mv02-xx71'];
    const args = [
      '--config',
      join(home, VSCODE),
      '--server',
      'a',
      '--record',
      file,
      '--mark-secret',
      'PLAIN',
    ];
    const once = await cli([...args, '--method', 'env'], { home, env: { ...env, PLAIN } });
    expect(once.result.env.SHOP_TOKEN).toBe(SECRET);
    expect(readFileSync(file, 'utf8')).toContain('[masked:SHOP_TOKEN] [masked:PLAIN]');
    expect(readFileSync(file, 'utf8') + once.stderr).not.toMatch(/tok-4f9c|zq81/);

    const { op, connected } = await launchInspector({ home, env, args: args.slice(0, 4) });
    const view = await connected();
    const rows = () => op('trace.rows', { server: view.id, view: 'console' }).then(JSON.stringify);
    await expect.poll(rows).toContain('[masked:SHOP_TOKEN]');
    const copy = await op('export.config', { server: view.id, format: 'codex' });
    expect(copy.notes).toContain('Codex does not pass on your whole environment.');
    expect(JSON.stringify([view, copy]) + (await rows())).not.toContain(SECRET);
  });

  test('a pickString takes its default or one of its options', async () => {
    const inputs = [
      { id: 'region', type: 'pickString', options: ['us', { label: 'Europe', value: 'eu' }], default: 'eu' },
      { id: 'size', type: 'pickString', description: 'How big', options: ['s', 'l'] },
      { id: 'stage', type: 'pickString', options: ['dev', 'live'], default: 'dev' },
    ];
    const a = local({ envFile: '${workspaceFolder}/${input:stage}.env' }, '${input:region}', '${input:size}');
    const home = homeWith({
      [VSCODE]: { inputs, servers: { a } },
      'shop/dev.env': 'AT=d',
      'shop/live.env': 'AT=l',
    });
    const given = (method, ...pairs) => run(home, VSCODE, method, ...pairs.flatMap((pair) => ['-e', pair]));
    expect((await given('args')).error.message).toContain('size (How big; one of s, l)');
    const usual = await given('args', 'size=s');
    expect(usual.result.args).toEqual(['eu', 's']);
    expect(usual.stderr).toContain('region is eu, its default.');
    expect((await given('args', 'size=l', 'region=us')).result.args).toEqual(['us', 'l']);
    expect((await given('args', 'size=l', 'region=x')).error.message).toBe(
      'region must be one of us, eu (Europe).',
    );
    expect((await given('env', 'size=l', 'stage=live')).result.env.AT).toBe('l');
  });
});

test.each([
  ['shop/.mcp.json', ['DOCKER_HOST', 'SHOP_TOKEN', 'LANG']],
  ['shop/.gemini/settings.json', ['DOCKER_HOST', 'LANG']],
  ['claude_desktop_config.json', []],
  ['saoudrizwan.claude-dev/settings/cline_mcp_settings.json', []],
])('%s passes on %j, and its PATH replaces ours', async (file, names) => {
  const home = homeWith({ [file]: { mcpServers: { a: local({ env: { PATH: '/extra' } }) } } });
  const { result } = await run(home, file, 'env');
  expect(
    ['DOCKER_HOST', 'SHOP_TOKEN', 'LANG', ...Object.keys(OURS)].filter((name) => name in result.env),
  ).toEqual(names);
  expect(result.env.PATH).toBe('/extra');
});

test("a file cannot ask for Inspector's own secrets", async () => {
  const home = homeWith({
    'a.json': {
      a: local({ env: { A: '${MCP_INSPECTOR_SECRET_KEY:-none}' }, env_vars: Object.keys(OURS).slice(0, 2) }),
    },
  });
  const { result, stdout } = await run(home, 'a.json', 'env');
  expect(result.env.A).toBe('none');
  expect(stdout).not.toContain('own-');
});

test('Codex passes on the variables that are named and set, and sends only such headers', async () => {
  const { url, seen } = await headerServer();
  const home = homeWith({
    'config.toml': `[mcp_servers.a]\ncommand = '${NODE}'\nargs = ['${SCRIPT}']\nenv_vars = ["GONE", {name = "DOCKER_HOST"}, "UNSET"]
      [mcp_servers."b c"]\nurl = "${url}/b"\nhttp_headers = { x-a = "fixed", X-B = "fixed" }
      env_http_headers = { X-A = "GONE", X-B = "UNSET", X-C = "UNSET" }`,
  });
  const { result } = await run(home, 'config.toml', 'env', '--server', 'a');
  expect(['GONE', 'DOCKER_HOST', 'LANG', 'UNSET', 'SHOP_TOKEN'].map((name) => result.env[name])).toEqual([
    '1',
    'unix:///d',
    'C',
    undefined,
    undefined,
  ]);
  const { stderr } = await run(home, 'config.toml', 'tools/list', '--server', 'b c');
  expect(['x-a', 'x-b', 'x-c'].map((name) => seen['/b'][name])).toEqual(['1', 'fixed', undefined]);
  expect(stderr).toMatch(/does not start a server with this name[^]*X-C is not taken from UNSET/);
});

test("Gemini CLI's httpUrl wins over url and type", async () => {
  const { url, seen } = await headerServer();
  const a = { httpUrl: `${url}/new`, url: `${url}/old`, type: 'sse' };
  const { stderr } = await run(homeWith({ 'a.json': { mcpServers: { a } } }), 'a.json', 'tools/list');
  expect(Object.keys(seen)).toEqual(['/new']);
  expect(stderr).toContain('As in Gemini CLI, "httpUrl" is used, and not "url" or "type".');
});

test('variables and headers may be lists, and their secrets are masked', async () => {
  const { url, seen } = await headerServer();
  const mcpServers = {
    a: local({
      env: [
        { name: 'API_KEY', value: '${SHOP_TOKEN}' },
        { name: 'SAY', value: SECRET },
      ],
    }),
    b: { url: `${url}/b`, headers: [{ name: 'Authorization', value: `Bearer ${SECRET}` }] },
  };
  const home = homeWith({ 'a.json': { mcpServers } });
  const { result, stderr } = await run(home, 'a.json', 'env', '--server', 'a');
  expect(result.env.API_KEY).toBe(SECRET);
  await run(home, 'a.json', 'tools/list', '--server', 'b');
  expect(seen['/b'].authorization).toBe(`Bearer ${SECRET}`);
  const shown = await run(home, 'a.json', 'servers/show', '--server', 'b');
  expect(shown.stdout).toContain('Authorization');
  expect(shown.stdout + stderr).not.toContain(SECRET);
});

test.each(['--config', '--catalog'])('%s names a YAML file as such', async (flag) => {
  const home = homeWith({ 'config.yaml': 'mcpServers:\n  - name: a\n    command: node\n' });
  const { code, error } = await cli([flag, join(home, 'config.yaml'), '--method', 'servers/list']);
  expect([code, error.message]).toEqual([
    1,
    expect.stringContaining('config.yaml is YAML, which Inspector does not read.'),
  ]);
});
