import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_CONFIG_BYTES } from '@inspector/protocol/limits';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readConfigFile, readConfigText } from './config-file.ts';
import { InspectorError } from '@inspector/errors/error';
import { readEnvFile } from './env-file.ts';
import { anyConfig, anyName, anyRandom, folderWith, untidyJson } from './testing.ts';

const configsOf = ({ entries }) =>
  entries.map(({ name, config }) => [name, { ...config, hostEnv: undefined }]);
const only = async (entry, origin) => {
  const { entries, problems } = await readConfigText(`{"mcpServers": {"a": ${entry}}}`, origin);
  return entries[0] ?? problems[0];
};

describe('files as people save them', () => {
  const servers = fc.uniqueArray(fc.tuple(anyName, anyConfig), {
    selector: ([name]) => name,
    minLength: 1,
    maxLength: 3,
  });
  const key = fc.constantFrom('mcpServers', 'servers', 'context_servers');

  test('an untidy file, or its members alone, reads like the clean one', async () => {
    const property = fc.asyncProperty(
      servers,
      key,
      anyRandom,
      fc.boolean(),
      async (given, name, random, isCut) => {
        const members = untidyJson(Object.fromEntries(given), random);
        const text = isCut ? `"${name}": ${members},` : `{"other": 1, "${name}": ${members}}`;
        expect(configsOf(await readConfigText(text))).toEqual(given);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 300 });
  });

  test('a file that is damaged anywhere gives servers or a InspectorError, and nothing else', async () => {
    const junk = fc.constantFrom('', '"', '\\', '{', '}', '[', ']', ',', ':', 'null', '/*', '1', '\0', '=');
    const property = fc.asyncProperty(
      servers,
      key,
      fc.nat(),
      fc.nat(9),
      junk,
      async (given, name, at, cut, put) => {
        const clean = JSON.stringify({ [name]: Object.fromEntries(given) }, null, 1);
        const text = clean.slice(0, at % clean.length) + put + clean.slice((at % clean.length) + cut);
        const outcome = await readConfigText(text).catch((error) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InspectorError);
        else expect(outcome.entries.length + outcome.problems.length).toBeGreaterThan(0);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 1000 });
  });

  test('an entry of any shape hides no other', async () => {
    const fields =
      'type command args env url headers cwd timeout roots metadata envFile env_vars enabled'.split(' ');
    const entry = fc.oneof(
      fc.jsonValue(),
      fc.dictionary(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 2 })),
    );
    const folder = folderWith();
    const property = fc.asyncProperty(entry, async (odd) => {
      const text = JSON.stringify({ mcpServers: { odd, good: { command: 'x' } } });
      const { entries } = await readConfigText(text, { path: join(folder, 'servers.json') });
      expect(entries.at(-1).name).toBe('good');
    });
    await fc.assert(property, { seed: 6, numRuns: 500 });
  });

  test.each([
    ['"a": {"command": "x"},'],
    ['{"a": {"command": "x"}}'],
    ['```json\r\n{"mcpServers": {"//": "note", "a": {"command": "x"}}}\r\n```'],
    ['{"name": "a", "command": "x"}'],
    ['"command": "x", "name": "a"'],
    ['# mine\n[mcp_servers.a]\ncommand = "x"'],
    ['[a]\ncommand\u00a0=\u3000"x"'],
  ])('the fragment %j is read', async (text) => {
    expect(configsOf(await readConfigText(text))).toEqual([
      ['a', { type: 'stdio', command: 'x', args: [], env: {} }],
    ]);
  });

  test.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-16LE', (text) => Buffer.from(text, 'utf16le')],
    ['UTF-16BE', (text) => Buffer.from(text, 'utf16le').swap16()],
  ])('a file in %s with a byte order mark reads like any other', async (_, encode) => {
    const root = folderWith({
      'a.json': encode('\uFEFF{"mcpServers": {"a": {"command": "日本😀"}}}\r\n'),
      'a.toml': encode('\uFEFF[mcp_servers.a]\r\ncommand = "日本😀"\r\n'),
      '.env': encode('\uFEFFA=日本😀\r\n'),
    });
    for (const name of ['a.json', 'a.toml'])
      expect((await readConfigFile(join(root, name))).entries[0].config.command).toBe('日本😀');
    expect(await readEnvFile(join(root, '.env'))).toEqual({ A: '日本😀' });
  });

  test('numbers and booleans keep their spelling', async () => {
    const expected = { args: ['8080'], env: { PY: '3.10', ID: '9007199254740993', ON: 'true' } };
    const json =
      '{"command": "x", "args": [8080], "env": {"PY": 3.10, "ID": 9007199254740993, "ON": true, "NO": null}}';
    const toml =
      '[mcp_servers.a]\ncommand = "x"\nargs = [8080]\nenv = { PY = 3.10, ID = 9007199254740993, ON = true }';
    for (const text of [json, toml]) {
      const [{ config }] = (await readConfigText(text)).entries;
      expect({ args: config.args, env: config.env }).toEqual(expected);
    }
  });

  test('two spellings of one number in a TOML file stay two', async () => {
    const text = '[mcp_servers."3.10"]\ncommand = "x" # 1.10\nargs = [3.1, 3.10, "3.100"]';
    expect(configsOf(await readConfigText(text))).toMatchObject([
      ['3.10', { args: ['3.1', '3.10', '3.100'] }],
    ]);
  });

  test.each(['HTTP', 'streamable-http', 'streamableHttp', 'Streamable_HTTP', ' http ', 'ｈｔｔｐ'])(
    'the type %j is http',
    async (type) => {
      expect((await only(`{"type": "${type}", "url": "http://h.test/sse"}`)).config.type).toBe('http');
    },
  );
});

