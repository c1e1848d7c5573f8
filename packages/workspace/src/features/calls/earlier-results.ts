// The values of earlier results, for the fields of a form that follow them.

import { isDeepStrictEqual } from 'node:util';
import type { Callee, EarlierResult, Followed, PlacedValue, Source } from '@inspector/api/results';
import { callsBefore, isCall, resultOf } from '@inspector/collections/observed';
import { asType, valueAt, valuesIn } from '@inspector/collections/result-values';
import { type Row, wholeCall, hasResult } from '@inspector/events/row';
import type { Server } from '../../server.ts';
import { until } from '../named/state.ts';

const SEARCHED_CALLS = 1000;
const MAX_RESULTS = 20;
const MAX_VALUES = 200;
const MAX_RESULT_BYTES = 2 ** 20;

const succeeded = (row: Row): boolean => hasResult(wholeCall(row).outcome);
const isOf = (row: Row, { method, name }: Callee): boolean =>
  row.name === name && row.method === method && isCall(row);

/** The newest first. */
export function earlierResults({ trace }: Server): EarlierResult[] {
  const calls = callsBefore(trace, Infinity, SEARCHED_CALLS).calls.filter(succeeded).toReversed();
  const latest = calls.filter(
    (row) => calls.find(({ method, name }) => method === row.method && name === row.name) === row,
  );
  return latest.slice(0, MAX_RESULTS).map((row) => {
    const result = (wholeCall(row).responseSize ?? 0) > MAX_RESULT_BYTES ? undefined : resultOf(trace, row);
    const values: PlacedValue[] = [];
    for (const value of valuesIn(result ?? '{}')) {
      // A text often repeats the structured content.
      const { inner } = value.place;
      const repeats = (other: PlacedValue): boolean =>
        other.value === value.value &&
        isDeepStrictEqual(other.place.path, ['structuredContent', ...(inner ?? [])]);
      if (inner && values.some(repeats)) continue;
      if (values.push(value) === MAX_VALUES) break;
    }
    return { method: row.method ?? '', name: row.name ?? '', values };
  });
}

export function followed({ trace, connection }: Server, source: Source): Followed {
  const row = trace.ledger.outline.findLast((each) => isOf(each, source) && succeeded(each));
  if (!row) return { error: `${source.name} has no successful result yet.` };
  const found = valueAt(resultOf(trace, row) ?? '{}', source.place);
  if (found === undefined) return { error: `The latest result of ${source.name} does not have this value.` };
  return { row: row.seq, value: asType(found, source.type) ?? found, isOld: row.seq < connection.since };
}

/** Waits for the set-up calls, and for a call of a source that is under way. */
export async function sourcesSettled(
  server: Server,
  sources: Source[],
  left: AbortSignal | undefined,
): Promise<void> {
  await server.connected();
  const rows = sources.flatMap(
    (source) => server.trace.ledger.outline.findLast((row) => isOf(row, source)) ?? [],
  );
  const hasEnded = (): boolean => rows.every((row) => wholeCall(row).outcome !== 'pending');
  // A restart may be what ends them.
  if (!hasEnded()) await until(server, hasEnded, left).then(() => server.connected());
}
