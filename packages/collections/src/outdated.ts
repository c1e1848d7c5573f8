// The expectations of a saved call that a newer result contradicts.

import { stringAt } from '@inspector/protocol/input';
import { parseJson, textAt } from '@inspector/json/text';
import { envelopeOf } from '@inspector/protocol/envelope';
import type { Expectation, SavedCall } from './collection.ts';
import { judgeInThread } from './judge-task.ts';
import { equals } from './matchers.ts';

const ENDINGS = ['toolError', 'errorCode'];

/**
 * Their positions in `expect`. `expectations` are the new ones. A check that fails counts only where a new one
 * takes its place or the call now ends otherwise, since any other may have caught a real bug.
 */
export async function outdatedIn(
  call: SavedCall,
  expectations: string[],
  response: string,
): Promise<number[]> {
  const envelope = envelopeOf(parseJson(response));
  if (envelope.kind !== 'response') return [];
  const isNew = ({ check, value }: Expectation): boolean =>
    expectations.some((each) => equals(textAt(each, [check]) ?? '{}', value));
  const isEnding = ({ check }: Expectation): boolean => ENDINGS.includes(check);
  const ending = call.expect.find(isEnding);
  const endsOtherwise = ending ? !isNew(ending) : envelope.outcome !== 'ok';
  const replacing = ({ path, json }: Expectation): string[] =>
    expectations.filter((each) => stringAt(each, 'path') === path && stringAt(each, 'json') === json);

  const limits = call.expect.filter(
    (old) => old.check === 'maxMs' && !isNew(old) && expectations.some((each) => textAt(each, ['maxMs'])),
  );
  const suspects = call.expect.filter((old) => {
    if (isEnding(old) || old.check === 'maxMs') return false;
    const others = replacing(old);
    const isRepeated =
      !old.isNegated && others.some((each) => equals(textAt(each, [old.check]) ?? '{}', old.value));
    return !isRepeated && (endsOtherwise || others.length > 0);
  });
  // As a success, so that the values are checked however it ended. A failure's line then tells its item.
  const body = textAt(response, [envelope.outcome === 'protocol-error' ? 'error' : 'result']);
  const reply = { outcome: 'ok', text: `{"result":${body ?? 'null'}}`, result: undefined } as const;
  const expect = suspects.map((each) => ({ ...each, line: each.item }));
  const none = { env: () => undefined, capture: () => undefined };
  const { failures } =
    expect.length > 0
      ? await judgeInThread({ ...call, line: -1, expect, captures: [] }, reply, 0, none)
      : { failures: [] };
  const items = [
    ...failures.map(({ line }) => line),
    ...limits.map(({ item }) => item),
    ...(ending && endsOtherwise ? [ending.item] : []),
  ];
  return [...new Set(items)].filter((item) => item >= 0).toSorted((a, b) => a - b);
}
