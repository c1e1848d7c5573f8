import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, NODE } from '../support/process.ts';
import { backendFor } from './client.ts';

const source = (tool, onCall = '') => `
  import { writeFileSync } from 'node:fs';
  import { createInterface } from 'node:readline';
  for await (const line of createInterface(process.stdin)) {
    const { id, method } = JSON.parse(line);
    if (method === 'tools/call') { ${onCall} }
    const result = {
      initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } },
      'tools/list': { tools: [{ name: '${tool}', inputSchema: { type: 'object' } }] },
      'tools/call': { content: [] },
    }[method];
    if (result) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
  }`;

async function watched(text) {
  const build = join(folder(), 'build');
  const write = (content) => {
    mkdirSync(build, { recursive: true });
    writeFileSync(join(build, 'index.mjs'), content);
  };
  write(text);
  const backend = await backendFor(['--watch', NODE, join(build, 'index.mjs')]);
  const tools = async () =>
    (await backend.at('lists.get', { kind: 'tools' })).items.map((item) => JSON.parse(item).name);
  await expect.poll(tools).toHaveLength(1);
  return { ...backend, build, write, tools };
}

test('a failed start keeps watching, and the changes are those since the last good one', async () => {
  const backend = await watched(source('old'));
  backend.write('this is not JavaScript');
  await expect.poll(async () => (await backend.view()).status.state).toBe('failed');
  expect(await backend.tools()).toEqual(['old']);
  backend.write(source('new'));
  await expect.poll(backend.tools).toEqual(['new']);
  expect(await backend.at('lists.changes')).toEqual([
    { kind: 'tools', key: 'new', after: expect.stringContaining('"new"') },
    { kind: 'tools', key: 'old', before: expect.stringContaining('"old"') },
  ]);
});

test('a build that removes its folder and makes it again is followed', async () => {
  const backend = await watched(source('old'));
  rmSync(backend.build, { recursive: true });
  await expect.poll(async () => (await backend.view()).status.state).toBe('failed');
  backend.write(source('new'));
  await expect.poll(backend.tools).toEqual(['new']);
});

test("the server's own writes and ignored folders restart nothing", async () => {
  const backend = await watched(
    source('save', `writeFileSync(new URL('memory.json', import.meta.url), '{}');`),
  );
  for (const name of ['node_modules', '.git', '.venv', '__pycache__']) {
    mkdirSync(join(backend.build, name));
    writeFileSync(join(backend.build, name, 'module.js'), '');
  }
  await backend.call('save');
  await expect.poll(async () => (await backend.view()).watch.paused).toContain('memory.json');
  await backend.call('save');
  expect((await backend.view()).generation).toBe(1);
});

test('ignoring a finding restarts nothing', async () => {
  const build = folder();
  writeFileSync(join(build, 'index.mjs'), source('old'));
  const backend = await backendFor(['--watch', '--cwd', build, NODE, join(build, 'index.mjs')]);
  await expect.poll(async () => (await backend.view()).generation).toBe(1);
  await backend.at('ignores.add', { rule: 'description-missing', reason: 'Later.' });
  // A round of the file's own watcher takes longer than a restart waits.
  const { ignores } = (await backend.view()).revisions;
  await backend.at('checks.review');
  await backend.at('ignores.remove', { rule: 'description-missing' });
  await expect.poll(async () => (await backend.view()).revisions.ignores).toBeGreaterThan(ignores + 1);
  expect(await backend.view()).toMatchObject({ generation: 1, status: { state: 'connected' } });
});
