// Every host. After a change, `npm test -- packages/hosts --update` writes what is derived from it.

import type { StdioConfig } from '@inspector/config/server';
import type { Host, HostConfig, StartRules } from './host.ts';
import { claudeCode } from './hosts/claude-code.ts';
import { claudeDesktop } from './hosts/claude-desktop.ts';
import { cline } from './hosts/cline.ts';
import { codex } from './hosts/codex.ts';
import { cursor } from './hosts/cursor.ts';
import { geminiCli } from './hosts/gemini-cli.ts';
import { opencode } from './hosts/opencode.ts';
import { vscode } from './hosts/vscode.ts';
import { windsurf } from './hosts/windsurf.ts';
import { zed } from './hosts/zed.ts';
import { CONFIG_HOSTS, type HostId } from './ids.ts';

export const HOSTS: Record<string, Host> = {
  // It stands for the specification, and for what holds everywhere.
  any: { label: 'Any host', hasRules: true },
  'claude-code': claudeCode,
  'claude-desktop': claudeDesktop,
  cursor,
  vscode,
  'copilot-cli': { label: 'Copilot CLI', hasRules: true, npmPackage: '@github/copilot' },
  windsurf,
  codex,
  chatgpt: { label: 'ChatGPT', hasRules: true },
  'gemini-cli': geminiCli,
  zed,
  cline,
  opencode,
  'anthropic-api': { label: 'Anthropic API', hasRules: true },
  'openai-api': { label: 'OpenAI API', hasRules: true },
  'gemini-api': { label: 'Gemini API', hasRules: true },
  'anthropic-strict': { label: 'Anthropic strict', hasRules: true, profileOf: 'anthropic-api' },
  'openai-strict': { label: 'OpenAI strict', hasRules: true, profileOf: 'openai-api' },
  'gemini-parameters': { label: 'Gemini parameters', hasRules: true, profileOf: 'gemini-api' },
};

export const HOST_CONFIGS: (HostConfig & { id: HostId })[] = CONFIG_HOSTS.flatMap((id) => {
  const config = HOSTS[id]?.config;
  return config ? { id, ...config } : [];
});

export const configOf = (host: HostId | undefined): HostConfig | undefined => host && HOSTS[host]?.config;

/** The rules that a server's `hostEnv` names. */
export const startRulesOf = ({ hostEnv }: Pick<StdioConfig, 'hostEnv'>): StartRules | undefined =>
  hostEnv && HOSTS[hostEnv]?.config?.start;
