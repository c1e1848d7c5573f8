// Linux's Chromium, on an Inspector that runs under Wine.

import { test } from 'vitest';
import { expect, openPage } from '../support/browser.ts';
import { button, connection, item, region, run, tab } from '../support/workbench.ts';
import { BIN, diary, SERVER, succeeded, windowsProject } from './support.ts';

test('the main job, on the sample: a tool, a resource and a prompt, and their traffic', async () => {
  const project = windowsProject();
  const page = await openPage(await project.web('--', 'node', BIN, '--sample'));
  await expect(await run(page, 'brew_tea')).toContainText('煎茶をどうぞ');
  await tab(page, 'Resources').click();
  await page.getByRole('option').first().click();
  await tab(page, 'Prompts').click();
  await page.getByRole('option').first().click();
  const protocol = region(page, 'Protocol');
  await expect(protocol.getByRole('row', { name: /resources\/read.*ok/ })).toBeVisible();
  await protocol.getByRole('combobox').fill('煎茶をどうぞ');
  await expect(protocol.getByRole('row')).toHaveText([/tools\/call.*brew_tea/]);
});

test("a server's state outlasts a restart, an edit under --watch and Ctrl-C", async () => {
  const project = windowsProject();
  const web = await project.web('--watch', '--server', '日記', '--', ...diary());
  const page = await openPage(web);
  const restarted = async (cause) => {
    const before = (await web.connected()).generation;
    await cause();
    await expect.poll(async () => (await web.connected()).generation).toBe(before + 1);
  };
  await expect(await run(page, 'write', { text: '一' })).toContainText('Kept 一');
  await restarted(() => button(page, 'Restart').click());
  await expect(await run(page, 'write', { text: '二' })).toContainText('Kept 一, 二');
  await restarted(() => project.write(SERVER, project.source.replace("'Kept'", "'Noted'")));
  await expect(await run(page, 'write', { text: '三' })).toContainText('Noted 一, 二, 三');

  expect(await succeeded(project.run('@日記', 'call', 'write', 'text=四'))).toBe('Noted 一, 二, 三, 四\n');
  await web.stop();
  expect((await web.done).code).toBe(0);
  expect(project.saved()).toEqual(['一', '二', '三', '四']);
  await project.expectNothingLeft();
});

test('a Windows command line is added to the catalog, and an edit of the file reaches the page', async () => {
  const project = windowsProject();
  const page = await openPage(await project.web());
  await button(page, 'Add server').click();
  const target = page.getByLabel('Command or URL');
  await target.fill(`C:\\Program Files\\nodejs\\node.exe "${project.folder}\\${SERVER}"`);
  await target.press('Enter');
  await expect(connection(page)).toContainText('connected');
  await succeeded(project.run('--cli', '--method', 'servers/add', '--server', '手帳', '--', ...diary()));
  await expect(item(page, '手帳')).toBeVisible();
  await tab(page, 'Tools').click();
  await expect(await run(page, 'where')).toContainText('win32');
});
