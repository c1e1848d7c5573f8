import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import zlib from 'node:zlib';
import { MAX_MESSAGE_BYTES } from '@inspector/protocol/limits';
import { expect, test } from 'vitest';
import { inspector } from '../cli/harness.ts';
import { connectTo, failureOf, rulesOf } from '../support/connection.ts';
import { folder } from '../support/process.ts';
import { sampleAt } from '../support/servers.ts';
import { httpHost, httpTap, read, recordingsIn } from '../tap/support.ts';
import { connectTraced, gateway, JSON_TYPE, responseTo, serve, STREAM_TYPE } from './support.ts';

const { Z_SYNC_FLUSH, BROTLI_OPERATION_FLUSH } = zlib.constants;
const COMPRESSORS = {
  gzip: () => zlib.createGzip({ flush: Z_SYNC_FLUSH }),
  deflate: () => zlib.createDeflate({ flush: Z_SYNC_FLUSH }),
  br: () => zlib.createBrotliCompress({ flush: BROTLI_OPERATION_FLUSH }),
};

/** The sample server behind a CDN that compresses everything, streams and empty bodies too. */
async function compressed(coding, transport = 'http') {
  const url = new URL(await sampleAt(transport));
  const origin = await gateway(
    () => url,
    (answer, response) => {
      const { 'content-length': _, ...headers } = answer.headers;
      response.writeHead(answer.statusCode, { ...headers, 'content-encoding': coding }).flushHeaders();
      const stages = coding.split(', ').map((each) => COMPRESSORS[each]());
      [...stages, response].reduce((from, to) => from.pipe(to), answer);
    },
  );
  return origin + url.pathname;
}

const answering = (headers, encode) =>
  serve((asked, response) => asked.id !== undefined && response.writeHead(200, headers).end(encode(asked)));

test.each([
  ['gzip', 'http'],
  ['deflate', 'http'],
  ['br', 'http'],
  ['gzip, br', 'http'],
  ['gzip', 'sse'],
])('%s is decoded over %s, and the trace has the headers as they came', async (coding, type) => {
  const { call, eventsOf, findings } = await connectTraced(await compressed(coding, type), { type });
  expect((await call('echo', { text: '煎茶' })).result.content[0].text).toBe('煎茶');
  expect(eventsOf('http-request')[0].headers).toContainEqual(['accept-encoding', 'gzip, deflate']);
  expect(eventsOf('http-response')[0].headers).toContainEqual(['content-encoding', coding]);
  expect(new Set(rulesOf(await findings()))).toEqual(new Set(['stream-compressed']));
});

test('the command line prints the result and nothing else', async () => {
  const { url } = await answering({ ...JSON_TYPE, 'content-encoding': 'gzip' }, (asked) =>
    zlib.gzipSync(responseTo(asked)),
  );
  const { stdout, stderr } = await inspector(['--cli', url, '--method', 'tools/list']).done;
  expect([JSON.parse(stdout).tools[0].name, stderr]).toEqual(['tea', '']);
});

test('an Accept-Encoding of the settings is sent in place of ours', async () => {
  const { url, seen } = await serve(() => {});
  await connectTo(url, { headers: { 'Accept-Encoding': 'identity' } });
  expect(seen[0].headers['accept-encoding']).toBe('identity');
});

test('gzip without its trailer is read, as hosts read it', async () => {
  const { url } = await answering({ ...JSON_TYPE, 'content-encoding': 'gzip' }, (asked) =>
    zlib.gzipSync(responseTo(asked)).subarray(0, -8),
  );
  expect((await connectTo(url)).tools).toHaveLength(1);
});

test('a body that is not in its coding is in the trace as it came', async () => {
  const { url } = await serve(({ method }, response) => {
    if (method === 'tools/call')
      response.writeHead(200, { ...JSON_TYPE, 'content-encoding': 'gzip' }).end('{"plain":1}');
  });
  const { call, eventsOf } = await connectTraced(url);
  expect((await call('tea')).reason).toContain('is not the gzip');
  expect(eventsOf('http-data').map((event) => event.text)).toEqual(['{"plain":1}']);
});

test('too many codings are refused by name', async () => {
  const { url } = await answering({ ...JSON_TYPE, 'content-encoding': 'br,br,br,br,br,br' }, () => 'x');
  expect((await failureOf(url)).text).toContain('too many content-encodings');
});

