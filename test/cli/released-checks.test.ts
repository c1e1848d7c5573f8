// Snapshots, tests files and masks as the first release wrote them.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture, sample } from '../support/servers.ts';
import { answer, cli, inspector, scripted, withJson } from './harness.ts';

const released = (name) => fixture(`released/${name}`);

async function changesSince(file, lists, ...flags) {
  const answers = {
    'tools/list': answer({ tools: lists.tools }),
    'resources/list': answer({ resources: lists.resources }),
    'resources/templates/list': answer({ resourceTemplates: lists.resourceTemplates }),
    'prompts/list': answer({ prompts: lists.prompts }),
  };
  const args = ['--check', '--format', 'json', '--snapshot', released(file), ...flags, ...scripted(answers)];
  return withJson(await inspector(args).done).result.notes.join();
}

test('every definition of a snapshot is read', async () => {
  const lists = JSON.parse(readFileSync(released('snapshot/sample.json'), 'utf8'));
  const none = { tools: [], resources: [], resourceTemplates: [], prompts: [] };
  const count = Object.keys(none).flatMap((kind) => lists[kind]).length;
  expect(await changesSince('snapshot/sample.json', lists)).toContain('No change');
  expect(await changesSince('snapshot/sample.json', none)).toContain(`${count} breaking`);
});

test('a snapshot with a mask in place of an ordinary word still matches its server', async () => {
  const text = readFileSync(released('snapshot/masked-word.json'), 'utf8');
  const lists = JSON.parse(text.replaceAll('[masked:POSTGRES_PASSWORD]', 'postgres'));
  expect(
    await changesSince('snapshot/masked-word.json', lists, '-e', 'POSTGRES_PASSWORD=postgres'),
  ).toContain('No change');
});

test('a tests file runs', async () => {
  const env = { API_KEY: 'sk-0123456789', KEY: 'user-1' };
  const run = await inspector(['--test', released('tests-file/sample.yaml'), '--', ...sample()], { env })
    .done;
  expect([run.code, run.stdout]).toEqual([0, expect.stringContaining('2 passed')]);
});

test('a recording with a mask in place of a number has its true outcome', async () => {
  const run = await cli(['--recording', released('recording/masked-number.jsonl'), '--format', 'json']);
  const { exchanges, problems } = run.result.result;
  expect(exchanges.find(({ method }) => method === 'tools/call').outcome).toBe('ok');
  expect(problems).toEqual([]);
});
