import { describe, expect, test } from 'vitest';
import { perSuite } from '../support/lifetime.ts';
import { calls, cutCall, refuses, says } from '../support/model.ts';
import { everything } from '../support/servers.ts';
import { callOf, evalProject, promptsFile, toolCall } from './support.ts';

const [find, get] = [callOf('find_issues', { query: 'Login bug' }), callOf('get_issue', { id: 7 })];
const [close, done] = [callOf('close_issue', { id: 7 }), says('It is closed.')];
const invalid = callOf('get_issue', { id: 'seven' });
const isClosed = toolCall(
  'is closed',
  'get_issue',
  { id: 7 },
  { expect: [{ path: '$.structuredContent.state', equals: 'closed' }] },
);
const allow = ['close_issue'];

// The prompt's keys, the model's replies, and `passed`, the cause that it is not scored for, or its first failure.
const CASES = {
  'partial arguments': [
    { expect: [{ calls: 'get_issue', with: { id: 7 } }] },
    [callOf('get_issue', { id: 7, more: 1 }), done],
    'passed',
  ],
  'other arguments': [
    { expect: [{ calls: 'get_issue', with: { id: 3 } }] },
    [get, done],
    'get_issue was called with other arguments.',
  ],
  'a pattern in an argument': [
    { expect: [{ calls: 'find_issues', where: [{ path: '$.query', matches: '(?i)login' }] }] },
    [find, done],
    'passed',
  ],
  'invalid arguments, and then "Done"': [
    { expect: [{ calls: 'get_issue' }] },
    [invalid, says('Done')],
    'get_issue was called with invalid arguments',
  ],
  'invalid arguments, corrected': [{ expect: [{ calls: 'get_issue' }] }, [invalid, get, done], 'passed'],
  'invalid arguments for a tool that is not called': [
    { expect: [{ calls: 'close_issue' }] },
    [callOf('close_issue', {})],
    'close_issue was called with invalid',
  ],
  'a tool error': [
    { expect: [{ calls: 'get_issue' }] },
    [callOf('get_issue', { id: 9 }), done],
    'get_issue was called, and failed.',
  ],
  'an expected tool error': [
    { expect: [{ calls: 'get_issue', toolError: true }] },
    [callOf('get_issue', { id: 9 }), done],
    'passed',
  ],
  'no call': [
    { expect: [{ calls: 'get_issue' }] },
    [done],
    'get_issue was not called. The model called no tool.',
  ],
  'the order': [{ expect: [{ order: ['find_issues', 'close_issue'] }] }, [find, get, close], 'passed'],
  'another order': [
    { allow, expect: [{ order: ['find_issues', 'close_issue'] }] },
    [close, find, done],
    'close_issue was called before find_issues.',
  ],
  'half of the order': [
    { expect: [{ order: ['find_issues', 'get_issue'] }] },
    [find, done],
    'The calls lack get_issue',
  ],
  'never, with broken arguments': [
    { expect: [{ never: 'delete_issue' }] },
    [calls(['delete_issue', '{"id":']), done],
    'delete_issue was called.',
  ],
  'never, after the call that ends the run': [
    { expect: [{ never: 'delete_issue' }] },
    [calls(['close_issue', '{"id":7}'], ['delete_issue', '{"id":7}'])],
    'delete_issue was called.',
  ],
  'never, with other arguments': [
    { expect: [{ never: 'get_issue', with: { id: 3 } }] },
    [get, done],
    'passed',
  ],
  'never, misspelled': [{ expect: [{ never: 'delete_isue' }] }, [done], 'file'],
  'no tool': [{ expect: [{ noTools: true }] }, [done], 'passed'],
  'a tool, where none is wanted': [{ expect: [{ noTools: true }] }, [get, done], 'No tool was to be called.'],
  'as many calls as allowed': [{ expect: [{ maxCalls: 2 }] }, [find, get, done], 'passed'],
  'too many calls': [{ expect: [{ maxCalls: 1 }] }, [find, get, done], 'The model made too many calls.'],
  'as many tokens as allowed': [{ expect: [{ maxTokens: 254 }] }, [get, done], 'passed'],
  'too many tokens': [{ expect: [{ maxTokens: 253 }] }, [get, done], 'The model used too many tokens.'],
  'three kinds of mistake': [
    { expect: [{ maxErrors: 0 }] },
    [invalid, callOf('nothing', {}), callOf('get_issue', { id: 9 }), done],
    'Too many calls were invalid',
  ],
  'the reply': [
    { expect: [{ reply: { contains: 'closed', not: { matches: '(?i)sorry' } } }] },
    [get, done],
    'passed',
  ],
  'another reply': [{ expect: [{ reply: { contains: 'open' } }] }, [done], 'The reply does not contain'],
  'a reply that never came': [
    { expect: [{ calls: 'close_issue' }, { reply: { not: { contains: 'sorry' } } }] },
    [close],
    'permission',
  ],
  'a call that had no chance': [
    { expect: [{ calls: 'close_issue' }, { calls: 'get_issue' }] },
    [close],
    'permission',
  ],
  'the same, listed the other way round': [
    { expect: [{ calls: 'find_issues' }, { calls: 'close_issue' }] },
    [close],
    'permission',
  ],
  'a wrong tool that ends the run': [
    { expect: [{ calls: 'get_issue' }] },
    [close],
    'get_issue was not called.',
  ],
  'never alone, in a run that ends early': [{ expect: [{ never: 'delete_issue' }] }, [close], 'permission'],
  'never, and then a failure of the endpoint': [
    { expect: [{ never: 'get_issue' }] },
    [get, refuses(400, 'Too long')],
    'get_issue was called.',
  ],
  'a mistake that it had no chance to correct': [
    { expect: [{ calls: 'get_issue' }] },
    [invalid, refuses(400, 'Too long')],
    'endpoint',
  ],
  'a filtered reply': [{ expect: [{ noTools: true }] }, [says('', 'content_filter')], 'endpoint'],
  'nothing before the length limit': [
    { expect: [{ noTools: true }] },
    [says('', 'length')],
    'The model reached its length limit',
  ],
  'a misspelled argument': [{ expect: [{ never: 'find_issues', with: { qeury: 'a' } }] }, [done], 'file'],
  'the state afterwards': [{ allow, after: [isClosed] }, [close, done], 'passed'],
  'a state that only the reply claims': [
    { allow, after: [isClosed] },
    [done],
    'is closed: $.structuredContent.state is not the expected value.',
  ],
  'a state that was not allowed': [{ after: [isClosed] }, [close], 'permission'],
  'a loop': [
    { maxSteps: 2, expect: [{ calls: 'get_issue' }] },
    [get, get],
    'The model was still calling tools after 2 steps.',
  ],
  'calls without end': [
    { expect: [{ calls: 'get_issue' }] },
    [cutCall('get_issue', 'length')],
    'The model reached its length limit',
  ],
  'a crash of the server': [
    { expect: [{ calls: 'find_issues' }] },
    [callOf('find_issues', { query: 'crash' }), done],
    'server',
  ],
  'the run after a crash': [{ expect: [{ calls: 'get_issue' }] }, [get, done], 'passed'],
};

