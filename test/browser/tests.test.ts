import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect } from '../support/browser.ts';
import { folder, INSPECTOR, NODE, start } from '../support/process.ts';
import { button, region, run, tab } from '../support/workbench.ts';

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

const SAVED = `version: 1
calls:
  - name: greets by name
    method: tools/call
    params: { name: greet, arguments: { name: Ada } }
    expect: [{ path: "$.content[0].text", equals: "Hello, Ada" }]
# mine
`;

async function project(greeting, saved) {
  const cwd = folder();
  const script = join(cwd, 'server.mjs');
  writeFileSync(script, server(greeting));
  const { page } = await inspect([NODE, 'server.mjs'], { cwd });
  const file = join(cwd, 'inspector.tests.yaml');
  const editor = page.getByRole('textbox', { name: 'Tests as YAML' });
  if (saved) {
    writeFileSync(file, saved);
    await tab(page, 'Tests').click();
    await expect(editor).toContainText('# mine');
  }
  const dialog = page.getByRole('dialog', { name: 'Save as a test' });
  return { page, script, file, editor, dialog, results: region(page, 'Test results') };
}

test('a call saved in the page passes in the CLI, and fails once the server changes', async () => {
  const { page, script, file, dialog } = await project('Hello');
  // From another folder, as the file must find its server by itself.
  const cli = () => start([...INSPECTOR, '--test', file]).done;

  const result = await run(page, 'greet', { name: 'Ada' });
  await button(result, 'Save as a test').click();
  await dialog.getByText('Hello, Ada').click();
  await dialog.getByLabel('Name').fill('greets by name');
  await expect(dialog).toContainText('equals: "Hello, Ada"');
  await expectAccessible(page);
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();

  // A value of the result itself adds to the call that is saved already, and a comment stays.
  appendFileSync(file, '# mine\n');
  await result.getByRole('treeitem', { name: /^id/ }).click();
  await button(result.getByRole('tree'), 'Expect this value').click();
  await button(dialog, 'Add to the saved call').click();
  await expect(dialog).toBeHidden();
  expect(readFileSync(file, 'utf8')).toContain('id", equals: 9007199254740993 }\n# mine\n');
  expect(await cli()).toMatchObject({ code: 0, stdout: expect.stringContaining('pass  greets by name') });

  writeFileSync(script, server('Goodbye'));
  const failed = await cli();
  expect(failed.code).toBe(6);
  expect(failed.stdout).toMatch(/expected: "Hello, Ada"\n +actual: +"Goodbye, Ada"/);
});

test('any request can be saved from Protocol, and the open tab sees it and runs it', async () => {
  const { page, dialog, results } = await project('Goodbye', SAVED);
  await region(page, 'Protocol')
    .getByRole('row', { name: /tools\/list/ })
    .click();
  await button(page.getByRole('group', { name: 'Detail' }), 'Save as a test').click();
  await expect(dialog).toContainText('method: tools/list');
  await dialog.getByLabel('Name').press('Enter');
  await expect(results).toContainText('2 calls');
  await button(page, 'Run all').click();
  await expect(results).toContainText('1 passed 1 failed');
  await expect(results).toContainText('Actual"Goodbye, Ada"');
  await expectAccessible(page);
});

test('edits outlive a reload, and merge with Save as a test and with a change on disk', async () => {
  const { page, file, editor, dialog, results } = await project('Hello', SAVED);
  await editor.press('ControlOrMeta+End');
  await page.keyboard.insertText('oops: 1');
  await expect(results).toContainText('Unknown key "oops"');
  await page.reload();
  await expect(editor).toContainText('oops: 1');
  await button(page, 'Revert').click();
  await expect(editor).not.toContainText('oops: 1');
  await button(page, 'Undo').click();
  await editor.press('ControlOrMeta+End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.insertText('    # typed');
  await region(page, 'Protocol')
    .getByRole('row', { name: /tools\/list/ })
    .first()
    .click();
  await button(page.getByRole('group', { name: 'Detail' }), 'Save as a test').click();
  await dialog.getByLabel('Name').fill('saved meanwhile');
  await button(dialog, 'Save').click();
  await expect(editor).toContainText(/saved meanwhile.*# typed/);
  await editor.focus();
  writeFileSync(file, `# first\n${readFileSync(file, 'utf8')}# theirs\n`);
  await expect(editor).toContainText('# theirs');
  await page.keyboard.insertText(' on');
  await expect(editor).toContainText(/^# first.*# typed on.*# theirs/);

  // Ctrl+Z takes back only what was typed.
  for (let count = 0; count < 5; count++) await page.keyboard.press('ControlOrMeta+z');
  await expect(editor).toContainText(/^# first.*saved meanwhile.*oops: 1.*# theirs/);
});

test('a conflict is saved over neither side, and choosing one keeps the other changes', async () => {
  const onDisk = `# first\n${SAVED}# theirs\n`;
  const { page, file, editor, results } = await project('Goodbye', onDisk);
  await editor.fill(onDisk.replace('Hello', 'Goodbye'));
  writeFileSync(file, onDisk.replace('Hello', 'Ciao').replace('# first', '# changed'));
  await editor.press('ControlOrMeta+Enter');
  await expect(page.getByText('Nothing was saved')).toBeVisible();
  expect(readFileSync(file, 'utf8')).toContain('Ciao');
  await button(page, "Use the file's lines").click();
  await expect(editor).toContainText('Ciao');
  await button(page, 'Undo').click();
  await button(page, 'Use my lines').click();
  await editor.press('ControlOrMeta+Enter');
  await expect(results).toContainText('1 passed');
  expect(readFileSync(file, 'utf8')).toMatch(/# changed.*Goodbye.*# mine.*# theirs/s);
});

test('Undo is for the last replacement, until the next edit', async () => {
  const { page, editor } = await project('Hello', SAVED);
  await editor.fill('dropped');
  await button(page, 'Revert').click();
  await editor.fill('# kept');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await expect(button(page, 'Undo')).toBeHidden();
});
