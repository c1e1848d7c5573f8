// A real model behind a real endpoint. Its pass rates are printed, and only what must hold at any rate is asserted.

import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inspector, withJson } from '../cli/harness.ts';
import { perSuite } from '../support/lifetime.ts';
import { freePort } from '../support/network.ts';
import { folder, NODE, ROOT, start } from '../support/process.ts';

const { TEST_LLAMA_SERVER, TEST_WEIGHTS, TEST_RUNS = '20' } = process.env;
const KEY = 'sk-local-0123456789';
const here = (name) => join(ROOT, 'test/model', name);
const tickets = (descriptions) => [NODE, here('tickets-server.mjs'), descriptions];

describe('llama.cpp', () => {
  async function serve(template) {
    const port = String(await freePort());
    const options = {
      '--model': TEST_WEIGHTS,
      '--host': '127.0.0.1',
      '--port': port,
      '--api-key': KEY,
      ...template,
      '--ctx-size': '2048',
      '--parallel': '1',
      '--predict': '100',
    };
    start([TEST_LLAMA_SERVER, ...Object.entries(options).flat()]);
    const health = () =>
      fetch(`http://127.0.0.1:${port}/health`).then(
        ({ status }) => status,
        () => 0,
      );
    await expect.poll(health).toBe(200);
    return [
      '--base-url',
      `http://127.0.0.1:${port}/v1`,
      '--api-key-env',
      'KEY',
      '--model',
      basename(TEST_WEIGHTS, '.gguf'),
    ];
  }
  const withTools = perSuite(() => serve({ '--chat-template-file': here('smollm2.jinja') }));
  const run = async (args, key = KEY, endpoint = withTools()) =>
    withJson(await inspector([...args, ...(await endpoint)], { env: { KEY: key } }).done);
  const evaluate = (descriptions, args, key) =>
    run(['--test', here('tickets.tests.yaml'), ...tickets(descriptions), ...args], key);
  const chat = (prompt) =>
    run(['--chat', ...tickets('good'), '--prompt', prompt, '--yes', '--max-steps', '2', '--format', 'json']);

  test('chat reads its tool calls, and it takes their results', async () => {
    const chats = [];
    // A model this small does not call a tool every time.
    for (let count = 0; count < 8; count++) chats.push((await chat('Show me issue 5')).result);
    const answered = chats.filter(({ transcript }) => transcript[1].calls[0]?.outcome === 'ok');
    expect(answered.length).toBeGreaterThan(0);
    for (const { transcript } of answered) {
      const [, first, second] = transcript;
      expect(first.calls[0]).toMatchObject({
        findings: [],
        result: expect.stringContaining('Broken search'),
      });
      expect(second.error ?? '').not.toContain('The endpoint answered 4');
      expect(second.tokens.input).toBeGreaterThan(first.tokens.input);
    }
  });

  test('good and vague descriptions of the same tools', async () => {
    const [good, vague] = ['good', 'vague'].map((name) => join(folder(), `${name}.json`));
    const reportTo = (file) => ['--runs', TEST_RUNS, '--format', 'json', '--output', file];
    const ran = [
      await evaluate('good', reportTo(good)),
      await evaluate('vague', [...reportTo(vague), '--baseline', good]),
    ];
    console.log(`Good descriptions\n${ran[0].stdout}\nVague descriptions\n${ran[1].stdout}`);

    const reports = [good, vague].map((file) => JSON.parse(readFileSync(file, 'utf8')));
    for (const [index, { prompts, failed, incomplete, requests }] of reports.entries()) {
      expect(ran[index].code).toBe(failed > 0 ? 6 : Number(incomplete > 0));
      expect(requests.made).toBeLessThanOrEqual(requests.ceiling);
      expect(prompts.map(({ runs }) => runs.length)).toEqual(Array(4).fill(Number(TEST_RUNS)));
      const calls = prompts.flatMap(({ runs }) =>
        runs.flatMap(({ transcript }) => transcript.flatMap((turn) => turn.calls ?? [])),
      );
      const sent = calls.filter(({ outcome }) => outcome !== 'not-sent');
      expect(sent.filter(({ tool }) => tool !== 'item_fetch')).toEqual([]);
    }
    expect(reports[0].prompts.some(({ passed }) => passed > 0)).toBe(true);
    expect(reports[1].prompts.every(({ change }) => change.before)).toBe(true);
  });

  test('a chat template without tools is noticed', async () => {
    const args = [
      '--test',
      here('tickets.tests.yaml'),
      ...tickets('good'),
      '--only',
      'searches',
      '--runs',
      '2',
    ];
    const { stdout } = await run(args, KEY, serve({ '--chat-template': 'chatml' }));
    expect(stdout).toContain('too few for the tools');
  });

  test('a wrong key scores no run, and is not tried for each', async () => {
    const { code, result } = await evaluate('good', ['--format', 'json', '--concurrency', '1'], 'wrong-key');
    expect({ code, ...result }).toMatchObject({
      code: 1,
      passed: 0,
      failed: 0,
      incomplete: 4,
      requests: { made: 1 },
    });
    expect(result.prompts[0].runs[0].error.message).toContain('401');
  });

  test('a prompt that is too long for the context is an error of the endpoint, in its own words', async () => {
    const { code, result } = await chat('tea '.repeat(3000));
    expect(code).toBe(1);
    expect(result.error).toMatch(/400.*context size/);
  });
});
