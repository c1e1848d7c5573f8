// Millions of events and hundreds of megabytes.

import { createReadStream, statSync } from 'node:fs';
import { text as readText } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { backendFor, serverFor } from '../backend/client.ts';
import { callTool, cli } from '../cli/harness.ts';
import { folder, INSPECTOR, NODE, POSIX, start } from '../support/process.ts';
import { obedient, unruly } from '../support/servers.ts';
import { variants } from '../support/unruly.ts';
import { recordingsIn, tap } from '../tap/support.ts';

const heapOf = (megabytes) => ({ NODE_OPTIONS: `--max-old-space-size=${megabytes} --max-semi-space-size=2` });
const failureOf = async (web) => (await web.view()).status.failure;

test('a server that logs for ever is stopped by name, its lines are kept, and it can be started again', async () => {
  const web = await serverFor(obedient(), { requestTimeout: 0 });
  const seq = await web.send('tools/call', { name: 'flood', arguments: { size: 0 } });
  await expect
    .poll(() => failureOf(web), { timeout: 400_000 })
    .toMatchObject({
      message: expect.stringMatching(/stopped the server "server-\d+".*12,000,000 events/),
      hint: expect.stringContaining('Restart it'),
    });
  expect((await web.ended(seq)).row.outcome).toBe('lost');
  await web.at('servers.restart');
  expect((await web.call('echo', { text: 'again' })).text).toContain('again');
  expect((await web.view()).trace.rows.console / 1e6).toBeCloseTo(12, 3);
});

test('with little memory it is stopped sooner, and a huge recording is opened in part', async () => {
  const home = folder();
  const args = [...obedient(), ...callTool('flood', 'size=0'), '-q', '--record', 'a.jsonl'];
  const run = await cli(args, { home, env: heapOf(64) });
  expect([run.code, run.error.message]).toEqual([1, expect.stringContaining('memory is nearly full')]);
  const opened = await cli(['--recording', 'a.jsonl', '--view', 'problems'], { home, env: heapOf(40) });
  expect([opened.code, opened.stderr]).toEqual([
    0,
    expect.stringMatching(/Only the first \d+ lines are shown/),
  ]);
});

test('at its limit a tap stops recording, and goes on forwarding', async () => {
  const home = folder();
  const server = String.raw`process.stderr.write('\n'.repeat(12e6)); process.stdin.pipe(process.stdout)`;
  const running = start(tap('--', NODE, '-e', server), { home });
  await running.waitFor('stderr', /still forwards all traffic.*12,000,000 events/);
  running.child.stdin.end('the end');
  const { code, stdout } = await running.done;
  expect([code, stdout]).toEqual([0, 'the end']);
  const [path] = recordingsIn(home);
  expect(await readText(createReadStream(path, { start: statSync(path).size - 400 }))).toMatch(
    /"seq":12000000.*"trace-limit".*\n$/,
  );
});

test.runIf(POSIX)('on a full disk it starts even so, and what it holds in memory has a limit', async () => {
  const executable = ['sh', '-c', 'ulimit -f 0; exec "$@"', 'sh', ...INSPECTOR];
  const web = await backendFor(['--no-record', ...obedient()], { executable });
  const { row } = await web.call('echo', { text: 'held' });
  await web.send('tools/call', { name: 'flood', arguments: { size: 1_000_000 } });
  await expect
    .poll(() => failureOf(web))
    .toMatchObject({ message: expect.stringContaining('256 MiB in memory') });
  await web.at('servers.restart');
  await expect
    .poll(() => web.rows().then((rows) => rows.filter(({ name }) => name?.includes('256 MiB in'))))
    .toHaveLength(2);
  expect((await web.ended(row.seq)).text).toContain('held');
});

test('--cli prints 100 MB whole', async () => {
  const { result } = await cli([...unruly('big', '100'), ...callTool('big')]);
  const [{ text }] = result.content;
  expect([text.length, text.slice(-11)]).toEqual([100_000_011, 'END OF TEXT']);
});

test('--cli fails a call whose answer is past the limit, with no timeout to end it', async () => {
  const run = await cli([...variants(), ...callTool('too_large'), '--request-timeout', '0']);
  expect(run).toMatchObject({
    code: 1,
    stdout: '',
    error: { message: expect.stringContaining('limit of 256 MiB') },
  });
});
