import { button } from '../support/workbench.ts';

/** Resolves with the address that the window came back to. */
export async function signIn(page) {
  const opened = page.waitForEvent('popup');
  await button(page, 'Sign in').first().click();
  const window = await opened;
  const back = window.waitForRequest(/\/oauth\/callback/);
  await button(window, 'Allow').click();
  return (await back).url();
}
