// What stands between Inspector and a server, on loopback ports that end with the test.

import { createServer, request, type IncomingMessage, type RequestListener } from 'node:http';
import {
  connect,
  createServer as createTcpServer,
  type AddressInfo,
  type Server,
  type Socket,
} from 'node:net';
import type { Duplex } from 'node:stream';
import { onEnd } from './lifetime.ts';

/** Resolves with `127.0.0.1:PORT`. */
export async function listen(server: Server): Promise<string> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket));
  onEnd(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function splice(near: Duplex, port: number): void {
  const far = connect(port, '127.0.0.1');
  for (const [from, to] of [
    [near, far],
    [far, near],
  ] as const) {
    from
      .on('error', () => {})
      .on('close', () => to.destroy())
      .pipe(to);
  }
}

/** Another port for the same server, as when a container's port is published. */
export const forwarder = (port: () => number): Promise<string> =>
  listen(createTcpServer((socket) => splice(socket, port())));

/** Hands each request to the server at `origin`, under that server's own host name. */
const relayTo =
  (origin: string): RequestListener =>
  (incoming, response) => {
    const { pathname, search } = new URL(incoming.url ?? '', origin);
    const url = new URL(pathname + search, origin);
    const options = { method: incoming.method, headers: { ...incoming.headers, host: url.host } };
    const onward = request(url, options, (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      answer.pipe(response);
    });
    incoming.pipe(onward.on('error', () => response.destroy()));
  };

/** A proxy for which every name is the one server at `origin`. `login` is `user:password`. */
export async function proxyTo(
  origin: string,
  login?: string,
): Promise<{ address: string; seen: IncomingMessage[] }> {
  const seen: IncomingMessage[] = [];
  const admits = (incoming: IncomingMessage): boolean => {
    seen.push(incoming);
    return login === undefined || incoming.headers['proxy-authorization'] === `Basic ${btoa(login)}`;
  };
  const server = createServer((incoming, response) => {
    if (admits(incoming)) relayTo(origin)(incoming, response);
    else response.writeHead(407).end();
  }).on('connect', (incoming, socket) => {
    if (!admits(incoming)) return void socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    splice(socket, Number(new URL(origin).port));
  });
  return { address: await listen(server), seen };
}

/** For a command that must be told its port before it starts. */
export async function freePort(): Promise<number> {
  const server = createServer();
  const address = await listen(server);
  await new Promise((resolve) => server.close(resolve));
  return Number(address.split(':')[1]);
}
