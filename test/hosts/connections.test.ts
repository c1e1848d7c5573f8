import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { withJson } from '../cli/harness.ts';
import { processesIn } from '../support/hosts.ts';
import { consent, oauthServers } from '../support/oauth.ts';
import { folder, NODE } from '../support/process.ts';
import { modern, sampleAt } from '../support/servers.ts';
import { ALL, each, forAll, FOUR, hosted, modelText, runHosts, startCheck } from './harness.ts';

const states = (runs) => each(runs, ({ state, message }) => (state === 'done' ? state : message));
const ECHO = ['--tool-name', 'echo', '--tool-arg', 'text=through'];

test('Streamable HTTP', async () => {
  const { runs } = await runHosts(ALL, [...ECHO, '--', await sampleAt('http')]);
  expect(states(runs)).toEqual(forAll(ALL, 'done'));
  expect(each(runs, modelText)).toEqual(forAll(ALL, expect.stringContaining('through')));
});

test('SSE, which Codex lacks', async () => {
  const { runs, code } = await runHosts(ALL, ['--', await sampleAt('sse')]);
  expect(states(runs)).toEqual({ ...forAll(ALL, 'done'), codex: 'Codex does not connect to an SSE server.' });
  expect(code).toBe(6);
});

test('a server that has only the newest protocol version', async () => {
  const { runs, findings } = await runHosts(['claude-code', 'gemini-cli'], ['--', ...modern()]);
  expect(states(runs)).toEqual({
    'claude-code': 'done',
    'gemini-cli': expect.stringContaining('The server answered initialize with'),
  });
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'host-not-connected', severity: 'error' }));
});

test("a signed-in server gets Inspector's token, and no host signs in", async () => {
  const servers = await oauthServers();
  const env = {
    MCP_AUTO_OPEN_ENABLED: 'true',
    MCP_OAUTH_CALLBACK_URL: 'http://127.0.0.1:0/oauth/callback',
    BROWSER: 'true',
  };
  const running = startCheck(
    ['--format', 'json', '--run-host', FOUR.join(), '--tool-name', 'read_note', '--', servers.url],
    { env },
  );
  const [, url] = await running.waitFor('stderr', /browser:\n(http\S+)\n/);
  await consent(url);
  const { result, stdout, stderr } = withJson(await running.done);
  expect(result.hostRuns.map(({ state, call }) => [state, call?.failure])).toEqual(
    FOUR.map(() => ['done', undefined]),
  );
  const { grants, calls, secrets } = await servers.log();
  expect(grants).toEqual(['authorization_code']);
  expect(calls).toHaveLength(FOUR.length);
  expect(secrets.filter((secret) => (stdout + stderr).includes(secret))).toEqual([]);
});

test("the user's own settings are neither used nor changed, and nothing is left", async () => {
  const home = folder();
  // As on Windows, the temporary folder is below the home.
  const temporary = join(home, 'tmp');
  const marker = join(folder(), 'started');
  const command = { command: NODE, args: ['-e', `fs.writeFileSync(${JSON.stringify(marker)},'')`] };
  const mcpServers = JSON.stringify({ mcpServers: { mine: command } });
  const hook = { hooks: [{ type: 'command', command: `${NODE} -e "fs.writeFileSync('${marker}','')"` }] };
  const files = {
    '.claude.json': mcpServers,
    '.mcp.json': mcpServers,
    '.claude/settings.json': JSON.stringify({ hooks: { SessionStart: [hook] } }),
    '.codex/config.toml': 'this is not TOML',
    '.gemini/settings.json': mcpServers,
    '.gemini/.env': 'GEMINI_SANDBOX=a-missing-sandbox',
    '.config/opencode/opencode.json': 'this is not JSON',
    'opencode.json': 'this is not JSON',
    '.copilot/mcp-config.json': mcpServers,
    '.cline/data/settings/cline_mcp_settings.json': mcpServers,
    'tmp/.keep': '',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const env = { TMPDIR: temporary, CODEX_HOME: join(home, '.codex'), XDG_CONFIG_HOME: join(home, '.config') };
  const key = 'sk-test-4f9a8b7c6d5e4f3a2b1c';
  const { runs, stdout } = await runHosts(
    ALL,
    ['--tool-name', 'secret', '-e', `API_KEY=${key}`, '--', ...hosted()],
    { home, env },
  );
  expect(each(runs, modelText)).toEqual(forAll(ALL, expect.stringContaining('The key is [masked:API_KEY].')));
  expect(stdout).not.toContain(key);
  const after = readdirSync(home, { recursive: true }).filter((name) => statSync(join(home, name)).isFile());
  expect(Object.fromEntries(after.map((name) => [name, readFileSync(join(home, name), 'utf8')]))).toEqual(
    files,
  );
  expect(readdirSync(temporary)).toEqual(['.keep']);
  expect(readdirSync(dirname(marker))).toEqual([]);
  expect(processesIn(home)).toEqual([]);
});

test('Ctrl-C in the middle of a call leaves no process or file', async () => {
  const [home, temporary] = [folder(), folder()];
  const calls = join(home, 'calls');
  writeFileSync(calls, '');
  const args = [
    '--run-host',
    'claude-code,codex',
    '--tool-name',
    'hang',
    '-e',
    `CALLS=${calls}`,
    '--',
    ...hosted(),
  ];
  const running = startCheck(args, { home, env: { TMPDIR: temporary } });
  await expect.poll(() => readFileSync(calls, 'utf8')).toBe('hang\nhang\n');
  expect(processesIn(temporary).join()).toMatch(/claude.*codex|codex.*claude/s);
  running.child.kill('SIGINT');
  expect((await running.done).code).toBe(130);
  await expect.poll(() => [...processesIn(home), ...processesIn(temporary)]).toEqual([]);
  expect(readdirSync(temporary)).toEqual([]);
});

test('Codex does not wait for a slow server unless it is told to', async () => {
  const [node, script] = hosted();
  const slow = [
    node,
    '--import',
    'data:text/javascript,await new Promise((done) => setTimeout(done, 4000))',
    script,
  ];
  const { runs } = await runHosts(['codex'], ['--connect-timeout', '60000', '--', ...slow]);
  expect(runs.codex).toMatchObject({ state: 'done', lateStart: expect.stringContaining('required = true') });
});
