import { expect, test } from 'vitest';
import { Assembly } from './assembly.ts';

const piece = (name, written, rest = {}) => ({ ...rest, function: { name, arguments: written } });

// Each inner list is one delta.
test.each([
  ['two tools', [[piece('a', '{}')], [piece('b', '{"n":1}')]], ['a{}', 'b{"n":1}']],
  [
    'one tool twice',
    [[piece('a', '{"n":1}', { id: '' })], [piece('a', '{"n":2}', { id: '' })]],
    ['a{"n":1}', 'a{"n":2}'],
  ],
  [
    'one id twice',
    [[piece('a', '{"n":1}', { id: 'x' })], [piece('a', '{"n":2}', { id: 'x' })]],
    ['a{"n":1}', 'a{"n":2}'],
  ],
  ['one index twice', [[piece('a', '{}', { index: 0 })], [piece('b', '{}', { index: 0 })]], ['a{}', 'b{}']],
  ['no arguments', [[piece('a', ''), piece('a', '')]], ['a', 'a']],
  ['objects', [[piece('a', { n: 1 })], [piece('a', { m: 2 })]], ['a{"n":1}', 'a{"m":2}']],
  [
    'names first',
    [[piece('a', '')], [piece(null, '{}')], [piece('a', '')], [piece(null, '{"n":1}')]],
    ['a{}', 'a{"n":1}'],
  ],
  [
    'in turns',
    [[piece('a', '{"n"', { id: 'x' })], [piece('b', '{}', { id: 'y' })], [piece(null, ':1}', { id: 'x' })]],
    ['a{"n":1}', 'b{}'],
  ],
  [
    'one call that repeats its name',
    [[piece('a', '{"n":')], [piece('a', '{}}')], [piece('a', '')]],
    ['a{"n":{}}'],
  ],
])('calls without an index of their own: %s', (_, deltas, expected) => {
  const assembly = new Assembly('call');
  for (const calls of deltas) assembly.add({ tool_calls: calls });
  expect(assembly.calls.map((call) => call.function.name + call.function.arguments)).toEqual(expected);
  expect(new Set(assembly.calls.map(({ id }) => id)).size).toBe(expected.length);
});
