// Wine's own limits, with no Inspector involved. When one of these fails, Wine can show more than docs/platforms.md says.

import { expect, test } from 'vitest';
import { sampleAt } from '../support/servers.ts';
import { INSTALLED, succeeded, windowsProject } from './support.ts';

const evaluate = async (project, code) =>
  JSON.parse(await succeeded(project.node('-p', `JSON.stringify(${code})`).done));
const inCmd = (line) =>
  `child_process.spawnSync(${JSON.stringify(line)}, { shell: true, encoding: 'utf8' }).stdout`;

test("it is Windows' Node, in the test's own home", async () => {
  const project = windowsProject();
  expect(await evaluate(project, '[process.platform, process.cwd(), os.homedir()]')).toEqual([
    'win32',
    project.folder,
    project.folder.replace(/\\[^\\]+$/, ''),
  ]);
});

test("Wine's taskkill cannot end a tree", async () => {
  const code = `child_process.spawnSync('taskkill', ['/pid', process.pid, '/T', '/F'], { encoding: 'utf8' }).stdout`;
  expect(await evaluate(windowsProject(), code)).toContain('invalid command line option');
});

test("Wine's cmd does not run npm's own .cmd file, or the one that npm writes for a package", async () => {
  const project = windowsProject();
  expect(await evaluate(project, inCmd('npm --version'))).not.toMatch(/^\d+\.\d+\.\d+/m);
  expect(await evaluate(project, inCmd(`"${INSTALLED}\\inspector.cmd" --version`))).toBe('');
});

test('a folder that is watched stays after it is deleted', async () => {
  const code = `(fs.mkdirSync('out'), fs.watch('out').unref(), fs.rmdirSync('out'), fs.readdirSync('.'))`;
  expect(await evaluate(windowsProject(), code)).toContain('out');
});

test("Wine's cmd exits with 9009 for an unknown command, where cross-spawn expects 1", async () => {
  expect(
    await evaluate(windowsProject(), `child_process.spawnSync('no-such-program', { shell: true }).status`),
  ).toBe(9009);
});

test("Node's own fetch cannot connect unless TCP keep-alive is turned off", async () => {
  const url = await sampleAt('http');
  const code = `fetch('${url}').then(() => console.log('answered'), ({ cause }) => console.log(cause.code))`;
  const outcome = (env) => succeeded(windowsProject(env).node('-e', code).done);
  expect(await outcome({ NODE_OPTIONS: undefined })).toBe('UNKNOWN\n');
  expect(await outcome()).toBe('answered\n');
});
