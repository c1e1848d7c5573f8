// What is typed is what is sent.

import { test } from 'vitest';
import { expect, inspect, openPage } from '../support/browser.ts';
import { button, field, item, region, run, tab } from '../support/workbench.ts';
import { monitor } from './monitor-support.ts';
import { SHOP } from './workbench-support.ts';

test('a number typed into a new item is sent as that number', async () => {
  const { page, result } = await monitor(SHOP);
  await item(page, 'sum').click();
  await button(page, 'Add item to numbers').click();
  await page.keyboard.type('5');
  await button(page, 'Add item to numbers').click();
  await button(page, 'Run').click();
  await expect(result).toContainText('{"numbers":[5,0]}');
  await expect(field(page, 'numbers[1]')).toHaveAttribute('placeholder', '0');
});

test('Enter in a variable reads the template once, and in a tool argument begins a line', async () => {
  const { page, result, row } = await monitor(SHOP);
  await field(page, 'note').fill('a');
  await page.keyboard.press('Enter');
  await expect(field(page, 'note')).toHaveValue('a\n');

  await tab(page, 'Resources').click();
  await item(page, 'user').click();
  await field(page, 'id').fill('7');
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(field(page, 'id')).toHaveValue('7');
  await expect(result).toContainText('Read shop://users/7.');
  await expect(row('resources/read')).toHaveCount(1);
});

test('an edit in the composer is kept from Message to Raw text and back', async () => {
  const { page, row } = await monitor(SHOP);
  await run(page, 'order', { note: 'first' });
  await row('tools/call').click();
  await button(page, 'Edit and replay').click();
  const composer = page.getByRole('group', { name: 'Composer' });
  await field(page, 'Params').fill('{"name": "sum", "arguments": {"n": 1.10}}');
  await composer.getByRole('radio', { name: 'Raw text' }).check();
  const raw = field(page, 'Text to send');
  await expect(raw).toHaveValue(/^{"jsonrpc":"2.0","id":.*"name":"sum","arguments":{"n":1.10}/);

  await raw.fill((await raw.inputValue()).replace('1.10', '2.20'));
  await composer.getByRole('radio', { name: 'Message' }).check();
  await expect(field(page, 'Params')).toContainText('"n": 2.20');
  await button(composer, 'Send').click();
  await expect(row('{"n":2.20}')).toHaveCount(1);

  // Text that Message cannot show is kept, and Undo brings it back once Message has replaced it.
  await composer.getByRole('radio', { name: 'Raw text' }).check();
  await raw.fill('{oops');
  await composer.getByRole('radio', { name: 'Message' }).check();
  await expect(composer).toContainText('it stays under Raw text');
  await field(page, 'Method').fill('ping');
  await composer.getByRole('radio', { name: 'Raw text' }).check();
  await expect(raw).toHaveValue(/"method":"ping"/);
  await button(composer, 'Undo').click();
  await expect(raw).toHaveValue('{oops');
  await button(composer, 'Close the composer').click();
  await expect(page.locator('[role=tabpanel]:focus')).toHaveCount(1);
});

test('a long description leaves room for the form', async () => {
  const { inspector } = await inspect(SHOP);
  const page = await openPage(inspector, { width: 900, height: 600 });
  await item(page, 'wordy tool').click();
  await button(region(page, 'Request'), 'More').click();
  await expect(field(page, 'customer')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Run')).toBeInViewport({ ratio: 1 });
});

test('a bad number in Run many is refused in plain words', async () => {
  const { page } = await inspect(SHOP);
  await button(page, 'Run many').click();
  const dialog = page.getByRole('dialog');
  await field(page, 'Concurrency').fill('0');
  await field(page, 'Calls').fill('1.5');
  await button(dialog, 'Start').click();
  await expect(dialog).toContainText(/Concurrency must be 1 or more\.\s*Calls must be a whole number\./);
  await page.keyboard.press('Escape');
});
