import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { callTool, cli, scripted } from '../cli/harness.ts';
import { folder } from '../support/process.ts';
import { asking, flawed, sample, sampleAt } from '../support/servers.ts';
import { unrulyHttp } from '../support/unruly.ts';

async function collector() {
  const posts = [];
  const server = createServer((request, response) => {
    void buffer(request).then((body) =>
      response.end(void posts.push({ url: request.url, headers: request.headers, body })),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const spans = () => posts.flatMap(({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
  return { posts, spans, env: { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${server.address().port}` } };
}

test('a filtered part is a recording of only those rows', async () => {
  const home = folder();
  await cli([...callTool('echo', 'text=玉露'), '--record', 'all.jsonl', '--', ...sample()], { home });
  const part = await cli(['--recording', 'all.jsonl', '--filter', 'tool:echo', '--export', 'recording'], {
    home,
  });
  expect(part.stderr).toContain('arguments and results');
  expect(part.stdout).not.toContain('tools/list');
  writeFileSync(join(home, 'part.jsonl'), part.stdout);
  const { exchanges, problems } = (
    await cli(['--recording', 'part.jsonl', '--filter', 'is:request', '--format', 'json'], { home })
  ).result.result;
  expect(exchanges).toMatchObject([
    { name: 'echo', outcome: 'ok', response: { result: { content: [{ text: '玉露' }] } } },
  ]);
  expect(problems).toEqual([]);
});

test('HAR has the real exchanges of a URL, masked, and made-up ones for a command', async () => {
  const home = folder();
  const url = await sampleAt('http');
  const har = async (...target) => {
    await cli([...callTool('echo', 'text=玉露'), '--record', 'a.jsonl', ...target], { home });
    const run = await cli(['--recording', 'a.jsonl', '--filter', 'tool:echo', '--export', 'har'], { home });
    return run.result.log.entries;
  };
  const answered = { status: 200, content: { text: expect.stringContaining('玉露') } };
  const remote = await har(url, '--header', 'X-Api-Key: planted-secret');
  expect(remote).toMatchObject([
    { request: { url, postData: { text: expect.stringContaining('tools/call') } }, response: answered },
  ]);
  expect(JSON.stringify(remote)).toMatch(/x-api-key","value":"\[masked/i);
  expect(await har('--', ...sample())).toMatchObject([
    { response: answered, comment: expect.stringContaining('made up') },
  ]);
});

test("spans follow the standard variables, nest a call's rounds, and are those that traceparent names", async () => {
  const { posts, spans, env: where } = await collector();
  const env = {
    ...where,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
    OTEL_EXPORTER_OTLP_HEADERS: 'x-team=tea',
    OTEL_SERVICE_NAME: 'mine',
  };
  const home = folder();
  const call = [...asking(), ...callTool('book'), '--elicit', '{"guest":"Ada"}', '--sampling', 'Hi'];
  await cli([...call, '--otlp', '--traceparent', '--record', 'a.jsonl'], { home, env });
  const [first, ...rounds] = spans().filter(({ name }) => name === 'tools/call book');
  expect(rounds.map(({ traceId, parentSpanId }) => [traceId, parentSpanId])).toEqual(
    [1, 2].map(() => [first.traceId, first.spanId]),
  );
  expect(posts[0]).toMatchObject({ url: '/v1/traces', headers: { 'x-team': 'tea' } });
  expect(String(posts[0].body)).toContain('"mine"');
  expect(JSON.stringify(spans())).not.toContain('Ada');
  const printed = await cli(['--recording', 'a.jsonl', '--format', 'json'], { home });
  expect(printed.stdout).toContain(`"traceparent":"00-${first.traceId}-${first.spanId}-01"`);

  const sent = await cli(['--recording', 'a.jsonl', '--filter', 'tool:book', '--export', 'otlp'], {
    home,
    env: where,
  });
  expect(sent.result).toEqual({ result: { spans: 3 } });
  expect(posts.at(-1).headers['content-type']).toBe('application/x-protobuf');
  expect(posts.at(-1).body.includes(Buffer.from(first.spanId, 'hex'))).toBe(true);
});

test('without --otlp nothing is sent, and a collector that cannot be used fails no call', async () => {
  const { posts, env } = await collector();
  // It ends at once, so the spans are still unsent when it does.
  const call = [...asking(), '--method', 'tools/list'];
  await cli(call, { env });
  expect(posts).toEqual([]);
  const { code, stderr } = await cli([...call, '--otlp'], {
    env: { ...env, OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' },
  });
  expect([code, stderr]).toEqual([0, expect.stringMatching(/spans-not-sent.*not as grpc/)]);
});

async function harOf(args, filter) {
  const home = folder();
  await cli([...args, '--record', 'a.jsonl'], { home });
  const run = await cli(['--recording', 'a.jsonl', '--filter', filter, '--export', 'har'], { home });
  return run.result.log.entries;
}

test('in HAR a comment stays a comment, and bytes that are not UTF-8 stay as they were', async () => {
  const url = `${await unrulyHttp()}/mcp`;
  const [[streamed], [latin1]] = await Promise.all(
    ['streamed', 'latin1'].map((tool) => harOf([url, ...callTool(tool)], `tool:${tool}`)),
  );
  expect(streamed.response.content.text).toMatch(/^: keep-alive\n+id: 1\ndata: \{/);
  const { text, encoding } = latin1.response.content;
  expect(Buffer.from(text, encoding).toString('latin1')).toContain('café');
});

test('HAR takes a lone surrogate', async () => {
  const answer = String.raw`"result":{}}` + '\n' + String.raw`{"jsonrpc":"2.0","method":"odd\ud83c"`;
  const entries = await harOf([...scripted({ ping: answer }), '--method', 'ping'], 'is:notification');
  expect(entries.at(-1).request.url).toMatch(/odd%EF%BF%BD$/);
});

test('the span of a task that failed has its error code', async () => {
  const { spans, env } = await collector();
  const call = [
    '--method',
    'tools/call',
    '--params',
    '{"name":"good","arguments":{"task":"fails"},"task":{}}',
  ];
  await cli([...flawed(), ...call, '--otlp'], { env: { ...env, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json' } });
  const { attributes } = spans().find(({ name }) => name === 'tools/call good');
  expect(attributes).toContainEqual({ key: 'error.type', value: { stringValue: '-32603' } });
});

test('spans have the attributes of the conventions for MCP, live and from a recording', async () => {
  const { spans, env: where } = await collector();
  const options = { home: folder(), env: { ...where, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json' } };
  const attributesOf = (wanted) =>
    spans()
      .filter(({ name }) => name === wanted)
      .map((span) =>
        Object.fromEntries(span.attributes.map(({ key, value }) => [key, Object.values(value)[0]])),
      );
  const server = scripted({ 'tools/call': '"error":{"code":-32602,"message":"No Ada"}' });
  const url = `${await unrulyHttp()}/mcp`;
  await Promise.all([
    cli([...server, ...callTool('mirror'), '--otlp', '--record', 'a.jsonl'], options),
    cli([url, '--method', 'ping', '--otlp'], options),
  ]);
  await cli(['--recording', 'a.jsonl', '--export', 'otlp'], options);
  const call = {
    'error.type': '-32602',
    'rpc.response.status_code': '-32602',
    'gen_ai.operation.name': 'execute_tool',
    'jsonrpc.request.id': '3',
    'mcp.protocol.version': '2025-11-25',
    'network.transport': 'pipe',
  };
  expect(attributesOf('tools/call mirror')).toMatchObject([call, call]);
  expect(attributesOf('ping')).toEqual([
    {
      'inspector.server': new URL(url).host,
      'jsonrpc.request.id': '2',
      'mcp.method.name': 'ping',
      'mcp.protocol.version': '2025-11-25',
      'network.protocol.name': 'http',
      'network.transport': 'tcp',
      'server.address': '127.0.0.1',
      'server.port': Number(new URL(url).port),
    },
  ]);
  expect(JSON.stringify(spans())).not.toContain('Ada');
});
