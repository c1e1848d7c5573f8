// A tap for one host that we start. The host's config gets a key to the tap, and none of the server's settings.

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { addressOf } from '@inspector/client/http-transport';
import type { RemoteConfig, ServerConfig, StdioConfig } from '@inspector/config/server';
import { Auth } from '@inspector/oauth/auth';
import type { AuthSession } from '@inspector/oauth/session';
import { SignedNetwork } from '@inspector/oauth/signed-network';
import type { Envelope } from '@inspector/protocol/envelope';
import type { Trace } from '@inspector/trace/trace';
import { Inbound } from '@inspector/transport/http/inbound';
import { prepareRoutes } from '@inspector/transport/http/routes';
import { isSameKey } from '@inspector/transport/same-key';
import { type Passed, passiveListener, Sessions } from './conversation.ts';
import { LOOPBACK, rejectionOf } from './guard.ts';
import { type Proxy, refuse, relay } from './relay.ts';
import { bridgeScript, serveSocket, type SocketServer } from './socket-tap.ts';

/** A server, with the sign-in that Inspector has for it. */
export type Upstream = StdioConfig | (RemoteConfig & { session: AuthSession });

export interface TapListener {
  /** A message of the host that it refuses never reaches the server. */
  allows(this: void, message: Envelope): boolean;
  passed(this: void, message: Passed): void;
  /** The server ended by itself, could not be reached, or refused a message. */
  failed(this: void, reason: string, hint?: string): void;
}

export interface PrivateTap {
  /** What the host is to be given in place of the server. */
  config: ServerConfig;
  /** Resolves when every server that it started has gone. */
  close(this: void): Promise<void>;
}

async function proxyTo(
  { session, ...config }: Exclude<Upstream, StdioConfig>,
  trace: Trace,
  rest: Pick<Proxy, 'sessions' | 'failed' | 'allows'>,
): Promise<Proxy> {
  const { url, headers } = addressOf(config, trace);
  // With an `Auth` of its own, it renews a token but never asks the user.
  const auth = new Auth(trace, { isConnected: () => false, resumed: () => {} });
  const signing = { auth, session, inbound: new Inbound(trace, passiveListener({})) };
  const network = new SignedNetwork(signing, trace, await prepareRoutes(config));
  return { ...rest, upstream: url, secretNames: config.secretNames, trace, network, credentials: headers };
}

/** `folder` is one that only the user can read. */
export async function openPrivateTap(
  upstream: Upstream,
  trace: Trace,
  folder: string,
  { passed, failed, allows }: TapListener,
): Promise<PrivateTap> {
  const authorization = `Bearer ${randomUUID()}`;
  const sessions = new Sessions(trace, passed);
  const proxy =
    upstream.type === 'stdio' ? undefined : await proxyTo(upstream, trace, { sessions, failed, allows });
  const servers: SocketServer[] = [];
  const sockets: Duplex[] = [];
  let isClosed = false;
  const whyRejected = (request: IncomingMessage): string | undefined =>
    rejectionOf(request) ??
    (isSameKey(request.headers.authorization ?? '', authorization)
      ? undefined
      : 'the request lacks its key.');

  async function bridge(socket: Duplex, config: StdioConfig): Promise<void> {
    // A host may try one process and then start another, and a server may hold a lock or a port.
    await Promise.all(servers.filter((each) => each.isEnding()).map(({ ended }) => ended));
    if (isClosed || socket.destroyed) return;
    socket.write('HTTP/1.1 101 Switching Protocols\r\nconnection: upgrade\r\nupgrade: stdio\r\n\r\n');
    trace.append({ type: 'status', status: { state: 'connecting' } });
    const started = serveSocket(socket, config, trace, sessions.begin('stdio'), allows);
    servers.push(started);
    const failure = await started.ended;
    if (failure) failed([failure.message, ...(failure.stderr ?? [])].join('\n'), failure.hint);
  }

  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    const rejection = whyRejected(request);
    if (rejection === undefined && proxy) relay(proxy, request, response);
    else refuse(response, 403, rejection ?? 'its server is a command.');
  });
  server.keepAliveTimeout = 0;
  server.on('upgrade', (request, socket) => {
    socket.on('error', () => {});
    sockets.push(socket);
    if (whyRejected(request) !== undefined || upstream.type !== 'stdio')
      socket.end('HTTP/1.1 403 Forbidden\r\nconnection: close\r\n\r\n');
    else bridge(socket, upstream).catch(trace.report);
  });
  if (proxy) trace.append({ type: 'status', status: { state: 'connecting' } });
  await once(server.listen(0, LOOPBACK), 'listening');
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;

  async function close(): Promise<void> {
    isClosed = true;
    server.close();
    for (const each of servers) each.end();
    await Promise.all([proxy?.network.close(), ...servers.map(({ ended }) => ended)]);
    server.closeAllConnections();
    for (const socket of sockets) socket.destroy();
  }

  const { type, connectionTimeout, requestTimeout } = upstream;
  const timeouts = { connectionTimeout, requestTimeout };
  if (type !== 'stdio')
    return { config: { type, url, headers: { Authorization: authorization }, ...timeouts }, close };
  const script = join(folder, 'bridge.cjs');
  await writeFile(script, bridgeScript(url, authorization)).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { config: { type, command: process.execPath, args: [script], env: {}, ...timeouts }, close };
}
