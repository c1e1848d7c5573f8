import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Column } from './column.ts';
import { Ledger } from './ledger.ts';
import { RowList } from './row-list.ts';

const settings = { seed: 24, numRuns: 200 };
const seqs = fc.oneof(
  fc.nat(70),
  fc.integer({ min: 1000, max: 5000 }),
  fc.constantFrom(2047, 2048, 2 ** 31 - 1),
);

test('a column gives back what was set, however far apart the values are', () => {
  const values = fc.oneof(fc.nat(300), fc.nat(70_000), fc.maxSafeNat());
  const property = fc.property(fc.array(fc.tuple(seqs, values), { size: 'medium' }), seqs, (pairs, other) => {
    const [column, model] = [new Column(), new Map(pairs)];
    for (const [seq, value] of pairs) column.set(seq, value);
    for (const seq of [other, ...model.keys()]) expect(column.get(seq)).toBe(model.get(seq));
  });
  fc.assert(property, settings);
});

test('a list of rows behaves as a sorted array does', () => {
  const changes = fc.array(fc.tuple(seqs, fc.constantFrom('add', 'add', 'delete')), { size: 'medium' });
  const property = fc.property(changes, seqs, seqs, fc.nat(20), fc.nat(40), (steps, from, to, start, end) => {
    const [list, set] = [new RowList((seq) => seq + 1), new Set()];
    for (const [seq, change] of steps) for (const each of [list, set]) each[change](seq);
    const model = [...set].toSorted((a, b) => a - b);
    const rows = model.map((seq) => seq + 1);
    expect([[...list], list.length, list.has(from)]).toEqual([rows, rows.length, set.has(from)]);
    expect([list.at(start), list.at(-1 - start)]).toEqual([rows.at(start), rows.at(-1 - start)]);
    expect(list.slice(start, end)).toEqual(rows.slice(start, end));
    expect(list.positionOf(from)).toBe(model.filter((seq) => seq < from).length);
    expect([...list.seqsBetween(from, to)]).toEqual(model.filter((seq) => seq >= from && seq < to));
  });
  fc.assert(property, settings);
});

function notified(times, paramsOf) {
  const ledger = new Ledger();
  const rows = times.map((time, seq) => {
    const value = { jsonrpc: '2.0', method: 'notifications/message', params: paramsOf(seq) };
    return ledger.add({ type: 'message', dir: 'in', text: '', seq, time }, value, seq % 300)[0].row;
  });
  return { ledger, rows };
}

test('a packed row is read back whole, with any time that a recording may have', () => {
  const times = [0, 1_798_700_000_000.123, 1_798_700_000_000.124, 0.123_456_7, 8.64e15, 5];
  const { ledger, rows } = notified(times, (seq) => ({ level: seq % 2 ? 'info' : 'error', logger: '日本' }));
  expect([...ledger.views.logs]).toEqual(rows);
  expect([ledger.outline, ledger.shapeOf(0), ledger.shapeOf(1)]).toEqual([[], ledger.shapeOf(2), 1]);
});

test('rows of more shapes than are packed are all kept', () => {
  const times = Array.from({ length: 50_100 }, (_, seq) => seq);
  const { ledger, rows } = notified(times, (seq) => ({ logger: `n${seq}` }));
  ledger.mark(rows[0], { pinned: true });
  expect([ledger.rowOf(0), ...ledger.views.logs.slice(49_990, 50_100)]).toEqual([
    rows[0],
    ...rows.slice(49_990),
  ]);
});

test('marks add up on one row, also from an older copy of it, and change no other', () => {
  const { ledger, rows } = notified([1, 2], () => ({ level: 'info' }));
  ledger.mark(ledger.rowOf(0), { pinned: true });
  ledger.mark(rows[0], { severity: 'error' });
  expect([...ledger.invalidOutput]).toMatchObject([{ seq: 0, pinned: true, severity: 'error' }]);
  expect(ledger.rowOf(1)).toEqual(rows[1]);
});
