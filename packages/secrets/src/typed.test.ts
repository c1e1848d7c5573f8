import { expect, test } from 'vitest';
import { loadTokenShapes, scrubJson } from './typed.ts';

test.each([
  ['{"user":"me","password":"hunter2"}', '{"user":"me","password":"[masked:password]"}'],
  ['{"db":"postgres://me:hunter2@db"}', '{"db":"postgres://me:[masked:password]@db"}'],
  ['{"user":"me",\n"password": "hun', '{"user":"me",\n"password": "[masked:password]'],
  ['{"password":"a\\"b", "user":', '{"password":"[masked:password]", "user":'],
])('%s loses its password', (text, scrubbed) => {
  expect(scrubJson(text)).toEqual({ text: scrubbed, masked: ['password'] });
});

test('a token is known by its shape', async () => {
  await loadTokenShapes();
  expect(scrubJson(`{"q":"ghp_${'a1B2c3'.repeat(6)}"}`).text).toBe('{"q":"[masked:github-token]"}');
});

test('a key and a page token stay', () => {
  const text = '{"key":"a-1","page_token":"b-2"}';
  expect(scrubJson(text)).toEqual({ text, masked: [] });
});
