// The transports in which one channel carries all that the server says: stdio, and the HTTP+SSE of 2024.

import { setTimeout as sleep } from 'node:timers/promises';
import type { StdioConfig } from '@inspector/config/server';
import { parseJson } from '@inspector/json/text';
import type { Trace } from '@inspector/trace/trace';
import { crashText } from '@inspector/transport/reply';
import { launch } from '@inspector/transport/stdio/launch';
import { StdioTransport } from '@inspector/transport/stdio/stdio-transport';
import type { Transport, TransportListener } from '@inspector/transport/transport';
import type { Exchange } from './exchange.ts';
import { SPLIT_PAUSE_MS, transportListener, type Wire, type WireListener } from './wire.ts';

const eventsFor = (listener: WireListener): Partial<TransportListener> => ({
  message: (incoming) => listener.message(incoming),
  closed: (failure) => listener.ended(crashText(failure)),
});

async function start(transport: Transport, listener: WireListener, signal: AbortSignal): Promise<void> {
  const failure = await transport.start(signal);
  if (failure) listener.ended(failure.message);
}

export async function openStdio(
  config: StdioConfig,
  trace: Trace,
  listener: WireListener,
  signal: AbortSignal,
): Promise<Wire> {
  const launched = launch(config);
  const stdin = launched.running?.child.stdin;
  const transport = new StdioTransport(config, trace, transportListener(eventsFor(listener)), launched);
  // That of a second process is heard by both, which judge it alike.
  const stopListening = trace.subscribe((event) => {
    if (event.type === 'stdout' && !event.interrupted) listener.stray(event.seq, event.text);
  });
  await start(transport, listener, signal);
  let held = '';
  return {
    async send({ text, options: { joinsNext, splitAt } }) {
      held += `${text}\n`;
      if (joinsNext) return;
      const bytes = Buffer.from(held);
      held = '';
      if (splitAt !== undefined) {
        stdin?.write(bytes.subarray(0, splitAt));
        await sleep(SPLIT_PAUSE_MS);
      }
      stdin?.write(bytes.subarray(splitAt));
    },
    endInput: () => void stdin?.end(),
    close: () => transport.close().finally(stopListening),
  };
}

export async function openSse(
  create: (listener: TransportListener) => Transport,
  listener: WireListener,
  signal: AbortSignal,
): Promise<Wire> {
  const posted = new Map<number, Exchange>();
  const undeliverable = (seq: number, reason: string): void => {
    const exchange = posted.get(seq);
    if (exchange) exchange.silence = reason;
    listener.changed();
  };
  const transport = create(transportListener({ ...eventsFor(listener), undeliverable }));
  await start(transport, listener, signal);
  return {
    send(exchange) {
      const { seq, text = '' } = exchange;
      posted.set(seq, exchange);
      return transport.send({ seq, text, value: parseJson(text), expectsAnswer: true });
    },
    close: () => transport.close(),
  };
}
