import type { OAuthSettings } from './oauth-settings.ts';
import type { SERVER_SETTINGS } from './server-settings.ts';
import type { Values } from './setting.ts';

/** Those that a command and a URL share. */
export type Settings = Values<typeof SERVER_SETTINGS>;

export interface StdioConfig extends Settings, Values<typeof SERVER_SETTINGS, 'command'> {
  type: 'stdio';
  command: string;
  args: string[];
  env: Record<string, string>;
}

/** A saved server has sign-ins of its own, so that two with one URL can be two users. */
export interface SignInOwner {
  /** Of its names in the secret store. */
  prefix: string;
  /** It may be older than that rule, and so uses the URL's old sign-in until it has its own. */
  sharesSignIn: boolean;
  /** The catalog that it is in. Absent for a file that is never written. */
  catalog?: string;
}

export interface RemoteConfig extends Settings, Values<typeof SERVER_SETTINGS, 'url'> {
  type: 'http' | 'sse';
  url: string;
  headers: Record<string, string>;
  /** Set when nobody chose the transport: SSE is tried if Streamable HTTP is refused. */
  sseFallback?: boolean;
  oauth?: OAuthSettings;
}

/** How to reach one server, whichever file or command line it came from. */
export type ServerConfig = StdioConfig | RemoteConfig;

export type Environment = Record<string, string | undefined>;

/** Inspector's own token and key, which no server may get. */
export const isOwnSecret = (name: string): boolean =>
  /^MCP_(?:INSPECTOR_API_TOKEN|INSPECTOR_SECRET_KEY|PROXY_AUTH_TOKEN)$/i.test(name);

/** A symbol goes along when a config is copied, and is never saved, shown or compared. */
const ENVIRONMENT = Symbol('environment');

/** For a server that another process has asked us to start. */
export const withEnvironment = <Config extends ServerConfig>(
  config: Config,
  environment: Environment | undefined,
): Config => (environment ? Object.assign({}, config, { [ENVIRONMENT]: environment }) : config);

/** The environment to use for this server in place of our own, if there is one. */
export const environmentOf = (config: object | undefined): Environment | undefined =>
  (config as { [ENVIRONMENT]?: Environment } | undefined)?.[ENVIRONMENT];

/** A command's variables, or a URL's headers. */
export function namedValues(config: ServerConfig): Record<string, string> {
  return config.type === 'stdio' ? config.env : config.headers;
}

/** Where its commands run. Unset: where Inspector was started. */
export const folderOf = (config: ServerConfig): string | undefined =>
  config.type === 'stdio' ? config.cwd : config.startCwd;

/** Whether Inspector starts its process. */
export const isStartedByUs = (config: ServerConfig): boolean =>
  config.type === 'stdio' || Boolean(config.startCommand);

export const runsCommands = (config: ServerConfig): boolean =>
  isStartedByUs(config) || Boolean(config.buildCommand);

/** For a config that is used from another folder than the one that it was given in. */
export function withFolder(config: ServerConfig, place: (folder: string) => string): ServerConfig {
  if (!runsCommands(config)) return config;
  const folder = place(folderOf(config) ?? '');
  return config.type === 'stdio' ? { ...config, cwd: folder } : { ...config, startCwd: folder };
}

/** A value that a config refers to and that only the user can give. */
export interface RequiredVariable {
  name: string;
  description?: string;
  secret: boolean;
  /** The server can start without it, as with an env value that is empty in the catalog. */
  optional?: boolean;
  /** It has this value until it is given another. Never a credential. */
  default?: string;
  /** The only values that it can have. Never credentials. */
  choices?: { value: string; label?: string }[];
  /** It is stored, but the store could not give it. `description` says why. */
  isUnreadable?: boolean;
}

export function withoutUnset<T extends object>(members: T): T {
  for (const key in members) if (members[key] === undefined) delete members[key];
  return members;
}

/** Without the members that say nothing: unset, false or empty. */
export function filledMembers(members: Record<string, unknown>): Record<string, unknown> {
  const isFilled = (value: unknown): boolean =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).length > 0
      : value !== undefined && value !== false;
  return Object.fromEntries(Object.entries(members).filter(([, value]) => isFilled(value)));
}
