// Each way in which unruly-variants.mjs misbehaves has its findings, and no others.
// test/cli/failures.test.ts has how the command line prints them, and the exit code of each kind of failure.

import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { connectTo, failureOf, rulesOf } from '../support/connection.ts';
import { folder, NODE, POSIX } from '../support/process.ts';
import { modern } from '../support/servers.ts';
import { variants } from '../support/unruly.ts';

test.each([
  ['glued', ['stdout-glued']],
  ['bom', ['stdout-bom']],
  ['json_log', ['stdout-noise']],
  ['logged_row', ['stdout-noise']],
  ['dumped_row', ['response-unasked', 'spec-invalid', 'spec-missing']],
  ['headers', ['stdout-headers', 'framing-unterminated']],
  ['indented', ['framing-multi-line']],
  ['no_newline', ['framing-unterminated']],
  ['carriage_return', ['framing-unterminated']],
  ['escaped_newline', ['framing-unterminated']],
  ['shared_line', ['framing-shared-line']],
  ['other_id', ['response-id-wrong']],
  ['no_id', ['response-id-wrong']],
  ['twice', ['response-twice']],
  ['no_jsonrpc', ['spec-missing']],
  ['null_error', ['envelope-outcome']],
  ['batch', ['envelope-batch']],
  ['bare_string', ['spec-invalid']],
  ['no_content', ['spec-missing']],
  ['object_as_text', ['spec-invalid']],
  ['data_url', ['spec-base64']],
  ['snake_case', ['spec-misspelt']],
  ['half_emoji', ['lone-surrogate']],
  ['no_structured', ['output-missing']],
  ['slow_pattern', ['output-unchecked']],
  ['bad_log', ['spec-invalid']],
  ['bad_request', ['method-direction']],
  ['latin1', ['not-utf8']],
])('%s: the answer arrives, with exactly the findings %j', async (tool, rules) => {
  const { call, findings } = await connectTo(variants());
  const { outcome, result } = await call(tool);
  expect([outcome, JSON.stringify(result)]).toEqual(['ok', expect.stringContaining('"the answer')]);
  expect(rulesOf(await findings())).toEqual(rules.toSorted());
});

test.each([
  ['nan', /not valid JSON/],
  ['python_repr', /not valid JSON/],
  ['interleaved', /not valid JSON/],
  ['no_result', /neither a result nor/],
  ['string_error', /it broke/],
  ['killed', /SIGKILL/],
  ['quits', /exited with code 0/],
  ['dies_mid_line', /exited with code 9/],
  ['closes_stdout', /closed its stdout/],
  ['leaves_child', /exited with code 4/],
])('%s: the call fails for its true cause, with no timeout to end it', async (tool, cause) => {
  const reply = await (await connectTo(variants(), { requestTimeout: 0 })).call(tool);
  expect([reply.result, reply.error?.message ?? reply.reason]).toEqual([
    undefined,
    expect.stringMatching(cause),
  ]);
});

describe('lists', () => {
  test('every bad tool is listed, and flagged at its path', async () => {
    const { tools, findings } = await connectTo(variants('bad-lists'));
    expect(tools).toHaveLength(8);
    expect((await findings()).map(({ where }) => where)).toEqual([
      'tools[1].name',
      'tools[2].inputSchema.properties.city.type',
      'tools[2].inputSchema.properties.city.required',
      'tools[3].inputSchema.properties.user.$ref',
      'tools[4].inputSchema',
      'tools[4].description',
      'tools[5].name',
      'tools[6]',
    ]);
  });

  test.each([
    ['cursor-cycle', 3, 'cursor-repeated'],
    ['cursor-null', 1, 'spec-invalid'],
    ['cursor-endless', 10_000, 'too-many-pages'],
  ])('%s: it stops, and keeps the %i that came', async (mode, length, rule) => {
    const { tools, findings } = await connectTo(variants(mode));
    expect(tools).toHaveLength(length);
    expect(rulesOf(await findings())).toEqual([rule]);
  });
});

test.each([
  ['no-version', 'result.serverInfo.version'],
  ['odd-protocol', 'result.protocolVersion'],
  ['true-capability', 'result.capabilities.tools'],
  ['answers-notifications', 'id'],
])('%s: the server is still used, with one finding at %s', async (mode, where) => {
  const { tools, findings } = await connectTo(variants(mode));
  expect(tools[0].name).toBe('ok');
  expect(await findings()).toMatchObject([{ where }]);
});

describe('a command that does not become a server', () => {
  const SOON = { connectionTimeout: 2000 };

  async function expectFailure(target, step, cause, settings = {}) {
    expect(await failureOf(target, { cwd: folder(), ...settings })).toMatchObject({
      failed: [step],
      text: expect.stringMatching(cause),
    });
  }

  function script(name, text, mode = 0o755) {
    const file = join(folder(), name);
    writeFileSync(file, text);
    chmodSync(file, mode);
    return file;
  }

  test.each([
    ['missing-module', {}, /cannot find the package a-package-that-is-not-installed/],
    ['missing-python-module', {}, /cannot find the module mcp/],
    ['long-trace', {}, /package zod/],
    ['never-connects', {}, /connects its stdio transport/],
    ['refuses-handshake', {}, /refused the handshake: no licence/],
    ['echoes', {}, /own request back/],
    ['listens-on-http', SOON, /http:\/\/127\.0\.0\.1:\d+.*uses HTTP/],
    ['asks-a-question', SOON, /npx -y/],
    ['utf-16', SOON, /UTF-16/],
    ['on-stderr', SOON, /response went to stderr/],
    ['calls', { protocolEra: 'modern' }, /2025 and earlier/],
  ])('%s %j', (mode, settings, cause) => expectFailure(variants(mode), 'Server answered', cause, settings));

  test('a modern server, asked in the legacy era', () =>
    expectFailure(modern(), 'Server answered', /only protocol 2026-07-28/, { protocolEra: 'legacy' }));

  test.each([
    [['no-such-command'], 'Command found', /not found: no-such-command/],
    [['node server.js'], 'Command found', /whole command line/],
    [[NODE, 'missing.js'], 'Command found', /missing\.js does not exist/],
    [[NODE, 's.js'], 'Process started', /working directory does not exist/, { cwd: 'nowhere' }],
  ])('%j', expectFailure);

  test.runIf(POSIX).each([
    ['is not executable', '#!/bin/sh\n', 0o644, /Make the file executable/],
    ['has CRLF on its #! line', '#!/bin/sh\r\n', 0o755, /CRLF/],
  ])('a script that %s', (_, text, mode, cause) =>
    expectFailure([script('server', text, mode)], 'Process started', cause),
  );

  // A script of that name does what a container does: without -i it ends, and a terminal echoes.
  test.runIf(POSIX).each([
    [['--rm'], 'exit 0', /Add -i/],
    [['-it'], 'echo "the input device is not a TTY" >&2; exit 1', /Remove -t/],
    [['-i', '--tty'], 'exec cat', /Remove -t/],
  ])('docker run %j', (flags, body, cause) =>
    expectFailure(
      [script('docker', `#!/bin/sh\n${body}\n`), 'run', ...flags, 'image'],
      'Server answered',
      cause,
    ),
  );
});
