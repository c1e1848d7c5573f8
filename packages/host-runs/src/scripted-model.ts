// A model's endpoint on loopback, for one host. It is also that host's proxy, and refuses all that would leave.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isRecord, parseJson } from '@inspector/json/text';
import { MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import { LOOPBACK, rejectionOf } from '@inspector/tap/guard';
import { readUpTo } from '@inspector/transport/http/body';
import { isSameKey } from '@inspector/transport/same-key';

export interface Turn {
  path: string;
  /** The body of the request. */
  text: string;
}

export interface ScriptedModel {
  origin: string;
  /** With its key. */
  url: string;
  /** The method and path of the first requests that were not for a turn. */
  others: Set<string>;
  close(this: void): void;
}

const MOST_OTHERS = 10;

/** Hosts do not retry a 400, so it is also how a conversation ends. */
function reject(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ error: { type: 'invalid_request_error', message } }));
}

function eventText(data: string): string {
  const value = parseJson(data);
  return `${isRecord(value) && typeof value.type === 'string' ? `event: ${value.type}\n` : ''}data: ${data}\n\n`;
}

/** `answer` returns the data of the events of a turn, or nothing to end the conversation. */
export async function openScriptedModel(
  turnPath: RegExp,
  answer: (turn: Turn) => string[] | undefined,
): Promise<ScriptedModel> {
  const key = randomUUID();
  const others = new Set<string>();

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, given = '', path = ''] = /^\/([^/?]*)([^?]*)/.exec(request.url ?? '') ?? [];
    if (rejectionOf(request) !== undefined || !isSameKey(given, key))
      return reject(response, 403, 'Inspector runs this host offline.');
    if (request.method !== 'POST' || !turnPath.test(path)) {
      if (others.size < MOST_OTHERS) others.add(`${request.method} ${path || '/'}`);
      return reject(response, 404, "Inspector's scripted model does not have this.");
    }
    const body = await readUpTo(request, MAX_MESSAGE_BYTES);
    const events = answer({ path, text: body?.toString() ?? '' });
    if (!events) return reject(response, 400, "Inspector's scripted model has nothing more to say.");
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map(eventText).join(''));
  }

  // With no listener for CONNECT, a tunnel is closed at once.
  const server = createServer(
    (request, response) => void handle(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, LOOPBACK), 'listening');
  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return { origin, url: `${origin}/${key}`, others, close: () => server.close().closeAllConnections() };
}
