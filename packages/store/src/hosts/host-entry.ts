// One server of a host's file, as that host would start it.

import { resolve } from 'node:path';
import { remoteConfigFor } from '@inspector/config/command-line';
import { isLoopbackUrl } from '@inspector/config/urls';
import { hostLabel } from '@inspector/hosts/ids';
import { configOf, HOST_CONFIGS } from '@inspector/hosts/list';
import { pathText } from '@inspector/json/text';
import { hideSecrets } from '@inspector/secrets/config';
import { isSecretName } from '@inspector/secrets/names';
import {
  type RequiredVariable,
  type RemoteConfig,
  type ServerConfig,
  type Settings,
  type StdioConfig,
  withoutUnset,
} from '@inspector/config/server';
import { mapTexts, replacePlaceholders, textsOf, UNSET, type ServerEntry } from '../entry.ts';
import { InspectorError } from '@inspector/errors/error';
import { secretsToSearch } from '../masked.ts';
import { expandHome } from '../paths.ts';
import { dependsOnFolder, isPlaced } from '../relative-paths.ts';
import { ID_MEMBER } from '../secrets/entry-ids.ts';
import {
  COMMAND,
  declaredType,
  flattened,
  isDisabled,
  keyIn,
  milliseconds,
  OAUTH,
  oauthIn,
  readConfig,
  readShape,
  REMOTE,
  STATE,
  words,
} from '../server-fields.ts';
import { isObject, list, type Members, number, type Read, record, text, word } from '../syntax/values.ts';
import { Variables, type Context } from './variables.ts';

/** What hosts have beside our own settings. Any file may have them, since its host may be unknown. */
const HOST_COMMAND = { envFile: word, env_vars: list(text) };
const HOST_REMOTE = {
  env_http_headers: record(text),
  bearer_token_env_var: word,
  scopes: words,
  oauth_resource: word,
};
const HOST_OAUTH = { callbackPort: number, audiences: words };
const TIMEOUTS = HOST_CONFIGS.flatMap(({ timeouts = [] }) => timeouts);

const NOT_APPLIED: [keys: string[], warning: string][] = [
  [['headersHelper'], '"headersHelper" is not run. Give the headers that it prints as settings.'],
  [
    HOST_CONFIGS.flatMap(({ toolFilters = [] }) => toolFilters),
    'Its host hides some of its tools. Inspector shows them all.',
  ],
];

const isEmpty = (value: unknown): boolean => /^(?:null|""|\[]|\{})$/.test(JSON.stringify(value ?? null));

