// How hosts differ in reading the same fields, and how to tell whose file one is.

import type { HostId } from '@inspector/api/import';

/** `env` is `${env:NAME}`, `plain` is `${NAME}` and `${NAME:-default}`, `bare` is `$NAME`, `braces` is `{env:NAME}`. */
export type VariableForm = 'env' | 'plain' | 'bare' | 'braces' | 'file' | 'input' | 'editor';

export interface Dialect {
  variables: readonly VariableForm[];
  /** The transport of a URL without a type, where the host does not try both. */
  bareUrl?: 'http' | 'sse';
  /** What `timeout` limits, and the milliseconds in its unit. */
  timeout?: { of: 'requestTimeout' | 'connectionTimeout'; unit: number };
}

const REQUEST_MS = { of: 'requestTimeout', unit: 1 } as const;

const DIALECTS: Record<HostId, Dialect> = {
  'claude-desktop': { variables: [] },
  'claude-code': { variables: ['plain'], timeout: REQUEST_MS },
  cursor: { variables: ['env', 'editor'] },
  vscode: { variables: ['env', 'input', 'editor'] },
  windsurf: { variables: ['env', 'file'] },
  gemini: { variables: ['plain', 'bare'], timeout: REQUEST_MS },
  codex: { variables: [], bareUrl: 'http' },
  zed: { variables: [], bareUrl: 'http' },
  cline: { variables: ['env'], bareUrl: 'sse', timeout: { of: 'requestTimeout', unit: 1000 } },
  opencode: { variables: ['braces'], timeout: { of: 'connectionTimeout', unit: 1 } },
};

export function dialectOf(host: HostId | undefined): Dialect {
  return host ? DIALECTS[host] : { variables: ['env', 'input', 'editor', 'plain'] };
}

const PATHS: [RegExp, HostId][] = [
  [/\/claude_desktop_config[^/]*$/, 'claude-desktop'],
  [/\/cline_mcp_settings[^/]*$/, 'cline'],
  [/\/(?:\.mcp|\.claude|managed-mcp)\.json$/, 'claude-code'],
  [/\/\.cursor\/[^/]+$/, 'cursor'],
  [/\/(?:\.vscode|code[^/]*\/user(?:\/profiles\/[^/]+)?)\/[^/]+$/, 'vscode'],
  [/\/(?:\.codeium(?:\/windsurf)?|devin)\/[^/]+$/, 'windsurf'],
  [/\/\.gemini\/[^/]+$/, 'gemini'],
  [/\.toml$/, 'codex'],
  [/\/\.?zed\/[^/]+$/, 'zed'],
  [/\/opencode\.jsonc?$/, 'opencode'],
];

const slashed = (path: string): string => `/${path.replaceAll('\\', '/').toLowerCase()}`;

export function hostOfPath(path: string): HostId | undefined {
  return PATHS.find(([pattern]) => pattern.test(slashed(path)))?.[1];
}

export function isCatalogPath(path: string): boolean {
  return slashed(path).endsWith('/.mcp-inspector/mcp.json');
}

/** Fields that only one host has. */
const MARKS: [RegExp, HostId][] = [
  [/"(?:httpUrl|includeTools|excludeTools|trust)"\s*:/, 'gemini'],
  [/"serverUrl"\s*:/, 'windsurf'],
  [/"transportType"\s*:|"streamableHttp"/, 'cline'],
  [/"headersHelper"\s*:/, 'claude-code'],
  [/"command"\s*:\s*\[|"type"\s*:\s*"remote"/, 'opencode'],
];

export function hostOfServers(json: string): HostId | undefined {
  const [first, ...others] = MARKS.filter(([pattern]) => pattern.test(json));
  return others.length === 0 ? first?.[1] : undefined;
}
