import { Trace } from '@inspector/trace/trace';
import { beforeEach, expect, test, vi } from 'vitest';
import { calls, cutCall, says, scriptedModel } from '../../../test/support/model.ts';
import { folder } from '../../../test/support/process.ts';
import { sample } from './sampling.ts';

beforeEach(() => void vi.stubEnv('MCP_STORAGE_DIR', folder()));

async function ask(reply, params = {}, trace = new Trace()) {
  const { baseUrl, requests } = await scriptedModel(reply);
  const text = JSON.stringify({ messages: [], ...params });
  const { result } = await sample({ baseUrl, model: 'm' }, trace, text, new AbortController().signal);
  return { result, body: requests[0].body };
}

test('a request is translated for the model, without its secrets', async () => {
  const trace = new Trace();
  trace.secrets.add('API_KEY', 'k3Y-9fQ2xLw81zRt');
  const messages = [
    { role: 'user', content: { type: 'text', text: 'Use k3Y-9fQ2xLw81zRt' } },
    { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'find', input: { n: 1 } }] },
    { role: 'user', content: { type: 'tool_result', toolUseId: 'a', content: [{ text: 'Found' }] } },
  ];
  const { body, result } = await ask(
    says('Hello.'),
    { messages, systemPrompt: 'Be brief.', maxTokens: 9 },
    trace,
  );
  expect(body).toMatchObject({
    max_tokens: 9,
    messages: [
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: [{ text: 'Use [masked:API_KEY]' }] },
      { role: 'assistant', tool_calls: [{ id: 'a', function: { name: 'find', arguments: '{"n":1}' } }] },
      { role: 'tool', tool_call_id: 'a', content: 'Found' },
    ],
  });
  expect(JSON.parse(result)).toMatchObject({
    content: { text: 'Hello.' },
    model: 'm',
    stopReason: 'endTurn',
  });
});

test("the model's call goes to the server with its digits", async () => {
  const { result } = await ask(calls(['find', '{"n":9007199254740993}']));
  expect(result).toMatch(/"name":"find","input":\{"n":9007199254740993\}.*"toolUse"/);
});

test('a call that was cut short does not', async () => {
  const { result } = await ask(cutCall('find', 'length'));
  expect(JSON.parse(result)).toMatchObject({ content: { type: 'text' }, stopReason: 'maxTokens' });
});
