import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answer, inspector, scripted } from '../cli/harness.ts';
import { launchInspector } from '../support/inspector.ts';
import { freePort } from '../support/network.ts';
import { folder, start } from '../support/process.ts';
import { sample, tracker } from '../support/servers.ts';
import { serverFor } from './client.ts';

const resultOf = ({ text }) => JSON.parse(text).result;
const wordIn = (call) => Number(/\d+/.exec(resultOf(call).content[0].text)[0]);

async function tracked(target = tracker()) {
  const cwd = folder();
  const backend = await serverFor(target, { cwd });
  const path = join(cwd, 'a.yaml');
  const save = (calls, more) =>
    backend.at('tests.save', { path, rows: calls.map(({ row }) => row.seq), expect: [], ...more });
  const create = async (title) => {
    const made = await backend.call('create_issue', { title });
    return { ...made, id: resultOf(made).structuredContent.id };
  };
  const runTests = async (options) => {
    await backend.at('tests.start', { path, ...options });
    await expect.poll(async () => (await backend.at('tests.latestRun')).isRunning).toBe(false);
    return (await backend.at('tests.latestRun')).results.map(({ status }) => status);
  };
  const ci = async (...args) => (await inspector(['--test', path, ...args]).done).stdout;
  return { ...backend, path, save, create, runTests, ci, file: () => readFileSync(path, 'utf8') };
}

test('saving create and then update writes the capture, and the page and CI agree', async () => {
  const { call, create, save, file, runTests, ci } = await tracked();
  const issue = await create('A');
  await save([issue]);
  const updated = await call('update_issue', { id: issue.id, title: 'B' });
  const [{ id }] = (await save([updated])).captures;
  expect(file()).toContain('capture: { id: "$.structuredContent.id" }');
  expect(file()).not.toContain(issue.id);
  expect(await runTests()).toEqual(['passed', 'passed']);
  expect(await ci()).toContain('2 passed');

  await save([updated], { name: 'fixed id', literal: [id] });
  expect(await runTests()).toEqual(['passed', 'passed', 'failed']);
  expect(await ci()).toContain('2 passed, 1 failed');
});

test('a run of calls keeps its order, its repeats and which id was whose, and is saved once', async () => {
  const { call, create, save, send, ended, file, ci } = await tracked();
  const calls = [await call('list_issues'), await create('A'), await create('A')];
  const [, first, second] = calls;
  calls.push(
    await call('update_issue', { id: second.id, title: 'B' }),
    await call('add_comment', { issue_id: first.id }),
  );
  const number = wordIn(calls.at(-1));
  for (const _ of [1, 2]) calls.push(await call('delete_comment', { comment_id: number, limit: number }));
  calls.push(
    await ended(await send('resources/read', { uri: `issue://issues/${second.id}` })),
    await call('list_issues'),
  );
  await save(calls);
  const text = file();
  expect(text).toContain(`comment_id: "\${capture:comment_id}", limit: ${number}`);
  expect(text).toContain('uri: "issue://issues/${capture:id}"');
  expect(text).toContain('toolError: true');
  expect(await ci()).toContain('9 passed');
  await save(calls);
  expect(file()).toBe(text);
});

test('a call is saved with the calls that its ids came from, also in what it expects', async () => {
  const { call, create, save, ci } = await tracked();
  const issue = await create('A');
  const id = {
    path: ['structuredContent', 'issues', 0, 'id'],
    matcher: 'equals',
    value: JSON.stringify(issue.id),
  };
  await save([await call('list_issues')], { expect: [id] });
  expect(await ci()).toContain('2 passed');
});

test.each([
  [{ id: 1 }, { issue_id: 1 }, true],
  [{ id: 1 }, { id: '1' }, true],
  [{ access_token: 'abcdefgh12345678' }, { token: 'abcdefgh12345678' }, true],
  [{ id: 1 }, { limit: 1 }, false],
  [{ id: 1 }, { user_id: 1 }, false],
  [{ count: 1 }, { id: 1 }, false],
  [{ id: 'my-own-id-1' }, { id: 'my-own-id-1' }, false],
])('after the result %j, %j is captured: %s', async (structuredContent, given, isCaptured) => {
  const { call, save, file } = await tracked(
    scripted({ 'tools/call': answer({ content: [], structuredContent }) }),
  );
  await call('create_issue', { slug: 'my-own-id-1' });
  await save([await call('other', given)]);
  expect(file().includes('${capture:')).toBe(isCaptured);
});

