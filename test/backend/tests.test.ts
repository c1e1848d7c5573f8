import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asking } from '../support/servers.ts';
import { backendFor } from './client.ts';

test('a call is saved with its answers and without its secrets, and then runs', async () => {
  const backend = await backendFor(['-e', 'API_KEY=sk-0123456789', ...asking()]);
  const { at, view } = backend;
  const path = 'deep/a.yaml';
  const file = join(backend.home, path);
  const params = '{"name":"book","arguments":{}}';
  const row = await backend.send('tools/call', params);
  const answer = async (kind, result) => {
    await expect.poll(async () => (await view()).inputs[0]?.kind).toBe(kind);
    await at('POST', `/inputs/${(await view()).inputs[0].id}`, { result: JSON.stringify(result) });
  };
  await answer('form', { action: 'accept', content: { guest: 'sk-0123456789' } });
  await answer('sampling', { role: 'assistant', model: 'm', content: { type: 'text', text: 'Welcome' } });
  await expect.poll(async () => (await at('GET', `/rows/${row}`)).row.followUp.outcome).toBe('ok');

  const expectation = { path: ['content', 0, 'text'], matcher: 'contains', value: '"[masked:API_KEY]"' };
  await at('POST', '/tests/calls', { path, row, method: 'tools/call', params, expect: [expectation] });
  const written = readFileSync(file, 'utf8');
  expect(written).toContain('content: { guest: "${env:API_KEY}" }');
  expect(written).not.toContain('sk-0');
  const ended = async () => {
    await expect.poll(async () => (await at('GET', '/tests/run')).run.isRunning).toBe(false);
    return (await at('GET', '/tests/run')).run.results;
  };
  await at('POST', '/tests/run', { path });
  expect(await ended()).toMatchObject([{ name: 'book', status: 'passed' }]);

  const { revision } = await at('GET', `/tests/file?path=${path}`);
  const put = (text, base) => at('PUT', '/tests/file', { path, text, revision: base });
  await expect(put(`${written}# sk-0123456789`, revision)).rejects.toThrow('A secret does not belong');
  writeFileSync(file, '# sk-0123456789\r\n');
  await expect(put(written, revision)).rejects.toThrow('has changed on disk');
  const changed = await at('GET', `/tests/file?path=${path}`);
  expect(changed.text).toBe('# [masked:API_KEY]\n');
  const slow = '- { name: a, method: tools/call, params: { name: steep, arguments: { ending: never } } }';
  await put(`version: 1\ncalls:\n${slow}\n- { name: b, method: tools/list }`, changed.revision);
  expect(readFileSync(file, 'utf8')).toMatch(/^version: 1\r\ncalls:\r\n/);
  await expect(at('GET', '/tests/file?path=.bashrc')).rejects.toThrow('must end in .yaml');

  await at('POST', '/tests/run', { path });
  await expect(at('POST', '/tests/run', { path })).rejects.toThrow('running already');
  await at('DELETE', '/tests/run');
  expect((await ended()).map(({ reason }) => reason)).toEqual([
    'The run was stopped.',
    'The run was stopped.',
  ]);
});

test('disconnecting during a run skips the rest, and the backend goes on', async () => {
  const { at, view, home } = await backendFor(asking());
  const slow = '- { name: a, method: tools/call, params: { name: steep, arguments: { ending: never } } }';
  writeFileSync(join(home, 'a.yaml'), `version: 1\ncalls:\n${slow}\n- { name: b, method: tools/list }`);
  await at('POST', '/tests/run', { path: 'a.yaml' });
  await at('POST', '/disconnect');
  await expect.poll(async () => (await at('GET', '/tests/run')).run.isRunning).toBe(false);
  expect((await at('GET', '/tests/run')).run.results).toMatchObject([
    { status: 'failed' },
    { status: 'skipped', reason: 'The server is no longer connected.' },
  ]);
  expect((await view()).status.state).toBe('disconnected');
});
