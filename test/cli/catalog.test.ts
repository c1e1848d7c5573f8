import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../support/process.ts';
import { cli, scripted } from './harness.ts';

function inHome() {
  const home = folder();
  const path = join(home, '.mcp-inspector', 'mcp.json');
  const servers = (verb, ...args) => cli(['--method', `servers/${verb}`, ...args], { home });
  return { home, path, servers, saved: () => JSON.parse(readFileSync(path, 'utf8')).mcpServers };
}

test('a server is added, used, edited, renamed and removed', async () => {
  const { home, path, servers, saved } = inHome();
  const added = await servers('add', '--server', 'shop', '-e', 'A=1', '--', ...scripted());
  expect(added.result).toEqual({ ok: true, action: 'added', server: 'shop', catalog: path });
  expect((await servers('add', '--server', 'shop', 'other')).code).toBe(1);
  expect((await cli(['--method', 'env', '-e', 'B=2'], { home })).result.env).toMatchObject({
    A: '1',
    B: '2',
  });

  const edited = await servers(
    'edit',
    '--server',
    'shop',
    '--rename',
    '店',
    '-e',
    'C=3',
    'uv',
    'run',
    's.py',
  );
  expect(edited.result).toEqual({
    ok: true,
    action: 'updated',
    server: '店',
    previousName: 'shop',
    catalog: path,
  });
  expect(saved()).toEqual({
    店: { type: 'stdio', command: 'uv', args: ['run', 's.py'], env: { C: '3' }, cwd: home },
  });
  expect(edited.stderr).toContain('the target has changed: A');
  await servers('edit', '--server', '店', '-e', 'D=4');
  expect(saved().店.env).toEqual({ C: '3', D: '4' });
  expect((await servers('list')).result).toEqual({
    servers: [{ name: '店', type: 'stdio', detail: 'uv run s.py' }],
  });

  expect((await servers('remove', '--server', '店')).result.action).toBe('removed');
  expect(saved()).toEqual({});
});

test('list and show hide secrets, and an edit keeps them', async () => {
  const { home, servers, saved } = inHome();
  await servers('add', '--server', 'a', '-e', 'PLAIN=hush', '--', 'node', 's.js', '--api-key', 'hush');
  await servers(
    'add',
    '--server',
    'b',
    'http://localhost/mcp?token=hush',
    '--header',
    'Authorization: Bearer hush',
    'X-A: b',
  );
  const runs = [
    await servers('list'),
    await servers('show', '--server', 'a'),
    await servers('show', '--server', 'b'),
  ];
  expect(runs.map(({ stdout }) => stdout).join('')).not.toContain('hush');
  expect(runs[1].result.config).toEqual({
    type: 'stdio',
    command: 'node',
    args: ['s.js', '--api-key', '[redacted]'],
    env: { PLAIN: '[redacted]' },
    cwd: home,
  });
  expect(runs[2].result.settings.headers).toEqual([
    { key: 'Authorization', value: '[redacted]' },
    { key: 'X-A', value: 'b' },
  ]);

  await servers('edit', '--server', 'b', '--request-timeout', '5');
  expect(saved().b).toMatchObject({
    type: 'streamable-http',
    requestTimeout: 5,
    headers: { Authorization: '' },
  });
  await servers('edit', '--server', 'b', '--header', 'X-B: c');
  expect(saved().b.headers).toEqual({ 'X-B': 'c' });
  expect((await servers('edit', '--server', 'b', '-e', 'A=1')).error.message).toContain('-e has no effect');
});

test("a secret that a host's variable puts in an unnamed place is hidden too", async () => {
  const home = folder();
  const [command, ...args] = scripted({ x: '"error":{"code":1,"message":"bad ${env:API_KEY}"}' });
  writeFileSync(join(home, 'c.json'), JSON.stringify({ servers: { a: { command, args } } }));
  const run = (...more) => cli(['--config', 'c.json', ...more], { home, env: { API_KEY: 'correct-horse' } });
  expect((await run('--method', 'servers/list')).stdout).toContain('bad [redacted]');
  expect((await run('--method', 'x')).error.message).toBe('bad [masked:API_KEY]');
});

test("the official Inspector's catalog is used with its settings, and an emptied variable is named", async () => {
  const home = folder();
  const [command, ...args] = scripted();
  const entry = { type: 'stdio', command, args, env: { API_KEY: '' }, metadata: { team: 'a' }, taskTtl: 5 };
  writeFileSync(join(home, 'moved.json'), JSON.stringify({ mcpServers: { shop: entry } }));
  const run = await cli(['--method', 'x'], { home, env: { MCP_CATALOG_PATH: join(home, 'moved.json') } });
  expect(run.result.request.params._meta).toMatchObject({ team: 'a' });
  expect(run.stderr).toMatch(/^warning: API_KEY .*-e API_KEY=/);
});

test('a command is listed as the server "default"', async () => {
  const { result } = await inHome().servers('list', 'node', 's.js');
  expect(result).toEqual({ servers: [{ name: 'default', type: 'stdio', detail: 'node s.js' }] });
});

test('a server that is mistyped, not chosen, broken or incomplete is named', async () => {
  const home = folder();
  const [command, ...args] = scripted();
  const servers = { staging: { command, args, env: { A: '${input:key}' } }, broken: { args: [] } };
  writeFileSync(
    join(home, 'mcp.json'),
    JSON.stringify({ servers, inputs: [{ id: 'key', type: 'promptString' }] }),
  );
  const run = (...more) => cli(['--config', 'mcp.json', '--method', 'env', ...more], { home });
  expect((await run('--server', 'stagign')).error.hint).toBe("Did you mean 'staging'?");
  expect((await run()).error.message).toMatch(/--server NAME.*staging, broken/);
  expect((await run('--server', 'broken')).error.message).toContain("'broken' cannot be read");
  const [flag, pair] = (await run('--server', 'staging')).error.hint.split(' ').slice(-2);
  expect((await run('--server', 'staging', flag, pair)).result.env.A).toBe('VALUE');
});

test('a --config file is never written', async () => {
  const { servers } = inHome();
  expect((await servers('add', '--config', 'c.json', '--server', 'a', 'node')).code).toBe(1);
  expect((await servers('remove', '--config', 'c.json', '--server', 'a')).error.message).toContain(
    'which is read-only',
  );
});

test('twenty adds at once lose no entry', async () => {
  const { servers, saved } = inHome();
  const names = Array.from({ length: 20 }, (_, index) => `server-${index}`);
  const runs = await Promise.all(names.map((name) => servers('add', '--server', name, 'node', `${name}.js`)));
  expect(runs.map(({ stderr }) => stderr).join('')).toBe('');
  expect(Object.keys(saved()).toSorted()).toEqual(names.toSorted());
});
