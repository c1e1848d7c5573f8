import { draftFrom } from '@inspector/schema/draft';
import { expect, test } from 'vitest';
import { Omission } from './omit-credentials.ts';
import fc from 'fast-check';

test.each([
  ['{"user":"ada","password":"x","id":1.10}', '{"user":"ada","id":1.10}'],
  ['{"password": "x", "apiKey": "y", "user": "ada"}', '{"user": "ada"}'],
  ['{"a":{"password":123456},"pin":[1,{"b":2}]}', '{"a":{}}'],
  ['{"user":"ada","password":"half-ty', '{"user":"ada","password":"'],
  ['{"user":"ada","pin":"73', '{"user":"ada"'],
  ['{"dsn":"postgres://app:pw@db/shop"}', '{"dsn":"postgres://app:@db/shop"}'],
  ['{"key":"color","page_token":"abc","password":"[masked:DB_PASSWORD]"}'],
])('%s is stored without its credentials', (typed, stored = typed) => {
  expect(new Omission(['pin']).text(typed)).toBe(stored);
});

test('JSON stays JSON, and loses nothing else', () => {
  const plain = fc.dictionary(fc.stringMatching(/^[a-d"\\]{1,3}$/), fc.stringMatching(/^[a-d":,\\ ]*$/));
  const property = fc.property(plain, plain, fc.constantFrom(0, 2), (before, after, indent) => {
    const typed = JSON.stringify({ ...before, password: 'hunter2', pin: 7, ...after }, null, indent);
    expect(JSON.parse(new Omission(['pin']).text(typed))).toEqual({ ...before, ...after });
  });
  fc.assert(property, { seed: 1 });
});

test("a form's notes keep no copy", () => {
  const notes = [
    { id: 'a', path: ['pin'], typed: '73915' },
    { id: 'b', path: ['password'], variant: 1, shelved: { 0: '"hunter2"' } },
    { id: 'c', path: ['login'], typed: '{"password":"hunter2", "user', broken: true },
    { id: 'd', path: ['count'], typed: '1.' },
  ];
  const stored = new Omission(['pin']).value({ ...draftFrom('{}'), notes });
  expect(stored.notes.map(({ typed }) => typed)).toEqual(['{"user', '1.']);
});

test("a copy of one of the file's credentials is named as left out", () => {
  const [base, omission] = ['- token: abc\n', new Omission()];
  omission.edits({ base, text: base + base });
  expect([...omission.names]).toEqual(['token']);
});
