import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, NODE, POSIX } from '../support/process.ts';
import { fixture, startHttpServer } from '../support/servers.ts';
import { cli, inspector } from './harness.ts';

const WORK = '--tool-name work';

/** `load` takes its options as one line, in which `@NAME` is the path of one of `files`. */
async function setUp(files = {}, transport = 'stdio') {
  const home = folder();
  const log = join(home, 'requests.jsonl');
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  const command = [NODE, fixture('load-server.mjs'), log, transport];
  const target = transport === 'http' ? [await startHttpServer(command)] : command;
  const args = (line) => [
    ...target,
    ...`--method tools/call --load ${line}`.split(' ').map((word) => word.replace(/^@/, () => `${home}/`)),
  ];
  const requests = () =>
    existsSync(log)
      ? readFileSync(log, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
  const calls = () => requests().filter(({ method }) => /\/(call|read|get)$/.test(method));
  return { args, load: (line) => cli(args(line)), requests, calls };
}

const total = (parts, name) => parts.reduce((sum, part) => sum + part[name], 0);

test.each([
  ['--tool-arg fail=No --load-max-error-rate 0.5 --load-max-p50 9999', 'load_error_rate_exceeded'],
  ['--tool-arg fail=No --load-max-p50 99999', 'load_p50_exceeded'],
  ['--tool-arg ms=20 --load-max-p95 10', 'load_p95_exceeded'],
  ['--tool-arg ms=20 --load-max-p99 10', 'load_p99_exceeded'],
  ['--tool-arg ms=20 --load-min-throughput 1000', 'load_throughput_below'],
])('%s exits 10 after the report', async (options, expected) => {
  const { load } = await setUp();
  const { code, result, error } = await load(`${WORK} --load-requests 4 ${options}`);
  expect([code, result.requests, error.code]).toEqual([10, 4, expected]);
});

test('the warm-up is in no figure, and intervals add up', async () => {
  const { load, calls } = await setUp();
  const { code, result } = await load(
    `${WORK} --tool-arg ms=20 --load-requests 60 --load-warmup 0.1 --load-interval 0.02 --load-max-error-rate 0`,
  );
  expect([code, result.requests, total(result.intervals, 'ok')]).toEqual([0, 60, 60]);
  expect(result.warmup.requests).toBeGreaterThan(0);
  expect(calls()).toHaveLength(60 + result.warmup.requests);
  expect(result.intervals.at(-1).endMs).toBe(result.elapsedMs);
});

test('an open loop counts the wait for a worker, and says what never began', async () => {
  const { load } = await setUp();
  const slow = `${WORK} --tool-arg ms=50 --load-concurrency 1 --load-rate 1000 --load-open-loop`;
  const { result } = await load(`${slow} --load-requests 10`);
  // The last was due after 9 ms, and waited for nine others.
  expect(result.latencyMs.max).toBeGreaterThan(480);
  expect(result).toMatchObject({ plannedStarts: 10, droppedSlots: 0 });
  const timed = await load(`${slow} --load-duration 0.3 --load-progress 0.05`);
  expect(timed.result).toMatchObject({ plannedStarts: 300, droppedSlots: 300 - timed.result.requests });
  expect(timed.stderr).toMatch(/^\[load [\d.]+ s] \d+ calls[^]*The rate was not reached/m);
});

test('stages have their own levels and figures, and can stop at a breach', async () => {
  const { load, calls } = await setUp();
  const { result } = await load(
    `${WORK} --tool-arg n={{worker}} --load-ramp 1:5:0.3 --load-step-duration 0.1`,
  );
  expect(result.stages.map(({ level }) => level)).toEqual([1, 3, 5]);
  expect(total(result.stages, 'requests')).toBe(result.requests);
  const first = calls().slice(0, result.stages[0].requests);
  expect(new Set(first.map(({ params }) => params.arguments.n))).toEqual(new Set([0]));

  const stopped = await load(
    `${WORK} --tool-arg fail=No --load-steps 5,50 --load-step-by rate --load-step-duration 0.2 --load-max-error-rate 0 --load-stop-on-breach`,
  );
  expect([stopped.code, stopped.result]).toMatchObject([
    10,
    {
      stages: [{ rate: 5, toolErrorMessages: [{ message: 'No', count: 1 }] }],
      stoppedEarly: { reason: 'threshold_breached' },
    },
  ]);
});

test('lines of arguments are taken in turn, with placeholders typed by the schema', async () => {
  const lines = '\uFEFF{"n":"{{seq}}","text":"{{seq}}"}\r\n\r\n{"text":"東京 {{uuid}}"}\r\n';
  const { load, calls } = await setUp({ rows: Buffer.from(lines, 'utf16le') });
  await load(`${WORK} --tool-arg n={{rand:7-7}} --load-args-file @rows --load-requests 3`);
  expect(calls().map(({ params }) => params.arguments)).toEqual([
    { n: 1, text: '1' },
    { n: 7, text: expect.stringMatching(/^東京 [\da-f-]{36}$/) },
    { n: 3, text: '3' },
  ]);
});

test('a scenario mixes its steps by weight, and reports each', async () => {
  const steps = [
    { method: 'tools/call', tool: 'work', name: 'Work', weight: 2, meta: { tenant: 'a' } },
    { method: 'resources/read', uri: 'note://{{seq}}' },
    { method: 'prompts/get', prompt: 'greet', args: { id: '{{seq}}' } },
  ];
  const { load, calls } = await setUp({ mix: JSON.stringify({ steps }) });
  const { result } = await load('--load-scenario @mix --load-requests 40 --metadata run=1');
  expect(result.steps.map(({ name, ok }) => [name, ok])).toEqual([
    ['Work', 20],
    ['resources/read note://{{seq}}', 10],
    ['prompts/get greet', 10],
  ]);
  expect(calls().slice(0, 3)).toMatchObject([
    { params: { name: 'work', _meta: { tenant: 'a', run: 1 } } },
    { params: { uri: 'note://2' } },
    { params: { name: 'greet', arguments: { id: '3' } } },
  ]);
});

test('connections share the calls, and churn opens a session for every few', async () => {
  const { load, calls } = await setUp({}, 'http');
  const sessionsOf = (some) => new Set(some.map(({ session }) => session)).size;
  const shared = await load(`${WORK} --load-connections 12 --load-concurrency 12 --load-requests 24`);
  expect([shared.stderr, shared.result.connections.opened, sessionsOf(calls())]).toEqual(['', 12, 12]);
  const { result } = await load(
    `${WORK} --load-churn --load-churn-calls 2 --load-concurrency 1 --load-requests 6`,
  );
  expect([result.ok, result.churn.opened, sessionsOf(calls().slice(24))]).toEqual([6, 3, 3]);
});

test("a baseline is ours or the official Inspector's, and must be of the same test", async () => {
  const result = {
    tool: 'work',
    concurrency: 10,
    requestLimit: 4,
    errorRate: 0,
    throughput: 1,
    okThroughput: 1,
  };
  const official = JSON.stringify({ result: { ...result, latencyMs: { p50: 1, p99: 1 } } });
  const { load, calls } = await setUp({ official });
  const different = await load(`${WORK} --load-requests 5 --load-baseline @official`);
  expect([different.code, different.error.code, calls()]).toEqual([1, 'load_baseline_mismatch', []]);
  const slow = `${WORK} --load-requests 4 --tool-arg ms=20`;
  const worse = await load(`${slow} --load-baseline @official --load-max-regression 10% --output @ours`);
  expect([worse.code, worse.error.code]).toEqual([10, 'load_regression']);
  const compared = await load(`${slow} --load-baseline @ours`);
  expect([compared.code, compared.stderr]).toEqual([0, expect.stringMatching(/^Compared with .*p99/m)]);
});

test.runIf(POSIX)('an interrupted run prints what it has measured', async () => {
  const { args } = await setUp();
  const running = inspector(['--cli', ...args(`${WORK} --load-duration 600 --load-progress 0.05`)]);
  await running.waitFor('stderr', /] [1-9]\d* calls/);
  running.child.kill('SIGINT');
  const { code, stdout } = await running.done;
  expect([code, JSON.parse(stdout)]).toMatchObject([130, { errors: 0, stoppedEarly: { reason: 'stopped' } }]);
});

