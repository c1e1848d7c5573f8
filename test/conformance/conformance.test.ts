import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folder, NODE, ROOT, start } from '../support/process.ts';
import { drive } from './driver.ts';
import { SUITE, suiteNode } from './suite.ts';

const EXTENSIONS = [
  'client-credentials-basic',
  'client-credentials-jwt',
  'dpop',
  'dpop-nonce',
  'enterprise-managed-authorization',
];
/** In these the client must refuse to go on, and may be unable to connect. */
const MUST_FAIL = /mismatch|iss-(?:supported-missing|wrong-issuer|unexpected|normalized)|retry-limit/;

function requiredScenarios(version) {
  const text = readFileSync(join(SUITE, 'requirements', `${version}.yaml`), 'utf8');
  const [list] = /^client:\n(?: +\S.*\n)+/m.exec(text);
  return Array.from(list.matchAll(/^ +- (\S+)/gm), ([, name]) => name);
}

/** Runs one scenario at a time, since some of them time the client, and each with an empty secret store. */
async function listenForScenarios(scenarios, home) {
  const failures = new Map();
  let turn = Promise.resolve();
  const run = async (job) => {
    if (!scenarios.includes(job.scenario)) return;
    const state = mkdtempSync(join(home, 'state-'));
    vi.stubEnv('MCP_STORAGE_DIR', state);
    await drive(job, state).catch((error) => failures.set(job.scenario, error.message));
  };
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    const chunks = [];
    socket.on('data', (chunk) => chunks.push(chunk));
    socket.on('end', () => {
      const job = JSON.parse(Buffer.concat(chunks));
      turn = turn.then(() => run(job)).then(() => socket.end(failures.get(job.scenario) ?? ''));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    vi.unstubAllEnvs();
  });
  return { port: server.address().port, failures };
}

/** The suite leaves each scenario's checks in a folder named after it and the time. */
function checksByScenario(results) {
  const files = readdirSync(results, { recursive: true }).filter((file) => file.endsWith('checks.json'));
  return new Map(
    files.map((file) => [
      file.replaceAll('\\', '/').replace(/-\d{4}-\d\d-\d\dT.*/, ''),
      JSON.parse(readFileSync(join(results, file), 'utf8')),
    ]),
  );
}

test.skipIf(!suiteNode).each([
  ['2025-11-25', 18],
  ['2026-07-28', 32],
])(
  'the client conforms to %s: %i required scenarios, and the extensions for authorization',
  async (version, count) => {
    const required = requiredScenarios(version);
    const scenarios = [...required, ...EXTENSIONS.map((name) => `auth/${name}`)];
    const home = folder();
    const results = join(home, 'results');
    const { port, failures } = await listenForScenarios(scenarios, home);
    const command = `"${NODE}" "${join(ROOT, 'test/conformance/relay.mjs')}" ${port}`;
    const options = ['--requirements', version, '--timeout', '80000', '-o', results, '--command', command];
    const { code } = await start([suiteNode, join(SUITE, 'dist/index.js'), 'client', ...options]).done;

    const checks = checksByScenario(results);
    const errors = scenarios.flatMap((scenario) => {
      const all = checks.get(scenario) ?? [];
      return [
        ...all.filter(({ status }) => /FAILURE|WARNING/.test(status)).map(({ description }) => description),
        ...(all.some(({ status }) => status === 'SUCCESS') ? [] : ['No check has passed.']),
        ...(failures.has(scenario) && !MUST_FAIL.test(scenario) ? [failures.get(scenario)] : []),
      ].map((error) => `${scenario}: ${error}`);
    });
    expect(required).toHaveLength(count);
    expect(errors).toEqual([]);
    expect(code).toBe(0);
  },
);
