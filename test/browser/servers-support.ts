import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { quoteCommand } from '@inspector/config/command-line';
import { openPage } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder, NODE, POSIX, ROOT } from '../support/process.ts';

export const CATALOG = '.mcp-inspector/mcp.json';
export const SECRET = 'hunter2-hunter2';

/** Answers the method `env` with its environment, and prints the variable SAY on stderr. */
export const SCRIPTED = { command: NODE, args: [join(ROOT, 'test/cli/scripted-server.mjs')] };

export const line = (words) => quoteCommand(words, POSIX ? 'posix' : 'windows');
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const part = (page, name) => page.getByRole('region', { name, exact: true });
export const state = (page) => part(page, 'Server details').getByRole('status');

/** Opens the page with these files in the home folder, and collects all that the backend sends it. */
export async function openWith(files = {}, options = {}) {
  const home = folder();
  const write = (name, content) => {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), typeof content === 'string' ? content : JSON.stringify(content));
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const inspector = await launchInspector({ home, ...options });
  const page = await openPage({ url: 'about:blank' });
  const received = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(payload)));
  page.on('response', (response) => {
    if (response.url().includes('/api/')) received.push(response.text().catch(() => ''));
  });
  await page.goto(inspector.url);
  const catalogText = () => readFileSync(join(home, CATALOG), 'utf8');
  return {
    page,
    home,
    write,
    catalogText,
    dialog: page.getByRole('dialog'),
    saved: () => JSON.parse(catalogText()).mcpServers,
    received: async () => (await Promise.all(received)).join('\n'),
  };
}
