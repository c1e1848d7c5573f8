import { expect, test } from 'vitest';
import { readCollection } from './collection.ts';
import { judge } from './judge.ts';
import { shownFailure } from './shown.ts';
import { expand } from './template.ts';

const RESULT = String.raw`{"id":9007199254740993,"price":1.10,"text":"\u65e5\u672c Tea","tags":["a","b"],
  "items":[{"n":1,"at":{"x":1,"y":2}},{"n":2}],"inner":"{\"id\": 12345678901234567890}"}`;
const OK = { outcome: 'ok', text: `{"result":${RESULT}}`, result: {} };
const TOOL_ERROR = { ...OK, outcome: 'tool-error' };
const REFUSED = {
  outcome: 'protocol-error',
  text: '{"error":{"code":-5,"message":"no"}}',
  error: { code: -5, message: 'no' },
};
const values = { env: (name) => ({ DOT: '.', WORD: 'Tea' })[name], capture: (name) => ({ n: '1.10' })[name] };

function verdict(members, reply = OK) {
  const { calls, errors } = readCollection(`version: 1\ncalls:\n- { name: a, method: m, ${members} }`);
  expect(errors).toEqual([]);
  return judge(calls[0], reply, 20, values);
}
const failures = async (expectations, reply) => (await verdict(`expect: [${expectations}]`, reply)).failures;

test.each([
  ['path: $.id, equals', '9007199254740993', '9007199254740992'],
  ['path: $.price, equals', '11e-1', '"1.10"'],
  ['path: $.text, equals', '日本 Tea', '日本'],
  ['path: "$.items[0].at", equals', '{ y: 2, x: 1 }', '{ x: 1 }'],
  ['path: $.tags, equals', '[a, b]', '[b, a]'],
  ['path: $.text, contains', '"${env:WORD}"', 'tea'],
  ['path: $.tags, contains', 'b', 'ab'],
  ['path: $.items, contains', '{ at: { y: 2 } }', '{ n: 2, at: { y: 2 } }'],
  ['contains', '{ price: 1.1 }', 'Tea'],
  ['path: $.text, matches', '"(?i)tea$"', '"T${env:DOT}a"'],
  ['path: "$.items[*].n", schema', '{ maximum: 2 }', '{ maximum: 1 }'],
  ['path: $.price, schema', '{ multipleOf: 0.01 }', '{ multipleOf: 0.2 }'],
  [
    'path: $.text, schema',
    '{ format: date }',
    '{ format: date, $schema: "http://json-schema.org/draft-07/schema#" }',
  ],
  ['schema', '{ properties: {} }', '{ properties: [] }'],
  ['schema', '{ required: [id] }', '{ $ref: "#/$defs/gone" }'],
  ['path: "$.items[?@.n == 2]", equals', '{ n: 2 }', '{ n: 1 }'],
  ['path: "$.tags[-1]", equals', 'b', 'a'],
  ['path: $.inner, json: $.id, equals', '12345678901234567890', '12345678901234567891'],
  ['maxMs', '20', '19'],
])('%s: passes with %s and fails with %s', async (lead, passing, failing) => {
  expect(await failures(`{ ${lead}: ${passing} }`)).toEqual([]);
  expect(await failures(`{ ${lead}: ${failing} }`)).toEqual([expect.objectContaining({ line: 3 })]);
});

test('a path that matches nothing fails, and shows what is there', async () => {
  expect(await failures('{ path: "$.items[1].at.x", schema: {} }')).toEqual([
    { line: 3, message: expect.stringContaining('$.items[1].at.x matches nothing'), actual: '{"n":2}' },
  ]);
  expect(await failures('{ path: "$.none[*]", equals: 1 }')).toHaveLength(1);
  expect((await failures('{ path: $.text, json: $, equals: 1 }'))[0].message).toContain(
    'not a string that contains JSON',
  );
});

test('a call must end as it says', async () => {
  const passes = (expectations) =>
    Promise.all(
      [OK, TOOL_ERROR, REFUSED, { outcome: 'timed-out', reason: 'Late.' }].map(
        async (reply) => (await failures(expectations, reply)).length === 0,
      ),
    );
  expect(await passes('')).toEqual([true, false, false, false]);
  expect(await passes('{ toolError: true }')).toEqual([false, true, false, false]);
  expect(await passes('{ errorCode: -5 }, { path: $.message, equals: "no" }')).toEqual([
    false,
    false,
    true,
    false,
  ]);
  expect(await passes('{ errorCode: -6 }')).toEqual([false, false, false, false]);
});

test('a capture takes one exact value', async () => {
  const result = await verdict('capture: { a: $.id, b: { path: $.text, matches: " (T.)" }, c: "$.tags[*]" }');
  expect([...result.captured]).toEqual([
    ['a', '9007199254740993'],
    ['b', '"Te"'],
  ]);
  expect(result.failures[0].message).toContain('matches 2 values');
});

test('a capture keeps its type only as a whole string', () => {
  const json = '{"a":"${capture:n}","b":"#${capture:n} ${env:WORD} $${env:WORD} ${other}"}';
  expect(expand(json, values)).toBe('{"a":1.10,"b":"#1.10 Tea ${env:WORD} ${other}"}');
});

test('long values are shown at their difference', () => {
  const [expected, actual] = ['A', 'B'].map((end) => JSON.stringify('x'.repeat(9000) + end));
  const shown = shownFailure({ line: 1, message: '', expected, actual }, (text) => text);
  expect([shown.expected, shown.actual]).toEqual([`…${'x'.repeat(200)}A"`, `…${'x'.repeat(200)}B"`]);
});

test.each([
  ['path: $.tags, length: 2', 'path: $.tags, length: 3', '$.tags has length 2.'],
  ['path: $.text, length: 6', 'path: $.id, length: 16', '$.id has no length.'],
  ['path: $.id, exists: true', 'path: $.no, exists: true', '$.no matches nothing.'],
  [
    'path: "$.items[?@.n==3]", exists: false',
    'path: "$.items[?@.n==2]", exists: false',
    '$.items[1] exists.',
  ],
  [
    'path: $.inner, json: $.no, exists: false',
    'path: $.no, json: $.id, exists: false',
    '$.no matches nothing.',
  ],
  ['path: $.tags, not: { contains: c }', 'path: $.tags, not: { contains: a }', '$.tags contains the value.'],
  ['path: $.tags, not: { length: 0 }', 'path: $.no, not: { equals: 1 }', '$.no matches nothing.'],
  ['path: $.text, not: { matches: ^Tea }', 'path: "$.items[0]", not: { contains: x }', 'It is an object'],
  [
    'path: $.id, not: { schema: { type: string } }',
    'path: "$.items[*].n", not: { equals: 2 }',
    '$.items[1].n is that value.',
  ],
])('%s passes, and %s fails', async (passing, failing, message) => {
  expect(await failures(`{ ${passing} }`)).toEqual([]);
  expect(await failures(`{ ${failing} }`)).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test('a capture can change its type', async () => {
  const { captured, failures: failed } = await verdict(
    `capture: { a: { path: $.inner, matches: '\\d+', type: number }, b: { path: $.id, type: string }, c: { path: $.text, type: number } }`,
  );
  expect([...captured.values()]).toEqual(['12345678901234567890', '"9007199254740993"']);
  expect(failed).toMatchObject([{ message: 'What $.text gives is not a number.' }]);
});
