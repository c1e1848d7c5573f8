import { expect, test } from 'vitest';
import { trackerProject } from '../support/project.ts';
import { tracker } from '../support/servers.ts';
import { inspector, withJson } from './harness.ts';

const call = (name, tool, given = {}, more = {}) => ({
  name,
  method: 'tools/call',
  params: { name: tool, arguments: given },
  ...more,
});
const create = (name, capture = 'id') =>
  call(name, 'create_issue', { title: name }, { capture: { [capture]: '$.structuredContent.id' } });
const update = (name, capture = 'id', more = {}) =>
  call(name, 'update_issue', { id: `\${capture:${capture}}`, title: 'B' }, more);
const count = (name, length, more) =>
  call(name, 'list_issues', {}, { expect: [{ path: '$.structuredContent.issues', length }], ...more });

function project(files) {
  const made = trackerProject();
  const put = (name, members) => made.write(name, JSON.stringify({ version: 1, ...members }));
  for (const [name, members] of Object.entries(files)) put(name, members);
  const begin = (...args) => inspector(['--test', ...args], { cwd: made.cwd });
  const run = (...args) => begin(...args, '--format', 'json', '--', ...tracker()).done.then(withJson);
  return { ...made, put, begin, run };
}
const statuses = ({ result }) => result.calls.map(({ name, status }) => `${name} ${status}`);

test('--only keeps the set-up, the dependencies, and the teardown of what it runs', async () => {
  const { run } = project({
    'a.yaml': {
      setup: [create('seed')],
      calls: [
        create('second', 'two'),
        create('third', 'three'),
        count('two of them', 2, { dependsOn: ['second'] }),
      ],
      teardown: [update('clean seed'), update('clean second', 'two'), update('clean third', 'three')],
    },
  });
  const only = await run('a.yaml', '--only', 'two of them');
  expect([only.code, ...statuses(only)]).toEqual([
    0,
    'seed passed',
    'second passed',
    'two of them passed',
    'clean seed passed',
    'clean second passed',
  ]);
});

test('a failure skips what depends on it, and the teardown still runs', async () => {
  const { run } = project({
    'a.yaml': { calls: [count('wrong', 1), count('next', 0, { dependsOn: ['wrong'] }), count('other', 0)] },
    'b.yaml': {
      setup: [create('seed'), count('bad set-up', 0)],
      calls: [count('test', 1)],
      teardown: [update('clean')],
    },
  });
  const both = await run('a.yaml', 'b.yaml');
  expect(statuses(both)).toEqual([
    'wrong failed',
    'next skipped',
    'other passed',
    'seed passed',
    'bad set-up failed',
    'test skipped',
    'clean passed',
  ]);
  expect([both.code, both.result.calls[5]]).toMatchObject([
    6,
    { file: 'b.yaml', reason: 'The set-up call "bad set-up" did not pass.' },
  ]);
});

test.skipIf(process.platform === 'win32')('the teardown runs after Ctrl-C', async () => {
  const { begin, edit } = project({
    'a.yaml': {
      calls: [create('made'), call('hangs', 'list_issues'), create('never')],
      teardown: [update('clean')],
    },
  });
  edit("'list_issues', {}, () =>", "'list_issues', {}, () => new Promise(() => console.error('hanging')) ??");
  const running = begin('a.yaml', '--build', 'node build.js', 'node', 'build/index.js');
  await running.waitFor('stderr', /hanging/);
  running.child.kill('SIGINT');
  expect(await running.done).toMatchObject({
    code: 130,
    stdout: expect.stringMatching(/skip {2}never[^]*pass {2}teardown: clean/),
  });
});

test('each file gets a fresh server, one build serves them all, and the coverage is of all', async () => {
  const read = { name: 'read', method: 'resources/read', params: { uri: 'issue://issues/${capture:id}' } };
  const made = project({
    't/a.yaml': { calls: [create('a'), count('one', 1), read] },
    't/b.yaml': { setup: [create('b'), update('prepare')], calls: [count('one', 1)] },
  });
  const { code, stdout } = await made.begin(
    't/*.yaml',
    '--coverage',
    '--build',
    'node build.js',
    'node',
    'build/index.js',
  ).done;
  expect([code, made.read('builds.log')]).toEqual([0, '.']);
  expect(stdout).toContain(`
  3 of 6 tools. Not tested: add_comment, delete_comment, pause
  1 of 1 template
  0 of 1 prompt. Not tested: triage

6 passed`);
  expect((await made.run('t/*.yaml', '--only', 'read')).result.files).toEqual(['t/a.yaml']);
  expect((await made.run('none/*.yaml')).error.message).toBe('No file matches none/*.yaml.');
});

test('--watch runs again after an edit of the server or of the tests, and outlives their errors', async () => {
  const says = (text) => ({
    calls: [create('a'), update('b', 'id', { expect: [{ path: '$.content[0].text', contains: text }] })],
  });
  const { begin, edit, put, write } = project({ 'a.yaml': says('Updated') });
  const watching = begin('a.yaml', '--watch', '--build', 'node build.js', 'node', 'build/index.js');
  const summaries = () => watching.output.stdout.match(/^\d passed.*/gm);
  await watching.waitFor('stderr', /Waiting for changes/);
  edit('Updated', 'Changed');
  await watching.waitFor('stdout', /1 failed/);
  write('a.yaml', 'version: 1\ncals: []');
  await watching.waitFor('stderr', /Unknown key "cals"/);
  put('a.yaml', says('Changed'));
  await expect.poll(summaries).toEqual(['2 passed', '1 passed, 1 failed', '2 passed']);
});
