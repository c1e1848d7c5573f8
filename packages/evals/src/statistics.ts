// What a number of runs can tell about a pass rate.

import { MAX_RUNS } from '@inspector/api/evals';

/** The normal distribution's 97.5th percentile. */
const Z = 1.959963984540054;
/** How often chance alone may look like a change in one direction. */
const FALSE_ALARMS = 0.025;

export interface Tally {
  passed: number;
  failed: number;
}

/** At 95%. Unlike the usual interval, it is not empty when every run passes. */
export function wilsonInterval({ passed, failed }: Tally): [low: number, high: number] {
  const runs = passed + failed;
  const middle = (passed + Z ** 2 / 2) / (runs + Z ** 2);
  const half = (Z / (runs + Z ** 2)) * Math.sqrt((passed * failed) / runs + Z ** 2 / 4);
  return [passed === 0 ? 0 : middle - half, failed === 0 ? 1 : middle + half];
}

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next++)
    logFactorials.push((logFactorials[next - 1] ?? 0) + Math.log(next));
  return logFactorials[n] ?? 0;
}

const logChoose = (n: number, k: number): number => logFactorial(n) - logFactorial(k) - logFactorial(n - k);

/** Fisher's exact test, one-sided: the chance that `worse` has so few passes if both have the same rate. */
export function chanceOfGap(better: Tally, worse: Tally): number {
  const [passed, failed] = [better.passed + worse.passed, better.failed + worse.failed];
  const runs = worse.passed + worse.failed;
  let chance = 0;
  for (let count = Math.max(0, runs - failed); count <= worse.passed; count++)
    chance += Math.exp(
      logChoose(passed, count) + logChoose(failed, runs - count) - logChoose(passed + failed, runs),
    );
  return chance;
}

export const isClearGap = (better: Tally, worse: Tally): boolean =>
  chanceOfGap(better, worse) <= FALSE_ALARMS;

/** How many runs on each side would make the gap clear, if both rates held. */
export function runsToTell(better: Tally, worse: Tally): number | undefined {
  const [ofBetter, ofWorse] = [better.passed + better.failed, worse.passed + worse.failed];
  for (let runs = Math.min(ofBetter, ofWorse) + 1; runs <= MAX_RUNS; runs++) {
    // Rounded towards each other, so that the answer is not due to the rounding.
    const [high, low] = [
      Math.floor((better.passed * runs) / ofBetter),
      Math.ceil((worse.passed * runs) / ofWorse),
    ];
    if (isClearGap({ passed: high, failed: runs - high }, { passed: low, failed: runs - low })) return runs;
  }
  return undefined;
}
