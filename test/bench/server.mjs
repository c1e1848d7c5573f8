// A server that costs next to nothing itself.
//
//     node server.mjs [TOOLS [http]]
//
// `logs_N` sends N log notifications first, and `text_N` answers with N megabytes. Over HTTP it prints its URL.

import { once } from 'node:events';
import { createInterface } from 'node:readline';

const NAMES = ['echo', 'logs_300', 'logs_100000', 'logs_1000000', 'text_10', 'text_100', 'logs_10000000'];
const count = Number(process.argv[2] ?? 6);
const properties = { query: { type: 'string', description: 'What to look for' }, limit: { type: 'integer' } };
const tools = Array.from({ length: count }, (_, index) => ({
  name: NAMES[index] ?? `tool_${String(index).padStart(6, '0')}`,
  description: `Does the work of number ${index}, and says what came of it.`,
  inputSchema: { type: 'object', properties: NAMES[index] ? {} : properties },
}));
const line = (message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;
let calls = 0;

async function call({ name }, { stream, frame }) {
  const [kind, amount] = name.split('_');
  for (let sent = 0; kind === 'logs' && sent < amount;) {
    const batch = Array.from({ length: Math.min(500, amount - sent) }, () =>
      frame({
        method: 'notifications/message',
        params: { level: 'info', data: `Step ${sent++} of the work is done.` },
      }),
    );
    if (!stream.write(batch.join(''))) await once(stream, 'drain');
  }
  const filler = kind === 'text' ? `${'lorem ipsum '.repeat(8)}dol\n`.repeat(amount * 10_000) : '';
  return { content: [{ type: 'text', text: `ANSWER ${++calls} END\n${filler}` }] };
}

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {}, logging: {} },
    serverInfo: { name: 'bench', version: '1' },
  }),
  'tools/list': () => ({ tools }),
  'tools/call': call,
};

async function answer({ id, method, params }, way) {
  if (id !== undefined)
    way.stream.write(way.frame({ id, result: (await METHODS[method]?.(params, way)) ?? {} }));
}

async function serveHttp() {
  // Not at the top, where it would add to the floor of every run over stdio.
  const [{ createServer }, { json }] = await Promise.all([
    import('node:http'),
    import('node:stream/consumers'),
  ]);
  const respond = async (request, stream) => {
    if (request.method !== 'POST') return stream.writeHead(405).end();
    const message = await json(request);
    if (message.id === undefined) return stream.writeHead(202).end();
    stream.writeHead(200, { 'content-type': 'text/event-stream' });
    await answer(message, { stream, frame: (sent) => `data: ${line(sent)}\n` });
    return stream.end();
  };
  const http = createServer((request, response) => void respond(request, response));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  console.log(`http://127.0.0.1:${http.address().port}/mcp`);
}

if (process.argv[3] === 'http') await serveHttp();
else
  for await (const text of createInterface({ input: process.stdin }))
    await answer(JSON.parse(text), { stream: process.stdout, frame: line });
