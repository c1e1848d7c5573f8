import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, NODE } from '../support/process.ts';
import { asking, sample } from '../support/servers.ts';
import { answer, inspector, scripted, withJson } from './harness.ts';

function start(text, args, env) {
  const home = folder();
  mkdirSync(join(home, 'tests'));
  writeFileSync(join(home, 'tests/a.yaml'), text);
  return { home, ...inspector(['--test', 'tests/a.yaml', ...args], { home, env }) };
}
const run = (...given) => start(...given).done.then(withJson);
const echo = (name, text, rest = '') =>
  `  - { name: ${name}, method: tools/call, params: { name: echo, arguments: { text: "${text}" } }${rest} }`;

const MIXED = [
  'version: 1',
  'calls:',
  echo('first', 'order 42', ', capture: { id: { path: "$.content[0].text", matches: "[0-9]+" } }'),
  echo('second', '#${capture:id}', ', expect: [{ path: "$.content[0].text", equals: "#42" }]'),
  echo(
    'leaks',
    '<${env:API_TOKEN}>',
    ', expect: [{ path: "$.content[0].text", equals: "no" }], capture: { x: $.gone }',
  ),
  echo('needs', '${capture:x}'),
  '  - { name: unknown, method: no/such, expect: [{ errorCode: -32601 }] }',
  '  - { name: hello, method: initialize, expect: [{ path: $.capabilities, contains: { tools: {} } }] }',
].join('\r\n');

test('reports each call as text and as JUnit, hides secrets, and exits 6', async () => {
  const args = ['-q', '--format', 'junit', '--output', 'out.xml', '--', ...sample()];
  const { home, done } = start(`\uFEFF${MIXED}`, args, { API_TOKEN: 'open-sesame' });
  const { code, stdout, error } = withJson(await done);
  expect(stdout.replaceAll(/ \(\d+ ms\)/g, '')).toBe(`\
pass  first
pass  second
FAIL  leaks
      tests/a.yaml:5: $.content[0].text is not the expected value.
        expected: "no"
        actual:   "<[masked:API_TOKEN]>"
      tests/a.yaml:5: $.gone matches nothing. The value shown is at $.
        actual:   {"content":[{"type":"text","text":"<[masked:API_TOKEN]>"}]}
skip  needs
      It needs "x", which an earlier call did not capture.
pass  unknown
pass  hello

Masked: API_TOKEN
4 passed, 1 failed, 1 skipped
`);
  expect([code, error.code]).toEqual([6, 'check_failed']);
  const xml = readFileSync(join(home, 'out.xml'), 'utf8');
  expect(xml).toMatch(/tests="6" failures="1"/);
  expect(xml).toContain('&lt;[masked:API_TOKEN]&gt;');
});

test('--only also runs the calls that it needs', async () => {
  const { code, result } = await run(MIXED, ['--only', 'second', '--format', 'json', '--', ...sample()]);
  expect([code, result.passed, result.calls.map(({ name }) => name)]).toEqual([0, 2, ['first', 'second']]);
});

test("the file's own server gets scripted answers", async () => {
  const book = 'method: tools/call, params: { name: book, arguments: {} }';
  const text = `version: 1
server: { command: '${NODE}', args: ['${asking()[1]}'], roots: [{ uri: "file:///\${env:ROOT}" }] }
calls:
  - { name: books, ${book}, elicit: [{ action: accept, content: { guest: Ada } }], sampling: [Welcome],
      expect: [{ path: "$.content[0].text", matches: 'Welcome.*Ada.*"roots":1' }] }
  - { name: unanswered, ${book} }
  - { name: unasked, method: tools/list, elicit: [{ action: decline }] }`;
  const { result } = await run(text, ['--format', 'json', '-e', 'ROOT=a']);
  expect(result.calls.map(({ failures }) => failures[0]?.message)).toEqual([
    undefined,
    'The server asked for input, and "elicit" has no answer for it.',
    'The server never asked for this answer.',
  ]);
});

test('a server that cannot start is an error of every case', async () => {
  const text = `version: 1
server: { command: '${NODE}', args: [-e, "console.error(process.cwd(), process.argv[1]); process.exit(7)", 1.10] }
calls: [{ name: a, method: ping }]`;
  const { code, stdout, stderr, error } = await run(text, ['--format', 'junit']);
  expect([code, error.exitCode]).toEqual([1, 7]);
  expect(stderr).toMatch(/tests 1\.10$/m);
  expect(stdout).toMatch(/tests="1" failures="0" errors="1"/);
});

test('an error is named with its line before anything starts', async () => {
  const target = scripted({ ping: answer({}) });
  const runs = await Promise.all([
    run('version: 1\ncalls:\n  - { name: a, method: ping, expects: [] }', target),
    run(MIXED, target),
    run(MIXED, []),
  ]);
  expect(runs.map(({ code, stdout, error }) => [code, stdout, error.message])).toEqual([
    [1, '', expect.stringContaining('tests/a.yaml:3: Unknown key "expects"')],
    [1, '', 'tests/a.yaml:5: The variable API_TOKEN is not set.'],
    [1, '', 'No target was given, and tests/a.yaml names no server.'],
  ]);
});
