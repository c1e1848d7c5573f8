import { test } from 'vitest';
import { answer, scripted } from '../cli/harness.ts';
import { expect, inspect, reloadAfterTest } from '../support/browser.ts';
import { onEnd } from '../support/lifetime.ts';
import { sample, unruly } from '../support/servers.ts';
import { button, field, item, region, run, tab } from '../support/workbench.ts';
import { greeter } from './workbench-support.ts';

test('resources, templates and prompts run, and a result links to its exchange and back', async () => {
  const { page } = await inspect(sample());
  const result = region(page, 'Result');
  await tab(page, 'Resources').click();
  await item(page, 'orders').click();
  await expect(result).toContainText('山田 花子');
  await expect(result).toContainText(/ok · [\d.]+ m?s · [\d.]+ k?B/);

  await item(page, 'tea').click();
  await field(page, 'id').fill('抹 茶/');
  await expect(page.getByRole('status', { name: 'URI to read' })).toHaveText(
    'sample://teas/%E6%8A%B9%20%E8%8C%B6%2F',
  );
  await run(page, 'tea', { id: 'matcha' });
  await expect(result).toContainText('抹茶');
  await button(result, 'Show the exchange').click();
  await expect(page).toHaveURL(/row=\d+/);

  await tab(page, 'Prompts').click();
  await run(page, 'recommend_tea', { mood: 'のんびり' });
  await expect(result).toContainText('I feel のんびり.');
  await button(page, 'Show in the workbench').click();
  await expect(item(page, 'tea')).toHaveAttribute('aria-selected', 'true');
  await expect(result).toContainText('抹茶');
  await page.goBack();
  await expect(result).toContainText('I feel のんびり.');
});

test('the keyboard reaches the shortcuts, the palette, the tabs and the filter', async () => {
  const { page } = await inspect(sample());
  await expect(item(page, 'echo')).toBeVisible();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Restart the server');
  await page.keyboard.press('Escape');

  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill('haiku');
  await expect(page.getByRole('dialog').getByRole('option')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/tab=prompts&item=tea_haiku/);

  await tab(page, 'Prompts').press('End');
  await expect(tab(page, 'Servers')).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('Home');
  await expect(item(page, 'echo')).toBeVisible();
  await page.keyboard.press('/');
  await page.keyboard.type('ＥＣＨＯ');
  await page.keyboard.press('Enter');
  await expect(field(page, 'text')).toBeVisible();
});

test('an input method keeps its keys', async () => {
  const { page } = await inspect(unruly('ok'));
  await field(page, 'text').focus();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
  await input.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    modifiers: 2,
    windowsVirtualKeyCode: 229,
  });
  await input.send('Input.insertText', { text: '日本?' });
  await page.keyboard.press('Control+Enter');
  await expect(region(page, 'Result')).toContainText('日本?');
  await expect(region(page, 'Protocol').getByText('tools/call')).toHaveCount(1);
});

test('the monitor fills the window and shrinks again, and the draft stays', async () => {
  const { page } = await inspect(unruly('ok'));
  await field(page, 'text').fill('日本?');
  await page.keyboard.press('Alt+m');
  await expect(region(page, 'Result')).toBeHidden();
  await page.keyboard.press('Alt+m');
  await expect(field(page, 'text')).toHaveValue('日本?');
});

test('form, result and traffic are visible together, at 900 px too', async () => {
  const { page } = await inspect(sample());
  await page.setViewportSize({ width: 900, height: 700 });
  await page.reload();
  onEnd(() => page.setViewportSize({ width: 1440, height: 900 }));
  reloadAfterTest();
  const result = await run(page, 'echo', { text: 'narrow' });
  const protocol = region(page, 'Protocol');
  const parts = [
    field(page, 'text'),
    result.getByText('narrow'),
    protocol.getByText('tools/call'),
    tab(page, 'Prompts'),
    button(page, 'Run'),
  ];
  const areVisible = () => Promise.all(parts.map((part) => expect(part).toBeInViewport({ ratio: 0.98 })));
  await areVisible();
  expect((await protocol.boundingBox())?.width).toBe(900);

  await page.setViewportSize({ width: 1440, height: 900 });
  await areVisible();
  const divider = page.getByRole('separator', { name: 'Resize the monitor' });
  await expect(divider).toHaveAttribute('aria-valuenow', /^62/);
  await divider.press('ArrowLeft');
  await expect(divider).toHaveAttribute('aria-valuenow', /^57/);
  await page.reload();
  await expect(divider).toHaveAttribute('aria-valuenow', /^57/);
  await button(page, 'Dock below').click();
  await expect(button(page, 'Dock right')).toBeVisible();
  expect((await protocol.boundingBox())?.width).toBe(1440);
});

