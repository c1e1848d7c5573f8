import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareSchemas } from './compare.ts';
import { checkFor } from './validate.ts';

const says = (before, after) => compareSchemas(before, after).map((change) => change.says);
const union = (first, second) =>
  `{"oneOf":[${[first, second].map((tag) => `{"type":"object","required":["v"],"properties":{"v":{"const":${tag}}}}`).join()}]}`;

test.each([
  ['{"type":"number","default":1.0}', '{"type":"number","default":1}'],
  ['{"type":"object","default":{"a":1,"b":"\\u8336"}}', '{"type":"object","default":{"b":"茶","a":1}}'],
  ['{"enum":[0.50,2.0]}', '{"enum":[2,0.5]}'],
  ['{"type":"number","multipleOf":1e-05}', '{"type":"number","multipleOf":0.00001}'],
  ['{"not":{"type":"string","maxLength":1}}', '{"not":{"maxLength":1,"type":"string"}}'],
  [union('1.0', '2.0'), union('2', '1')],
])('%s allows what %s does', (before, after) => {
  expect(says(before, after)).toEqual([]);
});

test.each([
  ['{"default":9007199254740993}', '{"default":9007199254740992}', ['now defaults to 9007199254740992']],
  ['{"enum":[1.0,2]}', '{"enum":["1.0",2]}', ['can no longer be 1.0', 'can now be "1.0"']],
  [
    '{"type":"number","multipleOf":0.10}',
    '{"type":"number","multipleOf":0.2}',
    ['had multipleOf 0.10, and now has 0.2'],
  ],
  [union('1.0', '2'), union('2', '3'), ['no longer has a variant (v 1.0)', 'has a new variant (v 3)']],
])('%s differs from %s, in the spelling of each', (before, after, expected) => {
  expect(says(before, after)).toEqual(expected);
});

const changesOf = (before, after, isObject) =>
  compareSchemas(JSON.stringify(before), JSON.stringify(after), isObject);
const effectsOf = (changes) =>
  ['narrows', 'widens'].filter((effect) => changes.some((change) => change[effect]));

const TEXT = { type: 'string' };
const NUMBER = { type: 'number' };
const DRAFT_07 = { $schema: 'http://json-schema.org/draft-07/schema#' };
const object = (properties, rest) => ({ type: 'object', properties, ...rest });
const choices = (count, id) => ({
  ...object({ id }),
  allOf: Array.from({ length: count }, (_, n) => ({
    anyOf: [{ required: [`a${n}`] }, { required: [`b${n}`] }],
  })),
});
const constants = (length) => ({ oneOf: Array.from({ length }, (_, index) => ({ const: index })) });

test('a change among many variants is named', () => {
  expect(changesOf(choices(9, TEXT), choices(9, NUMBER))).toEqual([
    { where: 'id', says: 'was string, and is now number', narrows: true, widens: true },
  ]);
  expect(changesOf(constants(6000), constants(5900))).toEqual([
    {
      where: '',
      says: 'can no longer be 5900, 5901, 5902, 5903, 5904 and 95 more',
      narrows: true,
      widens: false,
    },
  ]);
});

const nested = (depth, leaf) => ({
  $ref: '#/$defs/0',
  $defs: [
    ...Array.from({ length: depth }, (_, n) => ({ type: 'array', items: { $ref: `#/$defs/${n + 1}` } })),
    leaf,
  ],
});

test.each([
  ['too many combinations', (id) => choices(30, id)],
  ['more than one variant of its oneOf', (id) => ({ oneOf: [object({ id }), object({ name: TEXT })] })],
  ['its not, or what goes with that', (id) => ({ not: { $ref: '#/$defs/A' }, $defs: { A: id } })],
  ['its if, or what goes with that', (id) => ({ if: TEXT, else: id })],
  ['unevaluatedProperties', (id) => object({ a: TEXT }, { unevaluatedProperties: id })],
  ['$dynamicRef', (id) => ({ items: { $dynamicRef: '#a' }, $defs: { A: { $dynamicAnchor: 'a', ...id } } })],
  ['$ref https://example.test/number', ({ type }) => ({ $ref: `https://example.test/${type}` })],
  ['leads back', (id) => ({ anyOf: [{ $ref: '#' }, id] })],
  ['its type is not valid', ({ type }) => ({ type: type.slice(0, 3) })],
  [
    'ignores the keywords next to',
    (id) => ({ ...DRAFT_07, ...id, $ref: '#/definitions/A', definitions: { A: {} } }),
  ],
  ['nested too deeply', (id) => nested(300, id)],
])('what cannot be decided counts both ways, and says why: %s', (why, schemaWith) => {
  expect(changesOf(schemaWith(TEXT), schemaWith(NUMBER))).toEqual([
    expect.objectContaining({ says: expect.stringContaining(why), narrows: true, widens: true }),
  ]);
  expect(changesOf(schemaWith(TEXT), { ...schemaWith(TEXT), description: 'New.' })).toEqual([]);
});

test.each([
  [{}, false],
  [{ minLength: 1 }, { ...TEXT, minLength: 1 }],
  [{ enum: [1, 5] }, { enum: [1, 5], minimum: 3 }],
  [{ enum: ['a', 'b'] }, { enum: ['a', 'b'], pattern: 'a' }],
  [{ ...TEXT, maxLength: 3 }, { enum: ['abc'] }],
  [{ type: 'boolean' }, { type: 'boolean', not: { const: true } }],
  [
    { type: 'array', prefixItems: [TEXT] },
    { type: 'array', prefixItems: [TEXT], items: false },
  ],
  [object({ a: TEXT }), object({ a: TEXT }, { additionalProperties: false })],
  [object({ a: TEXT }), object({ a: TEXT }, { additionalProperties: TEXT })],
  [
    object({}, { additionalProperties: NUMBER }),
    object({ a: { type: 'integer' } }, { additionalProperties: NUMBER }),
  ],
])('%j allows more than %j', (wide, narrow) => {
  expect(effectsOf(changesOf(wide, narrow))).toEqual(['narrows']);
  expect(effectsOf(changesOf(narrow, wide))).toContain('widens');
});

