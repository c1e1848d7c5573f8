import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quoteCommand } from '@inspector/config/command-line';
import { expect, test } from 'vitest';
import { calls, cutCall, refuses, says, scriptedModel, streams } from '../support/model.ts';
import { folder, INSPECTOR, NODE, start } from '../support/process.ts';
import { asking, fixture, sample } from '../support/servers.ts';
import { answer, cli, inspector, scripted, withJson } from './harness.ts';

const KEY = 'sk-planted-0123456789';
const argsFor = ({ baseUrl }, more, server = sample()) => [
  '--chat',
  '--base-url',
  baseUrl,
  '--model',
  'm',
  ...more,
  '--',
  ...server,
];
const chat = (model, more = [], server = sample(), options = {}) =>
  inspector(argsFor(model, ['--prompt', 'Tea?', ...more], server), options).done.then(withJson);
const results = ({ body }) =>
  body.messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
const listing = (...tools) => scripted({ 'tools/list': answer({ tools }) });
const tool = (name, properties = {}) => ({
  name,
  description: 'Does it.',
  inputSchema: { type: 'object', properties },
});

test('two steps with several calls, streamed in pieces, with each step shown and the key masked', async () => {
  const model = await scriptedModel(
    calls(['echo', '{"text": "玉露🍵"}'], ['brew_tea', '']),
    calls(['echo', '{"text":5}']),
    says('It is ready.'),
  );
  const home = folder();
  const more = ['--yes', '--system', 'Be brief.', '--api-key-env', 'MY_KEY', '--record', 'a.jsonl'];
  const { code, stdout, stderr } = await chat(model, more, sample(), { home, env: { MY_KEY: KEY } });
  expect([code, stdout]).toEqual([0, 'It is ready.\n']);
  const [first, , last] = model.requests;
  expect(first.headers.authorization).toBe(`Bearer ${KEY}`);
  expect(first.body.messages).toEqual([
    { role: 'system', content: expect.stringMatching(/^Be brief\./) },
    { role: 'user', content: 'Tea?' },
  ]);
  expect(results(last)).toEqual([
    '玉露🍵',
    expect.stringMatching(/\[image, image\/png, \d+ bytes: not shown\]/),
    expect.stringContaining('The tool reported an error'),
  ]);
  expect(stderr).toMatch(
    /120 tokens in, 7 out[^]*\[call\] echo \{"text": "玉露🍵"\}\n {2}server, ok in .*"jsonrpc".*\n {2}given to the model: 玉露🍵/,
  );
  expect(stderr).toContain('error by the model: arguments.text');
  const recording = readFileSync(join(home, 'a.jsonl'), 'utf8');
  expect([recording.includes('/v1/chat/completions'), (recording + stderr).includes(KEY)]).toEqual([
    true,
    false,
  ]);
});

test('arguments that are not JSON, an unknown tool and a call without approval are answered, and nothing runs', async () => {
  const model = await scriptedModel(
    calls(['echo', '{"text": "a'], ['nope', '{}'], ['echo', '{"text":"b"}']),
    says('Sorry.'),
  );
  const { code, stderr } = await chat(model, [], sample(), {
    env: { OPENAI_API_KEY: KEY, OPENAI_ORG_ID: 'org' },
  });
  expect(results(model.requests[1])).toEqual([
    expect.stringContaining('not a JSON object: {"text": "a'),
    'There is no tool named "nope".',
    'The user did not allow this call.',
  ]);
  expect([code, stderr.includes('server, '), stderr.includes('--allow echo')]).toEqual([0, false, true]);
  expect(JSON.stringify(model.requests[0].headers)).not.toMatch(/authorization|organization/);
});

test.each([undefined, KEY])('no OPENAI_ variable reaches another endpoint, with the key %s', async (key) => {
  const model = await scriptedModel(says('Hello.'));
  const names = ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID', 'WEBHOOK_SECRET'];
  const env = {
    ...Object.fromEntries(names.map((name) => [`OPENAI_${name}`, 'ambient'])),
    OPENAI_CUSTOM_HEADERS: 'Authorization: Bearer ambient\nX-Gateway: ambient',
    MY_KEY: key,
  };
  await chat(model, key ? ['--api-key-env', 'MY_KEY'] : [], sample(), { env });
  expect(model.requests[0].headers.authorization).toBe(key && `Bearer ${key}`);
  expect(JSON.stringify(model.requests)).not.toContain('ambient');
});

test.each(['length', 'content_filter', 'cut'])(
  'no call is made of a reply that ends by %s',
  async (ending) => {
    const model = await scriptedModel(cutCall('brew_tea', ending), says('Done.'));
    const { code, error, stderr } = await chat(model, ['--yes']);
    expect([code, error.message]).toEqual([1, expect.stringContaining('is incomplete')]);
    expect([model.requests.length, stderr.includes('server, ')]).toEqual([1, false]);
  },
);

test('a cut call is not passed to a server that asked for sampling', async () => {
  const model = await scriptedModel(calls(['book', '{}']), cutCall('look_up_weather', 'length'), says('Ok.'));
  const home = folder();
  await chat(model, ['--yes', '--elicit', '{"guest":"Ada"}', '--record', 'a.jsonl'], asking(), { home });
  const recording = readFileSync(join(home, 'a.jsonl'), 'utf8');
  expect(recording).toMatch(/stopReason\W+maxTokens/);
  expect(recording).not.toContain('tool_use');
});

