// Examples beyond those of the rules: both sides of each limit, and each branch of a rule.

import { anInput, aParameter, aTool } from '@inspector/checks/hosts/rule';

const STRING = { type: 'string' };
const NUMBER = { type: 'number' };
const KEYS = { id: STRING, title: STRING };
const BRANCHES = [{ required: ['id'] }, { required: ['title'] }];
const DRAFT_07 = { $schema: 'http://json-schema.org/draft-07/schema#' };
const TUPLE = { type: 'array', items: [NUMBER, STRING] };

const named = (...names) => ({ tools: names.flatMap((name) => aTool({ name }).tools) });
const anOutput = (value) => aTool({ outputSchema: { type: 'object', properties: { value } } });
const each = (values, make) => values.map((value) => [JSON.stringify(value).slice(0, 120), make(value)]);

/** With the server's name, each pair is at a host's limit and just past it. */
const NAME_LENGTHS = [57, 58, 61, 62, 63, 120, 121];

const PARAMETERS = [
  ...[
    { minimum: 1 },
    { maximum: 5 },
    { exclusiveMinimum: 0 },
    { exclusiveMaximum: 5 },
    { multipleOf: 2 },
  ].map((keywords) => ({ ...NUMBER, ...keywords })),
  ...[
    { minLength: 2 },
    { maxLength: 9 },
    { format: 'date' },
    { default: 'a' },
    { examples: ['a'] },
    { nullable: true },
    { not: { const: 'a' } },
    { title: 'Query' },
    { deprecated: true },
    { if: { const: 'a' }, else: { const: 'b' } },
    { contentEncoding: 'base64' },
    { required: true },
    { enum: 'a' },
    { description: null },
    { description: 1 },
  ].map((keywords) => ({ ...STRING, ...keywords })),
  ...[{ minItems: 2 }, { maxItems: 3 }, { uniqueItems: true }, { contains: { const: 'a' } }].map(
    (keywords) => ({
      type: 'array',
      items: STRING,
      ...keywords,
    }),
  ),
  ...[
    {},
    { minProperties: 1 },
    { maxProperties: 2 },
    { patternProperties: { '^a': STRING } },
    { propertyNames: { pattern: '^a' } },
    { properties: KEYS, dependentRequired: { id: ['title'] } },
    { properties: { 'a[0]': STRING } },
    { properties: { a: true } },
    { properties: { a: false } },
    { properties: [] },
    { properties: null },
    { properties: KEYS, required: null },
  ].map((keywords) => ({ type: 'object', ...keywords })),
  { type: 'array' },
  { type: ['array', 'null'] },
  { type: 'array', items: {} },
  { type: 'array', items: true },
  { type: 'array', prefixItems: [NUMBER, STRING], items: { anyOf: [NUMBER, STRING] } },
  { type: ['string', 'number', 'null'] },
  { anyOf: [STRING, { type: 'null' }], default: null },
  { const: 'a' },
  { type: 'str' },
  {},
  { description: 'A day.', format: 'date' },
  { ...NUMBER, minimum: '0' },
  { ...NUMBER, minimum: 0, exclusiveMinimum: true },
];

const INPUTS = [
  { properties: KEYS, oneOf: BRANCHES },
  { properties: KEYS, allOf: BRANCHES },
  { properties: KEYS, not: BRANCHES[0] },
  { properties: KEYS, if: BRANCHES[0], else: BRANCHES[1] },
  {
    anyOf: Object.keys(KEYS).map((key) => ({
      type: 'object',
      properties: { [key]: STRING },
      required: [key],
    })),
  },
  { additionalProperties: true },
  { properties: KEYS, additionalProperties: true },
  { properties: [] },
  { properties: { $top: STRING } },
  { properties: { ['a'.repeat(64)]: STRING } },
  { properties: { ['a'.repeat(65)]: STRING } },
  { properties: { query: TUPLE }, ...DRAFT_07 },
  { properties: { query: { type: 'str' } }, ...DRAFT_07 },
  { properties: {}, $defs: { Unused: TUPLE } },
  { properties: {}, definitions: { Unused: STRING } },
];

export const ODD_EXAMPLES = [
  ...each(NAME_LENGTHS, (length) => named(`n${length}`.padEnd(length, 'x'))),
  ...each(['a b', 'a/b', 'a:b', 'a-b', 'größe', '-a'], named),
  ...each(
    [
      ['a/b', 'a_b'],
      ['a.b', 'a-b'],
      ['1', '2'].map((middle) => `${'m'.repeat(35)}${middle}${'m'.repeat(35)}`),
    ],
    (names) => named(...names),
  ),
  ...each(PARAMETERS, (schema) => aParameter(schema)),
  ...each(INPUTS, anInput),
  ...each([4096, 4097], (length) => aTool({ description: 'x'.repeat(length) })),
  ...each([4800, 5100], (length) => aParameter({ ...STRING, description: 'x'.repeat(length) })),
  ...[true, { type: 'str' }, { type: 'array', items: true }].map((schema) => [
    `the output ${JSON.stringify(schema)}`,
    anOutput(schema),
  ]),
  // Other hosts would stop at the context of their model.
  ['2,049 tools', { ...named(...Array.from({ length: 2049 }, (_, index) => `many${index}`)), only: 'codex' }],
  ['no inputSchema', aTool({ inputSchema: undefined })],
  ['long instructions', { ...aTool(), instructions: 'Search before you write a note. '.repeat(130) }],
  [
    'an output that refers to nothing',
    { ...anOutput({ $ref: '#/$defs/Note' }), result: { value: 'A note.' } },
  ],
];
