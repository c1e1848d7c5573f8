// The words for the results of prompts, in the terminal and in the page.

import {
  type CallCounts,
  type Ceiling,
  type Change,
  MAX_RUNS,
  type PromptSummary,
  type Rate,
} from '@inspector/api/evals';
import { plural } from './format.ts';

/** Only all is 100, and only none is 0. */
function percent(share: number): number {
  return share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(share * 100))) : share * 100;
}

export const tallyText = ({ passed, failed }: Rate): string => `${passed}/${passed + failed}`;

export const intervalText = ({ interval }: Rate): string =>
  interval ? `${interval.map(percent).join('–')}%` : '';

export function rateText(rate: Rate): string {
  if (rate.rate === undefined) return 'no run was scored';
  return `${tallyText(rate)} passed, ${percent(rate.rate)}% (95% interval ${intervalText(rate)})`;
}

export const requiredText = ({ passRate }: Pick<PromptSummary, 'passRate'>): string =>
  `${Number((passRate * 100).toFixed(4))}% required`;

export function ceilingText({ prompts, models, runs, requests }: Ceiling): string {
  const what = `${plural(prompts, 'prompt')} on ${plural(models, 'model')}`;
  return `${what}: ${plural(runs, 'run')}, and at most ${plural(requests, 'model request')} with retries.`;
}

/** Empty if nothing went wrong. */
export function mistakesText({ invalidArguments, toolErrors, unknownTools }: CallCounts): string {
  return [
    invalidArguments > 0 && `${plural(invalidArguments, 'call')} with invalid arguments`,
    toolErrors > 0 && plural(toolErrors, 'tool error'),
    unknownTools > 0 && `${plural(unknownTools, 'call')} of an unknown tool`,
  ]
    .filter(Boolean)
    .join(', ');
}

export const CHANGE_LABELS: Record<Change['verdict'], string> = {
  regression: 'regression',
  improvement: 'improvement',
  undecided: 'too few runs to tell',
  same: 'same rate',
  'not-compared': 'not compared',
};

function neededText(runsNeeded: number | undefined, before: Rate, now: Rate): string {
  if (runsNeeded === undefined) return `A gap this small needs more than ${plural(MAX_RUNS, 'run')} of each.`;
  const more = ({ passed, failed }: Rate): number => Math.max(0, runsNeeded - passed - failed);
  return `If both rates hold, ${runsNeeded} runs of each would tell: ${more(now)} more now, and ${more(before)} more before.`;
}

export function changeText(now: PromptSummary, { verdict, before, reason, runsNeeded }: Change): string {
  const label = CHANGE_LABELS[verdict];
  if (!before) return `${label}. ${reason}`;
  const model = before.model === now.model ? '' : ` on ${before.model}`;
  const text = `${label}, from ${tallyText(before)} (${intervalText(before)})${model} to ${tallyText(now)}.`;
  return verdict === 'undecided' ? `${text} ${neededText(runsNeeded, before, now)}` : text;
}

export const labelsOf = ({
  writtenBy,
  judgedBy,
}: Pick<PromptSummary, 'writtenBy' | 'judgedBy'>): string[] => [
  ...(writtenBy === undefined ? [] : [`model-written by ${writtenBy}`]),
  ...(judgedBy === undefined ? [] : [`model-judged by ${judgedBy}`]),
];

/** The first of each kind, with how many runs have one. The most frequent come first. */
export function byFrequency<Item>(
  perRun: Item[][],
  keyOf: (item: Item) => string,
): { item: Item; runs: number }[] {
  const groups = new Map<string, { item: Item; runs: number }>();
  for (const items of perRun)
    for (const [key, item] of new Map(items.map((each) => [keyOf(each), each]))) {
      const known = groups.get(key) ?? { item, runs: 0 };
      groups.set(key, { ...known, runs: known.runs + 1 });
    }
  return [...groups.values()].toSorted((a, b) => b.runs - a.runs);
}
