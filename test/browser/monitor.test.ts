import { test } from 'vitest';
import { expect, reloadAfterTest } from '../support/browser.ts';
import { sampleAt, unruly } from '../support/servers.ts';
import { button, clipboard } from '../support/workbench.ts';
import { downloadOf, monitor } from './monitor-support.ts';

test('an exchange is shown exactly, and is replayed, edited, pinned and opened in the workbench', async () => {
  const { page, call, row, detail, result, protocol } = await monitor(unruly('bigint'));
  await call('raw', '{"id":9007199254740993,"price":1.10}');
  await expect(row('tools/call')).toHaveText(/tools\/call raw.* ok .*\d m?s/);
  await row('tools/call').click();
  await expect(detail.getByRole('treeitem', { name: 'price: 1.10' })).toBeVisible();
  // The page remembers the mode.
  reloadAfterTest();
  await detail.getByRole('radio', { name: 'Raw' }).check();
  await button(detail, 'Copy request').click();
  const sent = await clipboard(page);
  expect(sent).toContain('"arguments":{"id":9007199254740993,"price":1.10}');
  await expect(detail).toContainText(sent);

  await button(detail, 'Replay').click();
  await expect(row('tools/call').nth(1)).toHaveAttribute('aria-selected', 'true');
  await expect(detail).toContainText('"arguments":{"id":9007199254740993,"price":1.10}');
  await expect(detail).not.toContainText(sent);

  await button(detail, 'Edit and replay').click();
  const params = protocol.getByRole('textbox', { name: 'Params' });
  await expect(params).toContainText('"id": 9007199254740993');
  await params.fill('{"name":"raw","arguments":{"price":2.50}}');
  await params.press('ControlOrMeta+Enter');
  await expect(detail).toContainText('"arguments":{"price":2.50}');

  await button(detail, 'Pin').click();
  await button(protocol, 'Only pinned').click();
  await expect(row(/./)).toHaveCount(1);
  await button(detail, 'Show in the workbench').click();
  await expect(result).toContainText('"price":2.50');
});

