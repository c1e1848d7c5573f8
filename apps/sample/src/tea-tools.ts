import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { GUIDE, log, structuredResult, teaContents } from './content.ts';
import { chimeWav, cupPng } from './media.ts';
import { caffeine, MENU, teaId, teaOf, teaSchema, type Tea } from './menu.ts';

function brew(tea: Tea): CallToolResult {
  const { celsius, seconds } = tea.brewing;
  log(`Brewing ${tea.id} at ${celsius} °C`);
  return {
    content: [
      {
        type: 'text',
        text: `Your ${tea.id} is ready, after ${seconds} s at ${celsius} °C. ${tea.name}をどうぞ。`,
      },
      { type: 'image', mimeType: 'image/png', data: cupPng(tea.colour) },
      { type: 'audio', mimeType: 'audio/wav', data: chimeWav() },
      { type: 'resource_link', uri: GUIDE.uri, name: 'guide', mimeType: GUIDE.mimeType },
      { type: 'resource', resource: teaContents(tea) },
    ],
  };
}

export function registerTeaTools(server: McpServer): void {
  server.registerTool(
    'brew_tea',
    {
      title: 'Brew a cup',
      description: 'Brew a cup of tea. Returns text, an image, audio, a link and an embedded resource.',
      inputSchema: { tea: teaId.default('sencha').describe('What to brew') },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ tea }) => brew(teaOf(tea)),
  );

  server.registerTool(
    'search_teas',
    {
      title: 'Search the menu',
      description: 'Search the menu in English or Japanese. Returns structured content.',
      inputSchema: {
        query: z.string().optional().describe('Part of a name or a taste, such as "roasted" or "抹茶"'),
        caffeine: caffeine.optional().describe('Only teas with this much caffeine'),
        max_price_yen: z.number().min(0).optional().describe('The most to pay for a tin'),
      },
      outputSchema: { teas: z.array(teaSchema) },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ query = '', caffeine: level, max_price_yen: budget = Infinity }) => {
      const teas = MENU.filter(
        (tea) =>
          `${tea.id} ${tea.name} ${tea.taste}`.toLowerCase().includes(query.trim().toLowerCase()) &&
          (level === undefined || tea.caffeine === level) &&
          tea.price_yen <= budget,
      );
      log(`${teas.length} of ${MENU.length} teas match`);
      return structuredResult({ teas });
    },
  );
}
