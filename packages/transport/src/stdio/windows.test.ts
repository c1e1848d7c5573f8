// The Windows paths of starting and ending a server, run on POSIX. The platform's name is replaced
// before any module reads it, and shell scripts stand where cmd.exe and taskkill.exe would.

import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trace } from '@inspector/trace/trace';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { dockerHint, programName } from './hints.ts';
import { launch } from './launch.ts';
import { StdioTransport } from './stdio-transport.ts';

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

  describe('stopping', () => {
    const DEAF = 'exec /bin/sleep 100';
    const TASKKILL = String.raw`D:\Win\System32\taskkill.exe`;
    const logged = () => readFileSync(join(tools, 'taskkill.log'), 'utf8');

    /** A taskkill that logs its arguments, and then runs `script`. */
    function installTaskkill(script) {
      writeFileSync(join(tools, 'taskkill.log'), '');
      install(TASKKILL, `echo "$@" >> '${tools}/taskkill.log'; ${script}`);
    }

    test.each([
      ['a stdio server', true],
      ['a start command', false],
    ])('%s that ends with its stdin is not forced', async (_, readsStdin) => {
      installTaskkill('kill -9 "$2"');
      const { tree, ended } = run(install('server.exe', 'read line; echo saved'));
      await tree.end({ readsStdin });
      expect(await ended).toMatchObject({ code: 0, lines: ['saved'] });
      expect(logged()).toBe('');
    });

    test("one that stays is ended with its tree by the system's own taskkill", async () => {
      installTaskkill('kill -USR2 "$2"');
      const { tree, ended, pid } = run(install('server.exe', `read line; echo warned; ${DEAF}`));
      await tree.end();
      expect(await ended).toMatchObject({ signal: 'SIGUSR2', lines: ['warned'] });
      expect(logged()).toBe(`/pid ${pid} /T /F\n`);
    });

    describe.each([
      ['is missing', () => rmSync(join(tools, TASKKILL), { force: true })],
      ['fails', () => installTaskkill('exit 1')],
      ['hangs', () => installTaskkill(DEAF)],
    ])('if taskkill %s', (_, prepare) => {
      test.each(['end', 'kill'])('%s still ends the server', async (how) => {
        prepare();
        const { tree, ended } = run(install('server.exe', DEAF));
        await tree[how]({ readsStdin: false });
        expect(await ended).toMatchObject({ signal: 'SIGKILL' });
      });
    });

    test('a child that holds the pipes open is not waited for', async () => {
      const { tree, ended } = run(install('server.exe', '/bin/sleep 100 & echo $!; read line'));
      await tree.end();
      const { type, lines } = await ended;
      expect(type).toBe('exit');
      expect(process.kill(Number(lines[0]))).toBe(true);
    });

    test('nor is a server that nothing can end, and the trace says so', async () => {
      installTaskkill('exit 1');
      const config = { type: 'stdio', command: install('server.exe', DEAF), args: [], env: {} };
      const launched = launch({ ...config, env: { PATHEXT: '.exe' } });
      onTestFinished(() => void process.kill(launched.pid));
      launched.running.child.kill = () => true;
      const trace = new Trace();
      const events = [];
      trace.subscribe((event) => events.push(event));
      const transport = new StdioTransport(config, trace, {}, launched);
      await transport.start();
      await transport.close();
      expect(JSON.stringify(events)).toContain(`Inspector could not stop process ${launched.pid}.`);
    });

    test('the id of a server that has ended is left alone, since it may be in use again', async () => {
      installTaskkill('exit 0');
      const { tree, ended } = run(install('brief.exe', 'exit 0'));
      await ended;
      await tree.end();
      tree.kill();
      expect(logged()).toBe('');
    });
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
