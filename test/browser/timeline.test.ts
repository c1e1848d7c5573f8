import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect } from '../support/browser.ts';
import { perSuite } from '../support/lifetime.ts';
import { button, region, tab } from '../support/workbench.ts';
import { openTimeline } from './timeline-support.ts';

const timeline = perSuite(() => openTimeline(5000));

test('a recording gives a waterfall and figures for each tool', async () => {
  const { page, figures, waterfall } = await timeline();
  await expect(figures.filter({ hasText: 'late' })).toHaveText('late2,50025050 ms95 ms100 ms');
  await expect(page.getByRole('img', { name: 'stderr: 1' })).toBeVisible();
  await expect(waterfall).toHaveAttribute('aria-rowcount', '5000');
  await expect(waterfall.locator('[data-tick]')).toHaveCount(1);
  await expectAccessible(page);
});

test('a range filters the figures, Protocol and the export', async () => {
  const { page, figures, waterfall } = await timeline();
  await expect(waterfall).toHaveAttribute('aria-rowcount', '5000');
  const { x, y, width } = await page.getByRole('application').boundingBox();
  await page.mouse.move(x + 0.1 * width, y + 30);
  await page.mouse.down();
  await page.mouse.move(x + 0.3 * width, y + 30);
  await page.mouse.up();
  await expect(figures).toHaveText([/Tool/, /^early/]);
  await tab(page, 'Protocol').click();
  await expect(region(page, 'Protocol').getByRole('status')).toHaveText(/^(?:9\d\d|1,0\d\d) of 5,00\d$/);

  await button(page, 'Export').click();
  await expect(page.getByRole('dialog')).toContainText('holds arguments and results');
  const saved = page.waitForEvent('download');
  await button(page, 'Save as a recording').click();
  const part = readFileSync(await (await saved).path(), 'utf8');
  expect([part.includes('early'), part.includes('late')]).toEqual([true, false]);

  await tab(page, 'Timeline').click();
  await button(page, 'Show all').click();
  await expect(waterfall).toHaveAttribute('aria-rowcount', '5000');
});
