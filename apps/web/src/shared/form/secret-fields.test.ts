import { expect, test } from 'vitest';
import { secretFields } from './secret-fields.ts';

test('a schema marks fields at any depth, through references and unions', () => {
  const schema = {
    $defs: { Hidden: { type: 'string', format: 'password' } },
    properties: {
      name: { type: 'string' },
      self: { $ref: '#' },
      pin: { anyOf: [{ $ref: '#/$defs/Hidden' }, { type: 'null' }] },
      codes: { type: 'array', items: { $ref: '#/$defs/Hidden' } },
      card: { properties: { cvc: { type: 'integer', writeOnly: true } } },
    },
  };
  expect(secretFields(JSON.stringify(schema)).toSorted()).toEqual(['codes', 'cvc', 'pin']);
});
