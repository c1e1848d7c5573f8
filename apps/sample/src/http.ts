// The sample over Streamable HTTP and legacy SSE, for this machine only.

import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { MAX_HEADER_BYTES } from '@inspector/protocol/limits';
import { bindPort } from '@inspector/transport/bind-port';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { log } from './content.ts';
import { createSampleServer } from './server.ts';

const LOOPBACK = '127.0.0.1';
const DEFAULT_PORT = 3001;
const PATHS = { http: '/mcp', sse: '/sse' };
const SSE_POST_PATH = '/messages';
/** A client need not say goodbye, so the oldest session makes room for a new one. */
const MAX_SESSIONS = 100;

type Kind = keyof typeof PATHS;
type Route = (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void>;

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }));
}

class Sessions<T extends Transport> extends Map<string, T> {
  async open(id: string, transport: T): Promise<void> {
    if (this.size >= MAX_SESSIONS) await this.values().next().value?.close();
    this.set(id, transport);
    transport.onclose = () => this.delete(id);
    await createSampleServer().connect(transport);
  }
}

function streamableRoutes(): Record<string, Route> {
  const sessions = new Sessions<StreamableHTTPServerTransport>();
  const newTransport = (): StreamableHTTPServerTransport => {
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => sessions.open(id, transport),
    });
    return transport;
  };
  return {
    async [PATHS.http](request, response) {
      const id = request.headers['mcp-session-id'];
      const transport = id === undefined ? newTransport() : sessions.get(String(id));
      if (transport) await transport.handleRequest(request, response);
      else refuse(response, 404, 'Session not found');
    },
  };
}

function sseRoutes(): Record<string, Route> {
  const sessions = new Sessions<SSEServerTransport>();
  return {
    async [PATHS.sse](request, response) {
      if (request.method !== 'GET') {
        return refuse(
          response.setHeader('allow', 'GET'),
          405,
          'This endpoint uses the SSE transport. Open it with GET.',
        );
      }
      const transport = new SSEServerTransport(SSE_POST_PATH, response);
      await sessions.open(transport.sessionId, transport);
    },
    async [SSE_POST_PATH](request, response, url) {
      const transport = sessions.get(url.searchParams.get('sessionId') ?? '');
      if (transport) await transport.handlePostMessage(request, response);
      else refuse(response, 404, 'Session not found');
    },
  };
}

/** Keeps out web pages, those that rebind a name of theirs to loopback included. */
function isLocal({ headers: { host, origin } }: IncomingMessage): boolean {
  const loopback = /^http:\/\/(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;
  return loopback.test(`http://${host}`) && (origin === undefined || origin === `http://${host}`);
}

/** Resolves with the URL to connect to. */
export async function listen(kind: Kind, port: number | undefined): Promise<string> {
  const routes = kind === 'http' ? streamableRoutes() : sseRoutes();

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocal(request))
      return refuse(response, 403, 'The sample accepts only a Host and Origin of 127.0.0.1 or localhost.');
    const url = new URL(`http://${LOOPBACK}${request.url}`);
    const route = routes[url.pathname];
    if (route) await route(request, response, url);
    else refuse(response, 404, `Not found. The sample is at ${PATHS[kind]}.`);
  }

  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, (request, response) => {
    handle(request, response).catch((error: unknown) => {
      log(`${request.method} ${request.url} failed: ${String(error)}`);
      response.destroy();
    });
  });
  const bound = await bindPort(server, {
    host: LOOPBACK,
    port,
    defaultPort: DEFAULT_PORT,
    setting: '--port',
  });
  return `http://${LOOPBACK}:${bound}${PATHS[kind]}`;
}
