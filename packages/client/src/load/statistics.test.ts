import { expect, test } from 'vitest';
import { Latencies } from './latencies.ts';
import { fillIn } from './placeholders.ts';
import { Series } from './series.ts';

/** From 0.05 ms to several minutes, in no order. */
const times = (length, stride) =>
  Array.from({ length }, (_, index) => 0.05 * Math.exp((index * stride) % 16));

test.each([1, 2, 7, 100, 5000])(
  'the percentiles of %i times hold after merging and removing others',
  (count) => {
    const [kept, removed] = [times(count, 6.180_339), times(300, 2.718_281)];
    const [all, other] = [new Latencies(), new Latencies()];
    for (const ms of kept) all.add(ms);
    for (const ms of removed) other.add(ms);
    all.merge(other);
    for (const ms of removed) all.remove(ms);
    const sorted = kept.toSorted((a, b) => a - b);
    const summary = all.summary();
    for (const [name, perMille] of Object.entries({ min: 0.001, p50: 500, p95: 950, p999: 999, max: 1000 })) {
      const exact = sorted[Math.ceil((count * perMille) / 1000) - 1];
      expect(Math.abs(summary[name] - exact)).toBeLessThanOrEqual(0.003 * exact + (exact < 1 ? 0 : 0.005));
    }
  },
);

test('a long series gets wider intervals, and loses no call', () => {
  const series = new Series({ widthMs: 10, most: 8 });
  for (let ms = 1; ms <= 1000; ms++) series.at(ms).add({ outcome: 'ok', ms });
  const intervals = series.intervals(1000);
  expect(intervals.map(({ endMs }) => endMs)).toEqual([160, 320, 480, 640, 800, 1000]);
  expect(intervals.map(({ throughput }) => throughput)).toEqual(Array(6).fill(1000));
  expect(intervals[1].latencyMs).toMatchObject({ min: 161, max: 320 });
});

test('a plot of few calls has a steady throughput', () => {
  const series = new Series({ widthMs: 1000 / 64, most: 1000, fewestCalls: 5 });
  for (let ms = 1; ms < 4000; ms += 125) series.at(ms).add({ outcome: 'ok', ms: 1 });
  expect(series.intervals(4000).map(({ throughput }) => throughput)).toEqual([8, 8, 8, 8]);
});

test.each([
  ['["{{seq}}","a{{worker}}","{{rand:-3--3}}",1.10]', '[7,"a2",-3,1.10]'],
  ['{"{{seq}}" :"{{other}}"}', '{"7" :"{{other}}"}'],
  [String.raw`"say \"{{seq}}"`, String.raw`"say \"7"`],
  ['"{{seq}}{{seq}}"', '"77"'],
])('%s is filled in as %s', (json, filled) => {
  expect(fillIn(json, { seq: 7, worker: 2 }, false)).toBe(filled);
});
