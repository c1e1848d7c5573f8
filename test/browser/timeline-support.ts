import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder } from '../support/process.ts';
import { tab } from '../support/workbench.ts';
import { open } from './workbench-support.ts';

/** Calls, 10 ms apart. `early` takes 1 to 100 ms in turn, and every tenth `late` fails. */
function recordingOf(calls) {
  const start = Date.parse('2026-01-01T00:00Z');
  const events = [];
  const add = (time, dir, body) =>
    events.push({
      time: start + time,
      type: 'message',
      dir,
      text: JSON.stringify({ jsonrpc: '2.0', ...body }),
    });
  for (let id = 0; id < calls; id++) {
    const name = id < calls / 2 ? 'early' : 'late';
    add(10 * id, 'out', { id, method: 'tools/call', params: { name, _meta: { progressToken: id } } });
    if (id === calls - 1)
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

export async function openTimeline(calls) {
  const file = join(folder(), 'busy.jsonl');
  writeFileSync(file, recordingOf(calls));
  const { page } = await open(['--open', file]);
  await tab(page, 'Timeline').click();
  const figures = page.getByRole('table', { name: 'Calls by tool' }).getByRole('row');
  return { page, figures, waterfall: page.getByRole('grid', { name: 'Requests in time' }) };
}
