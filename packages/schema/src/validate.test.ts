import { readFileSync } from 'node:fs';
import { pathText } from '@inspector/json/text';
import { expect, test } from 'vitest';
import { validateValue } from './validate.ts';

const shop = JSON.parse(
  readFileSync(new URL('../../../test/fixtures/shop-tools.json', import.meta.url), 'utf8'),
);
const order = shop.tools[0].inputSchema;
const valid = { ship: { street: 'a', zip: '12345' }, items: [], pay: { kind: 'card', number: '1' } };

async function messages(schema, value) {
  const { violations, unchecked } = await validateValue(schema, value);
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
  [{ pay: 1, when: 'soon' }, ['pay must be an object, not a number', 'when should be a valid date']],
  [{ bill: { street: 'a' } }, ['bill.zip is required']],
  [{ gift: 'yes' }, ['gift must be a boolean or null, not a string']],
  [{ priority: 'urgent' }, ['priority must be "low", "high" or null']],
  [{ extras: { 0: 1.5 } }, ['extras["0"] must be an integer, not a fraction']],
])('order with %j', async (change, expected) => {
  expect(await messages(order, { ...valid, ...change })).toEqual(expected);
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
])('%j with %j', async (schema, value, expected) => {
  expect(await messages(schema, value)).toEqual(expected);
});

test('two schemas may share an $id', async () => {
  expect(await messages({ $id: 'urn:a:b', type: 'string' }, 'a')).toEqual([]);
  expect(await messages({ $id: 'urn:a:b', type: 'number' }, 1)).toEqual([]);
});

test('the number of messages is capped', async () => {
  const found = await messages(
    { items: { anyOf: [{ type: 'string' }, { type: 'null' }] } },
    Array(20_000).fill(1),
  );
  expect(found).toHaveLength(50);
  expect(found[0]).toBe('[0] must be a string or null, not a number');
});

test.each([
  [{ $ref: 'https://example.test/a.json' }, 'https://example.test/a.json'],
  [{ $ref: '#/$defs/Gone' }, '$ref #/$defs/Gone'],
  [{ allOf: [{ $ref: '#' }] }, 'itself'],
  [{ type: 'str' }, 'type must be'],
  [{ minimum: 1, exclusiveMinimum: true }, 'exclusiveMinimum must be a number'],
  [{ properties: { a: { anyOf: [] } } }, 'properties.a.anyOf must have at least 1 item'],
  [{ $ref: 'file:///a.schema.json' }, 'does not fetch'],
  [{ $schema: 'http://json-schema.org/draft-07/schema#', $ref: '#' }, 'itself'],
  [{ $schema: 'https://example.test/dialect' }, 'dialect'],
  [{ pattern: String.raw`\Aa\Z` }, 'regular expression'],
  ...['(', '[', '[[:alpha:]]', 'a{,3}'].map((pattern) => [{ pattern }, 'regular expression']),
  [undefined, 'not an object'],
])('the broken schema %j leaves the value unchecked', async (schema, cause) => {
  expect(await validateValue(schema, 'a')).toEqual({
    violations: [],
    unchecked: expect.stringContaining(cause),
  });
});

const draft = (number, schema) => ({ $schema: `http://json-schema.org/draft-0${number}/schema#`, ...schema });
const TEXT = { type: 'string' };
const list = {
  $id: 'list',
  items: { $dynamicRef: '#item' },
  $defs: { any: { $dynamicAnchor: 'item' } },
};

