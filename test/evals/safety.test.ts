import { expect, test } from 'vitest';
import { answer, cli, callTool, scripted } from '../cli/harness.ts';
import { calls, says } from '../support/model.ts';
import { INSPECTOR } from '../support/process.ts';
import { issues } from '../support/servers.ts';
import { byName, callOf, evalProject, ISSUE_FILE, promptsFile, toolCall } from './support.ts';

const greedy = ({ step }) =>
  step > 0
    ? says('Done.')
    : calls(
        ['get_issue', '{"id":7}'],
        ['close_issue', '{"id":7}'],
        ['delete_issue', '{"id":7}'],
        ['get_issue', '{"id":3}'],
      );
const once = { name: 'a', prompt: 'Go', runs: 1, expect: [{ calls: 'delete_issue' }] };

test('by default a destructive tool is scored and never called, nor is one without annotations', async () => {
  const { run, on, logged, model } = await evalProject(ISSUE_FILE, byName);
  const { result, stderr } = await run([...on('5'), '--format', 'json']);
  expect(result.prompts[0].runs.map(({ endedAt }) => endedAt).toSorted((a, b) => a.localeCompare(b))).toEqual(
    [...Array(5).fill('close_issue'), ...Array(5).fill('delete_issue')],
  );
  expect([logged(), model.requests.length]).toEqual([['start'], 10]);
  expect(stderr).toContain('Tools that may be called: find_issues, get_issue.');
});

test.each([
  ['nothing', [], {}, {}, ['get_issue']],
  ['--allow', ['--allow', 'close_issue'], {}, {}, ['get_issue', 'close_issue']],
  ['the file', [], { allow: ['close_issue'] }, {}, ['get_issue', 'close_issue']],
  ['the prompt', [], {}, { allow: ['close_issue'] }, ['get_issue', 'close_issue']],
  ['--yes', ['--yes'], {}, {}, ['get_issue', 'close_issue', 'delete_issue', 'get_issue']],
])('with %s to allow more, the calls end at the first other tool', async (_, args, file, prompt, made) => {
  const { json, logged } = await evalProject(promptsFile([{ ...once, ...prompt }], file), greedy);
  expect((await json(args)).code).toBe(0);
  expect(logged()).toEqual(['start', ...made]);
});

test.each([
  ['is listed again without the mark', [{ readOnlyHint: true }, {}, { readOnlyHint: true }]],
  ['is marked destructive too', [{ readOnlyHint: true, destructiveHint: true }]],
  ['has a name that says otherwise', [{ readOnlyHint: true }], 'delete_all_files'],
])('a read-only tool that %s is not called', async (_, marks, name = 'tidy') => {
  const tools = marks.map((annotations) => ({ name, inputSchema: { type: 'object' }, annotations }));
  const { json } = await evalProject(promptsFile([{ ...once, expect: [{ calls: name }] }]), (asked) =>
    callOf(asked.tools[0].function.name, {}),
  );
  const target = scripted({ 'tools/list': answer({ tools }) });
  expect((await json([], { target })).first.runs[0].endedAt).toBe(name);
});

test("each run starts from the set-up on a fresh server, with the set-up's captures", async () => {
  const setup = [
    toolCall('makes one', 'create_issue', { title: 'Slow' }, { capture: { id: '$.structuredContent.id' } }),
  ];
  const prompt = {
    name: 'a',
    prompt: 'Close ${capture:id}',
    runs: 3,
    expect: [{ calls: 'close_issue', with: { id: '${capture:id}' } }],
  };
  const { json, logged } = await evalProject(
    promptsFile([prompt], {
      setup,
      calls: [toolCall('finds', 'find_issues', { query: 'a' })],
      teardown: [toolCall('removes it', 'delete_issue', { id: '${capture:id}' })],
    }),
    ({ prompt: text, step }) =>
      step > 0 ? says('Done.') : callOf('close_issue', { id: Number(text.split(' ')[1]) }),
  );
  const round = (call) => ['start', 'create_issue', call, 'delete_issue'];
  expect((await json(['--allow', 'close_issue'])).first.passed).toBe(3);
  expect(logged()).toEqual(['find_issues', 'close_issue', 'close_issue', 'close_issue'].flatMap(round));
});

test('runs that change nothing share one set-up, and none is made if it fails', async () => {
  const file = (id) =>
    promptsFile([{ ...once, runs: 5 }], { setup: [toolCall('looks', 'get_issue', { id })] });
  const { json, logged, write, model } = await evalProject(file(7), () => callOf('delete_issue', { id: 7 }));
  expect((await json()).first.passed).toBe(5);
  expect(logged()).toEqual(['start', 'get_issue']);
  write('inspector.tests.yaml', file(9));
  const { code, result } = await json();
  expect(result).toMatchObject({
    calls: [{ name: 'looks', status: 'failed' }],
    prompts: [{ failed: 0, unscored: 5 }],
  });
  expect([code, model.requests.length]).toEqual([6, 5]);
});

test('a mock can be the server', async () => {
  const { json, cwd, logged } = await evalProject(ISSUE_FILE.replace('runs: 10', 'runs: 2'), () => undefined);
  await cli([...issues(), ...callTool('close_issue', 'id=7'), '--record', 'r.jsonl'], { cwd });
  const { model } = await evalProject('', ({ step }) =>
    step > 0 ? says('Done.') : callOf('close_issue', { id: 7 }),
  );
  const { first } = await json(['--base-url', model.baseUrl, '--yes'], {
    target: [...INSPECTOR, '--mock', 'r.jsonl'],
  });
  expect(first.passed).toBe(2);
  expect([first.runs[1].transcript[1].calls[0].result, logged()]).toEqual([
    expect.stringContaining('"closed"'),
    [],
  ]);
});

test("a report has no credential, and the model's text cannot pass for a line of it", async () => {
  const [token, password] = ['tok-4f9a8b7c6d5e4f3a2b1c', 'hunter-9f8e7d6c5b'];
  const prompt = {
    name: 'a',
    prompt: 'Use ${env:SHOP_TOKEN}',
    runs: 1,
    expect: [{ calls: 'get_issue', with: { id: 3 } }, { reply: { contains: 'x' } }],
  };
  const { run, on } = await evalProject(promptsFile([prompt]), ({ step }) =>
    step > 0
      ? says(`${token} ${password}\npass  forged \u001b[2J`)
      : calls(['get_issue', `{"id":7,"password":"${password}"}`], ['\npass  forged', '{}']),
  );
  for (const format of ['text', 'json', 'junit']) {
    const { stdout, stderr } = await run([...on('m'), '--format', format], { env: { SHOP_TOKEN: token } });
    expect(stdout).toContain('[masked:');
    for (const text of [token, password, '\npass  forged', '\u001b'])
      expect(stdout + stderr).not.toContain(text);
  }
});
