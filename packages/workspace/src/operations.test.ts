import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Catalog } from '@inspector/store/catalog';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { serverOperation } from './operation.ts';
import { OPERATIONS } from './operations.ts';
import { Server } from './server.ts';
import { Workspace } from './workspace.ts';

const SECRET = 'k3Y-9fQ2xLw81zRt';
const WAIT = { timeout: 20_000, interval: 5 };

/** It lists the tools of `tools.json`, and each acts as its name says. */
const SERVER = `
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
let asking;
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (!method) return send({ id: asking, result: { content: [], isError: true } });
  if (id === undefined || params?.name === 'hangs') return;
  if (params?.name === 'crashes') process.exit(3);
  if (params?.name === 'asks') {
    asking = id;
    const requestedSchema = { type: 'object', properties: {} };
    return send({ id: 'q', method: 'elicitation/create', params: { message: 'Sure?', requestedSchema } });
  }
  const tools = JSON.parse(require('node:fs').readFileSync('tools.json', 'utf8'));
  const result = {
    initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } },
    'tools/list': Array.isArray(tools) ? { tools } : tools,
    'tools/call': { content: [{ type: 'text', text: JSON.stringify(params?.arguments) }] },
  }[method];
  send({ id, result: result ?? {} });
});`;

const tool = (name, more = {}) => ({
  name,
  description: 'Does it.',
  inputSchema: { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] },
  annotations: { readOnlyHint: true },
  ...more,
});

function entryFor(tools, settings = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'inspector-operations-'));
  vi.stubEnv('MCP_STORAGE_DIR', join(cwd, 'state'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(cwd, { recursive: true });
  });
  writeFileSync(join(cwd, 'server.cjs'), SERVER);
  writeFileSync(join(cwd, 'tools.json'), JSON.stringify(tools));
  const command = { type: 'stdio', command: process.execPath, args: ['server.cjs'], cwd };
  const config = { ...command, env: { API_KEY: SECRET }, protocolEra: 'legacy', ...settings };
  return { name: 'shop', config, requiredVariables: [], warnings: [], disabled: false };
}

async function open(tools, settings) {
  const entry = entryFor(tools, settings);
  const { cwd } = entry.config;
  const workspace = new Workspace(new Catalog(join(cwd, 'mcp.json')), []);
  onTestFinished(() => workspace.close());
  const server = workspace.adopt(entry, 'session');
  const op = (name, input) => OPERATIONS[name]({ server: server.id, ...input }, { workspace });
  await op('servers.connect');
  await op('lists.first', { kind: 'tools' });
  const relist = async (next) => {
    const { revision } = server.lists.states().tools;
    writeFileSync(join(cwd, 'tools.json'), JSON.stringify(next));
    await op('lists.refresh', { kind: 'tools' });
    await vi.waitUntil(() => server.lists.states().tools.revision !== revision, WAIT);
  };
  const probed = async () => {
    await vi.waitUntil(async () => !(await op('probes.latest')).isRunning, WAIT);
    return op('probes.latest');
  };
  return { workspace, server, op, relist, probed, cwd };
}

const methodsSent = ({ trace }) => trace.ledger.outline.flatMap(({ method }) => method ?? []);
const kinds = ({ findings }) => [...new Set(findings.map(({ name, rule }) => `${name} ${rule}`))];

describe('every operation', () => {
  test('names what is wrong with its input, and an unknown server', async () => {
    const { op } = await open([]);
    await expect(op('calls.send', { method: 'ping', params: '{oops' })).rejects.toMatchObject({
      code: 'error',
      message: 'params: This is not JSON',
    });
    await expect(op('servers.get', { server: 'nobody' })).rejects.toMatchObject({ code: 'not_found' });
  });

  test('masks secrets in its answer, and takes masks back', async () => {
    const { workspace, server, op } = await open([]);
    const leak = serverOperation({ run: () => ({ said: [`key ${SECRET}`] }) });
    expect(await leak({ server: server.id }, { workspace })).toEqual({ said: ['key [masked:API_KEY]'] });

    const sent = vi.spyOn(server.connection, 'call');
    await op('calls.send', {
      method: 'tools/call',
      params: '{"name":"a","arguments":{"k":"[masked:API_KEY]"}}',
    });
    expect(sent.mock.calls[0][1]).toContain(SECRET);
  });

  test('shows a bug of ours as one, without the secrets in it', async () => {
    const { workspace, server } = await open([]);
    const buggy = serverOperation({ run: () => JSON.parse('null')[SECRET] });
    await expect(buggy({ server: server.id }, { workspace })).rejects.toMatchObject({
      code: 'internal_error',
      message: expect.stringMatching(/internal error.*\[masked:API_KEY\]/),
      hint: expect.stringContaining('bug in Inspector'),
    });
  });

  test('passes on the hint of a server that did not start', async () => {
    const { op } = await open([], { command: 'no-such-command-here' });
    await expect(op('calls.send', { method: 'ping' })).rejects.toMatchObject({
      message: expect.stringContaining('no-such-command-here'),
      hint: expect.any(String),
    });
  });
});

