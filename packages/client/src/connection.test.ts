import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { configFor, connectTo, newConnection, rulesOf } from '../../../test/support/connection.ts';
import { listen } from '../../../test/support/network.ts';
import { obedient, unruly } from '../../../test/support/servers.ts';
import { isRunning, unrulyHttp, variants } from '../../../test/support/unruly.ts';

function eventsOf({ trace }) {
  const events = [];
  trace.subscribe((event) => events.push(event));
  return events;
}
const sentIn = (events) => events.filter(({ dir }) => dir === 'out').map(({ text }) => JSON.parse(text));
const pidsIn = (events) => events.filter(({ type }) => type === 'spawn').map(({ pid }) => pid);
const NEVER = '{"name":"never"}';

describe('its life', () => {
  test('a call before the handshake or after a disconnect is refused', async () => {
    const connection = newConnection();
    const connecting = connection.connect(configFor(obedient()));
    expect(() => connection.call('ping')).toThrow('not connected');
    await connecting;
    expect((await connection.call('ping').reply).outcome).toBe('ok');
    await connection.disconnect();
    expect(() => connection.call('ping')).toThrow('not connected');
  });

  test('a restart ends the old process first, loses its calls, and goes on numbering requests', async () => {
    const connection = newConnection();
    const events = eventsOf(connection);
    await connection.connect(configFor(variants()));
    const { reply } = connection.call('tools/call', NEVER);
    await connection.connect(configFor(variants()));
    expect((await reply).outcome).toBe('lost');
    const life = events.map(({ type }) => type).filter((type) => type === 'spawn' || type === 'exit');
    expect(life).toEqual(['spawn', 'exit', 'spawn']);
    expect(sentIn(events).flatMap(({ id }) => id ?? [])).toEqual([1, 2, 3]);
  });

  test('of three starts at once only the last runs', async () => {
    const connection = newConnection();
    const events = eventsOf(connection);
    for (const mode of ['silent', 'crash-on-start', 'ok']) void connection.connect(configFor(unruly(mode)));
    expect((await connection.settled()).greeting.serverInfoJson).toContain('unruly-ok');
    expect(pidsIn(events)).toHaveLength(1);
  });

  test('a disconnect during the handshake ends the process, and is no failure', async () => {
    const connection = newConnection();
    const events = eventsOf(connection);
    void connection.connect(configFor(unruly('silent'), { connectionTimeout: 0 }));
    await expect.poll(() => sentIn(events)).toHaveLength(1);
    await connection.disconnect();
    expect(events.flatMap(({ status }) => status?.state ?? [])).toEqual(['connecting', 'disconnected']);
    expect(pidsIn(events).map(isRunning)).toEqual([false]);
  });

  test('a crash loses the call and fails the connection, with the secrets masked in its last lines', async () => {
    const { connection, call } = await connectTo(unruly('crash-on-call'));
    connection.trace.secrets.add('API_KEY', 'out of widgets');
    expect((await call('echo')).outcome).toBe('lost');
    expect((await connection.settled()).failure).toMatchObject({
      exitCode: 3,
      stderr: ['fatal: [masked:API_KEY]'],
    });
  });
});

describe('its calls', () => {
  test('answers that come in another order reach their own calls', async () => {
    const { call } = await connectTo(unruly('slow'));
    const waiting = call('wait_seconds', { seconds: 600 });
    expect((await call('wait_seconds', { seconds: 0 })).text).toContain('waited 0 s');
    expect(await Promise.race([waiting, Promise.resolve('still pending')])).toBe('still pending');
  });

  test('the text of params and of the answer is exact', async () => {
    const { connection, call } = await connectTo(unruly('bigint'));
    const { result } = await connection.call('tools/call', '{"name":"raw","arguments":{"b":1.10,"1":1e3}}')
      .reply;
    expect(result.content[0].text).toContain('{"b":1.10,"1":1e3}');
    expect((await call('numbers')).text).toContain('{"id":9007199254740993,"price":1.10}');
  });

  test('the caller gets a secret as it came', async () => {
    const { call } = await connectTo(obedient(), { env: { API_KEY: 'k3Y-9fQ2xLw81zRt' } });
    expect((await call('echo', { key: 'k3Y-9fQ2xLw81zRt' })).result.structuredContent.key).toBe(
      'k3Y-9fQ2xLw81zRt',
    );
  });

  test('a cancellation is sent once, with the id and the reason', async () => {
    const { connection } = await connectTo(variants());
    const events = eventsOf(connection);
    const { seq, reply } = connection.call('tools/call', NEVER);
    for (const reason of ['No.', 'Really not.']) connection.cancel(seq, reason);
    expect(await reply).toMatchObject({ outcome: 'cancelled', reason: 'No.' });
    const [{ id }, ...later] = sentIn(events);
    expect(later).toMatchObject([
      { method: 'notifications/cancelled', params: { requestId: id, reason: 'No.' } },
    ]);
  });

  test('a timeout is changed without a restart, and cancels the call', async () => {
    const { connection, call } = await connectTo(variants());
    const events = eventsOf(connection);
    connection.retune({ requestTimeout: 1 });
    expect((await call('never')).outcome).toBe('timed-out');
    expect(sentIn(events).map(({ method }) => method)).toEqual(['tools/call', 'notifications/cancelled']);
  });

  test('in a new session a refused call is sent again, and one whose stream was cut is not', async () => {
    const { call, findings } = await connectTo(`${await unrulyHttp()}/mcp`);
    expect((await call('cut_stream')).outcome).toBe('lost');
    await call('forget_session');
    expect((await call('cut_calls')).text).toContain('ran 1 times');
    expect(rulesOf(await findings())).toContain('session-expired');
  });
});

describe('its handshake', () => {
  const RESULTS = {
    initialize: { protocolVersion: '2025-06-18', capabilities: {}, serverInfo: { name: 's', version: '1' } },
    'server/discover': { supportedVersions: ['2026-07-28'], capabilities: {} },
  };

  /** With a server that knows one of the two requests. */
  async function handshake(known, settings) {
    const asked = [];
    const answer = async (request, response) => {
      const { id, method } = await json(request).catch(() => ({}));
      if (id === undefined) return response.writeHead(method ? 202 : 405).end();
      asked.push(method);
      const outcome =
        method === known ? { result: RESULTS[known] } : { error: { code: -32_601, message: 'No' } };
      return response
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify({ jsonrpc: '2.0', id, ...outcome }));
    };
    const host = await listen(createServer((request, response) => void answer(request, response)));
    const status = await newConnection().connect(configFor(`http://${host}/mcp`, settings));
    return [asked.join(), status.greeting?.protocolVersion];
  }

  test.each([
    ['initialize', {}, 'initialize', '2025-06-18'],
    ['server/discover', {}, 'initialize,server/discover', '2026-07-28'],
    ['initialize', { protocolEra: 'auto' }, 'server/discover,initialize', '2025-06-18'],
    ['server/discover', { protocolEra: 'auto' }, 'server/discover', '2026-07-28'],
    ['server/discover', { protocolEra: 'legacy' }, 'initialize', undefined],
    ['initialize', { protocolEra: 'modern' }, 'server/discover', undefined],
    ['initialize', { protocolVersion: '2026-07-28' }, 'server/discover', undefined],
  ])('a server that knows %s, with %j, is asked %s', async (known, settings, ...expected) => {
    expect(await handshake(known, settings)).toEqual(expected);
  });
});
