// What Inspector advises about real crashes and real SDK servers, and what it must not claim.

import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { describe, expect, test } from 'vitest';
import { configFor, connectTo, failureOf, newConnection, rulesOf } from '../support/connection.ts';
import { listen } from '../support/network.ts';
import { folder, NODE, POSIX } from '../support/process.ts';

describe('a command', () => {
  async function crash(file, source, { args = [], ...settings } = {}) {
    const cwd = folder();
    writeFileSync(join(cwd, 'store.js'), '');
    writeFileSync(join(cwd, file), source);
    return (await newConnection().connect(configFor([NODE, file, ...args], { cwd, ...settings }))).failure;
  }

  test.each([
    ['s.mjs', "import './store'", /store\.js exists.*ending/, /npm install/],
    ['s.cjs', "require('./gone')", /no file \.\/gone/, /npm install/],
    ['s.mjs', "import '@/utils'", /path alias/, /npm install/],
    ['s.mjs', "import 'left-out'", /package left-out.*npm install/, /alias/],
    ['s.mjs', 'MAX_SIZE', /stderr/, /-e MAX_SIZE/],
    ['s.cjs', "try { require('fast') } catch (e) { console.error(e) }\nnull.x", /stderr/, /fast/],
    ['s.cjs', "console.error('Warning: SENTRY_DSN is not set'); process.exit(3)", /stderr/, /-e SENTRY/],
    ['s.cjs', "console.error('max_content_length=9'); process.exit(3)", /stderr/, /Content-Length/],
    ['s.cjs', 'process.exit(3)', /nothing to stderr/, /last lines/],
    ['s.cjs', "throw new Error('Header must provide a Content-Length')", /one line of JSON/, /stderr/],
  ])('%s: %s', async (file, source, said, unsaid) => {
    const { hint } = await crash(file, source);
    expect(hint).toMatch(said);
    expect(hint).not.toMatch(unsaid);
  });

  test('a variable is asked for only if the server did not get it', async () => {
    const source = "throw new Error('SHOP_URL is required')";
    expect((await crash('s.cjs', source)).hint).toContain('-e SHOP_URL=');
    expect((await crash('s.cjs', source, { env: { SHOP_URL: 'x' } })).hint).not.toContain('-e SHOP_URL=');
  });

  test('an argument that only looks like a script is not called missing', async () => {
    const { hint } = await crash('server', 'null.x', { args: ['--out', 'report.js'] });
    expect(hint).not.toContain('report.js');
  });

  test.each([30, 300])('the error line is shown, with %i lines after it', async (count) => {
    const source = `const e = new Error('the database refused'); for (let i = 0; i < ${count}; i++) e['k' + i] = i;\nthrow e`;
    const { stderr, hint } = await crash('s.cjs', source);
    expect(hint).toContain('Error: the database refused');
    expect(stderr).toContain('Error: the database refused');
    expect(stderr.join('\n')).toMatch(/\[\d+ lines left out\][^]*Node\.js v/);
    expect(stderr.length).toBeLessThan(40);
  });

  test('silence names Content-Length framing among its causes', async () => {
    const { hint } = await crash('s.cjs', 'process.stdin.resume()', { connectionTimeout: 100 });
    expect(hint).toContain('Content-Length');
  });

  test.runIf(POSIX)("an option after the image is the server's, not Docker's", async () => {
    const docker = join(folder(), 'docker');
    writeFileSync(docker, '#!/bin/sh\nexit 1\n', { mode: 0o755 });
    const { text } = await failureOf([docker, 'run', '--rm', '-e', 'A', '-i', 'image', '-t', 'stdio']);
    expect(text).not.toContain('Remove -t');
  });
});

