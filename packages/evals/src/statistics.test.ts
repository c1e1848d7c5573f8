import { expect, test } from 'vitest';
import { changeSince } from './results.ts';
import { chanceOfGap, isClearGap, runsToTell, wilsonInterval } from './statistics.ts';

const of = (passed, runs) => ({ passed, failed: runs - passed });
const measured = (passed, runs, more = {}) => ({
  ...of(passed, runs),
  model: 'm',
  digest: 'd',
  runs: [],
  ...more,
});

// The expected values are those of SciPy's binomtest and fisher_exact.
test.each([
  [0, 10, 0.0, 0.2775328],
  [8, 10, 0.4901625, 0.9433178],
  [10, 10, 0.7224672, 1.0],
  [1, 1, 0.2065493, 1.0],
  [437, 1000, 0.4065562, 0.4679259],
])('the interval of %i in %i', (passed, runs, low, high) => {
  expect(wilsonInterval(of(passed, runs))).toEqual([expect.closeTo(low, 6), expect.closeTo(high, 6)]);
});

test.each([
  [10, 10, 5, 10, 0.01625387],
  [9, 10, 7, 10, 0.29102167],
  [7, 20, 0, 5, 0.16126482],
  [540, 1000, 500, 1000, 0.04043332],
])('the chance of %i in %i against %i in %i', (a, b, c, d, chance) => {
  expect(chanceOfGap(of(a, b), of(c, d))).toBeCloseTo(chance, 7);
});

const binomial = (runs, rate) =>
  Array.from({ length: runs }).reduce(
    (chances) => [...chances, 0].map((chance, at) => chance * (1 - rate) + (chances[at - 1] ?? 0) * rate),
    [1],
  );

test.each([1, 2, 3, 5, 10, 15])(
  'with %i runs, an unchanged rate is a regression at most 1 time in 40',
  (runs) => {
    for (const rate of [0.1, 0.3, 0.5, 0.8, 0.95]) {
      const chances = binomial(runs, rate);
      const alarms = chances.flatMap((first, before) =>
        chances.map((second, now) =>
          changeSince(measured(before, runs), measured(now, runs)).verdict === 'regression'
            ? first * second
            : 0,
        ),
      );
      expect(alarms.reduce((sum, chance) => sum + chance)).toBeLessThanOrEqual(0.025);
    }
  },
);

test.each([
  [10, 10, 5, 10, 'regression'],
  [4, 4, 0, 4, 'regression'],
  [3, 3, 0, 3, 'undecided'],
  [10, 10, 6, 10, 'undecided'],
  [2, 10, 9, 10, 'improvement'],
  [8, 10, 16, 20, 'same'],
  [0, 0, 0, 10, 'not-compared'],
])('from %i in %i to %i in %i is: %s', (a, b, c, d, verdict) => {
  expect(changeSince(measured(a, b), measured(c, d)).verdict).toBe(verdict);
});

test('the runs that are said to be needed do tell', () => {
  const runs = runsToTell(of(9, 10), of(7, 10));
  expect(isClearGap(of(Math.floor(runs * 0.9), runs), of(Math.ceil(runs * 0.7), runs))).toBe(true);
  expect(isClearGap(of(27, 30), of(21, 30))).toBe(false);
  expect(runsToTell(of(3, 3), of(0, 3))).toBe(4);
  expect(runsToTell(of(51, 100), of(50, 100))).toBeUndefined();
});

test('a changed prompt, or runs that lacked a permission, are not compared', () => {
  const before = measured(10, 10);
  expect(changeSince(before, measured(0, 10, { digest: 'other' })).verdict).toBe('not-compared');
  const runs = [{ error: { cause: 'permission' } }];
  expect(changeSince(before, measured(0, 5, { runs })).verdict).toBe('not-compared');
});
