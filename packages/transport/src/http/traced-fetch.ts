import type { RemoteConfig } from '@inspector/config/server';
import type { Trace } from '@inspector/trace/trace';
import { createParser } from 'eventsource-parser';
import { Network, type Exchange } from './network.ts';
import { prepareRoutes } from './routes.ts';

async function* recorded(
  trace: Trace,
  exchange: Exchange,
  close: () => Promise<void>,
): AsyncGenerator<Uint8Array> {
  const http = exchange.seq;
  const isStream = exchange.contentType.includes('text/event-stream');
  const events = createParser({
    onEvent: ({ data, event, id }) => trace.append({ type: 'http-data', http, text: data, event, id }),
  });
  const decoder = new TextDecoder();
  let text = '';
  try {
    for await (const chunk of exchange.body) {
      const piece = decoder.decode(chunk, { stream: true });
      if (isStream) events.feed(piece);
      else text += piece;
      yield chunk;
    }
  } catch (error) {
    exchange.end(error);
    throw error;
  } finally {
    if (text !== '') trace.append({ type: 'http-data', http, text });
    exchange.end();
    await close();
  }
}

/** A `fetch` for text that is no MCP, whose exchanges are in the trace all the same. It follows no redirect. */
export function tracedFetch(trace: Trace, onRow: (seq: number) => void): typeof fetch {
  return async (input, init = {}) => {
    const url = input instanceof Request ? input.url : String(input);
    const config: RemoteConfig = { type: 'http', url, headers: {} };
    const network = new Network(trace, await prepareRoutes(config));
    const close = async (): Promise<void> => {
      await network.close();
    };
    const body = typeof init.body === 'string' ? init.body : undefined;
    const asking = {
      url,
      method: init.method ?? 'GET',
      headers: new Headers(init.headers),
      body,
      shownBody: body,
    };
    const exchange = await network
      .ask({ ...asking, signal: init.signal ?? undefined })
      .catch(async (error: unknown) => {
        await close();
        throw error;
      });
    onRow(exchange.seq);
    // Node takes an async iterable. The page's types, which see this file through the operations, do not.
    const stream = recorded(trace, exchange, close) as unknown as ReadableStream;
    return new Response(stream, {
      status: exchange.status,
      headers: exchange.headers,
    });
  };
}
