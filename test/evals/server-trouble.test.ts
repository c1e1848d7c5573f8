// What the server does between and during runs must not count for or against the model.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { json as readJson } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { onEnd } from '../support/lifetime.ts';
import { says } from '../support/model.ts';
import { callOf, evalProject, promptsFile, toolCall } from './support.ts';

const finds = { name: 'a', prompt: 'Find', runs: 3, expect: [{ calls: 'find_issues' }] };
const searching = (queryOf) => (asked) =>
  asked.step > 0 ? says('Done.') : callOf('find_issues', { query: queryOf(asked) });

test('after a crash the teardown is made on a new process, before the next set-up', async () => {
  const file = promptsFile([{ ...finds, runs: 2 }], {
    setup: [toolCall('looks', 'get_issue', { id: 7 }, { capture: { id: '$.structuredContent.id' } })],
    teardown: [toolCall('cleans', 'close_issue', { id: '${capture:id}' })],
  });
  const { json, logged } = await evalProject(
    file,
    searching(({ run }) => (run === 0 ? 'crash' : 'login')),
  );
  const { code, first } = await json(['--concurrency', '1']);
  expect(logged().join(' ')).toBe(
    'start get_issue find_issues start close_issue start get_issue find_issues close_issue',
  );
  expect([code, first.passed, first.failed, first.unscored]).toEqual([1, 1, 0, 1]);
});

test('no run is made after a teardown that failed', async () => {
  const file = promptsFile([{ ...finds, after: [{ name: 'pings', method: 'ping' }] }], {
    teardown: [toolCall('cleans', 'close_issue', { id: 9 })],
  });
  const { code, result } = await (
    await evalProject(
      file,
      searching(() => 'login'),
    )
  ).json();
  expect(result).toMatchObject({
    calls: [{ name: 'cleans', status: 'failed' }],
    prompts: [{ passed: 1, failed: 0, unscored: 2 }],
  });
  expect(code).toBe(6);
});

test('a tool that one run unlocks is offered in that run, and in no other', async () => {
  const prompt = {
    ...finds,
    runs: 6,
    allow: ['purge_issues'],
    expect: [{ order: ['find_issues', 'purge_issues'] }],
  };
  const { json } = await evalProject(promptsFile([prompt]), ({ tools, step }) => {
    if (step === 2) return says('Done.');
    return tools.length > 5 ? callOf('purge_issues', {}) : callOf('find_issues', { query: 'unlock' });
  });
  expect((await json()).first).toMatchObject({ passed: 6, failed: 0, unscored: 0 });
});

/** Its tool works only after `login` in the same session. `trouble` may give the HTTP status for a request. */
async function sessionServer(trouble) {
  const [loggedIn, counts] = [new Set(), {}];
  let sessions = 0;
  const tools = ['login', 'find_issues'].map((name) => ({
    name,
    inputSchema: { type: 'object' },
    annotations: { readOnlyHint: true },
  }));
  async function respond(request, response) {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method, params } = await readJson(request);
    if (id === undefined) return response.writeHead(202).end();
    const session = request.headers['mcp-session-id'] ?? String(++sessions);
    const name = params?.name ?? method;
    const status = trouble(name, (counts[name] = (counts[name] ?? 0) + 1));
    if (name === 'login') loggedIn.add(session);
    const results = {
      initialize: {
        protocolVersion: '2025-11-25',
        capabilities: { tools: {} },
        serverInfo: { name: 's', version: '1' },
      },
      'tools/list': { tools },
      'tools/call': { content: [], isError: !loggedIn.has(session) },
    };
    const body = status ? { error: { code: -32_000, message: 'Not now' } } : { result: results[method] };
    response.writeHead(status ?? 200, { 'content-type': 'application/json', 'mcp-session-id': session });
    return response.end(JSON.stringify({ jsonrpc: '2.0', id, ...body }));
  }
  const server = createServer((request, response) => void respond(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onEnd(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

test.each([
  ['a session that expires', { 'find_issues 2': 404 }],
  ['a rate limit', { 'find_issues 2': 429 }],
  ['a failure, and then one while it is set up again', { 'find_issues 2': 503, 'tools/list 2': 503 }],
])('%s costs one run, which is not scored', async (_, statuses) => {
  const target = [await sessionServer((name, count) => statuses[`${name} ${count}`])];
  const { json } = await evalProject(
    promptsFile([{ ...finds, runs: 4 }], { setup: [toolCall('logs in', 'login', {})] }),
    searching(() => 'a'),
  );
  expect((await json(['--concurrency', '1'], { target })).first).toMatchObject({
    passed: 3,
    failed: 0,
    unscored: 1,
  });
});