test.each([
  [`${WORK} --load-open-loop`, 'load_flag_conflict', /requires --load-rate/],
  [`${WORK} --load-steps 1,2 --load-requests 3`, 'load_flag_conflict', /cannot be combined/],
  [`${WORK} --load-connections 2`, 'load_flag_conflict', /a URL/],
  [`${WORK} --load-steps 1,2.5`, 'error', /whole numbers/],
  [`${WORK} --load-ramp 1:2:99999`, 'error', /at most 1000 stages/],
  [`${WORK} --load-max-error-rate 5`, 'error', /from 0 to 1/],
  [`${WORK} --tool-arg n={{rand:9-1}}`, 'load_args_invalid', /the smaller first/],
  [`${WORK} --load-args-file @rows`, 'load_args_invalid', /line 3: not valid JSON, at column 2/],
  [`${WORK} --load-baseline @mix`, 'load_baseline_invalid', /not the report of a load test/],
  ['--load-scenario @mix', 'load_scenario_invalid', /step 1: there is no key "arguments"/],
  ['--load-scenario @missing', 'load_scenario_invalid', /does not exist/],
])('%s is refused before the server starts', async (options, code, message) => {
  const mix = '{"steps":[{"method":"tools/call","tool":"work","arguments":{}}]}';
  const { load, requests } = await setUp({ rows: '{}\n\n{a:1}', mix });
  const { error } = await load(options);
  expect([error.code, error.message, requests()]).toEqual([code, expect.stringMatching(message), []]);
});
