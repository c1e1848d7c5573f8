// Each SDK's own schema is filled in field by field, and the server says what it understood.

import { test } from 'vitest';
import { controlsOf } from '../browser/forms-support.ts';
import { expect, inspect } from '../support/browser.ts';
import { region, run, tab } from '../support/workbench.ts';
import { depot } from './depots.ts';

/** 2^53 + 1, which a double cannot hold. */
const LARGE = '9007199254740993';
const SHARED = {
  to: { city: '京都', floor: 255 },
  speed: 'express',
  tags: ['glass', 'top'],
  counts: { cups: -2 },
  due: '2030-01-02T09:30:00Z',
  extra: { any: [true, null] },
  position: [35.5, 139.25],
  fragile: true,
};

async function open(sdk, transport) {
  const { target, settings } = await depot(sdk, transport);
  const { page, inspector } = await inspect(target, { connectionTimeout: 0, ...settings });
  await inspector.connected();
  const form = controlsOf(page);
  const { field, button, group } = form;
  /** Presses a button that puts the focus in a new field, and types there and in those after it. */
  async function enter(name, first, ...rest) {
    await button(name).click();
    await page.keyboard.insertText(first);
    for (const text of rest) {
      await page.keyboard.press('Tab');
      await page.keyboard.insertText(text);
    }
  }

  await form.choose('ship');
  await field('id').fill(LARGE);
  await group('to').getByLabel('city').fill('京都');
  await group('to').getByLabel('floor').fill('1.5');
  await expect(field('floor')).toHaveAccessibleDescription(/must be .*integer/);
  await field('floor').fill('255');
  await field('speed').selectOption('express');
  for (const tag of SHARED.tags) await enter('Add item to tags', tag);
  await enter('Add key to counts', 'cups');
  await field('cups').fill('-2');
  await field('due').fill(SHARED.due);
  await field('extra').fill(JSON.stringify(SHARED.extra));
  await field('fragile').selectOption('true');

  /** The text of the result of the call. */
  async function understood() {
    await expect(page.getByText('Matches the schema')).toBeVisible();
    await button('Run').click();
    await expect(region(page, 'Result')).toContainText(/ok ·.*\{"id":/);
    return /^\{"id":.*\}$/m.exec(await region(page, 'Result').innerText())[0];
  }
  return { ...form, enter, understood };
}

async function useTheRest(page) {
  await expect(await run(page, 'stock')).toContainText('2026-01-02T03:04:05Z');
  await expect(await run(page, 'cities')).toContainText('Kyoto');
  await expect(await run(page, 'track', { code: 'A1' })).toContainText(
    /tool error[^]*No parcel has the code A1/,
  );
  await tab(page, 'Prompts').click();
  await expect(await run(page, 'apology', { customer: 'Åse' })).toContainText('Apologise to Åse');
  await tab(page, 'Resources').click();
  await expect(await run(page, 'parcel', { code: 'B2' })).toContainText('Parcel B2');
}

test('Go', async () => {
  const { page, field, menu, enter, group, understood } = await open('go', 'stdio');
  await menu('note', 'null');
  await enter('Set sender', 'Oslo');
  for (const byte of ['0', '251']) await enter('Add item to label', byte);
  for (const number of SHARED.position) await enter('Add item to position', String(number));
  await enter('Add key to options', 'wrap');
  await field('wrap').fill('"paper"');
  await expect(group('sender').getByLabel('city')).toHaveValue('Oslo');
  const text = await understood();
  expect(JSON.parse(text)).toMatchObject({
    ...SHARED,
    sender: { city: 'Oslo' },
    label: 'APs=',
    options: { wrap: 'paper' },
  });
  // The SDK itself passes the arguments through a double.
  expect(text).toContain('"id":9007199254740992,');
  await useTheRest(page);
});

test('Rust', async () => {
  const { page, field, enter, group, understood } = await open('rust', 'http');
  await expect(field('speed').locator('option')).toHaveText([
    'not set',
    'standard (Within a week)',
    'express (By tomorrow)',
    'null',
  ]);
  await field('id').fill('18446744073709551615');
  await field('payment').selectOption('invoice');
  await field('days').fill('30');
  await field('Variant').selectOption('{ Neighbour }');
  await field('name').fill('Kari');
  await field('cover').selectOption('UpTo');
  await field('value').fill('500');
  await enter('Add key to floors', '3');
  await field('3').fill('attic');
  await field('day').fill('2030-01-02');
  await enter('Add item to label', '251');
  await enter('Set position', '35.5', '139.25');
  await page.getByRole('button', { name: 'Set box' }).click();
  await group('box').getByLabel('label', { exact: true }).fill('outer');
  await page.getByRole('button', { name: 'Add item to inside' }).click();
  await group('inside[0]').getByLabel('label', { exact: true }).fill('inner');
  const text = await understood();
  expect(JSON.parse(text)).toMatchObject({
    ...SHARED,
    payment: { kind: 'invoice', days: 30 },
    handover: { Neighbour: { name: 'Kari' } },
    cover: { type: 'UpTo', value: 500 },
    floors: { 3: 'attic' },
    day: '2030-01-02',
    label: [251],
    box: { label: 'outer', inside: [{ label: 'inner' }] },
  });
  expect(text).toContain('"id":18446744073709551615,');
  await useTheRest(page);
});

test('Java', async () => {
  const { page, field, enter, understood } = await open('java', 'http');
  await field('payment').selectOption('card');
  await field('last4').fill('0042');
  await field('day').fill('2030-01-02');
  await field('price').fill('12.25');
  await enter('Add item to label', '7');
  for (const number of SHARED.position) await enter('Add item to position', String(number));
  const text = await understood();
  expect(JSON.parse(text)).toMatchObject({
    ...SHARED,
    payment: { last4: '0042' },
    day: '2030-01-02',
    price: 12.25,
    label: 'Bw==',
  });
  expect(text).toContain(`"id":${LARGE},`);
  await useTheRest(page);
});

test('FastMCP', async () => {
  const { page, field, button, enter, understood } = await open('fastmcp', 'stdio');
  await field('payment').selectOption('invoice');
  await field('days').fill('30');
  await field('within').fill('PT2H');
  await field('Variant').selectOption('string');
  await field('price').fill('1.10');
  const chooser = page.waitForEvent('filechooser');
  await button('Choose a file for label').click();
  await (
    await chooser
  ).setFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('this way up') });
  await expect(field('label')).toHaveValue('dGhpcyB3YXkgdXA=');
  await enter('Set position', '35.5', '139.25');
  await enter('Set box', 'outer');
  await enter('Add item to inside', 'inner');
  const text = await understood();
  expect(JSON.parse(text)).toMatchObject({
    ...SHARED,
    // A set has no order.
    tags: expect.arrayContaining(SHARED.tags),
    payment: { kind: 'invoice', days: 30 },
    within: 'PT2H',
    price: '1.10',
    label: 'this way up',
    box: { label: 'outer', inside: [{ label: 'inner' }] },
  });
  expect(text).toContain(`"id":${LARGE},`);
  await useTheRest(page);
});
