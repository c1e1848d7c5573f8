import { expect, test, vi } from 'vitest';
import { extensions } from '../support/extensions.ts';
import { addServer, sharedInspector } from '../support/inspector.ts';
import { startHttpServer } from '../support/servers.ts';

async function open(target: string[] | string) {
  const { inspector, id: server } = await addServer(await sharedInspector(), target, {
    protocolEra: 'modern',
  });
  const op = (name, input = {}) => inspector.op(name, { server, ...input });
  const sees = (expected) =>
    vi.waitFor(async () => expect(await op('events.subscriptions')).toMatchObject(expected), 20_000);
  return { op, sees };
}

test('polls drain a backlog, and a subscription that runs is not started twice', async () => {
  const { op, sees } = await open(extensions());
  const request = { name: 'steady', mode: 'poll', arguments: '{"count":2500}' };
  const [subscription, again] = await Promise.all([
    op('events.subscribe', request),
    op('events.subscribe', request),
  ]);
  expect(again).toBe(subscription);
  await sees([{ state: 'active', events: 2500, cursor: '2500', intervalMs: 1000 }]);
  const { entries } = await op('events.entries', { subscription, from: 999, count: 2, isWhole: false });
  expect(entries.map(({ eventId, preview }) => [eventId, preview])).toEqual([
    ['e1000', '{"n":1000}'],
    ['e1001', '{"n":1001}'],
  ]);
  expect(await op('trace.problems')).toEqual([]);
});

test('two streams on stdio keep apart, and the same id in both is no duplicate', async () => {
  const { op, sees } = await open(extensions());
  for (const count of [2, 5])
    await op('events.subscribe', { name: 'steady', mode: 'push', arguments: `{"count":${count}}` });
  await sees([{ events: 2 }, { events: 5 }]);
  expect(await op('trace.problems')).toEqual([]);
  await op('servers.restart');
  const stopped = { state: 'stopped', hasFailed: false, reason: 'The connection was restarted.' };
  await sees([stopped, stopped]);
});

test('polls go on when the server renames a header', async () => {
  const { op, sees } = await open(await startHttpServer(extensions('--http')));
  await op('events.subscribe', { name: 'steady', mode: 'poll', arguments: '{"region":"west"}' });
  await sees([{ state: 'active' }]);
  await op('calls.send', { method: 'tools/call', params: '{"name":"add_type"}' });
  await vi.waitFor(async () => {
    const { rows } = await op('trace.rows', { filter: 'method:events/poll', limit: 100 });
    expect(rows.map(({ outcome }) => outcome).join()).toMatch('protocol-error,ok');
  }, 20_000);
  await sees([{ state: 'active', events: 3 }]);
});
