// Streamable HTTP for both eras. The SDK's server would parse each result and write it anew, and so round its numbers.

import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { isRecord, parseJson, textAt } from '@inspector/json/text';
import { META } from '@inspector/protocol/constants';
import { MAX_HEADER_BYTES, MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import { LOOPBACK, rejectionOf } from '@inspector/tap/guard';
import { bindPort } from '@inspector/transport/bind-port';
import {
  PARSE_ERROR,
  INVALID_REQUEST,
  METHOD_NOT_FOUND,
  MISSING_CAPABILITY,
  UNSUPPORTED_VERSION,
} from '@inspector/protocol/json-rpc';
import { messageLine } from './request.ts';
import { errorOf } from './script.ts';
import { type Mock, Session } from './session.ts';

const DEFAULT_MOCK_PORT = 6281;
const PATH = '/mcp';
const SESSION_HEADER = 'mcp-session-id';
/** A client need not end its session, so the oldest makes room for a new one. */
const MAX_SESSIONS = 1000;
/** By error code. The second kind is only of protocol 2026-07-28. */
const STATUSES: Record<string, number> = { [PARSE_ERROR]: 400, [INVALID_REQUEST]: 400 };
const MODERN_STATUSES: Record<string, number> = {
  [MISSING_CAPABILITY]: 400,
  [UNSUPPORTED_VERSION]: 400,
  [METHOD_NOT_FOUND]: 404,
};

function reply(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(message);
}

const refuse = (response: ServerResponse, status: number, message: string): void =>
  reply(response, status, messageLine({ id: 'null', ...errorOf(-32_000, message) }));

async function answer(
  session: Session,
  body: string,
  isRequest: boolean,
  response: ServerResponse,
): Promise<void> {
  const left = new AbortController();
  response.on('close', () => left.abort());
  const send = (message: string): void => {
    if (!response.headersSent)
      response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
    response.write(`event: message\ndata: ${message}\n\n`);
  };
  const last = await session.receive(body, send, left.signal);
  if (last !== undefined && !response.headersSent) {
    const isModern = isRequest && textAt(body, ['params', '_meta', META.protocolVersion]) !== undefined;
    const code = textAt(last, ['error', 'code']) ?? '';
    return reply(response, (isRequest ? isModern && MODERN_STATUSES[code] : STATUSES[code]) || 200, last);
  }
  if (last !== undefined) send(last);
  else if (!response.headersSent) response.writeHead(202);
  response.end();
}

/** Resolves with the URL. Each session starts the recording anew, and clients that have none share one. */
export async function serveHttp(mock: Mock, port: number | undefined): Promise<string> {
  const [shared, sessions] = [new Session(mock), new Map<string, Session>()];
  const end = (id: string): void => {
    sessions.get(id)?.endInput();
    sessions.delete(id);
  };

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const rejection = rejectionOf(request);
    if (rejection !== undefined)
      return refuse(response, 403, `Inspector's mock refused the request: ${rejection}`);
    if (request.url?.split('?')[0] !== PATH) return refuse(response, 404, `The mock is at ${PATH}.`);
    const id = request.headers[SESSION_HEADER]?.toString();
    let session = id === undefined ? shared : sessions.get(id);
    if (!session) return refuse(response, 404, 'Session not found');
    if (request.method === 'DELETE' && id !== undefined)
      return void response.writeHead(200).end(() => end(id));
    if (request.method !== 'POST')
      return refuse(response.setHeader('allow', 'POST'), 405, 'The mock takes only POST.');
    let bytes = 0;
    const reading = readText(request);
    request.on('data', ({ length }: Buffer) => (bytes += length) > MAX_MESSAGE_BYTES && request.destroy());
    const body = (await reading).trim();
    const value = parseJson(body);
    const method = isRecord(value) ? value.method : undefined;
    if (method === 'initialize') {
      const [oldest = '', added] = [sessions.keys().next().value, randomUUID()];
      if (sessions.size >= MAX_SESSIONS) end(oldest);
      sessions.set(added, (session = new Session(mock)));
      response.setHeader(SESSION_HEADER, added);
    }
    return answer(session, body, method !== undefined, response);
  }

  const server = createServer(
    { maxHeaderSize: MAX_HEADER_BYTES },
    (request, response) => void handle(request, response).catch(() => response.destroy()),
  );
  server.keepAliveTimeout = 0;
  const bound = await bindPort(server, {
    host: LOOPBACK,
    port,
    defaultPort: DEFAULT_MOCK_PORT,
    setting: '--port',
  });
  return `http://${LOOPBACK}:${bound}${PATH}`;
}
