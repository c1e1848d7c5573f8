import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { cli } from '../cli/harness.ts';
import { folder, NODE, POSIX, start } from '../support/process.ts';
import { modern, sample } from '../support/servers.ts';
import { read, recordingsIn, stdioHost, tap } from './support.ts';

const script = (code) => ['--', NODE, '-e', code];
const ECHO = script('process.stdin.pipe(process.stdout); process.stdin.pipe(process.stderr)');

function startRaw([command, ...args], home = folder()) {
  const child = spawn(command, args, { env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home } });
  onTestFinished(() => void child.kill());
  return child;
}

test('any bytes pass unchanged, in both directions and on stderr', async () => {
  const pieces = [
    '\n',
    '\r\n',
    '{\n',
    '}',
    '\uFEFF',
    '日本語',
    '{"jsonrpc":"2.0","id":1,',
    '"method":"initialize"}',
    '"result":1.10}',
  ];
  const chunk = fc.oneof(
    fc.uint8Array({ maxLength: 300, size: 'max' }).map((bytes) => Buffer.from(bytes)),
    fc.constantFrom(...pieces).map((text) => Buffer.from(text)),
    fc
      .tuple(fc.nat(200_000), fc.integer({ min: 11, max: 255 }))
      .map(([size, byte]) => Buffer.alloc(size, byte)),
  );
  const home = folder();
  const property = fc.asyncProperty(fc.array(chunk, { maxLength: 60, size: 'max' }), async (chunks) => {
    const child = startRaw(tap(...ECHO), home);
    const outputs = Promise.all([buffer(child.stdout), buffer(child.stderr)]);
    for (const each of chunks) await new Promise((resolve) => child.stdin.write(each, resolve));
    child.stdin.end();
    for (const output of await outputs) expect(output.equals(Buffer.concat(chunks))).toBe(true);
  });
  await fc.assert(property, { seed: 9, numRuns: 12, endOnFailure: true });
});

test('a host that does not read holds the server up, and later gets all that it wrote', async () => {
  const child = startRaw(
    tap(
      ...script(`
        const line = Buffer.alloc(65536, 'x').fill('\\n', 65535);
        let count = 0;
        const stall = setTimeout(() => console.error(count), 400);
        (function write() {
          stall.refresh();
          if (count++ < 300) process.stdout.write(line, write);
          else process.exit(0);
        })();`),
    ),
  );
  const [report] = await once(child.stderr, 'data');
  expect(Number(String(report))).toBeLessThan(50);
  expect((await buffer(child.stdout)).length).toBe(300 * 65_536);
});

test('--host-env gives the server only what that host would', async () => {
  const [program, ...args] = tap(...script('console.log(JSON.stringify(process.env))'));
  const command = [program, ...args.flatMap((arg) => (arg === '--tap' ? [arg, '--host-env', 'codex'] : arg))];
  const { stdout } = await start(command, { home: folder(), env: { ODD_ONE: '1', LANG: 'C' } }).done;
  expect([JSON.parse(stdout).LANG, JSON.parse(stdout).ODD_ONE]).toEqual(['C', undefined]);
});

test('the server gets the whole environment but our token, and its exit code is ours', async () => {
  const home = folder();
  const env = {
    ODD_ONE: '値',
    API_KEY: 'sk-0123456789',
    MCP_INSPECTOR_API_TOKEN: 'ours',
    MCP_PROXY_AUTH_TOKEN: 'old',
  };
  const server = script('console.log(JSON.stringify(process.env)); console.error("bye"); process.exit(7)');
  const { code, stdout, stderr } = await start(tap(...server), { home, env }).done;
  expect({ code, stderr }).toEqual({ code: 7, stderr: 'bye\n' });
  expect(JSON.parse(stdout)).toMatchObject({ ODD_ONE: '値', API_KEY: 'sk-0123456789' });
  expect(stdout).not.toContain('TOKEN');

  const [file] = recordingsIn(home);
  expect(readFileSync(file, 'utf8')).toContain('[masked:API_KEY]');
  expect(readFileSync(file, 'utf8')).not.toContain('sk-0123456789');
  if (POSIX) expect(statSync(file).mode & 0o777).toBe(0o600);
});

