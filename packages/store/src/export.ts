// A server as a host's config or as our command line, with notes on all that is left out.

import { quoteCommand } from '@inspector/config/command-line';
import { pathOf, SETTINGS, targetWords, settingsText } from '@inspector/config/settings';
import type { Exported, ExportFormat } from '@inspector/api/import';
import { hostLabel, type HostId } from '@inspector/hosts/ids';
import { usesCode } from '@inspector/config/oauth-settings';
import {
  type HostConfig,
  type Members,
  type OAuthSource,
  snakeCaseClient,
  type VariableIn,
} from '@inspector/hosts/host';
import { configOf, startRulesOf } from '@inspector/hosts/list';
import { isRecord } from '@inspector/json/text';
import { mapStrings } from '@inspector/secrets/strings';
import { settingsOf } from '@inspector/config/changes';
import {
  type RemoteConfig,
  type ServerConfig,
  type StdioConfig,
  filledMembers,
  namedValues,
} from '@inspector/config/server';
import { stringify } from 'smol-toml';
import { MASK } from '@inspector/secrets/masks';
import { placeholder, mapAllTexts, replacePlaceholders, textsOf, type ServerEntry } from './entry.ts';
import { InspectorError } from '@inspector/errors/error';
import { PLATFORM } from './platform.ts';
import { withAbsolutePaths } from './relative-paths.ts';
import { maskedConfig } from './masked.ts';
import { PART_PREFIX } from './secrets/split.ts';

export type Exportable = Pick<ServerEntry, 'name' | 'config'> &
  Partial<Pick<ServerEntry, 'requiredVariables' | 'secrets'>>;

/** Not `${NAME}`, which a config may hold as text of its own. It stays whole in JSON and in quotes. */
const blankFor = (name: string): string => `[masked:${name}]`;

const variableName = (label: string): string =>
  label
    .replaceAll(/\W+/g, '_')
    .replace(/^(?=\d)/, '_')
    .toUpperCase();

const blanksIn = (text: string): string[] => [
  ...new Set(Array.from(text.matchAll(MASK), ([, name = '']) => name)),
];

const fillBlanks = (text: string, spell: (name: string) => string): string =>
  text.replaceAll(MASK, (_, name: string) => spell(name));

/** The `${NAME}` that are text for the server, as in mcp-remote's `--header Authorization:${AUTH}`. */
const ownVariables = (config: ServerConfig): string[] => [
  ...new Set(
    textsOf(config).flatMap((text) => Array.from(text.matchAll(/\$\{(\w+)\}/g), ([, name = '']) => name)),
  ),
];

function withBlanks({ config, requiredVariables = [], secrets }: Exportable): ServerConfig {
  /** By what it stands for. Two of these never get one name. */
  const names = new Map<string, string>();
  const blank = (source: string, label: string): string => {
    const taken = new Set(names.values());
    let name = names.get(source) ?? variableName(label);
    for (let count = 2; !names.has(source) && taken.has(name); count++)
      name = `${variableName(label)}_${count}`;
    names.set(source, name);
    return blankFor(name);
  };
  const masked = maskedConfig({ config, secrets });
  const asked = new Set(requiredVariables.map(({ name }) => name));
  const own = ownVariables(masked).filter((name) => !asked.has(name));
  // A host may fill `${AUTH}` from its own environment, so there the variable must hold the whole value.
  const whole =
    masked.type === 'stdio' ? own.filter((name) => blanksIn(masked.env[name] ?? '').length > 0) : [];
  for (const name of own) names.set(whole.includes(name) ? `env ${name}` : placeholder(name), name);
  const emptied =
    masked.type === 'stdio'
      ? { ...masked, env: { ...masked.env, ...Object.fromEntries(whole.map((name) => [name, ''])) } }
      : masked;
  // First, so that a variable's blank has the variable's name.
  for (const value of Object.values(namedValues(emptied))) value.replaceAll(MASK, blank);
  const blanked = replacePlaceholders(
    mapAllTexts(emptied, (text) => text.replaceAll(MASK, blank)),
    (name) => (asked.has(name) ? blank(placeholder(name), name.replace(PART_PREFIX, '')) : undefined),
  );
  if (blanked.type !== 'stdio') return blanked;
  return {
    ...blanked,
    env: { ...blanked.env, ...Object.fromEntries(whole.map((name) => [name, blankFor(name)])) },
  };
}

