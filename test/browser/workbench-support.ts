import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { openPage } from '../support/browser.ts';
import { launchInspector, type Inspector } from '../support/inspector.ts';
import { folder, NODE } from '../support/process.ts';

/** An Inspector and a page of the test's own, for what only a command line or a launch can show. */
export async function open(args: string[]): Promise<{ inspector: Inspector; page: Page }> {
  const inspector = await launchInspector({ args });
  return { inspector, page: await openPage(inspector) };
}

export const SHOP = [NODE, join(import.meta.dirname, 'shop-server.mjs')];

interface Source {
  greeting?: string;
  /** Listed after `greet`. */
  tools?: object[];
  description?: string;
  /** Runs before the server reads its input. */
  preamble?: string;
}

const sourceOf = ({
  greeting = 'Hello',
  tools = [],
  description = 'Greets.',
  preamble = '',
}: Source): string => `
import { createInterface } from 'node:readline';
${preamble}
const inputSchema = { type: 'object', properties: { who: { type: 'string' } } };
const tools = [{ name: 'greet', description: '${description}', inputSchema }, ...${JSON.stringify(tools)}];
const answers = {
  initialize: () => ({
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: 'greeter', version: '1' },
  }),
  'tools/list': () => ({ tools }),
  'tools/call': (params) => ({ content: [{ type: 'text', text: '${greeting}, ' + params.arguments.who }] }),
};
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: answers[method]?.(params) ?? {} }));
}
`;

/** A server in a folder of its own, whose source a test can edit. */
export function greeter(source: Source = {}): { command: string[]; edit: (source: Source) => void } {
  const path = join(folder(), 'greeter.mjs');
  const edit = (next: Source): void => writeFileSync(path, sourceOf(next));
  edit(source);
  return { command: [NODE, path], edit };
}
