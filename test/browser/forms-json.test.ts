import { test } from 'vitest';
import { expect, reloadAfterTest } from '../support/browser.ts';
import { onEnd } from '../support/lifetime.ts';
import { openForm, shopSchema, takes } from './forms-support.ts';

test('half-typed JSON in a field is never rewritten, and blocks Run until it is whole', async () => {
  const { page, field, view, menu, calls, sent } = await openForm({
    loose: takes({ payload: {}, options: { type: 'object' } }),
  });
  for (const typed of ['[', '["', '["x', '["x"', '["x"]']) {
    await field('payload').press(typed.at(-1));
    await expect(field('payload')).toHaveText(typed);
  }
  await field('payload').fill('null');
  for (const left of ['nul', 'nu', 'n']) {
    await field('payload').press('Backspace');
    await expect(field('payload')).toHaveText(left);
  }
  await field('payload').press('Backspace');

  await menu('options', 'Edit as JSON');
  await field('options').pressSequentially('{oops');
  await expect(field('options')).toHaveAccessibleDescription(/Not valid JSON: line 1, column 2/);
  await page.keyboard.press('Control+Enter');
  await view('JSON');
  await expect(field('Arguments')).toContainText('"options": {oops');
  await view('Form');
  await field('options').fill('{ "a": 1.0 }');
  expect(await sent(() => page.keyboard.press('Control+Enter'))).toBe('{"options":{"a":1.0}}');
  expect(calls()).toHaveLength(1);
  await menu('options', 'Edit as a field');
  await expect(field('a')).toHaveText('1.0');
});

test('the JSON view completes, marks errors, and is the same draft as the form', async () => {
  const { page, field, button, view, sent } = await openForm({ order: shopSchema(0) });
  const editor = field('Arguments');
  await view('JSON');
  // With the editor's own keys: `fill` presses Delete at once, before it may have noticed the selection.
  await editor.press('ControlOrMeta+a');
  await editor.press('Delete');
  await editor.pressSequentially('{"pri');
  await page.getByRole('option', { name: /^"priority"/ }).click();
  await page.keyboard.press('Control+Space');
  await page.getByRole('option', { name: '"high"' }).click();
  await expect(editor).toHaveText('{"priority": "high"');
  await expect(page.getByText(/^Not valid JSON: line 1, column 20: expected \}/).first()).toBeVisible();

  await view('Form');
  await expect(editor).toHaveText('{"priority": "high"');
  const text = '{ "x": 1e400,  "ship": {"zip": 12345}, "gift": "no", "priority": "high" }';
  await editor.fill(text);
  await expect(editor.locator('.cm-lintRange-warning')).toContainText(['12345', '"no"']);
  await button('Show the form').click();
  await expect(field('priority')).toHaveValue('high');
  await expect(field('zip')).toHaveText('12345');
  await view('JSON');
  expect(await editor.textContent()).toBe(text);

  await view('Form');
  await field('street').fill('a');
  expect(await sent()).toBe('{"x":1e400,"ship":{"street":"a","zip":12345},"gift":"no","priority":"high"}');
});

test('the editor is loaded on demand, takes the focus, and is a plain text box if it cannot load', async () => {
  const { page, field, menu, view, sent } = await openForm({ plain: takes({ word: { type: 'string' } }) });
  await menu('word', 'Edit as JSON');
  await expect(field('word')).toBeFocused();
  await expect(field('word')).toHaveClass(/cm-content/);

  reloadAfterTest();
  onEnd(() => page.unrouteAll());
  await page.route('**/code-mirror-*.js', (route) => route.abort());
  await page.reload();
  await view('JSON');
  await field('Arguments').fill('{"word":1}');
  await expect(field('Arguments')).toHaveValue('{"word":1}');
  expect(await sent()).toBe('{"word":1}');
});

test('a broken schema leaves a way to send anything', async () => {
  const roots = { absent: undefined, wordy: '"object"', never: 'false', endless: '{"allOf":[{"$ref":"#"}]}' };
  const { page, field, choose, sent } = await openForm({
    partly: takes({
      remote: { $ref: 'https://example.test/a.json' },
      typo: { type: 'str' },
      fine: { type: 'string', pattern: '(', description: '<img src=x onerror=alert(1)>' },
    }),
    ...roots,
  });
  await expect(field('remote')).toHaveAccessibleDescription(/\$ref https:\/\/example.test\/a.json/);
  await expect(field('fine')).toHaveAccessibleDescription(/<img src=x/);
  await expect(page.getByText(/^Not checked/)).toBeVisible();
  await field('remote').fill('[1]');
  await field('fine').fill('x');
  expect(await sent()).toBe('{"remote":[1],"fine":"x"}');

  for (const name of Object.keys(roots)) {
    await choose(name);
    await expect(field('Arguments')).toHaveText('{}');
    await field('Arguments').fill(`{"${name}":1}`);
    expect(await sent()).toBe(`{"${name}":1}`);
  }
});

test('thousands of properties and items are shown a page at a time, and all are sent', async () => {
  const wide = Array.from({ length: 5000 }, (_, index) => [`p${index}`, { type: 'integer' }]);
  const { page, field, button, choose, view, sent } = await openForm({
    wide: takes(Object.fromEntries(wide)),
    order: shopSchema(0),
  });
  await button('Next page of Arguments').click();
  await field('p50').fill('x');
  await page.getByPlaceholder('Find in Arguments').fill('p4999');
  await field('p4999').fill('1');
  await expect(page.getByText('p50 must be an integer, not a string')).toBeVisible();
  expect(await sent()).toBe('{"p50":"x","p4999":1}');

  const items = Array.from({ length: 5000 }, (_, index) => ({ sku: `s${index}`, quantity: 1 }));
  await choose('order');
  await view('JSON');
  await field('Arguments').fill(JSON.stringify({ items }));
  await view('Form');

  await button('Add item to items').click();
  await page.keyboard.type('last');
  await expect(page.getByText('5,001–5,001 of 5,001')).toBeVisible();
  await button('Previous page of items').click();
  expect(await page.locator('.form-row').count()).toBeLessThan(200);
  expect(await sent()).toBe(JSON.stringify({ items: [...items, { sku: 'last' }] }));
});

test('a large file is summed up and sent whole, and one past the limit is refused', async () => {
  const { page, sent } = await openForm({
    upload: takes({ data: { type: 'string', contentEncoding: 'base64url' } }),
  });
  const input = page.locator('.form-row input[type="file"]');
  const buffer = Buffer.alloc(1_500_001, 0xfb);
  await input.setInputFiles({ name: 'big.bin', mimeType: 'application/octet-stream', buffer });
  await expect(page.getByText('2,000,002 characters')).toBeVisible();
  await input.evaluate((element) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(32 * 2 ** 20 + 1)], 'huge.bin'));
    element.files = transfer.files;
    element.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(page.getByText('huge.bin is larger than the limit of 32 MiB.')).toBeVisible();
  expect((await sent()) === `{"data":"${buffer.toString('base64url')}"}`).toBe(true);
});
