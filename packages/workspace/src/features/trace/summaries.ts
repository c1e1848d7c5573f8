// What tells the runs of one tool, resource or prompt from each other.

import { distinguish } from '@inspector/display/distinguish';
import { partsOf } from '@inspector/display/result-parts';
import { type Row, wholeCall } from '@inspector/events/row';
import { parseJson } from '@inspector/json/text';
import { unwrapTask } from '@inspector/protocol/task';
import type { Trace } from '@inspector/trace/trace';
import { gistOf } from './windows.ts';

export interface RunSummary {
  seq: number;
  request: string;
  result: string;
}

function textOf(trace: Trace, seq: number | undefined): string {
  const event = seq === undefined ? undefined : trace.file?.readClipped(seq);
  return event && 'text' in event ? event.text : '';
}

/** Of a long message there is only the start, which is not JSON. Its id is left out, since that always differs. */
const from = (member: RegExp, text: string): string => text.slice(Math.max(0, text.search(member)));

export function requestOf(trace: Trace, row: Row): string {
  if (row.method === 'resources/read') return row.name ?? '';
  const text = textOf(trace, row.seq);
  return parseJson(text) === undefined ? from(/"arguments"/, text) : (gistOf(row, text) ?? '');
}

function resultOf(trace: Trace, row: Row): string {
  const text = unwrapTask(textOf(trace, wholeCall(row).response));
  const value = parseJson(text);
  if (value === undefined) return from(/"(?:result|error)"/, text);
  const parts = partsOf(row.method ?? '', text, value).map((part) => part.text || part.mimeType);
  return parts.join(' ').replaceAll(/\s+/g, ' ');
}

export function runSummaries(trace: Trace, rows: Row[]): RunSummary[] {
  const requests = distinguish(rows.map((row) => requestOf(trace, row)));
  const results = distinguish(rows.map((row) => resultOf(trace, row)));
  return rows.map(({ seq }, index) => ({
    seq,
    request: requests[index] ?? '',
    result: results[index] ?? '',
  }));
}
