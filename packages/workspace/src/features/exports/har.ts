// HAR 1.2, which browsers' developer tools and most HTTP debuggers open.

import { isUtf8 } from 'node:buffer';
import { STATUS_CODES } from 'node:http';
import { CLIENT_INFO } from '@inspector/protocol/client-info';
import type { TraceEvent } from '@inspector/events/events';
import type { HeaderList } from '@inspector/protocol/constants';
import type { Row } from '@inspector/events/row';
import { bytesOf, wellFormed } from '@inspector/trace/payload';
import { type ExportSource, withFollowUps } from './recording.ts';
import type { ScrubbedEvents } from './scrubbed-events.ts';

interface Exchange {
  method: string;
  url: string;
  headers: HeaderList;
  body?: string;
  /** 0 where no answer came. */
  status: number;
  answerHeaders: HeaderList;
  answer: Buffer;
  /** Milliseconds until the answer began. */
  wait?: number;
  comment?: string;
}

const JSON_HEADERS: HeaderList = [['content-type', 'application/json']];
const typeOf = (headers: HeaderList): string =>
  headers.find(([name]) => /^content-type$/i.test(name))?.[1] ?? '';
const isStream = (headers: HeaderList): boolean => /text\/event-stream/i.test(typeOf(headers));
const pairs = (list: Iterable<[string, string]>): object[] =>
  Array.from(list, ([name, value]) => ({ name, value }));

function textOf(source: ScrubbedEvents, seq: number | undefined): string | undefined {
  const event = source.read(seq);
  return event && 'text' in event ? event.text : undefined;
}

/** The trace keeps a stream's events, not its framing, so that is written anew. */
function framed(event: TraceEvent & { text: string }): Buffer {
  // One character for each byte, so that bytes which are not UTF-8 get through.
  const text = bytesOf(event).toString('latin1');
  const isData = event.type === 'http-data';
  const [name, id] = isData
    ? [event.event, event.id]
    : [undefined, 'eventId' in event ? event.eventId : undefined];
  const isComment = isData && !name && !id && text.startsWith(':');
  const fields = [
    name && `event: ${name}`,
    id && `id: ${id}`,
    ...text.split('\n').map((line) => `data: ${line}`),
  ];
  const lines = isComment || (isData && event.verbatim) ? text : `${fields.filter(Boolean).join('\n')}\n`;
  return Buffer.from(`${lines}\n`, 'latin1');
}

function contentOf({ answer, answerHeaders }: Exchange): object {
  const mimeType = typeOf(answerHeaders);
  const encoding = isUtf8(answer) ? undefined : 'base64';
  const comment = isStream(answerHeaders) ? 'The stream is rebuilt from its events.' : undefined;
  return { size: answer.length, mimeType, text: answer.toString(encoding), encoding, comment };
}

function httpExchange(source: ScrubbedEvents, row: Row, events: TraceEvent[]): Exchange | undefined {
  const [request] = events;
  if (request?.type !== 'http-request') return undefined;
  const head = events.find((event) => event.type === 'http-response');
  const answerHeaders = head?.headers ?? [];
  const bytes = isStream(answerHeaders) ? framed : bytesOf;
  const answer = Buffer.concat(events.flatMap((event) => ('text' in event ? [bytes(event)] : [])));
  const { method, url, headers, body = textOf(source, request.message) } = request;
  return {
    method,
    url,
    headers,
    body,
    status: head?.status ?? 0,
    answerHeaders,
    answer,
    wait: head && head.time - row.time,
    comment: row.reason && source.scrubber.scrub(row.reason),
  };
}

function stdioExchange(source: ScrubbedEvents, server: string, row: Row): Exchange {
  const event = source.read(row.response);
  const answer = event && 'text' in event ? bytesOf(event) : undefined;
  const path = [server, ...(row.method ?? '').split('/')].map((part) => encodeURIComponent(wellFormed(part)));
  return {
    method: 'POST',
    url: `http://stdio.invalid/${path.join('/')}`,
    headers: JSON_HEADERS,
    body: textOf(source, row.seq),
    status: answer === undefined ? (row.kind === 'request' ? 0 : 202) : 200,
    answerHeaders: JSON_HEADERS,
    answer: answer ?? Buffer.alloc(0),
    comment: `A message ${row.dir === 'in' ? 'from' : 'to'} the server on stdio. Its URL, headers and status are made up.`,
  };
}

function entryOf({ time, duration = 0 }: Row, exchange: Exchange): object {
  const { method, url, headers, body, status, answerHeaders, wait = duration, comment } = exchange;
  const shared = { httpVersion: 'HTTP/1.1', cookies: [], headersSize: -1 };
  return {
    startedDateTime: new Date(time).toISOString(),
    time: Math.max(duration, wait),
    request: {
      ...shared,
      method,
      url,
      headers: pairs(headers),
      queryString: pairs(new URLSearchParams(/\?[^#]*/.exec(url)?.[0])),
      postData: body === undefined ? undefined : { mimeType: typeOf(headers), text: body },
      bodySize: Buffer.byteLength(body ?? ''),
    },
    response: {
      ...shared,
      status,
      statusText: STATUS_CODES[status] ?? '',
      headers: pairs(answerHeaders),
      content: contentOf(exchange),
      redirectURL: answerHeaders.find(([name]) => name === 'location')?.[1] ?? '',
      bodySize: -1,
    },
    cache: {},
    timings: { send: 0, wait, receive: Math.max(0, duration - wait) },
    comment,
  };
}

function* entries({ ledger, events: source, server, rows }: ExportSource): Generator<object> {
  const chosen = rows && withFollowUps(ledger, rows);
  const isChosen = (seq: number | undefined): boolean => {
    const row = seq === undefined ? undefined : ledger.rowOf(seq);
    return row !== undefined && row.seq < source.length && (chosen?.has(row.seq) ?? true);
  };
  const isStdio = ledger.processes.length > 0 || ledger.views.network.length === 0;
  for (const row of isStdio ? ledger.views.protocol : []) {
    if (row.method !== undefined && row.app !== 'view' && isChosen(row.seq))
      yield entryOf(row, stdioExchange(source, server, row));
  }
  for (const row of ledger.views.network) {
    const events = ledger.eventsOf(row).flatMap((seq) => source.read(seq) ?? []);
    const carries = events.some(
      (event) => isChosen(event.seq) || (event.type === 'http-request' && isChosen(event.message)),
    );
    // One stream may have carried the answers to other rows too.
    const kept = isChosen(row.seq)
      ? events
      : events.filter(({ type, seq }) => type !== 'message' || isChosen(seq));
    const exchange = carries && httpExchange(source, row, kept);
    if (exchange) yield entryOf(row, exchange);
  }
}

/** With `rows`, only those, or the HTTP exchanges that carried them. */
export function* harText(source: ExportSource, masked: string[]): Generator<string> {
  const comment = masked.length > 0 ? `"comment":${JSON.stringify(`Masked: ${masked.join(', ')}`)},` : '';
  yield `{"log":{"version":"1.2","creator":${JSON.stringify(CLIENT_INFO)},${comment}"entries":[`;
  let separator = '\n';
  for (const entry of entries(source)) {
    yield (
      separator +
      JSON.stringify(entry, (_, value: unknown) => (typeof value === 'string' ? wellFormed(value) : value))
    );
    separator = ',\n';
  }
  yield '\n]}}\n';
}
