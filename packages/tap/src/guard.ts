import type { IncomingMessage } from 'node:http';

export const LOOPBACK = '127.0.0.1';

/** Keeps out web pages, those that rebind a name of theirs to loopback included. */
export function rejectionOf({
  headers: { host = '', origin },
  socket,
  url,
}: IncomingMessage): string | undefined {
  const ours = [LOOPBACK, 'localhost'].map((name) => `http://${name}:${socket.localPort}`);
  if (!ours.includes(`http://${host.toLowerCase()}`))
    return `the Host ${JSON.stringify(host)} is not ${ours[0]}.`;
  if (origin !== undefined && !ours.includes(origin))
    return `the Origin ${JSON.stringify(origin)} is not allowed.`;
  return url?.startsWith('/') ? undefined : 'it stands for one server, and is not a general proxy.';
}
