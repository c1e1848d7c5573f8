import { expect, test } from 'vitest';
import { table } from './table.ts';

test('a wide character takes two columns', () => {
  expect(
    table([
      ['検索', 'kept'],
      ['find_it', 'dropped'],
    ]),
  ).toEqual(['検索     kept', 'find_it  dropped']);
});