describe('a URL', () => {
  const serve = async (handle) => `http://${await listen(createServer(handle))}/mcp`;
  const answering = (status, body, headers = {}) =>
    serve((_, response) => response.writeHead(status, headers).end(body));

  async function sdkTransport() {
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
    const server = new McpServer({ name: 'shop', version: '1' });
    server.registerTool('tea', {}, () => ({ content: [] }));
    await server.connect(transport);
    return transport;
  }

  test('a path that has the word session in it is only a path', async () => {
    const { text } = await failureOf(await answering(404, '{"message":"Route POST:/session/mcp not found"}'));
    expect(text).toContain('Check the path');
  });

  test('one transport for all clients is named, while its first client is there and after', async () => {
    const transport = await sdkTransport();
    const url = await serve((request, response) => void transport.handleRequest(request, response));
    const { connection } = await connectTo(url);
    const during = await failureOf(url, { sseFallback: true });
    await connection.disconnect();
    for (const { text } of [during, await failureOf(url, { sseFallback: true })]) {
      expect(text).toMatch(/one transport/);
      expect(text).not.toMatch(/path|--transport/);
    }
  });

  test.each([
    ['a new transport for each request', async () => sdkTransport],
    [
      'another instance',
      async () => {
        const [first, second] = [await sdkTransport(), await sdkTransport()];
        await connectTo(await serve((request, response) => void second.handleRequest(request, response)));
        return ({ headers }) => (headers['mcp-session-id'] ? second : first);
      },
    ],
  ])('a session that is unknown straight after initialize: %s', async (_, prepare) => {
    const choose = await prepare();
    const url = await serve(async (request, response) =>
      (await choose(request)).handleRequest(request, response),
    );
    const connection = newConnection();
    await connection.connect(configFor(url));
    await expect.poll(async () => rulesOf(await connection.trace.problems())).toEqual(['session-unknown']);
    expect((await connection.trace.problems())[0].fix).toMatch(/instances.*transport/);
  });

  test.each([
    [404, 'Session not found', {}, /session/, /path/],
    [404, 'Session not found', { headers: { 'Mcp-Session-Id': 'old' } }, /Remove the Mcp-Session-Id/, /path/],
    [404, '{"jsonrpc":"2.0","id":null,"error":{"code":1,"message":"No tenant"}}', {}, /No tenant/, /path/],
    [404, 'Not Found', {}, /Check the path/, /wrong/],
    [403, '<html>The origin is blocked in your country', {}, /403/, /rebinding|requires credentials/],
    [503, 'Warming up', {}, /Warming up/, /cannot reach/],
    [401, 'No', { headers: { Authorization: 'Bearer old' } }, /header Authorization/, /Pass a token/],
    [401, 'No', {}, /API key.*If it uses OAuth/, /requires a sign-in/],
    [
      500,
      '{"jsonrpc":"2.0","id":1,"error":{"code":-32603,"message":"Oops"}}',
      { protocolEra: 'modern' },
      /log/,
      /legacy/,
    ],
  ])('%i %s %j', async (status, body, settings, said, unsaid) => {
    const { text } = await failureOf(await answering(status, body), settings);
    expect(text).toMatch(said);
    expect(text).not.toMatch(unsaid);
  });

  test('a wrong API key is no reason to sign in, also after an attempt without a key', async () => {
    const url = await answering(401, '{"error":"Invalid API key"}');
    const connection = newConnection();
    await connection.connect(configFor(url));
    let prompts = 0;
    connection.auth.prompt = () => Promise.reject(new Error(`Prompt ${++prompts}`));
    const { failure } = await connection.connect(configFor(url, { headers: { 'X-Api-Key': 'wrong-key' } }));
    expect(failure).toMatchObject({ kind: 'auth-required', hint: expect.stringContaining('X-Api-Key') });
    expect(failure.hint).not.toMatch(/sign.in/i);
    expect([prompts, connection.auth.summary().need]).toEqual([0, undefined]);
  });

  test('a key beside an OAuth challenge still leads to the sign-in', async () => {
    const url = await answering(401, '', { 'www-authenticate': 'Bearer' });
    expect((await failureOf(url, { headers: { 'X-Api-Key': 'gateway' } })).text).toContain('Sign in');
  });
});
