import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { audit } from '../support/accessible.ts';
import { expect, openPage } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder } from '../support/process.ts';
import { button, region, tab } from '../support/workbench.ts';

/** 50,000 calls, 10 ms apart. `early` takes 1 to 100 ms in turn, and every tenth `late` fails. */
function recording() {
  const start = Date.parse('2026-01-01T00:00Z');
  const events = [];
  const add = (time, dir, body) =>
    events.push({
      time: start + time,
      type: 'message',
      dir,
      text: JSON.stringify({ jsonrpc: '2.0', ...body }),
    });
  for (let id = 0; id < 50_000; id++) {
    const name = id < 25_000 ? 'early' : 'late';
    add(10 * id, 'out', { id, method: 'tools/call', params: { name, _meta: { progressToken: id } } });
    if (id === 49_999)
      add(10 * id + 50, 'in', {
        method: 'notifications/progress',
        params: { progressToken: id, progress: 1 },
      });
    add(10 * id + (id % 100) + 1, 'in', {
      id,
      result: { content: [], isError: name === 'late' && id % 10 === 0 },
    });
  }
  events.push({ time: start + 5, type: 'stderr', text: 'warming up' });
  const lines = events.toSorted((a, b) => a.time - b.time).map((event, seq) => ({ seq, ...event }));
  return [{ format: 'inspector-trace', version: 1, server: 'busy' }, ...lines]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join('');
}

test('100,000 events give a waterfall and figures for each tool, and a range filters Protocol and the export', async () => {
  const home = folder();
  writeFileSync(join(home, 'busy.jsonl'), recording());
  const page = await openPage(await launchInspector({ home, args: ['--open', 'busy.jsonl'] }));
  await tab(page, 'Timeline').click();
  const figures = page.getByRole('table', { name: 'Calls by tool' }).getByRole('row');
  await expect(figures.filter({ hasText: 'late' })).toHaveText('late25,0002,50050 ms95 ms100 ms');
  await expect(page.getByRole('img', { name: 'stderr: 1' })).toBeVisible();
  const waterfall = page.getByRole('grid', { name: 'Requests in time' });
  await expect(waterfall).toHaveAttribute('aria-rowcount', '50000');
  await expect(waterfall.locator('[data-tick]')).toHaveCount(1);
  await audit(page);

  const { x, y, width } = await page.getByRole('application').boundingBox();
  await page.mouse.move(x + 0.1 * width, y + 30);
  await page.mouse.down();
  await page.mouse.move(x + 0.12 * width, y + 30);
  await page.mouse.up();
  await expect(figures).toHaveText([/Tool/, /^early/]);
  await expect(region(page, 'Protocol').getByRole('status')).toHaveText(/^(?:9\d\d|1,0\d\d) of 50,00\d$/);

  await button(page, 'Export').click();
  await expect(page.getByRole('dialog')).toContainText('holds arguments and results');
  const saved = page.waitForEvent('download');
  await button(page, 'Save as a recording').click();
  const part = readFileSync(await (await saved).path(), 'utf8');
  expect([part.includes('early'), part.includes('late')]).toEqual([true, false]);

  await button(page, 'Show all').click();
  await expect(waterfall).toHaveAttribute('aria-rowcount', '50000');
});
