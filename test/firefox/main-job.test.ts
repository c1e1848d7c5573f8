import { afterEach, test } from 'vitest';
import { launchInspector, sharedInspector } from '../support/inspector.ts';
import { freePort } from '../support/network.ts';
import { everything, sampleAt } from '../support/servers.ts';
import { button, field, item, region, tab } from '../support/workbench.ts';
import { allowErrors, checkPages, expect, visit, takeErrors } from './firefox.ts';
import { fill, run } from './input.ts';

afterEach(checkPages);

test('an uncaught error, a rejection and a breach of the policy would each fail a test', async () => {
  const page = await visit((await sharedInspector()).url);
  await page.evaluate(() => {
    setTimeout(() => {
      throw new Error('provoked error');
    });
    void Promise.reject(new Error('provoked rejection'));
    document.body.append(Object.assign(document.createElement('script'), { text: 'void 0' }));
  });
  let seen = '';
  for (const words of ['provoked error', 'provoked rejection', 'blocked an inline script'])
    await expect.poll(() => (seen += takeErrors().join())).toContain(words);
});

test('from the printed URL: a tool, a resource and a prompt, then Protocol, Back and a reload', async () => {
  const { url, token } = await launchInspector({ args: everything() });
  const page = await visit(url);
  const [result, protocol] = [region(page, 'Result'), region(page, 'Protocol')];
  await expect(await run(page, 'get-sum', { a: '40000', b: '2' })).toContainText('is 40002');
  expect(page.url()).not.toContain(token);

  await tab(page, 'Resources').click();
  await item(page, 'features.md').click();
  await expect(result).toContainText('Everything Server - Features');
  await tab(page, 'Prompts').click();
  await expect(await run(page, 'args-prompt', { city: '京都' })).toContainText('weather in 京都');

  await fill(protocol.getByRole('combobox'), '40002');
  await expect(protocol.getByRole('row')).toHaveCount(1);
  await protocol.getByRole('row').click();
  await expect(protocol).toContainText('The sum of 40000 and 2');

  await tab(page, 'Tools').click();
  await expect(field(page, 'a')).toHaveValue('40000');
  await page.evaluate(() => history.back());
  await expect(tab(page, 'Prompts')).toHaveAttribute('aria-selected', 'true');
  await page.reload();
  await expect(field(page, 'city')).toHaveValue('京都');
  await expect(result).toContainText('weather in 京都');
});

test('a server is added in the page, its picture and sound load, and every tab opens', async () => {
  const page = await visit((await sharedInspector()).url);
  await tab(page, 'Servers').click();
  await page.getByRole('button', { name: 'Add server' }).click();
  await fill(page.getByLabel('Command or URL'), await sampleAt('http'));
  await fill(field(page, 'Name'), 'お茶');
  await button(page, 'Add and connect').click();
  await expect(page).toHaveTitle(/^お茶/);
  await expect(tab(page, 'Tools')).toContainText(/[1-9]/);

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('brew_t');
  await expect(page.getByRole('dialog').getByRole('option').first()).toContainText('brew_tea');
  await page.keyboard.press('Enter');
  await button(page, 'Run').click();
  await expect(region(page, 'Result').locator('img')).toHaveJSProperty('naturalWidth', 160);
  await expect(region(page, 'Result').locator('audio')).toHaveJSProperty('duration', 1);

  const tabs = await page.getByRole('tab').all();
  expect(tabs.length).toBeGreaterThan(10);
  for (const name of await Promise.all(
    tabs.map(async (each) => /^\D+/.exec(await each.innerText())[0].trim()),
  )) {
    await tab(page, name).first().click();
    await expect(tab(page, name).first()).toHaveAttribute('aria-selected', 'true');
    await expect(page.getByRole('tabpanel').filter({ hasNotText: /\S/ })).toHaveCount(0);
    await expect(page.getByRole('main').getByText(/^Loading/)).toHaveCount(0);
  }
});

test('while Inspector is down the page opens no socket, which Firefox would delay, and then it reconnects', async () => {
  const env = { CLIENT_PORT: String(await freePort()), MCP_INSPECTOR_API_TOKEN: 'the-same-token' };
  const first = await launchInspector({ env });
  const page = await visit(first.url);
  await expect(button(page, 'Add server').first()).toBeVisible();
  const tries = await page.evaluateHandle(() => {
    const counts = { WebSocket: 0, fetch: 0 };
    for (const name of Object.keys(counts)) {
      const counted =
        (trap) =>
        (...args) => (counts[name]++, Reflect[trap](...args));
      window[name] = new Proxy(window[name], { apply: counted('apply'), construct: counted('construct') });
    }
    return counts;
  });
  allowErrors(/connection to \S+\/api\/events was interrupted/);
  await first.stop();
  const banner = page.getByText('Inspector cannot be reached.', { exact: true });
  await expect(banner).toBeVisible();
  const { fetch: before } = await tries.jsonValue();
  await expect.poll(async () => (await tries.jsonValue()).fetch).toBeGreaterThan(before + 1);
  expect((await tries.jsonValue()).WebSocket).toBe(0);
  await launchInspector({ env });
  await expect(banner).toBeHidden();
});
