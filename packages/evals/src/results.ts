// From runs to a rate, a verdict, and a comparison with an earlier result.

import type { Change, PromptResult, PromptRun, Rate, RunCounts } from '@inspector/api/evals';
import { callsOf, repliesOf } from '@inspector/chat/transcript';
import type { SavedPrompt } from '@inspector/collections/prompts';
import { isClearGap, runsToTell, type Tally, wilsonInterval } from './statistics.ts';

/** What a comparison needs of a result. */
export interface Measured extends Tally {
  model: string;
  digest: string;
  runs: { error?: { cause: string } }[];
}

export const noCounts = (): RunCounts => ({
  calls: 0,
  invalidArguments: 0,
  toolErrors: 0,
  unknownTools: 0,
  notSent: 0,
  requests: 0,
  retries: 0,
});

function rateOf({ passed, failed }: Tally): Rate {
  if (passed + failed === 0) return { passed, failed };
  return { passed, failed, rate: passed / (passed + failed), interval: wilsonInterval({ passed, failed }) };
}

/** A run that was not scored counts for neither side, so the verdict must hold however it would have ended. */
function statusOf({ passed, failed }: Tally, { runs, passRate }: SavedPrompt): PromptResult['status'] {
  if ((runs - failed) / runs < passRate) return 'failed';
  return passed + failed > 0 && passed / runs >= passRate ? 'passed' : 'incomplete';
}

function totalOf<Counts extends Record<keyof Counts, number>>(zero: Counts, parts: Counts[]): Counts {
  const sums = Object.keys(zero).map((key) => [
    key,
    parts.reduce((sum, part) => sum + part[key as keyof Counts], 0),
  ]);
  return { ...zero, ...Object.fromEntries(sums) };
}

function choicesOf(runs: PromptRun[]): PromptResult['choices'] {
  const counted = new Map<string, PromptResult['choices'][number]>();
  for (const choice of runs.flatMap(({ choices }) => choices)) {
    const key = JSON.stringify(choice);
    counted.set(key, { ...choice, runs: (counted.get(key)?.runs ?? 0) + 1 });
  }
  return [...counted.values()];
}

/** A single call shows that the model has its tools. */
function warningOf(runs: PromptRun[]): string | undefined {
  if (runs.some(({ turns }) => callsOf(turns).length > 0)) return undefined;
  const warnings = runs.flatMap(({ turns }) => repliesOf(turns).map(({ warning }) => warning));
  return warnings.every(Boolean) ? warnings[0] : undefined;
}

/** `runs` may be those that have ended so far. */
export function resultOf(prompt: SavedPrompt, model: string, runs: PromptRun[]): PromptResult {
  const { name, line, digest, passRate, writtenBy } = prompt;
  const count = (wanted: PromptRun['status']): number =>
    runs.filter(({ status }) => status === wanted).length;
  const tally = { passed: count('passed'), failed: count('failed') };
  const tokens = runs.flatMap((run) => run.tokens ?? []);
  return {
    name,
    line,
    model,
    status: statusOf(tally, prompt),
    ...rateOf(tally),
    unscored: count('unscored'),
    planned: prompt.runs,
    passRate,
    writtenBy,
    judgedBy: runs.find(({ judgements }) => judgements.length > 0)?.judgements[0]?.model,
    digest,
    warning: warningOf(runs),
    counts: totalOf(
      noCounts(),
      runs.map(({ counts }) => counts),
    ),
    tokens: tokens.length > 0 ? totalOf({ input: 0, output: 0 }, tokens) : undefined,
    choices: choicesOf(runs),
    runs,
  };
}

function obstacleTo(before: Measured, now: Measured): string | undefined {
  if (before.digest !== now.digest) return 'The prompt or its expectations have changed.';
  if ([before, now].some(({ passed, failed }) => passed + failed === 0)) return 'One side has no scored run.';
  // Those are mostly the runs that were going well, so the rest are no fair sample.
  const isCutShort = [before, now].some(({ runs }) =>
    runs.some(({ error }) => error?.cause === 'permission'),
  );
  return isCutShort ? 'Some runs ended at a tool that was not allowed.' : undefined;
}

export function changeSince(earlier: Measured, now: Measured): Change {
  const reason = obstacleTo(earlier, now);
  if (reason !== undefined) return { verdict: 'not-compared', reason };
  const before = { model: earlier.model, ...rateOf(earlier) };
  const gain = now.passed * earlier.failed - earlier.passed * now.failed;
  if (gain === 0) return { verdict: 'same', before };
  const [better, worse] = gain > 0 ? [now, earlier] : [earlier, now];
  if (isClearGap(better, worse)) return { verdict: gain > 0 ? 'improvement' : 'regression', before };
  return { verdict: 'undecided', before, runsNeeded: runsToTell(better, worse) };
}
