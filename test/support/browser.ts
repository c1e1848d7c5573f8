import { join } from 'node:path';
import { chromium, expect as playwrightExpect, type Page } from '@playwright/test';
import { inject, type TestContext } from 'vitest';
import { addServer, sharedInspector, type AddedServer, type Inspector } from './inspector.ts';
import { onEnd, perWorker } from './lifetime.ts';
import { ROOT } from './process.ts';

const TIMEOUT_MS = 20_000;
const VIEWPORT = { width: 1440, height: 900 };

export const expect = playwrightExpect.configure({ timeout: TIMEOUT_MS });

// One for each worker, since the pages of a browser share its clipboard.
const browser = perWorker(async () => {
  const launched = await chromium.launch({
    executablePath: inject('chromium'),
    args: [
      // No name resolves, so neither a page nor Chromium itself can leave the machine.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      // An emulated GPU, and a process for each service, cost a third more CPU time.
      '--disable-gpu',
      '--disable-software-rasterizer',
      '--in-process-gpu',
      '--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface',
    ],
  });
  onEnd(() => launched.close());
  return launched;
});

/** Uncaught errors and breaches of the content security policy, in any page, since the last test ended. */
const errors: string[] = [];
let allowedErrors: RegExp | undefined;
let latestPage: Page | undefined;
let mustReload = true;

/** For a test that causes errors on purpose, in an MCP App. */
export function allowErrors(pattern: RegExp): void {
  allowedErrors = pattern;
}

/** Runs after each browser test. An error in any page fails the test, and a failed test leaves a screenshot. */
export async function checkPages({ task }: TestContext): Promise<void> {
  if (task.result?.state === 'fail') {
    mustReload = true;
    const path = join(ROOT, '.cache/failures', `${task.name.replaceAll(/\W+/g, '-').slice(0, 100)}.png`);
    await latestPage?.screenshot({ path }).catch(() => {});
  }
  const unexpected = errors.splice(0).filter((error) => !allowedErrors?.test(error));
  allowedErrors = undefined;
  if (unexpected.length > 0) throw new Error(`The page had errors:\n${unexpected.join('\n')}`);
}

/** Opens a URL in a fresh profile. With a launch, that costs as much as twenty clicks, so prefer `inspect`. */
export async function openPage({ url }: { url: string }, viewport = VIEWPORT): Promise<Page> {
  const context = await (
    await browser()
  ).newContext({ viewport, permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' });
  onEnd(() => context.close());
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on('weberror', (event) => errors.push(event.error().stack || event.error().message));
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) => {
      throw new Error(`The policy's ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`);
    });
  });
  latestPage = await context.newPage();
  await latestPage.goto(url);
  return latestPage;
}

const workerPage = perWorker(() => openPage({ url: 'about:blank' }));

/** For a test that changes what the shared page keeps in memory and no server owns. */
export function reloadAfterTest(): void {
  mustReload = true;
}

async function reset(page: Page, { token }: Inspector): Promise<void> {
  for (const other of page.context().pages()) if (other !== page) await other.close();
  const hasOverlay = await page.evaluate((kept) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(sessionStorage))
      if (value !== kept) sessionStorage.removeItem(key);
    dispatchEvent(new StorageEvent('storage'));
    history.replaceState(null, '', '?');
    dispatchEvent(new PopStateEvent('popstate'));
    return document.querySelector('dialog[open], [role=dialog], [role=menu], [aria-live] button') !== null;
  }, token);
  mustReload ||= hasOverlay;
}

/** The worker's page on the worker's Inspector, with no server and nothing stored. */
export async function sharedPage(): Promise<{ page: Page; inspector: Inspector }> {
  const inspector = await sharedInspector();
  const page = await workerPage();
  latestPage = page;
  if (mustReload) await page.goto(inspector.url);
  mustReload = false;
  onEnd(() => reset(page, inspector));
  return { page, inspector };
}

/** Shows a new server in the shared page, until the test ends. It takes what `addServer` takes. */
export async function inspect(
  target: string[] | string,
  settings = {},
): Promise<AddedServer & { page: Page }> {
  const { page, inspector } = await sharedPage();
  const server = await addServer(inspector, target, settings);
  // The page can follow the link only once it has heard of the server.
  await page.waitForFunction(
    ([id, name]) => {
      history.replaceState(null, '', `?server=${id}&tab=tools`);
      dispatchEvent(new PopStateEvent('popstate'));
      return document.title.startsWith(`${name} `);
    },
    [server.id, server.name],
    // At every frame, Chromium would soon ignore changes of the URL.
    { polling: 100 },
  );
  return { ...server, page };
}
