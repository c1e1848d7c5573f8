// Servers from PyPI, as a user has them in Claude Desktop.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callTool, cli, inspector, withJson } from '../cli/harness.ts';
import { rulesOf } from '../support/connection.ts';
import { folder } from '../support/process.ts';
import { OFFLINE_UV, source } from './depots.ts';

function inClaudeDesktop(args, env = {}) {
  const path = join(folder(), 'claude_desktop_config.json');
  const server = { command: 'uvx', args, env: { ...OFFLINE_UV, ...env } };
  writeFileSync(path, JSON.stringify({ mcpServers: { server } }));
  return ['--config', path, '--server', 'server', '--connect-timeout', '0'];
}

async function checked(target) {
  const { result } = withJson(await inspector(['--check', '--format', 'json', ...target]).done);
  return { tools: result.tools.map(({ name }) => name), rules: [...new Set(rulesOf(result.findings))] };
}

test('mcp-server-git', async () => {
  const repository = folder();
  execFileSync('git', ['init', '--quiet', repository]);
  writeFileSync(join(repository, 'new.txt'), '');
  const target = inClaudeDesktop(['mcp-server-git', '--repository', repository]);
  const { code, stdout, stderr } = await cli([
    ...target,
    ...callTool('git_status', `repo_path=${repository}`),
  ]);
  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining('new.txt') });
  expect(stderr).not.toContain('fix:');
  expect(await checked(target)).toEqual({
    tools: expect.arrayContaining(['git_log']),
    rules: ['constraint-keywords', 'parameter-description'],
  });
});

test('awslabs.aws-serverless-mcp-server, listed with no credentials', async () => {
  const target = inClaudeDesktop(['awslabs.aws-serverless-mcp-server'], {
    AWS_EC2_METADATA_DISABLED: 'true',
  });
  expect(await checked(target)).toEqual({
    tools: expect.arrayContaining(['sam_build']),
    rules: ['constraint-keywords', 'instructions-ignored'],
  });
});

test('a local package, through uvx --from', async () => {
  const target = inClaudeDesktop(['--from', source('fastmcp'), 'depot'], {
    FASTMCP_CHECK_FOR_UPDATES: 'off',
  });
  const { result } = await cli([...target, ...callTool('cities')]);
  expect(result.structuredContent).toEqual({ result: ['Oslo', 'Kyoto'] });
});
