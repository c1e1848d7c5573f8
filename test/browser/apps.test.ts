import { describe, test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { allowErrors, expect, inspect } from '../support/browser.ts';
import { perSuite } from '../support/lifetime.ts';
import { apps, basicReact, sample } from '../support/servers.ts';
import { item, region, run, tab } from '../support/workbench.ts';
import { open } from './workbench-support.ts';

const appOf = (page) => region(page, 'Result').frameLocator('iframe').frameLocator('iframe');
const choose = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

/** The rows of Protocol that a filter finds, each as one line. */
async function rows(inspector, filter) {
  const { id } = await inspector.connected();
  const window = await inspector.op('trace.rows', { server: id, filter });
  return window.rows.map((row) =>
    [row.app, row.dir, row.method, row.name, row.outcome].filter(Boolean).join(' '),
  );
}

test('the official React app runs, calls its server through the backend, and is told of its end', async () => {
  const { page, inspector } = await inspect(basicReact());
  await tab(page, 'Apps').click();
  const result = await run(page, 'get-time');
  const app = appOf(page);
  const time = app.getByText(/^\d{4}-\d\d-\d\dT/);
  const first = await time.textContent();
  await app.getByRole('button', { name: 'Get Server Time' }).click();
  await expect(time).not.toHaveText(first);
  await app.getByRole('button', { name: 'Send Message' }).click();
  await expect(result.getByRole('list', { name: 'From the app' })).toContainText('Message');
  await expect(region(page, 'Protocol')).toContainText('ui/message');

  // The app's own call is no run of the user's, which would have replaced the app.
  await result.getByRole('radio', { name: 'Data' }).check();
  await expect(result).toContainText(first);
  await tab(page, 'Resources').click();
  await expect
    .poll(() => rows(inspector, 'is:app -method:size-changed -method:host-context-changed'))
    .toEqual([
      'relay out resources/read ui://get-time/mcp-app.html ok',
      'view in ui/notifications/sandbox-proxy-ready',
      'view out ui/notifications/sandbox-resource-ready',
      'view in ui/initialize ok',
      'view in ui/notifications/initialized',
      'view out ui/notifications/tool-input',
      'view out ui/notifications/tool-result',
      'view in tools/call get-time ok',
      'relay out tools/call get-time ok',
      'view in ui/message ok',
      'view out ui/resource-teardown ok',
    ]);
  await expect(page.locator('iframe')).toHaveCount(0);
});

test("the sample's app follows theme, size, locale and display mode, and outlives a restart", async () => {
  const { page, inspector } = await inspect(sample());
  const result = await run(page, 'tea_timer');
  const app = appOf(page);
  const width = () => app.locator('html').evaluate(() => innerWidth);
  await app.getByRole('button', { name: 'Next tea' }).click();
  await expect(app.getByRole('heading')).toHaveText('matcha');
  await expectAccessible(page, ['light']);

  await choose(page, 'Locale', 'ja-JP');
  await expect(app.getByRole('heading')).toHaveText('抹茶');
  await choose(page, 'Theme', 'Dark');
  await expect(app.locator('body')).toHaveCSS('background-color', 'rgb(20, 21, 24)');
  await choose(page, 'Display mode', 'Full screen');
  await expect.poll(width).toBe(1440);
  await page.getByRole('button', { name: 'Show inline' }).click();
  await choose(page, 'Size', '360 px');
  await expect.poll(width).toBe(360);
  await expect.poll(() => rows(inspector, 'method:host-context-changed "width":360')).not.toEqual([]);
  await result.getByRole('radio', { name: 'Policy' }).check();
  await expect(result).toContainText("connect-src 'none'");
  await result.getByRole('radio', { name: 'App' }).check();
  await expect(app.getByRole('heading')).toHaveText('抹茶');

  await page.getByRole('button', { name: 'Restart', exact: true }).click();
  await expect(app.getByRole('heading')).toHaveText('煎茶');
});

test('an app reaches neither the token nor the API, even with a policy that lets it try', async () => {
  const secret = 'a-secret-that-is-longer-than-its-mask';
  const { page, inspector, id } = await inspect(apps(), { env: { API_KEY: secret } });
  await run(page, 'nosy', { origin: inspector.origin, id });
  const out = appOf(page).locator('#out');
  await expect(out).toContainText('done: true');
  const seen = await out.textContent();
  for (const place of ['storage', 'address', 'document'])
    expect(seen).toContain(`page ${place}: "SecurityError"`);
  expect(seen).toContain('own: [{},{},""');
  expect(seen).toContain('sandbox api: 404');
  expect(seen).toContain('\napi: "TypeError"');
  expect(seen).toContain('socket: "refused"');
  expect(seen).toContain(`${'[masked:API_KEY]'.length} characters`);
  expect(seen).not.toContain(inspector.token);
  expect(await rows(inspector, `is:app ${inspector.token}`)).toEqual([]);
  // The policy stopped nothing, and the blind request to disconnect did nothing.
  expect(await rows(inspector, 'is:marker')).toEqual([
    expect.stringMatching(/started/),
    expect.stringMatching(/^connected/),
  ]);

  const origin = await out.evaluate(() => location.origin);
  const headers = { origin, authorization: `Bearer ${inspector.token}` };
  expect((await fetch(`${inspector.origin}/api/servers`, { headers })).status).toBe(403);
});

describe('apps that misbehave', () => {
  const onAppsTab = perSuite(async () => {
    const { page, inspector } = await inspect(apps());
    await tab(page, 'Apps').click();
    return { page, inspector, out: appOf(page).locator('#out') };
  });

  test('an app that cannot be loaded is explained', async () => {
    const { page } = await onAppsTab();
    await expect(tab(page, 'Apps')).toHaveText('Apps 9');
    await item(page, 'misnamed').click();
    await expect(page.getByRole('main')).toContainText('does not begin with ui://');
    await expect(await run(page, 'missing')).toContainText('could not be read: No such resource');
    await expect(await run(page, 'mistyped')).toContainText('has the MIME type "text/html"');
  });

  test('each mistake of an app is named, in the result and in Problems', async () => {
    const { page } = await onAppsTab();
    allowErrors(/provoked|api\.example\.com/);
    const result = await run(page, 'faulty');
    for (const words of [
      '"*; connect-src *" is not an origin',
      'could not load /assets/main.js',
      'not a JSON-RPC message',
      'Add "https://api.example.com" to _meta.ui.csp.connectDomains',
      'ui/request-display-mode was refused',
      'provoked is not defined',
    ])
      await expect(result).toContainText(words);
    await tab(page, 'Problems').click();
    await expect(region(page, 'Problems').getByText('provoked is not defined')).toBeVisible();
  });

  test('an app is told that its call was cancelled', async () => {
    const { page, out } = await onAppsTab();
    const result = await run(page, 'slow');
    await expect(out).toBeAttached();
    await result.getByRole('button', { name: 'Cancel' }).click();
    await expect(out).toContainText('tool-cancelled: {"reason":"Cancelled by the user."}');
  });

  test('each request of an app is answered, and its last call ends with it', async () => {
    const { page, inspector, out } = await onAppsTab();
    const result = await run(page, 'chatty');
    await expect(out).toContainText('notifications/progress: {"progress":7,"progressToken":"p"}');
    await expect(out).toContainText('An app may not call \\"for_model\\"');
    await expect(out).toContainText(/failed: \{"code":-32\d+,"message":"No such resource"/);
    await expect(out).toContainText('link: {"isError":true}');
    await expect(result).toContainText('こんにちは');
    await expect(result.getByRole('link', { name: 'Open' })).toHaveAttribute(
      'href',
      'https://example.com/docs',
    );

    expect(await rows(inspector, 'tool:for_model')).toEqual(['view in tools/call for_model protocol-error']);
    await item(page, 'misnamed').click();
    await expect
      .poll(() => rows(inspector, 'is:app tool:slow'))
      .toEqual(['view in tools/call slow lost', 'relay out tools/call slow cancelled']);
  });
});

test('an app that never connects is reported', async () => {
  // A page of its own, since a fake clock cannot be taken away again.
  const { page } = await open(apps());
  await page.clock.install();
  const result = await run(page, 'mute');
  await expect(appOf(page).getByText('I never connect.')).toBeVisible();
  await page.clock.fastForward(5000);
  await expect(result).toContainText('has not sent ui/initialize');
});
