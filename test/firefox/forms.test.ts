import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { textAt } from '@inspector/json/text';
import { afterEach, test } from 'vitest';
import { folder, NODE } from '../support/process.ts';
import { everything, fixture, zod } from '../support/servers.ts';
import { button, field, item, region, tab } from '../support/workbench.ts';
import { checkPages, expect, inspect } from './firefox.ts';
import { fill, insert } from './input.ts';

afterEach(checkPages);

/** `sent` runs the tool, and resolves with the exact text of the arguments that reached the server. */
async function openForm(properties) {
  const [tools, calls] = [join(folder(), 'tools.json'), join(folder(), 'calls.jsonl')];
  writeFileSync(
    tools,
    JSON.stringify({ tools: [{ name: 'form', inputSchema: { type: 'object', properties } }] }),
  );
  writeFileSync(calls, '');
  const { page } = await inspect([NODE, fixture('schema-server.mjs'), tools, calls]);
  await item(page, 'form').click();
  const lines = () => readFileSync(calls, 'utf8').split('\n').slice(0, -1);
  async function sent() {
    const before = lines().length;
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect.poll(() => lines().length).toBe(before + 1);
    return textAt(lines().at(-1), ['params', 'arguments']);
  }
  return { page, sent };
}

test('numbers keep their digits, and text its Japanese and its lines, in the form and as JSON', async () => {
  const { page, sent } = await openForm({
    id: { type: 'integer' },
    price: { type: 'number', maximum: 1 },
    note: { type: 'string' },
    free: {},
  });
  const height = async () => (await field(page, 'note').boundingBox()).height;
  const oneLine = await height();
  await field(page, 'id').pressSequentially('9007199254740993');
  await field(page, 'price').pressSequentially('1.10');
  await field(page, 'note').focus();
  for (const line of ['抹茶 🍵', 'ほうじ茶']) {
    await insert(page, line);
    await page.keyboard.press('Enter');
  }
  await fill(field(page, 'free'), '[1e400,"玉露"]');
  await expect(page.getByText('must be at most 1')).toBeVisible();
  expect(await height()).toBeGreaterThan(2 * oneLine);
  expect(await sent()).toBe(
    '{"id":9007199254740993,"price":1.10,"note":"抹茶 🍵\\nほうじ茶\\n","free":[1e400,"玉露"]}',
  );

  await field(page, 'Request').getByRole('radio', { name: 'JSON' }).click();
  const editor = page.locator('.cm-content[aria-label=Arguments]');
  await expect(editor).toContainText('9007199254740993');
  await editor.press('ControlOrMeta+a');
  await editor.pressSequentially('{"note":"');
  await insert(page, '煎茶');
  await page.keyboard.type('","id":-0}');
  expect(await sent()).toBe('{"note":"煎茶","id":-0}');
  await field(page, 'Request').getByRole('radio', { name: 'Form' }).click();
  await expect(field(page, 'note')).toHaveValue('煎茶');
});

test('choices, lists, maps, null, a password and formats are sent as entered', async () => {
  const { page, sent } = await openForm({
    gift: { type: 'boolean' },
    size: { enum: ['小', '大'] },
    tags: { type: 'array', items: { type: 'string' } },
    extras: { type: 'object', additionalProperties: { type: 'integer' } },
    cursor: { type: ['string', 'null'] },
    pin: { type: 'string', format: 'password' },
    day: { type: 'string', format: 'date' },
    key: { type: 'string', format: 'uuid' },
    cups: { type: 'array', uniqueItems: true, items: { enum: ['red', 'blue'] } },
  });
  await field(page, 'gift').selectOption('false');
  await field(page, 'size').selectOption('大');
  for (const tag of ['gone', 'ねじ']) {
    await button(page, 'Add item to tags').click();
    await insert(page, tag);
  }
  await button(page, 'Remove tags[0]').click();
  await button(page, 'Add key to extras').click();
  await page.keyboard.type('wrap');
  await fill(field(page, 'wrap'), '3');
  await field(page, 'cursor').press('Alt+Enter');
  await page.getByRole('menuitem', { name: 'Set to null' }).press('Enter');
  await expect(field(page, 'cursor')).toBeFocused();
  await fill(field(page, 'pin'), '0123');
  await fill(field(page, 'day'), '2030-01-02');
  await button(page, 'More for key').click();
  await page.getByRole('menuitem', { name: 'Set to a random UUID' }).click();
  await button(page, 'Add item to cups').click();
  await field(page, 'cups[0]').selectOption('blue');
  await expect(page.getByText('Matches the schema')).toBeVisible();
  expect(JSON.parse(await sent())).toEqual({
    gift: false,
    size: '大',
    tags: ['ねじ'],
    extras: { wrap: 3 },
    cursor: null,
    pin: '0123',
    day: '2030-01-02',
    key: expect.stringMatching(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/),
    cups: ['blue'],
  });
});