/** Every format has these, or a note of their own tells of them. */
const TARGET_KEYS =
  'name type sseFallback command args env cwd inheritEnv hostEnv url headers secretNames'.split(' ');

const toReplace = (name: string): string => `<${name}>`;

const replaceNotes = (names: string[]): string[] =>
  names.length > 0 ? [`Secrets are left out. Replace ${names.map(toReplace).join(', ')}.`] : [];

/** `carried` are paths, or the starts of paths. */
function leftOutNotes(config: ServerConfig, carried: string[][]): string[] {
  const starts = [...TARGET_KEYS.map((key) => [key]), ...carried];
  const paths = settingsOf({ name: '', config })
    .filter(
      ([path, value]) => value !== '' && !starts.some((start) => start.every((key, at) => key === path[at])),
    )
    .map(([path]) => path);
  return paths.length > 0 ? [`This format cannot store ${settingsText(paths)}.`] : [];
}

/** Adds the path of each setting that it hands out to `taken`. */
function oauthSource(config: ServerConfig, taken: string[][]): OAuthSource {
  const all = (config.type !== 'stdio' && config.oauth) || {};
  // No host's file has another grant, whose client would be of no use with this one.
  const settings = usesCode(all) ? all : {};
  if (settings.grant) taken.push(['oauth', 'grant']);
  const take = (value: unknown, ...path: string[]): string | undefined => {
    if (typeof value !== 'string' || value === '') return undefined;
    taken.push(['oauth', ...path]);
    return value;
  };
  return {
    text: (key) => take(settings[key], key),
    param: (name) => take(settings.authorizationParams?.[name], 'authorizationParams', name),
    match: (key, pattern) => take(typeof settings[key] === 'string' && pattern.exec(settings[key])?.[1], key),
  };
}

const needsBridge = (host: HostConfig, { type }: ServerConfig): boolean =>
  type !== 'stdio' && (!host.remote || (type === 'sse' && host.lacksSse === true));

function bridged({ type, url, headers }: RemoteConfig, oauth: OAuthSource): StdioConfig {
  const [client, scope, resource] = [snakeCaseClient(oauth), oauth.text('scopes'), oauth.param('resource')];
  const args = [
    '-y',
    'mcp-remote',
    url,
    ...(type === 'sse' ? ['--transport', 'sse-only'] : []),
    ...Object.entries(headers).flatMap(([name, value]) => ['--header', `${name}:${value}`]),
    ...(client.client_id ? ['--static-oauth-client-info', JSON.stringify(client)] : []),
    ...(scope ? ['--static-oauth-client-metadata', JSON.stringify({ scope })] : []),
    ...(resource ? ['--resource', resource] : []),
  ];
  return { type: 'stdio', command: 'npx', args, env: {} };
}

/** Where the host would start a command otherwise than Inspector does. */
function startNotes(label: string, { start }: HostConfig, config: StdioConfig): string[] {
  const own = startRulesOf(config);
  const inherits = config.inheritEnv ? 'all' : own?.inherits;
  const hasPath = Object.keys(config.env).some((name) => name.toUpperCase() === 'PATH');
  const notes = [
    inherits !== undefined &&
      ![inherits, 'all'].includes(start?.inherits ?? '') &&
      `${label} ${start ? 'does' : 'may'} not pass on your whole environment.`,
    hasPath &&
      start?.appendsPath !== own?.appendsPath &&
      (own?.appendsPath
        ? `Here its PATH is added after yours. For ${label}, write the whole PATH.`
        : `${label} adds this PATH after its own, and does not replace that.`),
  ];
  return notes.filter((note) => note !== false);
}

function acceptedName(name: string, { notInName }: HostConfig): string {
  if (!notInName?.test(name)) return name;
  const letters = name.normalize('NFKD').replaceAll(/\p{M}/gu, '');
  return letters.split(notInName).filter(Boolean).join('-') || 'server';
}

