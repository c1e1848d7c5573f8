// A server as a host's config or as our command line, with notes on all that is left out.

import { quoteCommand, targetWords } from '@inspector/config/command-line';
import { HOST_LABELS, type Exported, type ExportFormat, type HostId } from '@inspector/api/import';
import { mapStrings } from '@inspector/secrets/strings';
import { settingsOf, settingsText } from '@inspector/config/changes';
import type { RemoteConfig, ServerConfig, StdioConfig } from '@inspector/config/server';
import { stringify } from 'smol-toml';
import {
  blankFor,
  blanksIn,
  fillBlanks,
  ownVariables,
  withBlanks,
  type Exportable,
} from './export/blanks.ts';
import { dialectOf } from './hosts/dialects.ts';
import { bridgeOAuthWords, OAUTH_WRITERS, OAuthSource } from './hosts/oauth-writers.ts';
import { WRITERS } from './hosts/writers.ts';
import { withAbsolutePaths } from './relative-paths.ts';
import { filledMembers } from './server-fields.ts';

export type { Exportable };

/** Every format has these, or a note of their own tells of them. */
const REACH = 'name type sseFallback command args env cwd inheritEnv url headers secretNames'.split(' ');
const COMMAND_SETTINGS =
  'protocolEra protocolVersion connectionTimeout requestTimeout roots disabledCapabilities traceparent caFile insecure certFile certKeyFile certPassphrase proxy'.split(
    ' ',
  );
const OAUTH_OPTIONS = [
  ['grant', '--oauth-grant'],
  ['clientId', '--client-id'],
  ['clientSecret', '--client-secret'],
  ['clientMetadataUrl', '--client-metadata-url'],
  ['privateKeyFile', '--oauth-key-file'],
  ['scopes', '--oauth-scopes'],
  ['redirectUri', '--callback-url'],
] as const;

const toReplace = (name: string): string => `<${name}>`;

const replaceNotes = (names: string[]): string[] =>
  names.length > 0 ? [`Secrets are left out. Replace ${names.map(toReplace).join(', ')}.`] : [];

/** `carried` are paths, or the starts of paths. */
function leftOutNotes(config: ServerConfig, carried: string[][]): string[] {
  const starts = [...REACH.map((key) => [key]), ...carried];
  const paths = settingsOf({ name: '', config })
    .filter(
      ([path, value]) => value !== '' && !starts.some((start) => start.every((key, at) => key === path[at])),
    )
    .map(([path]) => path);
  return paths.length > 0 ? [`This format has no place for ${settingsText(paths)}.`] : [];
}

function bridged({ type, url, headers }: RemoteConfig, oauth: OAuthSource): StdioConfig {
  const args = [
    '-y',
    'mcp-remote',
    url,
    ...(type === 'sse' ? ['--transport', 'sse-only'] : []),
    ...Object.entries(headers).flatMap(([name, value]) => ['--header', `${name}:${value}`]),
    ...bridgeOAuthWords(oauth),
  ];
  return { type: 'stdio', command: 'npx', args, env: {} };
}

/** Codex has no variables in text. It has fields that name them, which serve for whole values. */
function namedForCodex(config: ServerConfig): { config: ServerConfig; members: object; used: string[] } {
  const nameOf = (value: string, prefix = ''): string | undefined =>
    blanksIn(value).find((name) => value === prefix + blankFor(name));
  if (config.type === 'stdio') {
    const used = Object.keys(config.env).filter((key) => nameOf(config.env[key] ?? ''));
    const env = Object.fromEntries(Object.entries(config.env).filter(([key]) => !used.includes(key)));
    return { config: { ...config, env }, members: { env_vars: used }, used };
  }
  const headers: [string, string][] = [];
  const named: [string, string][] = [];
  let bearer: string | undefined;
  for (const [header, value] of Object.entries(config.headers)) {
    const name = nameOf(value);
    if (/^authorization$/i.test(header) && nameOf(value, 'Bearer ')) bearer = nameOf(value, 'Bearer ');
    else (name ? named : headers).push([header, name ?? value]);
  }
  return {
    config: { ...config, headers: Object.fromEntries(headers) },
    members: { bearer_token_env_var: bearer, env_http_headers: Object.fromEntries(named) },
    used: [...named.map(([, name]) => name), ...(bearer ? [bearer] : [])],
  };
}

