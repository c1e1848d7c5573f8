import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect } from '../support/browser.ts';
import { extensions } from '../support/extensions.ts';
import { sample } from '../support/servers.ts';

async function openEvents(type: string) {
  const { page, inspector, id } = await inspect(extensions(), { protocolEra: 'modern' });
  await page.getByRole('tab', { name: 'Events' }).click();
  const types = page.getByRole('listbox', { name: 'Event types and subscriptions' });
  await types.getByRole('option', { name: `${type} Events that` }).click();
  const feed = page.getByRole('region', { name: 'Subscription' });
  return { page, inspector, id, types, feed, events: feed.getByRole('option') };
}

test('a server without the extensions has neither view', async () => {
  const { page } = await inspect(sample());
  await page.getByRole('tab', { name: 'Resources' }).click();
  await expect(page.getByRole('option').first()).toBeVisible();
  await expect(page.getByRole('tab', { name: /Skills|Events/ })).toHaveCount(0);
});

test('skills are browsed and verified, listed or not', async () => {
  const { page } = await inspect(extensions('good', 'crlf', 'unlisted'));
  await page.getByRole('tab', { name: 'Resources' }).click();
  await page.getByRole('tab', { name: 'Skills' }).click();
  const skill = page.getByRole('region', { name: 'Skill' });
  await expect(skill).toContainText('日本語の手順');
  await expect(skill.locator('pre').first()).toContainText('name: good');
  await page.getByRole('button', { name: 'Verify all' }).dblclick();
  await expect(page.getByText('Checked 3 skills and 8 files: 2 verified, 1 failed.')).toBeVisible();
  await page.getByRole('option', { name: /crlf failed/ }).click();
  await expect(skill.getByRole('list', { name: 'Findings' })).toContainText('CRLF line ends');
  await skill.getByRole('option', { name: /guide.md mismatch/ }).click();
  await expect(skill).toContainText('A guide.');
  await expectAccessible(page);

  await page.getByRole('option', { name: /unlisted verified/ }).click();
  await skill.getByText('Directory', { exact: true }).click();
  await expect(skill.getByRole('option', { name: /logo.bin not in the entry/ })).toBeVisible();
  await page.getByLabel('Filter skills').fill('skill://hidden/SKILL.md');
  await page.keyboard.press('Enter');
  await expect(skill.getByRole('heading', { name: 'hidden', exact: true })).toBeVisible();
});

test('a verdict is shown beside the file that it is about, until a refresh', async () => {
  const { page, inspector, id } = await inspect(extensions('good'));
  await page.getByRole('tab', { name: 'Resources' }).click();
  await page.getByRole('tab', { name: 'Skills' }).click();
  const skill = page.getByRole('region', { name: 'Skill' });
  await expect(skill).toContainText('日本語の手順');
  await inspector.op('calls.send', { server: id, method: 'tools/call', params: '{"name":"add_type"}' });
  await skill.getByRole('button', { name: 'Verify' }).click();
  await expect(skill).toContainText('mismatch');
  await expect(skill).toContainText('Edited');

  await page.getByRole('tab', { name: 'Tools' }).click();
  await page.getByRole('tab', { name: 'Resources' }).click();
  await page.getByRole('tab', { name: 'Skills' }).click();
  await expect(skill).toContainText('mismatch');
  await page.getByRole('button', { name: 'Refresh the skills' }).click();
  await expect(skill).not.toContainText('mismatch');
});

test('a subscription outlives the page, marks a duplicate, and stops on a restart', async () => {
  const { page, types, feed, events } = await openEvents('duplicate');
  await page.getByRole('button', { name: 'Poll' }).dblclick();
  await expect(feed).toContainText('polling');
  await page.reload();
  await expect(events).toHaveCount(3);
  await expect(types.getByRole('option', { name: /3 events/ })).toHaveCount(1);
  await events.nth(1).click();
  await expect(feed.getByRole('list', { name: 'Findings' })).toContainText('"e1" came again');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(feed).toContainText('The connection was restarted.');
  await feed.getByRole('button', { name: 'Resume' }).click();
  await expect(events.nth(3)).toContainText('Resumed from the last cursor.');
  await expect(feed).toContainText('polling');
  await expect(events).toHaveCount(4);
});

test('a stream of 100,000 events shows its newest and its oldest', async () => {
  const { page, feed, events } = await openEvents('steady');
  await page.getByRole('region', { name: 'Event type' }).getByLabel('count').first().fill('100000');
  await page.getByRole('button', { name: 'Stream' }).click();
  await expect(events.last()).toContainText('{"n":100000}', { timeout: 60_000 });
  await feed.getByRole('listbox').press('Home');
  await expect(events.first()).toContainText('{"n":1}');
  expect(await events.count()).toBeLessThan(100);
}, 120_000);

test('the types follow the server, and one for webhooks says that it cannot be received', async () => {
  const { page, inspector, id, types } = await openEvents('hooked');
  await expect(page.getByText('only delivered by webhook')).toBeVisible();
  await inspector.op('calls.send', { server: id, method: 'tools/call', params: '{"name":"add_type"}' });
  await expect(types.getByRole('option', { name: /^added/ })).toBeAttached();
});
