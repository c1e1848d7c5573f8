import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect } from '../support/browser.ts';
import { sample } from '../support/servers.ts';
import { button, item } from '../support/workbench.ts';

test('Run many counts errors by kind, draws latency, and can be stopped', async () => {
  const { page } = await inspect(sample());
  await item(page, 'echo').click();
  await button(page, 'Run many').click();
  await page.getByLabel('Calls', { exact: true }).fill('300');
  await button(page, 'Start').click();
  const report = page.getByRole('region', { name: 'Report' });
  await expect(report).toContainText(/300 in .*, 0 ok[^]*300 tool error[^]*p50[^]*p95[^]*p99[^]*up to/);
  await expectAccessible(page);

  await page.getByLabel('Calls', { exact: true }).fill('');
  await page.getByLabel('Seconds').fill('3600');
  await page.getByLabel('Calls per second').fill('20');
  await button(page, 'Start').click();
  await button(page, 'Stop').click();
  await expect(button(page, 'Start')).toBeVisible();
  await page.keyboard.press('Escape');
});
