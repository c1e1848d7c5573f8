// A stdio server of the initialize handshake, with long descriptions, similar templates and a resource that changes.

import { createInterface } from 'node:readline';

const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const say = (text) => ({ content: [{ type: 'text', text }] });
const takes = (properties) => ({ type: 'object', properties });
const lines = (line) => Array.from({ length: 300 }, (_, index) => line(index));
let version = 1;

const tools = [
  { name: 'order', inputSchema: takes({ note: { type: 'string' }, count: { type: 'integer' } }) },
  { name: 'restock', inputSchema: takes({}) },
  { name: 'sum', inputSchema: takes({ numbers: { type: 'array', items: { type: 'number' } } }) },
  {
    name: 'wordy tool',
    description: 'Finds the orders of a customer, and explains each of them at length. '.repeat(60),
    inputSchema: takes({ customer: { type: 'string' } }),
  },
];

const calls = {
  order: ({ count }) => say(JSON.stringify({ teas: lines((index) => `tea ${index}`), count })),
  restock() {
    version++;
    for (const uri of ['shop://log', 'shop://stock'])
      send({ method: 'notifications/resources/updated', params: { uri } });
    return say(`version ${version}`);
  },
};

const resources = {
  'shop://log': () => ({ text: [`version ${version}`, ...lines((index) => `entry ${index}`)].join('\n') }),
  'shop://stock': () => ({
    mimeType: 'application/json',
    text: JSON.stringify({ version, shelf: { tea: 'sencha' } }),
  }),
  [`file:///${encodeURIComponent('報告 1.txt')}`]: () => ({ text: 'A report' }),
  'file:///scan': () => ({ blob: Buffer.alloc(4096, 'scan').toString('base64') }),
};

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {}, resources: { subscribe: true } },
    serverInfo: { name: 'shop', version: '1.0.0' },
  }),
  'tools/list': () => ({ tools }),
  'tools/call': (params) => calls[params.name]?.(params.arguments) ?? say(JSON.stringify(params.arguments)),
  'resources/list': () => ({
    resources: Object.keys(resources).map((uri) => ({ uri, name: decodeURI(uri.split('/').at(-1)) })),
  }),
  'resources/templates/list': () => ({
    resourceTemplates: [
      { name: 'user', uriTemplate: 'shop://users/{id}' },
      { name: 'profile', uriTemplate: 'shop://users/{id}/profile' },
    ],
  }),
  'resources/read': ({ uri }) => ({
    contents: [{ uri, ...(resources[uri]?.() ?? { text: `Read ${uri}.` }) }],
  }),
  'resources/subscribe': () => ({}),
  'resources/unsubscribe': () => ({}),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const result = methods[method]?.(params);
  send(result ? { id, result } : { id, error: { code: -32_601, message: 'Method not found' } });
}
