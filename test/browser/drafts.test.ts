import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expect, openPage } from '../support/browser.ts';
import { fixture } from '../support/servers.ts';
import { button, field, item, region, run, tab } from '../support/workbench.ts';
import { inspectShop, launchShop } from './login-support.ts';

const storage = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
const box = (page, name) => page.getByRole('textbox', { name, exact: true });

test('Restore and Edit and replay can be undone, and store no credential', async () => {
  const { page } = await inspectShop();
  const result = await run(page, 'login', { user: 'ada', password: 'hunter2', pin: 'my-pin' });
  await expect(result).toContainText('Did login');
  await field(page, 'user').fill('unsent');
  await button(result, 'Restore').click();
  await expect(field(page, 'user')).toHaveValue('ada');
  await button(page, 'Undo').click();
  await expect(field(page, 'user')).toHaveValue('unsent');

  await button(page, 'Compose').click();
  await field(page, 'Method').fill('unsent/method');
  await button(result, 'Show the exchange').click();
  await button(page, 'Edit and replay').click();
  await expect(box(page, 'Params')).toContainText('my-pin');
  expect(await storage(page)).not.toMatch(/hunter2|my-pin/);
  await button(page, 'Undo').click();
  await expect(field(page, 'Method')).toHaveValue('unsent/method');
});

test('a credential in a draft lasts as long as the page', async () => {
  const { page, calls } = await inspectShop();
  await expect(await run(page, 'login', { user: 'ada', password: 'hunter2', pin: 'my-pin' })).toContainText(
    'Did login',
  );
  await item(page, 'note').click();
  await item(page, 'login').click();
  await expect(field(page, 'password')).toHaveValue('hunter2');
  // A large draft is stored after a pause, or when the page is left.
  await field(page, 'user').fill('long '.repeat(5000));
  await field(page, 'user').fill('unsent');
  await page.reload();
  await expect(page.getByText('Enter these again: password, pin')).toBeVisible();
  await expect(field(page, 'password')).toHaveValue('');
  await button(page, 'Run').click();
  await expect
    .poll(calls)
    .toEqual(['login {"user":"ada","password":"hunter2","pin":"my-pin"}', 'login {"user":"unsent"}']);
});

test('released drafts open whole, lose their stored credentials, and stay with their own project', async () => {
  const shop = await launchShop();
  writeFileSync(join(shop.home, 'shop.yaml'), 'version: 1\ncalls:\n  - name: pings\n    method: ping\n');
  const released = readFileSync(fixture('released/browser/local-storage.json'), 'utf8');
  const page = await openPage({ url: `${shop.origin}/` });
  const entries = JSON.parse(released.replace('/tmp/project', shop.home));
  await page.evaluate((stored) => void Object.assign(localStorage, stored), entries);
  await page.goto(shop.url);

  await expect(box(page, 'Arguments')).toHaveText('{"text": "half-typ');
  expect(await storage(page)).not.toContain('hunter2');
  await expect(await run(page, 'login')).toContainText('Did login');
  expect(shop.calls()).toEqual([
    'login {"user":"花子","password":"released-hunter2","pin":"73915","id":9007199254740992}',
  ]);
  await expect(field(page, 'id')).toHaveValue('9007199254740993');
  await expect(box(page, '_meta')).toHaveValue('{"tenant": "east"}');
  await button(page, 'Compose').click();
  await expect(box(page, 'Params')).toContainText('"user": "ada", "password": "composed-hunter2"');
  await tab(page, 'Tests').click();
  await expect(box(page, 'Tests as YAML')).toContainText(/pings.*# not saved/);
  expect(await storage(page)).not.toMatch(/hunter2|\\"73915/);
  await tab(page, 'Tools').click();
  await run(page, 'wipe');
  await button(page, 'Allow').click();
  await expect(region(page, 'Result')).toContainText('Did wipe');
  await shop.stop();

  // The same name, id and command, in another folder.
  const samePort = { CLIENT_PORT: new URL(shop.origin).port };
  const other = await launchShop(samePort);
  await page.goto(other.url);
  await run(page, 'wipe');
  await button(page.getByRole('dialog'), 'Cancel').click();
  await item(page, 'login').click();
  await expect(field(page, 'user')).toHaveValue('');
  await button(page, 'Compose').click();
  await expect(field(page, 'Method')).toHaveValue('ping');
  await other.stop();

  await page.goto((await launchShop(samePort, shop.home)).url);
  await item(page, 'login').click();
  await expect(field(page, 'user')).toHaveValue('花子');
});
