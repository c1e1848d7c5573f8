// An unpatched Firefox, driven over WebDriver BiDi. `playwright-bidi` is Playwright 1.64: later versions
// cannot open a page without emulation.setMediaFeaturesOverride, which Firefox ESR 153 does not have.

import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect as playwrightExpect, firefox, type Locator, type Page } from 'playwright-bidi';
import { type TestContext, vi } from 'vitest';
import { addServer, sharedInspector, type AddedServer } from '../support/inspector.ts';
import { onEnd, perWorker } from '../support/lifetime.ts';
import { folder, ROOT } from '../support/process.ts';

const TIMEOUT_MS = 40_000;

export const expect = playwrightExpect.configure({ timeout: TIMEOUT_MS });

const PREFERENCES = {
  // No name resolves and no proxy is used, so neither a page nor Firefox itself can leave the machine.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'browser.region.network.url': '',
  // Automation turns these off, and users have them on.
  'dom.disable_open_during_load': true,
  'network.cookie.cookieBehavior': 5,
  // Its panel would open over the page and take the keys.
  'browser.download.alwaysOpenPanel': false,
  'ui.prefersReducedMotion': 1,
};

const browser = perWorker(async () => {
  const downloads = folder();
  const launched = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: process.env.FIREFOX_PATH,
    // Playwright makes a temporary profile, but Firefox also writes to its home.
    env: { PATH: process.env.PATH, HOME: folder(), LANG: 'C.UTF-8' },
    downloadsPath: downloads,
    firefoxUserPrefs: PREFERENCES,
  });
  onEnd(() => launched.close());
  return { launched, downloads };
});

/** Uncaught errors and breaches of the content security policy, in any page, since the last test ended. */
const errors: string[] = [];
let allowedErrors: RegExp | undefined;
let latestPage: Page | undefined;

/** For a test that causes errors on purpose, in an MCP App. */
export function allowErrors(pattern: RegExp): void {
  allowedErrors = pattern;
}

export const takeErrors = (): string[] => errors.splice(0);

/** For `afterEach`. An error in any page fails the test, and a failed test leaves a screenshot. */
export async function checkPages({ task }: TestContext): Promise<void> {
  if (task.result?.state === 'fail') {
    const name = `firefox-${task.name.replaceAll(/\W+/g, '-').slice(0, 100)}.png`;
    await latestPage?.screenshot({ path: join(ROOT, '.cache/failures', name) }).catch(() => {});
  }
  const unexpected = takeErrors().filter((error) => !allowedErrors?.test(error));
  allowedErrors = undefined;
  if (unexpected.length > 0) throw new Error(`The page had errors:\n${unexpected.join('\n')}`);
}

/** Opens a URL with no cookies and nothing stored. */
async function openPage(url: string): Promise<Page> {
  const context = await (await browser()).launched.newContext({ viewport: { width: 1440, height: 900 } });
  onEnd(() => context.close());
  context.setDefaultTimeout(TIMEOUT_MS);
  // Firefox reports a breach of the policy in the same way.
  context.on('weberror', (event) => errors.push(event.error().stack || event.error().message));
  latestPage = await context.newPage();
  await latestPage.goto(url);
  return latestPage;
}

const workerPage = perWorker(() => openPage('about:blank'));

/** Opens a URL in the worker's page, which saves starting a process for it. */
export async function visit(url: string): Promise<Page> {
  const page = await workerPage();
  latestPage = page;
  onEnd(async () => {
    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
  });
  await page.goto(url);
  return page;
}

/** Shows a new server of the worker's Inspector, until the test ends. */
export async function inspect(target: string[] | string): Promise<AddedServer & { page: Page }> {
  const inspector = await sharedInspector();
  const server = await addServer(inspector, target);
  return { ...server, page: await visit(`${inspector.url}&server=${server.id}&tab=tools`) };
}

/** Playwright hears of no download that a script began, so this waits for the file. */
export async function downloadOf(trigger: Locator): Promise<{ name: string; text: string }> {
  const { downloads } = await browser();
  await trigger.click();
  // Firefox makes an empty file, and moves a .part file over it at the end.
  const isWhole = (name: string): boolean =>
    !name.endsWith('.part') && Boolean(statSync(join(downloads, name), { throwIfNoEntry: false })?.size);
  const name = await vi.waitUntil(() => readdirSync(downloads).find(isWhole), { timeout: TIMEOUT_MS });
  const text = readFileSync(join(downloads, name), 'utf8');
  rmSync(join(downloads, name));
  return { name, text };
}
