import { InspectorError } from '@inspector/errors/error';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { log } from './content.ts';
import { createSampleServer } from './server.ts';

export interface SampleOptions {
  transport: string;
  port?: number;
}

/** Resolves once the server is listening. On HTTP and SSE it prints its URL on stdout. */
export async function runSample({ transport, port }: SampleOptions): Promise<void> {
  if (transport === 'http' || transport === 'sse') {
    const { listen } = await import('./http.ts');
    const url = await listen(transport, port);
    process.stdout.write(`${url}\n`);
    log(`The tea house is open at ${url}. いらっしゃいませ。`);
    return;
  }
  if (transport !== 'stdio') {
    throw new InspectorError(`The sample has no transport '${transport}'.`, {
      hint: 'Choose stdio, http or sse.',
    });
  }
  if (port !== undefined) throw new InspectorError('--port needs --transport http or --transport sse.');
  await createSampleServer().connect(new StdioServerTransport());
  log('The tea house is open on stdio. いらっしゃいませ。');
}
