// The parts of a trace that a page asks for, each of a bounded size.

import type { Trace } from '@inspector/trace/trace';
import type { RowDetail, RowQuery, RowWindow } from '@inspector/api/views';
import { entriesOf, kindAt, objectText, parseJson, textAt, unquote } from '@inspector/json/text';
import type { Row } from '@inspector/events/row';
import type { Rows } from '@inspector/events/row-list';

const MESSAGE_PREVIEW_LENGTH = 300;
const OUTPUT_PREVIEW_LENGTH = 2000;
const EVENTS_AT_EACH_END = 100;

/** What a message says beyond the method and the name that its row shows. */
export function gistOf({ kind, method }: Row, text: string): string | undefined {
  if (kind === 'invalid' || kind === 'response' || parseJson(text) === undefined) return text;
  const params = textAt(text, ['params']);
  if (params === undefined || kindAt(params) !== 'object') return params;
  const data = method === 'notifications/message' ? textAt(params, ['data']) : undefined;
  if (data !== undefined) return kindAt(data) === 'string' ? unquote(data) : data;
  const others = entriesOf(params).filter(([key]) => key !== '_meta' && key !== 'name' && key !== 'uri');
  const gist = textAt(params, ['inputResponses']) ?? textAt(params, ['arguments']) ?? objectText(others);
  return gist === '{}' ? undefined : gist;
}

export function previewOf(trace: Trace, row: Row): string | undefined {
  const event = row.kind === 'marker' ? undefined : trace.file?.readClipped(row.seq);
  if (event?.type === 'http-request' && event.message !== undefined) {
    const posted = trace.ledger.rowOf(event.message);
    return [posted?.method, posted?.name].join(' ').trim();
  }
  if (!event || !('text' in event)) return undefined;
  if (event.type !== 'message' && event.type !== 'app-message')
    return event.text.slice(0, OUTPUT_PREVIEW_LENGTH);
  return gistOf(row, event.text)?.slice(0, MESSAGE_PREVIEW_LENGTH);
}

export function rowWindow(trace: Trace, rows: Rows, { offset, around, limit }: RowQuery): RowWindow {
  const last = Math.max(0, rows.length - limit);
  const centred = around === undefined ? last : Math.max(0, rows.positionOf(around) - Math.floor(limit / 2));
  const start = around === undefined && offset !== undefined ? offset : Math.min(centred, last);
  const shown = rows.slice(start, start + limit).map((row) => ({ ...row, preview: previewOf(trace, row) }));
  return { total: rows.length, offset: start, rows: shown };
}

export function rowDetail(trace: Trace, row: Row): RowDetail {
  const all = trace.ledger.eventsOf(row);
  const isLong = all.length > 2 * EVENTS_AT_EACH_END;
  const shown = new Set(
    isLong ? [...all.slice(0, EVENTS_AT_EACH_END), ...all.slice(-EVENTS_AT_EACH_END)] : all,
  );
  // A server may go on reporting progress after it has answered.
  if (row.response !== undefined) shown.add(row.response);
  const events = [...shown].toSorted((a, b) => a - b).flatMap((seq) => trace.file?.readClipped(seq) ?? []);
  return { row, events, eventCount: all.length, findings: [...trace.findings.of(row)] };
}