test('unknown fields go back unchanged, calls without an index stay apart, and digits reach the server', async () => {
  const signed = (id, written) => ({
    id,
    type: 'function',
    function: { name: 'a_b', arguments: written },
    extra_content: { google: { thought_signature: 'c2ln' } },
  });
  const made = [signed('1', '{"n":9007199254740993}'), signed('2', '{}')];
  const deltas = [
    { reasoning_content: 'Let me ' },
    { reasoning_content: 'see.' },
    ...made.map((call) => ({ role: 'assistant', tool_calls: [call] })),
  ];
  const model = await scriptedModel(streams(deltas), says('Done.'));
  const { stderr } = await chat(model, ['--allow', 'a.b'], listing(tool('a.b')));
  expect(model.requests[1].body.messages[1]).toEqual({
    role: 'assistant',
    content: null,
    reasoning_content: 'Let me see.',
    tool_calls: made,
  });
  expect(stderr).toMatch(/a\.b of .* is offered as a_b/);
  expect(stderr).toMatch(/server, ok.*9007199254740993/);
});

test('tools of several servers are chosen, and names that collide are mapped', async () => {
  const home = folder();
  for (const name of ['east', 'west'])
    await cli(['--method', 'servers/add', '--server', name, '--', ...sample()], { home });
  const model = await scriptedModel(calls(['west__echo', '{"text":"hi"}']), says('Done.'));
  await chat(model, ['--server', 'east', '--also', 'west', '--tool-name', 'echo', '--yes'], [], { home });
  expect(model.requests[0].body.tools.map((each) => each.function.name)).toEqual([
    'east__echo',
    'west__echo',
  ]);
  expect(results(model.requests[1])).toEqual(['hi']);
});

test('the output of an --also server is shown, with its secrets masked', async () => {
  const home = folder();
  const add = (...words) => cli(['--method', 'servers/add', '--server', ...words], { home });
  await add('tea', '--', ...sample());
  await add('leaky', '-e', `API_KEY=${KEY}`, '--', NODE, fixture('leaky-server.mjs'));
  const model = await scriptedModel(calls(['leak', '{}']), says('Done.'));
  const { code, stderr } = await chat(model, ['--server', 'tea', '--also', 'leaky', '--yes'], [], { home });
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^\[log .*\[masked:API_KEY\]/m)]);
  expect(stderr).not.toContain(KEY);
});

test('sampling is answered by the model, and the step limit ends a loop', async () => {
  const model = await scriptedModel(calls(['book', '{}']), says('Welcome, Ada.'), calls(['pay', '{}']));
  const run = await chat(model, ['--yes', '--elicit', '{"guest":"Ada"}', '--max-steps', '2'], asking());
  expect(model.requests[1].body).toMatchObject({
    max_tokens: 50,
    messages: [{ role: 'system' }, { content: [{ text: 'Greet Ada' }] }],
  });
  expect(results(model.requests[2])[0]).toContain('Welcome, Ada.');
  expect([run.code, run.error.message]).toEqual([1, expect.stringContaining('limit of 2 steps')]);
});

test("a 400 points to the tool's finding, and without an endpoint nothing starts", async () => {
  const model = await scriptedModel(
    refuses(400, "Invalid schema for function 'tag': array schema missing items"),
  );
  const { error } = await chat(model, [], listing(tool('fine'), tool('tag', { names: { type: 'array' } })));
  expect(error).toMatchObject({
    status: 400,
    hint: expect.stringMatching(/'tag' may be the cause.*properties\.names.*--check/),
  });
  expect(error.hint).not.toContain('fine');
  const refusal = async (...args) =>
    withJson(await inspector(['--chat', 'no-such-server', '--prompt', 'a', ...args]).done).error.message;
  expect(await refusal()).toContain('No model is chosen');
  expect(await refusal('--provider', 'gemini', '--model', 'm')).toContain('GEMINI_API_KEY or GOOGLE_API_KEY');
});

test.runIf(existsSync('/usr/bin/script'))(
  'on a terminal the conversation outlives 401, 429, a cut and a stop, and calls are approved',
  async () => {
    const model = await scriptedModel(
      refuses(401, 'Bad key'),
      refuses(429, 'Slow down', { 'retry-after': '7' }),
      says('Half a', 'cut'),
      calls(['echo', '{"text":"one"}'], ['echo', '{"text":"two"}']),
      says('On and on', 'hang'),
      says('The end.'),
    );
    const line = `exec ${quoteCommand([...INSPECTOR, ...argsFor(model, [])], 'posix')}`;
    const NODE_OPTIONS = "--import=data:text/javascript,process.on('SIGINT',()=>console.log('<signal>'))";
    const { child, waitFor, done } = start(['script', '-qec', line, '/dev/null'], {
      env: { TERM: 'xterm', NODE_OPTIONS },
    });
    for (const [seen, typed] of [
      [/Ctrl-D exits[^]*> /, 'Tea?\r'],
      [/Bad key[^]*No key was sent[^]*> /, '\r'],
      [/in 7 s[^]*> /, '\r'],
      [/is incomplete[^]*> /, '\r'],
      [/\[a\]lways: /, '\r'],
      [/\[a\]lways: [^]*\[a\]lways: /, 'a\r'],
      [/given to the model: two[^]*On and on/, '\u0003'],
      [/stopped[^]*> /, 'Go on\r'],
      [/The end\.[^]*> /, '\u0004'],
    ]) {
      await waitFor('stdout', seen);
      child.stdin.write(typed);
    }
    const { code, stdout } = await done;
    expect([code, stdout.match(/<signal>/g)]).toEqual([0, ['<signal>']]);
    expect(
      model.requests
        .at(-1)
        .body.messages.slice(1)
        .map(({ content }) => content),
    ).toEqual(['Tea?', null, 'one', 'two', 'On and on', 'Go on']);
  },
);
