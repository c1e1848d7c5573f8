import { test } from 'vitest';
import { expect, inspect } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';
import { unruly } from '../support/servers.ts';
import { button, field, item, region, run } from '../support/workbench.ts';
import { open } from './workbench-support.ts';

test('the token leaves the address, and a page without a valid one says what to open', async () => {
  const { page, inspector } = await inspect(unruly('ok'));
  await page.goto(inspector.url);
  await expect(item(page, 'echo')).toBeVisible();
  expect(page.url()).not.toContain(inspector.token);
  expect(await page.evaluate(() => JSON.stringify(localStorage) + document.cookie)).not.toContain(
    inspector.token,
  );

  const other = await page.context().newPage();
  const advice = other.getByText('Open the URL that Inspector printed');
  await other.goto(page.url());
  await expect(advice).toBeVisible();
  await other.goto(inspector.url.slice(0, -1));
  await expect(advice).toBeVisible();
  await other.goto(inspector.url);
  await expect(item(other, 'echo')).toBeVisible();
});

test('the scripts for a result are fetched before Run, but not while Inspector is away', async () => {
  const { page, inspector } = await open(unruly('ok'));
  await expect(field(page, 'text')).toBeVisible();
  const failed = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  await inspector.stop();
  const notice = page.getByText('Inspector cannot be reached.', { exact: true });
  await expect(notice).toBeVisible();
  await field(page, 'text').click();
  await field(page, 'text').blur();

  const env = { CLIENT_PORT: new URL(inspector.origin).port, MCP_INSPECTOR_API_TOKEN: inspector.token };
  await launchInspector({ args: unruly('ok'), home: inspector.home, env });
  await expect(notice).toBeHidden();
  await Promise.all([page.waitForResponse('**/result-view-*.js'), field(page, 'text').focus()]);
  await expect(await run(page, 'echo', { text: 'back again' })).toContainText('back again');
  expect(failed.filter((url) => url.includes('/result-view-'))).toEqual([]);
});

test('a tab reconnects to the same token, and goes inert under another', async () => {
  const { page, inspector } = await open(unruly('ok'));
  const result = await run(page, 'echo', { text: 'first launch' });
  await expect(result).toContainText('first launch');
  await inspector.stop();
  await expect(page.getByText('Inspector cannot be reached.', { exact: true })).toBeVisible();
  await expect(result).toContainText('first launch');

  const samePort = { CLIENT_PORT: new URL(inspector.origin).port };
  const second = await launchInspector({
    args: unruly('ok'),
    home: inspector.home,
    env: { ...samePort, MCP_INSPECTOR_API_TOKEN: inspector.token },
  });
  await expect(result).toContainText('No result yet');
  await run(page, 'echo', { text: 'second launch' });
  await expect(result).toContainText('second launch');
  await second.stop();

  const third = await launchInspector({ args: unruly('ok'), home: inspector.home, env: samePort });
  await expect(page.getByText('This tab is out of date')).toBeVisible();
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await button(page, 'Run').click();
  await expect(result).toContainText('Nothing was sent.');
  expect(requests).toEqual([]);

  await page.goto(third.url);
  await expect(field(page, 'text')).toHaveValue('second launch');
  await expect(region(page, 'Result')).toContainText('No result yet');
});
