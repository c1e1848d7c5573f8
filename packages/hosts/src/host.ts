// What a host declares. It is plain data and pure functions: `store` does the reading and writing.

import type { OAuthSettings } from '@inspector/config/oauth-settings';
import type { RemoteConfig, ServerConfig, StdioConfig } from '@inspector/config/server';

export interface Host {
  label: string;
  /** Host rules give verdicts for it, so it is a column of the checks and a value of `--host`. */
  hasRules?: true;
  /** Its package in test/hosts/pinned.json. Its measured verdicts name the version that is pinned there. */
  npmPackage?: string;
  /** It is a strict mode of this API. It gets that API's verdicts too, and is checked only on request. */
  profileOf?: string;
  /** Absent if Inspector neither reads nor writes its config file. */
  config?: HostConfig;
}

export const VARIABLE_FORMS = {
  plain: '`${A}`, `${A:-default}`',
  bare: '`$A`',
  env: '`${env:A}`',
  file: '`${file:path}`',
  braces: '`{env:A}`, `{file:path}`',
  input: '`${input:id}`',
  editor: 'folders',
  percent: '`%A%` (only on Windows, in `env` and `headers`)',
};
export type VariableForm = keyof typeof VARIABLE_FORMS;

export type Members = Record<string, unknown>;

export interface HostConfig {
  /** Matches the path of any of its files, in lower case and with forward slashes. */
  path: RegExp;
  /** Matches JSON that only this host's servers have. */
  marks?: RegExp;
  /** Its files in a project's folder. */
  projectFiles?: string[];
  userFiles(machine: Machine): [path: string, note?: string][];

  /** The member that holds the servers. */
  key: string;
  variables: VariableForm[];
  /** A variable that is set and empty does not get the default of `${A:-default}`. */
  keepsEmpty?: true;
  /** In `env` and `headers`, it removes each `$…` that it cannot fill in, unless a backslash precedes it. */
  dropsUnknown?: true;
  /** Absent if that could not be checked. Its servers then get the few variables that the SDK passes on. */
  start?: StartRules;
  /** Matches a character that it refuses in a server's name. */
  notInName?: RegExp;
  /** For keys that contradict each other: the entry without those that it ignores. */
  choose?(entry: Members): Members;
  /** The transport of a URL without a type. Absent if it tries both. */
  bareUrl?: 'http' | 'sse';
  /** It skips a URL without a type. */
  needsType?: true;
  /** Its own names for our keys. They are understood in any file. */
  spellings?: Partial<Record<keyof StdioConfig | keyof RemoteConfig | keyof OAuthSettings, string>>;
  /** Its keys that hide tools. Inspector shows all tools, and says so. */
  toolFilters?: string[];
  timeouts?: Timeout[];

  /** The file that a copied config belongs in. It is written as TOML if the name says so. */
  file: string;
  local(config: StdioConfig): Members;
  hasCwd?: true;
  /** Absent if its file holds only commands. */
  remote?(config: RemoteConfig): Members;
  /** It has no way to say that a URL is SSE. */
  lacksSse?: true;
  oauth?(source: OAuthSource): Members;
  /** How it refers to a value that is kept out of the file. Absent if it cannot. */
  variable?: (name: string) => string;
  /** For a host that asks the user for such values: the top-level members that declare them. */
  inputs?(names: string[]): Members;
  /** For a host that has no variables in text, but fields that name them. */
  nameVariables?(config: ServerConfig, variableIn: VariableIn): NamedVariables;
}

/** How a host starts a command. Each one passes on the SDK's few variables. */
export interface StartRules {
  /** `run`: test/hosts/start-rules.test.ts compares it with the pinned version. Otherwise, the source that was read. */
  checked: 'run' | { repository: string; file: string };
  /** Which more of its own variables it passes on: all, these, or those that `passes` lets through. */
  inherits: 'all' | { names: string[]; onWindows: string[] } | Filter;
  /** `env.PATH` goes after its own `PATH`, and does not replace it. */
  appendsPath?: true;
  /** A `~` at the start of the command, an argument or `cwd` is the home folder. */
  expandsHome?: true;
  /** `null` in `env` takes a variable away. */
  nullUnsets?: true;
  /** Matches the files of another edition of the host, which passes on only the SDK's variables. */
  exceptIn?: RegExp;
  /** For the reference page. */
  remark?: string;
}

export interface Filter {
  /** Completes "your environment except …". */
  except: string;
  passes(name: string, value: string): boolean;
}

export interface Machine {
  platform: string;
  env: Record<string, string | undefined>;
  home: string;
  /** `%APPDATA%`, `~/Library/Application Support` or `~/.config`. */
  app: string;
  /** `~/.config` on every system. */
  config: string;
  /** The paths in a folder whose names begin with `prefix`. */
  list: (folder: string, prefix?: string) => string[];
}

export interface Timeout {
  of: 'requestTimeout' | 'connectionTimeout';
  key: string;
  /** The milliseconds in its unit. */
  unit: number;
  readOnly?: true;
}

/** A setting that is not taken from here is reported as left out. */
export interface OAuthSource {
  text(key: keyof OAuthSettings): string | undefined;
  param(name: string): string | undefined;
  /** What the first group of `pattern` finds in a setting. */
  match(key: keyof OAuthSettings, pattern: RegExp): string | undefined;
}

/** The variable that is all of `value` after `prefix`. */
export type VariableIn = (value: string, prefix?: string) => string | undefined;

export interface NamedVariables {
  /** Without the values that `members` now give. */
  config: ServerConfig;
  members: Members;
  names: string[];
}

// The shapes that most hosts share.

export const plainVariable = (name: string): string => `\${${name}}`;
export const envVariable = (name: string): string => `\${env:${name}}`;
export const local = ({ command, args, env, cwd }: StdioConfig): Members => ({ command, args, env, cwd });
export const typedLocal = (config: StdioConfig): Members => ({ type: 'stdio', ...local(config) });
export const remote = ({ url, headers }: RemoteConfig): Members => ({ url, headers });
export const typedRemote = (config: RemoteConfig): Members => ({ type: config.type, ...remote(config) });
export const snakeCaseClient = (source: OAuthSource): Members => ({
  client_id: source.text('clientId'),
  client_secret: source.text('clientSecret'),
});
