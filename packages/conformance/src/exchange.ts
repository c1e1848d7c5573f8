// What was sent to the server, and what came of it.

import { isRecord, membersOf } from '@inspector/json/text';

export interface SendOptions {
  /** In place of the usual ones, by their names in lower case. `undefined` leaves one out. */
  headers?: Record<string, string | undefined>;
  hasUpperCaseHeaders?: boolean;
  /** For an HTTP request that carries no message. */
  verb?: 'GET' | 'DELETE';
  /** In place of the server's, on its origin. */
  url?: string;
  /** The byte before which the writing pauses. */
  splitAt?: number;
  /** Over stdio, it is written together with the next message. */
  joinsNext?: boolean;
  timeoutMs?: number;
}

export interface HttpAnswer {
  status: number;
  headers: Headers;
  contentType: string;
  /** Empty for an event stream. */
  body: string;
  hasEnded: boolean;
}

/** Something that the server sent. */
export interface Heard {
  /** Its event in the trace. */
  seq: number;
  text: string;
  /** Empty if it is no JSON object. */
  value: Record<string, unknown>;
  /** The exchange that it answers, or whose stream carried it. */
  exchange?: Exchange;
  /** It is not one whole message, or not on a line of its own. */
  isDamaged: boolean;
  /** It came after input that a client must not send. */
  isProvoked?: boolean;
}

export interface Exchange {
  /** Its first event in the trace. */
  seq: number;
  /** Absent for a GET or DELETE. */
  text: string | undefined;
  method?: string;
  /** Absent if no response is due. */
  id?: string | number;
  options: SendOptions;
  /** Closes its HTTP exchange. */
  hangUp: AbortController;
  response?: Heard;
  http?: HttpAnswer;
  /** Why no response came. */
  silence?: string;
  hasTimedOut?: boolean;
  /** How long it was waited for. */
  milliseconds?: number;
  /** Its stream ended early, in a way that lets a client resume it. */
  isResumable?: boolean;
}

export const isResponse = ({ value }: Pick<Heard, 'value'>): boolean =>
  !('method' in value) && ('result' in value || 'error' in value);

export function resultOf({ response }: Exchange): Record<string, unknown> | undefined {
  const result = response?.value.result;
  return isRecord(result) ? result : undefined;
}

export function errorOf({ response }: Exchange): Record<string, unknown> | undefined {
  const error = response?.value.error;
  return error === undefined || error === null ? undefined : membersOf(error);
}

/** Goes on from "got": "error -32602 with HTTP 400". */
export function answerText(exchange: Exchange): string {
  const { response, http, silence } = exchange;
  if (!response && exchange.hasTimedOut) return silence ?? '';
  if (!response && silence !== undefined) return `no response (${silence.replace(/\.$/, '')})`;
  if (!response && http) return `HTTP ${http.status}${http.status < 300 ? ' with no readable response' : ''}`;
  if (!response) return 'no response';
  const error = errorOf(exchange);
  const result = resultOf(exchange)?.isError === true ? 'a result with isError' : 'a result';
  const said = error ? (typeof error.code === 'number' ? `error ${error.code}` : 'an error') : result;
  return http && http.status !== 200 ? `${said} with HTTP ${http.status}` : said;
}

function sentLine({ text = '', options, http }: Exchange): string {
  const { headers = {}, verb, url, splitAt, joinsNext, hasUpperCaseHeaders } = options;
  const asides = [
    ...Object.entries(headers).map(([name, value]) =>
      value === undefined ? `no ${name}` : `${name}: ${value}`,
    ),
    hasUpperCaseHeaders && 'header names in upper case',
    splitAt !== undefined && `with a pause after byte ${splitAt}`,
    joinsNext && 'in one write with the next',
  ].filter(Boolean);
  const aside = asides.length > 0 && `(${asides.join('; ')})`;
  return ['→', verb ?? (http && 'POST'), url, aside, text].filter(Boolean).join(' ');
}

/** As a report shows it: a line for each direction. */
export function linesOf(evidence: Exchange | Heard): string[] {
  if ('value' in evidence)
    return [...(evidence.exchange ? [sentLine(evidence.exchange)] : []), `← ${evidence.text}`];
  const { http, response, silence } = evidence;
  const parts = [http && `HTTP ${http.status}`, http?.contentType, response?.text ?? (http?.body || silence)];
  const answer = parts.filter(Boolean).join(' ');
  return [sentLine(evidence), ...(answer ? [`← ${answer}`] : [])];
}