describe('an error is named', () => {
  test.each([
    ['{\r\n "a": {\r\n  "command": "C:\\Users\\me"}}', /^f.json, line 3, column 17: unescaped backslash/],
    ['{"a": {"command": "C:\\\\ok\\users"}}', /column 26: unescaped backslash/],
    ['{"a": {\n"cwd": "C:\\temp\\"\n}}', /line 2, column 11: unescaped backslash/],
    ['[mcp_servers.a]\ncommand = "C:\\Users"', /line 2, column 1\d: unescaped backslash/],
    ['[mcp_servers.a]\ncommand = node', /line 2, column 11/],
    ['"a": {“command”: "x"}', /line 1, column 7: .*curly/],
    ["{'a': 1}", /double quotes, not single/],
    ['{"a": {"command": "x"}', /closing \} is missing/],
    ['{"a": [,]}', /column 8: expected a value/],
    ['{"mcpServers": "x"}', /^f.json: mcpServers must be an object/],
    ['['.repeat(100_000), /nested too deeply/],
  ])('in file %#', async (text, message) => {
    await expect(readConfigText(text, { fileName: 'f.json' })).rejects.toThrow(message);
  });

  test.each([
    [String.raw`{"command": "node", "args": ["C:\new\tools"]}`, /args\[0\] has an unescaped backslash/],
    [String.raw`{"command": "node", "args": [".\build"]}`, /unescaped backslash/],
    ['{"command": "node", "args": "a b"}', /args must be a list/],
    ['{"command": "node", "env": {"A": {}}}', /env.A must be text/],
    ['{"command": ["node"], "environment": {"A": []}}', /^environment.A must be text/],
    ['{"url": "http://h.test", "auth": {"scopes": ["a", {}]}}', /^auth.scopes\[1\] must be text/],
    ['{"type": "ws", "url": "ws://h.test"}', /no transport "ws"/],
    ['{"url": "unix:///run/x"}', /not to unix:/],
    ['{"type": "http"}', /no "url"/],
    ['{"url": "http://h.test", "headers": {"A": "日本"}}', /header A .*cannot carry/],
    ['{"settings": {}}', /extension/],
    ['"node s.js"', /must be an object/],
  ])('in the entry %s', async (entry, message) => {
    expect(await only(entry)).toEqual({ name: 'a', message: expect.stringMatching(message) });
  });

  test('a line break that is meant is kept', async () => {
    const env = { PEM: '-----BEGIN-----\r\nabc\n', CODE: 'if x:\n\tprint(1)' };
    expect((await only(JSON.stringify({ command: 'x', env }))).config.env).toEqual(env);
  });

  test('in a file that is missing, a folder, in another encoding or too large', async () => {
    const root = folderWith({ 'latin.json': Buffer.from('{"é":1}', 'latin1'), 'big.json': '' });
    truncateSync(join(root, 'big.json'), MAX_CONFIG_BYTES + 1);
    await expect(readConfigFile(join(root, 'none.json'))).rejects.toThrow(
      /none.json: the file does not exist/,
    );
    await expect(readConfigFile(root)).rejects.toThrow(/is a folder/);
    await expect(readConfigFile(join(root, 'latin.json'))).rejects.toThrow(/Save it as UTF-8/);
    await expect(readConfigFile(join(root, 'big.json'))).rejects.toThrow(/limit of 64 MiB/);
  });
});

describe('an env file', () => {
  const read = (text) => readEnvFile(join(folderWith({ '.env': text }), '.env'));

  test('is read with its comments, quotes and long values', async () => {
    const text =
      '\uFEFF# note\r\nexport A = 1 # one\r\n\r\nDIR=C:\\new\\日本\r\nPEM="a\r\nb c\r\nend" # key\r\nE=\r\n';
    expect(await read(text)).toEqual({ A: '1', DIR: 'C:\\new\\日本', PEM: 'a\nb c\nend', E: '' });
  });

  test.each(['P=pa55#word', 'export P=#pa55', 'P=a pa55#word # note', 'P="pa55"x#word'])(
    'with a # in a value without quotes is refused by its line: %s',
    async (line) => {
      const { message } = await read(`A=1\n${line}\n`).catch((error) => error);
      expect(message).toMatch(/line 2: .*single quotes/);
      expect(message).not.toContain('pa55');
    },
  );

  test('keeps a # in quotes, also over several lines', async () => {
    const text = `A='pa55#word'\nB="a#b" # c#d\nC="a#b\nD=c#d"\nE= # none\n# F=a#b`;
    expect(await read(text)).toEqual({ A: 'pa55#word', B: 'a#b', C: 'a#b\nD=c#d', E: '' });
  });

  test('with a line that is no assignment is refused', async () => {
    await expect(read('A=1\n$env:B="2"\n')).rejects.toThrow(/line 2: expected NAME=VALUE/);
    await expect(read('DIR="C:\\new"')).rejects.toThrow(/backslash of DIR/);
  });
});
