import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect } from '../support/browser.ts';
import { managedSettings, oauthServers } from '../support/oauth.ts';
import { button, run, tab } from '../support/workbench.ts';
import { signIn } from './sign-in-support.ts';
import { open } from './workbench-support.ts';

test('enterprise-managed authorization is set in the form, and Auth names the step that refuses', async () => {
  const servers = await oauthServers();
  const settings = managedSettings(servers);
  const { page, inspector } = await open([servers.url]);
  await tab(page, 'Auth').click();
  await button(page, 'Settings').last().click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Enterprise-managed authorization').click();
  await dialog.getByLabel("Sign in at the organization's identity provider").check();
  for (const [label, value] of [
    ['Client ID', settings.clientId],
    ['Client secret', settings.clientSecret],
    ['Identity provider', settings.idpIssuer],
    ["Provider's client ID", settings.idpClientId],
    ["Provider's client secret", settings.idpClientSecret],
  ])
    await dialog.getByLabel(label, { exact: true }).fill(value);
  await dialog.getByLabel('Client ID', { exact: true }).press('Enter');
  const exchange = page.getByRole('listitem', { name: 'Token exchange' });
  await expect(exchange).toContainText('ID-JAG');

  await servers.set({ exchangeError: 'invalid_target' });
  const state = page.getByRole('status', { name: 'Sign-in state' });
  await expect(state).toContainText('Sign-in needed');
  await signIn(page);
  await expect(exchange).toContainText('does not know the audience');
  await expect(exchange).toBeInViewport();

  await servers.set({ exchangeError: '' });
  await signIn(page);
  await expect(state).toContainText('You are tester');
  await expect(exchange).toContainText(/client_id\s*managed/);
  await expectAccessible(page);
  const content = await page.content();
  expect([...(await servers.log()).secrets, 'planted'].filter((each) => content.includes(each))).toEqual([]);

  await tab(page, 'Tools').click();
  await expect(await run(page, 'write_note', { text: 'matcha' })).toContainText('Wrote matcha');
  const { secrets } = await servers.log();
  for (const format of ['recording', 'har']) {
    const response = await fetch(`${inspector.origin}/api/servers/s1/export?format=${format}`, {
      headers: { authorization: `Bearer ${inspector.token}` },
    });
    const exported = await response.text();
    expect(exported).toContain('subject_token=');
    expect([...secrets, 'planted'].filter((each) => exported.includes(each))).toEqual([]);
  }
  await tab(page, 'Auth').click();
  await button(page, 'Sign out').click();
  await expect(state).toContainText('Sign-in needed');
  expect((await servers.log()).provider.at(-1)).toBe('revoked');
});
