// Whatever fails on a server of the official TypeScript SDKs is put down to the SDK.

import { expect, test } from 'vitest';
import { scripted } from '../cli/harness.ts';
import { NODE } from '../support/process.ts';
import { everything, fixture, startHttpServer } from '../support/servers.ts';
import { conformanceOf, httpConfig, stdioConfig } from './support.ts';

const FIRST = ['invalid-cursor', 'unknown-tool', 'unknown-resource', 'invalid-log-level'];

test.each([
  ['1', 'stdio', ['malformed-json', ...FIRST]],
  ['1', 'http', ['malformed-json', ...FIRST, 'foreign-origin']],
  ['1', 'stateless', ['malformed-json', ...FIRST, 'foreign-origin']],
  ['2', 'stdio', ['malformed-json', 'invalid-cursor', 'unknown-resource']],
  ['2', 'http', ['invalid-cursor', 'unknown-resource']],
])('SDK %s.x over %s', async (major, transport, failed) => {
  const command = [NODE, fixture('sdk-server.mjs'), major, transport];
  const run = await conformanceOf(
    transport === 'stdio' ? stdioConfig(command) : httpConfig(await startHttpServer(command)),
  );
  expect(run.failed).toEqual(failed);
  for (const { sdk } of run.failures) expect(['TypeScript SDK', `TypeScript SDK ${major}.x`]).toContain(sdk);
  for (const { message } of run.findings)
    expect(message).toContain('answers like the official TypeScript SDK');
  expect(run.protocolVersions).toHaveLength(Number(major));
});

const error = (code, message, data) => `"error":${JSON.stringify({ code, message, data })}`;
const METHOD = 'inspector/no-such-method';

// test/sdks runs these SDKs themselves.
test.each([
  ['Go SDK', 'invalid-log-level', error(-32_601, `method not found: "${METHOD}"`), undefined],
  [
    'Java SDK',
    'invalid-log-level',
    error(-32_601, `Method not found: ${METHOD}`),
    error(-32_602, 'Unknown tool: invalid_tool_name'),
  ],
  [
    undefined,
    'invalid-log-level',
    error(-32_601, `Method not found: ${METHOD}`),
    error(-32_602, 'Unknown tool'),
  ],
  [
    'FastMCP',
    'invalid-cursor',
    error(-32_601, 'Method not found', METHOD),
    error(-32_602, "Unknown tool: 'inspector_no_such_name'"),
  ],
])('%s is told by its wording: %s', async (sdk, check, unknownMethod, unknownTool) => {
  const command = scripted({ [METHOD]: unknownMethod, 'tools/call': unknownTool });
  const { failures } = await conformanceOf(stdioConfig(command, { protocolEra: 'legacy' }), {
    only: [check],
  });
  expect(failures.map((failure) => [failure.check, failure.sdk])).toEqual([[check, sdk]]);
});

test('the reference server', async () => {
  const run = await conformanceOf(stdioConfig(everything()));
  expect(run.failures.filter(({ sdk }) => !sdk)).toEqual([]);
  expect(run.passed.length).toBeGreaterThan(20);
});
