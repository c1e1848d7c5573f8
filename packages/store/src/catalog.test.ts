import {
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readCatalogText, withChangedEntry, withEntries, withoutEntry } from './catalog-format.ts';
import { Catalog } from './catalog.ts';
import { supply } from './entry.ts';
import { anyConfig, anyName, anyRandom, folderWith, untidyJson } from './testing.ts';

const node = (rest = {}) => ({ type: 'stdio', command: 'node', args: ['s.js'], env: {}, ...rest });

function catalogOf(content) {
  const path = join(folderWith(content === undefined ? {} : { 'mcp.json': content }), 'mcp.json');
  return { path, catalog: new Catalog(path), text: () => readFileSync(path, 'utf8') };
}

test('a new catalog is in the format of the official Inspector, and private', async () => {
  const path = join(folderWith(), 'new', 'mcp.json');
  const catalog = new Catalog(path);
  expect(await catalog.read()).toEqual({ entries: [], problems: [] });
  await catalog.add('a', node());
  await catalog.add('b', { type: 'http', url: 'http://h.test/mcp', headers: {}, connectionTimeout: 0 });
  const { inspectorId } = JSON.parse(readFileSync(path, 'utf8')).mcpServers.b;
  const mcpServers = {
    a: { type: 'stdio', command: 'node', args: ['s.js'] },
    b: { type: 'streamable-http', url: 'http://h.test/mcp', connectionTimeout: 0, inspectorId },
  };
  expect(readFileSync(path, 'utf8')).toBe(`${JSON.stringify({ mcpServers }, null, 2)}\n`);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
});

test('an edit changes only what differs', async () => {
  const before = [
    '{',
    '\t"theme": 1.10,',
    '\t"mcpServers": {',
    '\t\t// mine',
    '\t\t"a": {',
    '\t\t\t"type": "STDIO", "command": "node", "taskTtl": 9007199254740993,',
    '\t\t\t"env": { "PY": 3.10, /* port */ "PORT": 1 },',
    '\t\t\t"metadata": { "id": 9007199254740993 },',
    '\t\t},',
    '\t},',
    '}',
  ].join('\r\n');
  const { catalog, text } = catalogOf(before);
  const [{ config }] = (await catalog.read()).entries;
  await catalog.update('a', () => ({ name: '店', config: { ...config, env: { ...config.env, PORT: '2' } } }));
  const after = before.replace('"a"', '"店"').replace('"PORT": 1', '"PORT": "2"');
  expect(text()).toBe(after);
  await catalog.add('b', node());
  expect(text()).toContain('\r\n\t\t"b": {\r\n\t\t\t"type": "stdio",');
  await catalog.remove('b');
  expect(text()).toBe(after);
});

test('a comment stays with its entry when others are added and removed', async () => {
  const b = '    // about b\n    "b": { "command": "y", "n": 1.10 } // also about b\n';
  const { catalog, text } = catalogOf(`{\n  "mcpServers": {\n    "a": { "command": "x" },\n${b}  }\n}\n`);
  await catalog.add('c', node());
  expect(text()).toContain('1.10 }, // also about b\n    "c"');
  await catalog.remove('a');
  await catalog.remove('c');
  expect(text()).toBe(`{\n  "mcpServers": {\n${b}  }\n}\n`);
});

test("an entry pasted from a host's file can be edited, and keeps its unknown keys", async () => {
  const pasted = { type: 'local', command: ['uv', 'run'], environment: { A: '1' }, mine: true };
  const { catalog, text } = catalogOf({ mcpServers: { a: pasted } });
  await catalog.update('a', () => ({ name: 'a', config: node() }));
  expect(JSON.parse(text()).mcpServers.a).toEqual({
    type: 'stdio',
    command: 'node',
    args: ['s.js'],
    mine: true,
  });
});

