// The prompts of a file: what a model is asked, and what it must do.

import { createHash } from 'node:crypto';
import { DEFAULT_MAX_STEPS } from '@inspector/api/chat';
import { DEFAULT_RUNS } from '@inspector/api/evals';
import type { PromptOutline } from '@inspector/api/tests';
import { equalityKey } from '@inspector/json/equality';
import { entriesOf, type JsonPath, objectText, textAt } from '@inspector/json/text';
import type { CallReader, Expectation, SavedCall } from './calls.ts';
import type { PromptExpectationShape, PromptShape } from './format.ts';

const LIMITS = ['maxCalls', 'maxErrors', 'maxTokens'] as const;
/** The keys that decide whether a run passes. */
const MEANING = ['prompt', 'turns', 'system', 'elicit', 'sampling', 'expect', 'after'];

export type PromptCheck = { line: number } & (
  | {
      kind: 'calls' | 'never';
      tool: string;
      argumentNames: string[];
      checks: Expectation[];
      toolError?: true;
    }
  | { kind: 'order'; tools: string[] }
  | { kind: 'noTools' }
  | { kind: (typeof LIMITS)[number]; most: number }
  | { kind: 'reply'; checks: Expectation[] }
  | { kind: 'judge'; criterion: string }
);

export interface SavedPrompt extends PromptOutline, Pick<SavedCall, 'elicit' | 'sampling' | 'uses'> {
  system?: string;
  runs: number;
  maxSteps: number;
  /** With those that the file allows for all its prompts. */
  allow: string[];
  turns: { prompt: string; expect: PromptCheck[] }[];
  /** About all turns together. */
  expect: PromptCheck[];
  after: SavedCall[];
}

export const checksOf = ({ turns, expect }: SavedPrompt): PromptCheck[] => [
  ...turns.flatMap((turn) => turn.expect),
  ...expect,
];

export function toolsNamedBy(check: PromptCheck): string[] {
  if (check.kind === 'order') return check.tools;
  return 'tool' in check ? [check.tool] : [];
}

export const expectedIn = (checks: PromptCheck[]): Set<string> =>
  new Set(checks.filter(({ kind }) => kind !== 'never').flatMap(toolsNamedBy));

function readChecks(
  reader: CallReader,
  shape: PromptExpectationShape,
  json: string,
  place: JsonPath,
): PromptCheck[] {
  const line = reader.source.lineOf(place);
  const { calls, never, order, toolError } = shape;
  const tool = calls ?? never;
  const argumentNames = Object.keys(shape.with ?? {});
  const partial = argumentNames.length > 0 ? textAt(json, ['with']) : undefined;
  const ofArguments = [
    ...(partial === undefined ? [] : [{ value: objectText([['contains', partial]]), line }]),
    ...reader.listed(textAt(json, ['where']), [...place, 'where']),
  ].flatMap((entry, item) => reader.expectations(entry, item));
  const reply = textAt(json, ['reply']);

  reader.report(line, json === '{}' && 'This expectation has nothing to check.');
  reader.report(line, calls && never && 'Write calls and never as two expectations.');
  reader.report(
    line,
    !tool && (shape.with ?? shape.where) && 'with and where need calls or never beside them.',
  );
  reader.report(line, !calls && toolError && 'toolError needs calls beside it.');

  const checks: PromptCheck[] = [];
  if (tool)
    checks.push({
      kind: calls ? 'calls' : 'never',
      tool,
      argumentNames,
      checks: ofArguments,
      toolError,
      line,
    });
  if (order) checks.push({ kind: 'order', tools: order, line });
  if (shape.noTools) checks.push({ kind: 'noTools', line });
  for (const kind of LIMITS) if (shape[kind] !== undefined) checks.push({ kind, most: shape[kind], line });
  if (reply) checks.push({ kind: 'reply', checks: reader.expectations({ value: reply, line }, 0), line });
  if (shape.judge) checks.push({ kind: 'judge', criterion: shape.judge, line });
  return checks;
}

/** `reader` knows the set-up, and takes the errors. */
export function readPrompt(
  reader: CallReader,
  shape: PromptShape,
  json: string,
  index: number,
  allowed: string[],
): SavedPrompt {
  const place = ['prompts', index];
  const members = new Map(entriesOf(json));
  const line = reader.source.lineOf(place);
  const expected = (shapes: PromptExpectationShape[] = [], ...path: JsonPath): PromptCheck[] => {
    const texts = entriesOf(textAt(json, path) ?? '[]');
    return shapes.flatMap((each, at) =>
      readChecks(reader, each, texts[at]?.[1] ?? '{}', [...place, ...path, at]),
    );
  };
  const uses: SavedPrompt['uses'] = { env: new Map(), capture: new Map() };
  for (const key of MEANING.filter((each) => each !== 'after'))
    reader.noteReferences(
      { uses },
      { value: members.get(key) ?? '', line: reader.source.lineOf([...place, key]) },
    );
  const afterTexts = entriesOf(members.get('after') ?? '[]');
  const meaning = objectText(MEANING.map((key) => [key, members.get(key)]));

  const prompt: SavedPrompt = {
    name: shape.name,
    line,
    digest: createHash('sha256').update(equalityKey(meaning)).digest('hex').slice(0, 16),
    passRate: shape.passRate ?? 1,
    writtenBy: shape.writtenBy,
    system: shape.system,
    runs: shape.runs ?? DEFAULT_RUNS,
    maxSteps: shape.maxSteps ?? DEFAULT_MAX_STEPS,
    allow: [...allowed, ...(shape.allow ?? [])],
    turns: (shape.turns ?? [{ prompt: shape.prompt ?? '' }]).map((turn, at) => ({
      prompt: turn.prompt,
      expect: expected(turn.expect, 'turns', at, 'expect'),
    })),
    expect: expected(shape.expect, 'expect'),
    elicit: reader.listed(members.get('elicit'), [...place, 'elicit']),
    sampling: reader.listed(members.get('sampling'), [...place, 'sampling']),
    after: (shape.after ?? []).map((call, at) =>
      reader.read(call, afterTexts[at]?.[1] ?? '{}', 'calls', at, [...place, 'after']),
    ),
    uses,
  };
  reader.report(line, members.has('prompt') === members.has('turns') && 'Give it either prompt or turns.');
  const isVacuous =
    [shape, ...(shape.turns ?? [])].every((each) => !each.expect?.length) && !shape.after?.length;
  reader.report(line, isVacuous && 'This prompt has nothing to check. Add expect or after.');
  return prompt;
}

/** All that may refer to a variable. */
export const partsOf = (prompts: readonly SavedPrompt[]): Pick<SavedCall, 'uses'>[] =>
  prompts.flatMap((prompt) => [prompt, ...prompt.after]);
