// The events of a row as the parts that its detail shows.

import { formatBytes, formatDuration } from '@inspector/display/format';
import type { Part } from '@inspector/display/part';
import type { RowDetail } from '@inspector/api/views';
import type { HeaderList } from '@inspector/protocol/constants';
import { isRecord, parseJson } from '@inspector/json/text';
import { markerText } from '@inspector/events/markers';
import { OUTCOME_LABELS, type Row } from '@inspector/events/row';
import { clockTime } from './row-cells.tsx';

/** All of an event that came clipped. */
export interface WholeBody {
  text: string;
  bytes: Blob;
}

type DetailEvent = RowDetail['events'][number];
type Shown = Pick<Part, 'kind' | 'label' | 'text' | 'note' | 'failed'>;

const headerLines = (headers: HeaderList): string =>
  headers.map(([name, value]) => `\n${name}: ${value}`).join('');

function messageLabel(
  row: Row,
  { seq, dir }: DetailEvent & { type: 'message' | 'app-message' },
  value: unknown,
): string {
  if (row.kind === 'http') return dir === 'out' ? 'request body' : 'message';
  if (seq === row.seq) return row.kind === 'invalid' ? 'raw text' : row.kind;
  if (seq === row.response) return row.late ? 'late response' : 'response';
  const method = isRecord(value) ? value.method : undefined;
  if (method === 'notifications/progress') return 'progress';
  return method === 'notifications/cancelled' ? 'cancellation' : 'another response';
}

function shownOf(row: Row, event: DetailEvent): Shown {
  switch (event.type) {
    case 'app-relay':
      return { kind: 'text', label: 'app', text: 'The request was sent for an app.' };
    case 'app-message':
    case 'message': {
      const value = parseJson(event.text);
      const isBroken = value === undefined && !event.clipped;
      return {
        kind: value === undefined ? 'text' : 'json',
        label: messageLabel(row, event, value),
        text: event.text,
        note: isBroken ? 'not JSON' : undefined,
      };
    }
    case 'stdout':
    case 'stderr':
      return { kind: 'text', label: 'stream' in event ? 'stdout' : event.type, text: event.text };
    case 'http-request':
      return {
        kind: 'text',
        label: event.proxy ? `request headers, through the proxy ${event.proxy}` : 'request headers',
        text: `${event.method} ${event.url}${headerLines(event.headers)}${event.body === undefined ? '' : `\n\n${event.body}`}`,
      };
    case 'http-response':
      return {
        kind: 'text',
        label: 'response headers',
        text: `${event.status}${headerLines(event.headers)}`,
        failed: event.status >= 400,
      };
    case 'http-data': {
      const label =
        event.event === undefined && event.id === undefined ? 'body' : `event ${event.event ?? 'message'}`;
      return {
        kind: 'text',
        label: event.id === undefined ? label : `${label} · id ${event.id}`,
        text: event.text,
      };
    }
    case 'http-end':
      return {
        kind: 'text',
        label: 'end',
        text: event.error ?? 'The exchange ended.',
        failed: event.error !== undefined,
      };
    case 'abandon':
      return { kind: 'text', label: OUTCOME_LABELS[event.outcome], text: event.reason };
    case 'spawn':
    case 'exit':
    case 'status': {
      const { seq: _seq, time: _time, type, masked: _masked, ...facts } = event;
      return { kind: 'json', label: type, text: JSON.stringify('status' in facts ? facts.status : facts) };
    }
    default:
      return { kind: 'text', label: 'notice', text: markerText(event) ?? '' };
  }
}

function sizeOf(row: Row, event: DetailEvent): number | undefined {
  if (row.kind === 'http' || row.kind === 'marker') return undefined;
  if (event.seq === row.seq) return row.size;
  return event.seq === row.response ? row.responseSize : undefined;
}

function partsOfEvent(
  row: Row,
  given: DetailEvent,
  whole: WholeBody | undefined,
  loadAll: (seq: number) => void,
): Part[] {
  const event = whole && 'text' in given ? { ...given, text: whole.text, clipped: undefined } : given;
  const shown = shownOf(row, event);
  const size = sizeOf(row, event);
  const base64 = 'base64' in event ? event.base64 : undefined;
  const detail = [
    event.seq <= row.seq ? clockTime(event.time) : `+${formatDuration(event.time - row.time)}`,
    size === undefined ? undefined : formatBytes(size),
    event.masked && 'credentials masked',
  ];
  const part: Part = {
    ...shown,
    base64,
    bytes: whole?.bytes,
    note: base64 === undefined ? shown.note : 'not UTF-8',
    detail: detail.filter(Boolean).join(' · '),
    loadAll: event.clipped && (() => loadAll(event.seq)),
  };
  if (base64 === undefined) return [part];
  const detailOfBytes = given.clipped && 'only the start; download to get all bytes';
  return [
    part,
    {
      ...part,
      kind: 'binary',
      label: `${shown.label} bytes`,
      text: '',
      note: undefined,
      detail: detailOfBytes,
    },
  ];
}

/** The `seq` of the message that an HTTP exchange posted, which belongs to a row of its own. */
export function postedBy([first]: DetailEvent[]): number | undefined {
  return first?.type === 'http-request' ? first.message : undefined;
}

/** In order of time, but for a response, which follows its request at once however much progress came between. */
export function eventParts(
  { row, events, eventCount }: RowDetail,
  bodies: ReadonlyMap<number, WholeBody>,
  loadAll: (seq: number) => void,
): Part[] {
  const rank = ({ seq }: DetailEvent): number => (seq <= row.seq ? 0 : seq === row.response ? 1 : 2);
  const skipped = eventCount - events.length;
  const firstAfterGap = skipped > 0 ? events[Math.ceil(events.length / 2)] : undefined;
  const gap: Part = {
    kind: 'text',
    label: '⋯',
    text: `${skipped.toLocaleString('en')} more events are not shown.`,
  };
  const posted = postedBy(events) ?? -1;
  const text = bodies.get(posted)?.text;
  const body: DetailEvent[] =
    text === undefined ? [] : [{ type: 'message', dir: 'out', seq: posted, time: row.time, text }];
  return [...events, ...body]
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((event) => [
      ...(event === firstAfterGap ? [gap] : []),
      ...partsOfEvent(row, event, bodies.get(event.seq), loadAll),
    ]);
}
