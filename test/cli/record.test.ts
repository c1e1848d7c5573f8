import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backendFor } from '../backend/client.ts';
import { folder, INSPECTOR, NODE, POSIX, start } from '../support/process.ts';
import { fixture, obedient } from '../support/servers.ts';
import { tap } from '../tap/support.ts';
import { callTool, cli, cliLine, withJson } from './harness.ts';

const PING = [...obedient(), '--method', 'ping'];
const WHOLE = /^\{"format":"inspector-trace"[^]*"state":"disconnected"\}\}\n$/;
const modeOf = (path) => statSync(path).mode & 0o777;
const textOf = (...path) => readFileSync(join(...path), 'utf8');

test('a file that is there already is set aside, even two of the same age', async () => {
  const home = folder();
  for (const text of ['first', 'second']) {
    writeFileSync(join(home, 'a.jsonl'), text);
    utimesSync(join(home, 'a.jsonl'), 0, 0);
    const { stderr } = await cli([...PING, '--record', 'a.jsonl'], { home });
    expect(textOf(/was renamed to (.*)\.$/m.exec(stderr)[1])).toBe(text);
  }
  expect(readdirSync(home)).toHaveLength(3);
  expect(textOf(home, 'a.jsonl')).toMatch(WHOLE);
});

test('the file that --open shows stays whole', async () => {
  const home = folder();
  copyFileSync(fixture('recordings/version-1.jsonl'), join(home, 'a.jsonl'));
  const web = await backendFor(['--open', 'a.jsonl', '--record', 'a.jsonl', ...obedient()], { home });
  const [, kept] = await web.waitFor('stderr', /was renamed to (.*)\.$/m);
  expect(textOf(kept)).toBe(textOf(fixture('recordings/version-1.jsonl')));
  const { id } = (await web.workspace()).servers.find(({ source }) => source === 'recording');
  await expect.poll(async () => JSON.stringify(await web.op('trace.rows', { server: id }))).toContain('玉露');
});

test('a tap refuses a misspelt --mark-secret, and takes a variable that the host gave', async () => {
  const run = (name) => start(tap('--mark-secret', name, '--', NODE, '-e', ''), { env: { SHOP: 'x' } }).done;
  expect((await Promise.all([run('SHOP'), run('SHPO')])).map(({ code }) => code)).toEqual([0, 1]);
});

describe.runIf(POSIX)('on POSIX', () => {
  function pipeIn(home) {
    execFileSync('mkfifo', ['-m', '644', join(home, 'pipe')]);
    return join(home, 'pipe');
  }
  /** A reader that never reads. */
  function holdOpen(pipe) {
    const reader = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
    onTestFinished(() => closeSync(reader));
  }

  test('a link leads to the new recording, and the old file keeps its text and mode', async () => {
    const home = folder();
    writeFileSync(join(home, 'real'), 'old');
    chmodSync(join(home, 'real'), 0o644);
    symlinkSync('real', join(home, 'link'));
    const [, kept] = /was renamed to (.*)\.$/m.exec(
      (await cli([...PING, '--record', 'link'], { home })).stderr,
    );
    expect([textOf(kept), modeOf(kept), lstatSync(join(home, 'link')).isSymbolicLink()]).toEqual([
      'old',
      0o644,
      true,
    ]);
    expect([textOf(home, 'link'), modeOf(join(home, 'link'))]).toEqual([expect.stringMatching(WHOLE), 0o600]);
  });

  test.runIf(process.platform === 'linux')('a file behind a descriptor is kept too', async () => {
    const home = folder();
    writeFileSync(join(home, 'log'), 'old');
    const { stderr } = await start(['sh', '-c', `${cliLine(['--record', '/dev/fd/3', ...PING])} 3>>log`], {
      home,
    }).done;
    const [, kept] = /was renamed to (.*)\.$/m.exec(stderr);
    expect([textOf(kept), textOf(home, 'log')]).toEqual(['old', expect.stringMatching(WHOLE)]);
  });

  test('a pipe gets the whole recording and keeps its mode, and one without a reader is an error', async () => {
    const pipe = pipeIn(folder());
    expect((await cli([...PING, '--record', pipe])).error.message).toContain('nothing reads from this pipe');
    holdOpen(pipe);
    const reader = start(['cat', pipe]);
    const long = callTool('echo', `text=${'x'.repeat(100_000)}`);
    expect((await cli([...obedient(), ...long, '--record', pipe])).code).toBe(0);
    expect([(await reader.done).stdout, modeOf(pipe)]).toEqual([expect.stringMatching(WHOLE), 0o644]);
  });

  test('a pipe that is not read holds up nothing, and the loss is told at the end', async () => {
    const pipe = pipeIn(folder());
    holdOpen(pipe);
    const web = await backendFor(['--record', pipe, ...obedient()]);
    expect((await web.call('echo', { text: 'x'.repeat(200_000) })).text).toContain('xxx');
    await web.stop();
    expect(await web.done).toMatchObject({ code: 1, stderr: expect.stringContaining('is incomplete') });
  });

  test('our own stdout is appended to, but in a tap it belongs to the host', async () => {
    const home = folder();
    writeFileSync(join(home, 'log'), 'earlier\n');
    await start(['sh', '-c', `${cliLine([...PING, '--record', '/dev/stdout'])} >> log`], { home }).done;
    expect(textOf(home, 'log')).toMatch(
      /^earlier\n\{"format":"inspector-trace"[^]*^\{\}$[^]*"disconnected"/m,
    );
    expect(await start(tap('--record', '/dev/stdout', '--', NODE, '-p', '1')).done).toMatchObject({
      code: 0,
      stdout: '1\n',
      stderr: expect.stringContaining('reads its messages from stdout'),
    });
  });

  test('a recording that a full disk cut short is an error, even with -q', async () => {
    const call = [
      ...obedient(),
      ...callTool('echo', `text=${'x'.repeat(9000)}`),
      '-q',
      '--record',
      'a.jsonl',
    ];
    const run = withJson(
      await start(['sh', '-c', 'ulimit -f 8; exec "$@"', 'sh', ...INSPECTOR, '--cli', ...call]).done,
    );
    expect([run.code, run.error]).toEqual([
      1,
      { code: 'output_write_failed', message: expect.stringMatching(/a\.jsonl is incomplete: EFBIG/) },
    ]);
    expect(run.result.structuredContent.text).toHaveLength(9000);
  });
});