test('an id in a text is found although an argument has the same number', async () => {
  const content = [{ type: 'text', text: 'Created issue #1: Bug (priority 1)' }];
  const { call, save, file } = await tracked(scripted({ 'tools/call': answer({ content }) }));
  await call('create_issue', { title: 'Bug', priority: 1 });
  await save([await call('update_issue', { id: 1 })]);
  expect(file()).toContain('matches: "issue #([');
});

test('calls that are saved one by one on one process stay separate steps', async () => {
  const { at, call, create, save, ci, file } = await tracked();
  const saveText = (made, more) =>
    save([made], {
      expect: [
        {
          path: ['content', 0, 'text'],
          matcher: 'equals',
          value: JSON.stringify(resultOf(made).content[0].text),
        },
      ],
      ...more,
    });
  await saveText(await call('list_issues'));
  const issue = await create('A');
  await save([issue]);
  await saveText(await call('list_issues'));
  const number = wordIn(await call('add_comment', { issue_id: issue.id }));
  for (const _ of [1, 2]) await saveText(await call('delete_comment', { comment_id: number }));
  expect(await ci()).toContain('6 passed');
  expect(file().match(/capture:comment_id\w*/g)).toEqual(
    Array.from({ length: 4 }, () => 'capture:comment_id'),
  );

  // Nothing is replaced that the preview has not shown.
  await at('servers.restart');
  for (const title of ['A', 'B']) await create(title);
  await expect(saveText(await call('list_issues'))).rejects.toThrow('expects something else');
});

test('a set-up call takes neither the id of another call nor the place of a re-run', async () => {
  const { at, call, create, ended } = await tracked();
  const [kept, other] = [await create('A'), await create('B')];
  for (const { row } of [kept, await call('update_issue', { id: other.id, title: 'C' })])
    await at('setup.add', { row: row.seq });
  await at('servers.restart');
  const params = JSON.stringify({ name: 'create_issue', arguments: { title: 'Form' } });
  await ended((await at('calls.send', { method: 'tools/call', params, cause: 'restart' })).seq);
  expect(resultOf(await call('list_issues')).structuredContent.issues.map(({ title }) => title)).toEqual([
    'A',
    'Form',
  ]);
});

test('a server that is not restarted gets no second set-up', async () => {
  const port = await freePort();
  await start(tracker(String(port))).waitFor('stdout', /Ready/);
  const { at, call, create, path, runTests } = await tracked(`http://127.0.0.1:${port}/mcp`);
  await at('setup.add', { row: (await create('A')).row.seq });
  writeFileSync(path, 'version: 1\ncalls: [{ name: a, method: tools/list }]');
  await runTests();
  await at('auth.signOut');
  expect(wordIn(await call('list_issues'))).toBe(1);
});

test('the calls of a recording are saved as tests', async () => {
  const home = folder();
  const recorded = await launchInspector({ home, args: ['--record', 'r.jsonl', ...sample()] });
  const server = (await recorded.connected()).id;
  const order = { customer: 'A', items: [{ tea: 'sencha' }], delivery: { method: 'pickup' } };
  for (const [name, given] of Object.entries({ place_order: order, cancel_order: { order_id: 1002 } })) {
    const { seq } = await recorded.op('calls.send', {
      server,
      method: 'tools/call',
      params: JSON.stringify({ name, arguments: given }),
    });
    await expect.poll(async () => (await recorded.op('trace.row', { server, seq })).row.outcome).toBe('ok');
  }
  await recorded.stop();

  const { op, workspace } = await launchInspector({ home, args: ['--open', 'r.jsonl'] });
  const opened = { server: (await workspace()).launched };
  await expect
    .poll(() => op('tests.madeCalls', opened))
    .toMatchObject([{ outcome: 'ok' }, { outcome: 'ok' }]);
  const rows = (await op('tests.madeCalls', opened)).map(({ row }) => row);
  expect((await op('tests.save', { ...opened, path: 'a.yaml', rows, expect: [] })).yaml).toContain(
    '${capture:order_id}',
  );
  expect((await inspector(['--test', 'a.yaml'], { home }).done).stdout).toContain('2 passed');
});

