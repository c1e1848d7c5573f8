import { afterEach, test } from 'vitest';
import { launchInspector } from '../support/inspector.ts';
import { oauthServers } from '../support/oauth.ts';
import { prefixProxy } from '../support/prefix-proxy.ts';
import { button, region, tab } from '../support/workbench.ts';
import { checkPages, expect, inspect, visit } from './firefox.ts';
import { run } from './input.ts';

afterEach(checkPages);

async function opened(page, control) {
  const [window] = await Promise.all([page.context().waitForEvent('page'), control.click()]);
  await expect(button(window, 'Allow')).toBeVisible();
  return window;
}

/** The window closes itself, and Playwright may hear of that before it hears that its click has ended. */
const allow = (window) =>
  button(window, 'Allow').evaluate((element) => void setTimeout(() => element.click()));

test('a sign-in passes the popup blocker, its window closes itself, and signing out revokes', async () => {
  const { url, log } = await oauthServers();
  const { page } = await inspect(url);
  const window = await opened(page, button(page, 'Sign in').first());
  await allow(window);
  await expect.poll(() => window.isClosed()).toBe(true);
  await expect(await run(page, 'read_note')).toContainText('Buy tea.');

  await tab(page, 'Auth').click();
  await expect(page.getByRole('group', { name: 'Claims' })).toContainText(/sub\s*"tester"/);
  await button(page, 'Sign out').click();
  await expect(page.getByRole('status', { name: 'Sign-in state' })).toContainText('Sign-in needed');
  expect((await log()).revoked).toBeGreaterThan(0);
});

test("under a proxy's prefix, a closed window is noticed and the sign-in goes on in another", async () => {
  const { url } = await oauthServers();
  const proxy = await prefixProxy('/proxy/6274', () => new URL(inspector.origin).port);
  const inspector = await launchInspector({ args: [url], env: { ALLOWED_ORIGINS: proxy.origin } });
  const page = await visit(`${proxy.base}/${new URL(inspector.url).search}`);
  const banner = region(page, 'Sign-in');
  await (await opened(page, button(page, 'Sign in').first())).close();
  await page.bringToFront();
  await expect(banner).toContainText('If you closed it');
  await allow(await opened(page, banner.getByRole('link')));
  await page.bringToFront();
  await expect(await run(page, 'read_note')).toContainText('Buy tea.');
  expect(proxy.strays).toEqual([]);
});
