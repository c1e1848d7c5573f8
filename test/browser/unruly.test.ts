// What the page shows of a server whose messages are wrong.

import { createServer } from 'node:http';
import { describe, onTestFinished, test } from 'vitest';
import { expect, inspect } from '../support/browser.ts';
import { perSuite } from '../support/lifetime.ts';
import { unruly } from '../support/servers.ts';
import { variants } from '../support/unruly.ts';
import { button, item, run, tab } from '../support/workbench.ts';
import { expectRun, findings, pane, problem } from './unruly-support.ts';

test('ok: a good server has no problems', async () => {
  const { page } = await inspect(unruly('ok'));
  await expect(await run(page, 'echo', { text: 'all is well' })).toContainText('all is well');
  await expect(await pane(page, 'Problems')).toContainText('No problems');
});

test('stdout-noise: the text is shown, its repeats are one problem, and the call goes on', async () => {
  const { page } = await inspect(unruly('stdout-noise'));
  await expect(await run(page, 'echo', { text: 'carried on' })).toContainText('carried on');
  await expect(await pane(page, 'Console')).toContainText('[debug] sending a message');
  const noise = await problem(page, 'stdout-noise');
  await expect(noise).toHaveCount(1);
  await expect(noise).toContainText(/Logs belong on stderr.*hosts may hang/);
  await expect(noise.getByRole('button', { name: /^Show/ })).toHaveCount(4);
  await button(noise, 'Show').click();
  await expect(page.getByRole('group', { name: 'Detail' })).toContainText(
    'Unruly server v1.0 starting up...',
  );
});

test('bad-tool: all are listed, and the bad one is flagged at its path and runs', async () => {
  const { page } = await inspect(unruly('bad-tool'));
  await expect(page.getByRole('option')).toHaveText([/^first/, /^no_schema/, /^third/]);
  const flagged = page.getByRole('option').filter({ has: page.getByRole('img', { name: 'error' }) });
  await expect(flagged).toHaveText([/^no_schema/]);
  await expect(await run(page, 'no_schema')).toContainText(/ok.*no_schema/);
  await expect(findings(page)).toContainText('tools[1].inputSchema');
});

test('duplicate, nameless and null definitions are all shown, in every list', async () => {
  const { page } = await inspect(variants('bad-lists'));
  await expect(page.getByRole('option')).toHaveCount(8);
  await item(page, 'twin').last().click();
  await expect(page.getByRole('region', { name: 'Request' })).toContainText(
    /second twin.*also used by tools\[0]/,
  );
  await expect(await run(page, 'null_schema')).toContainText('still usable');
  await page.getByRole('option').nth(6).click();
  await expect(findings(page)).toContainText('is null, but must be an object');
  await tab(page, 'Resources').click();
  await expect(page.getByRole('option').getByRole('img', { name: 'error' })).toHaveCount(3);
  await tab(page, 'Prompts').click();
  await expect(findings(page)).toContainText('prompts[0].arguments');
});