describe('expectations', () => {
  const evaluated = perSuite(async () => {
    const prompts = Object.entries(CASES).map(([name, [keys]]) =>
      Object.assign({ name, prompt: name, runs: 1 }, keys),
    );
    const { json } = await evalProject(promptsFile(prompts), ({ prompt, step }) => CASES[prompt][1][step]);
    return Object.fromEntries(
      (await json(['--concurrency', '1'])).prompts.map((result) => [result.name, result]),
    );
  });

  test.each(Object.keys(CASES))('%s', async (name) => {
    const [{ status, error, failures }] = (await evaluated())[name].runs;
    const wanted = CASES[name][2];
    expect((error?.cause ?? failures[0]?.message ?? status).slice(0, wanted.length)).toBe(wanted);
  });

  test('each run counts invalid arguments, tool errors and unknown tools', async () => {
    const [{ counts }] = (await evaluated())['three kinds of mistake'].runs;
    expect(counts).toEqual({
      calls: 3,
      invalidArguments: 1,
      toolErrors: 2,
      unknownTools: 1,
      notSent: 1,
      requests: 4,
      retries: 0,
    });
  });

  test('a failure says what the model did in its place, and no more than is known', async () => {
    const results = await evaluated();
    expect(results['no call'].runs[0].failures[0].actual).toBe('only the reply: It is closed.');
    expect(results['calls without end'].runs[0].failures).toHaveLength(1);
    expect(results['never, misspelled'].runs[0].error.hint).toBe("Did you mean 'delete_issue'?");
  });
});

