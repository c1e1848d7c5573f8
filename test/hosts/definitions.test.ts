import { expect, test } from 'vitest';
import { ALL, each, eightTools, forAll, FOUR, hosted, listing, runHosts } from './harness.ts';
import PINNED from './pinned.json' with { type: 'json' };

const LONG = 'a_very_long_tool_name_that_goes_on_and_on_and_on_for_seventy_chars_x';

test('eight tools in four hosts', async () => {
  const { runs, findings, code } = await runHosts(FOUR, ['--', ...eightTools()]);
  const tool = (host, name) => runs[host].tools.find((one) => one.name === name);
  const table = Object.fromEntries(
    runs.codex.tools.map(({ name }) => [name, FOUR.map((host) => tool(host, name).status)]),
  );
  expect(table).toEqual({
    plain: ['kept', 'kept', 'kept', 'kept'],
    root_any_of: ['changed', 'kept', 'kept', 'kept'],
    'repo.search': ['changed', 'changed', 'kept', 'changed'],
    no_items: ['kept', 'changed', 'kept', 'kept'],
    bracket_key: ['dropped', 'kept', 'kept', 'kept'],
    with_ref: ['kept', 'changed', 'kept', 'kept'],
    bounds: ['kept', 'changed', 'kept', 'kept'],
    [LONG]: ['kept', 'kept', 'changed', 'kept'],
  });
  expect(FOUR.map((host) => runs[host].version)).toEqual(Object.values(PINNED).slice(0, 4));
  expect(each(runs, ({ common }) => common.map(({ means }) => means))).toEqual({
    'claude-code': ['It puts mcp__s__ before each name.'],
    codex: ['It puts the tools in the namespace mcp__s.'],
    'gemini-cli': ['It puts mcp_s_ before each name.', 'It adds the parameter wait_for_previous.'],
    opencode: ['It puts s_ before each name.', 'It adds additionalProperties: false.'],
  });
  expect(FOUR.map((host) => runs[host].deferral.isDeferred)).toEqual([true, true, false, false]);
  expect(FOUR.map((host) => tool(host, 'repo.search').sent.name)).toEqual([
    'mcp__s__repo_search',
    'repo_search',
    'mcp_s_repo.search',
    's_repo_search',
  ]);
  expect(tool('claude-code', 'root_any_of').sent).toMatchObject({
    description: expect.stringMatching(/^Input constraint: .*Root anyOf\.$/s),
    inputSchema: { properties: { a: { type: 'string' }, b: { type: 'string' } } },
  });
  expect(tool('claude-code', 'bracket_key')).toMatchObject({
    sent: null,
    reason: expect.stringContaining('page[size]'),
  });
  expect(tool('codex', 'no_items').sent.inputSchema.properties.a).toEqual({
    type: 'array',
    items: { type: 'string' },
  });
  expect(tool('codex', 'bounds').sent.inputSchema.properties).toEqual({
    n: { type: 'integer' },
    k: { type: 'string', enum: ['x'] },
    d: { type: 'string' },
  });
  expect(tool('gemini-cli', LONG).sent.name).toBe(
    'mcp_s_a_very_long_tool_name_th..._on_and_on_for_seventy_chars_x',
  );

  const ofRuns = findings.filter(({ rule }) => rule.startsWith('host-'));
  expect(ofRuns.map(({ severity, where, name }) => `${severity} ${where} ${name}`).toSorted()).toEqual([
    'error claude-code bracket_key',
    'warning codex bounds',
    'warning codex no_items',
    'warning codex with_ref',
    'warning opencode root_any_of',
  ]);
  expect(ofRuns.find(({ name }) => name === 'bounds').message).toContain(
    'The model cannot see that n is at most 5.',
  );
  expect(code).toBe(6);
});

test('an ordinary SDK server passes in every host, and says which of them pass on its instructions', async () => {
  const { runs, findings, code } = await runHosts(['all'], ['--fail-on', 'warning', '--', ...hosted()]);
  expect(each(runs, ({ state }) => state)).toEqual(forAll(ALL, 'done'));
  expect(each(runs, ({ instructions }) => instructions.status)).toEqual({
    ...forAll(FOUR, 'kept'),
    'copilot-cli': 'dropped',
    cline: 'dropped',
  });
  expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
  expect(code).toBe(0);
});

test('a list that a host refuses, and a tool that is only for an app', async () => {
  const tools = [
    { name: 'typeless', description: 'Has no type.', inputSchema: {} },
    {
      name: 'refresh',
      description: 'For the app.',
      inputSchema: { type: 'object' },
      _meta: { ui: { visibility: ['app'] } },
    },
  ];
  const { findings } = await runHosts(['gemini-cli'], ['--', ...listing(tools)]);
  const dropped = findings.filter(({ rule }) => rule === 'host-tool-dropped');
  expect(dropped.map(({ name }) => name)).toEqual(['typeless']);
});

test('Japanese names become underscores, so that one tool replaces the other', async () => {
  const tools = ['検索', '取得'].map((name) => ({
    name,
    description: `${name}する`,
    inputSchema: { type: 'object' },
  }));
  const { runs } = await runHosts(['claude-code', 'codex'], ['--', ...listing(tools)]);
  expect(runs['claude-code'].tools).toMatchObject([
    { sent: { name: 'mcp__s____' }, changes: [{ isLoss: true }] },
    { status: 'dropped', reason: 'it probably gets the same name as "検索"' },
  ]);
  expect(runs.codex.tools.map(({ sent }) => sent.description)).toEqual(['検索する', '取得する']);
});

test('no host loses a tool because it runs headless, or has a built-in one of that name', async () => {
  const names = [
    'write_file',
    'run_shell_command',
    'web_fetch',
    'bash',
    'Read',
    'edit',
    'apply_patch',
    'question',
  ];
  const tools = names.map((name) => ({
    name,
    description: `Does ${name}.`,
    inputSchema: { type: 'object', properties: {} },
  }));
  const { runs } = await runHosts(ALL, ['--', ...listing(tools)]);
  expect(each(runs, (run) => run.tools.map(({ status }) => status))).toEqual(
    forAll(
      ALL,
      names.map(() => 'kept'),
    ),
  );
});
