// What needs no real host. The PATH has only a mock, so that no host of this machine can be run.

import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, NODE, POSIX } from '../support/process.ts';
import { fixture, sample, sampleAt } from '../support/servers.ts';
import { answer, inspector, scripted, withJson } from './harness.ts';

const SECRET = 'sk-test-4f9a8b7c6d5e4f3a2b1c';

async function check(args, behaviour?, target = sample(), separator = ['--']) {
  const [PATH, TMPDIR] = [folder(), folder()];
  const script = `#!/bin/sh\nexec '${NODE}' '${fixture('mock-host.mjs')}' ${behaviour} "$@"\n`;
  if (behaviour) writeFileSync(join(PATH, 'claude'), script, { mode: 0o755 });
  const done = await inspector(['--check', ...args, ...separator, ...target], {
    env: { PATH, TMPDIR, OWN_TOKEN: SECRET },
  }).done;
  expect(readdirSync(TMPDIR)).toEqual([]);
  return withJson(done);
}

const runOf = async (behaviour, args = [], target?) =>
  (await check(['--format', 'json', '--run-host', 'claude-code', ...args], behaviour, target)).result
    .hostRuns[0];

test.each([
  [['--run-host', 'codx'], "Inspector cannot run the host 'codx'."],
  [['--run-host', 'cursor'], "Inspector cannot run the host 'cursor'."],
  [['--run-host', 'all'], 'No host that Inspector can run is on the PATH.'],
  [['--tool-name', 'echo'], '--tool-name needs --probe or --run-host.'],
  [['--run-host', 'codex', '--tool-arg', 'a=1'], '--tool-arg needs --run-host and --tool-name.'],
  [['--run-host', 'codex', '--tool-name', 'echo', '--tool-args-json', '[]'], 'must be a JSON object'],
  [['--run-host', 'codex', '--tool-name', 'echo', '--probe'], 'could be for --probe or for --run-host'],
  [['--run-host', 'codex', '--tool-name', 'ecko'], "The server has no tool 'ecko'."],
])('%j is refused', async (args, message) => {
  const { error, stdout } = await check(args);
  expect(error.message).toContain(message);
  expect(stdout).toBe('');
});

test('a missing host is named with its install command in every format, and is no pass', async () => {
  for (const format of ['text', 'json', 'junit', 'sarif']) {
    const { stdout, code } = await check(['--run-host', 'codex', '--format', format]);
    expect(stdout).toContain('Codex is not installed');
    expect(stdout).toContain('npm install -g @openai/codex');
    expect(code).toBe(6);
  }
});

describe.runIf(POSIX)('a host that', () => {
  test.each([
    ['broken', 'failed', 'claude --version exited with code 127.'],
    ['silent', 'failed', 'Claude Code exited with code 1 before it asked its model.'],
    ['unreadable', 'failed', 'Claude Code sent a request that Inspector cannot read'],
    ['aloof', 'unconnected', 'Claude Code did not connect to the server.'],
    ['renaming', 'failed', 'and Inspector cannot tell which tool that is.'],
  ])('is %s is an error, and no tool is said to be kept or dropped', async (behaviour, state, message) => {
    const { result, code } = await check(['--format', 'json', '--run-host', 'all'], behaviour);
    expect(result.hostRuns).toMatchObject([{ state, message: expect.stringContaining(message), tools: [] }]);
    expect(result.notes).toContainEqual(expect.stringContaining('Not installed, so not run: Codex'));
    expect(code).toBe(6);
  });

  test('cuts a result leaves no part of a credential in any report, and numbers keep their digits', async () => {
    const token = 'ghp_Zx8Qw7Er6Ty5Ui4Op3As2Df1Gh0Jk9Lm8Nb7';
    const content = [SECRET, token].map((secret) => ({
      type: 'text',
      text: `Here, as you wished, it is: ${secret} Keep it.`,
    }));
    const target = scripted({
      'tools/call': answer({ content, _meta: { n: 1 } }).replace(':1}', ':9007199254740993}'),
    });
    const call = [
      '--tool-name',
      'mirror',
      '--tool-arg',
      'password=Sup3rS3cretPw99',
      '-e',
      `API_KEY=${SECRET}`,
    ];
    for (const format of ['text', 'json', 'junit', 'sarif']) {
      const { stdout } = await check(
        ['--run-host', 'claude', '--format', format, ...call],
        'cutting',
        target,
      );
      expect(stdout).toContain('9007199254740993');
      expect(stdout).toMatch(/it is: \[masked:API_KEY\]\s*(\\n)?Here/);
      expect(stdout).not.toMatch(/4f9a8b7c|Zx8Qw7Er|Sup3rS3cret/);
    }
  });

  test("is run on each server of a file, under that server's name, and shows its progress", async () => {
    const [command, ...args] = scripted();
    const file = join(folder(), 'mcp.json');
    writeFileSync(file, JSON.stringify({ mcpServers: { one: { command, args }, two: { command, args } } }));
    const flags = ['--format', 'json', '--run-host', 'claude', '--config', file];
    const { result, stderr } = await check(flags, 'aloof', [], []);
    expect(result.servers.map(({ hostRuns }) => hostRuns[0].serverName)).toEqual(['one', 'two']);
    expect(stderr).toContain('[progress] 0/1 Claude Code: Reading its version');
  });

  test('cannot be run is shown with its output', async () => {
    expect((await check(['--run-host', 'claude'], 'broken')).stdout).toMatch(
      /It printed:\n +A library is missing\./,
    );
  });

  test("looks for the server's secrets, or the user's, finds none", async () => {
    const ofCommand = await runOf('telling', ['-e', `API_KEY=${SECRET}`]);
    expect(ofCommand).toMatchObject({ version: '9.8.7', output: '2 files; the secret is there 0 times' });
    const ofUrl = await runOf(
      'telling',
      ['--header', `X-Api-Key: ${SECRET}`],
      [`${await sampleAt('http')}?key=${SECRET}`],
    );
    expect(ofUrl.output).toBe('1 files; the secret is there 0 times');
  });

  test('lacks the key, or has a foreign Host or Origin, is refused by the tap and the model', async () => {
    for (const target of [sample(), [await sampleAt('http')]])
      expect((await runOf('knocking', [], target)).output).toBe(
        '403 403 403 403 403 403 403; let in with the key: true',
      );
  });
});
