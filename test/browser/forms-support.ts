import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { objectText, textAt } from '@inspector/json/text';
import type { Page } from '@playwright/test';
import { expect, inspect } from '../support/browser.ts';
import { folder, NODE } from '../support/process.ts';
import { fixture } from '../support/servers.ts';
import { item } from '../support/workbench.ts';

export const shopSchema = (index: number): string =>
  textAt(readFileSync(fixture('shop-tools.json'), 'utf8'), ['tools', index, 'inputSchema']) ?? '';

export const takes = (properties: object, rest: object = {}): string =>
  JSON.stringify({ type: 'object', properties, ...rest });

export function controlsOf(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByLabel(name, { exact: true });
  return {
    page,
    button,
    field,
    group: (name: string) => page.getByRole('group', { name, exact: true }),
    choose: (tool: string) => item(page, tool).click(),
    view: (name: 'Form' | 'JSON') => field('Request').getByRole('radio', { name, exact: true }).click(),
    menu: async (name: string, item: string) => {
      await button(`More for ${name}`).click();
      await page.getByRole('menuitem', { name: item }).click();
      await expect(page.getByRole('menu')).toBeHidden();
    },
  };
}

/** Opens the first of some tools, given by name with the exact text of their schemas. */
export async function openForm(schemas: Record<string, string | undefined>) {
  const [toolsPath, callsPath] = [join(folder(), 'tools.json'), join(folder(), 'calls.jsonl')];
  const tools = Object.entries(schemas).map(([name, schema]) =>
    objectText([
      ['name', JSON.stringify(name)],
      ['inputSchema', schema],
    ]),
  );
  writeFileSync(toolsPath, `{"tools":[${tools.join(',')}]}`);
  writeFileSync(callsPath, '');
  const { page } = await inspect([NODE, fixture('schema-server.mjs'), toolsPath, callsPath]);
  const form = controlsOf(page);
  await form.choose(Object.keys(schemas)[0] ?? '');

  /** The exact text of the arguments of each call that has reached the server. */
  const calls = () =>
    readFileSync(callsPath, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => textAt(line, ['params', 'arguments']));

  async function sent(run = () => form.button('Run').click()) {
    const before = calls().length;
    await run();
    await expect.poll(() => calls().length).toBe(before + 1);
    return calls().at(-1);
  }

  return { ...form, calls, sent };
}
