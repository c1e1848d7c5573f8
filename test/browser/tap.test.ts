import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect, openPage } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder } from '../support/process.ts';
import { fixture, sample, sampleAt } from '../support/servers.ts';
import { button, item, region, tab } from '../support/workbench.ts';
import { httpHost, httpTap, stdioHost, tap } from '../tap/support.ts';

test('taps of both kinds are shown live, whichever started first, and a call is run again', async () => {
  const home = folder();
  const early = await stdioHost('Early Host', tap('--', ...sample()), home);
  await early.listTools();
  const page = await openPage(await launchInspector({ home }));
  await expect(item(page, 'echo')).toBeVisible();
  await early.callTool({ name: 'echo', arguments: { text: 'from the host' } });
  await region(page, 'Protocol')
    .getByRole('row', { name: /tools\/call.*echo/ })
    .click();
  await button(page, 'Show in the workbench').click();
  await expect(region(page, 'Result')).toContainText('from the host');
  await expect(button(page, 'Restart')).toHaveCount(0);
  await expectAccessible(page);

  await button(page.getByRole('region', { name: 'Request' }), 'Run again').click();
  await page.getByRole('menuitem', { name: 'On a new connection…' }).click();
  await button(page, 'Add and connect').click();
  await expect(page.getByLabel('text', { exact: true })).toHaveValue('from the host');
  await button(page, 'Run').click();
  await expect(region(page, 'Result')).toContainText('from the host');

  await tab(page, 'Servers').click();
  await button(page, 'Config for a host…').click();
  await page.getByRole('combobox', { name: 'Host' }).selectOption('codex');
  await expect(page.getByRole('group', { name: 'Config' })).toContainText(/mcp_servers\.sample[^]*"--tap"/);
  await page.keyboard.press('Escape');

  const late = await httpHost(
    'Late Host',
    (await httpTap(await sampleAt('http'), home, '--server', 'remote')).url,
  );
  await item(page, 'remote').click();
  await expect(page.getByRole('region', { name: 'Host', exact: true })).toContainText('Late Host');
  await expect(page.getByRole('region', { name: "Host's capabilities" })).toContainText('roots');
  await late.callTool({ name: 'search_teas', arguments: { query: 'green' } });
  await expect(region(page, 'Protocol').getByRole('row', { name: /search_teas.*ok/ })).toBeVisible();
});

test('recordings are listed, opened, dropped on the page and deleted', async () => {
  const home = folder();
  const host = await stdioHost('Past Host', tap('--', ...sample()), home);
  await host.listTools();
  await host.close();
  const page = await openPage(await launchInspector({ home }));
  await tab(page, 'Servers').first().click();
  await tab(page, 'Recordings').click();
  const row = page.getByRole('row', { name: /sample.*Past Host/ });
  await expect(row).toBeVisible();
  await expectAccessible(page);
  await button(row, 'Open').click();
  await expect(item(page, 'brew_tea')).toBeVisible();

  const drop = (name, text) =>
    page.evaluate(
      ([fileName, content]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content], fileName));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, text],
    );
  await drop('notes.txt', 'Buy tea.');
  await expect(page.getByText('notes.txt is not a recording')).toBeVisible();
  await drop('bug.jsonl', readFileSync(fixture('recordings/version-1.jsonl'), 'utf8'));
  await expect(page).toHaveTitle(/^teahouse/);
  await item(page, 'echo').click();
  await expect(region(page, 'Result')).toContainText('玉露');

  await tab(page, 'Servers').first().click();
  await tab(page, 'Recordings').click();
  await button(row, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('No recordings yet')).toBeVisible();
});
