// What the page shows of a server that misbehaves over HTTP.

import { test } from 'vitest';
import { expect, inspect } from '../support/browser.ts';
import { unrulyHttp } from '../support/unruly.ts';
import { button } from '../support/workbench.ts';
import { expectRun, failedStep, failure, pane, problem } from './unruly-support.ts';

test('a web page fails at its content type, and Network has it as text', async () => {
  const { page } = await inspect(`${await unrulyHttp()}/page`);
  await expect(failedStep(page)).toContainText(/Content type.*text\/html/);
  await expect(failure(page).getByRole('alert')).toContainText('answers with a web page');
  await (await pane(page, 'Network')).getByRole('row', { name: /POST/ }).click();
  await expect(page.getByRole('group', { name: 'Detail' })).toContainText(
    '<script>window.unrulyRan = 1</script>',
  );
  expect(await page.evaluate('window.unrulyRan')).toBeUndefined();
});

test('Network has the headers and the whole stream of an answer', async () => {
  const { page } = await inspect(`${await unrulyHttp()}/mcp`, {
    headers: { Authorization: 'Bearer correct-horse' },
  });
  await expectRun(page, 'streamed', 'the answer');
  const network = await pane(page, 'Network');
  await network.getByRole('row', { name: /streamed/ }).click();
  const detail = page.getByRole('group', { name: 'Detail' });
  await expect(detail).toContainText(/authorization.*text\/event-stream.*keep-alive.*the answer/s);
  await expect(detail).not.toContainText('correct-horse');
  await button(detail, 'Close the detail').click();
  await expect(detail).toBeHidden();
});

test('a notification stream that drops is reported and opened again', async () => {
  const { page } = await inspect(`${await unrulyHttp()}/mcp`);
  const network = await pane(page, 'Network');
  await expectRun(page, 'drop_notifications', 'still usable');
  await expect(network.getByRole('row', { name: /GET/ })).toHaveText([/lost/, /open/]);
  await expect(await problem(page, 'stream-dropped')).toContainText('reconnects');
});

test('a call whose stream is cut is not sent again, even in a new session', async () => {
  const { page } = await inspect(`${await unrulyHttp()}/mcp`);
  await expectRun(page, 'cut_stream', 'lost', 'not sent again');
  await expectRun(page, 'forget_session', 'still usable');
  await expectRun(page, 'cut_calls', 'cut_stream ran 1 times');
  await expect(await problem(page, 'session-expired')).toContainText('Mcp-Session-Id');
});