test.runIf(POSIX)('signals reach the server, and a death by signal is repeated', async () => {
  const server = script(
    'process.on("SIGHUP", () => console.log("hup")); console.log("up"); setInterval(() => {}, 1000)',
  );
  const running = start(tap(...server));
  await running.waitFor('stdout', /up/);
  running.child.kill('SIGHUP');
  await running.waitFor('stdout', /hup/);
  running.child.kill('SIGTERM');
  await running.done;
  expect(running.child.signalCode).toBe('SIGTERM');
});

test('a command that is not found exits 127, and the recording says where it was looked for', async () => {
  const home = folder();
  const { code, stdout, stderr } = await start(tap('no-such-server'), { home }).done;
  expect({ code, stdout }).toEqual({ code: 127, stdout: '' });
  expect(stderr).toContain('Command not found: no-such-server');
  expect(readFileSync(recordingsIn(home)[0], 'utf8')).toContain('Not on PATH');
});

test.runIf(POSIX)('forwarding goes on when the disk fills up, or nothing can be written at all', async () => {
  const home = folder();
  const text = `${'x'.repeat(999)}\n`.repeat(200);
  const full = start(['sh', '-c', 'ulimit -f 16; exec "$@"', 'sh', ...tap(...ECHO)], { home });
  full.child.stdin.write(text);
  await full.waitFor('stderr', /cannot record to .*EFBIG/);
  full.child.stdin.end(text);
  expect(await full.done).toMatchObject({ code: 0, stdout: text + text });
  expect((await cli(['--recording', recordingsIn(home)[0]])).code).toBe(0);

  writeFileSync(join(home, 'file'), '');
  const barred = start(tap('--record', 'file/x', ...ECHO), { home, env: { MCP_STORAGE_DIR: 'file/state' } });
  barred.child.stdin.end('hello');
  expect(await barred.done).toMatchObject({ code: 0, stdout: 'hello' });
});

test('an SDK client talks through it, and --record keeps the run before', async () => {
  const home = folder();
  const file = join(home, 'bug.jsonl');
  writeFileSync(file, 'the crash');
  const host = await stdioHost('Test Host', tap('--no-record', '--record', file, '--', ...sample()), home);
  await host.listTools();
  const { content } = await host.callTool({ name: 'echo', arguments: { text: 'こんにちは' } });
  expect(content).toEqual([{ type: 'text', text: 'こんにちは' }]);
  await host.close();

  const { exchanges, problems } = await read(file);
  expect(problems).toEqual([]);
  expect(exchanges.map(({ method, name, outcome }) => [method ?? name, outcome])).toEqual([
    [expect.stringMatching(/^process \d+ started$/), undefined],
    ['initialize', 'ok'],
    ['connected, protocol 2025-11-25', undefined],
    ['notifications/initialized', undefined],
    ['tools/list', 'ok'],
    ['tools/call', 'ok'],
    ['process exited with code 0', undefined],
    ['disconnected', undefined],
  ]);
  const earlier = readdirSync(home).find((name) => /^bug\.\w+\.jsonl$/.test(name));
  expect(readFileSync(join(home, earlier), 'utf8')).toBe('the crash');
  expect(recordingsIn(home)).toEqual([]);
});

test('the handshake of the modern era is recognised', async () => {
  const home = folder();
  const args = ['--protocol-era', 'modern', '--method', 'tools/list', '--', ...tap('--', ...modern())];
  expect((await cli(args, { home })).code).toBe(0);
  const { stdout } = await cli(['--recording', recordingsIn(home)[0]]);
  expect(stdout).toMatch(/server\/discover +ok[^]*connected, protocol 2026-07-28[^]*tools\/list +ok/);
});
