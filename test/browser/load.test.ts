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
  await expect(report.getByRole('img', { name: /^Throughput over .* failed from/ })).toBeVisible();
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

test('Run many plots stages as they run, and the keyboard reads the plot', async () => {
  const { page } = await inspect(sample());
  await item(page, 'echo').click();
  await page.getByLabel('text').first().fill('{{seq}}');
  await button(page, 'Run many').click();
  await page.getByLabel('Stages').fill('1, x');
  await page.getByLabel('Seconds per stage').fill('0.3');
  await button(page, 'Start').click();
  await expect(page.getByRole('dialog')).toContainText('comma-separated whole numbers');

  await page.getByLabel('Stages').fill('１、3');
  await page.getByLabel('Warm-up').fill('0.1');
  await button(page, 'Start').click();
  const report = page.getByRole('region', { name: 'Report' });
  await expect(report.getByRole('row')).toHaveText([/^Concurrency/, /^1/, /^3/]);
  await expect(button(page, 'Start')).toBeVisible();
  await expect(report).toContainText(/Errors\s*none[^]*Warm-up/);
  await expect(report.getByRole('img', { name: /^Latency over .* p50 from .* p99 from/ })).toBeVisible();
  const moment = page.getByRole('slider', { name: 'Throughput at a moment' });
  await moment.press('End');
  await expect(moment).toHaveValue((await moment.getAttribute('max')) ?? '');
  await expect(moment).toHaveAttribute('aria-valuetext', /^At .*: ok [\d.,]+\/s$/);
  await expectAccessible(page);
});
