import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { backendFor } from '../backend/client.ts';
import { cli, inspector } from '../cli/harness.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder } from '../support/process.ts';
import { fixture, sample, unruly } from '../support/servers.ts';
import { read, recordingsIn, stdioHost } from './support.ts';

const V1 = fixture('recordings/version-1.jsonl');
const TEXT = readFileSync(V1, 'utf8');

function saved(content) {
  const file = join(folder(), 'recording.jsonl');
  writeFileSync(file, content);
  return file;
}

async function opened(file) {
  const web = await launchInspector({ args: ['--open', file] });
  const { launched } = await web.workspace();
  const at = (name, input) => web.op(name, { server: launched, ...input });
  await expect.poll(async () => (await at('servers.get')).observed.progress).toBeUndefined();
  return { ...web, at };
}

test('a recording opened under another home has the same exchanges, findings and tools', async () => {
  const live = await backendFor(unruly('stdout-noise'));
  await expect.poll(async () => (await live.view()).lists.tools?.count).toBeGreaterThan(0);
  await live.call('echo', { text: 'hello' });
  await live.ended(await live.send('no/such-method'));
  await live.at('servers.disconnect');
  const shown = async ({ at }) => {
    const problems = await at('trace.problems');
    const [protocol, output] = await Promise.all([at('trace.rows'), at('trace.rows', { view: 'console' })]);
    const details = await Promise.all(protocol.rows.map(({ seq }) => at('trace.row', { seq })));
    return { problems, protocol, output, details, tools: await at('lists.get', { kind: 'tools' }) };
  };
  const before = await shown(live);
  expect(before.problems.length).toBeGreaterThan(0);
  await live.stop();

  const copy = join(folder(), 'from a colleague.jsonl');
  copyFileSync(recordingsIn(live.home)[0], copy);
  expect(await shown(await opened(copy))).toEqual(before);
});

test('nothing that is asked of an opened recording starts its command', async () => {
  const mark = join(folder(), 'started');
  const tap = {
    type: 'stdio',
    command: process.execPath,
    args: ['-e', `fs.writeFileSync(${JSON.stringify(mark)}, '')`],
    cwd: folder(),
  };
  const web = await opened(
    saved(`${JSON.stringify({ format: 'inspector-trace', version: 1, server: 'x', tap })}\n`),
  );
  for (const [name, input] of [
    ['servers.connect'],
    ['servers.restart'],
    ['servers.watch', { enabled: true }],
    ['calls.send', { method: 'ping' }],
    ['servers.edit', { changes: [], save: true }],
  ])
    await expect(web.at(name, input)).rejects.toThrow(/400.*only be read/);
  await web.stop();
  expect(existsSync(mark)).toBe(false);
});

test('version 1 is printed as text and as exact JSON, through a filter', async () => {
  const { stdout } = await cli(['--recording', V1, '--filter', 'is:error']);
  expect(stdout).toMatch(/^ +\d+ +[\d:.]+Z +→ tools\/call place_order +tool error +[\d.]+ ms .*gyokuro.*\n$/);
  const json = await cli(['--recording', V1, '--filter', 'tool:echo 玉露', '--format', 'json']);
  expect(json.result.result.exchanges).toHaveLength(1);
  expect(json.stdout).toContain('"big":9007199254740993');
  expect((await cli(['--recording', V1, '--view', 'problems'])).stdout).toContain('[not-json]');
  expect((await cli(['--recording', V1, '--filter', 'is:wrong'])).error.message).toContain(
    'is:wrong needs one of',
  );
});

test('a file that was saved again, cut short or damaged gives all that it still has', async () => {
  const lines = TEXT.trimEnd().split('\n');
  const answer = lines.findIndex((line) => line.includes('玉露') && line.includes('"dir":"in"'));
  const cut = saved([...lines.slice(0, answer), lines[answer].slice(0, 70)].join('\n'));
  const damaged = saved(lines.toSpliced(2, 1, '{"seq":1,"time":1,"type":"spawn"}', 'garbage').join('\n'));
  const [whole, windows, short, holed] = await Promise.all([
    read(V1),
    read(saved(`\uFEFF${lines.join('\r\n\r\n')}`)),
    cli(['--recording', cut, '--format', 'json']),
    cli(['--recording', damaged, '--format', 'json']),
  ]);
  expect(windows).toEqual(whole);
  expect(short.stderr).toContain('The last line is incomplete');
  expect(short.result.result.exchanges.at(-1)).toMatchObject({ name: 'echo', outcome: 'lost' });
  expect(holed.stderr).toContain('Line 3 was skipped: its command is missing or invalid. In all, 2 lines');
  expect(holed.result.result.exchanges).toEqual(whole.exchanges.slice(1));
});

test('a file that is no recording of a known version is refused by name', async () => {
  const cases = [
    [
      TEXT.replace('"version":1', '"version":2'),
      'format version 2, and this Inspector reads up to version 1',
    ],
    ['{"mcpServers":{}}', 'is not a recording'],
    [Buffer.from(`\uFEFF${TEXT}`, 'utf16le'), 'is not UTF-8 text'],
    [gzipSync(TEXT), 'is not UTF-8 text'],
  ];
  const runs = await Promise.all(cases.map(([content]) => cli(['--recording', saved(content)])));
  expect(runs.map(({ code, error }) => [code, error.message])).toEqual(
    cases.map(([, words]) => [1, expect.stringContaining(words)]),
  );
  expect(await inspector(['--open', 'absent.jsonl']).done).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('There is no file absent.jsonl'),
  });
});

test('--no-record keeps nothing, and the wrapped config of a server leads a host through a tap', async () => {
  const [home, state] = [folder(), folder()];
  const web = await backendFor(['--no-record', ...sample()], { home, env: { MCP_STORAGE_DIR: state } });
  expect((await web.call('echo', { text: 'kept in view' })).text).toContain('kept in view');
  expect(await web.op('recordings.list')).toMatchObject({ recordings: [], isRecording: false });

  const { command, args, env } = JSON.parse(
    (await web.at('export.tapConfig', { host: 'claude-desktop' })).text,
  ).mcpServers.sample;
  const host = await stdioHost('Claude', [command, ...args], home, { ...env, PATH: '' });
  const taps = async () => (await web.workspace()).servers.filter(({ source }) => source === 'tap');
  await expect
    .poll(taps)
    .toMatchObject([{ name: 'sample', observed: { isLive: true, host: { name: 'Claude' } } }]);
  const [{ name }] = (await web.op('recordings.list')).recordings;
  await expect(web.op('recordings.remove', { name })).rejects.toThrow('still being written');
  await expect(web.op('recordings.remove', { name: '..%2Fmcp.json' })).rejects.toThrow('404');

  process.kill(host.transport.pid, 'SIGKILL');
  await expect.poll(taps).toMatchObject([{ status: { state: 'disconnected' }, observed: { isLive: false } }]);
  await web.op('recordings.remove', { name });
  expect(await web.op('recordings.list')).toMatchObject({ recordings: [] });
});
