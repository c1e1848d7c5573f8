// Where hosts keep their config files.

import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { FoundFile, HostId } from '@inspector/api/import';
import { serverNamesIn } from '../config-file.ts';
import { StoreError } from '../entry.ts';
import { isMissing } from '../text-file.ts';

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
}

type Location = Pick<FoundFile, 'host' | 'path' | 'note'>;

const CLAUDE_DESKTOP = join('Claude', 'claude_desktop_config.json');
const CLINE = join('settings', 'cline_mcp_settings.json');
const OPENCODE = ['opencode.json', 'opencode.jsonc'];
const PROJECT_FILES: [HostId, string][] = [
  ['claude-code', '.mcp.json'],
  ['cursor', '.cursor/mcp.json'],
  ['vscode', '.vscode/mcp.json'],
  ['gemini', '.gemini/settings.json'],
  ['codex', '.codex/config.toml'],
  ['zed', '.zed/settings.json'],
  ...OPENCODE.flatMap((name): [HostId, string][] => [
    ['opencode', name],
    ['opencode', `.opencode/${name}`],
  ]),
];

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
const at = (host: HostId, path: string, note?: string): Location => ({ host, path, ...(note && { note }) });

function applicationData({ platform, home, env }: Machine): string {
  if (platform === 'win32') return env.APPDATA ?? join(home, 'AppData', 'Roaming');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support');
  return env.XDG_CONFIG_HOME || join(home, '.config');
}

/** The Microsoft Store build reads a copy of its own, while its "Edit Config" button may open the other. */
async function claudeDesktop(machine: Machine): Promise<Location[]> {
  const packages = join(machine.env.LOCALAPPDATA ?? join(machine.home, 'AppData', 'Local'), 'Packages');
  const installed = machine.platform === 'win32' ? await namesIn(packages) : [];
  const copies = installed
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => join(packages, name, 'LocalCache', 'Roaming', CLAUDE_DESKTOP))
    .map((path) => at('claude-desktop', path, 'the file that the Microsoft Store (MSIX) build reads'));
  const note = copies.length > 0 ? 'ignored by the Microsoft Store (MSIX) build when it has its own' : '';
  return [...copies, at('claude-desktop', join(applicationData(machine), CLAUDE_DESKTOP), note)];
}

async function vsCode(user: string): Promise<Location[]> {
  const profiles = await namesIn(join(user, 'profiles'));
  return [
    at('vscode', join(user, 'mcp.json')),
    at('vscode', join(user, 'settings.json'), 'older settings'),
    ...profiles.map((id) => at('vscode', join(user, 'profiles', id, 'mcp.json'), 'a profile')),
    at('cline', join(user, 'globalStorage', 'saoudrizwan.claude-dev', CLINE), 'the VS Code extension'),
  ];
}

function managedFolder({ platform, env }: Machine): string {
  if (platform === 'win32') return join(env.ProgramFiles ?? 'C:\\Program Files', 'ClaudeCode');
  return platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';
}

async function locations(machine: Machine): Promise<Location[]> {
  const { platform, home, cwd, env } = machine;
  const app = applicationData(machine);
  const config = platform === 'linux' ? app : join(home, '.config');
  const roaming = platform === 'win32' ? app : config;
  return [
    ...(cwd === home ? [] : PROJECT_FILES.map(([host, path]) => at(host, join(cwd, path), 'this project'))),
    ...(await claudeDesktop(machine)),
    at('claude-code', join(home, '.claude.json')),
    at('claude-code', join(managedFolder(machine), 'managed-mcp.json'), 'managed'),
    at('cursor', join(home, '.cursor', 'mcp.json')),
    ...(await vsCode(join(app, 'Code', 'User'))),
    at('windsurf', join(home, '.codeium', 'windsurf', 'mcp_config.json')),
    at('windsurf', join(home, '.codeium', 'mcp_config.json'), 'the plugin'),
    at('windsurf', join(roaming, 'devin', 'mcp_config.json'), 'Devin Desktop'),
    at('gemini', join(home, '.gemini', 'settings.json')),
    at('codex', join(env.CODEX_HOME || join(home, '.codex'), 'config.toml')),
    at('zed', join(roaming, platform === 'win32' ? 'Zed' : 'zed', 'settings.json')),
    at('cline', env.CLINE_MCP_SETTINGS_PATH || join(home, '.cline', 'data', CLINE)),
    ...OPENCODE.map((name) => at('opencode', join(config, 'opencode', name))),
  ];
}

async function inspect(location: Location): Promise<FoundFile[]> {
  try {
    const servers = await serverNamesIn(location.path);
    return servers.length > 0 ? [{ ...location, servers }] : [];
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    return isMissing(error) ? [] : [{ ...location, servers: [], error: error.message }];
  }
}

/** The files of this user and of the present folder that have servers or cannot be read. */
export async function findHostFiles(
  machine: Machine = { platform: process.platform, home: homedir(), cwd: process.cwd(), env: process.env },
): Promise<FoundFile[]> {
  const found = await Promise.all((await locations(machine)).map(inspect));
  return found.flat();
}
