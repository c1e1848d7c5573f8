import { test } from 'vitest';
import { expect } from '../support/browser.ts';
import { oauthServers } from '../support/oauth.ts';
import { button, item, region } from '../support/workbench.ts';
import { open } from './workbench-support.ts';

async function opened(page, control) {
  const [window] = await Promise.all([page.context().waitForEvent('page'), control.click()]);
  await expect(button(window, 'Allow')).toBeVisible();
  return window;
}

async function beginSignIn(isolated) {
  const { url, set } = await oauthServers();
  await set({ isolated });
  const { page } = await open([url]);
  return {
    page,
    window: await opened(page, button(page, 'Sign in').first()),
    banner: region(page, 'Sign-in'),
  };
}

test('a closed window is noticed, and the sign-in can go on in another', async () => {
  const { page, window, banner } = await beginSignIn(false);
  await expect(banner).toContainText('Sign in in the other window');
  await window.close();
  await expect(banner).toContainText('If you closed it');
  const second = await opened(page, banner.getByRole('link'));
  await expect(banner).toContainText('Sign in in the other window');
  await button(second, 'Allow').click();
  await expect(item(page, 'read_note')).toBeVisible();
});

test('a window that only looks closed still finishes the sign-in', async () => {
  const { page, window, banner } = await beginSignIn(true);
  await expect(banner).toContainText('If it is still open');
  await button(window, 'Allow').click();
  await expect(item(page, 'read_note')).toBeVisible();
  await expect(banner).toBeHidden();
});
