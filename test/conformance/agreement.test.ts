// Where the official suite has the same check as `--conformance`, the two give the same verdict.

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { conformanceOf, conforming, httpConfig } from '../protocol/support.ts';
import { folder, NODE, start } from '../support/process.ts';
import { fixture, startHttpServer } from '../support/servers.ts';
import { SUITE, suiteNode } from './suite.ts';

const [LEGACY, MODERN] = ['2025-11-25', '2026-07-28'];
/** The scenario, its version, our check, and the flaw that fails both. */
const PAIRS = [
  ['server-initialize', LEGACY, 'initialize', 'initialize'],
  ['ping', LEGACY, 'ping', 'ping-error'],
  ['logging-set-level', LEGACY, 'set-log-level', 'set-log-level'],
  ['prompts-list', LEGACY, 'lists-answer', 'lists-answer'],
  ['dns-rebinding-protection', LEGACY, 'dns-rebinding', 'dns-rebinding'],
  ['server-session-lifecycle', LEGACY, 'ended-session', 'ended-session'],
  ['server-sse-multiple-streams', LEGACY, 'concurrent-requests'],
  ['caching', MODERN, 'cache-hints', 'cache-hints'],
  ['sep-2164-resource-not-found', MODERN, 'unknown-resource', 'unknown-resource'],
];

async function verdicts(url, [scenario, protocolVersion, check]) {
  const options = ['--url', url, '--scenario', scenario, '--spec-version', protocolVersion];
  const official = await start([suiteNode, join(SUITE, 'dist/index.js'), 'server', ...options], {
    cwd: folder(),
  }).done;
  expect(official.stdout).toMatch(/Passed: \d+\/\d+/);
  const { results } = await conformanceOf(httpConfig(url, { protocolVersion }), { only: [check] });
  return [official.code === 0 ? 'passed' : 'failed', results[0].status];
}

describe.skipIf(!suiteNode).each(PAIRS)('%s', (...pair) => {
  const [, version, , flaw] = pair;

  test('passes a server of the SDK', async () => {
    const url = await startHttpServer([
      NODE,
      fixture('sdk-server.mjs'),
      version === LEGACY ? '1' : '2',
      'http',
    ]);
    expect(await verdicts(url, pair)).toEqual(['passed', 'passed']);
  });

  if (!flaw) return;
  test('fails a flawed server, and only for its flaw', async () => {
    const serve = (...flaws) =>
      startHttpServer(conforming('http', version === LEGACY ? 'legacy' : 'modern', ...flaws));
    expect(await verdicts(await serve(), pair)).toEqual(['passed', 'passed']);
    expect(await verdicts(await serve(flaw), pair)).toEqual(['failed', 'failed']);
  });
});
