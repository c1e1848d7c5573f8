// Servers that keep to the specifications in an unusual way.

import { listTasks } from '@inspector/client/listing';
import { wholeCall } from '@inspector/events/row';
import { describe, expect, test } from 'vitest';
import { inspector } from '../cli/harness.ts';
import { connectTo, failureOf, rulesOf } from '../support/connection.ts';
import { connectTraced, JSON_TYPE, responseTo, serve, STREAM_TYPE } from './support.ts';

const MODERN = '2026-07-28';
const reply = (response, asked, result) => response.writeHead(200, JSON_TYPE).end(responseTo(asked, result));
const tool = (name, properties) => ({
  name,
  description: 'Pours tea.',
  inputSchema: { type: 'object', properties },
});
const complete = (result) => ({ resultType: 'complete', ttlMs: 0, cacheScope: 'public', ...result });
const discovery = (...supportedVersions) => complete({ supportedVersions, capabilities: { tools: {} } });
const methodsOf = (seen) => seen.flatMap(({ method }) => method ?? []);

describe('a cursor that stays the same', () => {
  const paged = (method, pageAt) => {
    let count = 0;
    return serve((asked, response) => asked.method === method && reply(response, asked, pageAt(count++)));
  };

  test('is followed while the pages differ, and every page is checked', async () => {
    const pages = [[tool('a')], [], [], [tool('b')], [{ name: 'c' }], [tool('d')]];
    const { url } = await paged('tools/list', (at) => ({
      tools: pages[at],
      ...(at < 5 && { nextCursor: 'on' }),
    }));
    const { tools, findings } = await connectTo(url);
    expect(tools.map(({ name }) => name)).toEqual(['a', 'b', 'c', 'd']);
    const found = await findings();
    expect(rulesOf(found)).not.toContain('cursor-repeated');
    expect(found.map(({ message }) => message).join()).toContain('inputSchema');
  });

  test('ends the list when a page repeats, even in another order and other words', async () => {
    const { url } = await paged('tools/list', (at) => ({
      tools: (at === 0 ? ['a', 'b'] : ['b', 'a']).map((name) => ({ ...tool(name), title: `At ${at}` })),
      nextCursor: 'on',
    }));
    const { tools, findings } = await connectTo(url);
    expect([tools.map(({ name }) => name), rulesOf(await findings())]).toEqual([
      ['a', 'b'],
      ['cursor-repeated'],
    ]);
  });

  test('is followed for tasks too', async () => {
    const { url } = await paged('tasks/list', (at) => ({
      tasks: [{ taskId: `task-${Math.min(at, 3)}`, status: 'completed' }],
      nextCursor: 'on',
    }));
    const { connection } = await connectTo(url);
    await listTasks(connection);
    expect(connection.trace.ledger.followUps.tasks).toHaveLength(4);
  });
});

describe('server/discover that lists only other versions', () => {
  const offering = (version) =>
    serve(
      (asked, response) => asked.method === 'server/discover' && reply(response, asked, discovery(version)),
    );

  test('leads to the handshake if the era is detected', async () => {
    const { url, seen } = await offering('2025-11-25');
    const { connection, call } = await connectTo(url, { protocolEra: 'auto' });
    expect([connection.status.greeting.protocolVersion, (await call('tea')).outcome]).toEqual([
      '2025-11-25',
      'ok',
    ]);
    expect(methodsOf(seen).slice(0, 2)).toEqual(['server/discover', 'initialize']);
  });

  test('fails a connection in the modern era, and says what to choose', async () => {
    const { text } = await failureOf((await offering('2025-11-25')).url, { protocolEra: 'modern' });
    expect(text).toMatch(/supports only protocol 2025-11-25\..*--protocol-era legacy/);
  });

  test('leads to no handshake if those are later versions', async () => {
    const { url, seen } = await offering('2099-01-01');
    expect((await failureOf(url, { protocolEra: 'auto' })).text).toContain(
      'supports only protocol 2099-01-01',
    );
    expect(methodsOf(seen)).toEqual(['server/discover']);
  });
});

