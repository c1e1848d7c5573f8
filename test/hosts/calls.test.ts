import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../support/process.ts';
import { ALL, each, forAll, FOUR, hosted, listing, modelText, runHosts } from './harness.ts';

const losses = ({ call }) => call.changes.filter(({ isLoss }) => isLoss).map(({ means }) => means);

test('a call goes through each host once, with its text and its image', async () => {
  const calls = join(folder(), 'calls');
  const args = [
    '--tool-name',
    'picture',
    '--tool-arg',
    'city=東京',
    '-e',
    `CALLS=${calls}`,
    '--',
    ...hosted(),
  ];
  const { runs, code } = await runHosts(ALL, args);
  expect(each(runs, ({ call }) => call.received.arguments)).toEqual(forAll(ALL, { city: '東京' }));
  expect(each(runs, modelText)).toEqual(forAll(ALL, expect.stringContaining('A picture of 東京.')));
  for (const host of FOUR)
    expect(runs[host].call.parts).toContainEqual(
      expect.objectContaining({ type: 'image', mimeType: 'image/png' }),
    );
  expect(readFileSync(calls, 'utf8')).toBe('picture\n'.repeat(ALL.length));
  expect(code).toBe(0);
});

test('given both text and structured content, each host picks one', async () => {
  const { runs } = await runHosts(FOUR, [
    '--tool-name',
    'weather',
    '--tool-args-json',
    '{"city":"Oslo"}',
    '--',
    ...hosted(),
  ]);
  expect(modelText(runs['claude-code'])).toBe('{"celsius":31.5}');
  expect(each(runs, losses)).toEqual({
    'claude-code': ['The model does not get the text.'],
    codex: ['The model does not get the text.'],
    'gemini-cli': ['The model does not get structuredContent.'],
    opencode: ['The model does not get structuredContent.'],
  });
});

test('a long error is cut, and marked only where the API can mark it', async () => {
  const { runs } = await runHosts(
    ['claude-code', 'codex', 'cline'],
    ['--tool-name', 'flood', '--', ...hosted()],
  );
  expect(each(runs, ({ call }) => call.isError)).toEqual({
    'claude-code': true,
    codex: undefined,
    cline: undefined,
  });
  for (const run of Object.values(runs))
    expect(losses(run)).toEqual([expect.stringMatching(/^The model gets .* characters of the text/)]);
});

test('a server that crashes in the call is an error', async () => {
  const { runs, findings, code } = await runHosts(
    ['claude-code'],
    ['--tool-name', 'crash', '--', ...hosted()],
  );
  expect(runs['claude-code'].call.failure).toContain('exited with code 3');
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'host-call-failed', name: 'crash' }));
  expect(code).toBe(6);
});

test('arguments that a host refuses never reach the server', async () => {
  const { runs } = await runHosts(['gemini-cli'], ['--tool-name', 'picture', '--', ...hosted()]);
  expect(runs['gemini-cli'].call.failure).toBe('Gemini CLI did not pass the call on to the server.');
  expect(modelText(runs['gemini-cli'])).toContain('city');
});

test('a host that gives two tools one name cannot call the wrong one', async () => {
  const tools = ['削除', '検索'].map((name) => ({ name, inputSchema: { type: 'object', properties: {} } }));
  const recording = join(folder(), 'run.jsonl');
  const { runs } = await runHosts(
    ['opencode'],
    ['--tool-name', '削除', '--record', recording, '--', ...listing(tools)],
  );
  expect(runs.opencode.call.failure).toBe(
    'OpenCode called "検索" instead, and Inspector did not pass that on.',
  );
  const traffic = readFileSync(recording.replace('run.', 'run.opencode.'), 'utf8');
  expect(traffic).toContain('tools/list');
  expect(traffic).not.toContain('tools/call');
});
