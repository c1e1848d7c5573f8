import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asking, everything } from '../support/servers.ts';
import { callTool, cli, onTerminal } from './harness.ts';

const textOf = ({ result }) => result.content.map(({ text }) => text).join('\n');

test('options answer a form and sampling, in rounds and as requests of the server', async () => {
  const answers = ['--elicit', '{"guest":"葵"}', '--sampling', 'ようこそ'];
  expect(textOf(await cli([...asking(), ...callTool('book'), ...answers]))).toBe(
    'ようこそ {"guest":"葵","roots":0}',
  );
  const legacy = await cli([
    ...everything(),
    ...callTool('trigger-sampling-request', 'prompt=a'),
    '--sampling',
    'Tea.',
  ]);
  expect(textOf(legacy)).toContain('Tea.');
});

test('without a terminal or an answer it declines, and says so', async () => {
  const run = await cli([...asking(), ...callTool('book')]);
  expect(textOf(run)).toBe('No booking: decline');
  expect(run.stderr).toMatch(/"Who is the table for\?" was declined.*--elicit/);
  expect((await cli([...asking(), ...callTool('book'), '--elicit', 'yes'])).error.message).toContain(
    '--elicit takes',
  );
});

test.runIf(existsSync('/usr/bin/script'))('on a terminal it asks, field by field', async () => {
  const { child, waitFor, done } = onTerminal([...asking(), ...callTool('book')]);
  for (const [prompt, typed] of [
    [/\[a\]ccept/, 'a'],
    [/guest \(string, required\)/, '007'],
    [/seats \(integer, default 2\)/, '3'],
    [/room \(string, "garden" \| "tatami"/, ''],
    [/Greet 007[^]*Your answer/, 'Welcome'],
  ]) {
    await waitFor('stdout', prompt);
    child.stdin.write(`${typed}\r`);
  }
  const { code, stdout } = await done;
  expect(stdout).toContain(JSON.stringify('Welcome {"guest":"007","seats":3,"room":"garden","roots":0}'));
  expect(code).toBe(0);
});

test('a task is followed to its result, and --without takes a capability away', async () => {
  const task = await cli([...asking(), ...callTool('steep', 'ending=ask'), '--elicit', 'cancel']);
  expect(textOf(task)).toContain('cancel');
  expect((await cli([...asking(), ...callTool('pay'), '--without', 'elicitation.url'])).error.rpc.code).toBe(
    -32_021,
  );
});
