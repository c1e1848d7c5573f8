// The SDK chooses headers, follows redirects and resumes streams. It would also parse, round and
// reject what it carries, so it is given placeholders in both directions while the real text passes it by.

import { isRecord } from '@inspector/json/text';
import { CLIENT_INFO } from '@inspector/protocol/client-info';
import { META } from '@inspector/protocol/constants';
import type { JSONRPCMessage } from '@modelcontextprotocol/client';
import type { Outgoing } from '../transport.ts';
import { EVENT_STREAM, type StreamControl } from './inbound.ts';
import type { Exchange } from './network.ts';

/** The members from which the SDK derives `Mcp-Name`. */
const NAMING_MEMBERS = ['name', 'uri', 'taskId'];

/** Has what the SDK reads of a message, and differs from every other placeholder. */
export function placeholderFor({ seq, value, expectsAnswer }: Outgoing): JSONRPCMessage {
  const message = isRecord(value) ? value : {};
  const method = typeof message.method === 'string' ? message.method : 'other';
  if (!expectsAnswer) return { jsonrpc: '2.0', method, params: { seq } };
  if (method === 'initialize') {
    return {
      jsonrpc: '2.0',
      id: seq,
      method,
      params: { protocolVersion: '', capabilities: {}, clientInfo: CLIENT_INFO },
    };
  }
  const given = isRecord(message.params) ? message.params : {};
  const version = isRecord(given._meta) ? given._meta[META.protocolVersion] : undefined;
  const names = NAMING_MEMBERS.filter((member) => typeof given[member] === 'string').map((member) => [
    member,
    given[member],
  ]);
  const meta = typeof version === 'string' ? { [META.protocolVersion]: version } : {};
  return { jsonrpc: '2.0', id: seq, method, params: { ...Object.fromEntries(names), _meta: meta } };
}

/** Tells the SDK that nothing more is to be read, nor to be tried again. */
export const noStream = (): Response => new Response(null, { status: 405 });

export const accepted = ({ headers }: Exchange): Response => new Response(null, { status: 202, headers });

export function refused({ status, headers }: Exchange, body: string): Response {
  return new Response(status === 304 ? null : body, { status: Math.min(status, 599), headers });
}

function lineOf(control: StreamControl): string {
  if ('id' in control) return `id: ${control.id}\ndata:\n\n`;
  return 'retry' in control
    ? `retry: ${control.retry}\n\n`
    : `event: endpoint\ndata: ${control.endpoint}\n\n`;
}

/** An event stream for the SDK that holds only what steers the real one. */
export class ControlStream {
  readonly response: Response;
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  /** Only the last id matters, and only at the end, so a flood of events costs the SDK nothing. */
  #lastId: string | undefined;

  constructor(exchange: Exchange, resumedFrom?: string) {
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => void (this.#controller = controller),
      cancel: () => (this.#controller = undefined),
    });
    const headers = new Headers(exchange.headers);
    headers.set('content-type', EVENT_STREAM);
    this.response = new Response(body, { headers });
    this.#lastId = resumedFrom;
  }

  steer(control: StreamControl): void {
    if ('id' in control) this.#lastId = control.id || undefined;
    else this.#controller?.enqueue(Buffer.from(lineOf(control)));
  }

  get lastId(): string | undefined {
    return this.#lastId;
  }

  /** The SDK then resumes from the last id, if it may. */
  end(mayResume: boolean): void {
    if (mayResume && this.#lastId !== undefined)
      this.#controller?.enqueue(Buffer.from(lineOf({ id: this.#lastId })));
    this.#controller?.close();
    this.#controller = undefined;
  }
}
