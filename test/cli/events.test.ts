import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { extensions, jsonLines } from '../support/extensions.ts';
import { folder, POSIX } from '../support/process.ts';
import { startHttpServer } from '../support/servers.ts';
import { cli, inspector } from './harness.ts';

const words = (method, flags, target = ['--', ...extensions()]) => [
  '--protocol-era',
  'modern',
  '--method',
  method,
  ...flags,
  ...target,
];
const ask = (...args) => cli(words(...args));
const stream = (name, count, flags = [], target) =>
  ask('events/stream', ['--event-name', name, '--max-events', `${count}`, ...flags], target);
const numbers = ({ stdout }) => jsonLines(stdout).map(({ data }) => data.n);
const rules = ({ stderr }) =>
  Array.from(stderr.matchAll(/^\w+ \(([\w-]+)/gm), ([, rule]) => String(rule)).toSorted();

test('events/list has all pages, and a poll starts now or at its cursor', async () => {
  const list = await ask('events/list', []);
  expect([list.stderr, list.result.events.length]).toEqual(['', 9]);
  expect((await ask('events/poll', ['--event-name', 'steady'])).result).toMatchObject({
    events: [],
    cursor: '0',
  });
  const poll = await ask('events/poll', [
    '--event-name',
    'steady',
    '--event-arg',
    'count=1',
    '--cursor',
    '0',
  ]);
  expect(poll).toMatchObject({
    code: 0,
    stderr: '',
    result: { events: [{ eventId: 'e1' }], hasMore: false },
  });
});

test.each([
  ['gap', 0, ['event-gap']],
  ['duplicate', 0, ['event-duplicate']],
  ['malformed', 1, ['event-payload', 'spec-missing']],
])('a poll of %s exits %i with %j', async (name, code, expected) => {
  const run = await ask('events/poll', ['--event-name', name, '--cursor', '0']);
  expect([run.code, rules(run)]).toEqual([code, expected]);
});

test.each([
  ['steady', [1, 2, 3], []],
  ['gap', [1, 2, 3], ['event-gap']],
  ['duplicate', [1, 2, 3], ['event-duplicate']],
  ['malformed', [1, 'two', 3], ['event-payload', 'spec-missing']],
  ['closing', [1, 2, 2, 3], ['event-redelivered']],
  ['silent', [1, 2, 2, 3], ['event-heartbeat-missed', 'event-redelivered']],
  ['forgetful', [1, 2, 1], ['event-gap', 'event-redelivered']],
])('a stream of %s prints %j and finds %j', async (name, expected, found) => {
  const run = await stream(name, expected.length);
  expect([run.code, numbers(run), [...new Set(rules(run))]]).toEqual([0, expected, found]);
});

test('a stream that the server terminates fails, after its events', async () => {
  const run = await stream('terminated', 9);
  expect([run.code, numbers(run)]).toEqual([1, [1, 2, 3]]);
  expect(run.error.message).toBe('The server ended the subscription: Access revoked (error -32024)');
});

test.runIf(POSIX)('a stream outlasts the request timeout, and reports findings before Ctrl-C', async () => {
  const flags = ['--event-name', 'silent', '--request-timeout', '900'];
  const running = inspector(['--cli', ...words('events/stream', flags)]);
  await running.waitFor('stderr', /event-redelivered/);
  running.child.kill('SIGINT');
  const run = await running.done;
  expect(run.code).toBe(130);
  expect(run.stderr).not.toMatch(/timed out/);
});

test.runIf(POSIX)('a stream ends when its reader has gone', async () => {
  const flags = ['--event-name', 'steady', '--event-arg', 'count=0'];
  const running = inspector(['--cli', ...words('events/stream', flags)]);
  await running.waitFor('stdout', /"e1"/);
  running.child.stdout.destroy();
  expect(await once(running.child, 'exit')).toEqual([0, null]);
});

test('over HTTP the name and marked arguments are headers, also with --params', async () => {
  const target = [await startHttpServer(extensions('--http'))];
  const region = ['--event-arg', 'region=west', '--cursor', '1'];
  const poll = await ask('events/poll', [...region, '--event-name', 'steady'], target);
  expect([poll.stderr, poll.result.events.length]).toEqual(['', 2]);
  expect(numbers(await stream('closing', 4, ['--event-arg', 'region=west', '--quiet'], target))).toEqual([
    1, 2, 2, 3,
  ]);
  const raw = await ask(
    'events/poll',
    ['--params', '{"name":"steady","arguments":{"region":"west"}}'],
    target,
  );
  expect(raw).toMatchObject({ code: 0, result: { cursor: '0' } });
});

test('a recording gives the same findings, and --fail-on counts them', async () => {
  const file = join(folder(), 'events.jsonl');
  expect((await stream('duplicate', 3, ['--record', file, '--fail-on', 'warning'])).code).toBe(6);
  expect((await cli(['--recording', file, '--view', 'problems'])).stdout).toMatch(/event-duplicate/);
});

test.each([
  ['events_unsupported', ['--method', 'events/list', '--', ...extensions()]],
  ['events_unsupported', words('events/list', [], ['--', ...extensions('--plain')])],
  ['event_type_not_found', words('events/poll', ['--event-name', 'stedy'])],
  ['delivery_mode_unsupported', words('events/stream', ['--event-name', 'hooked'])],
])('%s is an error', async (code, args) => {
  expect(await cli(args)).toMatchObject({ code: 1, error: { code } });
});

test('a stream says why it leaves out notifications that name no subscription', async () => {
  const target = extensions('--untagged');
  const running = inspector(['--cli', ...words('events/stream', ['--event-name', 'steady'], target)]);
  await expect(
    running.waitFor('stderr', /without a subscriptionId belong to no stream/),
  ).resolves.toBeTruthy();
});
