import { expect, test } from 'vitest';
import { OwnWrites } from './own-writes.ts';

/** How many of these changes cause a restart. */
function restarts(changes) {
  const writes = new OwnWrites();
  return changes.filter(([path, sinceStart, busy = false]) => {
    const isOwn = writes.isOwn(path, { sinceStart, busy });
    if (!isOwn) writes.restarted();
    return !isOwn;
  }).length;
}

const times = (count, change) => Array.from({ length: count }, (_, index) => change(index));

test("an author's edits always restart", () => {
  expect(restarts(times(50, (index) => ['src/index.js', 2000 + (index % 7) * 900]))).toBe(50);
  expect(restarts(times(50, (index) => ['src/prompt.md', 4000 + (index % 7) * 900]))).toBe(50);
  expect(restarts(times(5, () => ['src/index.js', 0, true]))).toBe(5);
});

test('data written during a start or a call restarts nothing', () => {
  expect(restarts(times(50, () => ['src/memory.json', 9000, true]))).toBe(0);
});

test.each([
  ['soon after each start', () => ['src/state.json', 500], 2],
  ['under a new name each time', (index) => [`src/run-${1700 + index}.json`, 500], 2],
  ['on a slow timer', () => ['src/heartbeat.txt', 30_000], 3],
  ['as generated code', () => ['src/generated.js', 0, true], 8],
])('a server that writes %s ends its loop', (_name, change, expected) => {
  expect(restarts(times(50, change))).toBe(expected);
});
