// An `internal-error` finding means that an exception was caught at the boundary, so each test also requires that there is none.

import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSocketServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text as bodyOf } from 'node:stream/consumers';
import { Connection } from '@inspector/client/connection';
import { ListLoader } from '@inspector/client/list-loader';
import { ServerLists } from '@inspector/client/server-lists';
import { ResourceSubscriptions } from '@inspector/client/subscriptions/resource-subscriptions';
import { Trace } from '@inspector/trace/trace';
import { LIST_KINDS, LISTS } from '@inspector/protocol/constants';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { cli, inspector } from '../cli/harness.ts';
import { launchInspector } from '../support/inspector.ts';
import { folder, NODE, start } from '../support/process.ts';
import { httpTap, recordingsIn, tap } from '../tap/support.ts';
import { SECRET, SHAPES, textOf, TOOLS, USUAL, WRONG } from './wrong-types.ts';

const HANDSHAKES = new Set(['initialize', 'server/discover']);
const SEED = 15;

const caseOf = ({ method, message }, changes) => ({ method, text: textOf(message, changes) });
const everyPosition = (shapes, wrongs) =>
  shapes.flatMap((shape) =>
    shape.paths.flatMap((path) => wrongs.map((wrong) => caseOf(shape, { [path]: wrong }))),
  );
const mixtures = (shapes) =>
  fc
    .constantFrom(...shapes)
    .chain((shape) =>
      fc
        .dictionary(fc.constantFrom(...shape.paths), fc.constantFrom(...WRONG), { minKeys: 1, maxKeys: 3 })
        .map((changes) => caseOf(shape, changes)),
    );
const bugsIn = (problems) => problems.filter(({ rule }) => rule === 'internal-error');

