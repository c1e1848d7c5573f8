import { expect, test } from 'vitest';
import { checkDefinitions } from './definitions.ts';

const marked = (name, type = 'string') => ({ type, 'x-mcp-header': name });
const findings = (properties, rest = {}, version = '2026-07-28') =>
  checkDefinitions('tools', [{ name: 't', inputSchema: { type: 'object', properties, ...rest } }], version);

test.each([
  [{ a: marked('') }, 'cannot be the name of a header'],
  [{ a: marked('My Region') }, 'cannot be the name of a header'],
  [{ a: marked('地域') }, 'cannot be the name of a header'],
  [{ a: marked('A\n') }, 'cannot be the name of a header'],
  [{ a: marked(true) }, 'cannot be the name of a header'],
  [{ a: marked('A', 'number') }, 'of the type "number"'],
  [{ a: { anyOf: [{ type: 'string' }, { type: 'null' }], 'x-mcp-header': 'A' } }, 'with no single type'],
  [{ a: marked('Zone'), b: marked('ZONE') }, 'properties.b["x-mcp-header"] repeats the name "ZONE"'],
  [{ a: { type: 'array', items: marked('A') } }, 'properties only'],
  [{ a: { oneOf: [{ properties: { b: marked('B') } }] } }, 'properties only'],
])('%j is refused', (properties, reason) => {
  expect(findings(properties)).toMatchObject([
    { rule: 'invalid-param-header', message: expect.stringContaining(reason) },
  ]);
});

test('a mark on the root or behind a $ref is refused', () => {
  expect(findings({}, { 'x-mcp-header': 'A' })).toHaveLength(1);
  expect(findings({ a: { $ref: '#/$defs/a' } }, { $defs: { a: marked('A') } })).toHaveLength(1);
});

test('sound marks, data that looks like one, and older versions pass', () => {
  const nested = { type: 'object', properties: { b: marked('B', 'integer') }, default: marked('') };
  expect(findings({ a: marked('A', 'boolean'), nested, 'x-mcp-header': { type: 'string' } })).toEqual([]);
  expect(findings({ a: marked('') }, {}, '2025-11-25')).toEqual([]);
});