test('a body of no bytes is no error, whatever its coding', async () => {
  const { url } = await serve(({ id, verb }, response) => {
    if (verb === 'POST' && id === undefined) response.writeHead(202, { 'content-encoding': 'gzip' }).end();
  });
  expect(await (await connectTo(url)).findings()).toEqual([]);
});

test("a compressed refusal is quoted in the server's words", async () => {
  const { url } = await serve((_, response) =>
    response.writeHead(500, { 'content-encoding': 'br' }).end(zlib.brotliCompressSync('No database.')),
  );
  expect((await failureOf(url)).text).toContain('HTTP 500 Internal Server Error: No database.');
});

test.each([
  ['JSON', 'http', JSON_TYPE],
  ['a stream', 'http', STREAM_TYPE],
  ['the stream of SSE', 'sse', STREAM_TYPE],
])('a coding that cannot be decoded is named, for %s', async (_, type, headers) => {
  for (const [coding, said] of [
    ['lz4', 'its body has the Content-Encoding lz4, which Inspector cannot decode'],
    ['gzip', 'its body is not the gzip that its Content-Encoding names'],
    ['br', 'its body is not the br that its Content-Encoding names'],
  ]) {
    const { url } = await serve((_asked, response) =>
      response.writeHead(200, { ...headers, 'content-encoding': coding }).end(Buffer.alloc(40, 0x91)),
    );
    const { text: message } = await failureOf(url, { type });
    expect(message).toContain(said);
    expect(message).not.toContain('path');
  }
});

test('plain JSON under a Content-Encoding that is none is read, as hosts read it, with a warning', async () => {
  const { url } = await answering({ ...JSON_TYPE, 'content-encoding': 'UTF-8' }, (asked) =>
    responseTo(asked),
  );
  const { tools, findings } = await connectTo(url);
  expect([tools.length, rulesOf(await findings())]).toEqual([1, ['http-encoding']]);
});

test('the size limit holds for the decoded body', async () => {
  const member = zlib.gzipSync(Buffer.alloc(2 ** 24, ' '));
  const bomb = Buffer.concat(Array.from({ length: (40 * MAX_MESSAGE_BYTES) / 2 ** 24 }, () => member));
  const { url } = await serve(({ method }, response) => {
    if (method === 'tools/call')
      response.writeHead(200, { ...JSON_TYPE, 'content-encoding': 'gzip' }).end(bomb);
  });
  const { call, findings } = await connectTo(url);
  expect([(await call('tea')).outcome, rulesOf(await findings())]).toEqual(['lost', ['message-too-large']]);
});

test('an answer in a compressed stream is delivered although the connection breaks right after it', async () => {
  const { url } = await serve((asked, response) => {
    if (asked.method !== 'tools/call') return;
    const bytes = zlib.gzipSync(`data: ${responseTo(asked)}\n\n`, { finishFlush: Z_SYNC_FLUSH });
    response.writeHead(200, { ...STREAM_TYPE, 'content-encoding': 'gzip' }).write(bytes);
    response.socket.destroySoon();
  });
  const { call } = await connectTo(url);
  for (let count = 0; count < 20; count++) expect((await call('tea')).outcome).toBe('ok');
});

test('a compressed body that is cut off is reported as that', async () => {
  const { url } = await serve((asked, response) => {
    if (asked.method !== 'tools/call') return;
    response.writeHead(200, { ...JSON_TYPE, 'content-encoding': 'gzip' });
    response.write(zlib.gzipSync(responseTo(asked)).subarray(0, 40));
    response.socket.destroySoon();
  });
  expect((await (await connectTo(url)).call('tea')).reason).toMatch(/^The response was cut off/);
});

test('a tap records the messages of a compressed server, and its host gets them', async () => {
  const home = folder();
  const tap = await httpTap(await compressed('gzip'), home);
  const host = await httpHost('Host', tap.url);
  expect((await host.callTool({ name: 'echo', arguments: { text: '煎茶' } })).content[0].text).toBe('煎茶');
  await tap.stop();
  const { exchanges } = await read(recordingsIn(home)[0], '--filter', 'method:tools/call');
  expect(exchanges[0].response.result.content[0].text).toBe('煎茶');
});

test("a tap asks for those of the host's codings that it can record", async () => {
  const { url, seen } = await serve(() => {});
  const tap = await httpTap(url, folder());
  const asking = request(tap.url, { headers: { 'accept-encoding': 'dcb, gzip;q=0.5, br' } }).end();
  await text((await once(asking, 'response'))[0]);
  expect(seen[0].headers['accept-encoding']).toBe('gzip;q=0.5, br');
});
