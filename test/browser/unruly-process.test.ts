// What the page shows of a server that crashes, stalls, floods or will not stop.

import { test } from 'vitest';
import { expectAccessible } from '../support/accessible.ts';
import { expect, inspect } from '../support/browser.ts';
import { POSIX } from '../support/process.ts';
import { unruly } from '../support/servers.ts';
import { isRunning, variants } from '../support/unruly.ts';
import { button, connection, field, item, region, run, tab } from '../support/workbench.ts';
import { expectRun, failedStep, failure, pane } from './unruly-support.ts';

test('crash-on-start: the step that failed, the exit code and the last lines', async () => {
  const { page } = await inspect(unruly('crash-on-start'));
  await expect(failedStep(page)).toContainText(/Server answered.*exited with code 1/);
  await expect(failure(page)).toContainText('Error: DATABASE_URL is not set');
  await expect(failure(page).getByRole('alert')).toContainText('-e DATABASE_URL=');
  await expect(failure(page)).toContainText(/Exit code\s*1/);
  await expect(
    failure(page).getByRole('list', { name: 'Steps' }).getByRole('img', { name: 'failed' }),
  ).toHaveCount(1);
  await tab(page, 'Console').click();
  await expectAccessible(page);
});

test('crash-on-call: the call fails at once, and the draft and the trace outlive the restart', async () => {
  const { page } = await inspect(unruly('crash-on-call'), { requestTimeout: 0 });
  const result = await run(page, 'echo', { text: 'my draft' });
  await expect(result).toContainText(/lost.*exited with code 3.*fatal: out of widgets/s);
  await button(page, 'Restart').click();
  await expect(connection(page)).toContainText('2025-11-25');
  await expect(field(page, 'text')).toHaveValue('my draft');
  await expect(region(page, 'Protocol')).toContainText(/my draft.*exited with code 3.*initialize/);
});

test('silent: the request is pending with a running timer', async () => {
  const { page } = await inspect(unruly('silent'), { connectionTimeout: 0 });
  const timer = region(page, 'Protocol')
    .getByRole('row', { name: /initialize/ })
    .getByRole('timer');
  await expect(timer).not.toHaveText(await timer.textContent());
});

test('silent: the timeout names our setting', async () => {
  const { page } = await inspect(unruly('silent'), { connectionTimeout: 300 });
  await expect(failedStep(page)).toContainText("Inspector's connection timeout of 300 ms (--connect-timeout");
});

test('slow: a cancelled call is told to the server, its answer is late, and the next one works', async () => {
  const { page } = await inspect(unruly('slow'));
  const result = await run(page, 'wait_seconds', { seconds: '4' });
  await button(result, 'Cancel').click();
  await expect(await pane(page, 'Console')).toContainText('cancelled: request');
  await expect(result).toContainText(/cancelled.*late response.*waited 4 s/s);
  await expect(await run(page, 'wait_seconds', { seconds: '0' })).toContainText('waited 0 s');
});

test('progress holds off a timeout, silence meets it, and it can be turned off', async () => {
  const { page } = await inspect(variants(), { requestTimeout: 2000 });
  await expectRun(page, 'progresses', 'the answer');
  await expectRun(page, 'never', 'timed out', "Inspector's request timeout of 2 s");
  await button(page, 'Request timeout: 2 s').click();
  await page.getByText('Never time out').click();
  await expect(button(page, 'Request timeout: off')).toBeVisible();
});

test('paged: a tool on the last of 100 pages can be found and run', async () => {
  const { page } = await inspect(unruly('paged', '5000'));
  await expect(tab(page, 'Tools')).toHaveAccessibleName('Tools 5,000');
  await page.getByRole('textbox', { name: 'Filter tools' }).fill('05000');
  await expect(await run(page, 'export_customers_05000', { query: 'tea' })).toContainText('{"query":"tea"}');
});

test.runIf(POSIX)('stubborn: a restart ends the server and its child', async () => {
  const { page } = await inspect(unruly('stubborn'));
  const lines = await pane(page, 'Console');
  const announced = lines.getByText('grandchild pid');
  const pids = (await announced.textContent()).match(/\d+/g).map(Number);
  await expect(item(page, 'echo')).toBeVisible();
  expect(pids.map(isRunning)).toEqual([true, true]);
  await button(page, 'Restart').click();
  await expect(announced).toHaveCount(2);
  await expect(lines).toContainText(/ignoring SIGTERM.*SIGKILL/);
  expect(pids.map(isRunning)).toEqual([false, false]);
});
