import { afterEach, test } from 'vitest';
import { apps, basicReact, sample } from '../support/servers.ts';
import { region, tab } from '../support/workbench.ts';
import { allowErrors, checkPages, expect, inspect } from './firefox.ts';
import { run } from './input.ts';

afterEach(checkPages);

const appOf = (page) => region(page, 'Result').frameLocator('iframe').frameLocator('iframe');
const choose = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

test('the official React app calls its server, and is told of its end', async () => {
  const { page, inspector, id } = await inspect(basicReact());
  // The app's own Zod tries eval, and does without.
  allowErrors(/eval.*'self' 'unsafe-inline'/);
  await run(page, 'get-time');
  const time = appOf(page).getByText(/^\d{4}-\d\d-\d\dT/);
  const first = await time.textContent();
  await appOf(page).getByRole('button', { name: 'Get Server Time' }).click();
  await expect(time).not.toHaveText(first);

  await tab(page, 'Resources').click();
  const teardowns = () => inspector.op('trace.rows', { server: id, filter: 'method:ui/resource-teardown' });
  await expect.poll(async () => (await teardowns()).rows.map(({ outcome }) => outcome)).toEqual(['ok']);
});

test("the sample's app follows the locale, the theme and the display mode", async () => {
  const { page } = await inspect(sample());
  await run(page, 'tea_timer');
  const app = appOf(page);
  await app.getByRole('button', { name: 'Next tea' }).click();
  await choose(page, 'Locale', 'ja-JP');
  await expect(app.getByRole('heading')).toHaveText('抹茶');
  await choose(page, 'Theme', 'Dark');
  await expect(app.locator('body')).toHaveCSS('background-color', 'rgb(20, 21, 24)');
  await choose(page, 'Display mode', 'Full screen');
  await expect.poll(() => app.locator('html').evaluate(() => innerWidth)).toBe(1440);
});

test('an app reaches neither the token nor the API, and its mistakes are named', async () => {
  const { page, inspector, id } = await inspect(apps());
  // Firefox also reports each request that it refuses.
  allowErrors(/provoked|api\.example\.com|\/api\/(?:servers|events)|\/assets\/main\.js/);
  await run(page, 'nosy', { origin: inspector.origin, id });
  const out = appOf(page).locator('#out');
  await expect(out).toContainText('done: true');
  const seen = await out.textContent();
  for (const place of ['storage', 'address', 'document'])
    expect(seen).toContain(`page ${place}: "SecurityError"`);
  expect(seen).toContain('\napi: "TypeError"');
  expect(seen).toContain('socket: "refused"');
  expect(seen).not.toContain(inspector.token);

  const result = await run(page, 'faulty');
  for (const words of [
    'could not load /assets/main.js',
    'Add "https://api.example.com" to _meta.ui.csp.connectDomains',
    'provoked is not defined',
  ])
    await expect(result).toContainText(words);
});
