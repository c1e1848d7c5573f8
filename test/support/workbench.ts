// The steps of the main job, by the page's public accessible names.

import type { Locator, Page } from '@playwright/test';

const startingWith = (text: string): RegExp => new RegExp(`^${text.replaceAll(/[^\w ]/g, '\\$&')}(?![\\w-])`);

export const tab = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('tab', { name: startingWith(name) });

export const item = (page: Page, name: string): Locator =>
  page.getByRole('option', { name: startingWith(name) });

export const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });

/** Chooses an item of the open tab, fills in its fields and runs it. Resolves with the result's region. */
export async function run(page: Page, name: string, fields: Record<string, string> = {}): Promise<Locator> {
  await item(page, name).click();
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  return region(page, 'Result');
}

export const button = (scope: Page | Locator, name: string): Locator =>
  scope.getByRole('button', { name, exact: true });

export const field = (page: Page, name: string): Locator => page.getByLabel(name, { exact: true });

export const connection = (page: Page): Locator => page.getByRole('status', { name: 'Connection' });

export const clipboard = (page: Page): Promise<string> => page.evaluate(() => navigator.clipboard.readText());
