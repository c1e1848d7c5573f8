// What the page shows of a server whose messages are wrong.

import { createServer } from 'node:http';
import { onTestFinished, test } from 'vitest';
import { expect } from '../support/browser.ts';
import { unruly } from '../support/servers.ts';
import { relatives } from '../support/unruly.ts';
import { item, run, tab } from '../support/workbench.ts';
import { expectRun, findings, pane, problem } from './unruly-support.ts';
import { button, open } from './workbench-support.ts';

test('ok: a good server has no problems', async () => {
  const { page } = await open(unruly('ok'));
  await expect(await run(page, 'echo', { text: 'all is well' })).toContainText('all is well');
  await expect(await pane(page, 'Problems')).toContainText('No problems');
});

test('stdout-noise: the text is shown, its repeats are one problem, and the call goes on', async () => {
  const { page } = await open(unruly('stdout-noise'));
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
  const { page } = await open(unruly('bad-tool'));
  await expect(page.getByRole('option')).toHaveText([/^first\s*$/, /^no_schema\s*\d\s*$/, /^third\s*$/]);
  await expect(await run(page, 'no_schema')).toContainText(/ok.*no_schema/);
  await expect(findings(page)).toContainText('tools[1].inputSchema');
});

test('duplicate, nameless and null definitions are all shown, in every list', async () => {
  const { page } = await open(relatives('bad-lists'));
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
  const { page } = await open(unruly('bad-result'));
  const result = await expectRun(page, 'unknown_content', 'the valid item', /frames"?: ?3/);
  await expect(findings(result)).toContainText('result.content[1].type');
  await expectRun(page, 'wrong_shape', 'temperature: "warm"');
  await expect(findings(result)).toContainText(/temperature must be a number.*not in the arguments/);
  await expect(tab(page, 'Problems')).toHaveAccessibleName('Problems 2');
});

test('wrong-id: the answer is paired and flagged', async () => {
  const { page } = await open(unruly('wrong-id'));
  const result = await run(page, 'echo', { text: 'paired anyway' });
  await expect(result).toContainText('paired anyway');
  await expect(findings(result)).toContainText('the type differs');
});

test('bad framing, ids and envelopes are each named, and one connection outlives them all', async () => {
  const { page } = await open(relatives());
  await expectRun(page, 'glued', 'the answer');
  await expect(await problem(page, 'stdout-glued')).toContainText('working...');
  await expectRun(page, 'indented', 'the answer', 'several lines');
  await expect(await expectRun(page, 'twice', 'the answer', 'twice')).not.toContainText('the second answer');
  await expectRun(page, 'null_error', 'the answer', 'both result and error');
  await expectRun(page, 'null_result', 'is null, but must be an object');
  await expectRun(page, 'nan', 'protocol error', '{"x":NaN}');
  await expectRun(page, 'ok', 'still usable');
  await expectRun(page, 'stalled', 'pending');
  await expect(await problem(page, 'stdout-stalled')).toContainText('Flush stdout');
});

test('cursor-loop: listing stops, keeps what came and says so', async () => {
  const { page } = await open(unruly('cursor-loop'));
  await expect(page.getByRole('option')).toHaveText(['echo']);
  await expect(await problem(page, 'cursor-repeated')).toContainText('"again"');
  await expect(tab(page, 'Problems')).toHaveAccessibleName('Problems 1');
});

test('bigint: digits are kept in both directions', async () => {
  const { page } = await open(unruly('bigint'));
  await expect(await run(page, 'numbers')).toContainText(/id: 9007199254740993.*price: 1\.10/);
  const exact = { id: '9007199254740993', price: '1.10' };
  await expect(await run(page, 'raw', exact)).toContainText('{"id":9007199254740993,"price":1.10}');
});

test('split-utf8: characters that come a byte at a time are whole', async () => {
  const { page } = await open(unruly('split-utf8'));
  await expect(await run(page, 'greet')).toContainText('こんにちは、世界 🌏 👨‍👩‍👧 𠮷野家');
  await expect(await pane(page, 'Problems')).toContainText('No problems');
});

test('cp932: the bytes are kept, and not guessed at', async () => {
  const { page } = await open(unruly('cp932'));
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
  const { page } = await open(unruly('markup', String(pixels.address().port)));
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
