// A reverse proxy on loopback, to one server.

import { createServer } from 'node:http';
import { DEFAULT_TAP_PORT } from '@inspector/api/recordings';
import type { RemoteConfig } from '@inspector/config/server';
import { MAX_HEADER_BYTES } from '@inspector/protocol/limits';
import type { Trace } from '@inspector/trace/trace';
import { bindPort } from '@inspector/transport/bind-port';
import { Network } from '@inspector/transport/http/network';
import { prepareRoutes } from '@inspector/transport/http/routes';
import { Sessions } from './conversation.ts';
import { LOOPBACK, rejectionOf } from './guard.ts';
import { refuse, relay } from './relay.ts';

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
  const server = createServer({ requestTimeout: 0, maxHeaderSize: MAX_HEADER_BYTES }, (request, response) => {
    const rejection = rejectionOf(request);
    if (rejection === undefined) relay(proxy, request, response);
    else refuse(response, 403, rejection);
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
