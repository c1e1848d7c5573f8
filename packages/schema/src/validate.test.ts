import { readFileSync } from 'node:fs';
import { pathText } from '@inspector/json/text';
import { expect, test } from 'vitest';
import { validateValue } from './validate.ts';

const shop = JSON.parse(
  readFileSync(new URL('../../../test/fixtures/shop-tools.json', import.meta.url), 'utf8'),
);
const order = shop.tools[0].inputSchema;
const valid = { ship: { street: 'a', zip: '12345' }, items: [], pay: { kind: 'card', number: '1' } };

function messages(schema, value) {
  const { violations, unchecked } = validateValue(schema, value);
  expect(unchecked).toBeUndefined();
  return violations.map(({ path, message }) => `${pathText(path)} ${message}`.trim());
}

test.each([
  [{}, []],
  [{ ship: { zip: 'abc' } }, ['ship.street is required', 'ship.zip must match ^\\d{5}$']],
  [{ items: [{ sku: 'a', quantity: '2' }] }, ['items[0].quantity must be an integer, not a string']],
  [{ items: [{ sku: 'a', quantity: 11 }] }, ['items[0].quantity must be at most 10']],
  [{ pay: { kind: 'bank' } }, ['pay.iban is required']],
  [{ pay: { kind: 'cash' } }, ['pay.kind must be "card" or "bank"']],
  [{ pay: 1, when: 'soon' }, ['pay must be an object, not a number', 'when must be a valid date']],
  [{ bill: { street: 'a' } }, ['bill.zip is required']],
  [{ gift: 'yes' }, ['gift must be a boolean or null, not a string']],
  [{ priority: 'urgent' }, ['priority must be "low", "high" or null']],
  [{ extras: { 0: 1.5 } }, ['extras["0"] must be an integer, not a fraction']],
])('order with %j', (change, expected) => {
  expect(messages(order, { ...valid, ...change })).toEqual(expected);
});

test.each([
  [
    { oneOf: [{ type: 'string' }, { type: 'number' }, { type: 'integer' }, { type: 'null' }] },
    1,
    [expect.stringContaining('more than one')],
  ],
  [
    {
      $id: 'https://example.test/a',
      properties: { 'a/b c': { anyOf: [{ $ref: '#' }, false], type: 'object' } },
      required: ['x'],
    },
    { x: 1, 'a/b c': {} },
    [expect.stringContaining('a/b c')],
  ],
  [
    { $schema: 'http://json-schema.org/draft-07/schema#', items: [{ type: 'string' }] },
    [1],
    ['[0] must be a string, not a number'],
  ],
  [{ items: [{ type: 'string' }] }, [1], ['[0] must be a string, not a number']],
  [{ prefixItems: [{ type: 'string' }] }, [1], ['[0] must be a string, not a number']],
  [{ type: ['null', 'string'] }, 'x', []],
  [{ type: 'string', nullable: true }, null, []],
  [{ nullable: true, $async: true, minLength: 2 }, 'a', ['must have at least 2 characters']],
  [{ pattern: '^a\\-\\_$' }, 'a-_', []],
  [{ multipleOf: 0.01 }, 19.99, []],
  [{ format: 'email', pattern: '@' }, 'a', ['must be a valid email']],
  [
    { required: ['constructor'], properties: { id: { type: 'string' } } },
    { id: 1 },
    ['constructor is required', 'id must be a string, not a number'],
  ],
  [{ propertyNames: { pattern: '^a' } }, { b: 1 }, ['b has a name that must match ^a']],
  [{ contains: { type: 'string' } }, [1, 2], [expect.stringContaining('must contain')]],
])('%j with %j', (schema, value, expected) => {
  expect(messages(schema, value)).toEqual(expected);
});

test('two schemas may share an $id', () => {
  expect(messages({ $id: 'urn:a:b', type: 'string' }, 'a')).toEqual([]);
  expect(messages({ $id: 'urn:a:b', type: 'number' }, 1)).toEqual([]);
});

test('the number of messages is capped', () => {
  const found = messages({ items: { anyOf: [{ type: 'string' }, { type: 'null' }] } }, Array(20_000).fill(1));
  expect(found).toHaveLength(50);
  expect(found[0]).toBe('[0] must be a string or null, not a number');
});

test.each([
  [{ $ref: 'https://example.test/a.json' }, 'https://example.test/a.json'],
  [{ $ref: '#/$defs/Gone' }, '$ref #/$defs/Gone'],
  [{ allOf: [{ $ref: '#' }] }, 'itself'],
  [{ type: 'str' }, 'str'],
  [{ pattern: '(' }, 'regular expression'],
  [undefined, 'not an object'],
])('the broken schema %j leaves the value unchecked', (schema, cause) => {
  expect(validateValue(schema, 'a')).toEqual({ violations: [], unchecked: expect.stringContaining(cause) });
});
