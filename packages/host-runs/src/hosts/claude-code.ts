import { join } from 'node:path';
import { anthropicMessages } from '../apis/anthropic-messages.ts';
import { between, DUMMY_KEY, PROMPT, type Runner, serversOf } from '../runner.ts';

export const claudeCode: Runner = {
  command: 'claude',
  api: anthropicMessages,
  start(setting) {
    const { home, model, name, server, mode } = setting;
    return {
      files: { 'mcp.json': serversOf('claude-code', setting) },
      args: [
        '--print',
        PROMPT,
        `--mcp-config=${join(home, 'mcp.json')}`,
        '--strict-mcp-config',
        `--allowedTools=mcp__${name}`,
        // On Windows the temporary folder is below the real home, whose files would count as a project's.
        '--setting-sources=user',
        '--no-session-persistence',
      ],
      env: {
        ANTHROPIC_BASE_URL: model,
        ANTHROPIC_API_KEY: DUMMY_KEY,
        CLAUDE_CONFIG_DIR: join(home, '.claude'),
        CLAUDE_CODE_TMPDIR: join(home, 'tmp'),
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        CLAUDE_CODE_MAX_RETRIES: '0',
        ...(server.connectionTimeout ? { MCP_TIMEOUT: String(server.connectionTimeout) } : {}),
        ...(mode === 'direct' ? { ENABLE_TOOL_SEARCH: 'false' } : {}),
      },
    };
  },
  prefix: (name) => `mcp__${name}__`,
  deferral: (text, name) =>
    between(text, 'deferred tools are now available')?.includes(`\nmcp__${name}__`)
      ? 'only their names'
      : undefined,
  instructions: (text, name) => between(between(text, '# MCP Server Instructions') ?? '', `## ${name}\n`),
  dropReason: (text, tool) =>
    between(between(text, '# Unavailable MCP Tools') ?? '', `\n- ${JSON.stringify(tool)} (`, '\n')?.match(
      /\): "(.*)"$/,
    )?.[1],
};
