// Dividers, tab bars, and a long list that is shown before all of it has come.

import { test } from 'vitest';
import { expect, inspect } from '../support/browser.ts';
import { sample, unruly } from '../support/servers.ts';
import { item, region, tab } from '../support/workbench.ts';

test('a divider is dragged within its limits, remembered, and put back by a double click', async () => {
  const { page } = await inspect(sample());
  await page.setViewportSize({ width: 1440, height: 900 });
  const divider = page.getByRole('separator', { name: 'Resize the list' });
  const place = async () => Math.round((await divider.boundingBox()).x);
  const dragTo = async (x) => {
    await page.mouse.move(await place(), 500);
    await page.mouse.down();
    await page.mouse.move(x, 520, { steps: 3 });
    await page.mouse.up();
  };
  await expect.poll(place).toBe(288);
  await dragTo(10);
  await expect.poll(place).toBe(140);
  await dragTo(400);
  await expect.poll(place).toBe(400);
  await page.setViewportSize({ width: 1600, height: 900 });
  await page.reload();
  await expect.poll(place).toBe(400);
  await divider.press('End');
  await expect(divider).toHaveAttribute('aria-valuenow', '50');
  await divider.dblclick();
  await expect.poll(place).toBe(288);
});

test('the arrow keys, Home and End choose a tab, and Tab leaves the bar', async () => {
  const { page } = await inspect(sample());
  await tab(page, 'Resources').click();
  const tabs = page.getByRole('tablist', { name: 'Sections' }).getByRole('tab');
  for (const [key, chosen] of [
    ['ArrowLeft', tab(page, 'Tools')],
    ['End', tabs.last()],
    ['ArrowRight', tabs.first()],
  ] as const) {
    await page.keyboard.press(key);
    await expect(chosen).toHaveAttribute('aria-selected', 'true');
    await expect(chosen).toBeFocused();
  }
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Go to anything' })).toBeFocused();
});

test('the first tools are shown while the rest is on its way, and a filter does not deny the rest', async () => {
  const { page } = await inspect(unruly('many-tools', '1000'));
  await expect(item(page, 'list_invoices_00001')).toBeVisible();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/lists.get', (route) => held.then(() => route.continue()));
  await page.reload();
  const options = page.getByRole('listbox', { name: 'List of tools' }).getByRole('option');
  await expect(options.first()).toHaveAttribute('aria-setsize', '100');
  const query = region(page, 'Request').getByLabel('query').first();
  await query.fill('tea');
  await page.getByLabel('Filter tools').fill('00999');
  await expect(page.getByText('Listing tools…')).toBeVisible();
  release();
  await expect(options).toHaveText([/_00999/]);
  await expect(query).toHaveValue('tea');
});

test('a tab stays as it is when a narrow window moves the monitor below it', async () => {
  const { page } = await inspect(sample());
  await page.setViewportSize({ width: 1440, height: 900 });
  const divider = page.getByRole('separator', { name: 'Resize the monitor' });
  await expect(divider).toHaveAttribute('aria-orientation', 'vertical');
  await page.getByLabel('Filter tools').focus();
  await page.setViewportSize({ width: 900, height: 700 });
  await expect(divider).toHaveAttribute('aria-orientation', 'horizontal');
  await expect(page.getByLabel('Filter tools')).toBeFocused();
});

test('the traffic is still followed after its pane has grown', async () => {
  const { page, inspector, id } = await inspect(sample());
  await page.setViewportSize({ width: 900, height: 700 });
  const ping = () => inspector.op('calls.send', { server: id, method: 'ping' });
  for (let count = 0; count < 15; count++) await ping();
  const rows = page.getByRole('grid', { name: 'Messages' }).getByRole('row');
  await expect(rows.last()).toContainText('ping');
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(page.getByRole('button', { name: 'Dock below' })).toBeVisible();
  await inspector.op('calls.send', { server: id, method: 'prompts/list' });
  await expect(rows.last()).toContainText('prompts/list');
  await expect(rows.last()).toBeInViewport();
  await expect(page.getByRole('button', { name: 'Follow' })).toHaveCount(0);
});
