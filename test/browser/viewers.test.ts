import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { onTestFinished, test } from 'vitest';
import { expect, reloadAfterTest } from '../support/browser.ts';
import { NODE } from '../support/process.ts';
import { unruly } from '../support/servers.ts';
import { button, clipboard } from '../support/workbench.ts';
import { downloadOf, monitor } from './monitor-support.ts';
import { problem } from './unruly-support.ts';

const SERVER = [NODE, join(import.meta.dirname, 'viewers-server.mjs')];

const choose = (page: Page, name: string) =>
  page
    .getByRole('option', { name: new RegExp(`^${name}`) })
    .first()
    .click();

async function run(page: Page, name: string) {
  await choose(page, name);
  await button(page, 'Run').click();
}

test('every kind of content is shown, and JSON keeps its digits, order and repeated keys', async () => {
  const { page, result } = await monitor(SERVER);
  await run(page, 'kinds');
  expect(await result.getByText('first line').innerText()).toBe('first line\n  second line');
  await expect(result.getByText('1 × 1')).toBeVisible();
  await expect(result.locator('audio')).toHaveJSProperty('duration', 0.0005);
  await expect(result.getByText('leave out the “data:…;base64,” prefix')).toBeVisible();
  await expect(result.getByRole('link', { name: 'Open' })).toHaveAttribute(
    'href',
    'https://example.com/report',
  );
  await expect(result.getByRole('heading', { name: 'Embedded' })).toBeVisible();
  await expect(result.getByRole('treeitem', { name: 'frames: 3' })).toBeVisible();
  // The page remembers the mode.
  reloadAfterTest();
  await result.getByRole('radio', { name: 'Tree' }).nth(1).check();
  await expect(result.getByRole('treeitem', { name: 'price: 1.10' })).toBeVisible();

  await run(page, 'exact');
  const items = result.getByRole('treeitem');
  await expect(items).toHaveText([
    '2: 1.10',
    '1: 9007199254740993',
    '2: "日本"',
    'list: [2]',
    '0: 1e3',
    '1: null',
  ]);
  await items.nth(2).click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowLeft');
  await expect(items).toHaveCount(4);
  await button(result, 'Copy value').click();
  expect(await clipboard(page)).toBe('[1e3,null]');
  // The page remembers the mode.
  reloadAfterTest();
  await result.getByRole('radio', { name: 'Raw' }).first().check();
  await expect(result).toContainText(
    '{"2":1.10,"1":9007199254740993,"2":"\\u65e5\\u672c","list":[1e3,null]}',
  );
});

test('resources follow their MIME type and download as their bytes, and prompt messages have roles', async () => {
  const { page, result } = await monitor(SERVER);
  await page.getByRole('tab', { name: /^Resources/ }).click();
  await choose(page, 'data.json');
  await expect(result.getByRole('treeitem', { name: 'id: 9007199254740993' })).toBeVisible();
  await choose(page, 'dot.png');
  await expect(result.getByText('1 × 1')).toBeVisible();
  await choose(page, 'bytes');
  await expect(result).toContainText('00 ff 68 69');
  expect(await downloadOf(button(result, 'Download resource'))).toEqual({
    name: 'bytes.bin',
    bytes: Buffer.from('00ff6869', 'hex'),
  });

  await page.getByRole('tab', { name: /^Prompts/ }).click();
  await run(page, 'chat');
  await expect(result).toContainText(/user.*A question.*assistant.*An answer/s);
});

test('Markdown has no HTML, no script links and no remote image until it is clicked', async () => {
  const requested: unknown[] = [];
  const images = createServer((request, response) => {
    requested.push(request.url);
    response.end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void images.close());
  await once(images, 'listening');
  const { page, result } = await monitor(unruly('markup', String((images.address() as AddressInfo).port)));
  await run(page, 'markup');
  await expect(result.getByRole('heading', { name: 'Heading' })).toBeVisible();
  await expect(result.locator('.markdown')).toContainText(/<script>window.unrulyRan.*␛\[31mred/s);
  await expect(result.locator('img, script, a')).toHaveCount(0);
  await result.getByRole('button', { name: /^Load image pixel/ }).click();
  await expect.poll(() => requested).toEqual(['/resource.png']);
});

test('3,000 items are searched with few of them in the page', async () => {
  const { page, result } = await monitor(SERVER);
  await run(page, 'many');
  await result.getByRole('searchbox', { name: 'Find' }).fill('"row": 299');
  await expect(result.getByText('1 of 11')).toBeVisible();
  await page.keyboard.press('Shift+Enter');
  await expect(result.getByText('"row": 2999').locator('mark[aria-current]')).toBeInViewport();
  expect(await result.locator('pre').count()).toBeLessThan(40);
});

test('two runs are compared', async () => {
  const { page, result } = await monitor(SERVER);
  await run(page, 'count');
  await expect(result).toContainText('run 1');
  await button(page, 'Run').click();
  await expect(result).toContainText('run 2');
  await result.getByRole('button', { name: /^Compare/ }).click();
  await page.getByRole('menuitemcheckbox', { name: /^#1/ }).click();
  await expect(page.locator('[data-change=removed]')).toHaveText(/run 1/);
  await expect(page.locator('[data-change=added]')).toHaveText(/run 2/);
});

test('100,000 items and 5,000 levels are searched to their end', async () => {
  const { page, result } = await monitor(unruly('big'));
  const find = async (text: string) => {
    await result.getByRole('searchbox', { name: 'Find' }).fill(text);
    await expect(result.getByText(text).last()).toBeInViewport();
  };
  await run(page, 'wide');
  await expect(result).toContainText('100000 items');
  await find('item 100000');

  await run(page, 'deep');
  await expect(result).toContainText('Nested deeper than 1,000 levels');
  await expect(result).toContainText('5000 levels');
  await find('bottom');
  await expect(await problem(page, 'too-deep')).toContainText('1000 levels');
});
