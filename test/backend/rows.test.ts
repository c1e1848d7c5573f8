import { expect, test } from 'vitest';
import { sample } from '../support/servers.ts';
import { serverFor } from './client.ts';

test('a filter follows rows that change after it was first asked', async () => {
  const backend = await serverFor(sample());
  const seqs = async (filter) => (await backend.rows({ filter })).map(({ seq }) => seq);
  const slow = await backend.send('tools/call', { name: 'wait_seconds', arguments: { seconds: 60 } });
  expect(await seqs('tool:wait_seconds is:pending')).toEqual([slow]);
  expect([await seqs('is:cancelled'), await seqs('"by the user"'), await seqs('is:pinned')]).toEqual([
    [],
    [],
    [],
  ]);

  await backend.at('calls.cancel', { seq: slow });
  await backend.at('trace.pin', { seq: slow, pinned: true });
  expect(await seqs('tool:wait_seconds is:pending')).toEqual([]);
  expect([await seqs('is:cancelled'), await seqs('"by the user"'), await seqs('is:pinned')]).toEqual([
    [slow],
    [slow],
    [slow],
  ]);
});

test('free text finds a word however JSON spells it, and can be negated', async () => {
  const backend = await serverFor(sample());
  const escaped = await backend.send('ping', String.raw`{"note":"\u62b9\u8336 Latte"}`);
  const plain = await backend.send('ping', '{"note":"抹茶"}');
  expect((await backend.rows({ filter: '抹茶 method:ping' })).map(({ seq }) => seq)).toEqual([
    escaped,
    plain,
  ]);
  expect(await backend.rows({ filter: '抹茶 -latte method:ping' })).toMatchObject([
    { seq: plain, preview: '{"note":"抹茶"}' },
  ]);
});

test('exact text crosses in both directions, and a long one is clipped until its body is asked for', async () => {
  const backend = await serverFor(sample());
  const params = `{"z":9007199254740993,"a":1.10,"pad":"${'x'.repeat(2_000_000)}"}`;
  const seq = await backend.send('ping', params);
  const { events } = await backend.ended(seq);
  expect(events[0]).toMatchObject({
    clipped: true,
    text: expect.stringContaining('{"z":9007199254740993,"a":1.10,'),
  });
  expect(events[0].text.length).toBeLessThan(100_000);
  const response = await fetch(`${backend.origin}/api/servers/${backend.id}/events/${seq}/body`, {
    headers: { authorization: `Bearer ${backend.token}` },
  });
  expect((await response.text()).endsWith(`"params":${params}}`)).toBe(true);
});

test('a window is at an offset, around a row, or at the end', async () => {
  const backend = await serverFor(sample());
  const sent = await Promise.all(Array.from({ length: 20 }, () => backend.send('ping')));
  const pings = sent.toSorted((a, b) => a - b);
  const seqs = async (query) =>
    (await backend.rows({ filter: 'method:ping', limit: 3, ...query })).map(({ seq }) => seq);
  expect(await seqs({})).toEqual(pings.slice(17));
  expect(await seqs({ offset: 2 })).toEqual(pings.slice(2, 5));
  expect(await seqs({ around: pings[10] })).toEqual(pings.slice(9, 12));
});
