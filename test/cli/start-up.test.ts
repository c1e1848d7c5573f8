import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { launchInspector } from '../support/inspector.ts';
import { BIN, folder, NODE, POSIX, ROOT, start } from '../support/process.ts';
import { unruly } from '../support/servers.ts';
import { callTool, helper, inspector, scripted } from './harness.ts';

const startWeb = (args, options) => launchInspector({ args, ...options });

test('--version and --help', async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(await inspector(['--version']).done).toMatchObject({ code: 0, stdout: `${version}\n` });
  const { code, stdout } = await inspector(['--cli', '--help']).done;
  expect(code).toBe(0);
  expect(stdout).toMatch(/Examples[^]*--tool-arg KEY=VALUE[^]*Exit codes/);
  expect(stdout).not.toMatch(/--probe|--watch/);
});

test.runIf(POSIX).each([
  ['inspector --c', /^--cli\n/],
  ['inspector --cli --tool-n', /^--tool-name\n$/],
  ['inspector --cli --method tools/', /^tools\/list\ntools\/call\ntools\/describe\n$/],
])('bash completes %s', async (line, offered) => {
  const { stdout: script } = await inspector(['--completion', 'bash']).done;
  const ask = `COMP_WORDS=(${line}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _inspector; printf '%s\\n' "\${COMPREPLY[@]}"`;
  expect((await start(['bash', '-c', `${script}\n${ask}`]).done).stdout).toMatch(offered);
});

test('a one-shot call starts its server first, and loads no heavy library', async () => {
  const home = folder();
  const logger = pathToFileURL(helper('log-imports.mjs')).href;
  const args = [BIN, '--cli', ...unruly('ok'), ...callTool('echo', 'text=hi')];
  expect(
    (await start([NODE, '--import', logger, ...args], { home, env: { IMPORT_LOG: 'log' } }).done).code,
  ).toBe(0);
  const sourceOf = (log) =>
    (log.match(/^file:.*/gm) ?? []).map((url) => readFileSync(new URL(url), 'utf8')).join('\n');
  const [before, after] = readFileSync(join(home, 'log'), 'utf8')
    .split(/^spawn$/m)
    .map(sourceOf);

  expect(before).not.toContain('notifications/initialized');
  expect(after).toContain('notifications/initialized');
  const marks = /FST_ERR_|react\.transitional|code_verifier|UND_ERR_INVALID_ARG|ZodError/;
  expect(marks.exec(before + after)?.[0]).toBeUndefined();
});

describe('the web mode', () => {
  test('prints its address, serves the page and connects to the target', async () => {
    const web = await startWeb(['--request-timeout', '7', '--request-timeout', '70000', ...unruly('ok')]);
    expect(new URL(web.url).hostname).toBe('127.0.0.1');
    expect(await (await fetch(web.url)).text()).toContain('<script');
    expect((await web.connected()).config).toMatchObject({
      args: unruly('ok').slice(1),
      requestTimeout: 70_000,
    });
  });

  test('connects to the only server of a config, with the options and --watch applied', async () => {
    const home = folder();
    const [command, ...args] = unruly('ok');
    writeFileSync(join(home, 'c.json'), JSON.stringify({ mcpServers: { shop: { command, args } } }));
    const web = await startWeb(['--config', 'c.json', '-e', 'A=1', '--watch=c.json'], { home });
    expect(await web.connected()).toMatchObject({
      name: 'shop',
      config: { env: { A: '1' } },
      watch: { paths: [join(home, 'c.json')] },
    });
  });

  test('takes its token and origins from the environment, and gives the token to no server', async () => {
    const home = folder();
    const env = { MCP_PROXY_AUTH_TOKEN: 'fixed-token', ALLOWED_ORIGINS: 'http://localhost:8080/' };
    const web = await startWeb(['--inherit-env', '--record', 'trace', ...scripted()], { home, env });
    expect(web.token).toBe('fixed-token');
    const headers = { authorization: 'Bearer fixed-token', origin: 'http://localhost:8080' };
    expect((await fetch(`${web.origin}/api/servers`, { headers })).status).toBe(200);
    await web.connected();
    await web.stop();
    const trace = readFileSync(join(home, 'trace'), 'utf8');
    expect(trace).toContain('ALLOWED_ORIGINS');
    expect(trace).not.toContain('MCP_PROXY_AUTH_TOKEN');
  });

  test.runIf(process.platform === 'linux')('opens the browser', async () => {
    const home = folder();
    writeFileSync(join(home, 'xdg-open'), '#!/bin/sh\necho "$1" > opened\n', { mode: 0o755 });
    const web = await startWeb([], { home, env: { MCP_AUTO_OPEN_ENABLED: undefined, PATH: home } });
    await vi.waitFor(() => expect(readFileSync(join(home, 'opened'), 'utf8')).toBe(`${web.url}\n`), {
      timeout: 20_000,
    });
  });

  test('a chosen port that is busy is an error', async () => {
    const busy = createServer().listen(0, '127.0.0.1');
    await once(busy, 'listening');
    onTestFinished(() => void busy.close());
    const CLIENT_PORT = String(busy.address().port);
    expect(await inspector([], { env: { CLIENT_PORT } }).done).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(CLIENT_PORT),
    });
  });
});

test('a Node that is too old is named as the cause', async () => {
  const env = { NODE_OPTIONS: '--import=data:text/javascript,delete(process.getBuiltinModule)' };
  const { code, stderr } = await inspector(['--version'], { env }).done;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Inspector needs Node 20.19/)]);
});