test('10,000 tools are a window of rows, and the filter finds the last ones to run', async () => {
  const { page } = await inspect(unruly('many-tools', '10000'));
  await expect(tab(page, 'Tools')).toHaveText('Tools 10,000');
  await expect(tab(page, 'Resources')).toHaveCount(0);
  const options = page.getByRole('listbox', { name: 'List of tools' }).getByRole('option');
  await expect(options.first()).toHaveText('list_invoices_00001');
  expect(await options.count()).toBeLessThan(60);
  await options.first().click();
  await page.keyboard.press('End');
  await expect(item(page, 'export_tickets_10000')).toBeInViewport();
  await page.getByLabel('Filter tools').fill('workspace 9999,');
  await expect(options).toHaveText(['update_orders_09999']);
  await page.getByLabel('Filter tools').fill('09995');
  await expect(await run(page, 'export_reports_09995', { query: 'tea' })).toContainText('{"query":"tea"}');
});

test('invalid, duplicate and unlisted tools are flagged and still run', async () => {
  const { command } = greeter({ tools: [{ name: 'greet', description: 'The twin.' }, { title: 'No name' }] });
  const { page } = await inspect(command);
  const request = page.getByRole('region', { name: 'Request' });
  await item(page, 'greet').last().click();
  await expect(request).toContainText('The twin.');
  await expect(request.getByRole('list', { name: 'Findings' })).toContainText('inputSchema');
  await button(page, 'Run').click();
  await expect(region(page, 'Result')).toContainText('Hello');

  await page.getByRole('option', { name: /no name/ }).click();
  await expect(button(page, 'Run')).toBeDisabled();

  await page.getByLabel('Filter tools').fill('hidden "one"');
  await button(page, 'Use this name').click();
  await expect(request).toContainText('The server does not list this tool.');
  await button(page, 'Run').click();
  await page.reload();
  await expect(region(page, 'Result')).toContainText('Hello');
});

test('a pending call shows its timer and timeout, and can be cancelled', async () => {
  const { page } = await inspect(unruly('slow'));
  await button(page, 'Request timeout: 60 s').click();
  await page.getByRole('menuitemcheckbox', { name: 'Time out after 5 min' }).click();
  await expect(button(page, 'Request timeout: 5 min')).toBeVisible();
  const result = await run(page, 'wait_seconds', { seconds: '600' });
  await expect(result.getByRole('timer')).toBeVisible();
  await expect(result).toContainText('Times out after 5 min');
  await expect(result).toContainText(/\d+ \/ 600/);
  await button(result, 'Cancel').click();
  await expect(result).toContainText('The request was cancelled');
});

test('a call that timed out shows its late response', async () => {
  const late = answer({ content: [{ type: 'text', text: 'at last' }] });
  const { page } = await inspect(scripted({ late }), { requestTimeout: 1000 });
  await expect(await run(page, 'mirror', {})).toContainText(/timed out.*late response.*at last/);
});

test('the switcher and the palette move between servers, each with its own drafts', async () => {
  const { page, inspector } = await inspect(unruly('ok'));
  await field(page, 'text').fill('for the first');
  const { name, config } = await inspector.connected();
  await inspector.op('servers.add', { name: 'second', config, save: false });
  await button(page, name).press('ArrowDown');
  await page.getByRole('menuitemcheckbox', { name: /^second/ }).click();
  await button(page, 'Connect').click();
  await expect(field(page, 'text')).toHaveValue('');

  await page.keyboard.press('Control+k');
  await page.keyboard.type('echo');
  await page.getByRole('option', { name: `tool of ${name}` }).click();
  await expect(field(page, 'text')).toHaveValue('for the first');
});
