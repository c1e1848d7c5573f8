// The loop, between a scripted model on loopback and a real server.

import { beforeEach, expect, test, vi } from 'vitest';
import { connectTo } from '../../../test/support/connection.ts';
import { calls, cutCall, refuses, says, scriptedModel, streams } from '../../../test/support/model.ts';
import { folder } from '../../../test/support/process.ts';
import { flawed, obedient } from '../../../test/support/servers.ts';
import { Conversation } from './conversation.ts';
import { Toolbox } from './toolbox.ts';

const KEY = 'sk-planted-0123456789';

beforeEach(() => void vi.stubEnv('MCP_STORAGE_DIR', folder()).stubEnv('MY_KEY', KEY));

/** `approve` stands for the user, and may also stop the conversation. */
async function chatWith(replies, approve = () => 'once', target = obedient()) {
  const [model, { connection, tools }] = await Promise.all([scriptedModel(...replies), connectTo(target)]);
  const texts = tools.map((tool) => JSON.stringify(tool));
  const server = {
    id: 's',
    name: 'shop',
    tools: texts,
    unmasked: texts,
    mask: (text) => connection.trace.secrets.mask(text),
    connected: async () => connection,
  };
  const { trace } = connection;
  const [asked, sent] = [[], []];
  trace.subscribe(({ dir, text }) => dir === 'out' && text.includes('tools/call') && sent.push(text));
  let stopping;
  const stop = () => stopping.abort();
  const conversation = new Conversation({
    trace,
    toolbox: new Toolbox(
      () => [server],
      () => true,
    ),
    approve: async (call) => (asked.push(call.arguments), approve(call, stop)),
  });
  const endpoint = { baseUrl: model.baseUrl, model: 'm', apiKeyEnv: 'MY_KEY' };
  const history = () => model.requests.at(-1).body.messages;
  return {
    conversation,
    model,
    trace,
    asked,
    sent,
    stop,
    history,
    send: (text) => conversation.send(endpoint, text, (stopping = new AbortController()).signal),
    results: () => history().flatMap(({ role, content }) => (role === 'tool' ? [content] : [])),
  };
}

test('a call reaches the server as it was written, and its result goes back under its id', async () => {
  const chat = await chatWith([calls(['echo', '{"n":9007199254740993}'], ['echo', '']), says('Done now.')]);
  await chat.send('Go');
  expect(chat.sent.map((text) => /"arguments":(\{.*?\})/.exec(text)[1])).toEqual([
    '{"n":9007199254740993}',
    '{}',
  ]);
  expect(chat.history().map(({ role, tool_call_id: id }) => id ?? role)).toEqual([
    'user',
    'assistant',
    'echo-0',
    'echo-1',
  ]);
  expect(chat.conversation.turns).toMatchObject([
    { kind: 'user', text: 'Go' },
    { calls: [{ outcome: 'ok' }, { outcome: 'ok', given: '{}' }], tokens: { input: 120, output: 7 } },
    { state: 'ended', text: 'Done now.' },
  ]);
});

test('a call whose result hosts refuse has failed a check', async () => {
  const chat = await chatWith([calls(['leaks', '{}']), says('Done.')], undefined, flawed());
  await chat.send('Go');
  expect(chat.conversation.turns[1].calls).toMatchObject([{ outcome: 'failed-check' }]);
});

test('a call that is denied is not sent, and the model is told', async () => {
  const chat = await chatWith([calls(['echo', '{}']), says('Sorry.')], () => 'deny');
  await chat.send('Go');
  expect([chat.sent, chat.results()]).toEqual([[], [expect.stringContaining('did not allow')]]);
});

test('"always" allows one tool, until the conversation is cleared', async () => {
  const say = JSON.stringify({ lines: ['{"jsonrpc":"2.0","id":$ID,"result":{"content":[]}}'] });
  const chat = await chatWith(
    [
      calls(['echo', '{"n":1}'], ['echo', '{"n":2}'], ['say', say]),
      says('Ok.'),
      calls(['echo', '{"n":3}']),
      says('Ok.'),
    ],
    () => 'always',
  );
  await chat.send('Go');
  chat.conversation.clear();
  await chat.send('Again');
  expect([chat.asked, chat.sent.length, chat.history()[0].content]).toEqual([
    ['{"n":1}', say, '{"n":3}'],
    4,
    'Again',
  ]);
});

test('an unknown tool and arguments that are not JSON are answered without a question or a call', async () => {
  const chat = await chatWith([calls(['nope', '{}'], ['echo', '{"a":']), says('Sorry.')]);
  await chat.send('Go');
  expect([chat.asked, chat.sent]).toEqual([[], []]);
  expect(chat.results()).toEqual([expect.stringContaining('"nope"'), expect.stringContaining('{"a":')]);
  // Some endpoints refuse a history with arguments that are not JSON.
  expect(chat.history()[1].tool_calls[1].function.arguments).toBe('{}');
});

