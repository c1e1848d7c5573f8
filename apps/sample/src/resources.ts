import { ResourceTemplate, type McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import {
  ErrorCode,
  McpError,
  SubscribeRequestSchema,
  UnsubscribeRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { GUIDE, jsonContents, teaContents } from './content.ts';
import { cupPng } from './media.ts';
import { MENU, teaId, teaOf } from './menu.ts';
import type { Orders } from './orders.ts';

const ORDERS_URI = 'sample://orders.json';

function offerSubscriptions({ server }: McpServer, orders: Orders): void {
  const subscribed = new Set<string>();
  server.registerCapabilities({ resources: { subscribe: true } });
  server.setRequestHandler(SubscribeRequestSchema, ({ params }) => {
    subscribed.add(params.uri);
    return {};
  });
  server.setRequestHandler(UnsubscribeRequestSchema, ({ params }) => {
    subscribed.delete(params.uri);
    return {};
  });
  orders.subscribe(() => {
    if (subscribed.has(ORDERS_URI)) server.sendResourceUpdated({ uri: ORDERS_URI }).catch(console.error);
  });
}

export function registerResources(server: McpServer, orders: Orders): void {
  offerSubscriptions(server, orders);
  server.registerResource(
    'guide',
    GUIDE.uri,
    { title: 'Brewing guide', description: 'How to brew each tea', mimeType: GUIDE.mimeType },
    () => ({ contents: [GUIDE] }),
  );

  server.registerResource(
    'orders',
    ORDERS_URI,
    {
      title: 'Open orders',
      description: 'Changes with place_order and cancel_order',
      mimeType: 'application/json',
    },
    ({ href }) => ({ contents: [jsonContents(href, orders.list())] }),
  );

  server.registerResource(
    'cup',
    'sample://cup.png',
    { title: 'A cup of matcha', description: 'A binary resource', mimeType: 'image/png' },
    ({ href }) => ({
      contents: [{ uri: href, mimeType: 'image/png', blob: cupPng(teaOf('matcha').colour) }],
    }),
  );

  const ids = teaId.options;
  server.registerResource(
    'tea',
    new ResourceTemplate('sample://teas/{id}', {
      list: undefined,
      complete: { id: (typed) => ids.filter((id) => id.startsWith(typed)) },
    }),
    { title: 'One tea', description: `The id is one of ${ids.join(', ')}`, mimeType: 'application/json' },
    ({ href }, { id }) => {
      const tea = MENU.find((candidate) => candidate.id === id);
      if (!tea) throw new McpError(ErrorCode.InvalidParams, `No tea at ${href}. Try ${ids.join(', ')}.`);
      return { contents: [teaContents(tea)] };
    },
  );
}
