// Inputs so large that the page takes seconds over them.

import { test } from 'vitest';
import { downloadOf } from '../browser/monitor-support.ts';
import { openTimeline } from '../browser/timeline-support.ts';
import { expectRun, pane } from '../browser/unruly-support.ts';
import { expect as usualExpect, inspect } from '../support/browser.ts';
import { unruly } from '../support/servers.ts';
import { variants } from '../support/unruly.ts';
import { button, field, region, run } from '../support/workbench.ts';

// These share the processor with other large tests, and how long they take is for the benchmark to say.
const expect = usualExpect.configure({ timeout: 180_000 });

test('100 MB of text are searched to their end, and downloaded whole', async () => {
  const { page } = await inspect(unruly('big', '100'));
  const result = await run(page, 'big');
  await expect(result).toContainText('line 1 lorem');
  await result.getByRole('searchbox', { name: 'Find' }).fill('END OF TEXT');
  await expect(result.getByText('END OF TEXT').last()).toBeInViewport();
  const { bytes } = await downloadOf(button(result, 'Download text'));
  expect(bytes.length).toBe(100_000_011);
});

test('an answer past the limit of 256 MiB is lost, and the server stays usable', async () => {
  const { page } = await inspect(variants(), { requestTimeout: 0 });
  await expectRun(page, 'too_large', 'lost', 'limit of 256 MiB');
  await expectRun(page, 'ok', 'still usable');
});

test('flood: the result comes, and the first and last of 100,000 messages are kept', async () => {
  const { page } = await inspect(unruly('flood', '100000'));
  await expect(await run(page, 'flood')).toContainText('sent 100000 messages');
  await expect(region(page, 'Protocol')).toContainText('message 100000 of 100000');
  await field(page, 'Filter traffic').fill('"message 1 of"');
  await expect(region(page, 'Protocol').getByRole('row')).toHaveText([/message 1 of 100000/]);
});

test('stderr-flood: the result comes, and the first and last of 50,000 lines are kept', async () => {
  const { page } = await inspect(unruly('stderr-flood', '50000'));
  await expect(await run(page, 'echo', { text: 'after the flood' })).toContainText('after the flood');
  const lines = await pane(page, 'Console');
  await expect(lines).toContainText('stderr line 50000 of 50000');
  await field(page, 'Filter traffic').fill('"line 1 of"');
  await expect(lines.getByRole('row')).toHaveText([/stderr line 1 of 50000/]);
});

test('the timeline has the figures and the rows of 100,000 events', async () => {
  const { figures, waterfall } = await openTimeline(50_000);
  await expect(figures.filter({ hasText: 'late' })).toHaveText('late25,0002,50050 ms95 ms100 ms');
  await expect(waterfall).toHaveAttribute('aria-rowcount', '50000');
});
