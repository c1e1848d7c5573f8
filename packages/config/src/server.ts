import type { OAuthSettings } from './oauth-settings.ts';
import type { LogLevel } from '@inspector/protocol/constants';

export interface Root {
  uri: string;
  name?: string;
}

export interface Settings {
  /** Unset: `initialize` first, and `server/discover` if that is refused. */
  protocolEra?: 'legacy' | 'auto' | 'modern';
  protocolVersion?: string;
  /** Milliseconds; 0 for none. */
  connectionTimeout?: number;
  /** Milliseconds without an answer or progress; 0 for none. */
  requestTimeout?: number;
  roots?: Root[];
  /** Sent as `_meta` with every request. */
  metadata?: Record<string, unknown>;
  /** Each request's `_meta` gets a W3C `traceparent`. */
  traceparent?: boolean;
  /** The log level asked for in each request of the modern era. */
  modernLogLevel?: LogLevel | 'off';
  /** Names from `CAPABILITIES` that are not declared, to see what a lesser host sees. */
  disabledCapabilities?: string[];
  /** By its id, whether an extension is declared. One that is left out has its default. */
  advertisedExtensions?: Record<string, boolean>;
  /** The milliseconds for which a server is asked to keep a task, in protocol 2025-11-25. */
  taskTtl?: number;
  /** The variables or headers that are secret although their names do not say so. */
  secretNames?: string[];
  /** The page asks for one page of a list at a time. */
  paginatedLists?: boolean;
  /** Unless this is false, a list is asked for again when the server says that it has changed. */
  autoRefreshOnListChanged?: boolean;
}

export interface StdioConfig extends Settings {
  type: 'stdio';
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
  /** Pass our whole environment instead of the few variables that hosts pass. */
  inheritEnv?: boolean;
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

export interface RemoteConfig extends Settings {
  type: 'http' | 'sse';
  url: string;
  headers: Record<string, string>;
  /** Set when nobody chose the transport: SSE is tried if Streamable HTTP is refused. */
  sseFallback?: boolean;
  caFile?: string;
  insecure?: boolean;
  /** The client certificate: PEM, or PKCS #12. */
  certFile?: string;
  /** Its key, if that is in a file of its own. */
  certKeyFile?: string;
  certPassphrase?: string;
  /** A URL or `none`, in place of what the environment says. */
  proxy?: string;
  oauth?: OAuthSettings;
}

/** How to reach one server, whichever file or command line it came from. */
export type ServerConfig = StdioConfig | RemoteConfig;

/** A command's variables, or a URL's headers. */
export function namedValues(config: ServerConfig): Record<string, string> {
  return config.type === 'stdio' ? config.env : config.headers;
}

/** A value that a config refers to and that only the user can give. */
export interface RequiredVariable {
  name: string;
  description?: string;
  secret: boolean;
  /** The server can start without it, as with an env value that is empty in the catalog. */
  optional?: boolean;
}
