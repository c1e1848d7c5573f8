// A reverse proxy that offers one loopback port under a path, in the way of code-server's /proxy/PORT/: it strips
// the prefix, leaves Host and Origin as they are, adds no header, and does not add a slash after the prefix.

import { createServer, type IncomingMessage, request } from 'node:http';
import { listen } from './network.ts';

export interface ProxyHabits {
  /** As code-server's /absproxy/ does. */
  keepsPrefix?: boolean;
  /** As nginx does unless it is told otherwise. */
  replacesHost?: boolean;
  dropsUpgrades?: boolean;
}

export interface PrefixProxy {
  origin: string;
  /** The origin and the prefix, with no slash at the end. */
  base: string;
  /** The paths that were asked for outside the prefix. */
  strays: string[];
}

export async function prefixProxy(
  prefix: string,
  port: () => number | string,
  habits: ProxyHabits = {},
): Promise<PrefixProxy> {
  const strays: string[] = [];

  function onward({ method, url = '', headers }: IncomingMessage) {
    const rest = url.slice(prefix.length);
    if (!url.startsWith(prefix) || !/^(?:$|[/?])/.test(rest)) return void strays.push(url);
    return request({
      host: '127.0.0.1',
      port: port(),
      agent: false,
      method,
      path: habits.keepsPrefix ? url : rest.replace(/^\/?/, '/'),
      headers: { ...headers, ...(habits.replacesHost && { host: `127.0.0.1:${port()}` }) },
    });
  }

  const server = createServer((incoming, response) => {
    if (habits.dropsUpgrades) delete incoming.headers.upgrade;
    const outgoing = onward(incoming);
    if (!outgoing) return void response.writeHead(404).end();
    outgoing.on('error', () => response.destroy());
    outgoing.on('response', (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.pipe(outgoing);
  });

  if (!habits.dropsUpgrades) {
    server.on('upgrade', (incoming, near) => {
      const close = (): void => void near.destroy();
      const outgoing = onward(incoming);
      if (!outgoing) return close();
      near.on('error', close).on('close', () => outgoing.destroy());
      outgoing.on('error', close).on('response', close);
      outgoing.on('upgrade', ({ headers }, far, head) => {
        const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
        near.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
        near.write(head);
        near.pipe(far.on('error', close)).pipe(near);
      });
      outgoing.end();
    });
  }

  const origin = `http://${await listen(server)}`;
  return { origin, base: origin + prefix, strays };
}