test('set-up calls run once after each restart, with the new ids, before any other call', async () => {
  const { at, call, create, rows } = await tracked();
  const issue = await create('A');
  const updated = await call('update_issue', { id: issue.id, title: 'B' });
  for (const { row } of [updated, issue, issue]) await at('setup.add', { row: row.seq });
  await at('servers.restart');
  const { issues } = resultOf(await call('list_issues')).structuredContent;
  expect(issues).toEqual([{ id: expect.not.stringContaining(issue.id), title: 'B' }]);
  expect(await at('setup.list')).toMatchObject([
    { name: 'create_issue', outcome: 'ok' },
    { name: 'update_issue', outcome: 'ok' },
  ]);

  await at('setup.remove', { row: issue.row.seq });
  await at('setup.add', { row: (await create('C')).row.seq });
  await at('servers.restart');
  await call('list_issues');
  expect(await at('setup.list')).toMatchObject([
    { outcome: 'tool-error' },
    { error: 'It was not made, because update_issue failed.' },
  ]);
  expect(await rows({ filter: 'tool:create_issue' })).toHaveLength(3);
});

test('a value that a restart has outdated is never sent', async () => {
  const { at, create, rows } = await tracked();
  const issue = await create('A');
  await at('setup.add', { row: issue.row.seq });
  const source = { method: 'tools/call', name: 'create_issue', place: { path: ['structuredContent', 'id'] } };
  const params = JSON.stringify({ name: 'add_comment', arguments: { issue_id: issue.id } });
  await at('servers.restart');
  expect(
    await at('calls.sendFollowing', {
      method: 'tools/call',
      params,
      follows: [{ ...source, row: issue.row.seq }],
    }),
  ).toEqual({});
  expect(await rows({ filter: 'tool:add_comment' })).toEqual([]);
  expect(await at('calls.followed', { sources: [source] })).toMatchObject([
    { isOld: false, value: expect.not.stringContaining(issue.id) },
  ]);
});

test('tests meet a fresh server, before its set-up calls, also when they are re-run', async () => {
  const { at, call, create, runTests, path } = await tracked();
  const empty = {
    name: 'empty',
    method: 'tools/call',
    params: { name: 'list_issues' },
    expect: [{ path: '$.structuredContent.issues', length: 0 }],
  };
  writeFileSync(path, JSON.stringify({ version: 1, calls: [empty] }));
  await at('setup.add', { row: (await create('A')).row.seq });
  expect(await runTests({ isFresh: false })).toEqual(['failed']);
  expect(await runTests()).toEqual(['passed']);
  expect(wordIn(await call('list_issues'))).toBe(1);

  await runTests({ isFresh: false });
  await at('tests.rerun', { path });
  await at('servers.restart');
  expect(wordIn(await call('list_issues'))).toBe(1);
  expect((await at('tests.latestRun')).results).toMatchObject([{ status: 'passed' }]);
});

test('a destructive tool that was added to the file is not called by a re-run', async () => {
  const { at, call, path, rows } = await tracked(sample());
  const write = (name) =>
    writeFileSync(
      path,
      JSON.stringify({ version: 1, calls: [{ name, method: 'tools/call', params: { name } }] }),
    );
  write('echo');
  await at('tests.rerun', { path });
  write('cancel_order');
  await at('servers.restart');
  await call('echo');
  expect((await at('tests.rerunState')).error).toContain('cancel_order is marked destructive');
  expect(await rows({ filter: 'tool:cancel_order' })).toEqual([]);
});
