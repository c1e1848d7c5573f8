// The page behind a reverse proxy that gives it a path, as code-server does.

import { describe, test } from 'vitest';
import { expect, openPage } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';
import { perSuite } from '../support/lifetime.ts';
import { freePort } from '../support/network.ts';
import { oauthServers } from '../support/oauth.ts';
import { prefixProxy } from '../support/prefix-proxy.ts';
import { sample } from '../support/servers.ts';
import { button, clipboard, item, region, run, tab } from '../support/workbench.ts';
import { downloadOf } from './monitor-support.ts';

const PREFIX = '/proxy/6274';
const appOf = (page) => region(page, 'Result').frameLocator('iframe').frameLocator('iframe');

async function behindProxy(args, { env, slash = '/', ...habits } = {}) {
  const proxy = await prefixProxy(PREFIX, () => new URL(inspector.origin).port, habits);
  const inspector = await launchInspector({ args, env: { ALLOWED_ORIGINS: proxy.origin, ...env } });
  const page = await openPage({ url: proxy.base + slash + new URL(inspector.url).search });
  return { ...proxy, inspector, page };
}

describe('under a prefix', () => {
  const opened = perSuite(() => behindProxy(sample()));

  test('a call, every tab, Back and a reload stay under it', async () => {
    const { page, base, strays, inspector } = await opened();
    await expect(await run(page, 'echo', { text: '玉露' })).toContainText('玉露');
    await expect(region(page, 'Protocol')).toContainText('tools/call');
    for (const each of await page.getByRole('banner').getByRole('tab').all()) {
      await each.click();
      await expect(each).toHaveAttribute('aria-selected', 'true');
      await expect(page.getByRole('main').getByText(/^Loading/)).toHaveCount(0);
    }
    await tab(page, 'Tools').click();
    await tab(page, 'Prompts').click();
    await page.goBack();
    await page.reload();
    await expect(region(page, 'Result')).toContainText('玉露');
    expect(page.url()).toContain(`${base}/?server=`);
    expect(page.url()).not.toContain(inspector.token);
    expect(strays).toEqual([]);
  });

  test('an export is downloaded, and opened again', async () => {
    const { page, strays, inspector } = await opened();
    await page.getByRole('button', { name: /^Export/ }).click();
    const { bytes } = await downloadOf(button(page, 'Save as a recording'));
    expect(String(bytes)).toContain('tools/list');
    const dataTransfer = await page.evaluateHandle((text) => {
      const files = new DataTransfer();
      files.items.add(new File([text], 'tea.jsonl'));
      return files;
    }, String(bytes));
    await page.dispatchEvent('body', 'drop', { dataTransfer });
    await expect.poll(async () => (await inspector.workspace()).servers).toHaveLength(2);
    expect(strays).toEqual([]);
  });

  test('a tab without the token is shown the address to open', async () => {
    const { base } = await opened();
    const page = await openPage({ url: `${base}/` });
    await expect(page.getByText(`${base}/?MCP_INSPECTOR_API_TOKEN=…`)).toBeVisible();
    expect((await fetch(`${base}/api/servers`)).status).toBe(401);
  });
});

test('the slash after the prefix is added, and an app runs on the port beside the proxy', async () => {
  const { page, base } = await behindProxy(sample(), { slash: '' });
  await run(page, 'tea_timer');
  expect(page.url()).toContain(`${base}/?`);
  await appOf(page).getByRole('button', { name: 'Next tea' }).click();
  await expect(appOf(page).getByRole('heading')).toHaveText('matcha');
});

test.each([false, true])(
  'an app runs behind a proxy of its own (keeps its prefix: %s)',
  async (keepsPrefix) => {
    const port = await freePort();
    const sandbox = await prefixProxy('/sandbox', () => port, { keepsPrefix });
    const env = { MCP_SANDBOX_PORT: String(port), MCP_SANDBOX_FULL_ADDRESS: sandbox.base };
    const { page } = await behindProxy(sample(), { env });
    await run(page, 'tea_timer');
    await appOf(page).getByRole('button', { name: 'Next tea' }).click();
    const heading = appOf(page).getByRole('heading');
    await expect(heading).toHaveText('matcha');
    expect(await heading.evaluate(() => origin)).toBe(sandbox.origin);
    expect(sandbox.strays).toEqual([]);
  },
);

test.each([false, true])('sign-in comes back through the proxy (replaces Host: %s)', async (replacesHost) => {
  const { url } = await oauthServers();
  const { page, base } = await behindProxy([url], { replacesHost });
  const popup = page.waitForEvent('popup');
  await button(page, 'Sign in').first().click();
  const window = await popup;
  const back = window.waitForRequest(/\/oauth\/callback\?/);
  await button(window, 'Allow').click();
  expect((await back).url()).toContain(`${base}/oauth/callback?`);
  await expect(item(page, 'read_note')).toBeVisible();
  await tab(page, 'Auth').click();
  await button(page, 'Copy the redirect URI').click();
  await expect.poll(() => clipboard(page)).toBe(`${base}/oauth/callback`);
});

describe('what cannot work names its cause', () => {
  test.each([false, true])('an origin that is not allowed (replaces Host: %s)', async (replacesHost) => {
    const { page, origin } = await behindProxy([], { replacesHost, env: { ALLOWED_ORIGINS: undefined } });
    await expect(page.locator('body')).toContainText(`start Inspector with ALLOWED_ORIGINS=${origin}`);
  });

  test('a proxy that keeps the prefix', async () => {
    const { page, inspector } = await behindProxy([], { keepsPrefix: true });
    await expect(page.locator('body')).toContainText(`asked for ${PREFIX}/. A proxy must strip its prefix`);
    await expect(page.locator('body')).not.toContainText(inspector.token);
  });

  test('a proxy that passes no WebSocket', async () => {
    const { page } = await behindProxy([], { dropsUpgrades: true });
    await expect(page.getByText('The page’s WebSocket is blocked')).toBeVisible();
  });
});
