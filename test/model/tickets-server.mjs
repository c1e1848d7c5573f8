// The same four tools with good descriptions, or with vague ones. Their names alone do not say which to use.
//
//     node tickets-server.mjs good|vague

import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const isGood = process.argv[2] === 'good';
const TOOLS = [
  ['item_fetch', 'Show one issue, with its title and state.', 'Works with an item.', 'id'],
  ['item_query', 'Search for issues about a topic.', 'Works with items.', 'text'],
  ['item_finish', 'Close an issue. It stays in the tracker.', 'Processes an item.', 'id'],
  ['item_drop', 'Delete an issue for ever.', 'Handles an item.', 'id'],
];
const ISSUE = 'Issue 5 is titled "Broken search" and is open.';

serveStdio(() => {
  const server = new McpServer({ name: 'tickets', version: '1.0.0' });
  for (const [name, good, vague, key] of TOOLS) {
    const inputSchema = z.object({ [key]: key === 'id' ? z.number() : z.string() });
    const annotations = { readOnlyHint: name === 'item_fetch' };
    server.registerTool(name, { description: isGood ? good : vague, inputSchema, annotations }, () => ({
      content: [{ type: 'text', text: ISSUE }],
    }));
  }
  return server;
});
