// Exit code 0 means that nothing was found which hosts refuse.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, POSIX } from '../support/process.ts';
import { flawed, sample } from '../support/servers.ts';
import { answer, callTool, cli, inspector, scripted, withJson } from './harness.ts';

const LEGACY = '2025-11-25';

async function runTests(tools, args, server = flawed()) {
  const home = folder();
  const calls = tools.map((name) =>
    name === 'list'
      ? '  - { name: list, method: tools/list }'
      : `  - { name: ${name}, method: tools/call, params: { name: ${name} } }`,
  );
  writeFileSync(join(home, 'a.yaml'), ['version: 1', 'calls:', ...calls].join('\n'));
  const run = await inspector(['--test', 'a.yaml', ...args, '--', ...server], { home }).done;
  return withJson({ ...run, home });
}

const statusesOf = ({ result }) => result.calls.map(({ status, failures }) => failures[0]?.rule ?? status);

describe('--test', () => {
  const tools = ['good', 'leaks', 'prints', 'logs'];

  test('an error fails the call that caused it, in the text and in JUnit', async () => {
    const { code, stdout, home } = await runTests(tools, ['--format', 'junit', '--output', 'out.xml']);
    expect(code).toBe(6);
    expect(stdout).toMatch(/^pass {2}good.*\nFAIL {2}leaks.*\n.*\(output-schema\)\n +fix: /);
    expect(stdout).toMatch(/FAIL {2}prints.*\n.*debugging.*\(stdout-noise\)[^]*\n2 passed, 2 failed\n$/);
    expect(readFileSync(join(home, 'out.xml'), 'utf8')).toMatch(/failures="2"[^]*type="output-schema"/);
  });

  test('--fail-on moves the line, and --output - is stdout', async () => {
    const json = ['--format', 'json', '--output', '-'];
    const never = await runTests(tools, ['--fail-on', 'never', ...json]);
    expect([never.code, never.result.passed, existsSync(join(never.home, '-'))]).toEqual([0, 4, false]);
    const strict = await runTests(['logs'], ['--fail-on', 'warning', ...json]);
    expect([strict.code, strict.result.findings[0].rule]).toEqual([6, 'server-capability-undeclared']);
  });

  test.each([LEGACY, '2026-07-28'])(
    'results are checked against the tools as they are now: %s',
    async (version) => {
      const run = await runTests(
        ['changes', 'leaks', 'good'],
        ['--format', 'json'],
        flawed(version, 'changing'),
      );
      expect(statusesOf(run).slice(1)).toEqual(['passed', 'output-schema']);
    },
  );

  test('a test of the first page leaves the tools of later pages checked', async () => {
    const run = await runTests(['good', 'list', 'leaks'], ['--format', 'json'], flawed(LEGACY, 'paged'));
    expect(statusesOf(run)).toEqual(['passed', 'passed', 'output-schema']);
  });

  test('a tool that cannot be listed fails, unless that rule is ignored', async () => {
    const server = flawed(LEGACY, 'no-list');
    expect(statusesOf(await runTests(['good'], ['--format', 'json'], server))).toEqual(['list-failed']);
    expect((await runTests(['good'], ['--ignore', 'list-failed'], server)).code).toBe(0);
  });

  test.each(['banner', 'goodbye'])('text on stdout outside the calls fails the run: %s', async (flaw) => {
    const run = await runTests(['good'], ['--format', 'json'], flawed(LEGACY, flaw));
    expect([run.code, statusesOf(run), run.result.findings[0].rule]).toEqual([6, ['passed'], 'stdout-noise']);
    expect(run.error.message).toBe('a.yaml: 1 passed, 1 finding outside the calls.');
  });
});

describe('--cli', () => {
  test('an invalid result is printed and exits 1, unless --fail-on never', async () => {
    const run = await cli([...flawed(), ...callTool('leaks'), '-q']);
    expect([run.code, run.result.structuredContent.extra]).toEqual([1, true]);
    expect(run.error).toMatchObject({ code: 'error', message: expect.stringContaining('outputSchema') });
    expect((await cli([...flawed(), ...callTool('leaks'), '--fail-on', 'never'])).code).toBe(0);
  });

  test.each([[[]], [['paged']]])(
    'so does that of --params, which is sent before any list: %j',
    async (flaws) => {
      const call = ['--method', 'tools/call', '--params', '{"name":"leaks"}'];
      const run = await cli([...flawed(LEGACY, ...flaws), ...call]);
      expect([run.code, run.error.message]).toEqual([1, expect.stringContaining('outputSchema')]);
    },
  );

  test('so does an error whose structured content breaks the schema', async () => {
    expect((await cli([...flawed(), ...callTool('errs')])).code).toBe(1);
  });

  test('what the official Inspector lets pass fails only with --fail-on', async () => {
    expect((await cli([...flawed(), ...callTool('prints')])).code).toBe(0);
    const run = await cli([...flawed(), ...callTool('prints'), '--fail-on', 'error']);
    expect([run.code, run.error.message]).toEqual([6, '--cli found 1 error.']);
  });

  test.each([
    ['an invalid result', [], callTool('leaks')],
    ['that of --params', [], ['--method', 'tools/call', '--params', '{"name":"leaks"}']],
    ['a list that failed', ['no-list'], callTool('good')],
  ])('--fail-on error exits 6 for %s', async (_, flaws, call) => {
    expect((await cli([...flawed(LEGACY, ...flaws), ...call, '--fail-on', 'error'])).code).toBe(6);
  });

  test.runIf(POSIX)('an answer that came during a suspension has not timed out', async () => {
    expect((await cli([...flawed(), ...callTool('suspends'), '--request-timeout', '1000'])).code).toBe(0);
  });

  test('--output - prints a raw result', async () => {
    const raw = ['--output', '-', '--output-format', 'raw'];
    expect((await cli([...callTool('echo', 'text=お茶'), ...raw, '--', ...sample()])).stdout).toBe('お茶');
  });
});

describe('--check', () => {
  const check = (args) => inspector(['--check', ...args]).done.then(withJson);

  test('--fail-on decides the exit code and the failures of JUnit', async () => {
    const junit = ['--format', 'junit', '--output', '-'];
    const noisy = flawed(LEGACY, 'goodbye');
    const [usual, never] = [
      await check([...noisy, ...junit]),
      await check([...noisy, ...junit, '--fail-on=never']),
    ];
    expect([usual.code, never.code]).toEqual([6, 0]);
    expect([usual, never].map(({ stdout }) => /failures="(\d+)"/.exec(stdout)[1])).toEqual(['1', '0']);
  });

  test('no host is cleared when the tools could not be listed', async () => {
    const { stdout } = await check(
      scripted({
        'tools/list': '"error":{"code":-32603,"message":"No database"}',
        'resources/list': answer({ resources: [] }),
      }),
    );
    expect(stdout).toContain('Not everything was checked. tools/list failed: No database');
    expect(stdout).not.toContain('No known problem');
  });
});
