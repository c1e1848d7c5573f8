// Moving about the page: the header, Back, the focus, and what a reload keeps.

import { test } from 'vitest';
import { expect, inspect, openPage } from '../support/browser.ts';
import { button, connection, field, item, run, tab } from '../support/workbench.ts';
import { SHOP } from './workbench-support.ts';

test('the status is only a label, and the menu switches the protocol and back', async () => {
  const { page, name } = await inspect(SHOP, { protocolVersion: '2025-06-18' });
  const choose = async (label) => {
    await button(page, name).click();
    await page.getByRole('menuitemcheckbox', { name: label }).click();
  };
  await expect(connection(page)).toContainText('2025-06-18');
  expect(await connection(page).getByRole('button').count()).toBe(0);

  await choose('Protocol 2026-07-28');
  await expect(connection(page)).toHaveText('failed');
  await choose('Protocol 2025-06-18');
  await expect(connection(page)).toContainText('2025-06-18');
  await choose('Detect the protocol');
  await expect(connection(page)).toContainText('2025-11-25');
});

test('Back returns to the tool before, and a walk with the arrows is one step', async () => {
  const { page } = await inspect(SHOP);
  const chosen = page.getByRole('option', { selected: true });
  await expect(chosen).toContainText('order');
  await item(page, 'restock').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(chosen).toContainText('wordy tool');
  await page.goBack();
  await expect(chosen).toContainText('restock');
  await page.goBack();
  await expect(chosen).toContainText('order');
});

test("the browser's history names each place", async () => {
  const { page, name } = await inspect(SHOP);
  await item(page, 'sum').click();
  await expect(page).toHaveTitle(`${name} · Tools · sum – Inspector`);
  await tab(page, 'Chat').click();
  await expect(page).toHaveTitle(`${name} · Chat – Inspector`);
});

test('the focus follows a jump', async () => {
  const { page } = await inspect(SHOP);
  await field(page, 'note').click();
  await page.keyboard.press('Control+k');
  await page.keyboard.type('shop://stock');
  await page
    .getByRole('dialog')
    .getByRole('option', { name: /^stock/ })
    .click();
  await expect(page.getByRole('listbox', { name: 'List of resources' })).toBeFocused();

  await page.goBack();
  await expect(page.getByRole('listbox', { name: 'List of tools' })).toBeFocused();

  await page.getByRole('row', { name: /tools\/list/ }).click();
  await page
    .getByRole('group', { name: 'Detail' })
    .getByRole('button', { name: /^Close/ })
    .click();
  await expect(page.getByRole('grid')).toBeFocused();
});

test('filters outlive a reload, and each browser tab has its own', async () => {
  const { page, inspector } = await inspect(SHOP);
  await run(page, 'sum');
  await field(page, 'Filter tools').fill('su');
  await field(page, 'Filter traffic').fill('tool:sum');
  await tab(page, 'Checks').click();
  await field(page, 'Filter by tool or rule').fill('wordy');
  await page.reload();
  await expect(field(page, 'Filter traffic')).toHaveValue('tool:sum');
  await expect(page.getByRole('grid').getByRole('row')).toHaveText([/tools\/call/]);
  await expect(field(page, 'Filter by tool or rule')).toHaveValue('wordy');
  await tab(page, 'Tools').click();
  await expect(field(page, 'Filter tools')).toHaveValue('su');

  const other = await page.context().newPage();
  await other.goto(inspector.url);
  await expect(field(other, 'Filter traffic')).toHaveValue('');
});

test('every slanted host heading takes a click along its whole length', async () => {
  const { inspector } = await inspect(SHOP);
  const page = await openPage(inspector, { width: 900, height: 700 });
  await tab(page, 'Checks').click();
  const headings = page.getByRole('group', { name: 'Show only the findings of a host' }).getByRole('button');
  await headings.first().waitFor();
  for (const heading of await headings.all()) {
    const { x, y, width, height } = await heading.boundingBox();
    for (const [along, isPressed] of [
      [0.7, 'true'],
      [0.3, 'false'],
    ]) {
      await page.mouse.click(x + along * width, y + (1 - along) * height);
      await expect(heading).toHaveAttribute('aria-pressed', isPressed);
    }
  }
});
