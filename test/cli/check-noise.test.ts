// Repeats, ignores and tokens.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../support/process.ts';
import { BARE_ARRAY, check, listing, tool, writeIgnores } from './check-support.ts';

const NAMES = Array.from({ length: 25 }, (_, index) => `tool${index}`);
const twoTools = () => listing(tool('a', { x: BARE_ARRAY }), tool('b', { x: BARE_ARRAY }));

test('one problem in many tools is one finding, which names each tool, place and patch', async () => {
  const server = listing(...NAMES.map((name) => tool(name, { x: true })), tool('odd', { y: true }));
  const text = await check(server);
  expect(text.error.message).toBe('--check found 1 error.');
  expect(text.stdout).toMatch(/^error \S+ \(26 tools\)\n {2}In 25 tools, inputSchema\.properties\.x /);
  expect(text.stdout).toContain(`Tools: ${NAMES.join(', ')}\n    Set inputSchema.properties.x`);
  expect(text.stdout).toMatch(/In the tool "odd", .*\n {4}Set inputSchema\.properties\.y/);
  expect(text.stdout).toContain('26 tools; 1 error,');

  const { summary, findings } = (await check([...server, '--format', 'json'])).result;
  expect(summary.errors).toBe(1);
  expect(
    findings
      .filter(({ severity }) => severity === 'error')
      .map(({ group, patch }) => [group, typeof patch.json]),
  ).toEqual(Array.from({ length: 26 }, () => [1, 'string']));
  expect((await check([...server, '--format', 'junit'])).stdout).toContain('tests="27" failures="26"');
});

test('an ignored finding does not fail or mark its tool, and each format says so', async () => {
  const home = folder();
  const run = (...flags) => check([...twoTools(), ...flags], { home });
  const [{ rule }] = (await run('--format', 'json')).result.findings;
  writeIgnores(home, [{ rule, tool: 'a', reason: 'Only Cursor uses it.' }]);
  const partly = await run('--format', 'json');
  expect([partly.code, partly.result.findings.map(({ name }) => name)]).toEqual([6, ['b']]);
  expect(partly.result.ignored).toMatchObject([{ name: 'a', rule, reason: 'Only Cursor uses it.' }]);
  expect(Object.values(partly.result.tools[0].hosts)).not.toContain('error');
  const { results } = (await run('--format', 'sarif')).result.runs[0];
  expect(results.map(({ suppressions }) => suppressions)).toEqual([
    [],
    [{ kind: 'external', justification: 'Only Cursor uses it.' }],
  ]);
  expect((await run('--format', 'junit')).stdout).toMatch(/failures="1"[^]*Reason: Only Cursor/);

  writeIgnores(home, [
    { rule, reason: 'Known.' },
    { rule: 'type-lst', reason: 'A typo.' },
    { rule: 'probe-crash', reason: 'No probe runs here.' },
  ]);
  const { code, stdout } = await run();
  expect([code, stdout]).toEqual([0, expect.stringContaining('0 errors, 0 warnings, 0 notes; 1 ignored.')]);
  expect(stdout).toContain("line 8: the ignore of type-lst matched nothing. Did you mean 'type-list'?");
  expect(stdout).toContain('No known problem, apart from what is ignored, in:');
  expect(stdout).not.toMatch(/probe-crash|Known\./);
  expect((await run('--show-ignored')).stdout).toMatch(/Tools: a, b[^]*Reason: Known\./);
});

test("the ignore file is found in the server's folder or named, and a broken one stops the check", async () => {
  const home = folder();
  mkdirSync(join(home, 'shop'));
  const run = (...flags) => check([...twoTools(), ...flags], { home });
  const [{ rule }] = (await run('--format', 'json')).result.findings;
  const file = writeIgnores(join(home, 'shop'), [{ rule, reason: 'Known.' }]);
  expect((await run()).code).toBe(6);
  expect((await run('--cwd', 'shop')).code).toBe(0);
  expect((await run('--ignore-file', file)).code).toBe(0);
  expect((await run('--ignore-file', 'none.json')).error.message).toBe(
    'There is no ignore file at none.json.',
  );
  writeFileSync(file, '{ "version": 1,\n"ignores": [{ "rule": "x" }] }');
  const broken = await run('--cwd', 'shop');
  expect([broken.code, broken.stdout]).toEqual([1, '']);
  expect(broken.error.message).toMatch(/inspector\.ignores\.json, line 2, column 13: .* no "reason"/);
});

const wordy = (name, words) => ({ ...tool(name), description: 'Does it. '.repeat(words) });

test('--max-tokens fails past the budget, and names the largest tools', async () => {
  const server = listing(wordy('small', 1), wordy('large', 50));
  const { estimatedTokens } = (await check([...server, '--format', 'json'])).result;
  expect((await check([...server, '--max-tokens', String(estimatedTokens)])).code).toBe(0);
  const over = await check([...server, '--max-tokens', String(estimatedTokens - 1)]);
  expect(over.code).toBe(6);
  expect(over.stdout).toMatch(/error token-budget\n.* 1 over the budget.*"large" \(\d+\), "small"/);
  expect((await check([...server, '--max-tokens', '10k'])).error.message).toContain('positive whole number');
});

test('a comparison with a snapshot shows the change in tokens', async () => {
  const home = folder();
  const run = (server, ...flags) => check([...server, '--snapshot', 'old.json', ...flags], { home });
  const old = await run(
    listing(wordy('same', 1), wordy('grows', 1), wordy('goes', 1)),
    '--update',
    '--format',
    'json',
  );
  const server = listing(wordy('same', 1), wordy('grows', 50));
  const { tokenChange, estimatedTokens } = (await run(server, '--format', 'json')).result;
  expect(tokenChange).toMatchObject({
    before: old.result.estimatedTokens,
    after: estimatedTokens,
    tools: [{ name: 'grows' }, { name: 'goes', after: 0 }],
  });
  expect((await run(server)).stdout).toMatch(
    /since the snapshot: \+\d+ .*\n {2}grows +\+\d+ .*\n {2}goes +-\d+ +removed/,
  );
  expect((await run(server, '--format', 'junit')).stdout).toContain('since the snapshot: +');
  expect((await run(server, '--format', 'sarif')).result.runs[0].properties.tokenChange).toEqual(tokenChange);
});
