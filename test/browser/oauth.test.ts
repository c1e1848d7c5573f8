import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect } from '../support/browser.ts';
import { perSuite } from '../support/lifetime.ts';
import { oauthServers, writtenFiles } from '../support/oauth.ts';
import { INSPECTOR, start } from '../support/process.ts';
import { button, item, region, run, tab } from '../support/workbench.ts';
import { signIn } from './sign-in-support.ts';
import { open } from './workbench-support.ts';

const signedIn = perSuite(async () => {
  const servers = await oauthServers();
  const { page, inspector } = await open([servers.url]);
  return { ...servers, page, inspector, callback: await signIn(page) };
});

test('the callback is taken once, and only with our state', async () => {
  const { page, inspector, callback } = await signedIn();
  await expect(await run(page, 'read_note')).toContainText('Buy tea.');
  expect((await fetch(callback)).status).toBe(400);
  expect((await fetch(`${inspector.origin}/oauth/callback?code=a&state=b`)).status).toBe(400);
});

test('a call that needs more scopes goes on after a second sign-in', async () => {
  const { page, log } = await signedIn();
  await run(page, 'write_note', { text: 'matcha' });
  await expect(page.getByRole('region', { name: 'Sign-in' })).toContainText('1 request will continue');
  await signIn(page);
  await expect(region(page, 'Result')).toContainText('Wrote matcha');
  expect((await log()).calls.filter((name) => name === 'write_note')).toHaveLength(1);
  await expect(page.getByLabel('text', { exact: true })).toHaveValue('matcha');
});

test('an expired token is refreshed, and the call runs once', async () => {
  const { page, set, log } = await signedIn();
  const { calls } = await log();
  await set({ expired: (await log()).tokens });
  await item(page, 'read_note').click();
  await button(page, 'Run').click();
  await expect.poll(async () => (await log()).calls).toEqual([...calls, 'read_note']);
  expect((await log()).grants.at(-1)).toBe('refresh_token');
});

test('the sign-in serves the command line too', async () => {
  const { url, inspector } = await signedIn();
  const args = ['--cli', url, '--method', 'tools/list', '--stored-auth-only'];
  expect((await start([...INSPECTOR, ...args], { home: inspector.home }).done).code).toBe(0);
});

test('Auth shows the discovery, the claims, the expiry and the redirect URI', async () => {
  const { page, inspector } = await signedIn();
  await tab(page, 'Auth').click();
  await expect(page.getByRole('listitem', { name: 'Resource metadata' })).toContainText(
    '/.well-known/oauth-protected-resource/mcp',
  );
  await expect(page.getByRole('group', { name: 'Claims' })).toContainText(/sub\s*"tester"/);
  await expect(page.getByRole('timer', { name: 'Expiry' })).toContainText(/in (?:59 min|1 h)/);
  await expect(
    page.getByText(`http://localhost:${new URL(inspector.origin).port}/oauth/callback`).first(),
  ).toBeVisible();
  await expectAccessible(page);
});

test('a token is expired and refreshed by hand, and one for another audience is a finding', async () => {
  const { page, set } = await signedIn();
  await tab(page, 'Auth').click();
  await button(page, 'Expire').click();
  await expect(page.getByRole('timer', { name: 'Expiry' })).toContainText('expired');
  await set({ audience: 'https://elsewhere.example/' });
  await button(page, 'Refresh').click();
  await expect(
    page.getByRole('region', { name: 'Access token' }).getByRole('list', { name: 'Findings' }),
  ).toContainText('elsewhere.example');
});

test('no file and no page has a secret, and signing out revokes', async () => {
  const { page, inspector, log } = await signedIn();
  await tab(page, 'Auth').click();
  const seen = writtenFiles(inspector.home) + (await page.content());
  expect((await log()).secrets.filter((secret) => seen.includes(secret))).toEqual([]);
  await button(page, 'Sign out').click();
  await expect(page.getByRole('status', { name: 'Sign-in state' })).toContainText('Sign-in needed');
  expect((await log()).revoked).toBeGreaterThan(0);
});
