import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callTool, cli, inspector } from '../cli/harness.ts';
import { freePort } from '../support/network.ts';
import { folder, NODE, start } from '../support/process.ts';
import { trackerProject } from '../support/project.ts';
import { backendFor } from './client.ts';

const SERVER = ['node', 'build/index.js'];
const BUILD = ['--build', 'node build.js'];
const LIST = callTool('list_issues');

const isAlive = (pid) => {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
};
const pidIn = (text) => Number(/in process (\d+)/.exec(text)[1]);

test('--build watches the sources, shows a failed build, and leaves alone what is ignored', async () => {
  const { cwd, write, edit, read } = trackerProject();
  write('.gitignore', '/generated\n*.gen.ts\n');
  write('src/.gitignore', 'local.ts');
  const ignored = ['generated/a.ts', 'src/a.gen.ts', 'src/local.ts', 'target/a.rs', 'vendor/x/a.go'];
  for (const name of ignored) write(name, '');
  const { view, call } = await backendFor([...BUILD, ...SERVER], { cwd });
  for (const name of ignored) write(name, 'changed');
  await call('list_issues');
  expect([read('builds.log'), (await view()).notices]).toEqual(['.', []]);

  edit('const VERB', 'BROKEN const VERB');
  await expect
    .poll(async () => (await view()).status.failure)
    .toMatchObject({
      message: 'The build exited with code 2, so the server was not started.',
      stderr: [expect.stringContaining('error TS2304')],
    });
  edit('BROKEN const VERB', 'const VERB');
  await expect.poll(async () => (await view()).generation).toBe(2);
  await call('list_issues');
  expect(read('builds.log')).toBe('...');
});

test("the user's own excludes count, and so does a line that is added to .gitignore", async () => {
  const { cwd, write, read } = trackerProject();
  const home = folder();
  mkdirSync(join(home, '.config/git'), { recursive: true });
  writeFileSync(join(home, '.config/git/ignore'), 'mine.ts');
  for (const name of ['.git/HEAD', '.gitignore', 'src/mine.ts', 'src/later.ts']) write(name, '');
  const { call, view } = await backendFor([...BUILD, ...SERVER], { cwd, home });
  write('src/mine.ts', 'changed');
  await call('list_issues');
  expect(read('builds.log')).toBe('.');
  await expect
    .poll(
      async () => {
        // Just after a call, it may be taken for the server's own data.
        write('.gitignore', 'later.ts');
        return (await view()).generation;
      },
      { interval: 500 },
    )
    .toBeGreaterThan(1);
  await call('list_issues');
  const builds = read('builds.log');
  write('src/later.ts', 'changed');
  await call('list_issues');
  expect(read('builds.log')).toBe(builds);
});

test('an edit during a build causes another, and a source that the build writes does not loop', async () => {
  const { cwd, write, edit, read } = trackerProject();
  const wait = `
    writeFileSync('src/version.ts', '1');
    if (source.includes('SLOW')) { console.log('waiting'); setInterval(() => {}, 1000); }`;
  write('build.js', read('build.js') + wait);
  const { rows, call, view } = await backendFor([...BUILD, ...SERVER], { cwd });
  edit('${issues.size} issues', 'SLOW');
  await expect.poll(() => rows({ view: 'console', filter: 'waiting' })).toHaveLength(1);
  expect((await view()).isBuilding).toBe(true);
  edit('SLOW', 'the last edit');
  expect((await call('list_issues')).text).toContain('the last edit');
  expect(read('builds.log').length).toBeLessThanOrEqual(4);
});

test("a bundler's temporary file causes no build, and a file that is new each time causes no loop", async () => {
  const { cwd, write, read } = trackerProject();
  const plain = read('build.js');
  const temporary = "const name = `config.${Math.random()}.mjs`; writeFileSync(name, '');";
  write(
    'build.js',
    `${plain}${temporary} setTimeout(() => import('node:fs').then((fs) => fs.rmSync(name)), 300);`,
  );
  const { call, view } = await backendFor([...BUILD, ...SERVER], { cwd });
  await call('list_issues');
  expect(read('builds.log')).toBe('.');
  write('build.js', `${plain}${temporary} setTimeout(() => {}, 100);`);
  await expect
    .poll(async () => (await view()).notices[0]?.text)
    .toContain('The build seems to write config.');
  expect((await call('list_issues')).row.outcome).toBe('ok');
});

test('tests that are run just after an edit meet the new build', async () => {
  const { cwd, write, edit } = trackerProject();
  const expectation = { path: '$.content[0].text', equals: 'edited' };
  write(
    'a.tests.yaml',
    JSON.stringify({
      version: 1,
      calls: [{ name: 'a', method: 'tools/call', params: { name: 'list_issues' }, expect: [expectation] }],
    }),
  );
  const { at } = await backendFor([...BUILD, ...SERVER], { cwd });
  await at('tests.read', { path: 'a.tests.yaml' });
  edit('${issues.size} issues', 'edited');
  await at('tests.start', { path: 'a.tests.yaml' });
  await expect.poll(async () => (await at('tests.latestRun')).results).toMatchObject([{ status: 'passed' }]);
});

