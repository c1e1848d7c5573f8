// One check of one value, with the words for either outcome, since `not` may turn it round.

import { jsonPathOf } from '@inspector/api/tests';
import { entriesOf, kindAt, parseJson, unquote, textOf } from '@inspector/json/text';
import type { Check } from '@inspector/schema/validate';
import type { Expectation } from './calls.ts';
import { contains, equals } from './matchers.ts';

const MOST_VIOLATIONS = 5;

/** The words follow the value's place. `misuse`: the check cannot be made on this value. */
type Outcome = { holds: boolean; says: string } | { misuse: string };

interface Wanted {
  wanted: string;
  pattern: RegExp | undefined;
  validate: Check | undefined;
}

const either = (holds: boolean, yes: string, no: string): Outcome => ({ holds, says: holds ? yes : no });

function compareSchema(actual: string, validate: Check | undefined): Outcome {
  const { violations: all = [], unchecked } = validate?.(parseJson(actual)) ?? {
    unchecked: 'The schema cannot be read.',
  };
  if (unchecked !== undefined) return { misuse: `could not be checked. ${unchecked}` };
  const lines = all
    .filter(({ isWarning }) => !isWarning)
    .slice(0, MOST_VIOLATIONS)
    .map(({ path, message }) => `${jsonPathOf(path).slice(1)} ${message}`.trim());
  return either(lines.length === 0, 'matches the schema.', `does not match the schema: ${lines.join('; ')}`);
}

function compareContains(actual: string, wanted: string): Outcome {
  const [kind, no] = [kindAt(actual), 'does not contain the expected value.'];
  if (kind === 'object' && kindAt(wanted) !== 'object')
    return { misuse: `${no} It is an object: give the path of a string or a list in it.` };
  if (kind !== 'object' && kind !== 'array' && kind !== 'string')
    return { misuse: `${no} It is no string, list or object.` };
  return either(contains(actual, wanted), 'contains the value.', no);
}

function compareLength(actual: string, wanted: string): Outcome {
  const kind = kindAt(actual);
  if (kind !== 'object' && kind !== 'array' && kind !== 'string') return { misuse: 'has no length.' };
  const { length } = kind === 'string' ? Array.from(unquote(actual)) : entriesOf(actual);
  return { holds: length === Number(wanted), says: `has length ${length}.` };
}

export function compare(
  check: Expectation['check'],
  actual: string,
  { wanted, pattern, validate }: Wanted,
): Outcome {
  if (pattern)
    return either(pattern.test(textOf(actual)), 'matches the pattern.', 'does not match the pattern.');
  if (check === 'schema') return compareSchema(actual, validate);
  if (check === 'contains') return compareContains(actual, wanted);
  if (check === 'length') return compareLength(actual, wanted);
  return either(check === 'exists' || equals(actual, wanted), 'is that value.', 'is not the expected value.');
}
