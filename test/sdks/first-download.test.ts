// The real uvx with an empty cache, against an index that is slower than the default connect timeout.

import { test } from 'vitest';
import { cli, inspector, scripted } from '../cli/harness.ts';
import { project } from '../named/support.ts';
import { expect, inspect } from '../support/browser.ts';
import { NODE } from '../support/process.ts';
import { modern, sample } from '../support/servers.ts';
import { connection, item } from '../support/workbench.ts';
import { openTui } from '../tui/tmux.ts';
import { argumentsOf, UV_PYTHON } from './depots.ts';
import { packageIndex } from './package-index.ts';

const SILENT = [NODE, '-e', 'process.stdin.resume()'];
const LIST = ['--method', 'tools/list'];
const RESOLVING = /uv has not started the server yet/;
const DOWNLOADING = /uv is still installing the server\. Latest: Downloading relay \(1\.9MiB\)/;

const through = (env, server) => argumentsOf({ target: ['uvx', 'relay', ...server], settings: { env } });

test('every front end shows the download, and waits for it', async () => {
  const index = await packageIndex();
  const { page } = await inspect(['uvx', 'relay', ...scripted()], { env: index.env() });
  const tui = openTui(through(index.env(), scripted()), { size: [120, 24] });
  const named = project().begin(['@shop', 'connect', ...through(index.env(), scripted())]);
  const probing = inspector([
    '--cli',
    '--protocol-era',
    'auto',
    '--method',
    'initialize',
    ...through(index.env(), modern()),
  ]);
  const checking = inspector(['--check', '--conformance=ping', ...through(index.env(), sample())]);

  await expect(page.getByText(RESOLVING)).toBeVisible();
  await tui.sees(RESOLVING);
  for (const running of [named, probing, checking]) await running.waitFor('stderr', RESOLVING);
  // It began after all the others, so their default timeouts are over too when it fails.
  const control = cli([...LIST, '--', ...SILENT]);

  index.beginDownloads();
  await expect(page.getByText(DOWNLOADING)).toBeVisible();
  await expect(connection(page)).toContainText('waiting for uv');
  await tui.sees(DOWNLOADING);
  await named.waitFor('stderr', DOWNLOADING);
  await probing.waitFor('stderr', /uv is still installing the server/);
  expect((await control).error.message).toContain('connection timeout of 15 s');

  index.endDownloads();
  await expect(item(page, 'mirror')).toBeVisible();
  await expect(page.getByText(/^uv /)).toBeHidden();
  await tui.sees(/mirror/);
  for (const { done } of [named, probing, checking]) expect(await done).toMatchObject({ code: 0 });
  expect(probing.output.stdout).toContain('2026-07-28');
  expect(probing.output.stderr).not.toContain('probe-unanswered');
});

test('a timeout that the user has set is kept, and names the variables that uv did not get', async () => {
  const index = await packageIndex();
  const args = [...LIST, '--connect-timeout', '5000', ...through(index.env(), scripted())];
  const { error } = await cli(args, { env: { HTTPS_PROXY: 'http://127.0.0.1:1' } });
  expect(error.message).toContain('connection timeout of 5 s');
  expect(error.hint).toMatch(/^uv has not started the server yet.* did not get HTTPS_PROXY/);
});

test('a silent server still fails, with a warm cache', async () => {
  const index = await packageIndex();
  index.beginDownloads();
  index.endDownloads();
  const env = index.env();
  expect((await cli([...LIST, ...through(env, scripted())])).code).toBe(0);
  const { error } = await cli([...LIST, ...through(env, SILENT)]);
  expect(error.message).toContain('connection timeout of 15 s');
  expect(error.hint).toContain('reads lines from stdin');
});

test("an index that only the user's shell names is pointed out", async () => {
  const index = await packageIndex();
  index.beginDownloads();
  index.endDownloads();
  const { UV_DEFAULT_INDEX } = index.env();
  // So that uv asks no other index.
  const args = through({ UV_PYTHON, UV_OFFLINE: '1' }, scripted());
  const { error } = await cli([...LIST, ...args], { env: { UV_DEFAULT_INDEX } });
  expect(error.hint).toMatch(/^uv did not find a package.* did not get UV_DEFAULT_INDEX/);
  const inherited = await cli([...LIST, '--inherit-env', ...through({}, scripted())], { env: index.env() });
  expect(inherited.code).toBe(0);
});
