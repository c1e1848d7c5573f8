import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Trace } from '@inspector/trace/trace';
import { SSEClientTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bindPort } from '../bind-port.ts';
import { Inbound } from './inbound.ts';
import { Network } from './network.ts';
import { prepareRoutes } from './routes.ts';
import { SseTransport } from './sse-transport.ts';
import { StreamableTransport } from './streamable-transport.ts';

const TEXT = '{"jsonrpc":"2.0","id":9007199254740993,"method":"ping","params":{"n":1.10}}';

async function sendThrough(type, Transport) {
  const posted = [];
  const server = createServer((request, response) => {
    if (request.method === 'GET') {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('event: endpoint\ndata: /\n\n');
      return;
    }
    void text(request).then((body) => posted.push(body) && response.writeHead(202).end());
  });
  const url = `http://127.0.0.1:${await bindPort(server, { host: '127.0.0.1', port: 0 })}/`;
  const config = { type, url, headers: {} };
  const trace = new Trace();
  const lost = [];
  const listener = { undeliverable: (_seq, reason) => lost.push(reason), closed: () => {} };
  const network = new Network(trace, await prepareRoutes(config));
  const context = { url, trace, listener, network, inbound: new Inbound(trace, listener) };
  const transport = new Transport(config, context, new Headers());
  onTestFinished(async () => {
    await transport.close();
    server.close();
  });
  await transport.start(new AbortController().signal);
  await transport.send({ seq: 0, text: TEXT, value: JSON.parse(TEXT), expectsAnswer: true });
  return { posted, lost, problems: await trace.problems() };
}

describe.each([
  ['http', StreamableTransport, StreamableHTTPClientTransport],
  ['sse', SseTransport, SSEClientTransport],
])('over %s', (type, Transport, Sdk) => {
  test('the server gets the exact text, and never the placeholder', async () => {
    expect(await sendThrough(type, Transport)).toMatchObject({ posted: [TEXT], problems: [] });
  });

  test('a body that the bridge does not know is an internal error, and nothing is sent', async () => {
    const send = Reflect.get(Sdk.prototype, 'send');
    const changed = vi.spyOn(Sdk.prototype, 'send').mockImplementation(function (message, options) {
      return send.call(this, Object.assign({ added: true }, message), options);
    });
    onTestFinished(() => changed.mockRestore());
    const said = expect.stringContaining('a body that Inspector did not give it');
    expect(await sendThrough(type, Transport)).toMatchObject({
      posted: [],
      lost: [said],
      problems: [{ rule: 'internal-error', message: said }],
    });
  });
});
