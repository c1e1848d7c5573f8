import type { StdioConfig } from '@inspector/config/server';

// What the SDK, and so most hosts, pass on to a server.
const POSIX_DEFAULTS = ['HOME', 'LOGNAME', 'PATH', 'SHELL', 'TERM', 'USER'];
const WINDOWS_DEFAULTS = [
  'APPDATA',
  'COMSPEC',
  'HOMEDRIVE',
  'HOMEPATH',
  'LOCALAPPDATA',
  'PATH',
  'PATHEXT',
  'PROCESSOR_ARCHITECTURE',
  'PROGRAMDATA',
  'PROGRAMFILES',
  'PROGRAMFILES(X86)',
  'PROGRAMW6432',
  'SYSTEMDRIVE',
  'SYSTEMROOT',
  'TEMP',
  'USERNAME',
  'USERPROFILE',
  'WINDIR',
];
const OUR_SECRETS = new Set(['MCP_INSPECTOR_API_TOKEN', 'MCP_PROXY_AUTH_TOKEN', 'MCP_INSPECTOR_SECRET_KEY']);

export function childEnvironment(
  { env, inheritEnv }: Pick<StdioConfig, 'env' | 'inheritEnv'>,
  own: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): Record<string, string> {
  const isWindows = platform === 'win32';
  // Windows ignores the case of names, so `Path` must replace `PATH` and not stand beside it.
  const keyOf = (name: string): string => (isWindows ? name.toUpperCase() : name);
  const defaults = isWindows ? WINDOWS_DEFAULTS : POSIX_DEFAULTS;
  const variables = new Map<string, [string, string]>();
  for (const [name, value] of Object.entries(own)) {
    if (value === undefined || OUR_SECRETS.has(keyOf(name))) continue;
    if (inheritEnv || defaults.includes(keyOf(name))) variables.set(keyOf(name), [name, value]);
  }
  for (const [name, value] of Object.entries(env)) variables.set(keyOf(name), [name, value]);
  return Object.fromEntries(variables.values());
}
