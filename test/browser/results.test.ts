// Which result is shown, and what stays in place when the next one arrives.

import { test } from 'vitest';
import { expect } from '../support/browser.ts';
import { button, clipboard, field, item, run, tab } from '../support/workbench.ts';
import { downloadOf, monitor } from './monitor-support.ts';
import { SHOP } from './workbench-support.ts';

const find = (result) => result.getByRole('searchbox', { name: 'Find' });

async function compareWith(result, name) {
  await button(result, 'Compare with').click();
  await result.page().getByRole('menuitemcheckbox', { name }).click();
}

async function subscribe(name) {
  const opened = await monitor(SHOP);
  const { page, result } = opened;
  await tab(page, 'Resources').click();
  await item(page, name).click();
  await expect(result).toContainText('version');
  await page.getByRole('switch', { name: 'Subscribe' }).click();
  await expect(field(page, 'Subscription')).toHaveText('No update yet');
  return opened;
}

test('an update of a subscription keeps the scroll position and Find', async () => {
  const { result, call } = await subscribe('log');
  await find(result).fill('entry 10');
  await find(result).press('Enter');
  await expect(result.getByText('2 of 11')).toBeVisible();
  const scroller = result.locator('div[tabindex]:has(pre)');
  await scroller.evaluate((element) => element.scrollTo(0, 4000));

  await call('restock');
  await expect(result).toContainText('version 2');
  await expect(find(result)).toHaveValue('entry 10');
  await expect(result.locator('mark[aria-current]')).toHaveCount(1);
  await expect(result.getByText('2 of 11')).toBeVisible();
  await expect(find(result)).toBeFocused();
  await expect(scroller).toHaveJSProperty('scrollTop', 4000);
  await button(result, 'Next match').click();
  await expect(result.locator('mark[aria-current]')).toBeInViewport();
});

test('an update of a subscription keeps the folds and the comparison', async () => {
  const { result, call } = await subscribe('stock');
  const shelf = result.getByRole('treeitem', { name: /^shelf/ });
  await shelf.click();
  await call('restock');
  await expect(result).toContainText('version: 2');
  await expect(shelf).toHaveAttribute('aria-expanded', 'false');

  await compareWith(result, /^#1/);
  await find(result).fill('sencha');
  await call('restock');
  await expect(result.locator('[data-change=added]')).toHaveText(/"version": 3/);
  await expect(result.locator('[data-change=removed]')).toHaveText(/"version": 1/);
  await expect(find(result)).toHaveValue('sencha');
});

test('JSON in a text is compared by its lines, with Find and Copy', async () => {
  const { page, result } = await monitor(SHOP);
  await expect(await run(page, 'order', { count: '1' })).toContainText('"count":1');
  await expect(await run(page, 'order', { count: '2' })).toContainText('"count":2');
  await compareWith(result, /^#1/);
  await expect(result.locator('[data-change=added]')).toHaveText(/^\+\s*"count": 2$/);

  // It is among the lines that are folded away.
  await find(result).fill('tea 150');
  await expect(result.locator('mark[aria-current]')).toBeInViewport();
  await find(result).clear();

  await button(result, 'Copy').click();
  await page.getByRole('menuitem', { name: 'Copy the differences' }).click();
  await expect.poll(() => clipboard(page)).toMatch(/^- +"count": 1\n\+ +"count": 2$/m);
  await button(result, 'Copy').click();
  await page.getByRole('menuitem', { name: /^Copy #2/ }).click();
  await expect.poll(() => clipboard(page)).toMatch(/^{"content".*\\"count\\":2}"}]}$/);
});

test('the history shows where long arguments differ, and what each run answered', async () => {
  const { page, result, call } = await monitor(SHOP);
  for (const count of [1, 2]) await call('order', JSON.stringify({ note: 'Leave it. '.repeat(50), count }));
  await button(result, 'History: 2 of 2').click();
  await expect(page.getByRole('menuitemcheckbox')).toHaveText([/^#2.{0,30}"count":2/, /^#1.{0,30}"count":1/]);
  await page.keyboard.press('Escape');

  await item(page, 'restock').click();
  for (let runs = 0; runs < 2; runs++) await call('restock');
  await button(result, 'History: 2 of 2').click();
  await expect(page.getByRole('menuitemcheckbox')).toHaveText([/version 3/, /version 2/]);
  await page.keyboard.press('Escape');
});

test("a re-run's result is shown although an earlier run was open", async () => {
  const { page, result } = await monitor(SHOP);
  await expect(await run(page, 'order', { count: '1' })).toContainText('"count":1');
  await expect(await run(page, 'order', { count: '2' })).toContainText('"count":2');
  await page.getByRole('switch', { name: 'Re-run on restart' }).click();
  await button(result, 'Earlier').click();
  await expect(button(result, 'History: 1 of 2')).toBeVisible();
  await button(page, 'Restart').click();
  await expect(button(result, 'History: 3 of 3')).toBeVisible();
  await expect(result).toContainText('The same as #2');
});

test('a template does not show the result of a longer one', async () => {
  const { page, result, row } = await monitor(SHOP);
  await tab(page, 'Resources').click();
  await expect(await run(page, 'profile', { id: '7' })).toContainText('Read shop://users/7/profile.');
  await item(page, 'user').click();
  await expect(result).toContainText('No result yet');
  await row('resources/read').click();
  await button(page, 'Show in the workbench').click();
  await expect(item(page, 'profile')).toHaveAttribute('aria-selected', 'true');
});

test('a download has the name that its URI spells', async () => {
  const { page, result } = await monitor(SHOP);
  await tab(page, 'Resources').click();
  await page.getByRole('option', { name: /^報告/ }).click();
  expect((await downloadOf(button(result, 'Download resource'))).name).toBe('報告 1.txt');
});

test('hex says how much of the data is in view', async () => {
  const { page, result } = await monitor(SHOP);
  await tab(page, 'Resources').click();
  await item(page, 'scan').click();
  await expect(result.getByText(/^Bytes 1–\d+ of 4,096/)).toBeInViewport();
  await expect(result.getByText(/^000100/)).toBeInViewport();
  await result.getByRole('group', { name: 'Bytes in hex' }).press('End');
  await expect(result.getByText(/^Bytes [\d,]+–4,096 of 4,096/)).toBeInViewport();
  await expect(result.getByText(/^000ff0/)).toBeInViewport();
});
