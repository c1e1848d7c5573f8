import { test } from 'vitest';
import { answer, scripted } from '../cli/harness.ts';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect } from '../support/browser.ts';
import { item, tab } from '../support/workbench.ts';

test("a tool's badge leads to the matrix, its fix, and the chart of tokens", async () => {
  const tools = [
    { name: 'fine', description: 'Does it. '.repeat(40), inputSchema: { type: 'object', properties: {} } },
    { name: 'a.b', description: 'Does it.', inputSchema: { type: 'object', properties: {} } },
  ];
  const { page } = await inspect(scripted({ 'tools/list': answer({ tools }) }));
  await item(page, 'a.b').click();
  await page.getByRole('button', { name: /^\d findings?$/ }).click();
  await expect(tab(page, 'Checks')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText(/Claude Desktop[^]*"a_b"/);
  await expect(page.getByText('not from running the hosts')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Tokens' }).check();
  await expect(page.getByRole('listbox', { name: 'Tools by size' }).getByRole('option')).toHaveText([
    /^fine/,
    /^a\.b/,
  ]);
  await expect(page.getByText(/estimate/i).first()).toBeVisible();
  await expectAccessible(page);
});
