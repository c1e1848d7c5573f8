// `--check --conformance`, as a user runs it.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conforming, TOKEN } from '../protocol/support.ts';
import { freePort } from '../support/network.ts';
import { consent, oauthServers } from '../support/oauth.ts';
import { folder, POSIX, start } from '../support/process.ts';
import { startHttpServer } from '../support/servers.ts';
import { check, writeIgnores } from './check-support.ts';
import { callTool, inspector } from './harness.ts';

const conformance = (args, options) => check(['--conformance', ...args], options);
const JSON_FORMAT = ['--format', 'json'];
const rulesOf = ({ findings }) =>
  findings.filter(({ spec }) => spec).map(({ rule, severity }) => `${severity} ${rule}`);

test('a correct server passes, and a plain check sends none of it', async () => {
  const run = await conformance(conforming('stdio', 'both'));
  expect(run.code).toBe(0);
  expect(run.stdout).toMatch(
    /^Conformance: \d+ passed, 0 failed, \d+ skipped \(protocol 2025-11-25 and 2026-07-28; /m,
  );
  expect(run.stdout).toMatch(/Skipped: Not for stdio\. \(foreign-origin, /);
  expect((await check(conforming('stdio', 'both'))).stdout).not.toContain('Conformance');
});

test('a MUST is an error, a SHOULD a warning and the rest a note', async () => {
  const mild = ['invalid-cursor', 'unknown-tool'];
  const run = await conformance([
    ...JSON_FORMAT,
    ...conforming('stdio', 'legacy', 'unknown-method', ...mild),
  ]);
  expect(run.code).toBe(6);
  expect(rulesOf(run.result)).toEqual([
    'error conformance-unknown-method',
    'warning conformance-invalid-cursor',
    'info conformance-unknown-tool',
  ]);
  expect((await conformance(conforming('stdio', 'legacy', ...mild))).code).toBe(0);
});

test('a server that never answers ping, returns {} for any method, takes any Origin and dies on its second client', async () => {
  const port = await freePort();
  const command = conforming('http', 'legacy', 'ping', 'unknown-method', 'foreign-origin', 'dies-on-second');
  const target = ['--start', command.map((word) => `"${word}"`).join(' '), `http://127.0.0.1:${port}/mcp`];
  const run = await conformance([...JSON_FORMAT, '--request-timeout', '2000', ...target], {
    env: { PORT: String(port) },
  });
  expect(run.code).toBe(6);
  expect(rulesOf(run.result)).toEqual(
    ['ping', 'unknown-method', 'foreign-origin', 'second-client', 'later-client'].map(
      (id) => `error conformance-${id}`,
    ),
  );
});

test('without a start command, such a URL gets the checks as its one client, and the report says what is missing', async () => {
  const url = await startHttpServer(
    conforming('http', 'legacy', 'unknown-method', 'ping-error', 'foreign-origin', 'dies-on-second'),
  );
  const { code, result } = await conformance([...JSON_FORMAT, url]);
  expect([code, ...rulesOf(result)]).toEqual([
    6,
    ...['ping', 'unknown-method', 'foreign-origin', 'second-client'].map((id) => `error conformance-${id}`),
  ]);
  expect(result.conformance.unchecked).toContain('--start');
  expect(result.unchecked).toContain('took no connection after the conformance checks');
});

test('checks that a rate limit prevents fail the command, and a URL that is down gets the usual diagnosis', async () => {
  const limited = await conformance([
    ...JSON_FORMAT,
    await startHttpServer(conforming('http', 'legacy', 'limited')),
  ]);
  expect(limited.code).toBe(6);
  expect(limited.result.findings).toMatchObject([
    { rule: 'conformance-not-run', message: expect.stringContaining('429') },
  ]);
  const down = await conformance([`http://127.0.0.1:${await freePort()}/mcp`]);
  expect([down.error.code, down.stdout]).toEqual(['unreachable', '']);
});

test.skipIf(!POSIX)('a failure shows its exchange, and its command repeats that check alone', async () => {
  const { stdout } = await conformance(conforming('stdio', 'legacy', 'unknown-method', 'invalid-cursor'));
  expect(stdout).toMatch(/→ \{.*"inspector\/no-such-method".*\n +← \{.*"result":\{\}\}/);
  expect(stdout).toContain('See: https://modelcontextprotocol.io/specification/2025-11-25/basic#messages');
  const again = await start(['sh', '-c', /Repeat: (.*)/.exec(stdout)[1]]).done;
  expect(again.code).toBe(6);
  expect(again.stdout).toContain('Conformance: 0 passed, 1 failed, 0 skipped');
  expect(again.stdout).not.toMatch(/conformance-invalid-cursor|No known problem/);
});

test('with --record, a failure names its event in the recording of the checks', async () => {
  const cwd = folder();
  const run = await conformance(
    [...JSON_FORMAT, '--record', 'a.jsonl', ...conforming('stdio', 'legacy', 'unknown-method')],
    { cwd },
  );
  const events = readFileSync(join(cwd, 'a.conformance.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { row } = run.result.findings.find(({ spec }) => spec);
  expect(events.find(({ seq }) => seq === row).text).toContain('inspector/no-such-method');
});

test('a failure can be ignored with a reason, and has its own case in JUnit and its link in SARIF', async () => {
  const cwd = folder();
  const server = conforming('stdio', 'legacy', 'unknown-method');
  const junit = (await conformance(['--format', 'junit', ...server], { cwd })).stdout;
  expect(junit).toMatch(/<testcase [^>]*name="unknown-method 2025-11-25"[^>]*>\s*<failure /);
  expect(junit).toMatch(/<testcase [^>]*name="foreign-origin"[^>]*>\s*<skipped /);
  expect(junit.match(/<failure /g)).toHaveLength(1);
  const { rules } = (await conformance(['--format', 'sarif', ...server], { cwd })).result.runs[0].tool.driver;
  expect(rules.find(({ id }) => id === 'conformance-unknown-method').helpUri).toContain('/basic#messages');
  writeIgnores(cwd, [{ rule: 'conformance-unknown-method', reason: 'Known.' }]);
  const ignored = await conformance(server, { cwd });
  expect([ignored.code, ignored.stdout]).toEqual([0, expect.stringContaining('1 ignored')]);
  expect((await check(server, { cwd })).stdout).not.toContain('matched nothing');
});

test('a protected server is checked without a sign-in, and the exit code says that the rest was not', async () => {
  const { url, log } = await oauthServers();
  const run = await conformance([...JSON_FORMAT, url], { env: { MCP_AUTO_OPEN_ENABLED: 'true' } });
  expect([run.code, run.error.code]).toEqual([3, 'auth_required']);
  const passed = run.result.conformance.results
    .filter(({ status }) => status === 'passed')
    .map((each) => each.check);
  expect(passed).toEqual(expect.arrayContaining(['no-token', 'invalid-token', 'resource-metadata']));
  expect(await log()).toMatchObject({ clients: [], grants: [] });
  expect((await check(['--conformance=no-token,resource-metadata', url])).code).toBe(0);
  const broken = await startHttpServer(conforming('http', 'legacy', 'protected', 'resource-metadata'));
  expect((await conformance([broken])).code).toBe(6);
});

test('a stored sign-in or a header opens the other checks, and no report has the token', async () => {
  const { url, log } = await oauthServers();
  const env = { MCP_STORAGE_DIR: folder() };
  const signingIn = inspector(
    ['--cli', url, ...callTool('read_note'), '--callback-url', 'http://127.0.0.1:0/oauth/callback'],
    {
      env: { ...env, MCP_AUTO_OPEN_ENABLED: 'true' },
    },
  );
  await consent((await signingIn.waitFor('stderr', /^http\S+(?=\n)/m))[0]);
  expect((await signingIn.done).code).toBe(0);
  const { stdout } = await conformance([url], { env });
  expect(stdout).toMatch(/Passed in 2025-11-25: initialize, .*ping, .*invalid-token/);
  expect(stdout).not.toContain((await log()).tokens[0]);
  const own = await startHttpServer(conforming('http', 'both', 'protected'));
  expect((await conformance([own, '--header', `Authorization: Bearer ${TOKEN}`])).code).toBe(0);
});

test('every server of a file is checked', async () => {
  const cwd = folder();
  const entry = ([command, ...args]) => ({ command, args });
  const mcpServers = {
    good: entry(conforming('stdio', 'modern')),
    bad: entry(conforming('stdio', 'legacy', 'unknown-method')),
  };
  writeFileSync(join(cwd, 'mcp.json'), JSON.stringify({ mcpServers }));
  const run = await conformance([...JSON_FORMAT, '--config', 'mcp.json'], { cwd });
  expect([run.code, ...run.result.servers.map(rulesOf)]).toEqual([
    6,
    [],
    ['error conformance-unknown-method'],
  ]);
  expect(run.result.servers[1].findings.find(({ spec }) => spec).command).toContain(
    '--config mcp.json --server=bad',
  );
});

test.each([
  [['--conformance=pign'], "There is no conformance check 'pign'."],
  [['--conformance=ping', '--probe'], 'cannot be combined with --probe'],
])('%j is refused before the server starts', async (args, message) => {
  const LOG = join(folder(), 'log');
  const run = await check([...args, '-e', `LOG=${LOG}`, ...conforming('stdio', 'legacy')]);
  expect([run.code, run.error.message, existsSync(LOG)]).toEqual([
    1,
    expect.stringContaining(message),
    false,
  ]);
});
