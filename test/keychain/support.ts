// A saved server with one secret, which the web UI writes and a new process reads.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, inspector, withJson } from '../cli/harness.ts';
import { editOf } from '../support/edit.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder, NODE } from '../support/process.ts';

export const SECRET = 'correct-horse-battery-staple';

const SERVER = `
import { createInterface } from 'node:readline';
const answers = {
  initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 'a', version: '1' } },
  'tools/list': { tools: [{ name: 'key', inputSchema: { type: 'object' } }] },
  'tools/call': { content: [{ type: 'text', text: process.env.API_KEY }] },
};
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: answers[method] ?? {} }));
}`;

export const startReading = (options) =>
  inspector(['--cli', '--server', 'shop', ...callTool('key')], options);

/** The value that the server gets from a new process, or else that process's error. */
export async function read(options) {
  const run = withJson(await startReading(options).done);
  return run.code === 0 ? run.result.content[0].text : run.error;
}

export async function webUi(options) {
  const path = join(folder(), 'server.mjs');
  writeFileSync(path, SERVER);
  const running = await launchInspector(options);
  const { op, workspace } = running;
  const shop = async () => (await workspace()).servers.find(({ name }) => name === 'shop');
  return {
    ...running,
    where: () => op('secretStore.describe'),
    save: (API_KEY, name = 'shop') =>
      op('servers.add', {
        name,
        save: true,
        config: { type: 'stdio', command: NODE, args: [path], env: { API_KEY } },
      }),
    replace: async (API_KEY) =>
      op('servers.edit', { server: (await shop()).id, ...editOf(await shop(), { env: { API_KEY } }) }),
    remove: async () => op('servers.remove', { server: (await shop()).id }),
  };
}

/** Makes `--cli` print where to sign in. No browser is on this PATH. */
export const askingUser = (home) => ({
  MCP_AUTO_OPEN_ENABLED: 'true',
  MCP_OAUTH_CALLBACK_URL: 'http://127.0.0.1:0/oauth/callback',
  PATH: home,
  BROWSER: 'true',
});
