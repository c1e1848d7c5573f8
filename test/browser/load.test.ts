import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect } from '../support/browser.ts';
import { everything, sample } from '../support/servers.ts';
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

test('Run many goes on counting while calls wait, and reopens with its settings', async () => {
  const { page } = await inspect(everything());
  await item(page, 'trigger-long-running-operation').click();
  await page.getByLabel('duration').first().fill('600');
  await button(page, 'Run many').click();
  await page.getByLabel('Concurrency').fill('3');
  await button(page, 'Start').click();
  const report = page.getByRole('region', { name: 'Report' });
  await expect(report).toContainText(/0 in [\d.]+ s[^]*In flight\s*3[^]*no call was answered/);
  await page.keyboard.press('Escape');
  await button(page, 'Run many').click();
  await expect(page.getByLabel('Concurrency')).toHaveValue('3');
  await button(page, 'Stop').click();
  await expect(report).toContainText(/Cancelled\s*3[^]*Errors\s*none/);
});
