import type { Page } from '@playwright/test';
import axeCore from 'axe-core';
import { expect } from './browser.ts';

declare const axe: typeof axeCore;
type Theme = 'light' | 'dark';

async function violations(page: Page, colorScheme: Theme): Promise<string[]> {
  await page.emulateMedia({ colorScheme });
  // The themes differ only in colour, so the other rules need to run in only one.
  const rules = colorScheme === 'dark' ? { runOnly: ['color-contrast', 'link-in-text-block'] } : {};
  return page.evaluate(async (options) => {
    // Text that is still fading in has too little contrast.
    for (const animation of document.getAnimations()) animation.cancel();
    const found = await axe.run({ resultTypes: ['violations'], iframes: false, ...options });
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id} at ${location.search}: ${html} ${failureSummary}`),
    );
  }, rules);
}

/** axe finds nothing, by default in either theme. */
export async function expectAccessible(page: Page, themes: Theme[] = ['dark', 'light']): Promise<void> {
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(`${axeCore.source};0`);
  for (const theme of themes) expect(await violations(page, theme)).toEqual([]);
}
