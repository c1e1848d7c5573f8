import { expect, test } from 'vitest';
import { distinguish } from './distinguish.ts';

const note = 'Leave it at the door. '.repeat(30);
const order = (tea, count) => JSON.stringify({ tea, note, count });

test('short texts are whole, and a text that is like no other shows its start', () => {
  expect(distinguish(['{"a":1}', '{"a":2}', ''])).toEqual(['{"a":1}', '{"a":2}', '']);
  expect(distinguish([note, note])).toEqual(Array(2).fill(`${note.slice(0, 48)}…`));
});

test('long texts show the member in which they differ', () => {
  expect(distinguish([order('a', 1), order('a', 2), order('a', 1)])).toEqual([
    '…"count":1}',
    '…"count":2}',
    '…"count":1}',
  ]);
});

test('texts that differ in two places show both', () => {
  const labels = distinguish([order('a', 1), order('a', 2), order('b', 1), order('b', 2)]);
  expect(labels[2]).toBe('{"tea":"b","n…"count":1}');
  expect(new Set(labels).size).toBe(4);
});

test('no character is cut in half', () => {
  const labels = distinguish(['a', 'bb'].map((end) => `${'𠮷'.repeat(40)}.${end}${'𠮷'.repeat(40)}`));
  expect(labels.join()).not.toMatch(/\p{Surrogate}/u);
});
