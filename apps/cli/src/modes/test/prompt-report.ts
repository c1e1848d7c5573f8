// The results of prompts in a report.

import type { PromptSummary, RunError, RunOutline } from '@inspector/api/evals';
import {
  byFrequency,
  changeText,
  intervalText,
  labelsOf,
  mistakesText,
  rateText,
  requiredText,
  tallyText,
} from '@inspector/display/eval-text';
import { plural } from '@inspector/display/format';
import { oneLine, shortName, table } from '@inspector/display/table';
import type { JunitCase } from '../../one-shot/junit.ts';
import { failureLines, indented } from './failure-text.ts';

export interface ReportedPrompt extends PromptSummary {
  runs: (RunOutline & { transcript: object[] })[];
}

const MOST_KINDS = 5;
const MARKS = { passed: 'pass', failed: 'FAIL', incomplete: 'INCOMPLETE' };
const HINTS: Partial<Record<RunError['cause'], string>> = {
  permission: 'Allow the tool with --allow, or under "allow" in the file.',
  limit: 'Raise it with --max-requests.',
};

/** A regression fails a prompt whose rate is still enough. */
export const verdictOf = ({ status, change }: PromptSummary): PromptSummary['status'] =>
  change?.verdict === 'regression' ? 'failed' : status;

const markOf = ({ status, change }: PromptSummary): string =>
  change?.verdict === 'regression' ? 'REGRESSION' : MARKS[status];

const headline = (result: PromptSummary): string => `${rateText(result)}, ${requiredText(result)}`;

function unscoredLines({ runs }: ReportedPrompt): string[] {
  const errors = runs.map(({ error }) => (error ? [error] : []));
  return byFrequency(errors, ({ message }) => message)
    .slice(0, MOST_KINDS)
    .flatMap(({ item: { cause, message, hint = HINTS[cause] }, runs: count }) => [
      `${plural(count, 'run')} not scored (${cause}): ${message}`,
      ...(hint ? [`  ${hint}`] : []),
    ]);
}

function detailLines(file: string, result: ReportedPrompt): string[] {
  const { runs, counts, change, warning } = result;
  const kinds = byFrequency(
    runs.map(({ failures }) => failures),
    ({ line, message }) => `${line} ${message}`,
  );
  const endings = byFrequency(
    runs.map(({ endedAt, error }) => (endedAt === undefined || error ? [] : [endedAt])),
    String,
  );
  const mistakes = mistakesText(counts);
  return [
    ...(warning ? [`warning: ${warning}`] : []),
    ...(change ? [`baseline: ${changeText(result, change)}`] : []),
    ...kinds.slice(0, MOST_KINDS).flatMap(({ item, runs: count }) => {
      const [first, ...rest] = failureLines(file, item);
      return [`${first} (${plural(count, 'run')})`, ...rest];
    }),
    ...(kinds.length > MOST_KINDS
      ? [`--format json has ${plural(kinds.length - MOST_KINDS, 'more kind')} of failure.`]
      : []),
    ...unscoredLines(result),
    ...endings.map(
      ({ item, runs: count }) => `${plural(count, 'run')} ended at ${item}, which was not sent.`,
    ),
    ...(mistakes === '' ? [] : [`In all runs: ${mistakes}.`]),
    ...(counts.retries > 0
      ? [`${plural(counts.retries, 'request')} repeated after a failure of the endpoint.`]
      : []),
  ];
}

const titleOf = (result: PromptSummary): string =>
  `${result.name} [${[result.model, ...labelsOf(result)].join(', ')}]`;

export const promptText = (file: string, result: ReportedPrompt): string =>
  indented([`${markOf(result)}  ${titleOf(result)}: ${headline(result)}`, ...detailLines(file, result)]);

/** Empty for a single model. */
export function comparisonText(results: ReportedPrompt[]): string {
  const models = [...new Set(results.map(({ model }) => model))];
  if (models.length < 2) return '';
  const rows = new Map<string, string[]>();
  for (const result of results) {
    const row = rows.get(result.name) ?? [shortName(result.name)];
    const rate = result.rate === undefined ? '' : ` ${tallyText(result)} (${intervalText(result)})`;
    row[models.indexOf(result.model) + 1] = markOf(result) + rate;
    rows.set(result.name, row);
  }
  return ['', ...table([['Prompt', ...models.map(oneLine)], ...rows.values()])].join('\n');
}

export function promptCase(file: string, result: ReportedPrompt): JunitCase {
  const { name, model, line, runs, change } = result;
  const verdict = verdictOf(result);
  const isRegression = change?.verdict === 'regression';
  const problem = {
    message: isRegression ? changeText(result, change) : headline(result),
    detail: detailLines(file, result).join('\n'),
  };
  return {
    name: `${name} [${model}]`,
    file,
    line,
    milliseconds: runs.reduce((sum, { milliseconds }) => sum + milliseconds, 0),
    output: promptText(file, result),
    failure:
      verdict === 'failed' ? { ...problem, type: isRegression ? 'regression' : 'pass-rate' } : undefined,
    error:
      verdict === 'incomplete'
        ? { ...problem, message: unscoredLines(result)[0] ?? problem.message }
        : undefined,
  };
}
