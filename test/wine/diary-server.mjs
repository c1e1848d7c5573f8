// A server that saves its entries only at the end of its input, to `diary.log` in its working directory.
// It needs no package, so it can be copied anywhere. `stubborn` makes it stay, and `port=N` makes it serve HTTP.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { text as textOf } from 'node:stream/consumers';

const VERB = 'Kept';
const args = process.argv.slice(2);
const entries = existsSync('diary.log') ? JSON.parse(readFileSync('diary.log', 'utf8')) : [];

const tools = {
  write: {
    description: 'Adds an entry, and returns them all.',
    properties: { text: { type: 'string', description: 'The entry' } },
    run({ text }) {
      entries.push(text);
      console.error(`書きました: ${text}`);
      return `${VERB} ${entries.join(', ')}`;
    },
  },
  where: {
    description: 'Says how the server was started.',
    properties: {},
    run() {
      const keyLength = process.env.API_KEY?.length;
      return JSON.stringify({ platform: process.platform, cwd: process.cwd(), args, keyLength });
    },
  },
};

const methods = {
  initialize: () => ({
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: 'diary', version: '1.0.0' },
  }),
  ping: () => ({}),
  'tools/list': () => ({
    tools: Object.entries(tools).map(([name, { description, properties }]) => ({
      name,
      description,
      inputSchema: { type: 'object', properties },
    })),
  }),
  'tools/call': (params) => ({ content: [{ type: 'text', text: tools[params.name].run(params.arguments) }] }),
};

function answer(line) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return undefined;
  const outcome = methods[method]
    ? { result: methods[method](params) }
    : { error: { code: -32601, message: 'Method not found' } };
  return JSON.stringify({ jsonrpc: '2.0', id, ...outcome });
}

const port = args.find((word) => word.startsWith('port='))?.slice('port='.length);
if (port) {
  const serve = async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const reply = answer(await textOf(request));
    return response.writeHead(reply ? 200 : 202, { 'content-type': 'application/json' }).end(reply);
  };
  createServer((request, response) => void serve(request, response)).listen(Number(port), '127.0.0.1');
}
if (args.includes('stubborn')) setInterval(() => {}, 1000);

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const reply = answer(line);
    if (reply) console.log(reply);
  })
  .on('close', () => writeFileSync('diary.log', JSON.stringify(entries)));
