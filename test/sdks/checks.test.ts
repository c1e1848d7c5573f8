// Exactly what is found on each SDK. Each finding was judged against the specification, so a new one needs that too.

import { describe, expect, test } from 'vitest';
import { inspector, withJson } from '../cli/harness.ts';
import { connectTo, rulesOf } from '../support/connection.ts';
import { argumentsOf, depot } from './depots.ts';

const [OLD, NEW] = ['2025-11-25', '2026-07-28'];
const inBoth = (...ids) => ids.flatMap((id) => [`${id} ${OLD}`, `${id} ${NEW}`]);
const inOld = (...ids) => ids.map((id) => `${id} ${OLD}`);
const inNew = (...ids) => ids.map((id) => `${id} ${NEW}`);

const NOTES = ['constraint-keywords', 'parameter-description'];
const SDKS = {
  go: {
    names: ['Go SDK'],
    definitions: [...NOTES, 'boolean-schema', 'output-type', 'root-properties', 'type-list'],
    // `any` is written as true, and a list is returned as it is. Only 2026-07-28 allows these.
    traffic: ['schema-boolean', 'spec-invalid', 'spec-invalid'],
  },
  rust: {
    names: ['Rust SDK'],
    definitions: [...NOTES, 'array-items', 'boolean-schema', 'input-dialect', 'parameter-ref', 'type-list'],
    traffic: ['schema-boolean'],
  },
  java: {
    names: ['Java SDK'],
    definitions: [...NOTES, 'input-dialect', 'output-type', 'type-missing'],
    traffic: ['spec-invalid', 'spec-invalid'],
  },
  fastmcp: {
    names: ['FastMCP', 'Python SDK 2.x'],
    definitions: [...NOTES, 'array-items', 'parameter-ref', 'type-missing'],
    traffic: [],
  },
};

const GO = ['malformed-json', 'prompt-argument', 'invalid-log-level'];
const JAVA = [...GO, 'invalid-cursor'];
const FASTMCP = [...inBoth('invalid-cursor', 'unknown-tool'), ...inOld('unknown-resource')];

describe.each([
  [
    'go',
    'stdio',
    [OLD, NEW],
    [...inBoth(...GO), ...inOld('unknown-resource'), ...inNew('unsupported-version')],
  ],
  ['go', 'http', [OLD], inOld(...GO, 'unknown-resource', 'unknown-method', 'foreign-origin')],
  [
    'go',
    'stateless',
    [OLD, NEW],
    [
      ...inBoth(...GO, 'foreign-origin'),
      ...inOld('unknown-resource', 'unknown-method'),
      ...inNew('unsupported-version', 'proxy-buffering', 'encoded-name'),
    ],
  ],
  ['rust', 'stdio', [OLD, NEW], [...inBoth('malformed-json'), ...inNew('server-info')]],
  ['rust', 'http', [OLD, NEW], [...inBoth('foreign-origin'), ...inNew('server-info')]],
  ['java', 'stdio', [OLD], inOld(...JAVA)],
  ['java', 'http', [OLD], inOld(...JAVA, 'foreign-origin', 'dns-rebinding', 'version-header')],
  ['fastmcp', 'stdio', [OLD, NEW], [...FASTMCP, ...inBoth('malformed-json')]],
  ['fastmcp', 'http', [OLD, NEW], FASTMCP],
])('%s over %s', (sdk, transport, versions, failed) => {
  const { names, definitions, traffic } = SDKS[sdk];

  async function expectCalls({ target, settings }, protocolVersion) {
    const { connection, call, findings } = await connectTo(target, {
      ...settings,
      protocolVersion,
      connectionTimeout: 0,
    });
    const ask = async (method, params) =>
      (await connection.call(method, JSON.stringify(params)).reply).result;
    expect((await call('stock')).result.structuredContent).toMatchObject({
      count: 3,
      checked: '2026-01-02T03:04:05Z',
    });
    expect((await call('cities')).text).toContain('Kyoto');
    expect((await call('ship', { id: 7, to: { city: '京都' } })).result.content[0].text).toContain('京都');
    expect(await call('track', { code: 'A1' })).toMatchObject({
      outcome: 'tool-error',
      text: expect.stringContaining('code A1'),
    });
    expect(await ask('resources/read', { uri: 'depot://hours' })).toMatchObject({
      contents: [{ text: '9 to 5' }],
    });
    expect(await ask('resources/read', { uri: 'depot://parcels/B2' })).toMatchObject({
      contents: [{ text: 'Parcel B2' }],
    });
    expect(await ask('prompts/get', { name: 'apology', arguments: { customer: 'Åse' } })).toMatchObject({
      messages: [{ content: { text: 'Apologise to Åse' } }],
    });
    expect(rulesOf(await findings())).toEqual(protocolVersion === OLD ? traffic : []);
  }

  test('calls, --check and --conformance', async () => {
    const server = await depot(sdk, transport);
    for (const version of versions) await expectCalls(server, version);

    // A busy machine must not look like a silent server. Go is one after text that is not JSON, so that is waited out.
    const patience = ['--connect-timeout', '0', ...(sdk === 'go' ? [] : ['--request-timeout', '60000'])];
    const args = ['--check', '--conformance', '--format', 'json', ...patience, ...argumentsOf(server)];
    const { code, result } = withJson(await inspector(args).done);
    const { results, protocolVersions, unchecked } = result.conformance;
    const failures = results.filter(({ status }) => status === 'failed');
    expect({ code, protocolVersions, unchecked }).toEqual({ code: 6, protocolVersions: versions });
    expect(failures.map(({ check, protocolVersion }) => `${check} ${protocolVersion}`).toSorted()).toEqual(
      failed.toSorted(),
    );
    expect(failures.filter((failure) => !names.includes(failure.sdk))).toEqual([]);
    const others = rulesOf(result.findings).filter((rule) => !rule.startsWith('conformance-'));
    expect([...new Set(others)]).toEqual(definitions.toSorted());
  });
});

test.each(['stdio', 'http'])("Java's server for 2026-07-28 over %s", async (transport) => {
  const server = argumentsOf(await depot('java-modern', transport));
  const patience = ['--connect-timeout', '0', '--request-timeout', '60000'];
  const args = ['--check', '--conformance', '--format', 'json', ...patience, ...server];
  const { findings, conformance } = withJson(await inspector(args).done).result;
  expect(conformance.protocolVersions).toEqual([NEW]);
  // This server passes the cursor to the author's code, so the SDK is not the cause.
  expect(rulesOf(findings)).toEqual(['conformance-invalid-cursor']);
  expect(conformance.results.filter(({ sdk }) => sdk)).toEqual([]);
});

test("Go's HTTP handler answers server/discover with older versions, and detection then uses one", async () => {
  const { connection, call } = await connectTo((await depot('go', 'http')).target, { protocolEra: 'auto' });
  expect([connection.status.greeting.protocolVersion, (await call('stock')).outcome]).toEqual([OLD, 'ok']);
});
