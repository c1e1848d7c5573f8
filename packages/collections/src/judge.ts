// One answer against what its call expects. The failures here are whole and not yet masked.

import { messageOf } from '@inspector/errors/error';
import { failureText, type Reply } from '@inspector/transport/reply';
import { withDeadline } from '@inspector/workers/threads';
import { type Check, checkFor } from '@inspector/schema/validate';
import { parseJson, textAt, unquote, textOf } from '@inspector/json/text';
import type { TestFailure } from '@inspector/api/tests';
import type { Capture, Checked, Expectation } from './calls.ts';
import { compare } from './compare.ts';
import { type Locator, MatchError, Subject } from './locate.ts';
import { patternOf, quotePattern } from './matchers.ts';
import { asType } from './result-values.ts';
import { expand, expandText, type Values } from './template.ts';

const DEADLINE_MS = 5000;

/** `member` is the key that the values are under, which may say that they are credentials. */
export type Failure = TestFailure & { member?: string };
type Mismatch = Omit<Failure, 'line'>;

export interface Verdict {
  failures: Failure[];
  /** The exact text of each value that was captured. */
  captured: Map<string, string>;
}

/** The result or the error, where the reply has one. */
function bodyOf(reply: Reply): string | undefined {
  if (!('text' in reply) || parseJson(reply.text) === undefined) return undefined;
  return textAt(reply.text, ['result' in reply ? 'result' : 'error']);
}

function endingFailure(call: Checked, reply: Reply, body: string | undefined): TestFailure | undefined {
  const wanted = call.expect.find(({ check }) => check === 'toolError' || check === 'errorCode');
  if ('reason' in reply) return { line: call.line, message: `The call got no answer: ${reply.reason}` };
  const isAsWanted =
    wanted?.check === 'errorCode'
      ? reply.outcome === 'protocol-error' && reply.error.code === Number(wanted.value)
      : reply.outcome === (wanted ? 'tool-error' : 'ok');
  if (isAsWanted) return undefined;
  let message = reply.outcome === 'ok' ? 'The call succeeded' : 'The tool reported an error';
  if (reply.outcome === 'protocol-error') message = `The server refused the call: ${failureText(reply)}`;
  let expected = wanted ? 'a tool error' : 'success';
  if (wanted?.check === 'errorCode') expected = `error ${wanted.value}`;
  return { line: wanted?.line ?? call.line, message: `${message}.`, expected, actual: body ?? reply.text };
}

class Judge {
  readonly #subject: Subject;
  readonly #values: Values;

  constructor(body: string, values: Values) {
    this.#subject = new Subject(body);
    this.#values = values;
  }

  #filled({ path, json }: Locator): Locator {
    const filled = (text: string): string => expandText(text, this.#values);
    return { path: filled(path), json: json && filled(json) };
  }

  #pattern(text: string): RegExp {
    return patternOf(expandText(text, this.#values, quotePattern));
  }

  /** A schema is compiled first, since a deadline can be set only on work that never waits. */
  async validatorOf({ check, value }: Expectation): Promise<Check | undefined> {
    return check === 'schema' ? checkFor(parseJson(expand(value, this.#values))) : undefined;
  }

  /** Where a path matches several values, each must pass. */
  check(expectation: Expectation, validate: Check | undefined): Mismatch | undefined {
    const { check, value, isNegated } = expectation;
    const locator = this.#filled(expectation);
    if (check === 'exists' && value === 'false') {
      const [found] = this.#subject.findAny(locator);
      return found && { message: `${found.place} exists.`, actual: found.text, member: found.member };
    }
    const wanted = expand(value, this.#values);
    // Variables stay as they are written, since a short secret cannot be masked.
    const written = expand(value, { ...this.#values, env: () => undefined });
    const pattern = check === 'matches' ? this.#pattern(unquote(value)) : undefined;
    const expected = check === 'length' ? `length ${value}` : pattern ? `/${textOf(written)}/` : written;
    for (const match of this.#subject.find(locator)) {
      const { place, member, text: actual } = match;
      const outcome = compare(check, actual, { wanted, pattern, validate });
      // A check that cannot be made fails, with or without `not`.
      if (!('misuse' in outcome) && outcome.holds !== Boolean(isNegated)) continue;
      const says = 'misuse' in outcome ? outcome.misuse : outcome.says;
      return {
        message: `${place} ${says}`,
        expected: isNegated ? `not ${expected}` : expected,
        actual,
        member,
      };
    }
    return undefined;
  }

  capture(capture: Capture): string {
    const [match, ...others] = this.#subject.find(this.#filled(capture));
    if (!match || others.length > 0)
      throw new MatchError(
        `${capture.path} matches ${others.length + 1} values, but a capture needs exactly one.`,
      );
    const found =
      capture.matches === undefined ? undefined : this.#pattern(capture.matches).exec(textOf(match.text));
    if (found === null)
      throw new MatchError(`${match.place} does not match /${capture.matches}/.`, match.text);
    const value = found ? JSON.stringify(found[1] ?? found[0]) : match.text;
    const typed = asType(value, capture.type);
    if (typed === undefined) throw new MatchError(`What ${match.place} gives is not a number.`, value);
    return typed;
  }
}

/** Whatever keeps a check from ending is its failure, never its pass. */
function attempt(line: number, work: () => Mismatch | undefined | void): Failure[] {
  try {
    const ended = withDeadline(DEADLINE_MS, () => ({ mismatch: work() }));
    if (!ended)
      return [{ line, message: `The check took more than ${DEADLINE_MS / 1000} s and was stopped.` }];
    return ended.mismatch ? [{ line, ...ended.mismatch }] : [];
  } catch (error) {
    const message = messageOf(error);
    return [{ line, message, actual: error instanceof MatchError ? error.actual : undefined }];
  }
}

export async function judge(
  call: Checked,
  reply: Reply,
  milliseconds: number,
  values: Values,
): Promise<Verdict> {
  const captured = new Map<string, string>();
  const body = bodyOf(reply);
  const ending = endingFailure(call, reply, body);
  if (ending) return { failures: [ending], captured };

  const answer = new Judge(body ?? 'null', values);
  // A variable that cannot be filled in is reported by the check itself.
  const validators = await Promise.all(
    call.expect.map((each) => answer.validatorOf(each).catch(() => undefined)),
  );
  const failures = call.expect.flatMap((expectation, index): Failure[] => {
    const { check, value, line } = expectation;
    if (check === 'toolError' || check === 'errorCode') return [];
    if (check !== 'maxMs') return attempt(line, () => answer.check(expectation, validators[index]));
    if (milliseconds <= Number(value)) return [];
    const [expected, actual] = [`at most ${value} ms`, `${milliseconds.toFixed(1)} ms`];
    return [{ line, message: 'The call took too long.', expected, actual }];
  });
  for (const capture of call.captures)
    failures.push(...attempt(capture.line, () => void captured.set(capture.name, answer.capture(capture))));
  return { failures, captured };
}