test('any changes to an untidy catalog read back as they were made', async () => {
  const servers = fc.uniqueArray(fc.tuple(anyName, anyConfig), { selector: ([name]) => name, maxLength: 4 });
  const steps = fc.array(fc.tuple(fc.nat(), anyName, fc.option(anyConfig)), { maxLength: 6 });
  const property = fc.asyncProperty(servers, steps, anyRandom, async (initial, changes, random) => {
    const model = new Map(initial);
    let text = untidyJson({ before: [1], mcpServers: Object.fromEntries(initial), after: '}' }, random);
    for (const [pick, name, config] of changes) {
      const old = [...model.keys()][pick % (model.size + 1)];
      if (config && model.has(name) && name !== old) continue;
      if (old !== undefined) model.delete(old);
      if (config) model.set(name, config);
      if (old === undefined) text = config ? withEntries(text, [{ name, config }]) : text;
      else if (!config) text = withoutEntry(text, old);
      else text = withChangedEntry(text, old, { name, config });
    }
    const { entries, problems } = await readCatalogText(text, 'f');
    expect(problems).toEqual([]);
    expect(new Map(entries.map(({ name, config }) => [name, config]))).toEqual(model);
    expect(text).toMatch(/"before".*"after"/s);
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

describe('a damaged catalog is reported and never written', () => {
  test.each([
    ['{\n  "mcpServers": {\n    "a": {} "b": {}\n', /line 3, column 13: a comma is missing/],
    ['{"mcpServers": {"a": {"command": "C:\\Users\\x"}}}', /line 1, column 37: unescaped backslash/],
    ['{\n "mcpServers": [1]}', /line 2, column 16: "mcpServers" must be an object/],
    ['[]', /line 1, column 1: expected an object/],
    [Buffer.from('{"a":"\x93\xfa"}', 'latin1'), /not UTF-8/],
  ])('%s', async (content, message) => {
    const { catalog, path } = catalogOf(content);
    await expect(catalog.read()).rejects.toThrow(message);
    await expect(catalog.add('c', node())).rejects.toThrow(message);
    expect(readFileSync(path)).toEqual(Buffer.from(content));
  });
});

test('a catalog in UTF-16 is written back whole, as UTF-8', async () => {
  const text = '// 設定😀\r\n{"mcpServers": {"天気": {"command": "x", "n": 1.10}}}';
  const { catalog, path } = catalogOf(Buffer.from(`\uFEFF${text}`, 'utf16le'));
  await catalog.add('more', node());
  expect((await catalog.read()).entries.map(({ name }) => name)).toEqual(['天気', 'more']);
  expect(readFileSync(path, 'utf8')).toMatch(/^\/\/ 設定😀\r\n.*"n": 1\.10/s);
});

test('an unreadable entry hides no other, survives a change and can be removed', async () => {
  const { catalog } = catalogOf({ mcpServers: { bad: { args: 1 }, good: node() } });
  await catalog.add('more', node());
  expect(await catalog.read()).toMatchObject({
    entries: [{ name: 'good' }, { name: 'more' }],
    problems: [{ name: 'bad' }],
  });
  await expect(catalog.add('bad', node())).rejects.toThrow(/already exists/);
  await catalog.remove('bad');
  expect((await catalog.read()).problems).toEqual([]);
});

test('a name that is written twice is flagged, and a rename keeps both entries', async () => {
  const { catalog } = catalogOf('{"mcpServers": {"a": {"command": "one"}, "a": {"command": "two"}}}');
  const [entry] = (await catalog.read()).entries;
  expect(entry).toMatchObject({
    config: { command: 'two' },
    warnings: [expect.stringMatching(/more than once/)],
  });
  await catalog.update('a', () => ({ name: 'b', config: entry.config }));
  expect((await catalog.read()).entries.map(({ config }) => config.command)).toEqual(['one', 'two']);
});

test('a batch with a taken name adds nothing', async () => {
  const { catalog } = catalogOf({ mcpServers: { a: node() } });
  const batch = ['b', 'a'].map((name) => ({ name, config: node() }));
  await expect(catalog.addAll(batch)).rejects.toThrow(/'a' already exists/);
  expect((await catalog.read()).entries).toHaveLength(1);
});

test('an emptied value and a declared one are asked for, and no other variable is expanded', async () => {
  const { catalog } = catalogOf();
  const config = node({ args: ['${db}', '${HOME}'], env: { API_KEY: '' } });
  await catalog.addAll([{ name: 'a', config, requiredVariables: [{ name: 'db', secret: false }] }]);
  const [entry] = (await catalog.read()).entries;
  expect(entry.requiredVariables).toMatchObject([
    { name: 'db' },
    { name: 'API_KEY', secret: true, optional: true },
  ]);
  expect(supply(entry, { db: '$&', API_KEY: 'k', HOME: 'no' })).toMatchObject({
    requiredVariables: [],
    config: { args: ['$&', '${HOME}'], env: { API_KEY: 'k' } },
  });
});

test('the lock of a killed process is taken over', async () => {
  const { catalog, path } = catalogOf('');
  mkdirSync(`${path}.lock`);
  utimesSync(`${path}.lock`, 1, 1);
  await catalog.add('a', node());
  expect((await catalog.read()).entries).toHaveLength(1);
});

test.skipIf(process.platform === 'win32')('a linked catalog stays a link', async () => {
  const { path, text } = catalogOf('{}');
  symlinkSync(path, `${path}.link`);
  await new Catalog(`${path}.link`).add('a', node());
  expect([lstatSync(`${path}.link`).isSymbolicLink(), text()]).toEqual([
    true,
    expect.stringContaining('"a"'),
  ]);
});

test('a catalog whose folder does not exist yet is watched', async () => {
  const folder = join(folderWith(), 'later');
  const catalog = new Catalog(join(folder, 'mcp.json'));
  let names = [];
  onTestFinished(
    await catalog.watch(
      () => void catalog.read().then(({ entries }) => (names = entries.map(({ name }) => name))),
    ),
  );
  mkdirSync(folder);
  writeFileSync(catalog.path, '{"mcpServers": {"a": {"command": "x"}}}');
  await expect.poll(() => names, { timeout: 20_000 }).toEqual(['a']);
});
