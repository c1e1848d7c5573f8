import { expect, test } from 'vitest';
import { callTool } from '../cli/harness.ts';
import { freePort } from '../support/network.ts';
import { BIN, diary, SERVER, succeeded, textOf, where, windowsProject } from './support.ts';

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
