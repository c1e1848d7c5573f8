import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect, openPage } from '../support/browser.ts';
import { hostsEnvironment } from '../support/hosts.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder } from '../support/process.ts';
import { button, item, region, run, tab } from '../support/workbench.ts';
import { eightTools, hosted } from './harness.ts';

const SLOW = { timeout: 240_000 };

async function open(target, options = []) {
  const inspector = await launchInspector({ args: [...options, '--', ...target], env: hostsEnvironment() });
  return { inspector, page: await openPage(inspector) };
}

test('Real hosts shows what each host does with eight tools', async () => {
  const { page, inspector } = await open(eightTools());
  await tab(page, 'Checks').click();
  await tab(page, 'Real hosts').click();
  for (const host of ['Copilot CLI', 'Cline']) {
    await page.getByRole('button', { name: /^Hosts \d/ }).click();
    await page.getByRole('menuitemcheckbox', { name: host }).click();
  }
  await button(page, 'Run hosts').dblclick();
  await expect(button(page, 'Stop')).toBeVisible();
  const row = (...cells) =>
    new RegExp(
      ['Claude Code', 'Codex', 'Gemini CLI', 'OpenCode']
        .map((host, at) => `${host}: ${cells[at]}`)
        .join('\\s*') + '$',
    );
  await expect(item(page, 'Server')).toHaveText(
    row('connected', 'connected', 'connected', 'connected'),
    SLOW,
  );
  const lost = 'changed, and meaning is lost';
  await expect(page.getByRole('listbox', { name: 'Tools in each host' }).getByRole('option')).toHaveText([
    /^Server/,
    row('kept', 'kept', 'kept', 'kept'),
    row('changed', 'kept', 'kept', 'kept, and meaning is lost'),
    row('changed', 'changed', 'kept', 'changed'),
    row('kept', lost, 'kept', 'kept'),
    row('dropped', 'kept', 'kept', 'kept'),
    row('kept', lost, 'kept', 'kept'),
    row('kept', lost, 'kept', 'kept'),
    row('kept', 'kept', 'changed', 'kept'),
  ]);
  const host = (name) => page.getByRole('region', { name: new RegExp(`^${name} \\d`) });
  await expect(host('Gemini CLI')).toContainText('It adds the parameter wait_for_previous.');
  await expect(host('Claude Code')).toContainText('must search for the tools');

  await item(page, 'bounds').click();
  await expect(host('Codex')).toContainText('The model cannot see that n is at most 5.');
  await expect(
    host('Codex').locator('[data-change=removed]').filter({ hasText: '"maximum": 5' }),
  ).toBeVisible();
  await expectAccessible(page);
  await button(host('Codex'), 'Ignore…').click();
  await page.getByRole('dialog').getByLabel('Reason').fill('The server checks n.');
  await button(page.getByRole('dialog'), 'Ignore').click();
  await expect(item(page, 'bounds')).toHaveText(row('kept', 'ignored', 'kept', 'kept'));
  await expect(host('Codex')).toContainText('Ignored: The server checks n.');
  await button(host('Gemini CLI'), 'As the model gets it').click();
  await expect(host('Gemini CLI')).toContainText('wait_for_previous');
  await item(page, 'bracket_key').click();
  await expect(host('Claude Code')).toContainText('The model does not get it: property key page[size]');

  const second = await openPage({ url: `${inspector.url}&tab=checks&view=real-hosts` });
  await expect(item(second, 'bracket_key')).toContainText('dropped');
  await button(second, 'Restart').click();
  await expect(page.getByText(/^The server has restarted or changed since Claude Code/)).toBeVisible();

  await item(page, 'Server').click();
  await button(host('Claude Code'), 'Show traffic').click();
  await expect(page.getByRole('status', { name: 'Connection' })).toContainText('claude-code');
  await expect(page.getByText('server/discover').first()).toBeVisible();
  await expect(item(page, 'bracket_key')).toBeVisible();
});

test('a result is shown as a host sees it, and a call that hangs can be stopped', async () => {
  const calls = join(folder(), 'calls');
  writeFileSync(calls, '');
  const { page } = await open(hosted(), ['-e', `CALLS=${calls}`]);
  await expect(await run(page, 'weather', { city: 'Oslo' })).toContainText('It is warm.');
  await button(page, 'Show as a host sees it').click();
  const dialog = page.getByRole('dialog', { name: 'weather as a host sees it' });
  await button(dialog, 'Call through Claude Code').dblclick();
  await expect(dialog.getByRole('list', { name: 'Changes' })).toContainText(
    'The model does not get the text.',
    SLOW,
  );
  await expect(dialog).toContainText('Oslo');
  expect(readFileSync(calls, 'utf8')).toBe('weather\nweather\n');
  await expectAccessible(page);
  await button(dialog, 'Close').click();

  await run(page, 'hang');
  await button(region(page, 'Result'), 'Show as a host sees it').click();
  await button(page, 'Call through Claude Code').click();
  await expect.poll(() => readFileSync(calls, 'utf8'), SLOW).toMatch(/hang\nhang\n$/);
  await button(page.getByRole('dialog'), 'Stop').click();
  await expect(page.getByRole('dialog')).toContainText('Claude Code was stopped.');
});
