import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inspector } from '../cli/harness.ts';
import { project } from '../named/support.ts';
import { freePort } from '../support/network.ts';
import { issues } from '../support/servers.ts';
import { byName, CLOSES, evalProject, ISSUE_FILE } from './support.ts';

describe('without a model', () => {
  const MIXED = `version: 1\ncalls: [{ name: pings, method: ping }]\nprompts:${CLOSES}`;

  test('a file with prompts is an error before the server starts', async () => {
    const { run, logged } = await evalProject(MIXED, byName);
    const { code, error } = await run([]);
    expect(error).toMatchObject({
      message: 'inspector.tests.yaml has prompts, and no model is given.',
      hint: expect.stringContaining('--no-prompts'),
    });
    expect([code, logged()]).toEqual([1, []]);
  });

  test('--no-prompts runs the calls and says what it left out, and --only needs no model for a call', async () => {
    const { run } = await evalProject(MIXED, byName);
    expect(await run(['--no-prompts'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('1 passed, 1 prompt not run'),
    });
    expect((await run(['--no-prompts', '--format', 'junit'])).stdout).toContain(
      'tests="2" failures="0" errors="0" skipped="1"',
    );
    expect((await run(['--only', 'pings'])).code).toBe(0);
  });

  test('a named connection runs the calls, and says that it left out the prompts', async () => {
    const { cwd, connect, run } = project();
    await connect('@shop', issues());
    const testing = (text) => {
      writeFileSync(join(cwd, 't.yaml'), text);
      return run(['@shop', 'test', 't.yaml']);
    };
    expect(await testing(MIXED)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('1 prompt not run'),
    });
    expect(await testing(ISSUE_FILE)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('only prompts'),
    });
  });

  test("an option for prompts is not silently taken from a server's command", async () => {
    const { run } = await evalProject('version: 1\ncalls: [{ name: pings, method: ping }]', byName);
    expect((await run(['--model', 'large'])).error.message).toBe(
      '--model is for prompts, and there are none to run.',
    );
  });
});

test("the --yes of `npx --yes PACKAGE` stays the command's", async () => {
  const { cwd, on } = await evalProject(ISSUE_FILE, byName);
  const [node, script] = issues();
  const { stderr } = await inspector(['--test', 'inspector.tests.yaml', node, '--yes', script, ...on('9')], {
    cwd,
  }).done;
  expect(stderr).toContain('bad option: --yes');
});

test('several files share one ceiling, which is stated before the first starts', async () => {
  const { run, on, write } = await evalProject(ISSUE_FILE, byName);
  write('more.yaml', ISSUE_FILE);
  const { result, stderr } = await run(['more.yaml', ...on('9'), '--runs', '2', '--format', 'json']);
  expect(stderr).toMatch(/^2 prompts on 1 model: 4 runs, and at most 56 model requests/);
  expect(result).toMatchObject({
    prompts: [{ file: 'inspector.tests.yaml' }, { file: 'more.yaml' }],
    requests: { made: 4 },
  });
});

test('--coverage counts the tools that prompts expect', async () => {
  const { run, on } = await evalProject(ISSUE_FILE, byName);
  expect((await run([...on('9'), '--runs', '1', '--coverage'])).stdout).toContain('1 of 5 tools');
});

test('a server that does not start is no failure of the prompts', async () => {
  const { run, on, model } = await evalProject(ISSUE_FILE, byName);
  const { code, stdout } = await run([...on('9'), '--format', 'junit'], {
    target: [`http://127.0.0.1:${await freePort()}/mcp`],
  });
  expect(stdout).toContain('failures="0" errors="1"');
  expect([code, model.requests]).toEqual([4, []]);
});
