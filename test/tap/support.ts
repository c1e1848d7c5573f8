import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { cli } from '../cli/harness.ts';
import { onEnd } from '../support/lifetime.ts';
import { INSPECTOR, start } from '../support/process.ts';

export const tap = (...args) => [...INSPECTOR, '--tap', ...args];

export function recordingsIn(home) {
  const folder = join(home, '.mcp-inspector/state/traces');
  return readdirSync(folder).map((name) => join(folder, name));
}

/** What `--cli --recording` reads in a file. */
export const read = async (file, ...args) =>
  (await cli(['--recording', file, '--format', 'json', ...args])).result.result;

async function connect(name, transport) {
  const client = new Client({ name, version: '4.2.0' }, { capabilities: { roots: { listChanged: true } } });
  onEnd(() => client.close());
  await client.connect(transport);
  return client;
}

/** A real client of the SDK, in the part of a host. */
export const stdioHost = (name, [command, ...args], home, env = {}) =>
  connect(
    name,
    new StdioClientTransport({
      command,
      args,
      env: { HOME: home, USERPROFILE: home, ...env },
      stderr: 'ignore',
    }),
  );

export function httpHost(name, url, headers = {}) {
  const Transport = url.endsWith('/sse') ? SSEClientTransport : StreamableHTTPClientTransport;
  return connect(name, new Transport(new URL(url), { requestInit: { headers } }));
}

export async function httpTap(upstream, home, ...args) {
  const running = start(tap('--server-url', upstream, '--port', '0', ...args), { home });
  const [url] = await running.waitFor('stdout', /^http\S+(?=\n)/);
  return { ...running, url };
}
