// A launcher that is still downloading the server. test/sdks does the same with the real uvx and the real clock.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { project } from '../named/support.ts';
import { configFor, newConnection, rulesOf } from '../support/connection.ts';
import { freePort } from '../support/network.ts';
import { folder, NODE, POSIX } from '../support/process.ts';
import { fixture, modern, sample } from '../support/servers.ts';
import { cli, inspector, scripted } from './harness.ts';

const DOWNLOADING = 'Downloading botocore (16.9MiB)';
const SILENT = [NODE, '-e', 'console.error("up"); process.stdin.resume()'];
const MINUTE = 60_000;
const STEPS = 10;

function launcher(name, server, variables = {}) {
  const [path, GATE] = [join(folder(), name), join(folder(), 'gate')];
  writeFileSync(join(path, '../package.json'), '{"type":"module"}');
  writeFileSync(path, `#!${NODE}\n${readFileSync(fixture('slow-launcher.mjs'), 'utf8')}`, { mode: 0o755 });
  const env = { GATE, ...variables };
  const options = Object.entries(env).flatMap(([key, value]) => ['-e', `${key}=${value}`]);
  return { command: [path, ...server], env, options, finish: () => writeFileSync(GATE, '') };
}

/** Resolves once a process has written that line. It needs no clock. */
const logged = ({ trace }, text) =>
  new Promise(
    (resolve) =>
      void trace.subscribe((event) => event.type === 'stderr' && event.text === text && resolve(text)),
  );

describe.runIf(POSIX)('on a clock that the test moves', () => {
  afterEach(() => void vi.useRealTimers());

  async function starting(name, server, variables, settings) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    const { command, env, finish } = launcher(name, server, { BEFORE: 'warning: begun', ...variables });
    const connection = newConnection();
    const begun = logged(connection, env.BEFORE);
    const status = connection.connect(configFor(command, { env, ...settings }));
    await begun;
    /** The wait must be over already. `waitUntil` moves the clock on, which the end of the process needs. */
    const failure = async () => {
      expect(connection.pid).toBeUndefined();
      await vi.waitUntil(() => connection.status.state === 'failed', { timeout: 20_000 });
      return (await status).failure;
    };
    return { connection, finish, status, failure };
  }

  async function pass(ms) {
    for (let step = 0; step < STEPS; step++) {
      vi.advanceTimersByTime(ms / STEPS);
      await new Promise((resolve) => setImmediate(resolve));
    }
  }

  test.each([
    ['uvx', DOWNLOADING, `uv is still installing the server. Latest: ${DOWNLOADING}`],
    ['npx', 'warning: begun', 'npx has not started the server yet.'],
    ['mvn', '[INFO] Scanning for projects...', 'Maven may still be building the server.'],
    ['start', '0123456789ab: Pulling fs layer', "Docker is still pulling the server's image."],
  ])('%s is waited for, and the probe of the version with it', async (name, BEFORE, notice) => {
    const { connection, finish, status } = await starting(
      name,
      modern(),
      { BEFORE },
      { protocolEra: 'auto' },
    );
    await pass(MINUTE);
    expect(connection.status.state).toBe('connecting');
    expect(connection.launcher.notice).toContain(notice);
    finish();
    expect(await status).toMatchObject({ state: 'connected', greeting: { era: 'modern' } });
    expect(connection.launcher.notice).toBeUndefined();
    expect(rulesOf(await connection.trace.problems())).not.toContain('probe-unanswered');
  });

  test.each([
    ['its processes show', 'npx', {}, 20_000],
    ['it says', 'uvx', { BEFORE: DOWNLOADING, AFTER: 'Installed 2 packages in 3ms' }, MINUTE],
    ["the server's own output shows", 'mvn', {}, 20_000],
  ])('a silent server fails once %s that the launcher is done', async (_, name, variables, ms) => {
    const { connection, finish, failure } = await starting(name, SILENT, variables);
    await pass(MINUTE);
    const isUp = logged(connection, 'up');
    finish();
    await isUp;
    await pass(ms);
    const { message, hint } = await failure();
    expect(message).toContain('connection timeout of 15 s');
    expect(hint).toContain('reads lines from stdin');
  });

  test('a download that makes no progress fails', async () => {
    const { failure } = await starting('uvx', scripted(), { BEFORE: DOWNLOADING });
    await pass(5 * MINUTE + 1000);
    expect(await failure()).toMatchObject({
      message: 'uv showed no progress for 5 minutes.',
      hint: expect.stringContaining(DOWNLOADING),
    });
  });

  test('a timeout that the user has set is kept, and blames the download', async () => {
    const settings = { connectionTimeout: 30_000, protocolEra: 'auto' };
    const { connection, failure } = await starting('uvx', scripted(), { BEFORE: DOWNLOADING }, settings);
    await pass(31_000);
    expect(await failure()).toMatchObject({
      message: expect.stringContaining('connection timeout of 30 s'),
      hint: expect.stringContaining('uv is still installing the server'),
    });
    expect(rulesOf(await connection.trace.problems())).toEqual([]);
  });

  test('the start command of a URL is waited for too', async () => {
    vi.useFakeTimers({ toFake: ['performance'] });
    const port = await freePort();
    const { command, env, finish } = launcher('uvx', sample('--transport', 'http', '--port', String(port)), {
      BEFORE: DOWNLOADING,
    });
    const connection = newConnection();
    const begun = logged(connection, DOWNLOADING);
    const startCommand = command.map((word) => `'${word}'`).join(' ');
    const status = connection.connect(
      configFor(`http://127.0.0.1:${port}/mcp`, { startCommand, startEnv: env }),
    );
    await begun;
    vi.advanceTimersByTime(MINUTE);
    finish();
    expect((await status).state).toBe('connected');
  });
});

