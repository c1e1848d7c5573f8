import { expect, test } from 'vitest';
import { inspector, withJson } from '../cli/harness.ts';
import { refuses, says, scriptedModel } from '../support/model.ts';
import { issues } from '../support/servers.ts';
import { callOf } from './support.ts';

async function chat(args, ...replies) {
  const { baseUrl } = await scriptedModel(...replies);
  return withJson(await inspector(['--chat', ...issues(), '--model', `m@${baseUrl}`, '--yes', ...args]).done);
}

test('--chat --format json shows the error behind a "Done"', async () => {
  const { code, result, stderr } = await chat(
    ['--prompt', 'Close it', '--format', 'json'],
    callOf('close_issue', { id: 'x' }),
    says('Done'),
  );
  expect(result).toMatchObject({
    version: 1,
    model: 'm',
    reply: 'Done',
    counts: { calls: 1, invalidArguments: 1, toolErrors: 1, unknownTools: 0 },
    tokens: { input: 240, output: 14 },
    transcript: [
      { role: 'user', text: 'Close it' },
      { role: 'model', calls: [{ tool: 'close_issue', arguments: '{"id":"x"}', outcome: 'tool-error' }] },
      { role: 'model', text: 'Done' },
    ],
  });
  expect(stderr).toContain('warning: The conversation had 1 call with invalid arguments, 1 tool error.');
  expect(code).toBe(0);
});

test('a failure of the endpoint still prints what happened', async () => {
  const { code, result } = await chat(
    ['--prompt', 'Go', '--format', 'json'],
    callOf('get_issue', { id: 7 }),
    refuses(500, 'Down'),
  );
  expect([code, result.reply, result.error, result.counts.calls]).toEqual([
    1,
    undefined,
    'The endpoint answered 500 Down',
    1,
  ]);
});
