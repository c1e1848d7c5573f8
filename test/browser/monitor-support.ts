import { readFile } from 'node:fs/promises';
import type { Sent } from '@inspector/api/views';
import type { Locator, Page } from '@playwright/test';
import { openPage } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';

/** A page on a connected server, and a way to call its tools from outside the page. */
export async function inspect(args: string[]) {
  const inspector = await launchInspector({ args });
  const { id } = await inspector.connected();
  const page = await openPage(inspector);
  const call = (name: string, argumentsText = '{}') =>
    inspector.api<Sent>('POST', `/api/servers/${id}/calls`, {
      method: 'tools/call',
      params: `{"name":"${name}","arguments":${argumentsText}}`,
    });
  return {
    page,
    call,
    cancel: (seq: number) => inspector.api('POST', `/api/servers/${id}/rows/${seq}/cancel`),
    protocol: page.getByRole('region', { name: 'Protocol' }),
    result: page.getByRole('region', { name: 'Result' }),
    detail: page.getByRole('group', { name: 'Detail' }),
    row: (hasText: string | RegExp) => page.getByRole('grid').getByRole('row').filter({ hasText }),
  };
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export async function downloadOf(trigger: Locator) {
  const [download] = await Promise.all([trigger.page().waitForEvent('download'), trigger.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
