// The Windows paths of starting and ending a server, run on POSIX. The platform's name is replaced
// before any module reads it, and shell scripts stand where cmd.exe and taskkill.exe would.

import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { dockerHint, programName } from './hints.ts';
import { launch } from './launch.ts';

const { realPlatform, temporary } = vi.hoisted(() => {
  const real = { realPlatform: process.platform, temporary: process.getBuiltinModule('node:os').tmpdir() };
  Object.defineProperty(process, 'platform', { value: 'win32' });
  return real;
});
afterAll(() => Object.defineProperty(process, 'platform', { value: realPlatform }));

describe.skipIf(realPlatform === 'win32')('as on Windows', () => {
  const PRINT_ARGUMENTS = String.raw`printf '%s\n' "$@"`;
  let tools;

  /** With no `#!` line, which cross-spawn would act on. The system then runs it with `sh`. */
  function install(name, script) {
    writeFileSync(join(tools, name), `${script}\n`, { mode: 0o755 });
    return join(tools, name);
  }

  beforeAll(() => {
    const home = realpathSync(mkdtempSync(join(temporary, 'inspector-windows-')));
    tools = join(home, 'Program Files (x86)');
    mkdirSync(tools);
    writeFileSync(join(tools, 'npx.cmd'), '@echo off\r\n');
    vi.stubEnv('comspec', install('cmd.exe', `${PRINT_ARGUMENTS}; exit 1`));
    vi.stubEnv('SYSTEMROOT', String.raw`D:\Win`);
    vi.stubEnv('PATH', tools);
    return () => {
      vi.unstubAllEnvs();
      rmSync(home, { recursive: true });
    };
  });

  function run(command, ...args) {
    const launched = launch({ type: 'stdio', command, args, env: { PATHEXT: '.exe;.cmd' } });
    let output = '';
    const ended = new Promise((resolve) => {
      launched.listen((event) => {
        if (event.type === 'stdout') output += event.chunk;
        if (event.type === 'exit' || event.type === 'error')
          resolve({ ...event, lines: output.trimEnd().split('\n') });
      });
    });
    return { ...launched.running, pid: launched.pid, ended };
  }

  test('a .cmd shim is found on PATH, and each argument is quoted for cmd.exe', async () => {
    const { lines } = await run('npx', '-y', 'C:\\My Dir\\', 'a&b', 'say "日本"', '').ended;
    expect(lines.at(-2)).toBe('/c');
    expect(lines.at(-1)).toBe(`""${join(tools, 'npx.cmd')}" "-y" "C:\\My Dir\\\\" "a&b" "say ""日本""" """`);
  });

  test('an argument cannot make cmd.exe expand a variable or begin another command', async () => {
    expect((await run('npx', '%PATH%').ended).lines.at(-1)).not.toContain('%PATH%"');
    expect(await run('npx', 'a\nb').ended).toMatchObject({
      error: { message: expect.stringContaining('line breaks') },
    });
  });

  test('an .exe gets its backslashes and spaces untouched, with no shell', async () => {
    const args = ['-jar', 'C:\\a b\\new\\s.jar', '\\\\host\\share\\', '%PATH%'];
    expect((await run(install('java.exe', PRINT_ARGUMENTS), ...args).ended).lines).toEqual(args);
  });

  test('a command that cmd.exe does not know is reported as not found', async () => {
    const { ended, tree } = run('uvx');
    expect(await ended).toMatchObject({ type: 'error', error: { code: 'ENOENT' } });
    await tree.end();
  });

  test("a tree is ended by the system's own taskkill, and only while its root lives", async () => {
    const log = join(tools, 'taskkill.log');
    install(String.raw`D:\Win\System32\taskkill.exe`, `echo "$@" >> '${log}'; kill -9 "$2"`);
    const living = run(install('server.exe', 'read line'));
    await living.tree.end();
    expect(await living.ended).toMatchObject({ signal: 'SIGKILL' });

    const gone = run(install('brief.exe', 'exit 0'));
    await gone.ended;
    await gone.tree.end();
    expect(readFileSync(log, 'utf8')).toBe(`/pid ${living.pid} /T /F\n`);
  });
});

test.each([
  [String.raw`C:\Program Files\nodejs\NODE.EXE`, 'node'],
  [String.raw`C:\Users\山田\AppData\npm\npx.cmd`, 'npx'],
  ['/usr/bin/python3.12', 'python3.12'],
])('%s is %s', (command, name) => {
  expect(programName(command)).toBe(name);
});

test('docker is recognised by its Windows path', () => {
  const command = String.raw`C:\Program Files\Docker\docker.exe`;
  expect(dockerHint({ command, args: ['run', 'image'] }, '')).toContain('Add -i');
});
