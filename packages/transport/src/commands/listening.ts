import { connect } from 'node:net';

/** A forwarded port, such as Docker's, accepts at once and hangs up if nothing is behind it. */
const HANG_UP_MS = 30;
const CONNECT_MS = 1000;

/** Sends nothing, so that the trace has all that the server was ever sent. */
export function isListening({ hostname, port, protocol }: URL): Promise<boolean> {
  const host = hostname.replaceAll(/^\[|\]$/g, '');
  const socket = connect({
    host,
    port: Number(port) || (protocol === 'https:' ? 443 : 80),
    timeout: CONNECT_MS,
  });
  return new Promise<boolean>((resolve) => {
    socket.on('connect', () => setTimeout(resolve, HANG_UP_MS, true));
    for (const event of ['error', 'end', 'timeout']) socket.on(event, () => resolve(false));
    socket.resume();
  }).finally(() => socket.destroy());
}
