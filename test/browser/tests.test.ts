import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { audit } from '../support/accessible.ts';
import { expect, openPage } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder, INSPECTOR, NODE, start } from '../support/process.ts';
import { region, run, tab } from '../support/workbench.ts';

const server = (greeting) => `
import { createInterface } from 'node:readline';
const inputSchema = { type: 'object', properties: { name: { type: 'string' } } };
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const result = JSON.stringify({
    initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 'greeter', version: '1' } },
    'tools/list': { tools: [{ name: 'greet', inputSchema }] },
    'tools/call': { content: [{ type: 'text', text: '${greeting}, ' + params?.arguments?.name }], structuredContent: { id: 'BIG' } },
  }[method] ?? {}).replace('"BIG"', '9007199254740993');
  if (id !== undefined) console.log('{"jsonrpc":"2.0","id":' + id + ',"result":' + result + '}');
}`;

test('a call saved in the page passes in the CLI, and fails once the server changes', async () => {
  const home = folder();
  const [script, file] = [join(home, 'server.mjs'), join(home, 'inspector.tests.yaml')];
  writeFileSync(script, server('Hello'));
  const page = await openPage(await launchInspector({ home, args: [NODE, 'server.mjs'] }));
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog', { name: 'Save as a test' });
  // From another folder, as the file must find its server by itself.
  const cli = () => start([...INSPECTOR, '--test', file]).done;

  const result = await run(page, 'greet', { name: 'Ada' });
  await button('Save as a test', result).click();
  await dialog.getByText('Hello, Ada').click();
  await dialog.getByLabel('Name').fill('greets by name');
  await expect(dialog).toContainText('equals: "Hello, Ada"');
  await audit(page);
  await button('Save', dialog).click();
  await expect(dialog).toBeHidden();

  // A value of the result itself adds to the call that is saved already, and a comment stays.
  appendFileSync(file, '# mine\n');
  await result.getByRole('treeitem', { name: /^id/ }).click();
  await button('Expect this value', result.getByRole('tree')).click();
  await button('Add to the saved call', dialog).click();
  await expect(dialog).toBeHidden();
  expect(readFileSync(file, 'utf8')).toContain('id", equals: 9007199254740993 }\n# mine\n');
  expect(await cli()).toMatchObject({ code: 0, stdout: expect.stringContaining('pass  greets by name') });

  writeFileSync(script, server('Goodbye'));
  const failed = await cli();
  expect(failed.code).toBe(6);
  expect(failed.stdout).toMatch(/expected: "Hello, Ada"\n +actual: +"Goodbye, Ada"/);

  // Any request can be saved from Protocol, and the open tab sees it.
  await tab(page, 'Tests').click();
  const editor = page.getByRole('textbox', { name: 'Tests as YAML' });
  const results = page.getByRole('region', { name: 'Test results' });
  await region(page, 'Protocol')
    .getByRole('row', { name: /tools\/list/ })
    .click();
  await button('Save as a test', page.getByRole('group', { name: 'Detail' })).click();
  await expect(dialog).toContainText('method: tools/list');
  await dialog.getByLabel('Name').press('Enter');
  await expect(results).toContainText('2 calls');
  await button('Restart').click();
  await button('Run all').click();
  await expect(results).toContainText('1 passed 1 failed');
  await expect(results).toContainText('Actual"Goodbye, Ada"');
  await audit(page);

  // Edits outlive a reload, and merge with Save as a test and with a change on disk, under a cursor that stays.
  await editor.press('ControlOrMeta+End');
  await page.keyboard.insertText('oops: 1');
  await expect(results).toContainText('Unknown key "oops"');
  await page.reload();
  await expect(editor).toContainText('oops: 1');
  await button('Revert').click();
  await expect(editor).not.toContainText('oops: 1');
  await button('Undo').click();
  await editor.press('ControlOrMeta+End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.insertText('    # typed');
  await region(page, 'Protocol')
    .getByRole('row', { name: /tools\/list/ })
    .first()
    .click();
  await button('Save as a test', page.getByRole('group', { name: 'Detail' })).click();
  await dialog.getByLabel('Name').fill('saved meanwhile');
  await button('Save', dialog).click();
  await expect(editor).toContainText(/saved meanwhile.*# typed/);
  await editor.focus();
  writeFileSync(file, `# first\n${readFileSync(file, 'utf8')}# theirs\n`);
  await expect(editor).toContainText('# theirs');
  await page.keyboard.insertText(' on');
  await expect(editor).toContainText(/^# first.*# typed on.*# theirs/);

  // Ctrl+Z takes back only what was typed.
  for (let count = 0; count < 5; count++) await page.keyboard.press('ControlOrMeta+z');
  await expect(editor).toContainText(/^# first.*saved meanwhile.*oops: 1.*# theirs/);

  // A conflict is saved over neither side, and choosing one keeps the other's changes elsewhere.
  const onDisk = readFileSync(file, 'utf8');
  await editor.fill(onDisk.replace('Hello', 'Goodbye'));
  writeFileSync(file, onDisk.replace('Hello', 'Ciao').replace('# first', '# changed'));
  await editor.press('ControlOrMeta+Enter');
  await expect(page.getByText('Nothing was saved')).toBeVisible();
  expect(readFileSync(file, 'utf8')).toContain('Ciao');
  await button("Use the file's lines").click();
  await expect(editor).toContainText('Ciao');
  await button('Undo').click();
  await button('Use my lines').click();
  await editor.press('ControlOrMeta+Enter');
  await expect(results).toContainText('3 passed');
  expect(readFileSync(file, 'utf8')).toMatch(/# changed.*Goodbye.*# mine.*# theirs/s);

  // Undo is for the last replacement only until the next edit.
  await editor.fill('dropped');
  await button('Revert').click();
  await editor.fill('# kept');
  await button('Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await expect(button('Undo')).toBeHidden();
});
