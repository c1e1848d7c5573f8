// One server of a host's file, as that host would start it.

import { resolve } from 'node:path';
import { remoteConfigFor } from '@inspector/config/command-line';
import { configOf } from '@inspector/hosts/list';
import { pathText } from '@inspector/json/text';
import { hideSecrets } from '@inspector/secrets/config';
import { isSecretName } from '@inspector/secrets/names';
import type {
  RequiredVariable,
  RemoteConfig,
  ServerConfig,
  Settings,
  StdioConfig,
} from '@inspector/config/server';
import { mapTexts, replacePlaceholders, StoreError, textsOf, UNSET, type ServerEntry } from '../entry.ts';
import { secretsToSearch } from '../masked.ts';
import { expandHome } from '../paths.ts';
import { dependsOnFolder, isPlaced } from '../relative-paths.ts';
import { ID_MEMBER } from '../secrets/entry-ids.ts';
import { declaredType, isDisabled, milliseconds, readConfig, withoutUnset } from '../server-fields.ts';
import type { Fields } from '../syntax/fields.ts';
import { withHostOAuth } from './host-oauth.ts';
import { Variables, type Context } from './variables.ts';

const NOT_APPLIED: [keys: string[], warning: string][] = [
  [['headersHelper'], '"headersHelper" is not run. Give the headers that it prints as settings.'],
  [
    ['includeTools', 'excludeTools', 'enabled_tools', 'disabled_tools', 'disabledTools'],
    'Its host hides some of its tools. Inspector shows them all.',
  ],
];

/** A comment, our own id, or a key that has a warning of its own. */
const isAccountedFor = (key: string): boolean =>
  /^(?:\/\/|[$_#])/.test(key) || key === ID_MEMBER || NOT_APPLIED.some(([keys]) => keys.includes(key));

/** Nobody limits a request to less than a second, or to more than 16 minutes in seconds. */
const LONGEST_IN_SECONDS = 999;

function readTimeouts(fields: Fields, context: Context, warnings: Set<string>): Settings {
  const settings: Settings = {
    connectionTimeout:
      milliseconds(fields.number('startup_timeout_sec'), 1000) ??
      milliseconds(fields.number('startup_timeout_ms')),
    requestTimeout: milliseconds(fields.number('tool_timeout_sec'), 1000),
  };
  const amount = fields.kind('timeout') === 'object' ? undefined : fields.number('timeout');
  if (amount !== undefined) {
    const known = configOf(context.host)?.timeouts?.find(({ key }) => key === 'timeout');
    const { of, unit } = known ?? { of: 'requestTimeout', unit: amount > LONGEST_IN_SECONDS ? 1 : 1000 };
    if (!known) {
      warnings.add(
        `Hosts differ on the unit of "timeout". It is read as ${amount} ${unit === 1 ? 'ms' : 's'}.`,
      );
    }
    settings[of] = milliseconds(amount, unit);
  }
  return withoutUnset(settings);
}

function inFolder(folder: string | undefined, path: string): string {
  if (folder === undefined || isPlaced(path)) return path;
  return folder.startsWith('${') ? `${folder}/${path}` : resolve(folder, path);
}

async function readEnvFileOf(
  fields: Fields,
  context: Context,
  variables: Variables,
): Promise<Record<string, string>> {
  const written = fields.word('envFile');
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
    if (!(error instanceof StoreError)) throw error;
    variables.warnings.add(`The variables of its "envFile" are not set. ${error.message}`);
    return {};
  }
}

async function completeCommand(
  config: StdioConfig,
  fields: Fields,
  context: Context,
  variables: Variables,
): Promise<StdioConfig> {
  // Codex passes these on where they are set, and starts the server without the others.
  const forwarded = (fields.texts('env_vars') ?? []).map((name): [string, string] => {
    if (typeof context.env[name] === 'string') return [name, variables.fromEnvironment(name)];
    variables.ask({ name, description: UNSET, secret: isSecretName(name), optional: true });
    return [name, ''];
  });
  const fromFile = await readEnvFileOf(fields, context, variables);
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
  fields: Fields,
  { host }: Context,
  variables: Variables,
): RemoteConfig {
  const named = Object.entries(fields.record('env_http_headers'));
  const headers = {
    ...config.headers,
    ...Object.fromEntries(named.map(([header, name]) => [header, variables.fromEnvironment(name)])),
  };
  const bearer = fields.word('bearer_token_env_var');
  if (bearer !== undefined) headers.Authorization = `Bearer ${variables.fromEnvironment(bearer, true)}`;
  if (declaredType(fields) !== undefined || configOf(host)?.bareUrl) return { ...config, headers };

  if (host === 'claude-code') variables.warnings.add('It has no "type", so Claude Code skips it.');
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

export async function readHostEntry(fields: Fields, context: Context): Promise<Omit<ServerEntry, 'name'>> {
  const variables = new Variables(context);
  const own = readConfig(fields, configOf(context.host)?.bareUrl);
  const written =
    own.type === 'stdio'
      ? own
      : withoutUnset({ ...own, oauth: withHostOAuth(own.oauth, fields, variables.warnings) });
  await variables.loadFiles(textsOf(written));
  const expanded = mapTexts(written, (text) => variables.expand(text));
  const config =
    expanded.type === 'stdio'
      ? await completeCommand(expanded, fields, context, variables)
      : completeRemote(expanded, fields, context, variables);
  const timeouts = readTimeouts(fields, context, variables.warnings);
  for (const [keys, warning] of NOT_APPLIED) {
    if (!/^(?:false|\[\s*\])$/.test(fields.raw(keys) ?? 'false')) variables.warnings.add(warning);
  }
  const disabled = isDisabled(fields);
  const unused = fields.unused.filter((path) => !isAccountedFor(String(path.at(-1))));
  if (unused.length > 0)
    variables.warnings.add(
      `Inspector does not use ${unused.map((path) => `"${pathText(path)}"`).join(', ')}.`,
    );
  return { ...entryOf({ ...timeouts, ...config }, variables), disabled };
}
