import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { inspect } from '../support/browser.ts';

/** A page on a connected server, and a way to call its tools from outside the page. */
export async function monitor(target: string[] | string, settings = {}) {
  const { page, inspector, id } = await inspect(target, settings);
  await inspector.connected();
  const call = (name: string, argumentsText = '{}') =>
    inspector.op('calls.send', {
      server: id,
      method: 'tools/call',
      params: `{"name":"${name}","arguments":${argumentsText}}`,
    });
  return {
    page,
    call,
    cancel: (seq: number) => inspector.op('calls.cancel', { server: id, seq }),
    protocol: page.getByRole('region', { name: 'Protocol' }),
    result: page.getByRole('region', { name: 'Result' }),
    detail: page.getByRole('group', { name: 'Detail' }),
    row: (hasText: string | RegExp) => page.getByRole('grid').getByRole('row').filter({ hasText }),
  };
}

export async function downloadOf(trigger: Locator) {
  const [download] = await Promise.all([trigger.page().waitForEvent('download'), trigger.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
