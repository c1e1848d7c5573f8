import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expect, inspect } from '../support/browser.ts';
import { apps } from '../support/servers.ts';
import { button, connection, field, region, run, tab } from '../support/workbench.ts';
import { inspectShop } from './login-support.ts';

/** The second click of a double click, after the page has answered the first. */
async function secondClick({ mouse }) {
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

test('a double click or a held key runs and replays once', async () => {
  const { page, calls } = await inspectShop();
  const result = await run(page, 'note', { text: 'a' });
  await expect(result).toContainText('Did note');
  await secondClick(page);

  await field(page, 'text').fill('b');
  await button(page, 'Run').focus();
  await page.keyboard.down('Enter');
  await expect(result).toContainText('Did note {"text":"b"}');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');

  await button(result, 'Show the exchange').click();
  await button(page, 'Replay').dblclick();
  await expect(button(result, 'History: 3 of 3')).toBeVisible();

  expect(calls()).toEqual(['a', 'b', 'b'].map((text) => `note {"text":"${text}"}`));
});

test('a double click or a held key answers one question', async () => {
  const { page, calls } = await inspectShop();
  const result = await run(page, 'survey');
  await button(result, 'Accept').click();
  await expect(result).toContainText('Question 2');
  await expect(button(result, 'Accept')).toBeEnabled();
  await secondClick(page);
  await button(result, 'Decline').focus();
  await page.keyboard.down('Control');
  await page.keyboard.down('Enter');
  await expect(result).toContainText('Question 3');
  await expect(button(result, 'Accept')).toBeEnabled();
  await button(result, 'Decline').focus();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.up('Control');
  await button(result, 'Decline').click();
  await expect(result).toContainText('Thank you');
  expect(calls()).toEqual(['survey {}', 'accept 1', 'accept 2', 'decline 3']);
});

test('a switch takes each click of a double click', async () => {
  const { page } = await inspectShop();
  const toggle = page.getByRole('switch', { name: 'Re-run on restart' });
  await toggle.click();
  await expect(toggle).toBeChecked();
  await secondClick(page);
  await expect(toggle).not.toBeChecked();
});

test('with Re-run on in two tabs, a Run on a stopped server and a restart each call once', async () => {
  const { page, inspector, id, calls } = await inspectShop();
  await inspector.connected();
  const other = await page.context().newPage();
  await other.goto(inspector.url);
  for (const each of [page, other]) await each.getByRole('switch', { name: 'Re-run on restart' }).click();
  await inspector.op('servers.disconnect', { server: id });
  await expect(connection(page)).toHaveText('disconnected');

  const reruns = (each) => each.waitForResponse((sent) => sent.request().postData()?.includes('"restart"'));
  await Promise.all([reruns(other), button(page, 'Run').click()]);
  await expect(region(page, 'Result')).toContainText('Did note');
  await Promise.all([reruns(page), reruns(other), button(page, 'Restart').click()]);
  await expect(await run(page, 'login')).toContainText('Did login');
  expect(calls()).toEqual(['note {}', 'note {}', 'login {}']);
});

test('the restart after a probe re-runs nothing, and a later one makes the probes old', async () => {
  const { page, inspector, id, calls } = await inspectShop({ LOGIN_CRASHES: '1' });
  await page.getByRole('switch', { name: 'Re-run on restart' }).click();
  await tab(page, 'Checks').click();
  await tab(page, 'Probes').click();
  await inspector.op('probes.start', { server: id, tool: 'login' });
  await expect(page.getByText(/more probes of the tool/)).toBeVisible();
  await expect(button(page, 'Run probes')).toBeVisible();
  const old = page.getByText('The server has restarted since');
  await expect(old).toBeHidden();
  expect(calls()).toEqual([expect.stringMatching(/^login/)]);

  await button(page, 'Restart').click();
  await expect(old).toBeVisible();
  await expect.poll(() => calls().slice(1)).toEqual(['note {}']);
});

test('Replay, the composer and a test run ask before a destructive tool', async () => {
  const { page, inspector, id, cwd, calls } = await inspectShop();
  await inspector.op('calls.send', { server: id, method: 'tools/call', params: '{"name":"wipe"}' });
  writeFileSync(
    join(cwd, 'inspector.tests.yaml'),
    'version: 1\ncalls:\n  - name: wipes\n    method: tools/call\n    params: { name: wipe }\n',
  );
  const question = page.getByRole('dialog', { name: 'Allow wipe to run?' });

  await tab(page, 'Tests').click();
  await button(page, 'Run all').click();
  await button(question, 'Cancel').click();
  await region(page, 'Protocol')
    .getByRole('row', { name: /tools\/call/ })
    .click();
  await button(page, 'Replay').click();
  await button(question, 'Cancel').click();
  await button(page, 'Edit and replay').click();
  await button(page, 'Send').click();
  await button(question, 'Cancel').click();
  await page.getByRole('radio', { name: 'Raw text' }).check();
  await field(page, 'Text to send').fill(
    '{"id":"a","method":"tools/call","params":{"name":"wipe","arguments":[]}}',
  );
  await button(page, 'Send').click();
  await button(question, 'Allow').click();
  await expect.poll(calls).toEqual(['wipe {}', 'wipe []']);
});

test('an app does not call a destructive tool unasked', async () => {
  const { page } = await inspect(apps());
  const app = (await run(page, 'rash')).frameLocator('iframe').frameLocator('iframe');
  await button(page.getByRole('dialog', { name: 'Allow wipe to run?' }), 'Cancel').click();
  await expect(app.getByText(/wiped: .*did not allow/)).toBeVisible();
});
