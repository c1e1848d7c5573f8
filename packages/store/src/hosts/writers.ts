// How each host spells a server.

import type { HostId } from '@inspector/api/import';
import type { RemoteConfig, StdioConfig } from '@inspector/config/server';

type Members = Record<string, unknown>;

interface Writer {
  file: string;
  /** The member that holds the servers. */
  key: string;
  /** How it refers to a value that is kept out of the file. Absent if it cannot. */
  variable?: (name: string) => string;
  hasCwd?: true;
  local(config: StdioConfig): Members;
  /** Absent if its file holds only commands. */
  remote?: (config: RemoteConfig) => Members;
  /** It has no way to say that a URL is SSE. */
  lacksSse?: true;
  timeouts?: Partial<Record<'connectionTimeout' | 'requestTimeout', (ms: number) => Members>>;
}

const seconds = (ms: number): number => Math.ceil(ms / 1000);
const plain = (name: string): string => `\${${name}}`;
const fromEnv = (name: string): string => `\${env:${name}}`;
const local = ({ command, args, env, cwd }: StdioConfig): Members => ({ command, args, env, cwd });
const typedLocal = (config: StdioConfig): Members => ({ type: 'stdio', ...local(config) });
const bare = ({ url, headers }: RemoteConfig): Members => ({ url, headers });
const typed = (config: RemoteConfig): Members => ({ type: config.type, ...bare(config) });

export const WRITERS: Record<HostId, Writer> = {
  'claude-desktop': { file: 'claude_desktop_config.json', key: 'mcpServers', local },
  'claude-code': { file: '.mcp.json', key: 'mcpServers', variable: plain, local: typedLocal, remote: typed },
  cursor: { file: '.cursor/mcp.json', key: 'mcpServers', variable: fromEnv, local, remote: bare },
  vscode: {
    file: '.vscode/mcp.json',
    key: 'servers',
    variable: (name) => `\${input:${name}}`,
    hasCwd: true,
    local: typedLocal,
    remote: typed,
  },
  windsurf: {
    file: '~/.codeium/windsurf/mcp_config.json',
    key: 'mcpServers',
    variable: fromEnv,
    local,
    remote: ({ url, headers }) => ({ serverUrl: url, headers }),
  },
  gemini: {
    file: '.gemini/settings.json',
    key: 'mcpServers',
    variable: plain,
    hasCwd: true,
    local,
    remote: ({ type, url, headers }) => ({ [type === 'http' ? 'httpUrl' : 'url']: url, headers }),
    timeouts: { requestTimeout: (timeout) => ({ timeout }) },
  },
  codex: {
    file: '~/.codex/config.toml',
    key: 'mcp_servers',
    hasCwd: true,
    local,
    remote: ({ url, headers }) => ({ url, http_headers: headers }),
    lacksSse: true,
    timeouts: {
      connectionTimeout: (ms) => ({ startup_timeout_sec: seconds(ms) }),
      requestTimeout: (ms) => ({ tool_timeout_sec: seconds(ms) }),
    },
  },
  zed: { file: "Zed's settings.json", key: 'context_servers', local, remote: bare, lacksSse: true },
  cline: {
    file: 'cline_mcp_settings.json',
    key: 'mcpServers',
    variable: fromEnv,
    hasCwd: true,
    local,
    remote: (config) => ({ type: config.type === 'http' ? 'streamableHttp' : 'sse', ...bare(config) }),
    timeouts: { requestTimeout: (ms) => ({ timeout: seconds(ms) }) },
  },
  opencode: {
    file: 'opencode.json',
    key: 'mcp',
    variable: (name) => `{env:${name}}`,
    hasCwd: true,
    local: ({ command, args, env, cwd }) => ({
      type: 'local',
      command: [command, ...args],
      environment: env,
      cwd,
    }),
    remote: (config) => ({ type: 'remote', ...bare(config) }),
  },
};
