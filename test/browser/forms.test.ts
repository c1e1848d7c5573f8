import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect } from '../support/browser.ts';
import { zod } from '../support/servers.ts';
import { controlsOf, openForm, shopSchema, takes } from './forms-support.ts';

test("pydantic's order is filled in, warned about and sent as entered", async () => {
  const { page, field, button, group, sent } = await openForm({ order: shopSchema(0) });
  await expect(page.getByLabel('country')).toContainText('not set · default US');
  expect(await sent()).toBe('{}');

  await page.getByLabel('zip').fill('abc');
  await expect(field('zip')).toHaveAccessibleDescription(/must match \^\\d\{5\}\$/);
  await expect(page.getByText('Required but not set: items, pay, ship.street')).toBeVisible();
  expect(await sent()).toBe('{"ship":{"zip":"abc"}}');

  await field('street').fill(' 1 Main St ');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('01234');
  for (const sku of ['gone', 'ねじ']) {
    await button('Add item to items').click();
    await page.keyboard.insertText(sku);
  }
  await group('items[1]').getByLabel('quantity').fill('2');
  await button('Unset items').click();
  await button('Undo').click();
  await button('Remove items[0]').click();
  await field('pay').selectOption('Card');
  await field('number').fill('4242');
  await field('pay').selectOption('Bank');
  await field('iban').fill('DE89');
  await field('priority').selectOption('high');
  await field('gift').selectOption('false');
  await button('Add key to extras').click();
  await page.keyboard.type('wrap');
  await field('wrap').fill('3');
  await field('when').fill('2030-01-02');
  await expect(page.getByText('Matches the schema')).toBeVisible();
  expect(await sent(() => page.keyboard.press('Control+Enter'))).toBe(
    '{"ship":{"street":" 1 Main St ","zip":"01234"},"items":[{"sku":"ねじ","quantity":2}],' +
      '"pay":{"kind":"bank","iban":"DE89"},"priority":"high","gift":false,"extras":{"wrap":3},"when":"2030-01-02"}',
  );
  await expectAccessible(page, ['light']);
});

