// What a run of the conformance checks does besides checking: its limits, crashes, sign-ins and endings.

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort, listen } from '../support/network.ts';
import { folder } from '../support/process.ts';
import { sampleAt, startHttpServer } from '../support/servers.ts';
import { configOf, conformanceOf, conforming, httpConfig, TOKEN } from './support.ts';

const resultOf = (run, id) => run.results.find(({ check }) => check === id);

test('no tool of the server is called, and the count of requests is true', async () => {
  const LOG = join(folder(), 'log');
  const run = await conformanceOf(await configOf(['stdio', 'both'], { env: { LOG } }));
  const sent = readFileSync(LOG, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const called = sent.filter(({ method }) => method === 'tools/call').map(({ params }) => params.name);
  expect(called).toEqual(['inspector_no_such_name', 'inspector_no_such_name']);
  // The log lacks the text that is not JSON, once in each era.
  expect(run.requests).toBe(sent.length + 2);
  expect(run.requests).toBeLessThan(200);
});

test.each(['dies-on-tool', 'dies-after-tool'])(
  'a server that %s fails that one check with an error, and is restarted',
  async (flaw) => {
    const run = await conformanceOf(await configOf(['stdio', 'legacy', flaw]));
    expect(run.failures).toMatchObject([
      { check: 'unknown-tool', level: 'MUST', message: expect.stringContaining('code 3') },
    ]);
    expect(run.passed).toEqual(
      expect.arrayContaining(['unknown-resource', 'split-message', 'discover-first']),
    );
    expect(run.unchecked).toBeUndefined();
  },
);

test('a crash quotes the line of its error, and no part of a secret', async () => {
  const API_TOKEN = 'q8Zk3v9QpL2mXw7RtB5nY4cD6fG1hJ0';
  const { findings } = await conformanceOf(
    await configOf(['stdio', 'legacy', 'dies-on-tool'], { env: { API_TOKEN } }),
    { only: ['unknown-tool'] },
  );
  expect(findings[0].message).toContain('It wrote: TypeError: no handler');
  expect(JSON.stringify(findings)).not.toContain(API_TOKEN.slice(0, 6));
});

test.each([
  [['stdio', 'legacy', 'string-ids'], 'ids'],
  [['stdio', 'legacy', 'stays-up'], 'stays-up'],
  [['http', 'legacy', 'dies-on-version'], 'version-negotiation'],
])('one mistake fails one check: %j', async (server, check) => {
  expect((await conformanceOf(await configOf(server))).failed).toEqual([check]);
});

test.each(['stdio', 'http'])(
  'a server whose server/discover lists only old versions is not held to 2026-07-28: %s',
  async (transport) => {
    const config = await configOf([transport, 'both', 'only-old-versions']);
    expect(await conformanceOf(config)).toMatchObject({
      protocolVersions: ['2025-11-25'],
      failed: [],
      unchecked: undefined,
    });
    expect(await conformanceOf(config, { earlier: { era: 'modern', isOpen: true } })).toMatchObject({
      failed: [],
      unchecked: 'The server supports only protocol 2025-11-25.',
    });
  },
);

test('a crash on text that is not JSON is only a note over stdio, where a client must not send that', async () => {
  const { findings } = await conformanceOf(await configOf(['stdio', 'legacy', 'dies-on-text']));
  expect(findings).toMatchObject([{ rule: 'conformance-malformed-json', severity: 'info' }]);
});

test('a URL that crashes is restarted by its start command', async () => {
  const port = await freePort();
  const startCommand = conforming('http', 'legacy', 'dies-on-text')
    .map((word) => `"${word}"`)
    .join(' ');
  const run = await conformanceOf(
    httpConfig(`http://127.0.0.1:${port}/mcp`, { startCommand, startEnv: { PORT: String(port) } }),
  );
  expect(run.findings).toMatchObject([{ rule: 'conformance-malformed-json', severity: 'error' }]);
  expect(run.passed).toEqual(expect.arrayContaining(['foreign-origin', 'discover-first']));
  await expect(fetch(`http://127.0.0.1:${port}/mcp`)).rejects.toThrow('fetch failed');
});

test('without a start command, the checks after a crash are skipped, and the run says so', async () => {
  const run = await conformanceOf(await configOf(['http', 'legacy', 'dies-on-text']));
  expect(run.failed).toEqual(['malformed-json']);
  expect(run.unchecked).toMatch(/took no new connection.*--start/);
  expect(resultOf(run, 'discover-first')).toMatchObject({ status: 'skipped', message: run.unchecked });
});

test('a server for one client in its life fails only the checks that are about that', async () => {
  const run = await conformanceOf(await configOf(['http', 'legacy', 'later-client']));
  expect(run.failed).toEqual(['second-client', 'later-client']);
  expect(resultOf(run, 'discover-first').status).toBe('skipped');
});

test('a second process that cannot start does not fail the checks that need a new one', async () => {
  const run = await conformanceOf(await configOf(['stdio', 'both', 'second-process']));
  expect(run.failed).toEqual(['second-process']);
  expect(run.passed).toEqual(expect.arrayContaining(['version-negotiation', 'same-lists', 'later-client']));
});

test('a chosen version is the only one that is checked', async () => {
  const run = await conformanceOf(await configOf(['stdio', 'both'], { protocolEra: 'modern' }));
  expect(run.protocolVersions).toEqual(['2026-07-28']);
  expect(resultOf(run, 'ping').message).toContain('the settings choose another version');
});

test('a redirect within the origin is followed, and the older SSE transport is checked too', async () => {
  const url = await startHttpServer(conforming('http', 'legacy'));
  const redirected = await conformanceOf(httpConfig(url.replace('/mcp', '/old')));
  expect([redirected.failed, redirected.passed.includes('ended-session')]).toEqual([[], true]);
  const sse = await conformanceOf(httpConfig(await sampleAt('sse'), { type: 'sse' }));
  expect(sse.passed).toEqual(expect.arrayContaining(['ping', 'ids', 'non-ascii', 'second-client']));
  expect(sse.failures.filter(({ level }) => level === 'MUST')).toEqual([]);
});

test('without a sign-in the challenge and the metadata are checked, and nothing else', async () => {
  const run = await conformanceOf(await configOf(['http', 'legacy', 'protected', 'challenge-scope']));
  expect(run.failed).toEqual(['challenge-scope']);
  expect(run.passed).toEqual([
    'no-token',
    'invalid-token',
    'resource-metadata',
    'metadata-resource',
    'offline-scope',
  ]);
  expect(resultOf(run, 'ping')).toMatchObject({
    status: 'skipped',
    message: 'The server requires a sign-in.',
  });
});

test('metadata at another origin is not fetched', async () => {
  const reached = [];
  const other = await listen(
    createServer((request, response) => response.end(String(reached.push(request.url)))),
  );
  const env = { METADATA: `http://${other}/metadata` };
  const url = await startHttpServer(conforming('http', 'legacy', 'protected', 'resource-metadata'), { env });
  const run = await conformanceOf(httpConfig(url));
  expect(resultOf(run, 'resource-metadata')).toMatchObject({
    status: 'skipped',
    message: expect.stringContaining('another origin'),
  });
  expect(reached).toEqual([]);
});

test('a server with keys of its own is not held to OAuth, and no result has the key', async () => {
  const headers = { authorization: `Bearer ${TOKEN}` };
  const run = await conformanceOf(
    await configOf(['http', 'legacy', 'protected', 'own-keys', 'unknown-method'], { headers }),
  );
  expect(run.failed).toEqual(['unknown-method']);
  expect(resultOf(run, 'resource-metadata').message).toContain('does not say that it uses OAuth');
  expect(JSON.stringify([run.results, run.findings])).not.toContain(TOKEN);
});

test('a stopped run keeps what it has found, and leaves no process', async () => {
  const stop = new AbortController();
  const onProgress = ({ run }) => run.results.length === 3 && stop.abort();
  const run = await conformanceOf(await configOf(['stdio', 'legacy', 'stdin-closed']), {
    signal: stop.signal,
    onProgress,
  });
  expect(run.passed).toEqual(['initialize', 'early-requests', 'ping']);
  expect(resultOf(run, 'ids')).toMatchObject({ status: 'skipped', message: 'The run was stopped.' });
  const markers = run.trace.ledger.processes;
  expect(markers).toHaveLength(2);
});
