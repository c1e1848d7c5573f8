// Whatever fails on a server of the official Python SDKs is put down to the SDK.

import { describe, expect, test } from 'vitest';
import { conformanceOf, httpConfig, stdioConfig } from '../protocol/support.ts';
import { freePort } from '../support/network.ts';
import { start } from '../support/process.ts';
import { fixture } from '../support/servers.ts';

const BOTH = ['invalid-cursor', 'unknown-tool', 'unknown-resource'];

describe.each([
  ['1', process.env.TEST_PYTHON, ['unknown-method', ...BOTH, 'unknown-prompt', 'prompt-argument']],
  ['2', process.env.TEST_PYTHON_SDK_2, BOTH],
])('SDK %s.x', (major, python, failed) => {
  test.skipIf(!python).each(['stdio', 'http'])('over %s', { timeout: 120_000 }, async (transport) => {
    const command = [python, fixture('sdk_server.py')];
    const port = await freePort();
    if (transport === 'http') await start([...command, String(port)]).waitFor('stderr', /running on/);
    const run = await conformanceOf(
      transport === 'http' ? httpConfig(`http://127.0.0.1:${port}/mcp`) : stdioConfig(command),
    );
    expect(run.failed.toSorted()).toEqual(
      [...failed, ...(transport === 'stdio' ? ['malformed-json'] : [])].toSorted(),
    );
    for (const { sdk } of run.failures) expect(['Python SDK', `Python SDK ${major}.x`]).toContain(sdk);
    expect(run.protocolVersions).toHaveLength(Number(major));
  });
});
