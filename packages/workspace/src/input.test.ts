import { serverConfigSchema } from '@inspector/config/schema';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { jsonText, parseInput } from './input.ts';

test.each([
  [z.int(), 1.5, 'a must be a whole number.'],
  [z.int(), 1e20, 'a must be 9007199254740991 or less.'],
  [z.number(), null, 'a must be a number.'],
  [z.number(), undefined, 'a is missing.'],
  [z.int().min(1), 0, 'a must be 1 or more.'],
  [z.number().positive(), 0, 'a must be more than 0.'],
  [z.number().lt(5), 5, 'a must be less than 5.'],
  [z.string().min(1), '', 'a must not be empty.'],
  [z.string().max(2), 'abc', 'a must have at most 2 characters.'],
  [z.array(z.string()).min(2), [], 'a must have at least 2 items.'],
  [z.array(z.string()), [1], 'a[0] must be a string.'],
  [z.enum(['x', 'y']), 'z', 'a must be "x" or "y".'],
  [z.url(), 'x', 'a must be a URL.'],
  [z.string().regex(/^x$/), 'y', 'a must match /^x$/.'],
  [z.strictObject({}), { b: 1 }, 'a must not have the key b.'],
  [z.union([z.string(), z.number()]), true, 'a has none of the allowed forms.'],
  [z.string().refine(() => false), '', 'a is not valid.'],
  [serverConfigSchema, { type: 'ftp' }, 'a.type must be "stdio", "http" or "sse".'],
  [jsonText, '{', 'a: This is not JSON'],
  [z.int().min(1).optional().describe('Calls'), 0, 'Calls must be 1 or more.'],
])('bad input is refused in plain words: %#', (a, value, message) => {
  expect(() => parseInput(z.object({ a }), { a: value })).toThrow(expect.objectContaining({ message }));
});

test('input that is wrong as a whole is named', () => {
  expect(() => parseInput(z.object({}), [])).toThrow('The input must be an object.');
});