/** The members that hold something, and are neither comments nor among `known`. */
function unusedIn(members: Members, known: string[], path: string[] = []): string[] {
  const used = known.map((key) => keyIn(members, key));
  return Object.keys(members)
    .filter((key) => !used.includes(key) && !isEmpty(members[key]) && !/^(?:\/\/|[$_#])/.test(key))
    .map((key) => `"${pathText([...path, key])}"`);
}

function unusedWarnings(entry: Members, { type }: ServerConfig): string[] {
  const shape =
    type === 'stdio' ? { ...COMMAND, ...HOST_COMMAND } : { ...REMOTE, ...HOST_REMOTE, oauth: OAUTH };
  const timeouts = TIMEOUTS.flatMap(({ key }) => (isObject(entry[key]) ? [] : key));
  const warned = NOT_APPLIED.flatMap(([keys]) => keys);
  const [oauth, path] = oauthIn(type === 'stdio' ? {} : entry);
  const unused = [
    ...unusedIn(flattened(entry), [
      'type',
      ID_MEMBER,
      ...Object.keys({ ...STATE, ...shape }),
      ...timeouts,
      ...warned,
    ]),
    // Inspector signs in whenever a server asks for it.
    ...unusedIn(
      oauth,
      [...Object.keys({ ...OAUTH, ...HOST_OAUTH }), ...(oauth.enabled === true ? ['enabled'] : [])],
      path,
    ),
  ];
  return [
    ...NOT_APPLIED.flatMap(([keys, warning]) =>
      keys.some((key) => entry[key] && !isEmpty(entry[key])) ? warning : [],
    ),
    ...(unused.length > 0 ? [`Inspector does not use ${unused.join(', ')}.`] : []),
  ];
}

/** Nobody limits a request to less than a second, or to more than 16 minutes in seconds. */
const LONGEST_IN_SECONDS = 999;

function readTimeouts(entry: Members, { host }: Context, warnings: Set<string>): Settings {
  const settings: Settings = {};
  for (const key of new Set(TIMEOUTS.map((timeout) => timeout.key))) {
    const { [key]: amount } = isObject(entry[key]) ? {} : readShape({ [key]: number }, entry);
    if (amount === undefined) continue;
    const meanings = TIMEOUTS.filter((timeout) => timeout.key === key);
    const known =
      meanings.length === 1 ? meanings[0] : meanings.find((each) => configOf(host)?.timeouts?.includes(each));
    const { of, unit } = known ?? { of: 'requestTimeout', unit: amount > LONGEST_IN_SECONDS ? 1 : 1000 };
    if (!known)
      warnings.add(
        `Hosts use different units for "${key}". It is read as ${amount} ${unit === 1 ? 'ms' : 's'}.`,
      );
    settings[of] ??= milliseconds(amount * unit);
  }
  return settings;
}

function withHostOAuth(config: RemoteConfig, entry: Members, warnings: Set<string>): RemoteConfig {
  const { oauth: own = {} } = config;
  const { scopes, oauth_resource: resource } = readShape(HOST_REMOTE, entry);
  const { callbackPort: port, audiences: audience } = readShape(HOST_OAUTH, ...oauthIn(entry));
  const uri = own.redirectUri ?? (port === undefined ? undefined : `http://localhost:${port}/callback`);
  const isUsable = uri === undefined || uri.includes('$') || isLoopbackUrl(uri);
  if (!isUsable)
    warnings.add(
      'Its redirect URI is not used. Inspector can receive a redirect only over http on this machine.',
    );
  const params = { ...(audience && { audience }), ...(resource && { resource }), ...own.authorizationParams };
  const oauth = withoutUnset({
    ...own,
    scopes: own.scopes ?? scopes,
    redirectUri: isUsable ? uri : undefined,
    authorizationParams: isEmpty(params) ? undefined : params,
  });
  return withoutUnset({ ...config, oauth: isEmpty(oauth) ? undefined : oauth });
}

function inFolder(folder: string | undefined, path: string): string {
  if (folder === undefined || isPlaced(path)) return path;
  return folder.startsWith('${') ? `${folder}/${path}` : resolve(folder, path);
}

async function readEnvFileOf(
  written: string | undefined,
  context: Context,
  variables: Variables,
): Promise<Record<string, string>> {
  if (written === undefined) return {};
  const named = expandHome(variables.expand(written));
  const path = isPlaced(named) ? named : inFolder(variables.project() ?? context.folder, named);
  if (path.startsWith('${')) {
    variables.warnings.add('The variables of its "envFile" are not set, since its folder is not known.');
    return {};
  }
  const { readEnvFile } = await import('../env-file.ts');
  try {
    return await readEnvFile(path);
  } catch (error) {
    if (!(error instanceof InspectorError)) throw error;
    variables.warnings.add(`The variables of its "envFile" are not set. ${error.message}`);
    return {};
  }
}

async function completeCommand(
  config: StdioConfig,
  { envFile, env_vars = [] }: Read<typeof HOST_COMMAND>,
  context: Context,
  variables: Variables,
): Promise<StdioConfig> {
  // Codex passes these on where they are set, and starts the server without the others.
  const forwarded = env_vars.map((name): [string, string] => {
    if (typeof context.env[name] === 'string') return [name, variables.fromEnvironment(name)];
    variables.ask({ name, description: UNSET, secret: isSecretName(name), optional: true });
    return [name, ''];
  });
  const fromFile = await readEnvFileOf(envFile, context, variables);
  const written = config.cwd && expandHome(config.cwd);
  const isRelative = written === undefined ? dependsOnFolder(config) : !isPlaced(written);
  const project = isRelative ? variables.project() : context.project;
  const cwd = written === undefined ? project : inFolder(project, written);
  return withoutUnset({
    ...config,
    env: { ...Object.fromEntries(forwarded), ...fromFile, ...config.env },
    cwd,
  });
}

function completeRemote(
  config: RemoteConfig,
  entry: Members,
  { host }: Context,
  variables: Variables,
): RemoteConfig {
  const { env_http_headers = {}, bearer_token_env_var: bearer } = readShape(HOST_REMOTE, entry);
  const named = Object.entries(env_http_headers);
  const headers = {
    ...config.headers,
    ...Object.fromEntries(named.map(([header, name]) => [header, variables.fromEnvironment(name)])),
  };
  if (bearer !== undefined) headers.Authorization = `Bearer ${variables.fromEnvironment(bearer, true)}`;
  if (declaredType(entry) !== undefined || configOf(host)?.bareUrl) return { ...config, headers };

  if (host && configOf(host)?.needsType)
    variables.warnings.add(`It has no "type", so ${hostLabel(host)} skips it.`);
  if (host === undefined) {
    variables.warnings.add('It has no "type". Claude Code would skip it, and Cline would use SSE.');
  }
  // Only now that its variables are expanded does the URL show how it ends.
  const { sseFallback: _, ...rest } = config;
  return { ...rest, ...remoteConfigFor(config.url), headers };
}

/** Whether its place says that it is a credential, as in `"GITHUB_TOKEN": "${GH}"`. */
function fillsSecret({ name }: RequiredVariable, config: ServerConfig): boolean {
  const probe = '\0';
  const filled = replacePlaceholders(config, (each) => (each === name ? probe : undefined));
  const count = (some: ServerConfig): number => textsOf(some).join().split(probe).length;
  return count(hideSecrets(filled, () => '')) < count(filled);
}

export function entryOf(config: ServerConfig, variables: Variables): Omit<ServerEntry, 'name'> {
  const secrets = secretsToSearch([...variables.secrets], config);
  return {
    config,
    requiredVariables: Array.from(variables.requiredVariables.values(), (variable) => ({
      ...variable,
      secret: variable.secret || fillsSecret(variable, config),
    })),
    warnings: [...variables.warnings],
    disabled: false,
    ...(Object.keys(secrets).length > 0 && { secrets }),
  };
}

export async function readHostEntry(entry: Members, context: Context): Promise<Omit<ServerEntry, 'name'>> {
  const variables = new Variables(context);
  const own = readConfig(entry, configOf(context.host)?.bareUrl);
  const written = own.type === 'stdio' ? own : withHostOAuth(own, entry, variables.warnings);
  await variables.loadFiles(textsOf(written));
  const expanded = mapTexts(written, (each) => variables.expand(each));
  const config =
    expanded.type === 'stdio'
      ? await completeCommand(expanded, readShape(HOST_COMMAND, entry), context, variables)
      : completeRemote(expanded, entry, context, variables);
  const timeouts = readTimeouts(entry, context, variables.warnings);
  for (const warning of unusedWarnings(entry, config)) variables.warnings.add(warning);
  return { ...entryOf({ ...timeouts, ...config }, variables), disabled: isDisabled(entry) };
}
