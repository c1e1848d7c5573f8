// A stdio server for a host that must not see its settings. The host starts a bridge, which connects to us, and we
// start the server.

import type { Duplex } from 'node:stream';
import type { StdioConfig } from '@inspector/config/server';
import { parseJson } from '@inspector/json/text';
import { type Envelope, envelopeOf } from '@inspector/protocol/envelope';
import type { Failure } from '@inspector/protocol/status';
import type { Trace } from '@inspector/trace/trace';
import { type Launch, launch } from '@inspector/transport/stdio/launch';
import { StdioTransport } from '@inspector/transport/stdio/stdio-transport';
import { type Conversation, passiveListener } from './conversation.ts';
import { hostReader } from './host-reader.ts';

/** The bridge, as a CommonJS script. The key is in it because other users can read a command line. */
export const bridgeScript = (url: string, authorization: string): string => `
const headers = { connection: 'upgrade', upgrade: 'stdio', authorization: ${JSON.stringify(authorization)} };
require('node:http').request(${JSON.stringify(url)}, { headers }).on('upgrade', (_, socket, head) => {
  process.stdout.write(head);
  socket.on('error', () => {}).on('close', () => process.stdin.destroy());
  process.stdin.pipe(socket).pipe(process.stdout);
}).end();
`;

const NEWLINE = Buffer.from('\n');

export interface SocketServer {
  /** Resolves when the server has gone, with the reason if that was not the host's wish. */
  ended: Promise<Failure | undefined>;
  isEnding(): boolean;
  end(): void;
}

/** Starts the server on the socket of a bridge, and records what passes. */
export function serveSocket(
  socket: Duplex,
  config: StdioConfig,
  trace: Trace,
  conversation: Conversation,
  allows: (message: Envelope) => boolean,
): SocketServer {
  const { running, ...started } = launch(config);
  let failure: Failure | undefined;
  let isEnding = false;
  const listener = passiveListener({
    message: (incoming) => conversation.fromServer(incoming),
    closed: (cause) => {
      failure = cause;
      socket.end();
    },
  });
  const { stdin, stdout } = running?.child ?? {};
  const host = hostReader(trace, conversation, (line) => {
    const isAllowed = allows(envelopeOf(parseJson(line.toString())));
    if (!isAllowed) socket.destroy();
    else if (stdin?.writable) stdin.write(Buffer.concat([line, NEWLINE]));
    return isAllowed;
  });
  // The host learns of the end once we know its cause. Its own hanging up would look like that cause.
  stdout?.pipe(socket, { end: false });
  socket.on('data', (chunk: Buffer) => trace.contain(() => host.push(chunk)));

  let markGone = (): void => {};
  const gone = new Promise<void>((resolve) => (markGone = resolve));
  const listen: Launch['listen'] = (tell) =>
    started.listen((event) => {
      tell(event);
      if (event.type === 'exit' || event.type === 'error') markGone();
    });
  // The same readers and diagnosis as on a connection of our own.
  const transport = new StdioTransport(config, trace, listener, { ...started, listen });
  transport.start().catch(trace.report);

  function end(): void {
    if (isEnding) return;
    isEnding = true;
    trace.contain(() => host.end());
    // What it still writes must not wait for a host that has gone.
    stdout?.unpipe(socket).resume();
    void transport.close();
    void running?.tree.end();
  }
  socket.on('end', end).on('close', end);

  const ended = gone.then(async () => {
    socket.end();
    await running?.tree.end();
    trace.append({
      type: 'status',
      status: failure ? { state: 'failed', failure } : { state: 'disconnected' },
    });
    return failure;
  });
  return { ended, isEnding: () => isEnding, end };
}