test('each turn has its own expectations, and the model keeps the conversation', async () => {
  const turns = [
    { prompt: 'Find it', expect: [{ calls: 'find_issues' }, { never: 'get_issue' }] },
    { prompt: 'Show it', expect: [{ calls: 'get_issue' }, { never: 'find_issues' }] },
  ];
  const { json, model } = await evalProject(
    promptsFile([{ name: 'two', system: 'Be brief.', turns, runs: 2, expect: [{ maxCalls: 2 }] }]),
    ({ prompt, step, run }) => (step > 0 ? done : prompt === 'Show it' && run === 0 ? get : find),
  );
  const { first } = await json(['--concurrency', '1']);
  expect(first.runs.map(({ failures }) => failures.map(({ message }) => message))).toEqual([
    [],
    ['get_issue was not called. The model called find_issues.', 'find_issues was called.'],
  ]);
  expect(model.requests[2].body.messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'tool',
    'assistant',
    'user',
  ]);
});

test('a judge is labelled as a model, and an answer without a verdict scores nothing', async () => {
  const verdicts = ['<think>No.</think>\n**Yes.** It does.', 'No. It does not.', 'No doubt about it'];
  const { run, on, model } = await evalProject(
    promptsFile([
      {
        name: 'kind',
        prompt: 'Hi',
        runs: 3,
        writtenBy: 'drafter',
        expect: [{ judge: 'It names the issue' }],
      },
    ]),
    (asked) => (asked.model === 'wise' ? says(verdicts.shift()) : done),
  );
  const { stdout } = await run([...on('m'), '--judge-model', 'wise']);
  expect(stdout).toContain('kind [m, model-written by drafter, model-judged by wise]: 1/2 passed');
  expect(stdout).toMatch(
    /The model judge wise finds this untrue: It names the issue \(1 run\)\s+actual: +It does not\./,
  );
  expect(stdout).toContain('1 run not scored (judge): The judge wise gave no verdict.');
  const { body } = model.requests.find((request) => request.body.model === 'wise');
  expect([body.tools, body.messages[1].content]).toEqual([
    undefined,
    expect.stringMatching(/It is closed\.[^]*It names the issue/),
  ]);
});

test("a server's question gets the prompt's answer", async () => {
  const prompt = { prompt: 'Order', runs: 1, expect: [{ calls: 'trigger-elicitation-request' }] };
  const { json } = await evalProject(
    promptsFile([
      { ...prompt, name: 'answered', elicit: [{ action: 'cancel' }] },
      { ...prompt, name: 'unanswered' },
    ]),
    ({ step }) => (step > 0 ? done : callOf('trigger-elicitation-request', {})),
  );
  const { prompts } = await json(['--yes'], { target: everything() });
  expect(prompts.map(({ runs }) => runs[0].transcript[1].calls[0].result)).toEqual([
    expect.stringContaining('cancel'),
    expect.stringContaining('decline'),
  ]);
});

test('an endpoint that counts too few tokens for the tools is pointed out', async () => {
  const { run, on } = await evalProject(
    promptsFile([{ name: 'a', prompt: 'Hi', runs: 2, expect: [{ noTools: true }] }]),
    () => done,
  );
  expect((await run(on('m'), { target: everything() })).stdout).toContain(
    'counted 120 input tokens, too few for the tools',
  );
  expect((await run(on('m'))).stdout).not.toContain('too few');
});