function entryFor(
  label: string,
  host: HostConfig,
  config: ServerConfig,
  oauth: OAuthSource,
  notes: string[],
): Members {
  const own = host.variables.includes('plain') ? ownVariables(config) : [];
  if (own.length > 0)
    notes.push(`${label} fills in ${own.map(placeholder).join(', ')} from its own environment.`);
  if (config.type === 'stdio') {
    if (config.cwd && !host.hasCwd) notes.push(`${label} has no setting for the working directory.`);
    notes.push(...startNotes(label, host, config));
    return host.local({ ...withAbsolutePaths(config), ...(!host.hasCwd && { cwd: undefined }) });
  }
  if (!needsBridge(host, config)) {
    const signIn = Object.entries(host.oauth?.(oauth) ?? {});
    const filled = signIn.map(([key, value]) => [key, isRecord(value) ? filledMembers(value) : value]);
    return { ...host.remote?.(config), ...Object.fromEntries(filled) };
  }
  notes.push(`${label} cannot have this URL in its file, so it connects through the package mcp-remote.`);
  return host.local(bridged(config, oauth));
}

function secretNotes(label: string, host: HostConfig, names: string[], named: string[] = []): string[] {
  const variables = host.variable ? names : named;
  const how = host.inputs
    ? `${label} asks for ${names.join(', ')}`
    : `Set ${variables.join(', ')} in ${label}'s environment`;
  return [
    ...replaceNotes(host.variable ? [] : names),
    ...(variables.length > 0 ? [`Secrets are left out. ${how}.`] : []),
  ];
}

function forHost(name: string, open: ServerConfig, id: HostId): Exported {
  const [label, host] = [hostLabel(id), configOf(id)];
  if (!host) throw new InspectorError(`Inspector cannot write a config for ${label}.`);
  const variableIn: VariableIn = (value, prefix = '') =>
    blanksIn(value).find((each) => value === prefix + blankFor(each));
  const named = needsBridge(host, open) ? undefined : host.nameVariables?.(open, variableIn);
  const config = named?.config ?? open;
  const taken: string[][] = [];
  const notes: string[] = [];
  // A host has no way to say that there is no limit.
  const limits = (host.timeouts ?? []).filter(({ of, readOnly }) => !readOnly && config[of]);
  const members = filledMembers({
    ...entryFor(label, host, config, oauthSource(config, taken), notes),
    ...named?.members,
    ...Object.fromEntries(limits.map(({ of, key, unit }) => [key, Math.ceil((config[of] ?? 0) / unit)])),
  });
  const names = blanksIn(JSON.stringify(members));
  const entry = mapStrings(members, (text) => fillBlanks(text, host.variable ?? toReplace));
  const accepted = acceptedName(name, host);
  if (accepted !== name) notes.push(`${label} does not accept the server's name, so it is ${accepted} here.`);
  const whole = filledMembers({ ...host.inputs?.(names), [host.key]: { [accepted]: entry } });
  return {
    text: host.file.endsWith('.toml') ? stringify(whole).trim() : JSON.stringify(whole, null, 2),
    file: host.file,
    notes: [
      ...secretNotes(label, host, names, named?.names),
      ...notes,
      ...leftOutNotes(config, [...taken, ...limits.map(({ of }) => [of])]),
    ],
  };
}

function forCommand(config: ServerConfig, program: string[]): Exported {
  const words = targetWords(config);
  const carried = SETTINGS.filter(({ flag, runFlag }) => flag ?? runFlag).map(pathOf);
  return {
    text: quoteCommand([...program, ...words.map((word) => fillBlanks(word, toReplace))], PLATFORM),
    notes: [...replaceNotes(blanksIn(words.join(' '))), ...leftOutNotes(config, carried)],
  };
}

/** `program` is the words that start Inspector. */
export function exportServer(server: Exportable, format: ExportFormat, program = ['inspector']): Exported {
  const config = withBlanks(server);
  return format === 'command' ? forCommand(config, program) : forHost(server.name, config, format);
}
