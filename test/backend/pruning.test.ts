import { mkdirSync, readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launchInspector } from '../support/inspector.ts';
import { folder } from '../support/process.ts';

const twenty = (size) => Array(20).fill(size);
/** Of a process that has ended, so it goes in the same pass as the surplus. */
const LEFTOVER = '20260101T000000000Z-999999999-s1.tmp';

test.each([
  ['the newest pushes out nothing', [...twenty(1), 513], [...twenty(1), 513]],
  ['one that is over the limit goes alone', [...twenty(1), 513, 1], [...twenty(1), 1]],
  ['one that nearly fills the limit goes before many', [...twenty(5), 510, 1], [...twenty(5), 1]],
  ['old ones make room for a recent one', [...twenty(25), 30, 1], [...twenty(25).slice(1), 30, 1]],
])('pruning: %s', async (_, before, after) => {
  const state = folder();
  const traces = join(state, 'traces');
  mkdirSync(traces);
  const names = before.map((size, index) => `20260102T0000${10 + index}000Z-999999999-m${size}.jsonl`);
  for (const [index, name] of [...names, LEFTOVER].entries()) {
    writeFileSync(join(traces, name), '');
    truncateSync(join(traces, name), (before[index] ?? 0) * 2 ** 20);
  }
  const web = await launchInspector({ env: { MCP_STORAGE_DIR: state } });
  await expect.poll(() => readdirSync(traces)).not.toContain(LEFTOVER);
  await web.stop();
  expect(readdirSync(traces).map((name) => Number(/m(\d+)/.exec(name)[1]))).toEqual(after);
});
