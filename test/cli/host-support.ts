// Hosts' files in a home of their own, and servers that say what they were given.

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { replyTo } from '../hosts/answers.mjs';
import { listen } from '../support/network.ts';
import { folder, NODE } from '../support/process.ts';
import { helper } from './harness.ts';

export const SCRIPT = helper('scripted-server.mjs');
export const local = (rest = {}, ...args) => ({ command: NODE, args: [SCRIPT, '{}', ...args], ...rest });

/** The home also has the scripted server, as `server.mjs`. */
export function homeWith(files) {
  const home = folder();
  copyFileSync(SCRIPT, join(home, 'server.mjs'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return home;
}

/** A Streamable HTTP server. `seen` has the headers of the last `tools/list` at each path. */
export async function headerServer() {
  const seen = {};
  const answer = async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const message = await json(request);
    if (message.method === 'tools/list') seen[request.url] = request.headers;
    const reply = replyTo(message, { tools: [] });
    return response.writeHead(reply ? 200 : 202, { 'content-type': 'application/json' }).end(reply);
  };
  const address = await listen(createServer((request, response) => void answer(request, response)));
  return { url: `http://${address}`, seen };
}
