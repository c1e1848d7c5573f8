import { once } from 'node:events';
import { createServer } from 'node:net';
import { Trace } from '@inspector/trace/trace';
import { expect, onTestFinished, test } from 'vitest';
import { SLICE_BYTES } from '../turns.ts';
import { Network } from './network.ts';
import { prepareRoutes } from './routes.ts';

const FLOOD = Array.from({ length: 1e5 }, (_, n) => n).join();
const CHUNKED = `transfer-encoding: chunked\r\n\r\n${FLOOD.length.toString(16)}\r\n${FLOOD}\r\n`;

async function answeredWith(rest, signal) {
  const server = createServer((socket) =>
    socket.on('error', () => {}).once('data', () => socket.end(`HTTP/1.1 200 OK\r\n${rest}`)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const routes = await prepareRoutes({ type: 'http', url, headers: {} });
  const network = new Network(new Trace(), routes, { isClient: true });
  onTestFinished(async () => {
    await network.close();
    server.close();
  });
  const closed = once(server, 'connection').then(([socket]) => once(socket, 'close'));
  const exchange = await network.ask({ url, method: 'GET', headers: new Headers(), signal });
  return { ...exchange, closed: closed.catch(() => {}) };
}

async function readSlowly({ body }, onChunk = () => {}) {
  const read = { text: '', isCutOff: false, mostInOneTurn: 0 };
  let inThisTurn = 0;
  try {
    for await (const chunk of body) {
      read.text += chunk.toString();
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
      inThisTurn += chunk.length;
      read.mostInOneTurn = Math.max(read.mostInOneTurn, inThisTurn);
      setImmediate(() => (inThisTurn = 0));
      onChunk();
    }
  } catch {
    read.isCutOff = true;
  }
  return read;
}

test.each([
  ['ends with its last chunk', `${CHUNKED}0\r\n\r\n`, false],
  ['ends with its connection', `connection: close\r\n\r\n${FLOOD}`, false],
  ['is cut off', CHUNKED, true],
  ['is shorter than announced', `content-length: 9999999\r\n\r\n${FLOOD}`, true],
])('a slow reader gets all of a flood that %s, with other work in between', async (_, rest, isCutOff) => {
  const read = await readSlowly(await answeredWith(rest));
  expect([read.text.length, read.text === FLOOD, read.isCutOff]).toEqual([FLOOD.length, true, isCutOff]);
  expect(read.mostInOneTurn).toBeLessThanOrEqual(SLICE_BYTES);
});

test('what arrived is read even if the connection broke before the reader came', async () => {
  const exchange = await answeredWith('content-length: 99\r\n\r\nlast words');
  await exchange.closed;
  expect(await readSlowly(exchange)).toMatchObject({ text: 'last words', isCutOff: true });
});

test('nothing more is read once we have hung up', async () => {
  const hangUp = new AbortController();
  const read = await readSlowly(await answeredWith(CHUNKED, hangUp.signal), () => hangUp.abort());
  expect(read.isCutOff).toBe(true);
  expect(read.text.length).toBeLessThanOrEqual(SLICE_BYTES);
});
