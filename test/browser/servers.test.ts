import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect } from '../support/browser.ts';
import { NODE } from '../support/process.ts';
import { sample, sampleAt } from '../support/servers.ts';
import { button, item, region, tab } from '../support/workbench.ts';
import { CATALOG, launchWith, line, openWith, SCRIPTED, SECRET, state } from './servers-support.ts';

async function add(page, target) {
  await button(page, 'Add server').click();
  await page.getByLabel('Command or URL').fill(target);
}

test('the first launch offers three samples, and trying one saves nothing', async () => {
  const { page, saved } = await openWith();
  const samples = region(page, 'Samples').getByRole('button');
  await expect(samples).toHaveText([/^sample/, /^everything/, /^filesystem/]);
  await samples.first().click();
  await expect(item(page, 'wait_seconds')).toBeVisible();
  expect(saved).toThrow(/ENOENT/);
});

test('a command is added, edited, duplicated and removed, and its secret never comes back', async () => {
  const { page, dialog, saved, received } = await launchWith();
  await add(page, `API_KEY=${SECRET} ${line(sample())}`);
  await dialog.getByLabel('Variable 1 key').fill('MODE');
  await dialog.getByLabel('Variable 1 value').fill('dev');
  await expectAccessible(page, ['light']);
  await page.getByLabel('Command or URL').press('Enter');

  await expect(state(page)).toHaveText('connected');
  await expect(region(page, 'Identity')).toContainText(/name.*version.*2025-11-25/);
  await expect(region(page, 'Capabilities')).toContainText('tools');
  await expect(region(page, 'Instructions')).toContainText('tea');
  await expect(page.getByRole('list', { name: 'Variables passed' })).toContainText(/API_KEY.*MODE.*PATH/);

  await button(page, 'Edit').click();
  await dialog.getByLabel('Name', { exact: true }).fill('お茶');
  await dialog.getByLabel('Request timeout').fill('soon');
  await button(dialog, 'Save').click();
  await expect(dialog.getByRole('alert')).toContainText('number of seconds');
  await dialog.getByLabel('Request timeout').fill('２.５');
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  const entry = { env: { MODE: 'dev', API_KEY: '' }, requestTimeout: 2500 };
  expect(saved()).toMatchObject({ お茶: entry });

  await button(page, 'Disconnect').click();
  await expect(state(page)).toHaveText('disconnected');
  await button(page, 'Duplicate').click();
  await expect(item(page, 'お茶-copy')).toHaveAttribute('aria-selected', 'true');
  await page.getByRole('listbox', { name: 'Servers' }).press('ArrowUp');
  await button(page, 'Remove').click();
  await button(dialog, 'Remove').click();
  await expect(page.getByRole('listbox', { name: 'Servers' }).getByRole('option')).toHaveCount(1);
  expect(saved()).toEqual({ 'お茶-copy': expect.objectContaining(entry) });
  expect(await received()).toContain('[masked:API_KEY]');
  expect(await received()).not.toContain(SECRET);
});

test('a URL is added with a header, and a taken name is refused without losing the form', async () => {
  const { page, dialog, saved } = await openWith({ [CATALOG]: { mcpServers: { old: SCRIPTED } } });
  const url = await sampleAt('sse');
  await expect(item(page, 'old')).toBeVisible();
  await add(page, url);
  await dialog.getByLabel('Header 1 key').fill('X-Team');
  await dialog.getByLabel('Header 1 value').fill('tea');
  await dialog.getByLabel('Name', { exact: true }).fill('old');
  await button(dialog, 'Add and connect').click();
  await expect(dialog.getByRole('alert')).toContainText('already exists');
  await dialog.getByLabel('Name', { exact: true }).fill('new');
  await button(dialog, 'Add and connect').click();
  await expect(region(page, 'Identity')).toContainText('SSE');
  expect(saved().new).toEqual({
    type: 'sse',
    url,
    headers: { 'X-Team': 'tea' },
    inspectorId: expect.any(String),
  });
});

test('a launched target that fails is fixed and saved', async () => {
  const files = { 'found.mjs': readFileSync(SCRIPTED.args[0], 'utf8') };
  const { page, dialog, home, saved } = await launchWith(files, { args: [NODE, 'missing.js'] });
  await tab(page, 'Servers').click();
  await expect(region(page, 'Failure')).toContainText('missing.js');
  await button(page, 'Edit').click();
  await page.getByLabel('Command or URL').fill(line([NODE, 'found.mjs']));
  await button(dialog, 'Save').click();
  await expect(state(page)).toHaveText('connected');
  expect(saved).toThrow(/ENOENT/);
  await button(page, 'Save to catalog').click();
  await expect(button(page, 'Save to catalog')).toBeHidden();
  // With its folder, or the relative path would find nothing on the next launch.
  expect(Object.values(saved())).toEqual([{ type: 'stdio', command: NODE, args: ['found.mjs'], cwd: home }]);
  await expect(region(page, 'Server details')).not.toContainText('Restart it');
});

test('an outside edit shows up, and a damaged catalog is reported and left alone', async () => {
  const { page, dialog, write, catalogText } = await openWith();
  await expect(button(page, 'Add server')).toBeVisible();
  write(CATALOG, { mcpServers: { outside: SCRIPTED, odd: { type: 'ws' } } });
  await expect(item(page, 'outside')).toBeVisible();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'odd: Inspector has no transport "ws"',
  );

  const damaged = '{\n  "mcpServers": { oops }\n}';
  write(CATALOG, damaged);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('line 2, column 19');
  await add(page, 'node s.js');
  await expect(dialog.getByLabel('Keep in the catalog')).toBeDisabled();
  await button(dialog, 'Add').click();
  await expect(item(page, 's')).toContainText('not saved');
  expect(catalogText()).toBe(damaged);

  write(CATALOG, { mcpServers: {} });
  await expect(page.getByRole('main').getByRole('alert')).toBeHidden();
  await expect(item(page, 'outside')).toBeHidden();
});
