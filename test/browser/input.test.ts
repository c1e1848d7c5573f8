import { describe, test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect } from '../support/browser.ts';
import { perSuite } from '../support/lifetime.ts';
import { asking, everything, flawed, live } from '../support/servers.ts';
import { button, region, run, tab } from '../support/workbench.ts';

const inputOf = (page) => page.getByRole('region', { name: 'Input' });

test('rounds: a form and sampling are answered beside the call, across a reload and past the timeout', async () => {
  const { page } = await inspect(asking(), { requestTimeout: 1500, roots: [{ uri: 'file:///srv' }] });
  const input = inputOf(page);
  const result = await run(page, 'book');
  await input.getByLabel('guest', { exact: true }).fill('葵');
  await page.reload();
  await expect(input.getByLabel('guest', { exact: true })).toHaveValue('葵');
  await expectAccessible(page);
  await expect(result).toContainText(/pending · (?:[2-9]|\d\d)\.\d s/);
  await button(input, 'Accept').click();

  await expect(input).toContainText(/You are the host of a tea house[^]*Greet 葵[^]*look_up_weather/);
  await input.getByLabel('Reply').fill('ようこそ');
  await button(input, 'Send').click();
  await expect(result).toContainText('ようこそ {"guest":"葵","seats":2,"room":"garden","roots":1}');
  await expect(result).toContainText('3 rounds');
  await expect(region(page, 'Protocol').getByRole('row', { name: /round 3/ })).toBeVisible();
});

describe('a server of 2026-07-28', () => {
  const server = perSuite(() => inspect(asking()));

  test('a URL is shown and not opened, and can be declined', async () => {
    const { page } = await server();
    const input = inputOf(page);
    const result = await run(page, 'pay');
    await expect(input).toContainText('http://127.0.0.1:9/pay?order=7');
    await button(input, 'Decline').click();
    await expect(result).toContainText('decline');
    expect(page.context().pages()).toHaveLength(1);
  });

  test('a task asks for input', async () => {
    const { page } = await server();
    const result = await run(page, 'steep', { ending: 'ask' });
    await inputOf(page).getByLabel('guest', { exact: true }).fill('Ada');
    await button(inputOf(page), 'Accept').click();
    await expect(result).toContainText(/ok.*task[^]*Ada/);
  });

  test('a task is cancelled from the Tasks tab', async () => {
    const { page } = await server();
    await expect(await run(page, 'steep', { ending: 'never' })).toContainText('Steeping');
    await tab(page, 'Tasks').click();
    const tasks = page.getByRole('listbox', { name: 'Tasks' });
    await tasks.getByRole('option', { name: /working/ }).click();
    await expectAccessible(page);
    await page
      .getByRole('region', { name: 'Task', exact: true })
      .getByRole('button', { name: /^Cancel/ })
      .first()
      .click();
    await expect(tasks.getByRole('option', { name: /cancelled/ })).toBeVisible();
  });
});

describe('the reference server, in 2025-11-25', () => {
  const reference = perSuite(() => inspect(everything(), { roots: [{ uri: 'file:///srv/tea' }] }));

  test('its form is answered', async () => {
    const { page } = await reference();
    const input = inputOf(page);
    const result = await run(page, 'trigger-elicitation-request');
    await input.getByLabel('name', { exact: true }).fill('Ada');
    await button(input, 'Accept').click();
    await expect(result).toContainText(/Name: Ada/);
  });

  test('its sampling is rejected', async () => {
    const { page } = await reference();
    const input = inputOf(page);
    const result = await run(page, 'trigger-sampling-request', { prompt: 'Why tea?' });
    await expect(input).toContainText('Why tea?');
    await button(input, 'Reject').click();
    await expect(result).toContainText('User rejected');
  });

  test('it is given the roots', async () => {
    const { page } = await reference();
    await expect(await run(page, 'get-roots-list')).toContainText('file:///srv/tea');
  });

  test('its task is followed to the result', async () => {
    const { page } = await reference();
    await expect(await run(page, 'simulate-research-query', { topic: 'sencha' })).toContainText(
      /task[^]*Research Report: sencha/,
    );
  });
});

test('a task whose result fails a check says so in the Tasks tab', async () => {
  const { page, inspector, id } = await inspect(flawed());
  await inspector.connected();
  await expect(page.getByRole('option', { name: /leaks/ })).toBeVisible();
  const params = '{"name":"leaks","arguments":{"task":"ends"},"task":{}}';
  await inspector.op('calls.send', { server: id, method: 'tools/call', params });
  await tab(page, 'Tasks').click();
  await expect(region(page, 'Task')).toContainText(/failed a check[^]*outputSchema/);
});

test('capabilities, _meta and the protocol version are chosen for each server', async () => {
  const { page, inspector, id } = await inspect(live());
  await inspector.connected();
  const sent = async (method) => {
    const [row] = (await inspector.op('trace.rows', { server: id, limit: 1, filter: `method:${method}` }))
      .rows;
    return row && (await inspector.op('trace.row', { server: id, seq: row.seq })).events[0].text;
  };
  await tab(page, 'Servers').click();
  await button(page, 'Edit').click();
  await page.getByText('Capabilities and _meta').click();
  await page.getByRole('checkbox', { name: 'sampling', exact: true }).uncheck();
  await page.getByLabel('_meta of every request').fill('{"id": 9007199254740993}');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText('9007199254740993 is too long for a setting');
  await page.getByLabel('_meta of every request').fill('{"tenant": {"id": 7}}');
  await button(page, 'Save').click();
  await expect.poll(() => sent('tools/list')).toContain('"tenant":{"id":7}');

  await tab(page, 'Tools').click();
  await page.getByRole('listbox', { name: 'List of tools' }).getByRole('option').first().click();
  await button(page, 'Send _meta with this call').click();
  await page.getByLabel('_meta', { exact: true }).fill('{"n": 9007199254740993}');
  await button(page, 'Run').click();
  await expect.poll(() => sent('tools/call')).toContain('"n":9007199254740993');
  expect(await sent('tools/call')).toContain('"elicitation"');
  expect(await sent('tools/call')).not.toContain('"sampling"');

  await page.getByTitle('Switch server').click();
  await page.getByRole('menuitemcheckbox', { name: /^Handshake/ }).click();
  await expect.poll(() => sent('initialize')).toBeDefined();
  await expect
    .poll(async () => (await inspector.op('servers.get', { server: id })).config.protocolEra)
    .toBe('legacy');
});
