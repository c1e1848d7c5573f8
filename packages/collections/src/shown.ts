// A failure as people read it: masked first, so that no cut can leave half of a secret.

import { objectText, parseJson, textAt } from '@inspector/json/text';
import type { TestFailure } from '@inspector/api/tests';
import type { Failure } from './judge.ts';
import { rewriteStrings } from './template.ts';

const MAX_LENGTH = 2000;
const LEAD = 200;

/** Both sides are spelled alike, with 日 where Python writes `\u65e5`. */
const respelled = (json: string): string => rewriteStrings(json, (same) => same);

function cut(text: string, from: number): string {
  if (text.length <= MAX_LENGTH) return text;
  const piece = text.slice(from, from + MAX_LENGTH).replaceAll(/^\p{Cs}|\p{Cs}$/gu, '');
  const more = text.length - from - MAX_LENGTH;
  return `${from > 0 ? '…' : ''}${piece}${more > 0 ? `… (${more.toLocaleString('en')} more characters)` : ''}`;
}

/** Long values are shown from just before their first difference. */
export function shownFailure(failure: Failure, mask: (text: string) => string): TestFailure {
  const { member = '' } = failure;
  const shown = (text: string): string =>
    (parseJson(text) !== undefined && textAt(mask(objectText([[member, respelled(text)]])), [member])) ||
    mask(text);
  const [expected, actual] = [failure.expected, failure.actual].map((text) => text && shown(text));
  let same = 0;
  if (expected && actual) while (same < actual.length && expected[same] === actual[same]) same++;
  const from = Math.max(0, same - LEAD);
  return {
    line: failure.line,
    message: cut(mask(failure.message), 0),
    expected: expected && cut(expected, from),
    actual: actual && cut(actual, from),
    rule: failure.rule,
    fix: failure.fix,
  };
}
