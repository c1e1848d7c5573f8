// Servers and gateways as they are met on real networks.

import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { connectTo, newConnection } from '../support/connection.ts';
import { listen } from '../support/network.ts';

const RESULTS = {
  initialize: {
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: 'field', version: '1' },
  },
  'tools/list': { tools: [{ name: 'tea', description: 'Pours tea.', inputSchema: { type: 'object' } }] },
  'tools/call': { content: [{ type: 'text', text: '煎茶' }] },
};

export const responseTo = ({ id, method }, result = RESULTS[method]) =>
  JSON.stringify({
    jsonrpc: '2.0',
    id,
    ...(result ? { result } : { error: { code: -32_601, message: 'No.' } }),
  });

export const JSON_TYPE = { 'content-type': 'application/json' };
export const STREAM_TYPE = { 'content-type': 'text/event-stream' };

/** An MCP server with one tool. What `handle` does not begin to answer gets the usual answer. */
export async function serve(handle) {
  const seen = [];
  const answer = (incoming, body, response) => {
    const message = body.startsWith('{') ? JSON.parse(body) : {};
    const asked = { verb: incoming.method, url: incoming.url, headers: incoming.headers, body, ...message };
    seen.push(asked);
    handle(asked, response);
    if (response.headersSent) return;
    if (incoming.method !== 'POST') response.writeHead(405).end();
    else if (message.id === undefined) response.writeHead(202).end();
    else response.writeHead(200, JSON_TYPE).end(responseTo(message));
  };
  const server = createServer(
    (incoming, response) => void text(incoming).then((body) => answer(incoming, body, response)),
  );
  const origin = `http://${await listen(server)}`;
  return { origin, url: `${origin}/mcp`, seen };
}

/** In front of `target(incoming)`. `pass` sends the answer on. Resolves with the gateway's origin. */
export async function gateway(target, pass) {
  const server = createServer((incoming, response) => {
    const url = new URL(incoming.url, target(incoming));
    const options = { method: incoming.method, headers: { ...incoming.headers, host: url.host } };
    const onward = request(url, options, (answer) =>
      pass(
        answer.on('error', () => {}),
        response,
        url,
      ),
    );
    response.on('close', () => onward.destroy());
    incoming.pipe(onward.on('error', () => response.destroy()));
  });
  return `http://${await listen(server)}`;
}

/** As `connectTo`, and keeps the events of the trace. */
export async function connectTraced(url, settings) {
  const [connection, events] = [newConnection(), []];
  connection.trace.subscribe((event) => void events.push(event));
  const eventsOf = (type) => events.filter((event) => event.type === type);
  return { ...(await connectTo(url, settings, connection)), eventsOf };
}
