import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callTool } from '../cli/harness.ts';
import { freePort } from '../support/network.ts';
import { BIN, diary, SERVER, succeeded, windowsProject } from './support.ts';

const SECRET = 'sk-live-4f9a1c7e2b8d6035';
const textOf = async (running) => JSON.parse(await succeeded(running)).content[0].text;
const where = async (project, ...args) =>
  JSON.parse(await textOf(project.run('--cli', ...callTool('where'), ...args)));

test('--cli passes arguments as they are, and exits', async () => {
  const project = windowsProject();
  const args = ['お茶 と 菓子', 'C:\\My Dir\\', 'say "hi"', 'a&b', '%PATH%', ''];
  expect(await where(project, '--', ...diary(...args))).toEqual({
    platform: 'win32',
    cwd: project.folder,
    args,
  });
  await project.expectNothingLeft();
});

test.each([
  ['that ends with its input', []],
  ['that stays', ['stubborn']],
])('a server %s saves its state, and is gone', async (_, args) => {
  const project = windowsProject();
  const { code, stderr } = await project.run(
    '--cli',
    ...callTool('write', 'text=晴れ'),
    '--',
    ...diary(...args),
  );
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining('書きました: 晴れ') });
  expect(project.saved()).toEqual(['晴れ']);
  await project.expectNothingLeft();
});

test('a .cmd file starts a server, with its arguments', async () => {
  const project = windowsProject();
  project.write('本 棚\\diary.mjs', project.source);
  project.write('本 棚\\起動 する.cmd', '@node "%~dp0diary.mjs" %*\r\n');
  const args = ['お茶 と 菓子', 'a&b'];
  expect(await where(project, '--', '本 棚\\起動 する.cmd', ...args)).toMatchObject({ args });
  expect(project.saved()).toEqual([]);
  await project.expectNothingLeft();
});

test('a server behind a .cmd file that stays holds the pipes, and Inspector exits all the same', async () => {
  const project = windowsProject();
  project.write('diary.mjs', project.source);
  project.write('diary.cmd', '@node diary.mjs stubborn\r\n');
  expect(await textOf(project.run('--cli', ...callTool('write', 'text=雨'), '--', '.\\diary'))).toBe(
    'Kept 雨',
  );
  expect(project.saved()).toEqual(['雨']);
});

test('a missing script and a crash are each explained', async () => {
  const project = windowsProject();
  project.write('壊れ た.mjs', 'throw new Error("壊れました")');
  const failure = async (...command) =>
    (await project.run('--cli', '--method', 'ping', '--', ...command)).error;
  expect((await failure('node', '無 い.mjs')).hint).toContain(`${project.folder}\\無 い.mjs does not exist`);
  expect(await failure('node', '壊れ た.mjs')).toMatchObject({
    exitCode: 1,
    hint: expect.stringContaining('壊れました'),
  });
});

test('Ctrl-C stops a command that waits, and its server', async () => {
  const project = windowsProject();
  const mute =
    'console.error("waiting"); process.stdin.resume().on("end", () => fs.writeFileSync("ended", "yes"))';
  const running = project.begin(
    '--cli',
    '--method',
    'ping',
    '--connect-timeout',
    '0',
    '--',
    'node',
    '-e',
    mute,
  );
  await running.waitFor('stderr', /waiting/);
  await running.stop();
  expect((await running.done).code).toBe(130);
  expect(project.read('ended')).toBe('yes');
});

test("when npm is killed, Inspector ends too, and its server's state is saved", async () => {
  const project = windowsProject({ npm_lifecycle_script: 'inspector' });
  // As npm does. Its shell ends with it, and what the shell has started does not.
  const npm = `child_process.spawn(process.argv[1], { shell: true, stdio: [0, 1, 2] })`;
  project.write('diary.mjs', project.source);
  const running = project.node('-e', npm, `node "${BIN}" node diary.mjs`);
  await running.waitFor('stdout', /^http/m);
  await succeeded(project.run('@diary', 'call', 'write', 'text=風'));
  await running.stop();
  await project.expectNothingLeft();
  expect(project.saved()).toEqual(['風']);
});

