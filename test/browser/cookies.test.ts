// Cookies ignore ports, so those of every other app on this machine come to us too.

import { test } from 'vitest';
import { expect, openPage } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';
import { sample } from '../support/servers.ts';
import { region, run } from '../support/workbench.ts';

test('the page, its socket and an app work with as many cookies as the browser keeps', async () => {
  const { url, origin } = await launchInspector({ args: sample() });
  const page = await openPage({ url: 'about:blank' });
  const cookie = (_, index) => ({ name: `app-${index}`, value: 'x'.repeat(4080), url: origin });
  await page.context().addCookies(Array.from({ length: 180 }, cookie));
  const response = await page.goto(url);
  expect((await response.request().allHeaders()).cookie.length).toBeGreaterThan(700_000);

  await run(page, 'tea_timer');
  const app = region(page, 'Result').frameLocator('iframe').frameLocator('iframe');
  await expect(app.getByRole('heading')).toHaveText('sencha');
});
