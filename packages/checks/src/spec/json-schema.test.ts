import { DIALECTS } from '@inspector/schema/dialect';
import { checkFor } from '@inspector/schema/validate';
import { expect, test } from 'vitest';
import { checkDefinitions } from '../definitions.ts';

const findingsOf = (outputSchema, version = '2026-07-28') =>
  checkDefinitions('tools', [{ name: 'a', inputSchema: { type: 'object' }, outputSchema }], version).map(
    ({ severity, rule, where }) => `${severity} ${rule} ${where.replace('tools[0].outputSchema.', '')}`,
  );

test.each([
  [{ exclusiveMinimum: true }, 'error spec-invalid exclusiveMinimum'],
  [{ required: ['q', 'q'] }, 'error spec-invalid required'],
  [{ anyOf: [] }, 'error spec-invalid anyOf'],
  [{ items: [{}] }, 'error spec-invalid items'],
  [{ unevaluatedItems: { multipleOf: 0 } }, 'error spec-invalid unevaluatedItems.multipleOf'],
  [{ pattern: '(' }, 'error schema-pattern pattern'],
  [{ patternProperties: { '[': {} } }, 'error schema-pattern patternProperties["["]'],
  [{ pattern: '(?P<id>a)' }, 'warning schema-pattern pattern'],
  [{ pattern: 'a\\_' }, 'warning schema-pattern pattern'],
  [{ $schema: 'https://example.test/a', type: 'mine' }, 'warning schema-dialect $schema'],
])('%j is %s', (schema, expected) => {
  expect(findingsOf(schema)).toEqual([expected]);
});

test('before 2025-11-25 a schema has no default dialect, and a part with an id may name its own', () => {
  expect(findingsOf({ type: 'object', items: [{}], prefixItems: [{}] }, '2025-06-18')).toEqual([]);
  const old = { $id: 'a', $schema: DIALECTS['draft-07'], items: [{}] };
  expect(findingsOf({ not: old, items: [{}] })).toEqual(['error spec-invalid items']);
});

const KEYWORDS = `$anchor $comment $dynamicAnchor $dynamicRef $id $recursiveRef $vocabulary additionalItems
  additionalProperties allOf anyOf const contains contentEncoding contentMediaType contentSchema default definitions
  dependencies dependentRequired dependentSchemas deprecated description else enum examples exclusiveMaximum
  exclusiveMinimum format id if items maxContains maximum maxItems maxLength maxProperties minContains minimum minItems
  minLength minProperties multipleOf not oneOf pattern patternProperties prefixItems properties propertyNames readOnly
  required then title type unevaluatedItems unevaluatedProperties uniqueItems`.split(/\s+/);
const WRONG = { type: 1 };
const SCALARS = [null, true, -1, 0, 1, 0.5, 'null', 'a#b'];
const LISTS = [[], ['null'], ['null', 'null'], [1], [true], [{}], [WRONG]];
const MAPS = [{}, WRONG, { a: true }, { a: {} }, { a: WRONG }, { a: ['b'] }, { a: ['b', 'b'] }];

test.each(Object.values(DIALECTS))('each keyword is judged as the meta-schema %s does', async ($schema) => {
  const byMetaSchema = await checkFor({ $ref: $schema });
  const differing = KEYWORDS.flatMap((keyword) =>
    [...SCALARS, ...LISTS, ...MAPS].flatMap((value) => {
      const schema = { $schema, [keyword]: value };
      const { violations, unchecked } = byMetaSchema(schema);
      const isValid = unchecked === undefined && violations.every(({ isWarning }) => isWarning);
      return isValid === (findingsOf(schema).length === 0) ? [] : JSON.stringify([keyword, value]);
    }),
  );
  expect(differing).toEqual([]);
});
