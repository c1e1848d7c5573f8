import type { HostId } from '@inspector/hosts/ids';
import { startRulesOf } from '@inspector/hosts/list';
import { InspectorError } from '@inspector/errors/error';
import type { Kind } from '@inspector/config/setting';
import { mapSettings } from '@inspector/config/settings';
import { mapStrings } from '@inspector/secrets/strings';
import {
  namedValues,
  type RequiredVariable,
  type ServerConfig,
  type SignInOwner,
} from '@inspector/config/server';
import { secretsToSearch } from './masked.ts';
import { expandHome } from './paths.ts';
import { withFolderPinned } from './relative-paths.ts';

export interface ServerEntry {
  name: string;
  /** Holds `${NAME}` wherever the value of a required variable belongs. */
  config: ServerConfig;
  requiredVariables: RequiredVariable[];
  warnings: string[];
  /** What was done to it as its host would, while it was read. */
  notes?: string[];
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

const TEXT_KINDS: Kind[] = ['text', 'path', 'scopes', 'pairs'];

/** Changes each text of a config in which a host allows variables. */
export function mapTexts(config: ServerConfig, change: Change, kinds = TEXT_KINDS): ServerConfig {
  const map = <Value>(value: Value): Value => mapStrings(value, (text) => change(text));
  const target =
    config.type === 'stdio'
      ? { ...config, command: map(config.command), args: map(config.args) }
      : { ...config, url: map(config.url) };
  return mapSettings(target, (value, { kind }) => (kinds.includes(kind) ? map(value) : value));
}

/** As `mapTexts`, and tells `change` the name of the variable or header that a text is the value of. */
export function mapNamedTexts(
  config: ServerConfig,
  change: (text: string, name?: string) => string,
): ServerConfig {
  const named = mapStrings(namedValues(config), (value, name) => change(value, name));
  return config.type === 'stdio'
    ? Object.assign(mapTexts({ ...config, env: {} }, change), { env: named })
    : Object.assign(mapTexts({ ...config, headers: {} }, change), { headers: named });
}

/** Changes each text that can hold a credential or the place of one. */
export const mapAllTexts = (config: ServerConfig, change: Change): ServerConfig =>
  mapTexts(config, change, [...TEXT_KINDS, 'json', 'roots']);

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

/** Such as "eu (Europe), us". */
const choicesText = ({ choices = [] }: RequiredVariable): string =>
  choices.map(({ value, label }) => `${value || '""'}${label ? ` (${label})` : ''}`).join(', ');

/** The message leaves out the value, which may be a credential that was meant for another variable. */
export function checkChoices(variables: RequiredVariable[], values: Record<string, string>): void {
  const wrong = variables.find(
    ({ name, choices }) =>
      Object.hasOwn(values, name) && choices?.every(({ value }) => value !== values[name]),
  );
  if (wrong) throw new InspectorError(`${wrong.name} must be one of ${choicesText(wrong)}.`);
}

/** For a host that expands `~`. With `before`, only where a variable has just put one. */
export function withHomeExpanded<Config extends ServerConfig>(config: Config, before?: Config): Config {
  if (config.type !== 'stdio' || !startRulesOf(config)?.expandsHome) return config;
  const old = before?.type === 'stdio' ? [before.command, ...before.args] : [];
  const [command = '', ...args] = [config.command, ...config.args].map((word, index) =>
    old[index]?.startsWith('~') ? word : expandHome(word),
  );
  return { ...config, command, args };
}

/** Fills the required variables that `values` names or that have a default, and drops those that have no place. */
export function supply(entry: ServerEntry, values: Record<string, string>): ServerEntry {
  const requiredVariables = variablesInUse(entry.requiredVariables, entry.config);
  const met = requiredVariables.filter(
    (each) => Object.hasOwn(values, each.name) || each.default !== undefined,
  );
  if (met.length === 0) return { ...entry, requiredVariables };
  const valuesOf = (some: RequiredVariable[]): [string, string][] =>
    some.map(({ name, default: usual }) => [
      name,
      (Object.hasOwn(values, name) ? values[name] : usual) ?? '',
    ]);
  const given = new Map(valuesOf(met));
  const replaced = withHomeExpanded(
    replacePlaceholders(entry.config, (name) => given.get(name)),
    entry.config,
  );
  const named = mapStrings(namedValues(replaced), (value, name = '') => value || (given.get(name) ?? ''));
  const config = replaced.type === 'stdio' ? { ...replaced, env: named } : { ...replaced, headers: named };
  const secrets = valuesOf(met.filter(({ secret }) => secret)).filter(([, value]) => value !== '');
  return {
    ...entry,
    config,
    requiredVariables: requiredVariables.filter(({ name }) => !given.has(name)),
    secrets: { ...entry.secrets, ...secretsToSearch(secrets, config) },
  };
}

/** An entry from elsewhere, as it is saved. */
export function forCatalog(entry: ServerEntry): ServerEntry {
  return {
    ...entry,
    config: withFolderPinned(entry.config),
    // The catalog does not look in the environment, so that is no longer the reason for asking.
    requiredVariables: entry.requiredVariables.map((variable) =>
      variable.description === UNSET ? { ...variable, description: undefined } : variable,
    ),
  };
}
