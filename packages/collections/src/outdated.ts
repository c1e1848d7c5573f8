// The checks of a saved call that a newer result contradicts.

import { entriesOf, objectText, parseJson, textAt } from '@inspector/json/text';
import { envelopeOf } from '@inspector/protocol/envelope';
import { stringAt } from '@inspector/protocol/input';
import type { Expectation, SavedCall } from './calls.ts';
import { judgeInThread } from './judge-task.ts';
import { equals } from './matchers.ts';
import { referencesIn, type Values } from './template.ts';

export interface Outdated {
  /** The call ended with an error and is saved as a success, or the reverse. */
  endsOtherwise: boolean;
  checks: Expectation[];
}

const isEnding = ({ check }: Expectation): boolean => check === 'toolError' || check === 'errorCode';

/**
 * `expectations` are the new ones. A check that fails counts only where a new one takes its place or the call now
 * ends otherwise, since any other may have caught a real bug.
 */
export async function outdatedIn(
  call: SavedCall,
  expectations: string[],
  response: string,
  values: Values,
): Promise<Outdated> {
  const envelope = envelopeOf(parseJson(response));
  if (envelope.kind !== 'response') return { endsOtherwise: false, checks: [] };
  const differs = ({ check, value }: Expectation): boolean =>
    !expectations.some((each) => equals(textAt(each, [check]) ?? '{}', value));
  const ending = call.expect.find(isEnding);
  const endsOtherwise = ending ? differs(ending) : envelope.outcome !== 'ok';
  const hasLimit = expectations.some((each) => textAt(each, ['maxMs']));
  const limits = call.expect.filter((old) => old.check === 'maxMs' && hasLimit && differs(old));

  const canJudge = ({ path, json = '', value }: Expectation): boolean =>
    referencesIn(path + json + value).every(
      ({ source, name }) =>
        (source === 'env' || source === 'capture' ? values[source](name) : '') !== undefined,
    );
  const isReplaced = ({ path, json }: Expectation): boolean =>
    expectations.some((each) => stringAt(each, 'path') === path && stringAt(each, 'json') === json);
  const suspects = call.expect.filter(
    (old) => !isEnding(old) && old.check !== 'maxMs' && canJudge(old) && (endsOtherwise || isReplaced(old)),
  );
  // As a success, so that the values are checked however it ended. A failure's line then tells its check.
  const body = textAt(response, [envelope.outcome === 'protocol-error' ? 'error' : 'result']);
  const reply = { outcome: 'ok', text: `{"result":${body ?? 'null'}}`, result: undefined } as const;
  const expect = suspects.map((each, line) => ({ ...each, line }));
  const verdict =
    expect.length > 0
      ? await judgeInThread({ ...call, line: -1, expect, captures: [] }, reply, 0, values)
      : undefined;
  const failing = (verdict?.failures ?? []).flatMap(({ line }) => suspects[line] ?? []);
  return { endsOtherwise, checks: [...(ending && endsOtherwise ? [ending] : []), ...failing, ...limits] };
}

/** An item of `expect` with only these of its checks, or only the others. `undefined` if it then has none. */
export function itemWith(item: string, checks: Expectation[], keepsThem: boolean): string | undefined {
  const isKept = (key: string | number, isNegated: boolean): boolean =>
    checks.some((each) => each.check === key && Boolean(each.isNegated) === isNegated) === keepsThem;
  const negated = entriesOf(textAt(item, ['not']) ?? '{}').filter(([key]) => isKept(key, true));
  const isLocator = (key: string | number): boolean => key === 'path' || key === 'json';
  const members = entriesOf(item).flatMap(([key, value]): [string | number, string][] => {
    if (key === 'not') return negated.length > 0 ? [[key, objectText(negated)]] : [];
    return isLocator(key) || isKept(key, false) ? [[key, value]] : [];
  });
  if (members.every(([key]) => isLocator(key))) return undefined;
  const isOfValue = members.some(
    ([key]) => !isLocator(key) && !['maxMs', 'toolError', 'errorCode'].includes(String(key)),
  );
  return objectText(members.filter(([key]) => isOfValue || !isLocator(key)));
}
