import { InspectorError } from '@inspector/errors/error';
import type { HostId } from '@inspector/hosts/ids';
import type { OAuthSettings } from '@inspector/config/oauth-settings';
import { mapStrings } from '@inspector/secrets/strings';
import {
  namedValues,
  type RequiredVariable,
  type ServerConfig,
  type SignInOwner,
} from '@inspector/config/server';
import { secretsToSearch } from './masked.ts';

/** A refusal that the user can mend. The message says how. */
export class StoreError extends InspectorError {}

export interface ServerEntry {
  name: string;
  /** Holds `${NAME}` wherever the value of a required variable belongs. */
  config: ServerConfig;
  requiredVariables: RequiredVariable[];
  warnings: string[];
  disabled: boolean;
  /** Credentials in the config whose places do not show what they are, by name. */
  secrets?: Record<string, string>;
  /** The variables, headers and settings whose values came from the secret store, as ids of places. */
  stored?: string[];
  /** As its file has it. */
  id?: string;
  owner?: SignInOwner;
}

export interface ServerFile {
  entries: ServerEntry[];
  problems: { name?: string; id?: string; message: string }[];
  /** Whose format it was read as, where that is known. */
  host?: HostId;
}

/** The description of a required variable that stands for one of our own environment variables. */
export const UNSET = 'not set in the environment';

export const placeholder = (name: string): string => `\${${name}}`;

type Change = (text: string) => string;

function mapValues(values: Record<string, string>, change: Change): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value)]));
}

function mapOAuth(settings: OAuthSettings, change: Change): OAuthSettings {
  const { grant, ...texts } = settings;
  return { ...(grant && { grant }), ...mapStrings(texts, change) };
}

/** Changes each text of a config in which a host allows variables. */
export function mapTexts(config: ServerConfig, change: Change): ServerConfig {
  if (config.type !== 'stdio') {
    return {
      ...config,
      url: change(config.url),
      headers: mapValues(config.headers, change),
      ...(config.proxy && { proxy: change(config.proxy) }),
      ...(config.certPassphrase && { certPassphrase: change(config.certPassphrase) }),
      ...(config.oauth && { oauth: mapOAuth(config.oauth, change) }),
    };
  }
  return {
    ...config,
    command: change(config.command),
    args: config.args.map((argument) => change(argument)),
    env: mapValues(config.env, change),
    ...(config.cwd !== undefined && { cwd: change(config.cwd) }),
  };
}

/** Changes each text that can hold a credential or the place of one. */
export function mapAllTexts(config: ServerConfig, change: Change): ServerConfig {
  const { metadata, roots } = config;
  return {
    ...mapTexts(config, change),
    ...(metadata && { metadata: mapStrings(metadata, change) }),
    ...(roots && { roots: mapStrings(roots, change) }),
  };
}

export function textsOf(config: ServerConfig): string[] {
  const texts: string[] = [];
  mapAllTexts(config, (text) => {
    texts.push(text);
    return text;
  });
  return texts;
}

export function replacePlaceholders(
  config: ServerConfig,
  valueOf: (name: string) => string | undefined,
): ServerConfig {
  return mapAllTexts(config, (text) =>
    text.replaceAll(/\$\{([^{}]+)\}/g, (whole, name: string) => valueOf(name) ?? whole),
  );
}

/** The required variables that still have a place in a config: `${NAME}`, or an empty variable or header of that name. */
export function variablesInUse(
  requiredVariables: RequiredVariable[],
  config: ServerConfig,
): RequiredVariable[] {
  const texts = requiredVariables.length > 0 ? textsOf(config) : [];
  return requiredVariables.filter(
    ({ name }) => texts.some((text) => text.includes(placeholder(name))) || namedValues(config)[name] === '',
  );
}

/** Fills the required variables that `values` names, and drops those that an edit has left without a place. */
export function supply(entry: ServerEntry, values: Record<string, string>): ServerEntry {
  const requiredVariables = variablesInUse(entry.requiredVariables, entry.config);
  const met = requiredVariables.filter(({ name }) => Object.hasOwn(values, name));
  if (met.length === 0) return { ...entry, requiredVariables };
  const valuesOf = (some: RequiredVariable[]): [string, string][] =>
    some.map(({ name }) => [name, values[name] ?? '']);
  const given = new Map(valuesOf(met));
  const config = replacePlaceholders(entry.config, (name) => given.get(name));
  const named = namedValues(config);
  Object.assign(named, Object.fromEntries(valuesOf(met.filter(({ name }) => named[name] === ''))));
  const secrets = valuesOf(met.filter(({ secret }) => secret)).filter(([, value]) => value !== '');
  return {
    ...entry,
    config,
    requiredVariables: requiredVariables.filter(({ name }) => !given.has(name)),
    secrets: { ...entry.secrets, ...secretsToSearch(secrets, config) },
  };
}