test('--build and --start run, and the started server is warned and ended', async () => {
  const project = windowsProject();
  const port = await freePort();
  project.write('組み 立て.cjs', `require('node:fs').copyFileSync(${JSON.stringify(SERVER)}, '出来 た.mjs')`);
  const commands = ['--build', 'node "組み 立て.cjs"', '--start', `node "出来 た.mjs" port=${port}`];
  const call = [...callTool('write', 'text=曇り'), '--', `http://127.0.0.1:${port}/mcp`];
  expect(await textOf(project.run('--cli', ...commands, ...call))).toBe('Kept 曇り');
  expect(project.saved()).toEqual(['曇り']);
  await project.expectNothingLeft();
});

test('--check probes the sample, checks its conformance and keeps a snapshot', async () => {
  const project = windowsProject();
  const check = ['--check', '--format', 'json', '--snapshot', '控 え.snapshot.json'];
  const sample = ['--', 'node', BIN, '--sample'];
  await succeeded(project.run(...check, '--update', ...sample));
  expect(project.read('控 え.snapshot.json')).toContain('brew_tea');
  const report = await succeeded(project.run(...check, '--conformance', ...sample));
  expect(report).toContain('stdin-closed');
  await project.expectNothingLeft();
});

test('--test runs the files of a pattern, each on a new server, and writes a report', async () => {
  const project = windowsProject();
  const file = (text, expected) =>
    JSON.stringify({
      version: 1,
      server: { command: 'node', args: [SERVER], cwd: '..' },
      calls: [
        {
          name: text,
          method: 'tools/call',
          params: { name: 'write', arguments: { text } },
          expect: [{ path: '$.content[0].text', equals: expected }],
        },
      ],
    });
  project.write('試 験\\1 朝.tests.yaml', file('朝', 'Kept 朝'));
  project.write('試 験\\2 夜.tests.yaml', file('夜', 'Kept 朝, 夜'));
  const test = () =>
    project.run('--test', '試 験\\*.tests.yaml', '--format', 'junit', '--output', '結 果.xml');
  await succeeded(test());
  expect(project.read('結 果.xml')).toMatch(/tests="2" failures="0"[^]*朝[^]*夜/);
  // The diary is longer now.
  expect((await test()).code).toBe(6);
  expect(project.read('結 果.xml')).toContain('failures="2"');
});

test.each(['file', 'keychain'])('the catalog keeps a server, and its secret in the %s', async (store) => {
  const project = windowsProject({ MCP_INSPECTOR_SECRET_STORE: store });
  const kept = (name) => readFileSync(join(project.home, '.mcp-inspector', name), 'utf8');
  const servers = (verb, ...args) => succeeded(project.run('--cli', '--method', `servers/${verb}`, ...args));
  await servers('add', '--server', '日記', '-e', `API_KEY=${SECRET}`, '--', ...diary());
  expect(JSON.parse(kept('mcp.json')).mcpServers.日記).toMatchObject({ args: [SERVER], cwd: project.folder });
  expect(kept('mcp.json')).not.toContain(SECRET);
  expect(kept('state/secrets.json').includes(SECRET)).toBe(store === 'file');

  await servers('edit', '--server', '日記', '--rename', '手帳');
  expect(await where(project, '--server', '手帳')).toMatchObject({ keyLength: SECRET.length });
  await servers('remove', '--server', '手帳');
  expect(kept('state/secrets.json')).not.toContain('API_KEY');
});

test("a host's config with a byte order mark and CRLF starts its server in its project", async () => {
  const project = windowsProject();
  const servers = { diary: { command: 'node', args: [`\${workspaceFolder}\\${SERVER}`] } };
  project.write(
    '.vscode\\mcp.json',
    `\uFEFF${JSON.stringify({ servers }, null, 2).replaceAll('\n', '\r\n')}`,
  );
  expect(await where(project, '--config', '.vscode\\mcp.json')).toMatchObject({ cwd: project.folder });
});
