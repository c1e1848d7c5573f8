import { expect, test } from 'vitest';
import { schemaChanges } from './schema-changes.ts';

const input = (a, more = {}) => JSON.stringify({ type: 'object', properties: { a }, ...more });
const said = (listed, sent, description?) =>
  schemaChanges(listed, sent, description).map(
    ({ isLoss, means }) => `${isLoss ? 'lost' : 'fine'}: ${means}`,
  );

test.each([
  [{ maximum: 5 }, {}, 'lost: The model cannot see that a is at most 5.'],
  [
    { maximum: 5, description: 'Up to 50.' },
    { description: 'Up to 50.' },
    'lost: The model cannot see that a is at most 5.',
  ],
  [
    { maximum: 5, description: 'Up to 5.' },
    { description: 'Up to 5.' },
    'fine: Only the description says that a is at most 5.',
  ],
  [{ maximum: 5 }, { description: '{maximum: 5}' }, 'fine: Only the description says that a is at most 5.'],
  [{ maximum: Number.MAX_SAFE_INTEGER }, {}, 'fine: It removes maximum from a.'],
  [{ type: ['string', 'null'] }, { type: 'string', nullable: true }, undefined],
  [{ anyOf: [{ type: 'string' }, { type: 'null' }] }, { type: ['null', 'string'] }, undefined],
  [{ allOf: [{ maxLength: 3 }] }, { maxLength: 3 }, undefined],
  [{ type: ['string', 'null'] }, { type: 'string' }, 'lost: The model cannot see that a may be null.'],
  [{ items: [{ maximum: 5 }] }, { items: [{}] }, 'lost: The model cannot see that a[] is at most 5.'],
  [
    {},
    { additionalProperties: false },
    'lost: The model is told that a takes no other properties, which the server does not say.',
  ],
  [{}, { minimum: 0 }, 'lost: The model is told that a is at least 0, which the server does not say.'],
  [{ const: 'x' }, { enum: ['x'] }, 'fine: The const of a becomes an enum of one value.'],
  [{ items: { pattern: 'x' } }, { items: {} }, 'lost: The model cannot see that a[] matches "x".'],
  [
    {},
    { items: { type: 'string' } },
    'lost: The model is told that a holds only strings, which the server does not say.',
  ],
  [{ properties: { b: {} } }, { properties: {} }, 'lost: The model cannot see the parameter a.b.'],
  [
    { type: 'integer' },
    { type: 'string' },
    'lost: The model is told that a has the type "string", where the server says that it has the type "integer".',
  ],
  [
    { description: 'word '.repeat(40) },
    { description: 'word '.repeat(20) },
    'lost: The model gets only the first 99 of the 199 characters that describe a.',
  ],
])('%j sent as %j', (listed, sent, expected) => {
  expect(said(input(listed), input(sent))).toEqual(expected ? [expected] : []);
});

test('key order, an inlined reference and the order of a set mean nothing', () => {
  const listed = input({ $ref: '#/$defs/A' }, { $defs: { A: { type: ['string', 'null'], maxLength: 3 } } });
  expect(said(listed, input({ maxLength: 3, type: ['null', 'string'] }))).toEqual([]);
});

test('a number that the host rounds is seen', () => {
  expect(said('{"const":9007199254740993}', '{"const":9007199254740992}')).toEqual([
    expect.stringMatching(/^lost/),
  ]);
});

test('a reference whose definition is left out is a loss, and a cycle ends', () => {
  const $defs = { A: { properties: { next: { $ref: '#/$defs/A' } }, maxProperties: 1 } };
  const listed = input({ $ref: '#/$defs/A' }, { $defs });
  expect(said(listed, input({ $ref: '#/$defs/A' }))).toEqual([
    'lost: The model cannot see what a is, since its $ref leads nowhere.',
  ]);
  expect(said(listed, listed.replace(',"maxProperties":1', ''))).toContain(
    'lost: The model cannot see that a has maxProperties: 1.',
  );
});

test('flattening is a loss where the variants disagree', () => {
  const variants = ['x', 'y'].map((kind) => ({ properties: { kind: { const: kind } } }));
  expect(said(JSON.stringify({ anyOf: variants }), JSON.stringify(variants[0]))).toEqual([
    expect.stringMatching(/^fine: The anyOf of the input is flattened/),
    'lost: The model is told that kind is always "x", where the server says that it is always "y".',
  ]);
});

test.each([
  [{ maximum: 5 }, 'Default: 5', true],
  [{ maximum: 5 }, 'Default 5, max 50', true],
  [{ maximum: 5 }, 'How many (1-5).', false],
  [{ maximum: 5 }, '最大5件', false],
  [{ minimum: 1 }, 'At least one. Use -1 for all', true],
  [{ default: true }, 'If true, delete the files', true],
  [{ default: true }, 'Defaults to true.', false],
  [{ format: 'date' }, 'Start date', true],
  [{ format: 'date' }, 'As YYYY-MM-DD', false],
  [{ required: ['path'] }, 'Read the file at a path', true],
])('%j removed beside "%s" is a loss: %s', (keyword, description, isLoss) => {
  expect(schemaChanges(input({ ...keyword, description }), input({ description }))).toMatchObject([
    { isLoss },
  ]);
});

test('flattening keeps what is required, or says that it does not', () => {
  const properties = { a: {}, b: {} };
  const both = [{ required: ['a'] }, { required: ['b'] }];
  const losses = (listed, sent, added?) =>
    said(JSON.stringify({ properties, ...listed }), JSON.stringify({ properties, ...sent }), added).filter(
      (line) => line.startsWith('lost'),
    );
  expect(losses({ allOf: both }, { required: ['b', 'a'] })).toEqual([]);
  expect(losses({ allOf: both }, {})).toEqual([
    'lost: The model cannot see that the input requires ["a","b"].',
  ]);
  expect(losses({ oneOf: both }, {})).toEqual([expect.stringContaining('are required together')]);
  expect(losses({ oneOf: both }, {}, 'Give a or b.')).toEqual([]);
  expect(losses({ oneOf: both, required: ['a'] }, {}, 'Give a or b.')).toHaveLength(1);
});
