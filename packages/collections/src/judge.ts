// One answer against what its call expects. The failures here are whole and not yet masked.

import { messageOf } from '@inspector/errors/error';
import { failureText, type Reply } from '@inspector/transport/reply';
import { withDeadline } from '@inspector/workers/threads';
import { type Check, checkFor } from '@inspector/schema/validate';
import { kindAt, parseJson, textAt, unquote } from '@inspector/json/text';
import { jsonPathOf, type TestFailure } from '@inspector/api/tests';
import type { Capture, Expectation, SavedCall } from './collection.ts';
import { type Locator, type Match, MatchError, Subject } from './locate.ts';
import { contains, equals, patternOf, quotePattern } from './matchers.ts';
import { expand, expandText, textOf, type Values } from './template.ts';

const DEADLINE_MS = 5000;
const MOST_VIOLATIONS = 5;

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

function endingFailure(call: SavedCall, reply: Reply, body: string | undefined): TestFailure | undefined {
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

function schemaMismatch({ place, text }: Match, schema: string, validate: Check): Mismatch | undefined {
  const { violations: all, unchecked } = validate(parseJson(text));
  const violations = all.filter(({ isWarning }) => !isWarning);
  if (unchecked !== undefined) return { message: `${place} could not be checked. ${unchecked}` };
  if (violations.length === 0) return undefined;
  const lines = violations
    .slice(0, MOST_VIOLATIONS)
    .map(({ path, message }) => `${jsonPathOf(path).slice(1)} ${message}`.trim());
  return {
    message: `${place} does not match the schema: ${lines.join('; ')}`,
    expected: schema,
    actual: text,
  };
}

class Judge {
  readonly #subject: Subject;
  readonly #values: Values;

  constructor(body: string, values: Values) {
    this.#subject = new Subject(body);
    this.#values = values;
  }

  #find({ path, json }: Locator): Match[] {
    const filled = (text: string): string => expandText(text, this.#values);
    return this.#subject.find({ path: filled(path), json: json && filled(json) });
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
    const { check, value } = expectation;
    const wanted = expand(value, this.#values);
    // Variables stay as they are written, since a short secret cannot be masked.
    const expected = expand(value, { ...this.#values, env: () => undefined });
    const pattern = check === 'matches' ? this.#pattern(unquote(value)) : undefined;
    for (const match of this.#find(expectation)) {
      const { place, member, text: actual } = match;
      const sides = { expected, actual, member };
      if (check === 'equals' && !equals(actual, wanted))
        return { message: `${place} is not the expected value.`, ...sides };
      if (check === 'contains' && !contains(actual, wanted)) {
        const isMisused = kindAt(actual) === 'object' && kindAt(wanted) !== 'object';
        const hint = isMisused ? ' It is an object: give the path of a string or a list in it.' : '';
        return { message: `${place} does not contain the expected value.${hint}`, ...sides };
      }
      if (pattern && !pattern.test(textOf(actual)))
        return {
          message: `${place} does not match the pattern.`,
          ...sides,
          expected: `/${textOf(expected)}/`,
        };
      const mismatch = validate && schemaMismatch(match, wanted, validate);
      if (mismatch) return { ...mismatch, member };
    }
    return undefined;
  }

  capture(capture: Capture): string {
    const [match, ...others] = this.#find(capture);
    if (!match || others.length > 0)
      throw new MatchError(
        `${capture.path} matches ${others.length + 1} values, but a capture needs exactly one.`,
      );
    if (capture.matches === undefined) return match.text;
    const found = this.#pattern(capture.matches).exec(textOf(match.text));
    if (!found) throw new MatchError(`${match.place} does not match /${capture.matches}/.`, match.text);
    return JSON.stringify(found[1] ?? found[0]);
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
  call: SavedCall,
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
