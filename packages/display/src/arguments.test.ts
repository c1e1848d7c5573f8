import { expect, test } from 'vitest';
import { expandTemplate, templateSchema } from './arguments.ts';

test.each([
  ['db://{id}', '{"id":9007199254740993}', 'db://9007199254740993'],
  ['file:///{+path}', '{"path":"a b/日.txt"}', 'file:///a%20b/%E6%97%A5.txt'],
  ['s://x{/parts*}{?q,limit}', '{"parts":["a","b"],"q":"a&b"}', 's://x/a/b?q=a%26b'],
  ['s://x{?q,limit}', '{"q":"","limit":null}', 's://x?q='],
  ['s://x{?filter*}', '{"filter":{"a":1.10}}', 's://x?a=1.10'],
  ['s://my notes/{name:2}{constructor}', '{"name":"abc"}', 's://my%20notes/ab'],
])('%s with %s', (template, args, uri) => {
  expect(expandTemplate(template, args)).toBe(uri);
});

test('variables become fields, and those of a query are optional', () => {
  expect(JSON.parse(templateSchema('s://{a:3}{/b*}{?c,a}'))).toEqual({
    type: 'object',
    properties: {
      a: { type: 'string' },
      b: { type: 'array', items: { type: 'string' } },
      c: { type: 'string' },
    },
    required: ['a', 'b'],
  });
});

test('variables that are not an object are refused', () => {
  expect(() => expandTemplate('s://{a}', '[1]')).toThrow('must be a JSON object');
});