async function listening(server) {
  onTestFinished(() => void server.close().closeAllConnections?.());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** Answers as usual, but first sends `scripted.next`, once, in reply to its method. */
function scriptedServer() {
  const scripted = { next: undefined };
  const replies = (line) => {
    const { id, method } = JSON.parse(line);
    if (id === undefined || method === undefined || method === 'subscriptions/listen') return [];
    const texts = [textOf(USUAL[method] ?? { jsonrpc: '2.0', id: '$ID', result: {} })];
    if (scripted.next?.method === method) {
      texts.unshift(scripted.next.text);
      scripted.next = undefined;
    }
    return texts.map((text) => text.replaceAll('"$ID"', JSON.stringify(id)));
  };
  const events = (line) =>
    replies(line)
      .map((text) => `data: ${text}\n\n`)
      .join('');
  let stream;
  const http = async (request, response) => {
    const body = await bodyOf(request).catch(() => '');
    const head = () => response.writeHead(200, { 'content-type': 'text/event-stream' });
    if (request.url === '/sse') return (stream = head()).write('event: endpoint\ndata: /post\n\n');
    if (body === '') return response.writeHead(405).end();
    if (request.url === '/mcp') return head().end(events(body));
    stream.write(events(body));
    return response.writeHead(202).end();
  };
  const socket = (client) =>
    createInterface({ input: client.setNoDelay() })
      .on('error', () => {})
      .on('line', (line) =>
        client.write(
          replies(line)
            .map((text) => `${text}\n`)
            .join(''),
        ),
      );
  const configFor = async (type) => {
    if (type !== 'stdio') {
      const port = await listening(createServer((request, response) => void http(request, response)));
      return { type, url: `http://127.0.0.1:${port}/${type === 'sse' ? 'sse' : 'mcp'}`, headers: {} };
    }
    const relay = `process.stdin.pipe(net.connect(${await listening(createSocketServer(socket))}, '127.0.0.1').setNoDelay()).pipe(process.stdout)`;
    return { type, command: NODE, args: ['-e', relay], env: {} };
  };
  return Object.assign(scripted, { configFor });
}

async function survives(scripted, config, shapes, { wrongs = [], numRuns }) {
  const connection = new Connection(new Trace());
  connection.trace.secrets.add('API_KEY', SECRET);
  onTestFinished(() => connection.disconnect());
  const lists = new ServerLists(connection.trace);
  const loader = new ListLoader(connection, lists);
  new ResourceSubscriptions(connection).add('a://a');
  const ping = () => connection.call('ping').reply;

  const holds = async (sent) => {
    const { method } = sent;
    if (!connection.canCall) await connection.connect(config);
    scripted.next = sent;
    const kind = LIST_KINDS.find((each) => LISTS[each].method === method);
    if (HANDSHAKES.has(method)) {
      const protocolEra = method === 'initialize' ? 'legacy' : 'modern';
      if ((await connection.connect({ ...config, protocolEra })).state === 'failed')
        await connection.connect(config);
    } else if (kind) loader.refresh(kind);
    else {
      const params = '{"name":"tool","taskId":"t","task":{}}';
      const { seq, reply } = connection.call(method, params, { onProgress: () => {} });
      // Time for a round or a poll. A task would be followed for ever.
      await ping().then(ping);
      connection.cancel(seq, 'Enough.');
      await reply;
    }
    expect(await ping()).toMatchObject({ outcome: 'ok' });
    expect(bugsIn(await connection.trace.problems())).toEqual([]);
  };
  const examples = everyPosition(shapes, wrongs).map((sent) => [sent]);
  await fc.assert(fc.asyncProperty(mixtures(shapes), holds), {
    seed: SEED,
    examples,
    numRuns: examples.length + numRuns,
    endOnFailure: true,
  });
  return connection.status.state;
}

const LATER = SHAPES.filter(({ method }) => !HANDSHAKES.has(method));

test.each([
  ['stdio', LATER, { wrongs: WRONG.slice(0, 3), numRuns: 500 }],
  ['http', SHAPES.filter((shape) => !LATER.includes(shape)), { wrongs: WRONG.slice(0, 1), numRuns: 50 }],
  ['http', LATER, { numRuns: 100 }],
  ['sse', LATER, { numRuns: 100 }],
])('a connection over %s takes a wrong type in any position (%#)', async (type, shapes, plan) => {
  const scripted = scriptedServer();
  expect(await survives(scripted, await scripted.configFor(type), shapes, plan)).toBe('connected');
});

test('so does an HTTP tap', async () => {
  const [scripted, home] = [scriptedServer(), folder()];
  const config = await scripted.configFor('http');
  const running = await httpTap(config.url, home);
  await survives(scripted, { ...config, url: running.url }, SHAPES, { numRuns: 100 });
  await running.stop();
  expect(readFileSync(recordingsIn(home)[0], 'utf8')).not.toContain('internal-error');
});

test('a stdio tap passes them on in both directions, and its recording can be read', async () => {
  const home = folder();
  const cases = [
    ...everyPosition(SHAPES, WRONG.slice(0, 1)),
    ...fc.sample(mixtures(SHAPES), { seed: SEED, numRuns: 300 }),
  ];
  // The server repeats each line, so each request is followed by its answer from either side.
  const traffic = cases
    .map(
      ({ method, text }, id) =>
        `${JSON.stringify({ jsonrpc: '2.0', id, method })}\n${text.replaceAll('"$ID"', id)}\n`,
    )
    .join('');
  const running = start(tap('--', NODE, '-e', 'process.stdin.pipe(process.stdout)'), { home });
  running.child.stdin.end(traffic);
  const { code, stdout, stderr } = await running.done;
  expect([code, stderr, stdout === traffic]).toEqual([0, '', true]);

  const [file] = recordingsIn(home);
  for (const args of [[], ['--format', 'json'], ['--export', 'har']]) {
    const printed = await cli(['--recording', file, '-q', ...args]);
    expect([printed.code, printed.stderr, printed.stdout.includes('internal-error')]).toEqual([0, '', false]);
  }
  const web = await launchInspector({ args: ['--open', file] });
  const at = (name, input) => web.op(name, { server: 's1', ...input });
  await expect.poll(async () => (await at('servers.get')).observed.progress).toBeUndefined();
  expect((await at('servers.get')).warnings).toEqual([]);
  expect(bugsIn(await at('trace.problems'))).toEqual([]);
  expect(web.output.stderr).toBe('');
});

test('--check judges tools with a wrong type in every position', async () => {
  const file = join(folder(), 'server.mjs');
  const answers = {
    initialize: textOf(USUAL.initialize.result),
    'tools/list': `{"tools":[${TOOLS.join(',')}]}`,
  };
  writeFileSync(
    file,
    `import { createInterface } from 'node:readline';
    for await (const line of createInterface({ input: process.stdin })) {
      const { id, method } = JSON.parse(line);
      const result = ${JSON.stringify(answers)}[method] ?? '{"resources":[],"resourceTemplates":[],"prompts":[]}';
      if (id !== undefined) console.log('{"jsonrpc":"2.0","id":' + id + ',"result":' + result + '}');
    }`,
  );
  const { code, stdout, stderr } = await inspector(['--check', NODE, file]).done;
  expect([code, stderr]).toEqual([6, expect.stringContaining('check_failed')]);
  expect(stdout + stderr).not.toContain('internal-error');
});
