import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expect, inspect } from '../support/browser.ts';
import { editOf } from '../support/edit.ts';
import { folder } from '../support/process.ts';
import { button, connection, field, item, region, run } from '../support/workbench.ts';
import { greeter, open } from './workbench-support.ts';

test('a saved edit shows the new result against the last, with no click', async () => {
  const { command, edit } = greeter({ tools: [{ name: 'old', inputSchema: { type: 'object' } }] });
  const { page } = await open(['--watch', ...command]);
  await expect(page.getByRole('switch', { name: 'Watch' })).toBeChecked();
  await page.getByRole('switch', { name: 'Re-run on restart' }).click();
  const result = await run(page, 'greet', { who: '花子' });
  await expect(result).toContainText('Hello, 花子');

  const edited = { description: 'Welcomes.', tools: [{ name: 'fresh', inputSchema: { type: 'object' } }] };
  edit({ ...edited, greeting: 'Welcome' });
  await expect(result.locator('[data-change=added]')).toContainText('Welcome, 花子');
  await expect(result.locator('[data-change=removed]')).toContainText('Hello, 花子');
  await expect(page.getByText('tool greet changed, tool fresh added, tool old removed')).toBeVisible();
  await expect(item(page, 'fresh')).toContainText('new');
  await button(page, 'Show changes').click();
  await expect(page.getByRole('dialog').locator('[data-change=added]').first()).toContainText('Welcomes.');
  await page.keyboard.press('Escape');

  edit({ preamble: 'throw new Error("a typo");' });
  await expect(page.getByRole('region', { name: 'Failure' })).toContainText('a typo');
  await expect(field(page, 'who')).toHaveValue('花子');

  edit({ ...edited, greeting: 'Fixed' });
  await expect(result.locator('[data-change=added]')).toContainText('Fixed, 花子');
  await expect(button(result, 'History: 3 of 3')).toBeVisible();
});

test('drafts, history and the selection outlive a switch, a restart and an immediate reload', async () => {
  const { command, edit } = greeter({ tools: [{ name: 'other', inputSchema: { type: 'object' } }] });
  const { page, inspector } = await inspect(command);
  const result = await run(page, 'greet', { who: 'first' });
  await expect(result).toContainText('Hello, first');
  await item(page, 'other').click();
  await expect(result).toContainText('No result yet');
  await item(page, 'greet').click();
  await expect(result).toContainText('Hello, first');

  const gate = join(folder(), 'gate');
  const held = `while (!(await import('node:fs')).existsSync(${JSON.stringify(gate)})) await new Promise((done) => setTimeout(done, 20));`;
  edit({ greeting: 'Slowly', preamble: held });
  await field(page, 'who').fill('second');
  await page.keyboard.press('Alt+r');
  await expect(connection(page)).toHaveText('connecting');
  await page.keyboard.press('Control+Enter');
  await expect(result).toContainText('Waiting for the connection');
  writeFileSync(gate, '');
  await expect(result).toContainText('Slowly, second');

  await field(page, 'who').fill('half-typ');
  await page.reload();
  await expect(field(page, 'who')).toHaveValue('half-typ');
  await expect(result).toContainText('Slowly, second');
  await expect(region(page, 'Protocol').getByText('tools/call')).toHaveCount(2);

  const server = await inspector.connected();
  await inspector.op('servers.edit', { server: server.id, ...editOf(server, { name: 'renamed' }) });
  await expect(button(page, 'renamed')).toBeVisible();
  await expect(field(page, 'who')).toHaveValue('half-typ');

  await button(result, 'Compare with').click();
  await page.getByRole('menuitemcheckbox', { name: /^#1 {"who":"first"}/ }).click();
  await expect(result.locator('[data-change=removed]')).toContainText('Hello, first');
  await result.getByRole('radio', { name: 'Arguments' }).check();
  await expect(result.locator('[data-change=added]')).toContainText('"who": "second"');

  await button(result, 'Earlier').click();
  await expect(result).toContainText('Hello, first');
  await button(result, 'Restore').click();
  await expect(field(page, 'who')).toHaveValue('first');
});

test('a destructive tool asks once, and a tool that becomes one is not re-run', async () => {
  const inputSchema = { type: 'object' };
  const annotations = { destructiveHint: true };
  const wipe = { name: 'wipe', inputSchema, annotations };
  const { command, edit } = greeter({ tools: [wipe, { name: 'tidy', inputSchema }] });
  const { page } = await inspect(command);
  const result = await run(page, 'wipe');
  await button(page.getByRole('dialog'), 'Cancel').click();
  await button(page, 'Run').click();
  await button(page.getByRole('dialog'), 'Allow').click();
  await expect(result).toContainText('Hello');
  await button(page, 'Run').click();
  await expect(button(result, 'History: 2 of 2')).toBeVisible();

  await item(page, 'tidy').click();
  await page.getByRole('switch', { name: 'Re-run on restart' }).click();
  edit({ tools: [{ name: 'tidy', inputSchema, annotations }] });
  await button(page, 'Restart').click();
  await expect(page.getByText('tidy is now marked destructive')).toBeVisible();
  await expect(result).toContainText('No result yet');
});
