import { resolve } from 'node:path';
import { Secrets } from '@inspector/secrets/secrets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCollection } from './collection.ts';
import { withSavedCall } from './save.ts';
import { Placeholders } from './placeholders.ts';
import { expand } from './template.ts';

const TEXT = { path: ['content', 0, 'text'], matcher: 'contains', value: '"Ada"' };
const LINE = '{ path: "$.content[0].text", contains: Ada }';

function save(text, input = {}, { env = {}, observed } = {}) {
  const secrets = new Secrets();
  const config = secrets.maskConfig({ type: 'stdio', command: 'node', args: [resolve('s.js')], env });
  return withSavedCall(
    text,
    { path: resolve('tests/a.yaml'), row: 0, method: 'ping', expect: [], harmless: [], ...input },
    {
      observed: { elicit: [], sampling: [], ...observed },
      placeholders: new Placeholders(secrets, input.harmless ?? [], () => undefined),
      server: { config, requiredVariables: [] },
    },
  );
}

test('a new file names its server from its own folder', () => {
  const params = '{"name":"greet","arguments":{"id":9007199254740993,"price":1.10,"zip":"012"}}';
  expect(save(undefined, { method: 'tools/call', params, expect: [TEXT], maxMs: 500 }).text).toBe(`\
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
])('a call is added to %j and nothing else changes', (marked, added) => {
  expect(save(marked.replace('‸', '')).text).toBe(marked.replace('‸', () => added));
});

test.each([
  ['  - name: a\n    method: ping # why‸\n  - { name: b, method: m }\n', `\n    expect:\n      - ${LINE}`],
  ['  - name: a\n    expect:\n    - maxMs: 1.50‸\n    method: ping\n', `\n    - ${LINE}`],
  ['  - { name: a, method: ping, expect: [{ maxMs: 5 }‸] }', `, ${LINE}`],
  ['  - { name: a, method: ping‸ }', `, expect: [${LINE}]`],
])('the same call only gains an expectation, once: %j', (calls, added) => {
  const marked = `version: 1\ncalls:\n${calls}`;
  const { text, saved } = save(marked.replace('‸', ''), { expect: [TEXT] });
  expect([text, saved.isKnown]).toEqual([marked.replace('‸', () => added), true]);
  expect(save(text, { expect: [TEXT] }).text).toBe(text);
});

test("another program's file, and another call's name, are refused", () => {
  expect(() => save('services:\n  db: {}\n')).toThrow(/Fix line 1/);
  const { text } = save('version: 1\ncalls: []\n');
  expect(() => save(text, { name: 'ping', method: 'other' })).toThrow('another call named "ping"');
});

test('no secret reaches the file', () => {
  const params = JSON.stringify({ note: 'use sk-0123456789', password: 'hunter2-hunter2', pageToken: 'p2' });
  const echo = { ...TEXT, value: '"[masked:API_KEY] hunter2-hunter2"' };
  const observed = { elicit: ['{"action":"accept","content":{"password":"1234"}}'] };
  const input = { params, expect: [echo] };
  const { text, saved } = save(undefined, input, { env: { API_KEY: 'sk-0123456789' }, observed });
  expect(text).not.toMatch(/sk-0|hunter2|1234|masked/);
  expect(text).toContain('{ note: "use ${env:API_KEY}", password: "${env:PASSWORD}", pageToken: p2 }');
  expect(text).toContain('"${env:API_KEY} ${env:PASSWORD}"');
  expect(text).toContain('password: "${env:PASSWORD_2}"');
  expect(saved.secrets).toEqual(['API_KEY']);
});

test('a credential in a result or inside an argument becomes a variable, and a key does not', () => {
  const params = '{"key":"user:1","page_token":"p2","db":"postgres://me:hunter2@db","token":"ETH"}';
  const token = { path: ['structuredContent', 'access_token'], matcher: 'equals', value: '"abc"' };
  const echo = { ...TEXT, value: '"hunter2"' };
  const { text, saved } = save(undefined, { params, expect: [token, echo], harmless: ['TOKEN'] });
  expect(JSON.parse(readCollection(text).calls[0].params)).toEqual({
    ...JSON.parse(params),
    db: 'postgres://me:${env:PASSWORD}@db',
  });
  expect(text).toContain('equals: "${env:ACCESS_TOKEN}"');
  expect(text).toContain('contains: "${env:PASSWORD}"');
  expect(saved.suspects.map(({ key }) => key)).toEqual(['password', 'token', 'access_token']);
});

test('a password that is an ordinary word becomes a variable only where it is one', () => {
  const params = '{"name":"postgres_query","arguments":{"user":"postgres"}}';
  const { text } = save(undefined, { params }, { env: { POSTGRES_PASSWORD: 'postgres' } });
  expect(text).toContain('{ name: postgres_query, arguments: { user: postgres } }');
  expect(text).toContain('POSTGRES_PASSWORD: "${env:POSTGRES_PASSWORD}"');
});

test('any params are read back as they were sent', () => {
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
  const property = fc.property(params, (value) => {
    const sent = JSON.stringify(value);
    // A value under such a name is taken for a secret, and is left out of the file.
    fc.pre(!/key|token|secret|auth|pass|pw/i.test(sent));
    const { calls } = readCollection(save('version: 1\n', { params: sent }).text);
    expect(expand(calls[0].params, { env: () => 'wrong', capture: () => undefined })).toBe(sent);
  });
  fc.assert(property, { seed: 8, numRuns: 150 });
});
