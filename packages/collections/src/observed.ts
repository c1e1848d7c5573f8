// What the trace knows of a call besides its request, so that the saved call passes as this one ended.

import type { Trace } from '@inspector/trace/trace';
import { entriesOf, objectText, parseJson, textAt } from '@inspector/json/text';
import { type Row, wholeCall } from '@inspector/events/row';
import { unwrapTask } from '@inspector/protocol/task';

/** Each is the exact text of JSON. */
export interface Observed {
  /** The expectation of its error. */
  ending?: string;
  elicit: string[];
  sampling: string[];
}

function textOfEvent({ file }: Trace, seq: number | undefined): string {
  const event = seq === undefined ? undefined : file?.read(seq);
  return event && 'text' in event && parseJson(event.text) !== undefined ? event.text : '{}';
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
  const answers = trace.ledger.views.protocol
    .filter(({ parent, kind }) => parent === row.seq && kind === 'request')
    .flatMap((part) => answersIn(trace, part));
  return {
    ending: endingOf(trace, wholeCall(row)),
    elicit: answers
      .filter((answer) => textAt(answer, ['action']) !== undefined)
      .map((answer) => objectText(['action', 'content'].map((key) => [key, textAt(answer, [key])]))),
    sampling: answers.filter((answer) => textAt(answer, ['role']) !== undefined),
  };
}
