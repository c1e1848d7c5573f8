// The calls to save: those that the user chose, and the earlier ones that they need.

import type { NewExpectation, SaveInput } from '@inspector/api/tests';
import { InspectorError } from '@inspector/errors/error';
import type { Row } from '@inspector/events/row';
import type { Trace } from '@inspector/trace/trace';
import { observe, type Observed, responseOf } from './observed.ts';
import { OriginFinder, type Use } from './origins.ts';

/** With the name of the call that its value came from. */
type NamedUse = Use & { from: string };

export interface Step extends Observed {
  row: number;
  response: string;
  isChosen: boolean;
  /** The page makes it after each restart. */
  isSetup: boolean;
  uses: NamedUse[];
  /** For each of the input's expectations. */
  expectedUses: NamedUse[][];
}

export const captureId = ({ origin }: Use): string => JSON.stringify([origin.row, origin.place]);

/** The member that an expected value is under. */
export const memberOf = ({ path, inner = [] }: NewExpectation): string =>
  [...path, ...inner].findLast((key) => typeof key === 'string') ?? '';

/** `setup` has the rows of the set-up calls that prepared the server for the chosen ones. */
export function stepsFor(trace: Trace, input: SaveInput, setup: number[]): Step[] {
  const finder = new OriginFinder(trace);
  const rowAt = (seq: number): Row => {
    const row = trace.ledger.rowOf(seq);
    if (row?.kind === 'request' && row.dir === 'out') return row;
    throw new InspectorError(`Row ${seq} of the trace is no request to the server.`, { code: 'not_found' });
  };
  const named = (uses: Use[]): NamedUse[] =>
    uses.map((use) => ({ ...use, from: rowAt(use.origin.row).name ?? '' }));
  const rows = new Set([...input.rows, ...setup]);
  const steps: Step[] = [];
  // The set grows as the origins are found.
  for (const seq of rows) {
    const row = rowAt(seq);
    const isChosen = input.rows.includes(seq);
    const uses = named(finder.usesOf(row));
    const known = uses.map(({ origin }) => origin);
    const expectedUses = (isChosen ? input.expect : []).map((each) =>
      // A digit in a pattern may be a count.
      named(finder.usesIn(row, each.value, memberOf(each), each.matcher === 'matches' ? [] : known)),
    );
    for (const use of [uses, ...expectedUses].flat())
      if (!input.literal.includes(captureId(use))) rows.add(use.origin.row);
    const response = isChosen ? responseOf(trace, row) : '{}';
    steps.push({
      ...observe(trace, row),
      row: seq,
      response,
      isChosen,
      isSetup: setup.includes(seq),
      uses,
      expectedUses,
    });
  }
  return steps.toSorted((a, b) => a.row - b.row);
}
