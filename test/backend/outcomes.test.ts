// A call, a task, a subscription and a connection are shown as what they are.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { wholeCall } from '@inspector/events/row';
import { describe, expect, test } from 'vitest';
import { folder } from '../support/process.ts';
import { flawed } from '../support/servers.ts';
import { serverFor } from './client.ts';

const MODERN = '2026-07-28';

async function open(...args) {
  const cwd = folder();
  const backend = await serverFor(flawed(...args), { cwd });
  const { at, send } = backend;
  await at('lists.first', { kind: 'tools' });
  const detail = async (seq) => {
    await at('trace.problems');
    const { row, findings } = await at('trace.row', { seq });
    return { ...wholeCall(row), rules: findings.map(({ rule }) => rule) };
  };
  const begin = (name, task) => send('tools/call', { name, arguments: { task }, ...(task && { task: {} }) });
  const end = async (seq) => {
    await expect.poll(async () => (await detail(seq)).outcome).not.toBe('pending');
    return detail(seq);
  };
  const matching = async (filter) => (await backend.rows({ filter })).map(({ seq }) => seq);
  const task = async () => (await at('tasks.list')).at(-1);
  return { ...backend, cwd, begin, end, matching, task, run: async (...given) => end(await begin(...given)) };
}

test('an error fails its call, and a test run in the page', async () => {
  const { at, run, matching, cwd } = await open('2025-11-25', 'banner');
  const [good, leaks, prints, logs] = [
    await run('good'),
    await run('leaks'),
    await run('prints'),
    await run('logs'),
  ];
  expect([good, leaks, prints, logs].map(({ outcome, rules }) => [outcome, ...rules])).toEqual([
    ['ok'],
    ['failed-check', 'output-schema'],
    ['failed-check', 'stdout-noise'],
    ['ok'],
  ]);
  expect(await matching('tool:* is:ok')).toEqual([good.seq, logs.seq]);

  const path = join(cwd, 'a.yaml');
  writeFileSync(path, 'version: 1\ncalls: [{ name: a, method: tools/call, params: { name: misshapen } }]');
  await at('tests.start', { path });
  await expect.poll(async () => (await at('tests.latestRun')).isRunning).toBe(false);
  const { results, findings } = await at('tests.latestRun');
  expect(results[0].failures.map(({ rule }) => rule)).toEqual(['spec-invalid']);
  // Not those of the calls that were made by hand.
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('Starting')]);
});

test('two tabs that save the same edits both succeed', async () => {
  const { at, cwd } = await open();
  const save = () => at('tests.write', { path: join(cwd, 'a.yaml'), text: 'version: 1\n', revision: '' });
  expect((await Promise.all([save(), save()])).map(({ text }) => text)).toEqual([
    'version: 1\n',
    'version: 1\n',
  ]);
});

describe.each(['2025-11-25', MODERN])('a task in %s', (version) => {
  test('has its result checked, and its failure found', async () => {
    const { at, begin, end, run, matching } = await open(version);
    const { time: from, ...good } = await run('good', 'ends');
    expect(good).toMatchObject({ outcome: 'ok', rules: [] });
    expect(await run('leaks', 'ends')).toMatchObject({ outcome: 'failed-check', rules: ['output-schema'] });
    expect((await run('misshapen', 'ends')).rules).toEqual(['spec-invalid']);

    const seq = await begin('logs', 'fails');
    // The filter is in use before the task ends.
    await matching('tool:logs is:error');
    await end(seq);
    expect([await matching('tool:logs is:error'), await matching('tool:logs is:ok')]).toEqual([[seq], []]);
    const { lanes } = await at('trace.timeline', { from });
    expect(lanes.errors.reduce((sum, count) => sum + count)).toBe(3);
  });

  test('is followed to its end after a cancellation, and is unknown after a restart', async () => {
    const { at, begin, end, task } = await open(version);
    const cancelled = async (plan) => {
      const seq = await begin('good', plan);
      await expect.poll(async () => (await task())?.call).toBe(seq);
      await at('calls.cancel', { seq });
      return [(await end(seq)).outcome, (await task()).status, (await task()).cancellation];
    };
    expect(await cancelled('refuses')).toEqual(['ok', 'completed', { refusal: 'Too late' }]);
    expect(await cancelled('slow')).toEqual(['cancelled', 'cancelled', {}]);

    const seq = await begin('good', 'never');
    await expect.poll(async () => (await task()).call).toBe(seq);
    await at('servers.restart');
    expect([(await end(seq)).outcome, (await task()).status]).toEqual(['lost', 'unknown']);
  });
});

test('each result in a batch is checked', async () => {
  const { at, end } = await open('2025-03-26');
  const batch = (...calls) =>
    at('calls.sendRaw', {
      text: JSON.stringify(
        calls.map(([method, name]) => ({
          jsonrpc: '2.0',
          id: `${method} ${name}`,
          method,
          params: { name },
        })),
      ),
    });
  const checked = await batch(['tools/call', 'good'], ['tools/call', 'misshapen']);
  expect(await end(checked.seq)).toMatchObject({ outcome: 'failed-check', rules: ['spec-invalid'] });
  const refused = await batch(['tools/call', 'logs'], ['prompts/get', 'a']);
  expect((await end(refused.seq)).outcome).toBe('protocol-error');
});

describe('a subscription', () => {
  const subscribe = ({ at }) => at('resources.subscribe', { uri: 'a:b', subscribed: true });

  test('that the server cancels has ended', async () => {
    const backend = await open(MODERN);
    const state = async () => (await backend.view()).subscriptions[0];
    await subscribe(backend);
    await expect.poll(state).toMatchObject({ state: 'active' });
    await backend.run('unsubscribes');
    expect(await state()).toMatchObject({
      state: 'failed',
      error: 'The server cancelled the subscription: Bye',
    });
    expect(await backend.matching('is:pending')).toEqual([]);
  });

  test.each([
    ['no-id', 'spec-missing'],
    ['wrong-id', 'subscription-unknown'],
  ])('that is acknowledged with %s has a finding', async (flaw, rule) => {
    const backend = await open(MODERN, flaw);
    await subscribe(backend);
    await expect.poll(backend.rules).toEqual([rule]);
  });
});
