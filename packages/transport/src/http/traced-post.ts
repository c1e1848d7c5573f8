import { ReadableStream as WebStream } from 'node:stream/web';
import type { Trace } from '@inspector/trace/trace';
import { createParser } from 'eventsource-parser';
import { Network, type Exchange, type HttpRequest } from './network.ts';
import { prepareRoutes } from './routes.ts';

async function* recorded(trace: Trace, exchange: Exchange, network: Network): AsyncGenerator<Uint8Array> {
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
    await network.close();
  }
}

/** For text that is not MCP, whose exchange is in the trace all the same. It follows no redirect. */
export async function tracedPost(
  trace: Trace,
  request: Pick<HttpRequest, 'url' | 'headers' | 'signal'> & { body: string },
  onRow: (seq: number) => void,
): Promise<Response> {
  const network = new Network(trace, await prepareRoutes({ type: 'http', url: request.url, headers: {} }));
  const exchange = await network
    .ask({ ...request, method: 'POST', shownBody: request.body })
    .catch(async (error: unknown) => {
      await network.close();
      throw error;
    });
  onRow(exchange.seq);
  // Given the iterable itself, Node 20 throws where nothing can catch it if the reader stops early.
  const stream = WebStream.from(recorded(trace, exchange, network)) as unknown as ReadableStream;
  return new Response(stream, { status: exchange.status, headers: exchange.headers });
}