describe('an event with an id and no data', () => {
  function interrupted(events) {
    let call;
    return serve((asked, response) => {
      if (asked.method === 'tools/call') response.writeHead(200, STREAM_TYPE).end(((call = asked), events));
      else if (asked.headers['last-event-id'])
        response.writeHead(200, STREAM_TYPE).end(`data: ${responseTo(call)}\n\n`);
    });
  }

  test.each([
    'id: 7\nretry: 1\n\n',
    'retry: 1\nid: 6\ndata:\n\nid: 7\r\n\r\n',
    'retry: 1\nid: 6\n\nid: 7\n\ndata:\n\nid: 8',
  ])('is where a stream is resumed, and is in the trace: %j', async (events) => {
    const { url, seen } = await interrupted(events);
    const { call, eventsOf } = await connectTraced(url);
    expect((await call('tea')).outcome).toBe('ok');
    expect(seen.flatMap(({ headers }) => headers['last-event-id'] ?? [])).toEqual(['7']);
    expect(eventsOf('http-data').filter(({ id }) => id === '7')).toHaveLength(1);
  });

  test('takes the position back if the id is empty', async () => {
    const { call } = await connectTo((await interrupted('retry: 1\nid: 7\n\nid:\n\n')).url);
    expect((await call('tea')).reason).toContain('cannot be resumed');
  });
});

describe('x-mcp-header', () => {
  /** `state.header` is the one that the tool's definition names, and `state.wanted` the one that a call needs. */
  const routing = (state) =>
    serve((asked, response) => {
      const region = { type: 'string', 'x-mcp-header': state.header };
      if (asked.method === 'server/discover') reply(response, asked, discovery(MODERN));
      else if (asked.method === 'tools/list')
        reply(response, asked, complete({ tools: [tool('tea', { region })] }));
      else if (asked.headers[`mcp-param-${state.wanted ?? state.header}`] === 'uji')
        reply(response, asked, { resultType: 'complete', content: [] });
      else {
        const error = { code: -32_020, message: 'Header mismatch' };
        response.writeHead(400, JSON_TYPE).end(JSON.stringify({ jsonrpc: '2.0', id: asked.id, error }));
      }
    });
  const PARAMS = '{"name":"tea","arguments":{"region":"uji"}}';
  const callWithParams = (url, ...more) =>
    inspector([
      '--cli',
      url,
      '--protocol-era',
      'modern',
      '--method',
      'tools/call',
      '--params',
      PARAMS,
      ...more,
    ]).done;

  test('is sent for --params, with the first request', async () => {
    const { url, seen } = await routing({ header: 'region' });
    expect((await callWithParams(url)).code).toBe(0);
    expect(methodsOf(seen)).toEqual(['server/discover', 'tools/list', 'tools/call']);
  });

  test('is sent with --fail-on never too', async () => {
    const { url, seen } = await routing({ header: 'region' });
    expect((await callWithParams(url, '--fail-on', 'never')).code).toBe(0);
    expect(methodsOf(seen)).toEqual(['server/discover', 'tools/list', 'tools/call']);
  });

  test('that has changed is learnt after error -32020, and the call as a whole succeeds', async () => {
    const state = { header: 'region' };
    const { connection } = await connectTo((await routing(state)).url, { protocolEra: 'modern' });
    state.header = 'zone';
    const calls = [1, 2].map(() => connection.call('tools/call', PARAMS));
    for (const { seq, reply: answer } of calls) {
      expect((await answer).outcome).toBe('ok');
      await connection.trace.checked();
      expect(wholeCall(connection.trace.ledger.rowOf(seq))).toMatchObject({
        outcome: 'ok',
        followUp: { rounds: 2 },
      });
    }
  });

  test('that has not changed leaves the error, and the call is not repeated', async () => {
    const { url, seen } = await routing({ header: 'region', wanted: 'other' });
    const { call } = await connectTo(url, { protocolEra: 'modern' });
    expect((await call('tea', { region: 'uji' })).error.code).toBe(-32_020);
    expect(methodsOf(seen).slice(2)).toEqual(['tools/call', 'tools/list']);
  });
});
