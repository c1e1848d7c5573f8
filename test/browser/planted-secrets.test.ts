// Servers that repeat their secrets are put through every feature of the page. A new tab is visited by itself.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_HOSTS } from '@inspector/hosts/ids';
import { test } from 'vitest';
import { LEAKY, plant } from '../cli/planted-support.ts';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect, openPage } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';
import { forwarder } from '../support/network.ts';
import { Planted } from '../support/planted.ts';
import { button, item, region, run, tab } from '../support/workbench.ts';
import { line, state } from './servers-support.ts';

test('the page, behind a remapped port, is sent no secret and stores none', async () => {
  const { planted, env, origin } = await plant();
  const inside = { port: 0 };
  const outside = `http://${await forwarder(() => inside.port)}`;
  const backend = await launchInspector({ home: planted.home, env: { ...env, ALLOWED_ORIGINS: outside } });
  inside.port = Number(new URL(backend.origin).port);
  const unlisted = await fetch(`http://${await forwarder(() => inside.port)}`);
  expect([unlisted.status, await unlisted.text()]).toEqual([
    403,
    expect.stringContaining(`ALLOWED_ORIGINS=${new URL(unlisted.url).origin}`),
  ]);

  const page = await openPage({ url: 'about:blank' });
  planted.listenTo(page);
  await page.goto(backend.url.replace(backend.origin, outside));
  await button(page, 'Add server').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Command or URL').fill(line([origin]));
  await dialog.getByLabel('Name', { exact: true }).fill('typed');
  await dialog.getByLabel('Header 1 key').fill('X-Shop');
  await dialog.getByLabel('Header 1 value').fill(planted.secret('typed'));
  await button(dialog, 'Header 1 is secret').click();
  await expect(dialog).toContainText('Secrets are saved in an unencrypted file');
  await dialog.getByText('Certificates and proxy').click();
  await dialog.getByLabel('Do not verify the certificate').check();
  await expectAccessible(page, ['light']);
  await button(dialog, 'Add').click();
  await expect(region(page, 'Settings')).toContainText('X-Shop: [masked:X-Shop]');
  await expect(page.getByText('Unverified')).toBeVisible();

  for (const name of ['typed', 'local', 'remote']) {
    await tab(page, 'Servers').click();
    await item(page, name).click();
    await button(page, 'Edit').click();
    await button(dialog, 'Save').click();
    await button(page, 'Connect').click();
    await expect(state(page)).toHaveText('connected');
    await tab(page, 'Tools').click();
    await expect(await run(page, 'leak')).toContainText('[masked:');
  }
  // The monitor's tabs first, since the last section has no monitor.
  const labels = (name) => page.getByRole('tablist', { name }).getByRole('tab').allInnerTexts();
  for (const label of [...(await labels('Monitor')), ...(await labels('Sections'))]) {
    await tab(page, /^\D+/.exec(label)[0].trim()).first().click();
    planted.saw(`the tab ${label}`, await page.content());
  }
  planted.saw('localStorage', await page.evaluate(() => JSON.stringify(localStorage)));

  const workspace = await backend.workspace();
  planted.saw('the workspace', JSON.stringify(workspace));
  for (const { id } of workspace.servers) {
    const fetched = async (name, input) => {
      const answer = await backend.op(name, { server: id, ...input });
      planted.saw(name, JSON.stringify(answer));
      return answer;
    };
    for (const format of [...CONFIG_HOSTS, 'command']) await fetched('export.config', { format });
    for (const host of CONFIG_HOSTS) await fetched('export.tapConfig', { host });
    await fetched('trace.problems');
    for (const view of ['protocol', 'console', 'network']) {
      for (const { seq } of (await fetched('trace.rows', { view })).rows) await fetched('trace.row', { seq });
    }
  }
  await backend.stop();
  planted.saw('the terminal', backend.output.stdout + backend.output.stderr);
  expect(await planted.leaks()).toEqual([]);
});

test('a typed password and an issued token are shown in the page, and go nowhere else', async () => {
  const planted = new Planted();
  const password = planted.watch('typed', 'PLANTEDtyped1');
  const issued = planted.watch('issued', 'PLANTEDissued1');
  const { page, inspector } = await inspect(LEAKY);
  const result = await run(page, 'login', { password });
  await expect(result).toContainText(`Welcome, ${password}`);

  await button(result, 'Copy as a command').click();
  await page.getByRole('menuitem', { name: 'Copy as CLI' }).click();
  await expect(page.getByText('Replace [masked:password]')).toBeVisible();
  planted.saw('the clipboard', await page.evaluate(() => navigator.clipboard.readText()));

  await button(result, 'Save as a test').click();
  const dialog = page.getByRole('dialog');
  for (const value of [`Welcome, ${password}`, issued]) await dialog.getByText(value).first().click();
  await expect(dialog).toContainText('${env:ACCESS_TOKEN}');
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  planted.saw('the tests file', readFileSync(join(inspector.home, 'inspector.tests.yaml'), 'utf8'));

  for (const name of ['Save as a recording', 'Save as HAR']) {
    await page.getByRole('button', { name: /^Export/ }).click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(dialog, name).click()]);
    planted.saw(name, readFileSync(await download.path(), 'utf8'));
    await expect(page.getByText(/Masked: .*access_token/).last()).toBeVisible();
  }
  const shaped = planted.watch('shaped', `ghp_${'a1B2c3'.repeat(6)}`);
  await page.getByLabel('note', { exact: true }).fill(shaped);
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('github-token');
  await page.reload();
  await expect(region(page, 'Protocol')).toBeVisible();
  planted.saw('storage', await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])));
  expect(await planted.leaks()).toEqual([]);
});
