import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diary, SERVER, succeeded, windowsProject } from './support.ts';

function named() {
  const project = windowsProject();
  const folder = join(project.home, '.mcp-inspector/state/instances');
  const records = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
  return { ...project, records, at: (...args) => succeeded(project.run('@日記', ...args)) };
}

test('a background Inspector keeps a server on a named pipe, through a restart and an edit', async () => {
  const { at, records, saved, write, source, expectNothingLeft } = named();
  await at('connect', '--watch', '--', ...diary());
  expect(records()).toMatchObject([{ kind: 'background', socket: expect.stringContaining('\\\\.\\pipe\\') }]);
  expect(await at('call', 'write', 'text=月 曜')).toBe('Kept 月 曜\n');
  await at('restart');
  expect(await at('call', 'write', 'text=火')).toBe('Kept 月 曜, 火\n');
  write(SERVER, source.replace("'Kept'", "'Noted'"));
  expect(await at('call', 'write', 'text=水')).toBe('Noted 月 曜, 火, 水\n');
  expect(await at('log')).toContain('書きました: 水');
  await at('stop');
  expect(saved()).toEqual(['月 曜', '火', '水']);
  await expectNothingLeft();
});

test('after the background Inspector is killed, a command says so, and connect starts another', async () => {
  const { at, run, node, records, expectNothingLeft } = named();
  await at('connect', '--', ...diary());
  await succeeded(node('-e', `process.kill(${records()[0].pid})`).done);
  await expectNothingLeft();
  expect(await run('@日記', 'tools')).toMatchObject({
    code: 4,
    stderr: expect.stringContaining('was killed'),
  });
  await at('connect', '--', ...diary());
  expect(await at('tools')).toContain('write');
  await at('stop');
});

test('commands that connect at once share one background Inspector', async () => {
  const { run, records } = named();
  await Promise.all(['@a', '@b', '@c'].map((name) => succeeded(run(name, 'connect', '--', ...diary()))));
  expect(records().map(({ servers }) => servers.map(({ name }) => name).toSorted())).toEqual([
    ['a', 'b', 'c'],
  ]);
});

test('an edit is built before the next call, and a failed build is shown', async () => {
  const { at, run, write, source } = named();
  const build = `const source = fs.readFileSync('src/日 記.ts', 'utf8');
    if (source === 'BROKEN') throw new Error('型が違います');
    fs.mkdirSync('build', { recursive: true });
    fs.writeFileSync('build/日 記.mjs', source);`;
  write('build.cjs', `const fs = require('node:fs'); ${build}`);
  write('src/日 記.ts', source);
  await at('connect', '--build', 'node build.cjs', '--', 'node', 'build\\日 記.mjs');
  write('src/日 記.ts', 'BROKEN');
  expect((await run('@日記', 'call', 'write', 'text=金')).stderr).toContain('型が違います');
  write('src/日 記.ts', source.replace("'Kept'", "'Built'"));
  expect(await at('call', 'write', 'text=土')).toBe('Built 土\n');
});

test('--mcp reaches a named connection', async () => {
  const { at, call } = named();
  await at('connect', '--', ...diary());
  const clientInfo = { name: 'agent', version: '1.0.0' };
  const messages = [
    { id: 1, method: 'initialize', params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo } },
    { method: 'notifications/initialized' },
    {
      id: 2,
      method: 'tools/call',
      params: { name: 'call_tool', arguments: { server: '日記', name: 'write', arguments: '{"text":"木"}' } },
    },
  ];
  expect(await succeeded(call(messages, '--mcp'))).toContain('Kept 木');
});
