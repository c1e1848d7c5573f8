import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { BARE_ARRAY, check, listing, tool, writeIgnores } from '../cli/check-support.ts';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect, openPage } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder } from '../support/process.ts';
import { button, tab } from '../support/workbench.ts';

const server = () => listing(tool('a', { x: BARE_ARRAY, y: BARE_ARRAY }), tool('b', { x: BARE_ARRAY }));

test('a repeated problem is one card, and ignoring it holds in CI until it is removed', async () => {
  const cwd = folder();
  const file = join(cwd, 'inspector.ignores.json');
  const written = '// Ours.\n{\n  "version": 1,\n  "ignores": []\n}\n';
  writeFileSync(file, written);
  const { page } = await inspect(server(), { cwd });
  await tab(page, 'Checks').click();
  await expect(page.getByText('1 error, 0 warnings')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Findings' }).getByRole('listitem')).toHaveText([
    /3 places in 2 tools.*In 2 tools, inputSchema\.properties\.x.*In the tool "a", inputSchema\.properties\.y/,
  ]);
  await expectAccessible(page);

  await button(page, 'Ignore…').click();
  await expect(button(page, 'Ignore')).toBeDisabled();
  await page.getByLabel('Reason').fill('Only Cursor uses it.');
  await expectAccessible(page);
  await button(page, 'Ignore').dblclick();
  await expect(page.getByText('0 errors, 0 warnings')).toBeVisible();
  await expect(page.getByRole('listbox', { name: 'Tools by host' })).not.toContainText('refused');
  expect(readFileSync(file, 'utf8').match(/Ours|"tool": "\w"/g)).toEqual([
    'Ours',
    '"tool": "a"',
    '"tool": "b"',
  ]);
  expect((await check(server(), { cwd })).code).toBe(0);

  await button(page, '1 ignored').click();
  const rows = page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Only Cursor uses it.' });
  await rows.first().getByRole('button', { name: 'Remove' }).dblclick();
  await expect(page.getByText('1 error, 0 warnings')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(page.getByText('0 errors, 0 warnings')).toBeVisible();
  await expect(rows).toHaveCount(2);
});

test('the page follows the file that --ignore-file names', async () => {
  const file = join(folder(), 'inspector.ignores.json');
  const inspector = await launchInspector({ args: ['--ignore-file', file, ...server()] });
  const [page, id] = [await openPage(inspector), (await inspector.workspace()).launched];
  await tab(page, 'Checks').click();
  await expect(page.getByText('1 error, 0 warnings')).toBeVisible();
  const [{ rule }] = (await inspector.op('checks.review', { server: id })).tools[0].findings;
  expect(await inspector.op('checks.toolMarks', { server: id })).toMatchObject([{ count: 1 }, { count: 1 }]);

  writeIgnores(join(file, '..'), [
    { rule, reason: 'Known.' },
    { rule, tool: 'gone', reason: 'Known.' },
  ]);
  await expect(button(page, '1 ignored, 1 unused ignore')).toBeVisible();
  expect(await inspector.op('checks.toolMarks', { server: id })).toMatchObject([{ count: 0 }, { count: 0 }]);

  writeFileSync(file, '{ "version": 1,\n oops }');
  await expect(page.getByText(/Nothing is ignored\..*line 2/)).toBeVisible();
  await button(page, 'Ignore…').click();
  await page.getByLabel('Reason').fill('Typed with care.');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('line 2');
  await expect(page.getByLabel('Reason')).toHaveValue('Typed with care.');
});
