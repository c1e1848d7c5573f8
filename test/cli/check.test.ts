import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, NODE } from '../support/process.ts';
import { everything, filesystem, fixture, memory } from '../support/servers.ts';
import { check, listing, tool } from './check-support.ts';
import { cli } from './harness.ts';

const rulesOf = ({ result }, severity) =>
  [...new Set(result.findings.filter((finding) => finding.severity === severity).map(({ rule }) => rule))]
    .map(String)
    .toSorted();

test('an error exits 6 with its tool, path and fix, in each format, and no tool is called', async () => {
  const home = folder();
  const server = listing(tool('tag', { names: { type: 'array' } }), tool('<a>.b'));
  const text = await check([...server, '--record', 'trace.jsonl'], { home });
  expect([text.code, text.error.code]).toEqual([6, 'check_failed']);
  expect(text.stdout).toMatch(
    /In the tool "tag", inputSchema\.properties\.names[^]*\(Measured on [\d.]+\)[^]*or comes from documentation/,
  );
  expect(readFileSync(join(home, 'trace.jsonl'), 'utf8')).not.toContain('tools/call');

  const sarif = (await check([...server, '--format', 'sarif'])).result;
  expect(sarif.runs[0].results).toContainEqual(expect.objectContaining({ level: 'error' }));
  expect((await check([...server, '--format', 'junit'])).stdout).toMatch(/&lt;a&gt;\.b[^]*<failure/);

  const rules = rulesOf(await check([...server, '--format', 'json']), 'error');
  expect((await check([...server, ...rules.flatMap((rule) => ['--ignore', rule])])).code).toBe(0);
  expect((await check([...server, '--host', 'windsurf'])).code).toBe(0);
  expect((await check([...server, '--host', 'cursr'])).error.hint).toContain('cursor');
});

test('--strict prints every finding, and fails only on a boolean schema', async () => {
  const strict = (server) => cli([...server, '--method', 'tools/list', '--strict']);
  const dotted = await strict(listing(tool('a.b')));
  expect([dotted.code, dotted.result.tools.length]).toEqual([0, 1]);
  expect(dotted.stderr).toContain('"a.b"');
  expect((await strict(listing(tool('a', { b: true })))).code).toBe(6);
});

test.each([
  ['everything', () => everything()],
  ['filesystem', () => filesystem(folder())],
  ['memory', () => memory()],
  ['shop', () => [NODE, fixture('schema-server.mjs'), fixture('shop-tools.json')]],
])('the %s server has only the findings that the docs defend', async (_, server) => {
  const run = await check([...server(), '--format', 'json']);
  const defended = readFileSync(new URL('../../docs/checks.md', import.meta.url), 'utf8').split(
    '## Known servers',
  )[1];
  expect(run.result.tools.length).toBeGreaterThan(0);
  expect(run.result.findings.filter(({ rule }) => !defended.includes(`\`${rule}\``))).toEqual([]);
});

test('a snapshot tells breaking changes from compatible ones', async () => {
  const home = folder();
  const against = (server, ...more) =>
    check([...server, '--snapshot', 'snapshot.json', '--format', 'json', ...more], { home });
  const text = { type: 'string', description: 'Words.' };
  const first = listing(tool('find', { query: text }), tool('drop'));
  expect((await against(first)).error.hint).toContain('--update');
  expect((await against(first, '--update')).code).toBe(0);

  const wider = await against(listing(tool('find', { query: text, page: text }), tool('drop'), tool('new')));
  expect([wider.code, rulesOf(wider, 'info')]).toEqual([0, ['snapshot-compatible']]);
  const narrower = await against(listing(tool('find', { query: text }, { required: ['query'] })));
  expect(narrower.code).toBe(6);
  expect(narrower.result.findings.map(({ name, rule }) => [name, rule]).toSorted()).toEqual([
    ['drop', 'snapshot-breaking'],
    ['find', 'snapshot-breaking'],
  ]);

  const file = join(home, 'snapshot.json');
  const stored = readFileSync(file, 'utf8');
  writeFileSync(file, `\uFEFF${stored.replaceAll('\n', '\r\n')}`);
  expect((await against(first)).result.findings).toEqual([]);
  writeFileSync(file, stored.replace('"version": 1', '"version": 2'));
  expect((await against(first)).error.message).toContain('version 2');
  writeFileSync(file, stored.replace('"version": 1', '"version": "1"'));
  expect((await against(first)).error.message).toContain('version must be the number 1');
});

const FRAGILE = `
const inputSchema = { type: 'object', properties: { n: { type: 'integer', minimum: 1 } }, required: ['n'] };
const tool = (name, readOnlyHint) => ({ name, description: 'Does it.', inputSchema, annotations: { readOnlyHint } });
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const n = params?.arguments?.n;
  if (params?.name === 'crashes' && n === undefined) process.exit(3);
  if (id === undefined || (params?.name === 'hangs' && n === 0)) return;
  const result = {
    initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 'fragile', version: '1' } },
    'tools/list': { tools: [tool('crashes', true), tool('hangs', true), tool('lax', true), tool('writes', false)] },
    'tools/call': { content: [], isError: !['lax', 'writes'].includes(params?.name) && !(Number.isInteger(n) && n > 0) },
  }[method] ?? {};
  console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;

test('--probe finds crashes, hangs and invalid input accepted, in read-only or named tools', async () => {
  const home = folder();
  writeFileSync(join(home, 'fragile.cjs'), FRAGILE);
  const probe = async (...more) => {
    const args = [NODE, 'fragile.cjs', '--probe', '--request-timeout', '2000', '--format', 'json', ...more];
    return (await check(args, { home })).result.findings.filter(({ rule }) => rule.startsWith('probe-'));
  };
  const kinds = (findings) =>
    [...new Set(findings.map(({ name, rule }) => `${name} ${rule}`))].map(String).toSorted();
  const findings = await probe();
  expect(kinds(findings)).toEqual(['crashes probe-crash', 'hangs probe-hang', 'lax probe-accepted']);
  expect(findings.find(({ name }) => name === 'crashes').command).toMatch(
    /--tool-name=crashes --tool-args-json '?\{\}/,
  );
  expect(kinds(await probe('--tool-name', 'writes'))).toContain('writes probe-accepted');
});
