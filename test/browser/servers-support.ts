import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { quoteCommand } from '@inspector/config/command-line';
import { openPage, sharedPage } from '../support/browser.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder, NODE, POSIX, ROOT } from '../support/process.ts';
import { region, tab } from '../support/workbench.ts';

export const CATALOG = '.mcp-inspector/mcp.json';
export const SECRET = 'hunter2-hunter2';

/** Answers the method `env` with its environment, and prints the variable SAY on stderr. */
export const SCRIPTED = { command: NODE, args: [join(ROOT, 'test/cli/scripted-server.mjs')] };

export const line = (words) => quoteCommand(words, POSIX ? 'posix' : 'windows');
export const state = (page) => region(page, 'Server details').getByRole('status');

function writerIn(home) {
  return (name, content) => {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), typeof content === 'string' ? content : JSON.stringify(content));
  };
}

function controls(page, home) {
  const catalogText = () => readFileSync(join(home, CATALOG), 'utf8');
  const saved = () => JSON.parse(catalogText()).mcpServers;
  return { page, home, write: writerIn(home), catalogText, saved, dialog: page.getByRole('dialog') };
}

/** The shared page, with these files in the home folder. */
export async function openWith(files = {}) {
  const { page, inspector } = await sharedPage();
  for (const [name, content] of Object.entries(files)) writerIn(inspector.home)(name, content);
  await tab(page, 'Servers').click();
  return controls(page, inspector.home);
}

/** The same on a launch of the test's own. `received` is all that the backend has sent to the page. */
export async function launchWith(files = {}, options = {}) {
  const home = folder();
  for (const [name, content] of Object.entries(files)) writerIn(home)(name, content);
  const inspector = await launchInspector({ home, ...options });
  const page = await openPage({ url: 'about:blank' });
  const received = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(payload)));
  page.on('response', (response) => {
    if (response.url().includes('/api/')) received.push(response.text().catch(() => ''));
  });
  await page.goto(inspector.url);
  return { ...controls(page, home), received: async () => (await Promise.all(received)).join('\n') };
}
