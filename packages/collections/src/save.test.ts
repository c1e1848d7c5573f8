import { resolve } from 'node:path';
import { Secrets } from '@inspector/secrets/secrets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCollection } from './collection.ts';
import { withSavedCalls } from './save.ts';
import { Placeholders } from './placeholders.ts';
import { expand } from './template.ts';

const TEXT = { path: ['content', 0, 'text'], matcher: 'contains', value: '"Ada"' };
const LINE = '{ path: "$.content[0].text", contains: Ada }';

function save(text, { method = 'ping', params, ...input } = {}, { env = {}, observed } = {}) {
  const secrets = new Secrets();
  const config = secrets.maskConfig({ type: 'stdio', command: 'node', args: [resolve('s.js')], env });
  const step = { row: 0, method, params, response: '{}', isChosen: true, uses: [], expectedUses: [] };
  return withSavedCalls(
    text,
    { path: resolve('tests/a.yaml'), rows: [0], expect: [], harmless: [], literal: [], ...input },
    {
      steps: [{ ...step, elicit: [], sampling: [], ...observed }],
      placeholders: new Placeholders(secrets, input.harmless ?? [], () => undefined),
      server: { config, requiredVariables: [] },
      env: (name) => ({ WHO: 'Ada' })[name],
      isOfOtherRow: () => false,
    },
  );
}
const textOf = async (...args) => (await save(...args)).text;

test('a new file names its server from its own folder', async () => {
  const params = '{"name":"greet","arguments":{"id":9007199254740993,"price":1.10,"zip":"012"}}';
  expect(await textOf(undefined, { method: 'tools/call', params, expect: [TEXT], maxMs: 500 })).toBe(`\
# Run with: inspector --test FILE [TARGET]
version: 1
server:
  command: node
  args: ["./s.js"]
  cwd: ".."
calls:
  - name: greet
    method: tools/call
    params: { name: greet, arguments: { id: 9007199254740993, price: 1.10, zip: "012" } }
    expect:
      - ${LINE}
      - { maxMs: 500 }
`);
});

test.each([
  ['calls:\n- name: a # first\n  method: m‸\n# last\nversion: 1', '\n- name: ping\n  method: ping'],
  [
    'version: 1\ncalls:\n    - name: a\n      method: |\n        m‸\n',
    '\n    - name: ping\n      method: ping',
  ],
  ['version: 1\ncalls: # none yet‸\n', '\n  - name: ping\n    method: ping'],
  ['version: 1‸', '\ncalls:\n  - name: ping\n    method: ping'],
  ['{"version": 1, "calls": [{"name": "a", "method": "m"}‸]}', ', { name: ping, method: ping }'],
])('a call is added to %j and nothing else changes', async (marked, added) => {
  expect(await textOf(marked.replace('‸', ''))).toBe(marked.replace('‸', () => added));
});

test.each([
  ['  - name: a\n    method: ping # why‸\n  - { name: b, method: m }\n', `\n    expect:\n      - ${LINE}`],
  ['  - name: a\n    expect:\n    - maxMs: 1.50‸\n    method: ping\n', `\n    - ${LINE}`],
  ['  - { name: a, method: ping, expect: [{ maxMs: 5 }‸] }', `, ${LINE}`],
  ['  - { name: a, method: ping‸ }', `, expect: [${LINE}]`],
])('the same call only gains an expectation, once: %j', async (calls, added) => {
  const marked = `version: 1\ncalls:\n${calls}`;
  const { text, saved } = await save(marked.replace('‸', ''), { expect: [TEXT] });
  expect([text, saved.isKnown]).toEqual([marked.replace('‸', () => added), true]);
  expect(await textOf(text, { expect: [TEXT] })).toBe(text);
});

test("another program's file, and another call's name, are refused", async () => {
  await expect(save('services:\n  db: {}\n')).rejects.toThrow(/Fix line 1/);
  const { text } = await save('version: 1\ncalls: []\n');
  await expect(save(text, { name: 'ping', method: 'other' })).rejects.toThrow('another call named "ping"');
});

test('no secret reaches the file', async () => {
  const params = JSON.stringify({ note: 'use sk-0123456789', password: 'hunter2-hunter2', pageToken: 'p2' });
  const echo = { ...TEXT, value: '"[masked:API_KEY] hunter2-hunter2"' };
  const observed = { elicit: ['{"action":"accept","content":{"password":"1234"}}'] };
  const input = { params, expect: [echo] };
  const { text, saved } = await save(undefined, input, { env: { API_KEY: 'sk-0123456789' }, observed });
  expect(text).not.toMatch(/sk-0|hunter2|1234|masked/);
  expect(text).toContain('{ note: "use ${env:API_KEY}", password: "${env:PASSWORD}", pageToken: p2 }');
  expect(text).toContain('"${env:API_KEY} ${env:PASSWORD}"');
  expect(text).toContain('password: "${env:PASSWORD_2}"');
  expect(saved.secrets).toEqual(['API_KEY']);
});

