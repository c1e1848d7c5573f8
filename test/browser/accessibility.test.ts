import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect } from '../support/browser.ts';
import { asking, sample, sampleAt } from '../support/servers.ts';
import { button, run, tab } from '../support/workbench.ts';

/** A tab's name, without its count. */
const namesOf = async (tabs) => (await tabs.allInnerTexts()).map((text) => /^\D+/.exec(text)[0].trim());

async function show(page, list, name) {
  await tab(list, name).click();
  await expect(tab(list, name)).toHaveAttribute('aria-selected', 'true');
  // The code of a tab is loaded on demand.
  await expect(page.getByRole('tabpanel').filter({ hasNotText: /\S/ })).toHaveCount(0);
  await expect(page.getByRole('main').getByText(/^Loading/)).toHaveCount(0);
}

/** Audits each tab of the header that is not in `seen`, and each tab of a tab list under it. */
async function auditNewTabs(page, seen) {
  const [header, main] = [page.getByRole('banner'), page.getByRole('main')];
  const unseen = async (scope) => (await namesOf(scope.getByRole('tab'))).filter((name) => !seen.has(name));
  for (const section of await unseen(header)) {
    await show(page, header, section);
    for (let name = section; name; [name] = await unseen(main)) {
      if (name !== section) await show(page, main, name);
      await expectAccessible(page);
      for (const shown of await namesOf(page.getByRole('tab', { selected: true }))) seen.add(shown);
    }
  }
}

test('axe finds nothing on any tab, in either theme', { timeout: 180_000 }, async () => {
  const seen = new Set();
  const { page } = await inspect(await sampleAt('http'));
  await tab(page, 'Resources').click();
  await expect(await run(page, 'tea', { id: 'matcha' })).toContainText('抹茶');
  await tab(page, 'Prompts').click();
  await expect(await run(page, 'recommend_tea', { mood: 'calm' })).toContainText('I feel calm');
  await tab(page, 'Tools').click();
  await expect(await run(page, 'brew_tea')).toContainText('is ready');
  await auditNewTabs(page, seen);

  // The sample has no tasks.
  await inspect(asking());
  await expect(tab(page, 'Tasks')).toBeVisible();
  await auditNewTabs(page, seen);
  // The tabs that only some servers have, and those that are inside another, were there to be found.
  expect([...seen]).toEqual(
    expect.arrayContaining(['Servers', 'Apps', 'Tasks', 'Auth', 'Problems', 'Timeline', 'Recordings']),
  );
});

test('axe finds nothing in a tool error, its exchange or the palette', async () => {
  const { page } = await inspect(sample());
  await expect(await run(page, 'place_order')).toContainText('error');
  await button(page, 'Show the exchange').click();
  await expect(page.getByRole('group', { name: 'Detail' })).toContainText('place_order');
  await expectAccessible(page);

  await page.keyboard.press('Control+k');
  await page.keyboard.type('ec');
  await expect(page.getByRole('dialog').getByRole('option', { name: /^echo/ })).toBeAttached();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
});