test("Zod accepts what its own schema's form makes, by hand and as an example", async () => {
  const { page, field, button, choose } = controlsOf((await inspect(zod())).page);
  const result = page.getByRole('region', { name: 'Result' });
  await choose('book');
  await expect(field('title')).toHaveAccessibleDescription('Shown in every invitation. length ≥ 3');
  await field('title').fill('Plan');
  await page.locator('input[type="datetime-local"]').evaluate((input) => {
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(input, '2030-01-02T09:30');
    input.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await expect(field('starts')).toHaveValue(/^2030-01-02T09:30:00(Z|[+-]\d\d:\d\d)$/);
  await field('starts').fill('2030-01-02T09:30:00Z');
  await field('room').selectOption('null');
  await button('Set position').click();
  await page.keyboard.type('35.6');
  await page.keyboard.press('Tab');
  await page.keyboard.type('139.7');
  await field('notify').selectOption('phone');
  await field('digits').fill('0123');
  await field('Variant').selectOption('number');
  await field('budget').fill('12');
  await button('Set agenda').click();
  await page.keyboard.type('top');
  await button('Add item to subtopics').click();
  await page.keyboard.type('inner');
  const chooser = page.waitForEvent('filechooser');
  await button('Choose a file for slides').click();
  await (
    await chooser
  ).setFiles({ name: 'a.bin', mimeType: 'image/png', buffer: Buffer.from([0, 251, 255]) });
  await expect(field('slides')).toHaveValue('APv/');
  await button('Run').click();
  await expect(result).toContainText(
    'Accepted {"title":"Plan","starts":"2030-01-02T09:30:00Z","seats":8,"room":null,"position":[35.6,139.7],' +
      '"notify":{"by":"phone","digits":"0123"},"budget":12,' +
      '"agenda":{"heading":"top","subtopics":[{"heading":"inner"}]},"slides":"APv/"}',
  );

  await button('Fill with an example').click();
  await expect(field('title')).toHaveValue('example');
  await button('Run').click();
  await expect(result).toContainText('Accepted {"title":"example"');
  await button('Undo').click();
  await expect(field('title')).toHaveValue('Plan');
});

test('unset, null and empty are told apart, on the page and on the wire', async () => {
  const { page, field, button, menu, sent } = await openForm({
    states: takes(
      {
        note: { anyOf: [{ type: 'string' }, { type: 'null' }], default: null },
        cursor: { type: ['null', 'string'] },
        size: { anyOf: [{ enum: ['a', 'b'] }, { type: 'null' }] },
        level: { anyOf: [{ $ref: '#/$defs/Level' }, { type: 'null' }] },
        tags: { type: 'array', items: { type: 'string' } },
      },
      { $defs: { Level: { enum: ['low', 'high'] } } },
    ),
  });
  await expect(field('note')).toHaveAttribute('placeholder', 'not set · default null');
  await expect(field('size').locator('option')).toHaveText(['not set', 'a', 'b', 'null']);
  await field('note').pressSequentially('a');
  await field('cursor').fill('x');
  await field('level').selectOption('low');
  await expect(page.getByText('Matches the schema')).toBeVisible();
  expect(await sent()).toBe('{"note":"a","cursor":"x","level":"low"}');

  await field('note').fill('');
  await field('cursor').press('Alt+Enter');
  await page.getByRole('menuitem', { name: 'Set to null' }).press('Enter');
  await expect(field('cursor')).toHaveAttribute('placeholder', 'null');
  await expect(field('cursor')).toBeFocused();
  await expect(field('note')).toHaveAttribute('placeholder', 'empty string');
  await field('size').selectOption('null');
  await field('level').selectOption('');
  await menu('tags', 'Set to an empty array');
  await expect(page.getByText('empty array')).toBeVisible();
  expect(await sent()).toBe('{"note":"","cursor":null,"size":null,"tags":[]}');

  await field('note').press('Backspace');
  for (const name of ['cursor', 'size', 'tags']) await button(`Unset ${name}`).click();
  expect(await sent()).toBe('{}');
});

test('numbers keep their digits, and objects stay objects through $ref and allOf', async () => {
  const { page, field, sent } = await openForm({
    exact: takes(
      {
        id: { type: 'integer' },
        price: { type: 'number', maximum: 1 },
        count: { type: 'integer' },
        owner: { $ref: '#/definitions/Named' },
        pet: { allOf: [{ $ref: '#/definitions/Aged' }, { properties: { breed: { type: 'string' } } }] },
      },
      {
        $schema: 'http://json-schema.org/draft-07/schema#',
        required: ['owner', 'pet'],
        definitions: {
          Named: { type: 'object', properties: { nickname: { type: 'string' } } },
          Aged: { type: 'object', properties: { years: { type: 'integer' } } },
        },
      },
    ),
  });
  const typed = {
    id: '9007199254740993',
    price: '1.10',
    count: '"2"',
    nickname: '{}',
    years: '3',
    breed: 'a\nb',
  };
  for (const [name, text] of Object.entries(typed)) await field(name).pressSequentially(text);
  await expect(page.getByText('must be an integer, not a string')).toBeVisible();
  await expect(page.getByText('must be at most 1')).toBeVisible();
  expect(await sent()).toBe(
    '{"id":9007199254740993,"price":1.10,"count":"2","owner":{"nickname":"{}"},"pet":{"years":3,"breed":"a\\nb"}}',
  );
});

test('an input method composes undisturbed, and its Enter runs nothing', async () => {
  const { page, field, calls, sent } = await openForm({
    words: takes({ city: { type: 'string', minLength: 9 }, free: {} }),
  });
  const keys = await page.context().newCDPSession(page);
  async function compose() {
    for (const text of ['t', 'と', 'とう', 'とうきょう']) {
      await keys.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    }
    await expect(page.getByText('must have at least 9 characters')).toBeVisible();
    const enter = { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 };
    for (const modifiers of [0, 2]) await keys.send('Input.dispatchKeyEvent', { ...enter, modifiers });
    await keys.send('Input.insertText', { text: '東京' });
  }
  await field('city').focus();
  await compose();
  await field('free').pressSequentially('"');
  await compose();
  await page.keyboard.type('"');
  expect(await sent()).toBe('{"city":"東京","free":"東京"}');
  expect(calls()).toHaveLength(1);
});