test('bad-result: the whole result is shown, and blamed', async () => {
  const { page } = await inspect(unruly('bad-result'));
  const result = await expectRun(page, 'unknown_content', 'the valid item', /frames"?: ?3/);
  await expect(findings(result)).toContainText('result.content[1].type');
  await expectRun(page, 'wrong_shape', 'temperature: "warm"');
  await expect(findings(result)).toContainText(/temperature must be a number.*not in the arguments/);
  await expect(tab(page, 'Problems')).toHaveAccessibleName('Problems 2');
});

test('wrong-id: the answer is paired and flagged', async () => {
  const { page } = await inspect(unruly('wrong-id'));
  const result = await run(page, 'echo', { text: 'paired anyway' });
  await expect(result).toContainText('paired anyway');
  await expect(findings(result)).toContainText('the type differs');
});

describe('bad framing, ids and envelopes, all on one connection', () => {
  const server = perSuite(() => inspect(variants()));

  test.each([
    ['indented', 'the answer', 'several lines'],
    ['null_error', 'the answer', 'both result and error'],
    ['null_result', 'is null, but must be an object'],
    ['nan', 'protocol error', '{"x":NaN}'],
  ])('%s is named in the result', async (tool, ...texts) => {
    await expectRun((await server()).page, tool, ...texts);
  });

  test('text that is glued to an answer is a problem', async () => {
    const { page } = await server();
    await expectRun(page, 'glued', 'the answer');
    await expect(await problem(page, 'stdout-glued')).toContainText('working...');
  });

  test('of two answers the first is shown', async () => {
    const result = await expectRun((await server()).page, 'twice', 'the answer', 'twice');
    await expect(result).not.toContainText('the second answer');
  });

  test('the connection is still usable, and an answer that stalls is reported', async () => {
    const { page } = await server();
    await expectRun(page, 'ok', 'still usable');
    await expectRun(page, 'stalled', 'pending');
    await expect(await problem(page, 'stdout-stalled')).toContainText('stdout is flushed');
  });
});

test('cursor-loop: listing stops, keeps what came and says so', async () => {
  const { page } = await inspect(unruly('cursor-loop'));
  await expect(page.getByRole('option')).toHaveText(['echo']);
  await expect(page.getByText('The list of tools is incomplete.')).toBeVisible();
  await expect(await run(page, 'echo', { text: 'still here' })).toContainText('still here');
  await expect(await problem(page, 'cursor-repeated')).toContainText('"again"');
  await expect(tab(page, 'Problems')).toHaveAccessibleName('Problems 1');
});

test('bigint: digits are kept in both directions', async () => {
  const { page } = await inspect(unruly('bigint'));
  await expect(await run(page, 'numbers')).toContainText(/id: 9007199254740993.*price: 1\.10/);
  const exact = { id: '9007199254740993', price: '1.10' };
  await expect(await run(page, 'raw', exact)).toContainText('{"id":9007199254740993,"price":1.10}');
});

test('split-utf8: characters that come a byte at a time are whole', async () => {
  const { page } = await inspect(unruly('split-utf8'));
  await expect(await run(page, 'greet')).toContainText('こんにちは、世界 🌏 👨‍👩‍👧 𠮷野家');
  await expect(await pane(page, 'Problems')).toContainText('No problems');
});

test('cp932: the bytes are kept, and not guessed at', async () => {
  const { page } = await inspect(unruly('cp932'));
  const result = await expectRun(page, 'sjis', 'cp932 in a result: \uFFFD', 'PYTHONIOENCODING=utf-8');
  await button(result, 'Show the exchange').click();
  await expect(page.getByRole('group', { name: 'Detail' })).toContainText(/93 ?fa/i);
  const download = page.waitForEvent('download');
  await button(result, 'Download response').click();
  const bytes = Buffer.concat(await (await (await download).createReadStream()).toArray());
  expect(bytes.toString('hex')).toContain('93fa967b8cea');
  await expect(page.getByText('日本語')).toHaveCount(0);
});

test('markup: nothing runs or loads, and all of it is shown as text', async () => {
  const requests = [];
  const pixels = createServer((request, response) => response.end(void requests.push(request.url)));
  await new Promise((resolve) => pixels.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void pixels.close());
  const { page } = await inspect(unruly('markup', String(pixels.address().port)));
  const script = '<script>window.unrulyRan="script"</script>';
  const expectOnlyText = async (scope) => {
    await expect(scope).toContainText(script);
    await expect(page.locator('[href^="javascript:"], [onerror]')).toHaveCount(0);
  };

  await expectOnlyText(await run(page, 'markup'));
  await expectOnlyText(page.getByRole('option').last());
  await expectOnlyText(await pane(page, 'Console'));
  await tab(page, 'Servers').click();
  await expectOnlyText(page.getByRole('main').getByRole('tabpanel').first());
  expect([await page.evaluate('window.unrulyRan'), requests]).toEqual([undefined, []]);
});
