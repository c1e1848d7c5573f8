import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { onEnd, perSuite } from '../support/lifetime.ts';
import { folder } from '../support/process.ts';
import { sampleAt } from '../support/servers.ts';
import { httpHost, httpTap, read, recordingsIn } from './support.ts';

async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onEnd(close);
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}

async function ask(url, { body, ...options } = {}) {
  const [response] = await once(
    request(url, { method: body ? 'POST' : 'GET', ...options }).end(body),
    'response',
  );
  return response;
}

test.each(['http', 'sse'])(
  'two SDK clients talk through one tap over %s, and are told apart',
  async (transport) => {
    const home = folder();
    const tap = await httpTap(await sampleAt(transport), home);
    const headers = { authorization: 'Bearer tok-0123456789' };
    const [slow, quick] = await Promise.all(['One', 'Two'].map((name) => httpHost(name, tap.url, headers)));
    // Both calls have the same id, and the later one is answered first.
    const waited = slow.callTool({ name: 'wait_seconds', arguments: { seconds: 0.3 } });
    const echoed = await quick.callTool({ name: 'echo', arguments: { text: 'tok-0123456789' } });
    expect(echoed.content[0].text).toBe('tok-0123456789');
    expect((await waited).isError).toBeFalsy();
    await tap.stop();

    const [file] = recordingsIn(home);
    expect(readFileSync(file, 'utf8')).not.toContain('tok-0123456789');
    const { exchanges, problems } = await read(file, '--filter', 'method:tools/call');
    // The token is echoed.
    expect(problems.map(({ rule }) => rule)).toEqual(['credential-exposed']);
    const calls = Object.fromEntries(exchanges.map((call) => [call.name, call]));
    expect(calls.echo.message.id).toBe(calls.wait_seconds.message.id);
    expect(calls.echo.response.result.content[0].text).toBe('[masked:authorization]');
    expect(calls.wait_seconds.outcome).toBe('ok');
    expect(calls.wait_seconds.duration).toBeGreaterThan(250);
  },
);

describe('a tap on a plain HTTP server', () => {
  const tapped = perSuite(async () => {
    const seen = [];
    const streams = [];
    const upstream = await serve(async (incoming, response) => {
      const body = await buffer(incoming);
      seen.push({ url: incoming.url, headers: incoming.headers });
      if (incoming.url === '/old') response.writeHead(307, { location: `${upstream.origin}/mcp` }).end();
      else if (incoming.url === '/token') response.end('{"access_token":"unknown-to-us"}');
      else if (incoming.method === 'POST') response.writeHead(418, { 'x-tea': 'pot' }).end(body);
      else {
        streams.push(response.writeHead(200, { 'content-type': 'text/event-stream' }));
        response.write(`event: endpoint\ndata: ${upstream.origin}/messages?s=1\n\n`);
      }
    });
    const home = folder();
    const tap = await httpTap(`${upstream.origin.replace('//', '//me:stored-password@')}/mcp`, home);
    return { seen, streams, upstream, home, tap, origin: new URL(tap.url).origin };
  });

  test('bytes, status and headers pass unchanged', async () => {
    const { tap, seen, upstream } = await tapped();
    const bytes = Buffer.from([0x7b, 0xff, 0x00, 0x93, 0x0d]);
    const echo = await ask(tap.url, { body: bytes, headers: { 'x-mine': 'a' } });
    expect([echo.statusCode, echo.headers['x-tea'], await buffer(echo)]).toEqual([418, 'pot', bytes]);
    expect(seen.at(-1).headers).toEqual({
      host: new URL(upstream.origin).host,
      connection: 'keep-alive',
      'content-length': '5',
      'x-mine': 'a',
    });
  });

  test("an SSE endpoint and a redirect lead back through the tap, and closing a stream closes the server's", async () => {
    const { tap, origin, streams } = await tapped();
    const events = await ask(tap.url);
    expect(String((await once(events, 'data'))[0])).toBe(`event: endpoint\ndata: ${origin}/messages?s=1\n\n`);
    events.destroy();
    await once(streams[0], 'close');
    expect((await ask(`${origin}/old`)).resume().headers.location).toBe(`${origin}/mcp`);
  });

  test('a foreign Host or Origin, or a request for another server, is refused', async () => {
    const { tap, seen } = await tapped();
    const count = seen.length;
    const other = await serve((_incoming, response) => response.end(String(seen.push('other'))));
    for (const options of [
      { headers: { host: 'shop.test' } },
      { headers: { origin: 'http://shop.test' } },
      { headers: { origin: other.origin } },
      { path: `${other.origin}/mcp` },
    ])
      expect((await ask(tap.url, options)).resume().statusCode).toBe(403);
    expect(seen).toHaveLength(count);
  });

  test('the recording has no token or password, and a call to a server that is gone is lost', async () => {
    const { tap, origin, upstream, home } = await tapped();
    expect(String(await buffer(await ask(`${origin}/token`, { body: 'code=unknown-to-us' })))).toContain(
      'unknown-to-us',
    );
    upstream.close();
    const ping = '{"jsonrpc":"2.0","id":1,"method":"ping"}';
    expect((await ask(tap.url, { body: ping })).resume().statusCode).toBe(502);
    await tap.stop();
    const [file] = recordingsIn(home);
    expect(readFileSync(file, 'utf8')).not.toMatch(/unknown-to-us|stored-password/);
    expect((await read(file, '--filter', 'method:ping')).exchanges).toMatchObject([
      { outcome: 'lost', reason: expect.stringContaining('cannot be reached') },
    ]);
  });
});
