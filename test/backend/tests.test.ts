import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { asking, flawed, obedient } from '../support/servers.ts';
import { serverFor } from './client.ts';

const SECRET = { env: { API_KEY: 'sk-0123456789' } };
const SLOW = '- { name: a, method: tools/call, params: { name: steep, arguments: { ending: never } } }';
const TWO_CALLS = `version: 1\ncalls:\n${SLOW}\n- { name: b, method: tools/list }`;
const path = 'deep/a.yaml';

async function resultsOf(at) {
  await expect.poll(async () => (await at('tests.latestRun')).isRunning).toBe(false);
  return (await at('tests.latestRun')).results;
}

test('a call is saved with its answers and without its secrets, and then runs', async () => {
  const backend = await serverFor(asking(), SECRET);
  const { at, view } = backend;
  const file = join(backend.home, path);
  const params = '{"name":"book","arguments":{}}';
  const row = await backend.send('tools/call', params);
  const answer = async (kind, result) => {
    await expect.poll(async () => (await view()).inputs[0]?.kind).toBe(kind);
    await at('inputs.answer', {
      input: (await view()).inputs[0].id,
      answer: { result: JSON.stringify(result) },
    });
  };
  await answer('form', { action: 'accept', content: { guest: 'sk-0123456789' } });
  await answer('sampling', { role: 'assistant', model: 'm', content: { type: 'text', text: 'Welcome' } });
  await expect.poll(async () => (await at('trace.row', { seq: row })).row.followUp.outcome).toBe('ok');

  const expectation = { path: ['content', 0, 'text'], matcher: 'contains', value: '"[masked:API_KEY]"' };
  await at('tests.save', { path, rows: [row], expect: [expectation] });
  const written = readFileSync(file, 'utf8');
  expect(written).toContain('content: { guest: "${env:API_KEY}" }');
  expect(written).not.toContain('sk-0');
  await at('tests.start', { path });
  expect(await resultsOf(at)).toMatchObject([{ name: 'book', status: 'passed' }]);
});

test('a file is saved with its line ends, but not with a secret or over a change on disk', async () => {
  const { at, home } = await serverFor(obedient(), SECRET);
  const file = join(home, path);
  mkdirSync(dirname(file));
  writeFileSync(file, TWO_CALLS);
  const { revision } = await at('tests.read', { path });
  const put = (text, base) => at('tests.write', { path, text, revision: base });
  await expect(put(`${TWO_CALLS}# sk-0123456789`, revision)).rejects.toThrow('A secret does not belong');
  writeFileSync(file, '# sk-0123456789\r\n');
  await expect(put(TWO_CALLS, revision)).rejects.toThrow('has changed on disk');
  const changed = await at('tests.read', { path });
  expect(changed.text).toBe('# [masked:API_KEY]\n');
  await put(TWO_CALLS, changed.revision);
  expect(readFileSync(file, 'utf8')).toMatch(/^version: 1\r\ncalls:\r\n/);
  await expect(at('tests.read', { path: '.bashrc' })).rejects.toThrow('must end in .yaml');
});

test('one run goes at a time, and can be stopped', async () => {
  const { at, home } = await serverFor(asking());
  writeFileSync(join(home, 'a.yaml'), TWO_CALLS);
  await at('tests.start', { path: 'a.yaml' });
  await expect(at('tests.start', { path: 'a.yaml' })).rejects.toThrow('running already');
  await at('tests.stop');
  expect((await resultsOf(at)).map(({ reason }) => reason)).toEqual([
    'The run was stopped.',
    'The run was stopped.',
  ]);
});

test('a run is stopped while tools/list hangs', async () => {
  const { at, home } = await serverFor(flawed('2025-11-25', 'list-hangs'), { requestTimeout: 0 });
  writeFileSync(join(home, 'a.yaml'), TWO_CALLS);
  await at('tests.start', { path: 'a.yaml' });
  await at('tests.stop');
  expect(await resultsOf(at)).toMatchObject([{ status: 'skipped' }, { status: 'skipped' }]);
});

test('disconnecting during a run skips the rest, and the backend goes on', async () => {
  const { at, view, home } = await serverFor(asking());
  writeFileSync(join(home, 'a.yaml'), TWO_CALLS);
  await at('tests.start', { path: 'a.yaml' });
  await expect
    .poll(async () => (await at('trace.rows', { filter: 'method:tools/call' })).rows)
    .not.toEqual([]);
  await at('servers.disconnect');
  expect(await resultsOf(at)).toMatchObject([
    { status: 'failed' },
    { status: 'skipped', reason: 'The server is no longer connected.' },
  ]);
  expect((await view()).status.state).toBe('disconnected');
});