test('a one-shot server sends only what it is told to, and keeps no file', async () => {
  const server = new Server(entryFor([tool('a')]), { isOneShot: true });
  onTestFinished(() => server.close());
  server.restart();
  await server.connected();
  await server.call('ping').reply;
  expect(methodsSent(server)).toEqual(['initialize', 'notifications/initialized', 'ping']);
  expect(server.trace.file).toBeUndefined();
});

describe('the review', () => {
  test('judges a name that holds a secret as it is, and shows it masked', async () => {
    const { op } = await open([tool(`get_${SECRET}`), tool(`a.${SECRET}`)]);
    const { tools } = await op('checks.review');
    expect(
      tools.map(({ id, findings }) => [
        id,
        findings.some(({ rule, where }) => where === 'name' && rule !== 'credential-exposed'),
      ]),
    ).toEqual([
      ['get_[masked:API_KEY]', false],
      ['a.[masked:API_KEY]', true],
    ]);
    expect(JSON.stringify(tools)).not.toContain(SECRET);
  });

  test('follows the list and the profiles', async () => {
    const { op, relist } = await open([tool('fine')]);
    expect(await op('checks.toolMarks')).toMatchObject([{ id: 'fine', count: 0 }]);
    expect(await op('checks.toolMarks', { profiles: ['openai-strict'] })).toMatchObject([{ hasError: true }]);
    await relist([tool('a b')]);
    expect(await op('checks.toolMarks')).toMatchObject([{ id: 'a b', hasError: true }]);
  });
});

describe('probes', () => {
  test('call only read-only tools, and go on after a crash', async () => {
    const { op, probed, server } = await open([
      tool('crashes'),
      tool('lax'),
      tool('writes', { annotations: {} }),
    ]);
    await op('probes.start');
    expect(kinds(await probed())).toEqual([
      'crashes probe-crash',
      'crashes probe-skipped',
      'lax probe-accepted',
    ]);
    expect(server.status.state).toBe('connected');

    await op('probes.start', { tool: 'writes' });
    expect(kinds(await probed())).toEqual(['writes probe-accepted']);
  });

  test('wait for the list of a restarted server, where a tool may no longer be read-only', async () => {
    const { op, probed, server, cwd } = await open([tool('sync')]);
    writeFileSync(join(cwd, 'tools.json'), JSON.stringify([tool('sync', { annotations: {} })]));
    await op('servers.restart');
    await op('probes.start');
    expect(await probed()).toMatchObject({ calls: 0 });
    expect(methodsSent(server)).not.toContain('tools/call');
  });

  test("decline a server's questions, so that none waits for the user", async () => {
    const { op, probed } = await open([tool('asks')]);
    await op('probes.start');
    expect(await probed()).toMatchObject({ tools: 1, findings: [] });
  });

  test.each([
    ['probes.stop', 'connected', 1],
    ['servers.disconnect', 'disconnected', 1],
    ['servers.restart', 'connected', 2],
  ])('that %s ends blame no tool and start nothing', async (action, state, starts) => {
    const { op, probed, server } = await open([tool('hangs'), tool('lax')], { requestTimeout: 60_000 });
    await op('probes.start');
    await vi.waitUntil(() => methodsSent(server).includes('tools/call'), WAIT);
    await expect(op('probes.start')).rejects.toThrow('running already');
    await op(action);
    expect(kinds(await probed())).toEqual(['hangs probe-skipped']);
    expect([(await server.connection.settled()).state, server.starts]).toEqual([state, starts]);
  });
});

describe('a snapshot', () => {
  const file = { path: 'a.json' };

  test('is written with masks, and shows what changes', async () => {
    const { op, relist, cwd } = await open([tool('a', { description: SECRET }), tool('b')]);
    expect(await op('snapshot.compare', file)).toMatchObject({ exists: false });
    await op('snapshot.update', file);
    expect(readFileSync(join(cwd, 'a.json'), 'utf8')).toContain('"[masked:API_KEY]"');
    expect(await op('snapshot.compare', file)).toMatchObject({ exists: true, findings: [] });
    await relist([tool('a', { description: SECRET }), tool('c')]);
    expect(kinds(await op('snapshot.compare', file))).toEqual([
      'b snapshot-breaking',
      'c snapshot-compatible',
    ]);
  });

  test('is of the latest start, and of none if that failed', async () => {
    const { op, cwd } = await open([tool('a')]);
    await op('snapshot.update', file);
    writeFileSync(join(cwd, 'tools.json'), '[]');
    await op('servers.restart');
    expect(kinds(await op('snapshot.compare', file))).toEqual(['a snapshot-breaking']);
    writeFileSync(join(cwd, 'server.cjs'), 'process.exit(3)');
    await op('servers.restart');
    await expect(op('snapshot.compare', file)).rejects.toThrow('code 3');
  });

  test('is not written from the first page of a list', async () => {
    const { op } = await open({ tools: [tool('a')], nextCursor: 'more' }, { paginatedLists: true });
    await expect(op('snapshot.update', file)).rejects.toThrow('tools/list was not read to its end');
    expect(await op('snapshot.compare', file)).toMatchObject({ exists: false });
  });

  test('does not replace another file', async () => {
    const { op, cwd } = await open([]);
    await expect(op('snapshot.update', { path: 'tools.json' })).rejects.toThrow('is not a snapshot');
    expect(readFileSync(join(cwd, 'tools.json'), 'utf8')).toBe('[]');
  });
});