test('a moment is picked by its day and keeps its time, since Firefox has no picker for a time', async () => {
  const { page, sent } = await openForm({
    starts: { type: 'string', format: 'date-time' },
    opens: { type: 'string', format: 'time' },
  });
  await expect(page.getByRole('button', { name: /^Pick / })).toHaveAccessibleName('Pick starts');
  // The picker itself is outside the page.
  const pick = (day) =>
    page.locator('input[type=date]').evaluate((input, value) => {
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, value);
      input.dispatchEvent(new Event('input', { bubbles: true }));
    }, day);
  await pick('2030-01-02');
  await expect(field(page, 'starts')).toHaveValue(/^2030-01-02T00:00:00(Z|[+-]\d\d:\d\d)$/);
  await fill(field(page, 'starts'), '2030-01-02T09:30:15+09:00');
  await pick('2031-03-04');
  expect(await sent()).toBe('{"starts":"2031-03-04T09:30:15+09:00"}');
});

test('Zod accepts a form with a tuple, unions, a tree and a file', async () => {
  const { page } = await inspect(zod());
  await item(page, 'book').click();
  await fill(field(page, 'title'), '茶会の計画');
  await fill(field(page, 'starts'), '2030-01-02T09:30:00Z');
  await field(page, 'room').selectOption('null');
  await button(page, 'Set position').click();
  await page.keyboard.type('35.6');
  await page.keyboard.press('Tab');
  await page.keyboard.type('139.7');
  await field(page, 'notify').selectOption('phone');
  await fill(field(page, 'digits'), '0123');
  await field(page, 'Variant').selectOption('number');
  await fill(field(page, 'budget'), '12');
  await button(page, 'Set agenda').click();
  await page.keyboard.type('top');
  await button(page, 'Add item to subtopics').click();
  await page.keyboard.type('inner');
  const path = join(folder(), '資料 1.bin');
  writeFileSync(path, Buffer.from([0, 251, 255]));
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a file for slides').click(),
  ]);
  await chooser.setFiles(path);
  await expect(field(page, 'slides')).toHaveValue('APv/');
  await button(page, 'Run').click();
  await expect(region(page, 'Result')).toContainText(
    'Accepted {"title":"茶会の計画","starts":"2030-01-02T09:30:00Z","seats":8,"room":null,"position":[35.6,139.7],' +
      '"notify":{"by":"phone","digits":"0123"},"budget":12,' +
      '"agenda":{"heading":"top","subtopics":[{"heading":"inner"}]},"slides":"APv/"}',
  );
});

test("a server's completions open under their field", async () => {
  const { page } = await inspect(everything());
  await tab(page, 'Prompts').click();
  await item(page, 'completable-prompt').click();
  const input = field(page, 'department');
  await input.pressSequentially('S');
  const option = item(page, 'Sales');
  await expect(option).toBeVisible();
  const [above, below] = [await input.boundingBox(), await option.boundingBox()];
  expect(Math.abs(below.x - above.x)).toBeLessThan(20);
  expect(Math.abs(below.y - above.y - above.height)).toBeLessThan(20);
  await option.click();
  await expect(input).toHaveValue('Sales');
});
