// One server of a host's file, as that host would start it.

import { remoteConfigFor } from '@inspector/config/command-line';
import { isLoopbackUrl } from '@inspector/config/urls';
import { hostLabel } from '@inspector/hosts/ids';
import { configOf, HOST_CONFIGS } from '@inspector/hosts/list';
import { pathText } from '@inspector/json/text';
import { type RemoteConfig, type ServerConfig, type Settings, withoutUnset } from '@inspector/config/server';
import { mapNamedTexts, textsOf, type ServerEntry } from '../entry.ts';
import { secretsToSearch } from '../masked.ts';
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
import { isObject, type Members, number, record, text, word } from '../syntax/values.ts';
import { completeCommand, earlyTextsOf, HOST_COMMAND } from './host-command.ts';
import { withSecretsApart } from './inputs.ts';
import { Variables, type Context } from './variables.ts';

/** What hosts have beside our own settings. Any file may have them, since its host may be unknown. */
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

function completeRemote(
  config: RemoteConfig,
  entry: Members,
  { host }: Context,
  variables: Variables,
): RemoteConfig {
  const { env_http_headers = {}, bearer_token_env_var: bearer } = readShape(HOST_REMOTE, entry);
  const named = Object.entries(env_http_headers).flatMap(([header, name]): [string, string][] => {
    if (variables.lookUp(name)?.trim()) return [[header, variables.fromEnvironment(name)]];
    variables.warnings.add(
      `As in Codex, the header ${header} is not taken from ${name}, which is unset or empty.`,
    );
    return [];
  });
  if (bearer !== undefined)
    named.push(['Authorization', `Bearer ${variables.fromEnvironment(bearer, true)}`]);
  const replaced = new Set(named.map(([header]) => header.toLowerCase()));
  const kept = Object.entries(config.headers).filter(([header]) => !replaced.has(header.toLowerCase()));
  const headers = Object.fromEntries([...kept, ...named]);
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

/** Warns of what its host would refuse or ignore. Returns the entry without the keys that lose to others. */
function asHostSees(
  name: string | undefined,
  entry: Members,
  { host }: Context,
  warnings: Set<string>,
): Members {
  const dialect = configOf(host);
  if (!host || !dialect) return entry;
  const label = hostLabel(host);
  if (name !== undefined && dialect.notInName?.test(name))
    warnings.add(`${label} does not start a server with this name. Use only A-Z, a-z, digits, _ and -.`);
  for (const key of ['env', 'headers'].flatMap((each) => keyIn(entry, each) ?? []))
    if (Array.isArray(entry[key]) && entry[key].length > 0)
      warnings.add(`"${key}" is a list. Inspector reads it, but the format of ${label} has an object there.`);
  const chosen = dialect.choose?.(entry) ?? entry;
  const lost = unusedIn(entry, []).filter((key) => !unusedIn(chosen, []).includes(key));
  if (lost.length > 0)
    warnings.add(`As in ${label}, "${keyIn(chosen, 'url')}" is used, and not ${lost.join(' or ')}.`);
  return chosen;
}

export function entryOf(open: ServerConfig, variables: Variables): Omit<ServerEntry, 'name'> {
  const { config, requiredVariables, ...apart } = withSecretsApart(
    open,
    [...variables.requiredVariables.values()],
    (name) => variables.lookUp(name),
  );
  const secrets = secretsToSearch([...variables.secrets, ...apart.secrets], config);
  return {
    config,
    requiredVariables,
    warnings: [...variables.warnings],
    disabled: false,
    ...(variables.notes.length > 0 && { notes: variables.notes }),
    ...(Object.keys(secrets).length > 0 && { secrets }),
  };
}

export async function readHostEntry(
  whole: Members,
  context: Context,
  name?: string,
): Promise<Omit<ServerEntry, 'name'>> {
  const variables = new Variables(context);
  const entry = asHostSees(name, whole, context, variables.warnings);
  const own = readConfig(entry, configOf(context.host)?.bareUrl);
  const written = own.type === 'stdio' ? own : withHostOAuth(own, entry, variables.warnings);
  await variables.loadFiles(textsOf(written));
  if (written.type === 'stdio') variables.settleInputs(earlyTextsOf(written, entry));
  const expanded = mapNamedTexts(written, (text, place) => variables.expand(text, place));
  const config =
    expanded.type === 'stdio'
      ? await completeCommand(expanded, entry, context, variables)
      : completeRemote(expanded, entry, context, variables);
  const timeouts = readTimeouts(entry, context, variables.warnings);
  for (const warning of unusedWarnings(entry, config)) variables.warnings.add(warning);
  return { ...entryOf({ ...timeouts, ...config }, variables), disabled: isDisabled(entry) };
}