test.each([
  [{ multipleOf: 0.01 }, 1_234_567.89, 1_234_567.891],
  [{ multipleOf: 0.01 }, -123_456_789_012.34, 1e-12],
  [{ multipleOf: 1e-8 }, 3e-8, 1.5e-8],
  [{ multipleOf: 1.5 }, 1e21 * 3, 1e21],
  [{ $ref: 'list', $defs: { list, text: { $dynamicAnchor: 'item', ...TEXT } } }, ['a'], [1]],
  [{ contains: TEXT, unevaluatedItems: { type: 'null' } }, [null, 'a'], [1, 'a']],
  [{ if: { properties: { a: TEXT } }, unevaluatedProperties: false }, { a: '' }, { a: 1 }],
  [{ properties: { a: { enum: [] } } }, {}, { a: 1 }],
  [JSON.parse('{"properties":{"__proto__":{"type":"string"}}}'), {}, JSON.parse('{"__proto__":1}')],
  [draft(7, { $ref: '#/definitions/a', maxLength: 1, definitions: { a: TEXT } }), 'long', 1],
  [draft(4, { minimum: 1, exclusiveMinimum: true, required: [] }), 2, 1],
  [draft(6, { if: false, else: false, ...TEXT }), '', 1],
  [{ $ref: 'https://json-schema.org/draft/2020-12/schema' }, { type: 'null' }, { type: 'nil' }],
  // As generators write them.
  [{ $ref: '#/$defs/Page[名 %]', $defs: { 'Page[名 %]': TEXT } }, '', 1],
  [{ $ref: '#/$defs/a/items', $defs: { a: { $id: 'A', items: TEXT } } }, '', 1],
  [{ $ref: '#/components/schemas/a', components: { schemas: { a: TEXT } } }, '', 1],
  [{ $id: 'My Schema', items: { $id: '#/items', ...TEXT } }, [''], [1]],
  [
    {
      prefixItems: [
        { $id: 'A', ...TEXT },
        { $id: 'A', type: 'null' },
      ],
    },
    ['', null],
    [null, null],
  ],
  [{ const: { $id: 'a', $ref: '#' } }, { $ref: '#', $id: 'a' }, { $ref: '#' }],
  [{ enum: [['1'], 2] }, ['1'], 1],
  [{ default: { $schema: 'a:b' }, description: null, constructor: 1, required: ['q', 'q'] }, { q: 1 }, {}],
  [{ properties: { title: TEXT, $ref: TEXT, $id: TEXT } }, { $ref: '' }, { title: 1 }],
  [{ pattern: String.raw`^[\w-.\_]+\:\p{L}{2}{]$` }, 'a-._:日本{]', 'a:p{L}'],
  [
    { patternProperties: { '^(a)\\1': {}, '^(b)\\1\\-': {} }, additionalProperties: false },
    { 'bb-': 1 },
    { 'b-': 1 },
  ],
  [{ dependencies: { a: ['b'], b: { required: ['c'] } } }, { a: 1, b: 1, c: 1 }, { b: 1 }],
  [{ type: ['string', 'null'], nullable: true }, null, 1],
])('%j allows %j, and not %j', async (schema, allowed, refused) => {
  expect(await messages(schema, allowed)).toEqual([]);
  expect(await messages(schema, refused)).not.toEqual([]);
});

test.each([
  [{ format: 'date-time' }, '2026-01-02T03:04:05', ['should be a valid date-time']],
  [{ anyOf: [{ ...TEXT, format: 'date' }, { type: 'null' }] }, 'soon', ['should be a valid date']],
  [{ anyOf: [{ ...TEXT, format: 'date' }, TEXT] }, 'soon', []],
  [{ format: 'int32' }, 2 ** 31, ['should be a valid int32']],
  [{ format: 'constructor' }, 'a', []],
  [draft(7, { format: 'date' }), 'soon', ['must be a valid date']],
  [draft(7, { format: 'uuid' }), 'a', ['should be a valid uuid']],
  [draft(7, { format: 'email' }), 'root@localhost', ['should be a valid email']],
  [draft(7, { format: 'date-time' }), '2026-01-02 03:04:05+0900', []],
])('the format of %j with %j', async (schema, value, expected) => {
  expect((await validateValue(schema, value)).violations).toEqual(
    expected.map((message) => ({ path: [], message, isWarning: message.startsWith('should') || undefined })),
  );
});

test.each([
  [{ uniqueItems: true }, '[1234567890123456789, 1234567890123456790]'],
  [{ multipleOf: 3 }, '9007199254740993'],
  [{ anyOf: [{ maximum: 0 }, { exclusiveMaximum: 2 ** 63 }] }, '9223372036854775807'],
])('%j is not said to refuse %s, which parsing rounds', async (schema, text) => {
  expect(await validateValue(schema, JSON.parse(text))).toEqual({
    violations: [],
    unchecked: expect.stringContaining('too many digits'),
  });
});

test.each([
  [{ additionalProperties: false }, { 'a/b': 1 }, '["a/b"] is not a property that the schema allows'],
  [{ dependentRequired: { a: ['b'] } }, { a: 1 }, 'b is required when a is given'],
  [{ uniqueItems: true }, [{ a: 1, b: 2 }, 0, { b: 2, a: 1 }], 'must not repeat an item, but [2] equals [0]'],
  [{ contains: TEXT, maxContains: 1 }, ['a', 'b'], 'must contain at most 1 matching item'],
  [{ if: TEXT, else: { multipleOf: 2 } }, 1, 'must be a multiple of 2'],
  [{ not: TEXT }, '', 'is a value that the schema forbids with "not"'],
  [draft(4, { maximum: 1, exclusiveMaximum: true }), 1, 'must be less than 1'],
])('%j says of %j: %s', async (schema, value, message) => {
  expect(await messages(schema, value)).toEqual([message]);
});
