import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callTool, inspector, withJson } from '../cli/harness.ts';
import { project } from '../named/support.ts';
import { freePort } from '../support/network.ts';
import { folder, NODE, start } from '../support/process.ts';
import { everything, fixture, tracker } from '../support/servers.ts';
import { serverFor } from './client.ts';

const SCRIPT = fixture('tracker-server.mjs');

/** Node's own command-line debugger. */
async function attach(notice) {
  const client = start([NODE, 'inspect', /node inspect (\S+)/.exec(notice)[1]]);
  await client.waitFor('stdout', /debug> /);
  return client;
}

/** Lets a timeout of this length pass, by waiting for one that began later. */
async function outlast(ms) {
  const { call } = await serverFor(everything(), { requestTimeout: ms });
  expect((await call('trigger-long-running-operation', { duration: 60, steps: 1 })).row.outcome).toBe(
    'timed-out',
  );
}

test('a breakpoint times nothing out, and the timeout is back once the debugger has left', async () => {
  const { view, at, send, ended } = await serverFor(tracker().toSpliced(1, 0, '--inspect=127.0.0.1:0'));
  const [{ text: notice }] = (await view()).notices;
  expect([notice, (await view()).isDebugged]).toEqual([
    expect.stringContaining('A debugger can attach at 127.0.0.1:'),
    false,
  ]);
  const client = await attach(notice);
  await expect
    .poll(async () => (await view()).notices[0].text)
    .toBe('A debugger is attached, so timeouts are off.');
  await at('servers.edit', { changes: [{ path: ['requestTimeout'], to: 200 }] });

  const seq = await send('tools/call', { name: 'pause' });
  await client.waitFor('stdout', /break in/);
  await outlast(200);
  expect((await at('trace.row', { seq })).row.outcome).toBe('pending');
  client.child.stdin.write('cont\n');
  expect((await ended(seq)).text).toContain('Resumed');
  await client.stop();
  await expect.poll(async () => (await view()).isDebugged).toBe(false);
});

test('--inspect-brk waits for the debugger, and says how to attach', async () => {
  const run = inspector([
    '--cli',
    '--connect-timeout',
    '1000',
    ...callTool('list_issues'),
    '--',
    NODE,
    '--inspect-brk=127.0.0.1:0',
    SCRIPT,
  ]);
  const [notice] = await run.waitFor('stderr', /The server waits for a debugger.*\n/);
  await outlast(1000);
  const client = await attach(notice);
  await client.waitFor('stdout', /Break on start/);
  client.child.stdin.write('cont\n');
  expect(await run.done).toMatchObject({ code: 0, stdout: expect.stringContaining('0 issues') });
});

test("a debugger's port is not taken for the server's", async () => {
  const idle = [NODE, '--inspect=127.0.0.1:0', '-e', 'setInterval(() => {}, 1000)'];
  const { stderr } = await inspector([
    '--cli',
    '--connect-timeout',
    '1000',
    '--method',
    'ping',
    '--',
    ...idle,
  ]).done;
  expect(stderr).toContain('No answer to initialize');
  expect(stderr).not.toContain('it uses HTTP');
});

test('a named connection says that its server waits for a debugger', async () => {
  const { run } = project();
  const { stderr } = await run(['@d', 'connect', '--', NODE, '--inspect-brk=127.0.0.1:0', SCRIPT]);
  expect(stderr).toContain('The server waits for a debugger at 127.0.0.1:');
});

test('a breakpoint in the GET of an SSE server times nothing out', async () => {
  const [port, cwd] = [await freePort(), folder()];
  const script = `require('http').createServer((_, response) => { debugger; response.writeHead(418).end(); }).listen(${port}, '127.0.0.1');`;
  writeFileSync(join(cwd, 's.cjs'), script);
  const args = [
    '--start',
    'node --inspect-brk=127.0.0.1:0 s.cjs',
    '--connect-timeout',
    '3000',
    `http://127.0.0.1:${port}/sse`,
  ];
  const run = inspector(['--cli', ...args, '--method', 'ping'], { cwd });
  const client = await attach((await run.waitFor('stderr', /The server waits for a debugger.*\n/))[0]);
  await client.waitFor('stdout', /Break on start/);
  client.child.stdin.write('cont\n');
  await client.waitFor('stdout', /break in/);
  await outlast(3000);
  client.child.stdin.write('cont\n');
  expect(withJson(await run.done).error.status).toBe(418);
});