const tree = (name) => ({
  $defs: { [name]: object({ next: { $ref: `#/$defs/${name}` } }) },
  $ref: `#/$defs/${name}`,
});

test.each([
  [tree('A'), tree('B')],
  [object({ a: TEXT }), object({ a: { $ref: '#/$defs/A' }, b: NUMBER }, { $defs: { A: TEXT } })],
  [
    object({ a: TEXT }, { additionalProperties: false }),
    object({ a: TEXT, b: TEXT }, { additionalProperties: false }),
  ],
  [{ ...TEXT, nullable: true }, { anyOf: [{ type: 'null' }, TEXT] }],
  [{ ...DRAFT_07, items: [TEXT] }, { prefixItems: [TEXT] }],
  [
    { anyOf: [object({ a: TEXT }), object({ b: TEXT })] },
    { anyOf: [object({ b: TEXT }), object({ a: TEXT })] },
  ],
])('%j and %j break nobody', (before, after) => {
  expect(effectsOf(changesOf(before, after))).toEqual([]);
});

test('arguments are an object, whether or not their schema says so', () => {
  expect(changesOf({ properties: {} }, object({}), true)).toEqual([]);
});

const SCALARS = [null, true, false, 0, 1, 2, 1.5, '', 'a', 'ab', 'b'];
const FLAT = [...SCALARS, [], {}, ['a'], { a: 1 }];
const VALUES = [
  ...FLAT,
  ...FLAT.flatMap((value) => [
    [value],
    ['a', value],
    [value, 1],
    { a: value },
    { b: value },
    { ab: value },
    { a: 'a', b: value },
  ]),
];
const LEAVES = [
  ...['string', 'number', 'integer', 'object', 'array', 'boolean', ['string', 'null']].map((type) => ({
    type,
  })),
  ...[1, 'a', null, { a: 1 }].map((value) => ({ const: value })),
  ...'minimum exclusiveMaximum maxLength minItems maxProperties minContains'
    .split(' ')
    .map((name) => ({ [name]: 1 })),
  { enum: ['a', 'ab', 1.5, 2] },
  { required: ['a'] },
  { pattern: '^a' },
  { multipleOf: 2 },
  { maxContains: 1 },
  { nullable: true },
  { dependentRequired: { a: ['b'] } },
];
const HOLDERS = [
  ...'not if then else items contains additionalProperties unevaluatedProperties unevaluatedItems propertyNames'
    .split(' ')
    .map((name) => (a) => ({ [name]: a })),
  ...['allOf', 'anyOf', 'anyOf', 'oneOf', 'oneOf', 'prefixItems'].map((name) => (a, b) => ({
    [name]: [a, b],
  })),
  (a) => ({ properties: { a } }),
  (a, b) => ({ properties: { a, b } }),
  (a) => ({ patternProperties: { '^a': a } }),
  (a, b) => ({ if: a, else: b }),
  () => ({ $ref: '#/$defs/A' }),
  () => ({ items: { $ref: '#' } }),
];

/** Each number picks one part, so a change of one number is a small change of the schema. */
function schemaFrom(numbers) {
  const next = (at, among) => among[numbers[at % numbers.length] % among.length];
  const build = (at, depth) => {
    if (at > 1 && next(at * 7, [1, 0, 0, 0, 0, 0, 0, 0])) return next(at * 7 + 1, [true, false]);
    const inner =
      depth > 0 && next(at * 7 + 2, HOLDERS)(build(at * 3, depth - 1), build(at * 3 + 1, depth - 1));
    const more =
      depth > 1 && next(at * 7 + 3, [...HOLDERS, () => ({})])(build(at * 3 + 2, 0), build(at * 3 + 1, 0));
    return { ...next(at * 7 + 4, [...LEAVES, {}, {}, {}]), ...inner, ...more };
  };
  return { ...next(0, [{}, {}, {}, DRAFT_07]), ...build(1, next(1, [1, 1, 2])), $defs: { A: build(2, 0) } };
}

test('no verdict is milder than what the validator finds', async () => {
  const number = fc.noBias(fc.nat(9999));
  const lists = fc.sample(fc.array(number, { minLength: 120, maxLength: 120 }), { seed: 17, numRuns: 200 });
  const missed = [];
  let decided = 0;
  for (const [index, numbers] of lists.entries()) {
    const schemas = [numbers, numbers.map((each, at) => ((at + index) % 13 ? each : each + index))].map(
      schemaFrom,
    );
    const changes = changesOf(...schemas);
    const effects = effectsOf(changes);
    // A property that was not declared is compatible on purpose.
    if (effects.length === 2 || changes.some((change) => change.says.startsWith('is new'))) continue;
    const checks = await Promise.all(schemas.map(checkFor));
    if (effects.length === 1) decided++;
    for (const value of VALUES) {
      const [was, is] = checks.map((check) => check(value).violations.length === 0);
      if (was !== is && !effects.includes(was ? 'narrows' : 'widens'))
        missed.push(JSON.stringify([...schemas, value]));
    }
  }
  expect(missed.slice(0, 3)).toEqual([]);
  expect(decided).toBeGreaterThan(10);
});
