// Real hosts load what Copy as… and the tap's config write, and the server gets the values that were meant.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { CONFIG_HOSTS, MEASURED_HOSTS } from '@inspector/hosts/ids';
import { configOf } from '@inspector/hosts/list';
import { expect, test } from 'vitest';
import { launchInspector } from '../support/inspector.ts';
import { listen } from '../support/network.ts';
import { folder, NODE, ROOT, start } from '../support/process.ts';
import { replyTo } from './answers.mjs';
import { startHost } from './start-host.ts';

const EXAMPLE = { tools: [{ name: 'search', inputSchema: { type: 'object', properties: {} } }] };
const SECRETS = { API_TOKEN: 'tok-4f9c2a7e1b', AUTHORIZATION: 'brr-8d3e6b5a0c', X_API_KEY: 'key-1a7c9e3f5d' };
const AWKWARD = 'two words, "quotes", a \\ and 茶';

/** Each server has its `config`, what it `expects` of a host, and what it has `seen` once asked for its tools. */
function localServer() {
  const cwd = folder();
  const file = join(cwd, 'example.json');
  writeFileSync(file, JSON.stringify(EXAMPLE));
  const env = { GREETING: AWKWARD, API_TOKEN: SECRETS.API_TOKEN };
  const args = [join(ROOT, 'test/hosts/example-server.mjs'), file, AWKWARD];
  return {
    config: { type: 'stdio', command: NODE, args, env, cwd },
    expects: { args: [AWKWARD], env, cwd },
    seen: () => existsSync(`${file}.seen`) && JSON.parse(readFileSync(`${file}.seen`, 'utf8') || 'false'),
  };
}

/** It speaks only the transport `type`, at a path that does not tell which. */
async function remoteServer(type) {
  let seen = false;
  let events;
  const answer = async (request, response) => {
    if (type === 'sse' && request.method === 'GET' && request.url === '/notes?team=a') {
      events = response.writeHead(200, { 'content-type': 'text/event-stream' });
      return events.write('event: endpoint\ndata: /messages\n\n');
    }
    if (request.method !== 'POST' || request.url !== (type === 'sse' ? '/messages' : '/notes?team=a'))
      return response.writeHead(405).end();
    const message = await json(request);
    if (message.method === 'tools/list') seen = request.headers;
    const reply = replyTo(message, EXAMPLE);
    if (reply && type === 'http')
      return response.writeHead(200, { 'content-type': 'application/json' }).end(reply);
    if (reply) events.write(`event: message\ndata: ${reply}\n\n`);
    return response.writeHead(202).end();
  };
  const server = createServer((request, response) => void answer(request, response));
  const headers = {
    Authorization: `Bearer ${SECRETS.AUTHORIZATION}`,
    'X-Api-Key': SECRETS.X_API_KEY,
    'X-Team': 'a b',
  };
  return {
    config: { type, url: `http://${await listen(server)}/notes?team=a`, headers },
    expects: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
    seen: () => seen,
  };
}

/** As a user pastes several servers into one file. */
function joined(copies, { key }) {
  const [{ file }] = copies;
  if (file.endsWith('.toml')) return { file, text: copies.map(({ text }) => text).join('\n\n') };
  const servers = Object.assign({}, ...copies.map(({ text }) => JSON.parse(text)[key]));
  return { file, text: JSON.stringify({ [key]: servers }) };
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));

test.each(MEASURED_HOSTS.filter((host) => CONFIG_HOSTS.includes(host)))(
  '%s reaches each server by its copied config, and through a tap',
  async (host) => {
    const dialect = configOf(host);
    const state = { MCP_STORAGE_DIR: folder() };
    const { op, workspace } = await launchInspector({ args: ['--no-record'], env: state });
    const servers = {
      // Codex refuses this name.
      'my stdio': localServer(),
      http: await remoteServer('http'),
      // Without SSE, the config names a bridge that would have to be downloaded.
      ...(!dialect.lacksSse && { sse: await remoteServer('sse') }),
      'tap-stdio': localServer(),
      'tap-http': await remoteServer('http'),
    };
    if (!dialect.hasCwd) delete servers['my stdio'].expects.cwd;

    const copies = [];
    for (const [name, { config }] of Object.entries(servers)) {
      const { id: server } = await op('servers.add', {
        name,
        config: { ...config, requestTimeout: 45_000 },
        save: false,
      });
      const copy = await (name.startsWith('tap')
        ? op('export.tapConfig', { server, host })
        : op('export.config', { server, format: host }));
      if (copy.command)
        await start(['sh', '-c', `exec ${copy.command}`], { env: state }).waitFor('stdout', /127\.0\.0\.1/);
      copies.push(copy);
    }
    const config = joined(copies, dialect);
    for (const secret of Object.values(SECRETS)) expect(config.text).not.toContain(secret);

    // Where a host has no variables, the copy tells its user to replace these.
    const text = config.text.replaceAll(/<(\w+)>/g, (_, name) => SECRETS[name]);
    const output = await startHost(host, { ...config, text }, SECRETS);
    const unreached = () => Object.keys(servers).filter((name) => !servers[name].seen());
    await expect
      .poll(() => (unreached().length > 0 ? `${unreached().join()}\n${output()}` : ''), { timeout: 90_000 })
      .toBe('');
    expect(mapValues(servers, ({ seen }) => seen())).toMatchObject(
      mapValues(servers, ({ expects }) => expects),
    );
    const tapped = async () =>
      (await workspace()).servers.flatMap(({ source, name }) => (source === 'tap' ? name : []));
    await expect
      .poll(async () => new Set(await tapped()), { timeout: 30_000 })
      .toEqual(new Set(['tap-stdio', 'tap-http']));
  },
);
