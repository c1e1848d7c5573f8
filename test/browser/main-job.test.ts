// The main job, from the printed URL to the traffic, on the reference servers and every transport.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expect, inspect, sharedPage } from '../support/browser.ts';
import { folder } from '../support/process.ts';
import { everything, filesystem, modern, sample, sampleAt, startHttpServer } from '../support/servers.ts';
import { item, region, run, tab } from '../support/workbench.ts';
import { open } from './workbench-support.ts';

const MAX_FIRST_LOAD_BYTES = 500_000;

/** Searches Protocol for a text, and expects one exchange, whose response has `answer`. */
async function expectInProtocol(page, { search, method, answer }) {
  const protocol = region(page, 'Protocol');
  await protocol.getByRole('combobox').fill(search);
  const row = protocol.getByRole('row').filter({ hasText: method });
  await expect(protocol.getByRole('row')).toHaveCount(1);
  await expect(row).toContainText(/ok.*\d ?m?s/);
  await row.click();
  await expect(protocol).toContainText(answer);
}

test('server-everything: a tool, a resource, a template and a prompt, each found in Protocol', async () => {
  const { page } = await open(everything());
  const result = region(page, 'Result');
  await expect(tab(page, 'Tools')).toHaveAttribute('aria-selected', 'true');

  await expect(await run(page, 'get-sum', { a: '40000', b: '2' })).toContainText('is 40002');
  await expectInProtocol(page, { search: '40002', method: 'tools/call', answer: 'The sum of 40000 and 2' });

  await tab(page, 'Resources').click();
  await item(page, 'features.md').click();
  await expect(result).toContainText('Everything Server - Features');
  await expectInProtocol(page, {
    search: 'method:resources/read features.md',
    method: 'resources/read',
    answer: 'text/markdown',
  });

  await expect(await run(page, 'Dynamic Text Resource', { resourceId: '77' })).toContainText('Resource 77');
  await expectInProtocol(page, { search: 'text/77', method: 'resources/read', answer: 'Resource 77' });

  await tab(page, 'Prompts').click();
  await expect(await run(page, 'args-prompt', { city: '京都' })).toContainText('weather in 京都');
  await expectInProtocol(page, {
    search: 'method:prompts/get 京都',
    method: 'prompts/get',
    answer: 'weather in 京都',
  });
});

test('server-filesystem: reads a real file, shows its error and stderr, and has only Tools', async () => {
  const directory = folder();
  const path = join(directory, 'お茶 メモ.txt');
  writeFileSync(path, '八十八夜');
  const { page } = await inspect(filesystem(directory));

  await expect(await run(page, 'read_text_file', { path })).toContainText('八十八夜');
  await expectInProtocol(page, { search: '八十八夜', method: 'tools/call', answer: 'structuredContent' });
  const missing = await run(page, 'read_text_file', { path: join(directory, 'absent') });
  await expect(missing).toContainText(/tool error[^]*ENOENT/);

  await expect(tab(page, 'Resources')).toHaveCount(0);
  await expect(tab(page, 'Prompts')).toHaveCount(0);
  await tab(page, 'Console').click();
  await expect(page.getByText('Secure MCP Filesystem Server running on stdio')).toBeVisible();
});

test('an HTTP and an SSE server are added from the Servers tab, used, and kept', async () => {
  const { page, inspector } = await sharedPage();
  const [http, sse] = await Promise.all([sampleAt('http'), sampleAt('sse')]);

  for (const [name, url] of Object.entries({ streaming: http, legacy: sse })) {
    await tab(page, 'Servers').click();
    await page.getByRole('button', { name: 'Add server' }).click();
    await page.getByLabel('Command or URL').fill(url);
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.getByRole('button', { name: 'Add and connect' }).click();
    await expect(item(page, name)).toHaveAttribute('aria-selected', 'true');
    await tab(page, 'Tools').click();
    await expect(await run(page, 'echo', { text: `via-${name}` })).toContainText(`via-${name}`);
    await expectInProtocol(page, { search: 'via-', method: 'tools/call', answer: `via-${name}` });
  }

  const { servers } = await inspector.workspace();
  expect(servers.map(({ status }) => status.greeting?.transport)).toEqual(['http', 'sse']);
  const catalog = JSON.parse(readFileSync(join(inspector.home, '.mcp-inspector/mcp.json'), 'utf8'));
  expect(catalog.mcpServers).toMatchObject({ streaming: { url: http }, legacy: { type: 'sse', url: sse } });
});

test.each(['stdio', 'http'])('a server that speaks only 2026-07-28, over %s', async (transport) => {
  const { page } = await inspect(transport === 'http' ? await startHttpServer(modern('http')) : modern());

  await expect(await run(page, 'route', { region: '関西' })).toContainText('routed to 関西');
  await expect(page.getByRole('banner')).toContainText('2026-07-28');
  await tab(page, 'Resources').click();
  await expect(await run(page, 'note', { id: '7' })).toContainText('Note 7');
  await tab(page, 'Prompts').click();
  await expect(await run(page, 'greet', { name: 'Ada' })).toContainText('Greet Ada');
  await expectInProtocol(page, {
    search: 'method:server/discover',
    method: 'server/discover',
    answer: 'supportedVersions',
  });
  await expect(tab(page, 'Problems')).not.toContainText(/[1-9]/);
});

test('the first screen is within its budget of JavaScript, and the sample plays and shows', async () => {
  const { page } = await open(sample());
  await expect(page.getByRole('button', { name: 'Run', exact: true })).toBeVisible();
  await expect(region(page, 'Protocol')).toContainText('tools/list');
  const bytes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0),
  );
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(MAX_FIRST_LOAD_BYTES);

  const result = await run(page, 'brew_tea');
  await expect(result.locator('img')).toHaveJSProperty('naturalWidth', 160);
  await expect(result.locator('audio')).toHaveJSProperty('duration', 1);
  await expect(tab(page, 'Problems')).not.toContainText(/[1-9]/);
});
