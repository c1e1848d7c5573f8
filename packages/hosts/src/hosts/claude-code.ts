import { type Host, type Machine, plainVariable, typedLocal, typedRemote } from '../host.ts';

function managedFolder({ platform, env }: Machine): string {
  if (platform === 'win32') return `${env.ProgramFiles ?? 'C:/Program Files'}/ClaudeCode`;
  return platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';
}

export const claudeCode: Host = {
  label: 'Claude Code',
  hasRules: true,
  npmPackage: '@anthropic-ai/claude-code',
  config: {
    path: /\/(?:\.mcp|\.claude|managed-mcp)\.json$/,
    marks: /"headersHelper"\s*:/,
    projectFiles: ['.mcp.json'],
    userFiles: (machine) => [
      [`${machine.home}/.claude.json`],
      [`${managedFolder(machine)}/managed-mcp.json`, 'managed'],
    ],
    key: 'mcpServers',
    variables: ['plain'],
    keepsEmpty: true,
    start: { checked: 'run', inherits: 'all' },
    needsType: true,
    timeouts: [{ of: 'requestTimeout', key: 'timeout', unit: 1, readOnly: true }],
    file: '.mcp.json',
    local: typedLocal,
    remote: typedRemote,
    oauth: (source) => ({
      oauth: {
        clientId: source.text('clientId'),
        // Only the port of its redirect URI can be chosen.
        callbackPort:
          Number(source.match('redirectUri', /^http:\/\/localhost:(\d+)\/callback$/)) || undefined,
        scopes: source.text('scopes'),
      },
    }),
    variable: plainVariable,
  },
};
