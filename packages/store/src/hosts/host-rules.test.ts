import { describe, expect, test } from 'vitest';
import { readCatalogText, withChangedEntry, withEntries } from '../catalog-format.ts';
import { readConfigText } from '../config-file.ts';
import { supply } from '../entry.ts';
import { exportServer } from '../export.ts';
import { previewOf } from '../import.ts';
import { expandHome } from '../paths.ts';

const read = (a, origin = {}, top = {}) =>
  readConfigText(JSON.stringify({ ...top, mcpServers: { a } }), origin);
const entryOf = async (...args) => (await read(...args)).entries[0];

describe('a list of names and values', () => {
  test.each([
    [['A=1'], 'env[0] must be an object with a "name" and a "value".'],
    [[{ name: 'A', valueFrom: {} }], 'env[0] has no "value".'],
    [[{ value: '1' }], 'env[0] has no "name".'],
    [[{ name: 'A', value: [] }], 'env[0].value must be text.'],
    [
      [
        { name: 'A', value: 1 },
        { key: 'A', value: 2 },
      ],
      'env[1] has the name of an earlier item.',
    ],
  ])('%j is refused', async (env, message) => {
    expect((await read({ command: 'x', env })).problems).toEqual([{ name: 'a', message }]);
  });

  test('is changed item by item in the catalog', async () => {
    const text = `{"mcpServers": {"a": {"command": "x", "env": [
      {"key": "A", "value": 3.10, "about": "kept"}, // why
      {"key": "B", "value": "off", "enabled": false},
      {"key": "C", "value": "c"},
      {"key": "D", "value": "d"}
    ]}}}`;
    const { config } = (await readCatalogText(text, 'c')).entries[0];
    expect(config.env).toEqual({ A: '3.10', C: 'c', D: 'd' });
    for (const env of [{ A: '3.10', D: 'new', B: 'on' }, {}]) {
      const saved = withChangedEntry(text, 'a', { name: 'a', config: { ...config, env } });
      expect((await readCatalogText(saved, 'c')).entries[0].config.env).toEqual(env);
      expect(saved).toMatch(/\/\/ why\s+\{"key": "B", "value": "off", "enabled": false\}/);
      expect(saved.includes('3.10, "about": "kept"')).toBe('A' in env);
    }
  });
});

test.each([
  ['win32', 'C:\\A;%E%', /%APPDATA% is passed as written/],
  ['linux', '%AppData%;%P%', /only on Windows/],
])("Gemini CLI's %%A%% on %s", async (platform, value, warning) => {
  const entry = await entryOf(
    { command: 'x', args: ['%APPDATA%'], env: { A: '%AppData%;%P%' } },
    { host: 'gemini-cli', platform, env: { APPDATA: 'C:\\A', P: '%E%' } },
  );
  expect(entry.config).toMatchObject({ args: ['%APPDATA%'], env: { A: value } });
  expect(entry.warnings.join()).toMatch(warning);
});

describe("VS Code's pickString", () => {
  const picking = (input) =>
    read(
      { command: 'x', args: ['${input:p}'] },
      { host: 'vscode', env: {} },
      { inputs: [{ id: 'p', type: 'pickString', ...input }] },
    );

  test('is asked for as text, with the cause, if its id has a typo', async () => {
    const [{ requiredVariables }] = (await picking({ id: 'P', options: ['a'] })).entries;
    expect(requiredVariables).toEqual([
      { name: 'p', description: 'not among the "inputs" of its file', secret: false },
    ]);
  });

  test('keeps options that are plain words, even for a variable that is named like a credential', async () => {
    const inputs = [{ id: 'p', type: 'pickString', options: ['oauth', 'pat'] }];
    const { entries } = await read(
      { command: 'x', env: { AUTH: '${input:p}' } },
      { host: 'vscode', env: {} },
      { inputs },
    );
    expect(entries[0].requiredVariables[0].choices).toEqual([{ value: 'oauth' }, { value: 'pat' }]);
  });

  test('keeps its options in the catalog, and a chosen ~ is expanded', async () => {
    const { entries } = await picking({ options: ['~/a', { label: 'None', value: '' }], default: '~/a' });
    const [saved] = (await readCatalogText(withEntries('', entries), 'c')).entries;
    expect(saved.requiredVariables).toEqual(entries[0].requiredVariables);
    expect([{}, { p: '' }].map((values) => supply(saved, values).config.args)).toEqual([
      [expandHome('~/a')],
      [''],
    ]);
  });

  test.each([undefined, 'postgres://me:hunter2-hunter2@db'])(
    'shows no option that holds a credential (%s)',
    async (usual) => {
      const file = await picking({ options: ['none', 'postgres://me:hunter2-hunter2@db'], default: usual });
      expect(supply(file.entries[0], { p: 'typed' }).config.args).toEqual([usual ?? 'typed']);
      expect(JSON.stringify(previewOf(file, { entries: [], problems: [] }))).not.toContain('hunter2');
    },
  );

  test.each([
    [undefined, 'The input p is a pickString, and has no "options".'],
    [[{ label: 'A' }], 'inputs.p.options[0] has no "value".'],
  ])('with the options %j is refused', async (options, message) => {
    expect((await picking({ options })).problems).toEqual([{ name: 'a', message }]);
  });
});

test.each([
  ['claude-code', { cwd: '/a' }, 'Claude Code ignores "cwd". Inspector uses it.'],
  [
    'codex',
    { cwd: '~/a' },
    'Codex does not expand the ~ in "cwd", and would fail to start it. Inspector does.',
  ],
  ['opencode', { args: ['~/a.js'] }, '~ is passed as written, as OpenCode does. Write the full path.'],
])('what %s would not do is said', async (host, rest, warning) => {
  expect((await entryOf({ command: 'x', ...rest }, { host })).warnings).toEqual([warning]);
});

test.each([
  ['My café (dev)', 'My-cafe-dev'],
  ['天気', 'server'],
])('the name %s is %s for Codex', (name, accepted) => {
  const { text, notes } = exportServer(
    { name, config: { type: 'stdio', command: 'x', args: [], env: {} } },
    'codex',
  );
  expect([text.split('\n')[0], notes.join()]).toEqual([
    `[mcp_servers.${accepted}]`,
    expect.stringContaining(accepted),
  ]);
});

test.each([
  ['```yaml\n# Mine\nextensions:\n  a:\n    cmd: x\n```', 'is YAML'],
  ['---\nname: a', 'is YAML'],
  ['<?xml version="1.0"?><a/>', 'is XML'],
  ['mcpServers: { a: {} }', 'double quotes'],
  ['"a": {"command": x}', 'double quotes'],
])('%j is named for what it is', async (text, message) => {
  await expect(readConfigText(text)).rejects.toThrow(message);
});
