import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'vitest';
import { expect, openPage } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';
import { sample } from '../support/servers.ts';
import { button, connection } from '../support/workbench.ts';

test('a secret that was out of reach is read again, without being typed', async () => {
  const { op, url } = await launchInspector();
  const [command, ...args] = sample();
  const config = { type: 'stdio', command, args, env: { API_KEY: 'correct-horse-battery' } };
  const { id } = await op('servers.add', { name: 'shop', config, save: true });
  const { path } = await op('secretStore.describe');
  const stored = readFileSync(path, 'utf8');
  writeFileSync(path, stored.replace(/"plain": ".*"/, '"keychain": { "id": "a", "parts": 1 }'));
  await op('secretStore.readAgain');

  const page = await openPage({ url: `${url}&server=${id}&tab=servers` });
  await expect(page.getByLabel('API_KEY', { exact: true })).toHaveAccessibleDescription(/keychain/);
  writeFileSync(path, stored);
  await button(page, 'Read again').click();
  await expect(page.getByText('Required variables')).toBeHidden();
  await button(page, 'Connect').first().click();
  await expect(connection(page)).toContainText('connected');
});
