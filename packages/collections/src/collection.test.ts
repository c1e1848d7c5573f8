import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { readCollection } from './collection.ts';
import { fileShape } from './format.ts';

const withCall = (lines) => `version: 1\ncalls:\n  - name: a\n    method: tools/call\n    ${lines}\n`;
const faultsOf = (text) => readCollection(text).errors.map(({ line, message }) => `${line}: ${message}`);

test('params keep their digits and their order', () => {
  const { calls } = readCollection(
    withCall('params: { z: 9007199254740993, 2: 1.10, 1: [1e400, -0, no, ~] }'),
  );
  expect(calls[0].params).toBe('{"z":9007199254740993,"2":1.10,"1":[1e400,-0,"no",null]}');
});

test('aliases and merges are expanded', () => {
  const text = withCall('params: { a: &base { x: 1.0, y: 2 }, b: { y: 3, <<: *base }, c: *base }');
  expect(readCollection(text).calls[0].params).toBe(
    '{"a":{"x":1.0,"y":2},"b":{"y":3,"x":1.0},"c":{"x":1.0,"y":2}}',
  );
});

test.each(
  [
    ['', '1: The file has no calls'],
    ['version: 1\ncalls: []', '2: The file has no calls'],
    ['version: 1\ncalls:\n', '2: The file has no calls'],
    ['calls: [{ name: a, method: ping }]', '1: The file must have "version: 1"'],
    ['# new\nversion: 2\nsteps: []', '2: The file has version 2'],
    [
      `${withCall('')}cals: []`,
      '6: Unknown key "cals". The allowed keys are version, server, setup, calls, prompts, allow, teardown.',
    ],
    [withCall('dependsOn: [b]'), '5: No earlier call is named "b".'],
    [withCall('expect: [{ exists: true }]'), '5: exists needs a path.'],
    [withCall('expect: [{ path: $.a, not: {} }]'), '5: This expectation has nothing to check.'],
    [
      withCall('expect: [{ path: $.a, not: { maxMs: 1 } }]'),
      '5: Unknown key "maxMs". The allowed keys are equals,',
    ],
    [withCall('expect: [{ path: $.a, not: { matches: "(" } }]'), '5: Invalid regular expression'],
    [withCall('expect: [{ path: $.a, exists: false, length: 1 }]'), '5: A value that must not exist'],
    [withCall('expects: []'), '5: Unknown key "expects"'],
    [withCall('expect:\n      - { maxMs: 5 }\n      - { path: $.a, equal: 1 }'), '7: Unknown key "equal"'],
    [withCall('expect: [{ path: $.a }]'), '5: This expectation has nothing'],
    [withCall('expect: [{ contains: "" }]'), '5: An empty contains'],
    [withCall('expect: [{ path: content, equals: 1 }]'), '5: A path must begin with $'],
    [withCall('expect: [{ path: "$[", equals: 1 }]'), '5: $[ is not a valid JSONPath'],
    [withCall('expect: [{ matches: "(" }]'), '5: Invalid regular expression'],
    [withCall('expect: [{ schema: { requried: [a] } }]'), '5: The schema has the unknown keyword "requried"'],
    [withCall('expect: [{ contains: a, b }]'), '5: "b" has no value'],
    [withCall('expect: [{ toolError: true }, { errorCode: 1 }]'), '5: A call can expect only one error'],
    [withCall('expect: [{ maxMs: 0 }]'), '5: calls[0].expect[0].maxMs must be more than 0.'],
    [withCall('expect: { maxMs: 5 }'), '5: calls[0].expect must be a list'],
    [withCall('params: { zip: 01234 }'), '5: JSON has no number 01234. Write "01234"'],
    [withCall('params: { a: 1, a: 2 }'), '5: The key "a" is repeated'],
    [withCall('params: { a: ${env:X} }'), 'Put text with ${…} in quotes'],
    [withCall('params: { a: !!binary aGk= }'), '5: This is not valid YAML'],
    [
      `\`\`\`yaml\n${withCall('')}\`\`\``,
      '1: This is not valid YAML: Implicit keys need to be on a single line. Remove the fences',
    ],
    [withCall('').replace(': ', ':\u00a0'), 'Replace the no-break or full-width space'],
    [withCall('params: &a { a: *a }'), '5: The anchor &a must be defined'],
    [withCall('params: { a: "${capture:id}" }'), '5: No earlier call captures "id"'],
    [
      withCall('capture: { id: $.id }\n  - { name: b, method: m, params: { a: "${id}" } }'),
      '6: Write ${capture:id}',
    ],
    [withCall('\n  - { name: a, method: ping }'), '6: The call on line 3 has the same name'],
    [`${withCall('')}server: { command: node, url: "http://localhost" }`, '6: server needs exactly one'],
    [withCall(`params: { a: ${'['.repeat(200)}${']'.repeat(200)} }`), '5: This is nested deeper than 100'],
    ['#'.repeat(2 ** 22 + 1), '1: It is larger than the limit of 4 MiB'],
  ].map(([text, error]) => ({ text, error })),
)('is refused with $error', ({ text, error }) => {
  expect(faultsOf(text)).toEqual([expect.stringContaining(error)]);
});

test('aliases cannot multiply without bound', () => {
  const levels = Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`);
  expect(faultsOf(['a0: &a0 x', ...levels].join('\n'))[0]).toContain('The aliases expand to more than');
});

test('the examples of the manual are valid', () => {
  const manual = ['tests', 'evals']
    .map((page) => readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), 'utf8'))
    .join('');
  const files = [...manual.matchAll(/```yaml\n(version:.*?)```/gs)];
  expect(files.length).toBeGreaterThan(0);
  for (const [, text] of files) expect(faultsOf(text)).toEqual([]);
});

// `npm test -- packages/collections --update` writes it anew.
test('the JSON Schema in the package is that of the format', async () => {
  const schema = `${JSON.stringify(z.toJSONSchema(fileShape, { target: 'draft-7' }), null, 2)}\n`;
  await expect(schema).toMatchFileSnapshot('../../../docs/tests.schema.json');
});
