// Interoperability with a server on Python's official SDK.

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { describe, expect, test, vi } from 'vitest';
import { launchInspector } from '../support/inspector.ts';
import { freePort } from '../support/network.ts';
import { INSPECTOR, POSIX, start } from '../support/process.ts';
import { fixture } from '../support/servers.ts';

const SHOP = fixture('shop_server.py');

function findPython() {
  const script = 'import sys, mcp.server.fastmcp; print(sys.executable)';
  return spawnSync(POSIX ? 'python3' : 'python', ['-c', script], { encoding: 'utf8' }).stdout?.trim();
}

const python = process.env.TEST_PYTHON || findPython();
const uv = process.env.TEST_UV || (spawnSync('uv', ['--version']).status === 0 ? 'uv' : undefined);

async function listening(transport, path) {
  const [, origin] = await start([python, SHOP, transport, '0']).waitFor('stderr', /running on (\S+) /);
  return [origin + path];
}

const TARGETS = {
  stdio: async () => [python, SHOP],
  'uv run': async () => [uv, 'run', '--no-project', '--offline', '--python', python, SHOP],
  'Streamable HTTP': () => listening('streamable-http', '/mcp'),
  SSE: () => listening('sse', '/sse'),
};

/** One connection, held by the backend for the whole test. */
async function connect(target) {
  const { op, connected, origin, token } = await launchInspector({
    args: ['--request-timeout', '3000', ...target],
  });
  const server = (await connected()).id;
  const rows = async (view) => (await op('trace.rows', { server, view, limit: 500 })).rows;

  async function call(name, args = {}) {
    const params = JSON.stringify({ name, arguments: args });
    const { seq } = await op('calls.send', { server, method: 'tools/call', params });
    const detail = () => op('trace.row', { server, seq });
    await expect.poll(async () => (await detail()).row.outcome).not.toBe('pending');
    const { row } = await detail();
    if (row.response === undefined) return row;
    // A row's detail has only the start of a long response.
    const body = await fetch(`${origin}/api/servers/${server}/events/${row.response}/body`, {
      headers: { authorization: `Bearer ${token}` },
    });
    return { ...row, result: (await body.json()).result };
  }

  return { call, rows, tools: () => op('lists.get', { server, kind: 'tools' }) };
}

const ORDER = {
  ship: { street: '宇治 1-2', zip: '12345' },
  items: [{ sku: 'tea', quantity: 2 }],
  pay: { kind: 'bank', iban: 'DE00' },
};

describe.skipIf(!python)('a Python server (needs the mcp package, 1.x)', () => {
  test.for(Object.keys(TARGETS))('over %s, answers after a timeout', async (name, { skip }) => {
    skip(name === 'uv run' && !uv, 'uv is not installed');
    const { call, rows, tools } = await connect(await TARGETS[name]());

    expect(await call('hangs')).toMatchObject({ outcome: 'timed-out' });
    const order = await call('order', ORDER);
    expect(order.outcome).toBe('ok');
    expect(JSON.parse(order.result.content[0].text)).toEqual({ items: 1, billed_to: '宇治 1-2' });

    const refused = await call('order', { ...ORDER, ship: { street: 'x', zip: 'abc' } });
    expect(refused.outcome).toBe('tool-error');
    expect(refused.result.content[0].text).toContain('ship.zip');
    expect(await call('wait_seconds', { seconds: 1 })).toMatchObject({
      outcome: 'ok',
      progress: { total: 1, message: 'step 0' },
    });
    expect((await call('rows')).result.content).toHaveLength(3000);

    const methods = (await rows('protocol')).map(({ method }) => method);
    expect(methods.filter((method) => method === 'initialize')).toHaveLength(1);
    // This SDK answers a probe for the newer era with pages of errors.
    expect(methods).not.toContain('server/discover');
    expect((await tools()).items.map((item) => JSON.parse(item).name)).toContain('tree');
  });

  const callOnce = (tool) =>
    start([...INSPECTOR, '--cli', python, SHOP, '--method', 'tools/call', '--tool-name', tool]).done;

  test('a print in front of the response is shown, and the response is kept', async () => {
    const { code, stdout, stderr } = await callOnce('prints');
    expect(code).toBe(1);
    expect(JSON.parse(stdout).content[0].text).toBe('done');
    expect(stderr).toContain('working...');
    expect(stderr).toContain('stderr');
  });

  test('an exit in mid-call comes with its code and last words', async () => {
    const { code, stderr } = await callOnce('dies');
    expect(code).toBe(1);
    expect(JSON.parse(stderr.trimEnd().split('\n').at(-1)).error).toMatchObject({
      exitCode: 7,
      stderr: expect.arrayContaining(['FATAL: database gone']),
    });
  });
});

const hasDebugpy = () => process.env.TEST_PYTHON || spawnSync(python, ['-c', 'import debugpy']).status === 0;

test.skipIf(!python || !hasDebugpy())(
  'a server that waits for debugpy is not timed out, and answers once it is attached to',
  async () => {
    const port = await freePort();
    const command = [python, '-m', 'debugpy', '--listen', String(port), '--wait-for-client', SHOP];
    const run = start([
      ...INSPECTOR,
      '--cli',
      '--method',
      'tools/list',
      '--connect-timeout',
      '1',
      '--',
      ...command,
    ]);
    await run.waitFor('stderr', new RegExp(`runs under debugpy at 127.0.0.1:${port}`));

    const socket = await vi.waitFor(async () => {
      const attempt = createConnection(port, '127.0.0.1');
      await once(attempt, 'connect');
      return attempt;
    }, 20_000);
    let [seq, heard] = [0, ''];
    socket.on('data', (chunk) => (heard += chunk)).on('error', () => {});
    // The Debug Adapter Protocol, as an editor speaks it.
    const send = (name, given) => {
      const text = JSON.stringify({ seq: ++seq, type: 'request', command: name, arguments: given });
      socket.write(`Content-Length: ${text.length}\r\n\r\n${text}`);
    };
    send('initialize', { adapterID: 'debugpy' });
    send('attach', { justMyCode: true });
    await expect.poll(() => heard).toContain('"initialized"');
    send('configurationDone', {});
    expect(await run.done).toMatchObject({ code: 0, stdout: expect.stringContaining('"tools"') });
    socket.destroy();
  },
);
