// Servers that would take all the time, memory or disk that there is.

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trace } from '@inspector/trace/trace';
import { expect, test } from 'vitest';
import { callTool, cli } from '../cli/harness.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder, INSPECTOR, NODE, POSIX, start } from '../support/process.ts';
import { obedient } from '../support/servers.ts';
import { read, recordingsIn, tap } from '../tap/support.ts';
import { backendFor } from './client.ts';

const RUNAWAY = {
  type: 'object',
  properties: { text: { type: 'string', pattern: String.raw`^(\w+\s?)*$` } },
};
const NEVER_ENDS = { text: `${'a'.repeat(60)}!` };
const heapOf = (megabytes) => ({ NODE_OPTIONS: `--max-old-space-size=${megabytes} --max-semi-space-size=2` });
const toolWith = (outputSchema) => obedient(JSON.stringify(outputSchema));
const failureOf = async (web) => (await web.view()).status.failure;

test('a runaway schema holds up no other server and no other check, and is tried once', async () => {
  const web = await backendFor(toolWith(RUNAWAY));
  const [command, ...args] = toolWith({ type: 'object', required: ['missing'] });
  const config = { type: 'stdio', command, args, env: {} };
  const { id } = await web.api('POST', '/api/servers', { name: 'healthy', config, save: false });
  const healthy = (method, path, body) => web.api(method, `/api/servers/${id}${path}`, body);
  await healthy('POST', '/connect');
  for (const at of [healthy, web.at])
    await expect.poll(async () => (await at('GET', '')).lists.tools?.count).toBe(3);

  const first = await web.call('echo', NEVER_ENDS);
  await healthy('POST', '/calls', { method: 'tools/call', params: '{"name":"echo","arguments":{}}' });
  await expect.poll(async () => (await healthy('GET', '/problems')).problems[0]?.rule).toBe('output-schema');
  const findings = async ({ row }) =>
    (await web.at('GET', `/rows/${row.seq}`)).findings.map(({ message }) => message);
  expect(await findings(first)).toEqual([]);

  const second = await web.call('echo', NEVER_ENDS);
  expect(await web.rules()).toEqual(['output-unchecked']);
  expect(await findings(first)).toEqual([expect.stringContaining('took more than 2 s and was stopped')]);
  expect(await findings(second)).toEqual([expect.stringContaining('is skipped')]);
});

test('the same holds for the arguments in a form', async () => {
  const web = await launchInspector();
  const validate = (schema, value) =>
    web.api('POST', '/api/validate', { schema: JSON.stringify(schema), value: JSON.stringify(value) });
  const slow = Promise.all([validate(RUNAWAY, NEVER_ENDS), validate(RUNAWAY, NEVER_ENDS)]);
  expect(await Promise.race([slow, validate({ required: ['a'] }, {})])).toMatchObject({
    violations: [{ path: ['a'] }],
  });
  expect((await slow).filter(({ unchecked }) => unchecked.includes('is skipped'))).toHaveLength(1);
});

test('and for a pattern in a file of tests', async () => {
  const web = await backendFor(obedient());
  const check = { path: '$.structuredContent.text', matches: RUNAWAY.properties.text.pattern };
  const call = {
    name: 'a',
    method: 'tools/call',
    params: { name: 'echo', arguments: NEVER_ENDS },
    expect: [check],
  };
  writeFileSync(join(web.home, 'a.yaml'), JSON.stringify({ version: 1, calls: [call] }));
  await web.at('POST', '/tests/run', { path: 'a.yaml' });
  await expect.poll(() => web.rows({ filter: 'tool:echo' })).toMatchObject([{ outcome: 'ok' }]);
  await web.ended(await web.send('ping'));
  expect((await web.at('GET', '/tests/run')).run.isRunning).toBe(true);
});