test('a credential in a result or inside an argument becomes a variable, and a key does not', async () => {
  const params = '{"key":"user:1","page_token":"p2","db":"postgres://me:hunter2@db","token":"ETH"}';
  const token = { path: ['structuredContent', 'access_token'], matcher: 'equals', value: '"abc"' };
  const echo = { ...TEXT, value: '"hunter2"' };
  const { text, saved } = await save(undefined, { params, expect: [token, echo], harmless: ['TOKEN'] });
  expect(JSON.parse(readCollection(text).calls[0].params)).toEqual({
    ...JSON.parse(params),
    db: 'postgres://me:${env:PASSWORD}@db',
  });
  expect(text).toContain('equals: "${env:ACCESS_TOKEN}"');
  expect(text).toContain('contains: "${env:PASSWORD}"');
  expect(saved.suspects.map(({ key }) => key)).toEqual(['password', 'token', 'access_token']);
});

test('a password that is an ordinary word becomes a variable only where it is one', async () => {
  const params = '{"name":"postgres_query","arguments":{"user":"postgres"}}';
  const { text } = await save(undefined, { params }, { env: { POSTGRES_PASSWORD: 'postgres' } });
  expect(text).toContain('{ name: postgres_query, arguments: { user: postgres } }');
  expect(text).toContain('POSTGRES_PASSWORD: "${env:POSTGRES_PASSWORD}"');
});

test('any params are read back as they were sent', async () => {
  const awkward = fc.constantFrom(
    '${env:A}',
    '$${',
    'a: b',
    ' #',
    'null',
    '1e3',
    '<<',
    '\u2028\u0085',
    '日本',
    '',
  );
  const string = fc.oneof(awkward, fc.string({ unit: 'binary' }), fc.string({ maxLength: 120, size: 'max' }));
  const params = fc.dictionary(string, fc.oneof(string, fc.jsonValue({ maxDepth: 3 }), fc.array(string)));
  const property = fc.asyncProperty(params, async (value) => {
    const sent = JSON.stringify(value);
    // A value under such a name is taken for a secret, and is left out of the file.
    fc.pre(!/key|token|secret|auth|pass|pw/i.test(sent));
    const { calls } = readCollection(await textOf('version: 1\n', { params: sent }));
    expect(expand(calls[0].params, { env: () => 'wrong', capture: () => undefined })).toBe(sent);
  });
  await fc.assert(property, { seed: 8, numRuns: 150 });
});

const GRACE = { observed: { response: '{"id":1,"result":{"content":[{"text":"Ada, not Grace"}],"n":2}}' } };
const OLD = '{ path: "$.content[0].text", equals: Grace }';

test.each([
  [`\n      - ${OLD} # old\n      - { maxMs: 5 } # mine`, `\n      - { maxMs: 5 } # mine\n      - ${LINE}`],
  [`\n      - path: $.content[0].text\n        equals: Grace`, `\n      - ${LINE}`],
  [` [${OLD}, { maxMs: 5 }]`, ` [{ maxMs: 5 }, ${LINE}]`],
  [' [{ toolError: true }]', ` [${LINE}]`],
  [
    '\n      - { path: "$.content[0].text", equals: Grace, not: { contains: x }, maxMs: 5 }',
    `\n      - { path: "$.content[0].text", not: { contains: x }, maxMs: 5 }\n      - ${LINE}`,
  ],
  [
    ' [{ path: "$.content[0].text", contains: "${env:WHO}" }]',
    ` [{ path: "$.content[0].text", contains: "\${env:WHO}" }, ${LINE}]`,
  ],
  [` [${OLD}, # mine\n      { maxMs: 5 }]`, ` [ # mine\n      { maxMs: 5 }, ${LINE}]`],
  // One still holds, and the other is about a value that was not chosen.
  [
    ' [{ path: "$.content[0].text", contains: Grace }, { path: $.n, equals: 1 }]',
    ` [{ path: "$.content[0].text", contains: Grace }, { path: $.n, equals: 1 }, ${LINE}]`,
  ],
])('a changed result replaces only what it contradicts: %j', async (before, after) => {
  const file = (expectations) =>
    `version: 1\ncalls:\n  - name: a\n    method: ping\n    expect:${expectations}\n# end\n`;
  expect(await textOf(file(before), { expect: [TEXT] }, GRACE)).toBe(file(after));
});

test.each([
  '      - { toolError: true }',
  '    - { toolError: true }',
  '      - toolError: true\n        path: $.n\n        contains: |\n          x',
])('a call that now succeeds loses its only expectation, or is saved beside it: %j', async (item) => {
  const text = `version: 1\ncalls:\n  - name: a\n    expect: # why\n${item}\n    method: ping\n`;
  expect(readCollection(await textOf(text, {}, GRACE))).toMatchObject({
    errors: [],
    calls: [{ expect: [] }],
  });
  expect(await textOf(text, { isNew: true }, GRACE)).toBe(`${text}  - name: ping\n    method: ping\n`);
});
