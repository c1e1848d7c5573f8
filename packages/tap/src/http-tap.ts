// A reverse proxy on loopback, to one server.

import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { DEFAULT_TAP_PORT } from '@inspector/api/recordings';
import type { RemoteConfig } from '@inspector/config/server';
import { MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import type { Trace } from '@inspector/trace/trace';
import { bindPort } from '@inspector/transport/bind-port';
import { readUpTo } from '@inspector/transport/http/body';
import { Network } from '@inspector/transport/http/network';
import { prepareRoutes } from '@inspector/transport/http/routes';
import { Sessions } from './conversation.ts';
import { type Proxy, refuse, Relay } from './relay.ts';

const LOOPBACK = '127.0.0.1';

/** Keeps out web pages, those that rebind a name of theirs to loopback included. */
function rejectionOf({ headers: { host = '', origin }, socket, url }: IncomingMessage): string | undefined {
  const ours = [LOOPBACK, 'localhost'].map((name) => `http://${name}:${socket.localPort}`);
  if (!ours.includes(`http://${host.toLowerCase()}`))
    return `the Host ${JSON.stringify(host)} is not ${ours[0]}.`;
  if (origin !== undefined && !ours.includes(origin))
    return `the Origin ${JSON.stringify(origin)} is not allowed.`;
  return url?.startsWith('/') ? undefined : 'it forwards to one server, and is not a general proxy.';
}

async function handle(proxy: Proxy, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const rejection = rejectionOf(request);
  if (rejection !== undefined) return refuse(response, 403, rejection);
  const relay = new Relay(proxy, request, response);
  const isTooLarge = Number(request.headers['content-length']) > MAX_MESSAGE_BYTES;
  const body =
    !isTooLarge && (await readUpTo(request.iterator({ destroyOnReturn: false }), MAX_MESSAGE_BYTES));
  if (body) await relay.run(body);
  else refuse(response, 413, `the request is larger than its limit of ${MAX_MESSAGE_BYTES / 2 ** 20} MiB.`);
}

/** No header or client certificate of `config` is used, since anything on this machine can reach the tap. The host is to connect to `url`. */
export async function tapHttp(
  { type, url, caFile, insecure, proxy: via, secretNames }: RemoteConfig,
  port: number | undefined,
  trace: Trace,
): Promise<{ url: string; close(): Promise<void> }> {
  const upstream = new URL(url);
  const network = new Network(
    trace,
    await prepareRoutes({ type, url, headers: {}, caFile, insecure, proxy: via }),
  );
  const proxy = { upstream, secretNames, trace, network, sessions: new Sessions(trace) };
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    handle(proxy, request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else refuse(response, 502, String(error));
    });
  });
  // The host decides when an idle connection ends, so that none is closed under a request.
  server.keepAliveTimeout = 0;
  const bound = await bindPort(server, {
    host: LOOPBACK,
    port,
    defaultPort: DEFAULT_TAP_PORT,
    setting: '--port',
  });
  return {
    url: `http://${LOOPBACK}:${bound}${upstream.pathname}${upstream.search}`,
    close: async () => {
      server.close();
      await network.close();
      server.closeAllConnections();
    },
  };
}