function entryFor(
  host: HostId,
  config: ServerConfig,
  oauth: OAuthSource,
  notes: string[],
): Record<string, unknown> {
  const writer = WRITERS[host];
  const label = HOST_LABELS[host];
  const own = dialectOf(host).variables.includes('plain') ? ownVariables(config) : [];
  if (own.length > 0)
    notes.push(`${label} fills in ${own.map((name) => `\${${name}}`).join(', ')} from its own environment.`);
  if (config.type === 'stdio') {
    if (config.cwd && !writer.hasCwd) notes.push(`${label} has no setting for the working directory.`);
    if (config.inheritEnv) notes.push(`${label} may not pass on your whole environment.`);
    return writer.local({ ...withAbsolutePaths(config), ...(!writer.hasCwd && { cwd: undefined }) });
  }
  if (writer.remote && !(config.type === 'sse' && writer.lacksSse))
    return { ...writer.remote(config), ...OAUTH_WRITERS[host]?.(oauth) };
  notes.push(`${label} cannot reach this URL from its file, so the package mcp-remote stands between them.`);
  return writer.local(bridged(config, oauth));
}

function secretNotes(host: HostId, names: string[], named: string[]): string[] {
  const [label, hasVariables] = [HOST_LABELS[host], WRITERS[host].variable !== undefined];
  const variables = hasVariables ? names : named;
  const how =
    host === 'vscode'
      ? `${label} asks for ${names.join(', ')}`
      : `Set ${variables.join(', ')} in ${label}'s environment`;
  return [
    ...replaceNotes(hasVariables ? [] : names),
    ...(variables.length > 0 ? [`Secrets are left out. ${how}.`] : []),
  ];
}

function forHost(name: string, open: ServerConfig, host: HostId): Exported {
  const { file, key, variable = toReplace, timeouts = {} } = WRITERS[host];
  const codex = host === 'codex' && open.type !== 'sse' ? namedForCodex(open) : undefined;
  const config = codex?.config ?? open;
  const oauth = new OAuthSource(config.type === 'stdio' ? undefined : config.oauth);
  const notes: string[] = [];
  // A host has no way to say that there is no limit.
  const limits = (['connectionTimeout', 'requestTimeout'] as const).filter(
    (each) => timeouts[each] && config[each],
  );
  const members = filledMembers({
    ...entryFor(host, config, oauth, notes),
    ...codex?.members,
    ...Object.fromEntries(
      limits.flatMap((each) => Object.entries(timeouts[each]?.(config[each] ?? 0) ?? {})),
    ),
  });
  const names = blanksIn(JSON.stringify(members));
  const entry = mapStrings(members, (text) => fillBlanks(text, variable));
  const inputs = names.map((id) => ({ type: 'promptString', id, description: id, password: true }));
  const whole = filledMembers({ inputs: host === 'vscode' ? inputs : [], [key]: { [name]: entry } });
  return {
    text: host === 'codex' ? stringify(whole).trim() : JSON.stringify(whole, null, 2),
    file,
    notes: [
      ...secretNotes(host, names, codex?.used ?? []),
      ...notes,
      ...leftOutNotes(config, [...oauth.taken, ...limits.map((each) => [each])]),
    ],
  };
}

function forCommand(config: ServerConfig): Exported {
  const { dpop, authorizationParams = {}, ...oauth } = (config.type !== 'stdio' && config.oauth) || {};
  const words = [
    ...OAUTH_OPTIONS.flatMap(([key, flag]) => (oauth[key] ? [flag, oauth[key]] : [])),
    ...Object.entries(authorizationParams).flatMap((pair) => ['--oauth-param', pair.join('=')]),
    ...(dpop ? ['--oauth-dpop'] : []),
    ...(config.disabledCapabilities ?? []).flatMap((name) => ['--without', name]),
    ...(config.traceparent ? ['--traceparent'] : []),
    ...targetWords(config),
  ];
  const oauthKeys = [...OAUTH_OPTIONS.map(([key]) => key), 'authorizationParams', 'dpop'];
  const carried = [...COMMAND_SETTINGS.map((key) => [key]), ...oauthKeys.map((key) => ['oauth', key])];
  const platform = process.platform === 'win32' ? 'windows' : 'posix';
  return {
    text: quoteCommand(['inspector', ...words.map((word) => fillBlanks(word, toReplace))], platform),
    notes: [...replaceNotes(blanksIn(words.join(' '))), ...leftOutNotes(config, carried)],
  };
}

export function exportServer(server: Exportable, format: ExportFormat): Exported {
  const config = withBlanks(server);
  return format === 'command' ? forCommand(config) : forHost(server.name, config, format);
}
