import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { answer, scripted } from '../cli/harness.ts';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect } from '../support/browser.ts';
import { folder, NODE } from '../support/process.ts';
import { fixture, flawed } from '../support/servers.ts';
import { button, item, tab } from '../support/workbench.ts';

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
  await expect(page.getByText('or comes from documentation')).toBeVisible();
  await expectAccessible(page);

  await tab(page, 'Tokens').click();
  await expect(page.getByRole('listbox', { name: 'Tools by size' }).getByRole('option')).toHaveText([
    /^fine/,
    /^a\.b/,
  ]);
  await expect(page.getByText(/estimate/i).first()).toBeVisible();
  await expectAccessible(page);
});

const lax = {
  name: 'lax',
  description: 'Takes anything.',
  inputSchema: { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] },
  annotations: { readOnlyHint: true },
};
const laxServer = () =>
  scripted({
    'tools/list': answer({ tools: [lax] }),
    'tools/call': answer({ content: [] }),
    'resources/list': answer({ resources: [] }),
    'resources/templates/list': answer({ resourceTemplates: [] }),
    'prompts/list': answer({ prompts: [] }),
  });

test('a double click runs the probes once, and a finding leads to its call', async () => {
  const { page, inspector, id } = await inspect(laxServer());
  await tab(page, 'Checks').click();
  await tab(page, 'Probes').click();
  await page.getByRole('button', { name: 'Run probes' }).dblclick();
  await expect(page.getByText(/reported no error, although/).first()).toBeVisible();
  await expect(page.getByRole('button', { name: 'Run probes' })).toBeVisible();
  const { calls, findings } = await inspector.op('probes.latest', { server: id });
  const sent = await inspector.op('trace.rows', { server: id, filter: 'method:tools/call' });
  expect([sent.total, [...new Set(findings.map(({ rule }) => rule))]]).toEqual([calls, ['probe-accepted']]);
  await page.getByRole('button', { name: 'Show call' }).first().click();
  await expect(page).toHaveURL(new RegExp(`row=${findings[0].row}\\b`));
  await expectAccessible(page);
});

test('a snapshot is saved, follows its file, and is updated', async () => {
  const cwd = folder();
  const file = join(cwd, 'server.snapshot.json');
  const { page } = await inspect(laxServer(), { cwd });
  await tab(page, 'Checks').click();
  await tab(page, 'Snapshot').click();
  await page.getByRole('button', { name: 'Save snapshot' }).click();
  await expect(page.getByText('No change since the snapshot')).toBeVisible();
  const saved = readFileSync(file, 'utf8');

  writeFileSync(file, saved.replace('"integer"', '"string"').replace('Takes anything.', 'Takes.'));
  await expect(page.getByText('1 breaking and 0 compatible changes, 1 change of meaning')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Change in tokens' })).toContainText(/\+\d+ lax from/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Update snapshot' }).click();
  await expect(page.getByText('No change since the snapshot')).toBeVisible();
  expect(readFileSync(file, 'utf8')).toBe(saved);
});

test('no tick is left after a restart that fails', async () => {
  const script = join(folder(), 'server.mjs');
  writeFileSync(script, `import ${JSON.stringify(pathToFileURL(fixture('flawed-server.mjs')))};`);
  const { page, inspector, id } = await inspect([NODE, script]);
  await tab(page, 'Checks').click();
  const matrix = page.getByRole('listbox', { name: 'Tools by host' });
  await expect(matrix).toBeVisible();
  writeFileSync(script, 'throw new Error("A typo");');
  await inspector.op('servers.restart', { server: id });
  await expect(page.getByRole('tabpanel', { name: 'Hosts' })).toContainText('A typo');
  await expect(matrix).toBeHidden();
});

test('a result that hosts refuse is not shown as ok', async () => {
  const { page } = await inspect(flawed());
  await item(page, 'prints').click();
  await button(page, 'Run').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(/failed a check[^]*debugging/);
  await expect(page.getByRole('row').filter({ hasText: 'tools/call' })).toContainText('failed a check');
});
