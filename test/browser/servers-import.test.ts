import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect } from '../support/browser.ts';
import { button, item, region, tab } from '../support/workbench.ts';
import { CATALOG, launchWith, openWith, SCRIPTED, SECRET, state } from './servers-support.ts';

test("a host's file is found, previewed without its secret, imported, and copied out for another host", async () => {
  const mcpServers = {
    shop: { ...SCRIPTED, env: { API_KEY: '${env:SHOP_KEY}' } },
    off: { url: 'http://127.0.0.1:1/mcp', disabled: true },
    broken: { args: [] },
  };
  const { page, dialog, saved, received } = await launchWith(
    { '.cursor/mcp.json': { mcpServers }, [CATALOG]: { mcpServers: { shop: { command: 'other' } } } },
    { env: { SHOP_KEY: SECRET } },
  );
  await button(page, 'Import').click();
  await dialog.getByRole('button', { name: /^Cursor 3 servers/ }).click();
  await expect(dialog.getByLabel('Name for shop')).toHaveValue('shop-2');
  await expect(dialog.getByLabel('off', { exact: true })).not.toBeChecked();
  await expect(dialog.getByRole('alert')).toContainText('broken: It has neither');
  await expectAccessible(page, ['light']);
  expect(Object.keys(saved())).toEqual(['shop']);

  await button(dialog, 'Import 1 server').click();
  await expect(item(page, 'shop-2')).toHaveAttribute('aria-selected', 'true');
  await expect(state(page)).toHaveText('disconnected');
  expect(saved()['shop-2']).toMatchObject({ type: 'stdio', ...SCRIPTED, env: { API_KEY: '' } });

  await button(page, 'Copy as…').click();
  await dialog.getByLabel('Format').selectOption('Claude Code');
  await expect(dialog).toContainText('Set API_KEY');
  await button(dialog, 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const copied = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  expect(copied.mcpServers['shop-2'].env).toEqual({ API_KEY: '${API_KEY}' });

  await button(page, 'Import').click();
  await dialog.getByLabel('Config text or path').fill('~/.cursor/mcp.json');
  await expect(dialog).toContainText('already saved as shop-2');
  expect(await received()).not.toContain(SECRET);
});

test('a config pasted in the one box is imported, and its input is asked for and never saved', async () => {
  const { page, dialog, catalogText, received } = await launchWith();
  const file = {
    inputs: [{ type: 'promptString', id: 'word', description: 'The word to say', password: true }],
    servers: { talker: { ...SCRIPTED, env: { SAY: 'said ${input:word}' } } },
  };
  await button(page, 'Add server').click();
  await page.getByLabel('Command or URL').fill(JSON.stringify(file));
  await expect(dialog).toContainText('Asks for word');
  await button(dialog, 'Import 1 server').click();

  await expect(button(page, 'Connect')).toBeDisabled();
  await expect(region(page, 'Required variables')).toContainText('The word to say');
  await page.getByLabel('word', { exact: true }).fill(SECRET);
  await page.keyboard.press('Enter');
  await expect(state(page)).toHaveText('connected');
  await tab(page, 'Console').click();
  await expect(page.getByText('said [masked:word]')).toBeVisible();
  expect(catalogText() + (await received())).not.toContain(SECRET);
});

test('an uploaded file has its error named, and can be imported for the session alone', async () => {
  const { page, dialog, saved } = await openWith();
  const upload = (text, encoding) =>
    dialog
      .locator('input[type=file]')
      .setInputFiles({ name: 'config.toml', mimeType: 'text/plain', buffer: Buffer.from(text, encoding) });
  await button(page, 'Import').click();
  await upload('[mcp_servers.é]', 'latin1');
  await expect(dialog.getByRole('alert')).toContainText('Save it as UTF-8');
  await upload('[mcp_servers.a]\ncommand = "C:\\Users"');
  await expect(dialog.getByRole('alert')).toContainText(
    /config\.toml, line 2, column \d+: unescaped backslash/,
  );
  await upload("\uFEFF[mcp_servers.a]\ncommand = 'C:\\Users'", 'utf16le');
  await expect(dialog.getByLabel('Read as')).toHaveValue('codex');
  await dialog.getByLabel('Keep in the catalog').uncheck();
  await button(dialog, 'Import 1 server').click();
  await expect(item(page, 'a')).toContainText('not saved');
  expect(saved).toThrow(/ENOENT/);
});

test('a VS Code server says how it is started, and its pickString is a list to choose from', async () => {
  const inputs = [
    { type: 'pickString', id: 'region', options: ['us', { label: 'Europe', value: 'eu' }], default: 'eu' },
    { type: 'pickString', id: 'size', description: 'How big it is', options: ['small', 'large'] },
  ];
  const shop = { ...SCRIPTED, env: { SAY: '${input:region} ${input:size}', PATH: '/extra', GONE: null } };
  const { page, dialog } = await launchWith();
  await button(page, 'Add server').click();
  await page.getByLabel('Command or URL').fill(JSON.stringify({ inputs, servers: { shop } }));
  await expect(dialog).toContainText('As in VS Code, it gets your whole environment');
  await button(dialog, 'Import 1 server').click();

  await expect(region(page, 'Server details')).toContainText('its PATH is added after yours');
  await expect(page.getByLabel('region').locator('option:checked')).toHaveText('Europe: eu');
  await expectAccessible(page, ['light']);
  await page.getByLabel('size').selectOption('large');
  await button(page, 'Use and connect').click();
  await expect(state(page)).toHaveText('connected');
  await expect(page.getByLabel('size').locator('option:checked')).toHaveText('large');
  await button(page, 'Edit').click();
  await expect(dialog.getByLabel('Variables left out')).toHaveValue('GONE');
  await button(dialog, 'Cancel').click();
  await tab(page, 'Console').click();
  await expect(page.getByText('eu large')).toBeVisible();
});
