// What the trace knows of a call, so that it can be made again, and a saved call passes as this one ended.

import type { Trace } from '@inspector/trace/trace';
import { entriesOf, kindAt, objectText, parseJson, textAt } from '@inspector/json/text';
import { type Row, wholeCall } from '@inspector/events/row';
import { WORKING_METHODS } from '@inspector/protocol/constants';
import { withoutRenewed } from '@inspector/protocol/renewed';
import { unwrapTask } from '@inspector/protocol/task';

/** Each is the exact text of JSON. */
export interface Observed {
  method: string;
  params?: string;
  /** The expectation of its error. */
  ending?: string;
  elicit: string[];
  sampling: string[];
}

function textOfEvent({ file }: Trace, seq: number | undefined): string {
  const event = seq === undefined ? undefined : file?.read(seq);
  return event && 'text' in event && parseJson(event.text) !== undefined ? event.text : '{}';
}

/** Without what the connection adds. Secrets are masks, as in all that is read here. */
export function paramsOf(trace: Trace, row: Row): string | undefined {
  const params = textAt(textOfEvent(trace, row.seq), ['params']);
  return params !== undefined && kindAt(params) === 'object' ? withoutRenewed(params) : undefined;
}

/** The last response of a call. */
export const responseOf = (trace: Trace, row: Row): string =>
  unwrapTask(textOfEvent(trace, wholeCall(row).response));

export const resultOf = (trace: Trace, row: Row): string | undefined =>
  textAt(responseOf(trace, row), ['result']);

export const isCall = ({ kind, dir, method = '', parent, app }: Row): boolean =>
  kind === 'request' &&
  dir === 'out' &&
  parent === undefined &&
  app !== 'view' &&
  WORKING_METHODS.has(method);

const isStart = ({ kind, name = '' }: Row): boolean => kind === 'marker' && name.startsWith('connected');

/** The latest calls before a row, oldest first. `startAt` gives the row at which a call's connection began. */
export function callsBefore(
  trace: Trace,
  seq: number,
  most: number,
): { calls: Row[]; startAt(this: void, seq: number): number } {
  const rows = trace.ledger.outline;
  const [calls, starts] = [[] as Row[], [] as number[]];
  for (let at = rows.length - 1, row; calls.length < most && (row = rows[at]); at--) {
    if (row.seq >= seq) continue;
    if (isCall(row)) calls.push(row);
    else if (isStart(row)) starts.push(row.seq);
  }
  return { calls: calls.toReversed(), startAt: (call) => starts.find((start) => start < call) ?? -1 };
}

function answersIn(trace: Trace, row: Row): string[] {
  if (row.dir === 'in') return [textAt(textOfEvent(trace, row.response), ['result']) ?? '{}'];
  const responses = textAt(textOfEvent(trace, row.seq), ['params', 'inputResponses']);
  return entriesOf(responses ?? '{}').map(([, answer]) => answer);
}

function endingOf(trace: Trace, { outcome, response }: Row): string | undefined {
  if (outcome === 'tool-error') return '{"toolError":true}';
  if (outcome !== 'protocol-error') return undefined;
  const code = textAt(unwrapTask(textOfEvent(trace, response)), ['error', 'code']);
  return Number.isInteger(parseJson(code ?? '')) ? objectText([['errorCode', code]]) : undefined;
}

export function observe(trace: Trace, row: Row): Observed {
  const answers = trace.ledger.outline
    .filter(({ parent, kind }) => parent === row.seq && kind === 'request')
    .flatMap((part) => answersIn(trace, part));
  return {
    method: row.method ?? '',
    params: paramsOf(trace, row),
    ending: endingOf(trace, wholeCall(row)),
    elicit: answers
      .filter((answer) => textAt(answer, ['action']) !== undefined)
      .map((answer) => objectText(['action', 'content'].map((key) => [key, textAt(answer, [key])]))),
    sampling: answers.filter((answer) => textAt(answer, ['role']) !== undefined),
  };
}
