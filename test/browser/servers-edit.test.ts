import { test } from 'vitest';
import { expect } from '../support/browser.ts';
import { oauthServers } from '../support/oauth.ts';
import { button, region } from '../support/workbench.ts';
import { CATALOG, openWith, state } from './servers-support.ts';

test('an open form keeps a change from elsewhere, and shows a conflict without losing what was typed', async () => {
  const shop = { type: 'http', url: 'http://127.0.0.1:1/mcp' };
  const { page, dialog, write, saved } = await openWith({ [CATALOG]: { mcpServers: { shop } } });
  await button(page, 'Edit').click();
  await dialog.getByLabel('Name', { exact: true }).fill('store');
  await dialog.getByLabel('Request timeout').fill('5');
  write(CATALOG, { mcpServers: { shop: { ...shop, headers: { 'X-Team': 'tea' }, requestTimeout: 9000 } } });
  await expect(dialog).toContainText('has changed the request timeout too');
  await expect(button(dialog, 'Save')).toBeDisabled();
  await button(dialog, 'Overwrite with mine').click();
  await expect(dialog).toBeHidden();
  expect(saved()).toMatchObject({ store: { headers: { 'X-Team': 'tea' }, requestTimeout: 5000 } });
});

test("an uploaded file is saved with the folder of its project, not with Inspector's", async () => {
  const { page, dialog, home, saved } = await openWith({ 'project/s.js': '' });
  const buffer = Buffer.from('{"servers": {"shop": {"command": "node", "args": ["s.js"]}}}');
  await button(page, 'Import').click();
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'mcp.json', mimeType: 'text/plain', buffer });
  await dialog.getByLabel('Project folder').fill('~/project');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText(`in ${home}`);
  await button(dialog, 'Import 1 server').click();
  await expect(region(page, 'Server details')).toContainText('Working directory');
  expect(saved().shop.cwd.slice(home.length + 1)).toBe('project');
});

test('a removal whose revocation fails says so', async () => {
  const { url, issuer } = await oauthServers();
  const client = { clientId: 'robot', clientSecret: 'robot+secret/planted=', grant: 'client_credentials' };
  const notes = { url, oauth: { ...client, revocationUrl: `${issuer}/nowhere` } };
  const { page, dialog } = await openWith({ [CATALOG]: { mcpServers: { notes } } });
  await button(page, 'Connect').click();
  await expect(state(page)).toHaveText('connected');
  await button(page, 'Remove').click();
  await button(dialog, 'Remove').click();
  await expect(page.getByText('were not revoked')).toBeVisible();
});
