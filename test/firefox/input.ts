// Text in and out of the page. Over BiDi, Playwright's `fill` and its typing of Japanese only set a value, which
// React does not notice, so these go through Firefox's own editor.

import type { Locator, Page } from 'playwright-bidi';

/** Inserts text at the caret, as an input method does when it commits. */
export async function insert(page: Page, text: string): Promise<void> {
  await page.evaluate((given) => document.execCommand('insertText', false, given), text);
}

export async function fill(field: Locator, text: string): Promise<void> {
  await field.press('ControlOrMeta+a');
  await insert(field.page(), text);
}

/** What the user would paste. Letting the page read the clipboard would also let it write without a click. */
export async function pasted(page: Page): Promise<string | undefined> {
  const paste = await page.evaluateHandle(() => {
    const seen: { text?: string } = {};
    const take = (event: ClipboardEvent): void => {
      event.preventDefault();
      event.stopPropagation();
      seen.text = event.clipboardData?.getData('text');
    };
    addEventListener('paste', take, { once: true, capture: true });
    return seen;
  });
  await page.keyboard.press('ControlOrMeta+v');
  return paste.evaluate(({ text }) => text);
}

/** Chooses an item of the open tab, fills in its fields and runs it. Resolves with the result's region. */
export async function run(page: Page, name: string, fields: Record<string, string> = {}): Promise<Locator> {
  await page.getByRole('option', { name: new RegExp(`^${name}(?![\\w-])`) }).click();
  for (const [label, text] of Object.entries(fields))
    await fill(page.getByLabel(label, { exact: true }), text);
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  return page.getByRole('region', { name: 'Result', exact: true });
}
