import { validateValue } from '@inspector/schema/validate';
import { expect, test } from 'vitest';
import { checkDefinitions } from './definitions.ts';
import { checkOutput } from './tool-result.ts';

const tool = (rest) => ({ name: 'a', inputSchema: { type: 'object' }, ...rest });
const withProperty = (x, rest) => tool({ inputSchema: { type: 'object', properties: { x }, ...rest } });
const brief = (items, version = '2025-11-25', kind = 'tools') =>
  checkDefinitions(kind, items, version).map(({ rule, where }) => `${rule} ${where}`);

test.each([
  [{ name: 'a' }, 'spec-missing tools[0].inputSchema'],
  [{ name: 'a', input_schema: {} }, 'spec-misspelt tools[0].input_schema'],
  [tool({ name: '天気' }), 'tool-name tools[0].name'],
  [tool({ inputSchema: { city: { type: 'string' } } }), 'spec-missing tools[0].inputSchema.type'],
  [tool({ outputSchema: { type: 'array' } }), 'spec-invalid tools[0].outputSchema.type'],
  [tool({ annotations: { readOnlyHint: 'true' } }), 'spec-invalid tools[0].annotations.readOnlyHint'],
  [withProperty(true), 'schema-boolean tools[0].inputSchema.properties.x'],
  [withProperty('string'), 'spec-invalid tools[0].inputSchema.properties.x'],
  [
    withProperty({ anyOf: [{ type: 'int' }] }),
    'spec-invalid tools[0].inputSchema.properties.x.anyOf[0].type',
  ],
  [
    withProperty({ $ref: '#/$defs/A', $defs: { A: {} } }),
    'schema-ref-missing tools[0].inputSchema.properties.x.$ref',
  ],
])('%j is %s', (item, expected) => {
  expect(brief([item])).toEqual([expected]);
});

test.each([
  withProperty({ $ref: '#/$defs/%E5%90%8D~1' }, { $defs: { '名/': {} } }),
  withProperty({ $id: 'a:b', $ref: '#/$defs/A', $defs: { A: {} } }),
  withProperty({ anyOf: [{ $ref: '#' }, { $ref: '#anchor' }, { $ref: 'other.json' }] }),
  withProperty({ properties: { type: {}, required: true }, default: { type: 7 }, enum: [{ $ref: '#/no' }] }),
  withProperty({ type: ['array', 'null'], items: {}, additionalProperties: false }),
])('%j is valid', (item) => {
  expect(brief([item])).toEqual([]);
});

test.each([
  [{ type: 'str' }, /^Write "string"/],
  [{ type: ['int64', 'null'] }, /^Write "integer"/],
  [{ type: 'List[str]' }, /^Write "array", and give the type of its items/],
  [{ type: 'map[string]any' }, /^Write "object"/],
  [{ type: 'BOOLEAN' }, /^Write "boolean"/],
  [{ type: 'User' }, /Make it "string", "number"/],
  [{ exclusiveMinimum: true }, /the bound itself/],
  [{ required: true }, /next to properties/],
  [{ anyOf: { type: 'string' } }, /in an array/],
  [{ anyOf: 7 }, /Make it an array/],
])('the fix for %j would work', (property, fix) => {
  expect(checkDefinitions('tools', [withProperty(property)], undefined)[0].fix).toMatch(fix);
});

test('what a later version allows, or an earlier one does not know, passes there', () => {
  expect(brief([{ ...withProperty(true), outputSchema: { type: 'array' } }], '2026-07-28')).toEqual([]);
  expect(brief([tool({ name: '天気', title: 7 })], '2025-03-26')).toEqual([]);
});

test('each bad item among many is flagged by its index, and a duplicate names its first', () => {
  const items = Array.from({ length: 1000 }, (_, index) => tool({ name: `t${index % 500}` }));
  const findings = checkDefinitions('tools', items, undefined);
  expect(findings).toHaveLength(500);
  expect(findings.at(-1)).toMatchObject({ index: 999, message: expect.stringContaining('tools[499]') });
});

test.each([
  ['resources', { name: '', uri: 'C:\\a' }, 'spec-uri resources[0].uri'],
  [
    'resourceTemplates',
    { name: '', uriTemplate: 'a://{b' },
    'spec-uri-template resourceTemplates[0].uriTemplate',
  ],
  ['prompts', { name: '', arguments: [{}] }, 'spec-missing prompts[0].arguments[0].name'],
])('%s are checked too', (kind, item, expected) => {
  expect(brief([item], undefined, kind)).toEqual([expected]);
});

test('a schema of 100,000 levels is one finding', () => {
  const deep = JSON.parse(`${'{"not":'.repeat(100_000)}{}${'}'.repeat(100_000)}`);
  expect(checkDefinitions('tools', [withProperty(deep)], undefined)).toMatchObject([{ rule: 'too-deep' }]);
});

const typed = tool({ outputSchema: { type: 'object' } });
const refuse = () => ({ violations: [{ path: ['rows', 2], message: 'is required' }] });

test('a format that is only an annotation is a warning of its own', async () => {
  const dated = tool({ outputSchema: { type: 'object', properties: { at: { format: 'date-time' } } } });
  expect(await checkOutput(dated, { structuredContent: { at: '2026-01-02' } }, validateValue)).toMatchObject([
    { rule: 'output-format', severity: 'warning', where: 'result.structuredContent.at' },
  ]);
});

test('a breach of the outputSchema blames the result', async () => {
  expect(await checkOutput(typed, { structuredContent: {} }, refuse)).toMatchObject([
    { where: 'result.structuredContent.rows[2]', fix: expect.stringContaining('not in the arguments') },
  ]);
  expect(await checkOutput(typed, { content: [] }, refuse)).toMatchObject([{ rule: 'output-missing' }]);
});

test.each([
  { isError: true },
  { resultType: 'input_required' },
  { task: {} },
  { task: { taskId: 'a' }, content: [] },
])('%j owes no output', async (result) => {
  expect(await checkOutput(typed, result, refuse)).toEqual([]);
});
