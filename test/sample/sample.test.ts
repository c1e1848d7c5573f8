// The sample is judged by the SDK's strict client, which rejects any result that breaks the specification.

import { once } from 'node:events';
import { request } from 'node:http';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { start } from '../support/process.ts';
import { sample, sampleAt } from '../support/servers.ts';

async function openTransport(kind) {
  if (kind === 'stdio') {
    const [command, ...args] = sample();
    const transport = new StdioClientTransport({ command, args, stderr: 'pipe' });
    const output = { stderr: '' };
    transport.stderr.on('data', (chunk) => (output.stderr += chunk));
    return { transport, output };
  }
  const { waitFor, output } = start(sample('--transport', kind, '--port', '0'));
  const url = new URL((await waitFor('stdout', /^(\S+)\n/))[1]);
  const Transport = kind === 'http' ? StreamableHTTPClientTransport : SSEClientTransport;
  return { transport: new Transport(url), output };
}

async function connect(kind = 'stdio') {
  const { transport, output } = await openTransport(kind);
  const client = new Client({ name: 'test', version: '0' });
  onTestFinished(() => client.close());
  await client.connect(transport);
  // Listing makes the client check structured results against their schemas.
  await client.listTools();
  const call = (name, args = {}, options?) => client.callTool({ name, arguments: args }, undefined, options);
  const read = async (uri) => (await client.readResource({ uri })).contents[0];
  return { client, call, read, output };
}

test.each(['stdio', 'http', 'sse'])('over %s, a wait reports progress and can be cancelled', async (kind) => {
  const { call, output } = await connect(kind);
  const cancel = new AbortController();
  const reports = [];
  const onprogress = (report) => {
    reports.push(report);
    cancel.abort('enough');
  };
  await expect(call('wait_seconds', { seconds: 600 }, { signal: cancel.signal, onprogress })).rejects.toThrow(
    'enough',
  );
  expect(reports).toMatchObject([{ progress: 0, total: 600 }]);
  await expect.poll(() => output.stderr).toContain('wait_seconds was cancelled');
  expect((await call('wait_seconds', { seconds: 0.01 })).content[0].text).toBe('Waited 0.01 s.');
  expect((await call('echo', { text: '表示' })).content[0].text).toBe('表示');
});

test('it has every kind of content, and its link and template lead somewhere', async () => {
  const { client, call, read } = await connect();
  const { content } = await call('brew_tea', { tea: 'hojicha' });
  expect(content.map(({ type }) => type)).toEqual(['text', 'image', 'audio', 'resource_link', 'resource']);
  expect((await read(content[3].uri)).text).toContain('| hojicha | ほうじ茶 |');
  expect(await read('sample://teas/hojicha')).toEqual(content[4].resource);
  expect(atob((await read('sample://cup.png')).blob)).toMatch(/^\x89PNG/);
  await expect(read('sample://teas/coffee')).rejects.toThrow('No tea at sample://teas/coffee');

  const found = async (filter) =>
    (await call('search_teas', filter)).structuredContent.teas.map(({ id }) => id);
  expect(await found({ query: '抹茶' })).toEqual(['matcha']);
  expect(await found({ query: 'Roasted', caffeine: 'low', max_price_yen: 600 })).toEqual(['genmaicha']);

  const { messages } = await client.getPrompt({ name: 'recommend_tea', arguments: { mood: '眠い' } });
  expect(messages[1].content.text).toContain('I feel 眠い.');
});

test('orders are placed, refused and cancelled', async () => {
  const { call, read } = await connect();
  const delivery = { method: 'post', postal_code: '611-0021', address: '宇治' };
  const order = (tea) => call('place_order', { customer: 'Ken', items: [{ tea, tins: 3 }], delivery });
  expect((await order('sencha')).structuredContent).toMatchObject({ order_id: 1002, total_yen: 3600 });
  expect(await order('gyokuro')).toMatchObject({ isError: true });
  expect((await call('cancel_order', { order_id: 1001 })).isError).toBeUndefined();
  expect((await call('cancel_order', { order_id: 1001 })).content[0].text).toContain('Open orders: 1002.');
  expect(JSON.parse((await read('sample://orders.json')).text)).toMatchObject([{ customer: 'Ken' }]);
});

describe.each(['http', 'sse'])('the %s listener', (kind) => {
  test('is for this machine only, and says when its port is taken', async () => {
    const url = new URL(await sampleAt(kind));
    const status = async (headers, path = url.pathname) => {
      const sent = request(new URL(path, url), {
        headers: { accept: 'text/event-stream', ...headers },
      }).end();
      const [response] = await once(sent, 'response');
      response.destroy();
      return response.statusCode;
    };
    expect(url.hostname).toBe('127.0.0.1');
    expect(await status({ host: `localhost.example:${url.port}` })).toBe(403);
    expect(await status({ origin: 'https://example.com' })).toBe(403);
    expect(await status({ host: `localhost:${url.port}` }, '/elsewhere')).toBe(404);

    const second = await start(sample('--transport', kind, '--port', url.port)).done;
    expect(second).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`Port ${url.port} is already in use`),
    });
  });
});

test('a port without an HTTP transport is refused', async () => {
  const { code, stderr } = await start(sample('--port', '0')).done;
  expect(code).toBe(1);
  expect(stderr).toContain('--port needs --transport');
});
