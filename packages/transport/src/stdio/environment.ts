import { isOwnSecret, type ServerConfig, type StdioConfig } from '@inspector/config/server';
import type { StartRules } from '@inspector/hosts/host';
import { hostLabel } from '@inspector/hosts/ids';
import { startRulesOf } from '@inspector/hosts/list';

// What the SDK passes on to a server.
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

/** From the npm that started us. No host has them, and they would make a server's `npx` run our package. */
const NPM_RUN = /^npm_(?:command$|config_(?:call|local_prefix|package|yes)$|lifecycle_|package_)/i;

const isPath = (name: string): boolean => name.toUpperCase() === 'PATH';

/** On Windows, `name` is in capitals. */
function hostPasses(rules: StartRules | undefined, name: string, value: string, isWindows: boolean): boolean {
  if (!rules) return false;
  const { inherits } = rules;
  if (inherits === 'all') return true;
  if ('passes' in inherits) return inherits.passes(name, value);
  return (isWindows ? inherits.onWindows : inherits.names).includes(name);
}

export function childEnvironment(
  config: Pick<StdioConfig, 'env' | 'inheritEnv' | 'hostEnv' | 'unsetEnv'>,
  own: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): Record<string, string> {
  const { env, inheritEnv, unsetEnv = [] } = config;
  const rules = startRulesOf(config);
  const isWindows = platform === 'win32';
  // Windows ignores the case of names, so `Path` must replace `PATH` and not stand beside it.
  const keyOf = (name: string): string => (isWindows ? name.toUpperCase() : name);
  const defaults = isWindows ? WINDOWS_DEFAULTS : POSIX_DEFAULTS;
  const unset = new Set(unsetEnv.map(keyOf));
  const variables = new Map<string, [string, string]>();
  for (const [name, value] of Object.entries(own)) {
    const key = keyOf(name);
    if (value === undefined || isOwnSecret(key) || unset.has(key)) continue;
    if (
      inheritEnv ||
      defaults.includes(key) ||
      (!NPM_RUN.test(key) && hostPasses(rules, key, value, isWindows))
    )
      variables.set(key, [name, value]);
  }
  for (const [name, value] of Object.entries(env)) {
    const key = keyOf(name);
    if (value === '' && unset.has(key)) continue;
    const before = rules?.appendsPath && isPath(name) && variables.get(key)?.[1];
    variables.set(key, [name, before ? `${before}${isWindows ? ';' : ':'}${value}` : value]);
  }
  return Object.fromEntries(variables.values());
}

/** What a host's rules change in how a server starts, for the user. */
export function environmentNotes(config: ServerConfig): string[] {
  const rules = config.type === 'stdio' ? startRulesOf(config) : undefined;
  if (!rules || config.type !== 'stdio' || !config.hostEnv || config.hostEnv === 'none') return [];
  const { inherits, appendsPath } = rules;
  const amount =
    config.inheritEnv || inherits === 'all'
      ? 'your whole environment'
      : 'except' in inherits
        ? `your environment except ${inherits.except}`
        : 'only a few of your variables';
  const isAppended = appendsPath && Object.keys(config.env).some(isPath);
  const parts = [
    ...(config.inheritEnv && inherits !== 'all' ? [] : [`it gets ${amount}`]),
    ...(isAppended ? ['its PATH is added after yours'] : []),
  ];
  return parts.length > 0 ? [`As in ${hostLabel(config.hostEnv)}, ${parts.join(', and ')}.`] : [];
}
