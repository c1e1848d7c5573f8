// Commands that the page offers to copy, and a shell that knows nothing of Inspector.

import { dirname } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { expect } from './browser.ts';
import { NODE, start, type StartOptions } from './process.ts';
import { button, clipboard, region } from './workbench.ts';

export async function copy(
  page: Page,
  form: 'CLI' | 'curl',
  within: Page | Locator = region(page, 'Result'),
): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(within, 'Copy as a command').click();
  await page.getByRole('menuitem', { name: `Copy as ${form}` }).click();
  await expect.poll(() => clipboard(page)).toContain(form === 'CLI' ? ' --cli ' : 'curl -');
  return clipboard(page);
}

/** Resolves with its stdout. Its PATH has only Node and the system's programs. */
export async function inShell(command: string, options: StartOptions = {}): Promise<string> {
  const env = { PATH: `${dirname(NODE)}:/usr/bin:/bin` };
  const { stdout, stderr, code } = await start(['sh', '-ec', command], { ...options, env }).done;
  expect(code, `${command}\n${stderr}`).toBe(0);
  return stdout;
}