describe.runIf(POSIX)('what is said', () => {
  test('a one-shot command says what it waits for', async () => {
    const { command, options, finish } = launcher('npx', scripted());
    const running = inspector(['--cli', '--method', 'tools/list', ...options, '--', ...command]);
    await running.waitFor('stderr', /npx has not started the server yet/);
    finish();
    expect(await running.done).toMatchObject({ code: 0, stdout: expect.stringContaining('mirror') });
  });

  test('a named connection shows the progress', async () => {
    const { command, options, finish } = launcher('uvx', scripted(), { BEFORE: DOWNLOADING });
    const running = project().begin(['@shop', 'connect', ...options, '--', ...command]);
    await running.waitFor('stderr', /uv is still installing the server\. Latest: Downloading botocore/);
    finish();
    expect((await running.done).code).toBe(0);
  });

  const UNTRUSTED =
    'error: Failed to fetch: `https://index.test/a/`\n  cause: invalid peer certificate: UnknownIssuer';
  test.each([
    [
      'uvx',
      UNTRUSTED,
      { SSL_CERT_FILE: '/ca.pem', UV_INDEX_URL: 'https://index.test', GOPROXY: 'off' },
      /^uv does not trust .* did not get SSL_CERT_FILE, UV_INDEX_URL from/,
    ],
    ['uvx', UNTRUSTED, {}, /^uv does not trust .* name its file/],
    [
      'npx',
      'npm error code ETIMEDOUT',
      { https_proxy: 'http://127.0.0.1:1' },
      /^npx could not download .* did not get https_proxy from/,
    ],
    ['npx', 'npm error code E404', {}, /^npx did not find a package/],
    [
      'uvx',
      'SSLError: certificate verify failed',
      { SSL_CERT_FILE: '/ca.pem' },
      /^The last error in its stderr/,
    ],
  ])('%s fails with %j', async (name, AFTER, env, hint) => {
    const { command, options, finish } = launcher(name, ['a'], { AFTER, EXIT: '2' });
    finish();
    const { error } = await cli(['--method', 'tools/list', ...options, '--', ...command], { env });
    expect(error.hint).toMatch(hint);
  });
});
