import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { findExample } from './example.ts';
import { rootField } from './field.ts';
import { validateValue } from './validate.ts';

const { tools } = JSON.parse(
  readFileSync(new URL('../../../test/fixtures/shop-tools.json', import.meta.url), 'utf8'),
);

async function validExample(schema) {
  const validate = (text) => validateValue(schema, JSON.parse(text));
  const text = await findExample(rootField(JSON.stringify(schema)), validate);
  expect({ text, ...(await validate(text)) }).toEqual({ text, violations: [] });
  return JSON.parse(text);
}

test.each(tools)('the shop tool $name', async ({ inputSchema }) => {
  expect(Object.keys(await validExample(inputSchema))).toEqual(Object.keys(inputSchema.properties));
});

const node = z.object({
  name: z.string().min(10),
  get next() {
    return node.nullable();
  },
});
const zodSchema = z.strictObject({
  formats: z.tuple([
    z.email(),
    z.uuid(),
    z.url(),
    z.iso.datetime(),
    z.iso.date(),
    z.iso.duration(),
    z.ipv4(),
    z.ipv6(),
    z.base64(),
    z.ulid(),
    z.e164(),
  ]),
  affixed: z.string().startsWith('a-').endsWith('.txt'),
  number: z.number().gt(0).lt(1),
  step: z.int().min(7).multipleOf(5),
  shape: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('a'), size: z.number().negative() }),
    z.object({ kind: z.literal('b') }),
  ]),
  byName: z.record(z.enum(['x', 'y']), z.boolean()),
  list: z.array(z.string().length(3)).min(2),
  node,
  json: z.json(),
});

test.each(['draft-7', 'draft-2020-12'])('Zod accepts the example for its own %s output', async (target) => {
  expect(
    zodSchema.safeParse(await validExample(z.toJSONSchema(zodSchema, { target }))).error,
  ).toBeUndefined();
});

test.each([
  { type: 'string', pattern: '^\\d{5}$' },
  { type: 'string', pattern: '^[A-Z]{2}-(\\d+|x)\\.\\1$', minLength: 9 },
  { type: 'string', pattern: '^[ぁ-ん]+\\p{Lu}[^a-z0-9]$' },
  { type: 'string', pattern: '^[a-z]+$', default: 'NOT VALID' },
  { type: 'array', items: { enum: [1, 2, 3] }, minItems: 3, uniqueItems: true },
  { type: 'array', items: { type: 'integer' }, contains: { minimum: 9 } },
  { type: 'integer', not: { const: 1 } },
  { oneOf: [{ type: 'integer' }, { type: 'number' }, { type: 'string' }] },
  { properties: { x: {}, y: {} }, oneOf: [{ required: ['x'] }, { required: ['y'] }] },
  { properties: { x: { type: 'string' }, no: false }, required: ['x'], dependentRequired: { x: ['z'] } },
  JSON.parse(
    '{"properties":{"x":{"const":1}},"if":{"required":["x"]},"then":{"properties":{"y":{"minimum":5}},"required":["y"]}}',
  ),
  { patternProperties: { '^x-\\w+$': { type: 'integer' } }, additionalProperties: false, minProperties: 2 },
])('%j', async (schema) => {
  expect(await validExample({ properties: { a: schema }, required: ['a'] })).toHaveProperty('a');
});

test('generated schemas', async () => {
  const range = fc.tuple(fc.nat(12), fc.nat(5));
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      range.map(([least, more]) => ({ type: 'string', minLength: least, maxLength: least + more })),
      range.map(([least, more]) => ({ type: 'integer', minimum: least - 6, maximum: least - 6 + more })),
      range.map(([least, more]) => ({
        type: 'number',
        exclusiveMinimum: -least,
        exclusiveMaximum: 0.1 - least + more,
      })),
      fc.constantFrom(
        { type: 'boolean' },
        { enum: ['a', 1] },
        { type: ['null', 'string'], format: 'time' },
        true,
      ),
      fc.record({ type: fc.constant('array'), items: tie('schema'), minItems: fc.nat(3) }),
      fc.array(tie('schema'), { minLength: 1, maxLength: 3 }).map((anyOf) => ({ anyOf })),
      fc
        .array(tie('schema'), { minLength: 1, maxLength: 3 })
        .map((prefixItems) => ({ type: 'array', prefixItems, items: false })),
      fc.record({
        properties: fc.record({ x: tie('schema'), y: tie('schema'), up: fc.constant({ $ref: '#' }) }),
        required: fc.subarray(['x', 'y']),
      }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(schema, async (a) => {
      expect(await validExample({ properties: { a }, required: ['a'] })).toHaveProperty('a');
    }),
    { seed: 4, numRuns: 200 },
  );
});

test.each([
  { properties: { a: { $ref: '#' }, b: { $ref: '#' } }, required: ['a', 'b'] },
  { type: 'array', minItems: 1e9, items: { $ref: '#' } },
  { type: 'string', minLength: 1e9, pattern: '((a{9999}){9999}){9999}' },
])('the search ends for %j', async (schema) => {
  const text = await findExample(rootField(JSON.stringify(schema)), () => ({ violations: [] }));
  expect(text.length).toBeLessThan(1_000_000);
});
