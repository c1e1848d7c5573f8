import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { launchInspector } from '../support/inspector.ts';
import { folder, POSIX } from '../support/process.ts';
import { unruly } from '../support/servers.ts';
import { isRunning } from '../support/unruly.ts';
import { callTool, cli, inspector, onTerminal, withJson } from './harness.ts';

const pidsIn = (text) => /server pid (\d+), grandchild pid (\d+)/.exec(text).slice(1).map(Number);

/** The stubborn server with its answers cut off, so that Inspector waits until it is told to stop. */
const MUTE = unruly('stubborn').toSpliced(
  1,
  0,
  '--import',
  'data:text/javascript,process.stdout.write=()=>true',
);
const WAIT = { timeout: 20_000 };

function startWaiting(mode) {
  const home = folder();
  const own = mode === '--web' ? ['--port', '0'] : ['--method', 'ping'];
  const run = inspector([mode, ...own, '--connect-timeout', '0', '--record', 'trace', '--', ...MUTE], {
    home,
  });
  const recorded = (read) => vi.waitFor(() => read(readFileSync(join(home, 'trace'), 'utf8')), WAIT);
  return { ...run, recorded };
}

test('stubborn: a call that succeeds leaves nothing behind', async () => {
  const { code, stderr } = await cli([...unruly('stubborn'), ...callTool('echo', 'text=hi')]);
  expect(code).toBe(0);
  expect(pidsIn(stderr).filter(isRunning)).toEqual([]);
});

test('in the web mode, a restart and a disconnect each end the whole tree', async () => {
  const home = folder();
  const web = await launchInspector({ home, args: ['--record', 'trace', ...unruly('stubborn')] });
  const latestPids = () => pidsIn(readFileSync(join(home, 'trace'), 'utf8').split('"type":"spawn"').at(-1));
  for (const action of ['restart', 'disconnect']) {
    const { id } = await web.connected();
    const pids = await vi.waitFor(latestPids, WAIT);
    expect(pids.filter(isRunning)).toEqual(pids);
    await web.op(`servers.${action}`, { server: id });
    await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  }
});

test.runIf(process.platform === 'linux')('closing the terminal ends the whole tree', async () => {
  const run = onTerminal([...MUTE, '--', '--method', 'ping', '--connect-timeout', '0']);
  const pids = pidsIn((await run.waitFor('stdout', /grandchild pid \d+\s/)).input);
  run.child.kill('SIGKILL');
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});

describe.runIf(POSIX)('signals', () => {
  async function interruptTwice(mode, signal) {
    const run = startWaiting(mode);
    const pids = await run.recorded(pidsIn);
    const before = pids.filter(isRunning).length;
    run.child.kill(signal);
    await run.recorded((text) => expect(text).toContain('ignoring SIGTERM'));
    run.child.kill(signal);
    return { signal, before, code: (await run.done).code, left: pids.filter(isRunning) };
  }

  test.each([
    ['--cli', { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 }],
    ['--web', { SIGINT: 0, SIGTERM: 0, SIGHUP: 0 }],
  ])('%s: each ends the whole tree, though it comes twice', async (mode, codes) => {
    const endings = await Promise.all(Object.keys(codes).map((signal) => interruptTwice(mode, signal)));
    expect(endings).toEqual(
      Object.entries(codes).map(([signal, code]) => ({ signal, before: 2, code, left: [] })),
    );
  });

  test('a reader that has stopped reading does not keep us from stopping', async () => {
    const run = inspector(['--cli', ...unruly('stderr-flood', '100000'), ...callTool('echo')]);
    run.child.stderr.pause();
    await run.waitFor('stdout', /content/);
    run.child.kill('SIGTERM');
    const [code, signal] = await once(run.child, 'exit');
    run.child.stderr.resume();
    expect([143, 'SIGTERM']).toContain(code ?? signal);
  });

  test('Ctrl-C cancels the request, and the error line is last', async () => {
    const run = inspector(['--cli', ...unruly('slow'), ...callTool('wait_seconds', 'seconds=60')]);
    await run.waitFor('stderr', /\[progress\]/);
    run.child.kill('SIGINT');
    expect(withJson(await run.done)).toMatchObject({
      code: 130,
      stdout: '',
      stderr: expect.stringMatching(/cancelled: request \d+ \(Interrupted by SIGINT/),
      error: { message: 'Interrupted by SIGINT.' },
    });
  });
});