test('the composer sends any method or any text, and the filter completes and explains itself', async () => {
  const { page, row, detail, protocol } = await monitor(unruly('ok'));
  await button(protocol, 'Compose').click();
  await protocol.getByLabel('Method').fill('made/up');
  await protocol.getByRole('textbox', { name: 'Params' }).fill('[1]');
  await button(protocol, 'Send').click();
  await expect(protocol.getByRole('alert')).toContainText('must be a JSON object');
  await protocol.getByRole('textbox', { name: 'Params' }).fill('{"word":"needle"}');
  await button(protocol, 'Send').click();
  await expect(row('made/up')).toContainText('protocol error');

  await protocol.getByRole('radio', { name: 'Raw text' }).check();
  await protocol.getByLabel('Text to send').fill('{oops');
  await button(protocol, 'Send').click();
  await expect(detail).toContainText(/\{oops.*Parse error/s);
  await page.reload();
  await button(protocol, 'Compose').click();
  await expect(protocol.getByLabel('Text to send')).toHaveValue('{oops');

  const filter = protocol.getByRole('combobox', { name: 'Filter traffic' });
  await filter.pressSequentially('me');
  for (const key of ['ArrowDown', 'Enter', 'm', 'a', 'ArrowDown', 'Tab']) await filter.press(key);
  await expect(filter).toHaveValue('method:made/up ');
  await expect(row(/./)).toHaveText([/made\/up/]);
  await filter.fill('is:error -NEEDLE duration:soon');
  await expect(row(/./)).toHaveText([/raw text/]);
  await expect(protocol).toContainText('duration:soon needs a time');
  await filter.fill('absent');
  await button(protocol, 'Clear the filter').click();
  await expect(row('initialize').first()).toBeVisible();
});

test('a pending request has a timer and its progress, and an answer after a cancellation is late', async () => {
  const { call, cancel, row, detail } = await monitor(unruly('slow'));
  await call('wait_seconds', '{"seconds":3600}');
  await expect(row('wait_seconds')).toContainText(/[1-9]\d*\/3600 pending +\d+\.\d s/);
  await expect(row('notifications/progress')).toHaveCount(0);
  await row('wait_seconds').click();
  await expect(detail.getByRole('treeitem', { name: 'total: 3600' }).first()).toBeAttached();
  await button(detail, 'Cancel the request').click();
  await expect(row('wait_seconds')).toContainText('cancelled');

  const { seq } = await call('wait_seconds', '{"seconds":1}');
  await cancel(seq);
  await expect(row('wait_seconds').nth(1)).toContainText('cancelled · late response');
});

test('a flood is followed until you scroll, and every row stays in reach', async () => {
  const { page, call, row, detail, protocol } = await monitor(unruly('flood', '3000'));
  await call('flood');
  await expect(row('message 3000 of')).toBeInViewport();
  const grid = protocol.getByRole('grid');
  await expect(row('message 2976 of')).toBeInViewport({ ratio: 1 });
  expect(await row(/./).count()).toBeLessThan(100);

  await grid.hover();
  await page.mouse.wheel(0, -22 * 1000);
  await expect(row('message 2000 of')).toBeInViewport();
  const before = Number(await grid.getAttribute('aria-rowcount'));
  await call('flood');
  await expect(grid).toHaveAttribute('aria-rowcount', String(before + 3001));
  await expect(row('message 2000 of')).toBeInViewport();

  await row('message 2000 of').click();
  await page.keyboard.press('ArrowUp');
  await expect(detail).toContainText('message 1999 of');
  await page.reload();
  await expect(row('message 1999 of')).toBeInViewport();
  await grid.press('Home');
  await expect(row('initialize').first()).toBeInViewport();
  await button(protocol, 'Follow').click();
  await expect(row('message 3000 of')).toBeInViewport();
});

test('Console has colours and markup as text', async () => {
  const { page, row } = await monitor(unruly('markup'));
  await page.getByRole('tab', { name: /^Console/ }).click();
  await expect(row('markup on stderr')).toContainText('red <script>window.unrulyRan');
  await expect(row('markup on stderr').getByText('red', { exact: true })).toHaveClass(/text-bad/);
});

test('bytes that are not UTF-8 are kept, and Problems leads to them', async () => {
  const { page, call, row, detail } = await monitor(unruly('cp932'));
  await call('sjis');
  await row('sjis').click();
  await expect(detail.getByRole('list', { name: 'Findings' })).toContainText('PYTHONIOENCODING');
  const { bytes } = await downloadOf(button(detail, 'Download response'));
  expect(bytes.toString('hex')).toContain('93fa967b8cea');

  await page.getByRole('tab', { name: /^Problems \d/ }).click();
  const problem = page
    .getByRole('region', { name: 'Problems' })
    .getByRole('listitem')
    .filter({ hasText: 'stderr' });
  await button(problem, 'Show').click();
  await expect(page.getByRole('tab', { name: /^Console/ })).toHaveAttribute('aria-selected', 'true');
  await expect(detail).toContainText('93 fa 96 7b 8c ea');
});

test('stray stdout has a line among the messages', async () => {
  const { row } = await monitor(unruly('stdout-noise'));
  await expect(row('starting up')).toContainText('stdout');
});

test('so has an exit, and the call that it lost says so', async () => {
  const { call, row } = await monitor(unruly('crash-on-call'));
  await call('echo');
  await expect(row('tools/call')).toContainText('lost');
  await expect(row('process exited with code 3')).toBeVisible();
});

test('Network has status, headers and bodies, with credentials masked', async () => {
  const url = await sampleAt('http');
  const { page, row, detail } = await monitor(url, { headers: { Authorization: 'Bearer a-made-up-secret' } });
  await page.getByRole('tab', { name: /^Network/ }).click();
  await row(/POST.*tools\/list.*200/).click();
  await expect(detail).toContainText(
    /authorization: Bearer \[masked.*"tools\/list".*content-type.*wait_seconds/is,
  );
  await expect(detail).not.toContainText('a-made-up-secret');
  await button(detail, 'Show message').click();
  await expect(row('tools/list')).toHaveAttribute('aria-selected', 'true');
});