test('a server that logs for ever is stopped by name, its lines are kept, and it can be started again', async () => {
  const web = await backendFor(obedient());
  const seq = await web.send('tools/call', { name: 'flood', arguments: { size: 0 } });
  await expect
    .poll(() => failureOf(web), { timeout: 80_000 })
    .toMatchObject({
      message: expect.stringMatching(/stopped the server "obedient-server.*2,000,000 events/),
      hint: expect.stringContaining('Restart it'),
    });
  expect((await web.ended(seq)).row.outcome).toBe('lost');
  await web.at('POST', '/restart');
  expect((await web.call('echo', { text: 'again' })).text).toContain('again');
  expect((await web.view()).trace.rows.console / 1e6).toBeCloseTo(2, 3);
});

test('only so many questions wait for the user', async () => {
  const web = await backendFor(obedient());
  const params = { message: 'A?', requestedSchema: { type: 'object', properties: {} } };
  const lines = Array.from({ length: 1001 }, (_, id) =>
    JSON.stringify({ jsonrpc: '2.0', id, method: 'elicitation/create', params }),
  );
  await web.send('tools/call', { name: 'say', arguments: { lines } });
  await expect.poll(() => web.rows({ filter: 'is:error' })).toMatchObject([{ method: 'elicitation/create' }]);
  expect((await web.view()).inputs).toHaveLength(1000);
});

test('bytes count from each start too', () => {
  const { limit } = new Trace();
  const causes = [2 ** 30 - 1, 2 ** 30, 2 ** 31 - 1, 2 ** 31].map((size) => {
    if (limit.excess) limit.renew();
    limit.count({ size });
    return limit.excess?.cause;
  });
  const cause = expect.stringContaining('1 GiB');
  expect(causes).toEqual([undefined, cause, undefined, cause]);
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
  const server = String.raw`process.stderr.write('\n'.repeat(2e6)); process.stdin.pipe(process.stdout)`;
  const running = start(tap('--', NODE, '-e', server), { home });
  await running.waitFor('stderr', /goes on forwarding.*2,000,000 events/);
  running.child.stdin.end('the end');
  const { code, stdout } = await running.done;
  expect([code, stdout]).toEqual([0, 'the end']);
  expect(readFileSync(recordingsIn(home)[0]).subarray(-400).toString()).toMatch(
    /"seq":2000000.*"trace-limit".*\n$/,
  );
});

test('without a state folder the web UI works from memory, says so, and writes it all once it can', async () => {
  const home = folder();
  writeFileSync(join(home, '.mcp-inspector'), 'a file in the place of the folder');
  const web = await backendFor(obedient(), { home });
  expect((await web.call('echo', { text: 'held' })).text).toContain('held');
  expect((await web.at('GET', '/problems')).problems).toMatchObject([
    { rule: 'trace-not-written', message: expect.stringContaining('lost when Inspector exits') },
  ]);
  const dropped = await fetch(`${web.origin}/api/recordings?name=dropped`, {
    method: 'POST',
    headers: { authorization: `Bearer ${web.token}`, 'content-type': 'application/jsonl' },
    body: '{"format":"inspector-trace","version":1}\n',
  });
  expect(dropped.status).toBe(200);

  rmSync(join(home, '.mcp-inspector'));
  await expect.poll(() => recordingsIn(home)).toHaveLength(1);
  await web.stop();
  expect(JSON.stringify((await read(recordingsIn(home)[0])).exchanges)).toContain('held');
});

test.runIf(POSIX)('on a full disk it starts even so, and what it holds in memory has a limit', async () => {
  const executable = ['sh', '-c', 'ulimit -f 0; exec "$@"', 'sh', ...INSPECTOR];
  const web = await backendFor(['--no-record', ...obedient()], { executable });
  const { row } = await web.call('echo', { text: 'held' });
  await web.send('tools/call', { name: 'flood', arguments: { size: 1_000_000 } });
  await expect
    .poll(() => failureOf(web))
    .toMatchObject({ message: expect.stringContaining('256 MiB in memory') });
  await web.at('POST', '/restart');
  await expect
    .poll(() => web.rows().then((rows) => rows.filter(({ name }) => name?.includes('256 MiB in'))))
    .toHaveLength(2);
  expect((await web.ended(row.seq)).text).toContain('held');
});
