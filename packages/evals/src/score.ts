// A conversation against what its prompt expects. The failures here are not yet masked.

import type { ChatCall, Turn } from '@inspector/api/chat';
import type { Choice } from '@inspector/api/evals';
import { callsOf, countTokens, gotError, repliesOf, toolOf } from '@inspector/chat/transcript';
import { checkValue } from '@inspector/collections/judge-task';
import { checksOf, expectedIn, type PromptCheck, type SavedPrompt } from '@inspector/collections/prompts';
import type { Values } from '@inspector/collections/template';
import { plural } from '@inspector/display/format';
import {
  calledText,
  checkCalled,
  checkNever,
  checkOrder,
  type CheckValue,
  type Mismatch,
  UNCHECKED,
} from './call-checks.ts';
import { Unscored } from './unscored.ts';

export interface Played {
  /** What followed each of the prompt's turns that was reached, with the user's message. */
  parts: Turn[][];
  /** The call that was not allowed, and ended the run. */
  held?: ChatCall;
  /** The last turn that was reached has no final reply. */
  isCutShort: boolean;
  /** It was broken off, so the model might yet have made any call. */
  isTruncated?: boolean;
}

export interface Score {
  failures: (Mismatch & { line: number })[];
  /** The lines of the expectations that the run ended too early for. */
  unchecked: number[];
  choices: Choice[];
  /** What a judge is yet to decide. */
  questions: { criterion: string; line: number; turns: Turn[] }[];
}

/** One turn, or all together. */
interface Scope {
  checks: PromptCheck[];
  turns: Turn[];
  /** With the turns before it, which a judge needs. */
  history: Turn[];
  hasReply: boolean;
  /** Some of its turns were never reached, or it was broken off. */
  isPartial: boolean;
}

type Outcome = Mismatch | typeof UNCHECKED | undefined;

function checkLimit({ kind, most }: Extract<PromptCheck, { most: number }>, turns: Turn[]): Outcome {
  const calls = callsOf(turns);
  const over = (count: number, noun: string, message: string): Outcome =>
    count > most
      ? { message, expected: `at most ${plural(most, noun)}`, actual: plural(count, noun) }
      : undefined;
  if (kind === 'maxCalls') return over(calls.length, 'call', 'The model made too many calls.');
  const wrong = calls.filter((call) => call.findings.length > 0 || gotError(call));
  if (kind === 'maxErrors') return over(wrong.length, 'call', 'Too many calls were invalid or got an error.');
  const tokens = countTokens(turns);
  if (tokens) return over(tokens.input + tokens.output, 'token', 'The model used too many tokens.');
  if (repliesOf(turns).length === 0) return UNCHECKED;
  throw new Unscored('endpoint', 'The endpoint does not count tokens, so maxTokens cannot be checked.');
}

class Scorer {
  readonly score: Score = { failures: [], unchecked: [], choices: [], questions: [] };
  readonly #held: ChatCall | undefined;
  readonly #checkValue: CheckValue;
  readonly #expected: Set<string>;
  readonly #isTruncated: boolean;

  constructor(prompt: SavedPrompt, { held, isTruncated = false }: Played, values: Values) {
    [this.#held, this.#isTruncated] = [held, isTruncated];
    this.#expected = expectedIn(checksOf(prompt));
    this.#checkValue = (json, expect) =>
      checkValue(json, { line: prompt.line, uses: prompt.uses, expect }, values);
  }

  async #outcomeOf(check: PromptCheck, scope: Scope): Promise<Outcome> {
    const { turns, history, hasReply, isPartial } = scope;
    const calls = callsOf(turns);
    const held = calls.find((call) => call === this.#held);
    switch (check.kind) {
      case 'calls': {
        const found = await checkCalled(check, calls, this.#checkValue);
        if ('mismatch' in found) {
          if (isPartial && this.#isTruncated) return UNCHECKED;
          if (found.wasTried) return found.mismatch;
          // If the call that ended the run was expected too, this one had no chance.
          const wasOnCourse = held && expectedIn(scope.checks).has(toolOf(held));
          // What it said in place of a call is often the reason.
          const said = hasReply && calls.length === 0 && repliesOf(turns).at(-1)?.text;
          const actual = said ? `only the reply: ${said}` : undefined;
          return wasOnCourse || isPartial ? UNCHECKED : { ...found.mismatch, actual };
        }
        return check.toolError && found.call.outcome === undefined ? UNCHECKED : undefined;
      }
      case 'never':
        return checkNever(check, calls, this.#checkValue);
      case 'order':
        return checkOrder(check.tools, calls, { held, isPartial });
      case 'noTools':
        return calls.length > 0 ? { message: `No tool was to be called. ${calledText(calls)}` } : undefined;
      case 'reply': {
        if (!hasReply) return UNCHECKED;
        const [found] = await this.#checkValue(
          JSON.stringify(repliesOf(turns).at(-1)?.text ?? ''),
          check.checks,
        );
        return found && { ...found, message: found.message.replace(/^\$ /, 'The reply ') };
      }
      case 'judge':
        if (!hasReply) return UNCHECKED;
        this.score.questions.push({ criterion: check.criterion, line: check.line, turns: history });
        return undefined;
      default:
        return checkLimit(check, turns);
    }
  }

  /** A model often looks something up first, so its choice is the last tool that nothing expects. */
  #choicesIn({ checks, turns }: Scope): Choice[] {
    const called = callsOf(turns).map(toolOf);
    const other = called.findLast((tool) => !this.#expected.has(tool)) ?? called.at(-1) ?? null;
    const choices: Choice[] = Array.from(expectedIn(checks), (expected) => ({
      expected,
      chosen: called.includes(expected) ? expected : other,
    }));
    return checks.some(({ kind }) => kind === 'noTools')
      ? [...choices, { expected: null, chosen: other }]
      : choices;
  }

  async add(scope: Scope): Promise<void> {
    const { failures, unchecked, choices } = this.score;
    for (const check of scope.checks) {
      const outcome = await this.#outcomeOf(check, scope);
      if (outcome === UNCHECKED) unchecked.push(check.line);
      else if (outcome) failures.push({ ...outcome, line: check.line });
    }
    choices.push(
      ...this.#choicesIn({ ...scope, checks: scope.checks.filter(({ line }) => !unchecked.includes(line)) }),
    );
  }
}

export async function scoreRun(prompt: SavedPrompt, played: Played, values: Values): Promise<Score> {
  const { parts, held, isCutShort, isTruncated = false } = played;
  const scorer = new Scorer(prompt, played, values);
  for (const [index, turns] of parts.entries())
    await scorer.add({
      checks: prompt.turns[index]?.expect ?? [],
      turns,
      history: parts.slice(0, index + 1).flat(),
      hasReply: !isCutShort || index < parts.length - 1,
      isPartial: isTruncated && index === parts.length - 1,
    });
  const [turns, isPartial] = [parts.flat(), isTruncated || parts.length < prompt.turns.length];
  await scorer.add({ checks: prompt.expect, turns, history: turns, hasReply: !isCutShort, isPartial });
  // A prompt that only forbids would pass whenever the model begins with a tool that is not allowed.
  if (held && expectedIn(checksOf(prompt)).size === 0)
    scorer.score.unchecked.push(...checksOf(prompt).map(({ line }) => line));
  if (isPartial) scorer.score.unchecked.push(prompt.line);
  if (isCutShort) scorer.score.unchecked.push(...prompt.after.map(({ line }) => line));
  return scorer.score;
}
