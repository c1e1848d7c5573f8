// `--check` on every server of a file.

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, NODE } from '../support/process.ts';
import { BARE_ARRAY, check, listing, tool, writeIgnores } from './check-support.ts';
import { inspector } from './harness.ts';

const SECRET = 'k3Y-9fQ2xLw81zRt';
const entry = ([command, ...args], more = {}) => ({ command, args, ...more });
const good = entry(listing(tool('fine')));
const flawed = entry(listing(tool('tag', { x: BARE_ARRAY })));
const off = { ...good, disabled: true };
const dies = entry([NODE, '-e', 'console.error("Bad key", process.env.API_KEY); process.exit(3)'], {
  env: { API_KEY: SECRET },
});

function project(mcpServers) {
  const home = folder();
  writeFileSync(join(home, 'mcp.json'), JSON.stringify({ mcpServers }));
  return { home, run: (...flags) => check(['--config', 'mcp.json', ...flags], { home }) };
}

test('a server that cannot be checked hides no other, in any format', async () => {
  const needs = { ...good, env: { TOKEN: '${env:SHOP_TOKEN}' } };
  const { run } = project({ dies, good, off, needs, flawed, typo: { comand: 'x' } });
  const text = await run();
  expect([text.code, text.error.message]).toEqual([
    1,
    '3 of 6 servers could not be checked: dies, needs, typo. --check found 1 error.',
  ]);
  expect(text.stdout).toMatch(
    /== dies ==[^]*Bad key[^]*== flawed ==[^]*Checked 2 of 6 servers[^]*off: skipped/,
  );
  expect(text.stderr.match(/^\{"error"/gm)).toHaveLength(1);

  const json = await run('--format', 'json');
  expect(json.result.summary).toMatchObject({ errors: 1, checked: 2, failed: 3, skipped: 1 });
  expect(json.result.servers).toMatchObject([
    { server: 'dies', status: 'failed', error: { stderr: [expect.stringContaining('Bad key')] } },
    { server: 'good', status: 'checked', findings: [] },
    { server: 'off', status: 'skipped' },
    { server: 'needs', status: 'failed', error: { hint: expect.stringContaining('-e SHOP_TOKEN=') } },
    { server: 'flawed', status: 'checked', findings: [{ name: 'tag' }] },
    { server: 'typo', status: 'failed' },
  ]);
  const junit = await run('--format', 'junit', '-e', 'SHOP_TOKEN=given-value');
  expect(junit.stdout).toContain('failures="1" errors="2" skipped="1"');
  const sarif = await run('--format', 'sarif');
  expect(sarif.result.runs).toMatchObject([
    { invocations: [{ executionSuccessful: false }], results: [{ properties: { server: 'flawed' } }] },
  ]);
  for (const { stdout, stderr } of [text, json, junit, sarif]) expect(stdout + stderr).not.toContain(SECRET);
});

test('the exit code follows the findings of all, and one ignore file serves them', async () => {
  const { home, run } = project({ one: flawed, two: flawed, good });
  const first = await run('--format', 'json');
  expect([first.code, first.error.message]).toEqual([6, '--check found 2 errors.']);
  expect((await run('--fail-on', 'never')).code).toBe(0);
  expect((await check(['--catalog', 'mcp.json'], { home })).stdout).toContain('Checked 3 of 3 servers');

  const [{ rule }] = first.result.servers[0].findings;
  writeIgnores(home, [
    { rule, server: 'one', reason: 'Known.' },
    { rule, server: 'gone', reason: 'Known.' },
  ]);
  const partly = (await run('--format', 'json')).result;
  expect(partly.servers.map(({ summary }) => summary.errors)).toEqual([0, 1, 0]);
  expect(partly.unusedIgnores).toMatchObject([{ server: 'gone' }]);
  writeIgnores(home, [{ rule, reason: 'Known.' }]);
  const all = await run('--format', 'json');
  expect([all.code, all.result.summary.ignored, all.result.unusedIgnores]).toEqual([0, 2, []]);
});

test("a file with one server, or --server, gives that server's own report", async () => {
  expect((await project({ good }).run('--format', 'json')).result.server).toBe('good');
  expect((await project({ good, off }).run('--server', 'off', '--format', 'json')).result.server).toBe('off');
});

test('a server that does not answer keeps its exit code, whatever the others have', async () => {
  const silent = entry([NODE, '-e', 'process.stdin.resume()'], { connectionTimeout: 300 });
  const { code, stdout } = await project({ flawed, silent }).run();
  expect([code, stdout]).toEqual([4, expect.stringContaining('flawed: 1 tool; 1 error')]);
});

test('a variable reaches only the servers whose entries name it', async () => {
  const telling = (env) =>
    entry([NODE, '-e', 'console.error(process.env.SHOP ?? process.env.OWN ?? "nothing")'], { env });
  const { run } = project({
    sets: telling({ SHOP: 'old' }),
    refers: telling({ OWN: '${SHOP}' }),
    other: telling({}),
  });
  const { result } = await run('--format', 'json', '-e', 'SHOP=tea');
  expect(result.servers.map(({ error }) => error.stderr)).toEqual([['tea'], ['tea'], ['nothing']]);
});

test('checking nothing is no pass', async () => {
  const { code, error } = await project({ off, alsoOff: off }).run();
  expect([code, error.message]).toEqual([1, expect.stringContaining('nothing was checked')]);
});

test.each([
  ['--snapshot', 'a.json'],
  ['--tool-name', 'fine'],
  ['--record', 'a.jsonl'],
  ['--header', 'Authorization: Bearer one'],
])('%s is refused for several servers', async (flag, value) => {
  const { error } = await project({ good, flawed }).run(flag, value);
  expect(error.message).toBe(`${flag} is for one server, but mcp.json has several.`);
});

test('an interruption starts no further server, and keeps what was found', async () => {
  const script = (name) => entry([NODE, '-e', `fs.writeFileSync('${name}', ''); process.stdin.resume()`]);
  const { home } = project({ good, hangs: script('first'), later: script('second') });
  const running = inspector(['--check', '--config', 'mcp.json'], { home });
  await expect.poll(() => existsSync(join(home, 'first')), { timeout: 20_000 }).toBe(true);
  running.child.kill('SIGINT');
  const { code, stdout } = await running.done;
  expect([code, existsSync(join(home, 'second'))]).toEqual([130, false]);
  expect(stdout).toContain('Checked 1 of 3 servers');
});
