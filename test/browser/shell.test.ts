// The header, links into the page, and the controls that every tab shares.

import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect, openPage } from '../support/browser.ts';
import { everything, sample } from '../support/servers.ts';
import { button, item, region, run, tab } from '../support/workbench.ts';
import { greeter } from './workbench-support.ts';

const follow = (page, query) =>
  page.evaluate((search) => {
    history.pushState(null, '', search);
    dispatchEvent(new PopStateEvent('popstate'));
  }, query);

test('the header has what the server offers, then Checks, Tests, Chat and Servers', async () => {
  const { page } = await inspect(sample());
  await expect(page.getByRole('banner').getByRole('tab')).toHaveText(
    ['Tools', 'Resources', 'Prompts', 'Apps', 'Checks', 'Tests', 'Chat', 'Servers'].map(
      (name) => new RegExp(`^${name}`),
    ),
  );
});

test('a link that names Timeline or Recordings as a tab leads there', async () => {
  const { page, id } = await inspect(sample());
  await follow(page, `?server=${id}&tab=timeline`);
  await expect(page.getByRole('grid', { name: 'Requests in time' })).toBeVisible();
  await expect(page).toHaveURL(/tab=tools.*pane=timeline/);

  await follow(page, `?server=${id}&tab=recordings`);
  await expect(page.getByRole('region', { name: 'Recordings' })).toBeVisible();
  await expect(page).toHaveURL(/tab=servers&view=recordings/);

  await follow(page, `?server=${id}&tab=nothing&item=gone`);
  await expect(page).toHaveURL(/tab=tools&item=brew_tea/);
});

test('the palette reaches a view inside a tab and a pane of the monitor', async () => {
  const { page } = await inspect(sample());
  for (const name of ['Timeline', 'Recordings']) {
    await page.keyboard.press('Control+k');
    await page.keyboard.type(`Show ${name}`);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('region', { name })).toBeVisible();
  }
});

test('a bar of the timeline opens its detail, and from there the composer', async () => {
  const { page } = await inspect(sample());
  await expect(await run(page, 'echo', { text: 'timed' })).toContainText('timed');
  await tab(page, 'Timeline').click();
  await page.getByRole('row', { name: /tools\/call echo/ }).click();
  await expect(page.getByRole('group', { name: 'Detail' })).toContainText('timed');
  await button(page, 'Edit and replay').click();
  await expect(region(page, 'Protocol').getByRole('group', { name: 'Composer' })).toContainText('timed');
});

test('ordinary tool names are not cut off in the list', async () => {
  const names = ['create_pull_request_review', 'browser_take_screenshot'];
  const own = greeter({ tools: names.map((name) => ({ name, inputSchema: { type: 'object' } })) });
  for (const [command, last] of [
    [everything(), 'trigger-long-running-operation'],
    [own.command, names[0]],
  ]) {
    const { page } = await inspect(command);
    await item(page, last).click();
    // The counts of findings take their space once the tools have been checked.
    await expect(page.getByText(/^~\d+ tokens$/)).toBeVisible();
    const cut = await page
      .getByRole('option')
      .locator('span')
      .evaluateAll((spans) =>
        spans.filter((span) => span.scrollWidth > span.clientWidth).map((span) => span.textContent),
      );
    expect(cut).toEqual([]);
  }
});

test('a list takes the arrows, Home and End, and its filter leaves Home and End to the caret', async () => {
  const { page } = await inspect(sample());
  const list = page.getByRole('listbox', { name: 'List of tools' });
  const chosen = list.getByRole('option', { selected: true });
  await expect(chosen).toContainText('brew_tea');
  await list.press('End');
  await expect(list.getByRole('option').last()).toHaveAttribute('aria-selected', 'true');
  await expect(list).toHaveAttribute('aria-activedescendant', await chosen.getAttribute('id'));
  await list.press('Home');
  await expect(chosen).toContainText('brew_tea');
  await page.getByLabel('Filter tools').press('End');
  await page.keyboard.press('ArrowDown');
  await expect(chosen).toContainText('search_teas');
});

test('a menu takes the keys, and gives the focus back to its button', async () => {
  const { page } = await inspect(sample());
  const timeout = page.getByRole('button', { name: /^Request timeout/ });
  const choice = (name) => page.getByRole('menuitemcheckbox', { name });
  await timeout.press('ArrowDown');
  await expect(choice('Time out after 5 s')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('menu')).toBeHidden();
  await expect(timeout).toBeFocused();

  await timeout.click();
  await expect(choice('Time out after 5 s')).toBeFocused();
  await page.keyboard.press('n');
  await expect(choice('Never time out')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(timeout).toHaveText('off');
  await expect(timeout).toBeFocused();

  await timeout.click();
  await expect(page.getByRole('menu')).toBeVisible();
  await timeout.click();
  await expect(page.getByRole('menu')).toBeHidden();
});

test('Back is not undone by a change of the URL that was put off', async () => {
  const { inspector, id } = await inspect(sample());
  const page = await openPage(inspector);
  await page.clock.install();
  await follow(page, `?server=${id}&tab=tools`);
  const filter = page.getByLabel('Filter tools');
  await expect(page.getByRole('option', { name: /^echo/ })).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
  // Past 40 changes, the URL follows only after a pause.
  for (let step = 0; step < 46; step++) await filter.press(step % 2 ? 'ArrowUp' : 'ArrowDown');
  await follow(page, `?server=${id}&tab=chat`);
  await page.clock.runFor(1000);
  expect(await page.evaluate(() => location.search)).toContain('tab=chat');
});

test('an error of the backend is shown with its hint', async () => {
  const [node, file] = greeter().command;
  // A server that has no file cannot be watched.
  const { page } = await inspect([node, '--input-type=module', '--eval', readFileSync(file, 'utf8')]);
  await page.getByRole('switch', { name: 'Watch' }).click();
  await expect(page.getByText(/cannot tell where the files.*--watch=PATH/)).toBeVisible();
  await button(page, 'Dismiss').click();
});
