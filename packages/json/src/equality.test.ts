import { expect, test } from 'vitest';
import { isSameJson } from './equality.ts';

const deep = (inner) => `${'['.repeat(5000)}${inner}${']'.repeat(5000)}`;

test.each([
  ['1.10', '11E-1', true],
  ['-0.0', '0', true],
  ['{"a":[true,null],"__proto__":"\\"1"}', '{ "__proto__": "\\u00221", "a": [true, null] }', true],
  ['9007199254740993', '9007199254740992', false],
  ['1', '"n1e0"', false],
  ['"1.0"', '"1"', false],
  ['[1,2]', '[2,1]', false],
  ['{"__proto__":1}', '{}', false],
  ['null', undefined, false],
])('%s and %s: %s', (a, b, expected) => {
  expect(isSameJson(a, b)).toBe(expected);
});

test('values past the depth limit are still told apart', () => {
  expect([isSameJson(deep('1'), deep(' 1')), isSameJson(deep('1'), deep('2'))]).toEqual([true, false]);
});

test('a string may hold millions of escapes', () => {
  const long = JSON.stringify('a\n'.repeat(10_000_000));
  expect(isSameJson(`[${long},1.0]`, `[${long},1]`)).toBe(true);
});
