import { describe, test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect } from '../support/browser.ts';
import { perSuite } from '../support/lifetime.ts';
import { everything, live, startHttpServer } from '../support/servers.ts';
import { button, field, item, region, run, tab } from '../support/workbench.ts';
import { monitor } from './monitor-support.ts';

const suggestions = (page) => page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option');
const subscription = (page) => page.getByRole('status', { name: 'Subscription' });
const logs = (page) => page.getByRole('grid', { name: 'Log messages' }).getByRole('row');

async function choose(page, menu, choice) {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitemcheckbox', { name: choice, exact: true }).click();
}

describe('server-everything', () => {
  const reference = perSuite(() => monitor(everything()));

  test('completion takes the other arguments, and an input method keeps its Enter', async () => {
    const { page } = await reference();
    await tab(page, 'Prompts').click();
    await item(page, 'completable-prompt').click();
    await field(page, 'department').fill('S');
    await expect(suggestions(page)).toHaveText(['Sales', 'Support']);
    await page.keyboard.press('ArrowDown');
    await field(page, 'department').dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await expect(field(page, 'department')).toHaveValue('S');
    await page.keyboard.press('Enter');
    await expect(field(page, 'department')).toHaveValue('Sales');
    await field(page, 'name').focus();
    await expect(suggestions(page)).toHaveText(['David', 'Eve', 'Frank']);
    await suggestions(page).nth(1).click();
    await button(page, 'Run').click();
    await expect(region(page, 'Result')).toContainText('promote Eve to the head of the Sales team');
  });

  test('a subscription shows its updates, and the server logs it', async () => {
    const { page, call } = await reference();
    await tab(page, 'Resources').click();
    await page.getByRole('switch', { name: 'Subscribe' }).click();
    await expect(subscription(page)).toHaveText('No update yet');
    await call('toggle-subscriber-updates');
    await expect(subscription(page)).toContainText('last at');
    await tab(page, 'Logs').click();
    await expect(logs(page).filter({ hasText: /info\s+Received Subscribe/ })).toHaveCount(1);
  });

  test('a resource that a tool adds is marked as new', async () => {
    const { page } = await reference();
    await tab(page, 'Tools').click();
    await run(page, 'gzip-file-as-resource', { name: 'new.gz', data: 'data:text/plain,hello' });
    await button(page, 'Show in Resources').click();
    await expect(item(page, 'new.gz')).toHaveAttribute('aria-selected', 'true');
    await expect(item(page, 'new.gz')).toContainText('new');
  });

  test('the log level is set, and the palette pings', async () => {
    const { page, row } = await reference();
    await tab(page, 'Logs').click();
    await choose(page, 'Server log level', 'error');
    await page.keyboard.press('Control+k');
    await page.keyboard.type('ping');
    await page
      .getByRole('dialog')
      .getByRole('option', { name: /^Ping the server/ })
      .click();
    await expect(row(/logging\/setLevel\s+error/)).toContainText('ok');
    await expect(row('ping')).toContainText('ok');
  });
});

describe('2026-07-28 over HTTP', () => {
  const modern = perSuite(async () => monitor(await startHttpServer(live('http'))));

  test('a list shows its pages and icons, and can be read a page at a time', async () => {
    const { page } = await modern();
    const pages = page.getByRole('group', { name: 'Pages' });
    await expect(pages).toContainText('4 tools in 2 pages ttlMs 60000 · public');
    await expect(page.getByRole('img', { name: 'Icon data:image/svg+xml' })).toBeVisible();
    await expect(button(page, 'Load the icon https://icons.example/bump.png')).toBeVisible();
    await choose(page, 'List options', 'One page at a time');
    await expect(pages).toContainText('3 tools in 1 page');
    await button(page, 'Next page of tools').click();
    await expect(item(page, 'weigh')).toContainText('excluded');
    await item(page, 'weigh').click();
    await expect(page.getByRole('region', { name: 'Request' })).toContainText('of the type "number"');
  });

  test('a tool that the server adds is marked as new', async () => {
    const { page } = await modern();
    await run(page, 'grow');
    await expect(item(page, 'grown_4')).toContainText('new');
  });

  test('logs are filtered by level and by logger', async () => {
    const { page, call } = await modern();
    await tab(page, 'Logs').click();
    await call('log');
    await expect(logs(page)).toHaveText([/debug db pool opened/, /warning db .*遅い/, /error http upstream/]);
    await choose(page, 'Filter by level', 'warning and up');
    await choose(page, 'Filter by logger', 'db');
    await expect(logs(page)).toHaveText([/遅い/]);
  });

  test('a subscribed resource is read again after each update', async () => {
    const { page, call } = await modern();
    await tab(page, 'Resources').click();
    await expect(page.getByRole('region', { name: 'Request' })).toContainText('priority 0.8');
    await page.getByRole('switch', { name: 'Subscribe' }).click();
    await expect(region(page, 'Result')).toContainText('count is 0');
    await call('bump');
    await expect(region(page, 'Result')).toContainText('count is 1');
    await expect(subscription(page)).toContainText('1 update');
  });

  test('a completion that fails says why', async () => {
    const { page } = await modern();
    await tab(page, 'Resources').click();
    await item(page, 'weather').click();
    await field(page, 'city').focus();
    await expect(page.getByText(/^Completion failed: .*Choose a country first/)).toBeVisible();
    await field(page, 'country').fill('Japan');
    await field(page, 'city').focus();
    await expect(suggestions(page)).toHaveText(['Kyoto', 'Kobe', '東京']);
    await expectAccessible(page, ['light']);
  });
});
