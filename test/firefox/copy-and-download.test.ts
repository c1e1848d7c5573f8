import { join } from 'node:path';
import { afterEach, test } from 'vitest';
import { NODE, ROOT } from '../support/process.ts';
import { sample } from '../support/servers.ts';
import { button, region, tab } from '../support/workbench.ts';
import { checkPages, downloadOf, expect, inspect } from './firefox.ts';
import { pasted, run } from './input.ts';

afterEach(checkPages);

test('a result and a command are copied, and the traffic is saved', async () => {
  const { page } = await inspect(sample());
  const result = await run(page, 'echo', { text: '八十八夜' });
  await expect(result).toContainText('八十八夜');
  await button(result, 'Copy text').click();
  await expect.poll(() => pasted(page)).toBe('八十八夜');

  // Its text comes from the backend, after the click.
  await button(result, 'Copy as a command').click();
  await page.getByRole('menuitem', { name: 'Copy as CLI' }).click();
  await expect.poll(() => pasted(page)).toMatch(/ --cli .*echo.*八十八夜/s);

  await page.getByRole('button', { name: /^Export/ }).click();
  const { name, text } = await downloadOf(button(page, 'Save as a recording'));
  expect(name).toMatch(/\.jsonl$/);
  expect(text).toContain('八十八夜');
});

test('a resource is saved under its Japanese name', async () => {
  const { page } = await inspect([NODE, join(ROOT, 'test/browser/shop-server.mjs')]);
  await tab(page, 'Resources').click();
  await page.getByRole('option', { name: /^報告/ }).click();
  const saved = await downloadOf(button(region(page, 'Result'), 'Download resource'));
  expect(saved).toEqual({ name: '報告 1.txt', text: 'A report' });
});
