import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launchInspector } from '../support/inspector.ts';
import { calls, says, scriptedModel } from '../support/model.ts';
import { folder } from '../support/process.ts';
import { fixture, sample } from '../support/servers.ts';

test('released chat settings open whole, and forgetting them removes the keys of earlier endpoints too', async () => {
  const state = folder();
  cpSync(fixture('released/chat'), state, { recursive: true });
  const { op } = await launchInspector({ env: { MCP_STORAGE_DIR: state } });
  expect(await op('model.get')).toEqual({
    endpoint: { baseUrl: 'http://localhost:11434/v1', model: 'qwen3' },
    keySource: 'the secret store',
    keyOrigins: ['http://localhost:11434', 'http://localhost:8080'],
  });
  expect(await op('model.forget')).toEqual({ keyOrigins: [] });
  expect(readFileSync(join(state, 'secrets.json'), 'utf8')).not.toContain('-key-');
});

test('an approval fits one call, and Clear ends the permission to run without one', async () => {
  const echo = calls(['echo', '{"text":"hi"}']);
  const model = await scriptedModel(echo, echo, says('Done.'), echo);
  const { op, connected } = await launchInspector({ args: sample() });
  const server = (await connected()).id;
  const chat = () => op('chat.get', { server });
  const waiting = async (turn) => {
    await expect.poll(async () => (await chat()).turns[turn]?.calls[0]?.state).toBe('waiting');
    return (await chat()).turns[turn].calls[0].id;
  };
  await op('model.set', { baseUrl: model.baseUrl, model: 'm' });
  await expect.poll(async () => (await chat()).tools).not.toEqual([]);

  await op('chat.send', { server, text: 'Echo twice' });
  const first = { call: await waiting(1), decision: 'once' };
  await op('chat.decide', { server, ...first });
  // The model gives this call the id of the first.
  const second = await waiting(2);
  await expect(op('chat.decide', { server, ...first })).rejects.toThrow('no longer waits');
  await op('chat.decide', { server, call: second, decision: 'always' });
  await expect.poll(async () => (await chat()).isBusy).toBe(false);

  await op('chat.clear', { server });
  await op('chat.send', { server, text: 'Again' });
  await waiting(1);
});