test('without --build, sources that are newer than the entry script are reported', async () => {
  const { cwd, edit } = trackerProject();
  const build = () => start([NODE, 'build.js'], { cwd }).done;
  const age = (name) => utimesSync(join(cwd, name), new Date(Date.now() - 9000), new Date(Date.now() - 9000));
  await build();
  expect((await cli([...SERVER, ...LIST], { cwd })).stderr).toBe('');
  const { view } = await backendFor(['--watch', ...SERVER], { cwd });
  expect((await view()).notices).toEqual([]);

  edit('Updated', 'Changed');
  const notice = expect.stringContaining(
    `${join('src', 'index.ts')} is newer than ${join('build', 'index.js')}`,
  );
  await expect.poll(async () => (await view()).notices).toEqual([{ severity: 'warning', text: notice }]);
  expect((await cli([...SERVER, ...LIST], { cwd })).stderr).toEqual(notice);
  age('src/index.ts');
  await build();
  await expect.poll(async () => (await view()).notices).toEqual([]);
});

test('the program is watched although git ignores it', async () => {
  const { cwd, write } = trackerProject();
  write('.gitignore', 'build/');
  await start([NODE, 'build.js'], { cwd }).done;
  const { view } = await backendFor(['--watch=.', ...SERVER], { cwd });
  write('build/other.js', '');
  await expect.poll(async () => (await view()).generation).toBe(2);
});

test('a build command that needs a shell, or is not there, is named as the cause', async () => {
  const { cwd } = trackerProject();
  const errorOf = async (command) =>
    (await cli(['--build', command, ...SERVER, ...LIST], { cwd })).error.message;
  expect(await errorOf('node build.js && echo')).toContain('No shell runs this line');
  expect(await errorOf('no-such-compiler')).toBe('Command not found: no-such-compiler');
});

async function httpProject() {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/mcp`;
  return { ...trackerProject(), port, url, args: [...BUILD, '--start', `node build/index.js ${port}`, url] };
}

test('the command of a URL is started, restarted on an edit, and stopped', async () => {
  const { cwd, args, edit } = await httpProject();
  const { rows, call, view, stop } = await backendFor(['-e', 'GREETING=こんにちは', ...args], { cwd });
  const pids = async () =>
    (await rows({ view: 'console', filter: 'こんにちは' })).map(({ preview }) => pidIn(preview));
  edit('${issues.size} issues', 'edited');
  expect((await call('list_issues')).text).toContain('edited');
  expect((await pids()).map(isAlive)).toEqual([false, true]);

  process.kill((await pids())[1]);
  await expect.poll(async () => (await view()).status.failure?.kind).toBe('exited');
  edit('edited', 'again');
  expect((await call('list_issues')).text).toContain('again');
  const last = (await pids())[2];
  await stop();
  expect(isAlive(last)).toBe(false);
});

test('--cli, --tap and a tests file start it too', async () => {
  const { cwd, args, port, url, write } = await httpProject();
  const { code, stderr } = await cli([...args, ...LIST], { cwd });
  expect([code, isAlive(pidIn(stderr))]).toEqual([0, false]);

  const tap = inspector(['--tap', '--port', '0', ...args], { cwd });
  const [proxy] = await tap.waitFor('stdout', /http\S+/);
  expect((await cli([proxy, ...LIST])).code).toBe(0);
  expect((await cli([...args, ...LIST], { cwd })).error.message).toContain(
    `Something listens at 127.0.0.1:${port} already`,
  );
  await tap.stop();
  expect(isAlive(pidIn(tap.output.stderr))).toBe(false);

  const server = { url, startCommand: `node build/index.js ${port}`, cwd: '..', env: { GREETING: 'Hi' } };
  write('tests/a.yaml', JSON.stringify({ version: 1, server, calls: [{ name: 'a', method: 'tools/list' }] }));
  const run = await inspector(['--test', join(cwd, 'tests/a.yaml')]).done;
  expect(run).toMatchObject({ code: 0, stderr: expect.stringContaining('Hi in process') });
});

test('a start command that exits, or listens elsewhere, is explained with its output', async () => {
  const { cwd, url, write } = await httpProject();
  write('crash.js', 'console.log("no database"); process.exit(3);');
  expect((await cli(['--start', 'node crash.js', url, ...LIST], { cwd })).error).toMatchObject({
    message: expect.stringContaining('exited with code 3 before it listened'),
    stderr: ['no database'],
  });
  write('idle.js', 'setInterval(() => {}, 1000);');
  const { error } = await cli(['--start', 'node idle.js', '--connect-timeout', '200', url, ...LIST], { cwd });
  expect(error.message).toContain('did not listen');
});

test('a credential in a command line is masked', async () => {
  const { cwd, url, write } = await httpProject();
  write('leak.js', 'console.log(process.argv, process.env.API_KEY); process.exit(1);');
  const command = 'node leak.js --token k3Y9fQ2xLw81zRtA --headers X-API-Key "Zx81kQp02LmNb7Tt4"';
  const { stderr } = await cli(['--start', command, '-e', 'API_KEY=z8Rt2Lw9xQ4fYk31', url, ...LIST], { cwd });
  expect(stderr).toContain('[masked:API_KEY]');
  expect(stderr).not.toMatch(/k3Y9fQ|z8Rt2L|Zx81kQ/);
});
