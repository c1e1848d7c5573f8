import { expect, test } from 'vitest';
import { formFor, one } from './form.test-support.js';

const number = { type: 'number' };

test.each([
  ['an item', { items: number }, (form) => form.add('a'), 'a.0', '[0]', '[5]'],
  ['an item of any type', { type: 'array' }, (form) => form.add('a'), 'a.0', '[""]', '[5]'],
  ['a key', { additionalProperties: number }, (form) => form.add('a'), 'a.', '{"":0}', '{"":5}'],
  [
    'a variant',
    { items: { anyOf: [{ type: 'string' }, number] } },
    (form) => form.add('a').pick('a.0', 1),
    'a.0',
    '[0]',
    '[5]',
  ],
  [
    'a skipped position',
    { prefixItems: [number, number] },
    (form) => form.type('a.1', '1'),
    'a.0',
    '[0,1]',
    '[5,1]',
  ],
])('typing replaces the value that the form made up for %s', (_, schema, start, path, before, after) => {
  const form = start(formFor(one(schema, { required: ['a'] })));
  expect(form.sent()).toBe(`{"a":${before}}`);
  expect(form.type(path, `${form.control(path).typed}5`).sent()).toBe(`{"a":${after}}`);
});

test('a zero that was entered stays in its field', () => {
  const form = formFor(one({ items: { anyOf: [number, { type: 'string' }] } }), '{"a":[0]}').add('a');
  expect(form.control('a.0').typed).toBe('0');
  expect(form.pick('a.0', 1).pick('a.0', 0).control('a.0').typed).toBe('0');
});

test('confirming an empty control keeps the made-up value', () => {
  const form = formFor(one({ items: number }), '{"a":[]}').add('a');
  expect(form.type('a.0', form.control('a.0').typed).sent()).toBe('{"a":[0]}');
});