test.each(['length', 'content_filter', 'cut'])(
  'a reply that ends by %s makes no call, and is not kept',
  async (ending) => {
    const chat = await chatWith([cutCall('echo', ending), says('Ok.')]);
    await chat.send('Go');
    expect(chat.conversation.turns.at(-1)).toMatchObject({ state: 'failed', calls: [{ state: 'not-sent' }] });
    await chat.send(undefined);
    expect([chat.sent, chat.history()]).toEqual([[], [{ role: 'user', content: 'Go' }]]);
  },
);

test('a stop while the user is asked sends no call, and each call still has its answer', async () => {
  const chat = await chatWith(
    [calls(['echo', '{}'], ['echo', '{}']), says('Ok.')],
    (_, stop) => (stop(), 'once'),
  );
  await chat.send('Go');
  expect([chat.sent, chat.asked.length, chat.model.requests.length]).toEqual([[], 1, 1]);
  await chat.send(undefined);
  expect(chat.results()).toEqual(Array(2).fill(expect.stringContaining('stopped')));
});

test('a stop cancels the call that is running', async () => {
  const chat = await chatWith([calls(['say', '{"lines":["no answer"]}'])]);
  chat.conversation.subscribe(() => chat.conversation.turns[1]?.calls[0]?.state === 'running' && chat.stop());
  await chat.send('Go');
  expect(chat.conversation.turns[1].calls).toMatchObject([{ outcome: 'cancelled' }]);
});

test('the text of a reply that was stopped stays in the history', async () => {
  const chat = await chatWith([streams([{ content: 'On and on' }], 'hang'), says('Ok.')]);
  chat.conversation.subscribe(() => chat.conversation.turns.at(-1).text === 'On and on' && chat.stop());
  await chat.send('Go');
  await chat.send('Enough');
  expect(chat.history().map(({ content }) => content)).toEqual(['Go', 'On and on', 'Enough']);
});

test('the step limit ends a loop, which can go on afterwards', async () => {
  const chat = await chatWith(Array(3).fill(calls(['echo', '{}'])));
  chat.conversation.maxSteps = 2;
  await chat.send('Go');
  expect([chat.model.requests.length, chat.conversation.canGoOn]).toEqual([2, true]);
  expect(chat.conversation.turns.at(-1).text).toContain('2 steps');
});

test('the key is sent, and is masked where the endpoint repeats it', async () => {
  const chat = await chatWith([refuses(401, `Bad key ${KEY}`)]);
  await chat.send('Go');
  expect(chat.model.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(chat.conversation.turns[1].failure).toMatchObject({
    status: 401,
    message: expect.stringContaining('Bad key [masked:'),
    hint: expect.stringContaining('MY_KEY'),
  });
});

test('a long result is cut after its secrets are masked', async () => {
  const text = `${'x'.repeat(99_970)} ${KEY} ${'y'.repeat(100)}`;
  const chat = await chatWith([
    streams([{ tool_calls: [{ id: 'a', function: { name: 'echo', arguments: JSON.stringify({ text }) } }] }]),
    says('Ok.'),
  ]);
  await chat.send('Go');
  const [given] = chat.results();
  expect(given.length).toBeLessThan(100_100);
  expect(given.slice(99_900)).toMatch(/^x+ \[masked:/);
});

const answers = (status, body) => (response) => response.writeHead(status).end(body);

test.each([
  [400, '[{"error":{"code":400,"message":"Bad schema"}}]', '400 Bad schema'],
  [400, '{"detail":"Bad schema"}', '400 Bad schema'],
  [422, '{"detail":[{"loc":["body","tools",0],"msg":"Bad schema"}]}', '422 body.tools.0: Bad schema'],
  [400, '{"object":"error","message":"Bad schema","code":400}', '400 Bad schema'],
  [400, '{"error":{"message":"Failed","metadata":{"raw":"Bad schema"}}}', '400 Failed: Bad schema'],
  [404, '{"error":"No such model"}', '404 No such model'],
  [
    502,
    `<html><title>Bad Gateway</title>${'<p>Sorry</p>'.repeat(999)}`,
    '502 with an HTML page: Bad Gateway',
  ],
  [200, 'data: {"object":"error","message":"Out of memory"}\n\n', 'Out of memory'],
])('an error is told in its own words: %i %#', async (status, body, words) => {
  const chat = await chatWith([answers(status, body)]);
  await chat.send('Go');
  expect(chat.conversation.turns[1].failure.message).toBe(`The endpoint answered ${words}`);
});

test('an answer that is no stream is quoted', async () => {
  const chat = await chatWith([answers(200, '{"error":"Unexpected endpoint"}')]);
  await chat.send('Go');
  expect(chat.conversation.turns[1].failure.message).toMatch(/no event stream.*200 Unexpected endpoint$/);
});
