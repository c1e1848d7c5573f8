import { expect, test } from 'vitest';
import { expandTemplate, templateSchema } from './arguments.ts';

test.each([
  ['db://{id}', '{"id":9007199254740993}', 'db://9007199254740993'],
  ['file:///{+path}', '{"path":"a b/日.txt"}', 'file:///a%20b/%E6%97%A5.txt'],
  ['s://x{/parts*}{?q,limit}', '{"parts":["a","b"],"q":"a&b"}', 's://x/a/b?q=a%26b'],
  ['s://x{?q,limit}', '{"q":"","limit":null}', 's://x?q='],
  ['s://x{?filter*}', '{"filter":{"a":1.10}}', 's://x?a=1.10'],
  ['s://my notes/{name:2}{constructor}', '{"name":"abc"}', 's://my%20notes/ab'],
  ['s://x{?%E5%90%8D}', '{"%E5%90%8D":"a"}', 's://x?%E5%90%8D=a'],
  ['s://x{?tags,by}{/tags*}', '{"tags":[],"by":{"a":null}}', 's://x'],
  ['s://{+a}{#a}', '{"a":"5%fee_%foo %E6%97%A5"}', 's://5%fee_%25foo%20%E6%97%A5#5%fee_%25foo%20%E6%97%A5'],
  ['s://{a:2}', '{"a":"𠮷野家"}', 's://%F0%A0%AE%B7%E9%87%8E'],
  ['s://{a}', '{"a":"(it\'s)*\\ud800"}', 's://%28it%27s%29%2A%EF%BF%BD'],
  ['s://x{;a,b*}{.c}', '{"a":"","b":{"2":"","1":"y"},"c":["p","q"]}', 's://x;a;2;1=y.p,q'],
  ['s://{user-id}/{名前}', '{"user-id":"1","名前":"a"}', 's://1/a'],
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

test('a list has no first characters', () => {
  expect(() => expandTemplate('s://{a:1}', '{"a":["x"]}')).toThrow('a must be a string');
});
