// The server as the command line gives it. This runs before the child is started, so it loads little.

import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InspectorError } from '@inspector/errors/error';
import type { OAuthSettings } from '@inspector/config/oauth-settings';
import { checkConfig } from '@inspector/config/validate';
import {
  namedValues,
  type RemoteConfig,
  runsCommands,
  type ServerConfig,
  type Settings,
  type StdioConfig,
  withoutUnset,
} from '@inspector/config/server';
import type { Root } from '@inspector/config/setting';
import { isOAuth, type Setting, SETTINGS, settingsFor, withSettings } from '@inspector/config/settings';
import { childEnvironment } from '@inspector/transport/stdio/environment';
import { readCount } from '../arguments/extensions.ts';
import type { Flag, Flags } from '../arguments/flags.ts';
import { isUrl, SEPARATOR_HINT } from '../arguments/mode.ts';

/** What the target options change in a config, whether that came from a file or from the command line. */
export interface Overrides {
  settings: Settings;
  command: Partial<StdioConfig> & Pick<StdioConfig, 'env'>;
  remote: Partial<RemoteConfig> & Pick<RemoteConfig, 'headers'>;
  transport: ServerConfig['type'] | undefined;
}

function rootAt(path: string): Root {
  return isUrl(path) ? { uri: path } : { uri: pathToFileURL(path).href, name: basename(resolve(path)) };
}

/** The message leaves the line out, since it often holds a credential. */
function readHeader(flag: Flag, line: string): [name: string, value: string] {
  const colon = line.indexOf(':');
  if (colon < 1)
    throw new InspectorError(`${flag} takes "Name: Value", in quotes and with a colon after the name.`);
  return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
}

async function readEnvironment(flags: Flags): Promise<Record<string, string>> {
  const given = Object.fromEntries(flags.pairs('-e'));
  if (!flags.has('--env-file')) return given;
  const { readEnvFile } = await import('@inspector/store/env-file');
  const files = await Promise.all(flags.all('--env-file').map((path) => readEnvFile(path)));
  return Object.fromEntries([...files, given].flatMap((variables) => Object.entries(variables)));
}

function readSetting(flags: Flags, setting: Setting): unknown {
  const flag = setting.flag as Flag | undefined;
  if (flag === undefined || !flags.has(flag)) return undefined;
  const [words, last = ''] = [flags.all(flag), flags.get(flag)];
  switch (setting.kind) {
    case 'switch':
      return !setting.default;
    case 'milliseconds':
      return flags.milliseconds(flag);
    case 'count':
      return readCount(flags, flag);
    case 'names':
      return words;
    case 'switches':
      return Object.fromEntries(
        Array.from(flags.pairs(flag), ([name, value]) => {
          if (value !== 'true' && value !== 'false')
            throw new InspectorError(`${flag} takes ${name}=true or ${name}=false, not '${value}'.`);
          return [name, value === 'true'];
        }),
      );
    case 'roots':
      return words.map(rootAt);
    case 'pairs':
      return Object.fromEntries(
        setting.separator ? words.map((line) => readHeader(flag, line)) : flags.pairs(flag),
      );
    case 'scopes':
      return last.replaceAll(/[\s,]+/g, ' ').trim() || undefined;
    default:
      // A script passes an unset variable as an empty word, which must not replace a saved client.
      if (last === '') return isOAuth(setting) ? undefined : '';
      return setting.kind === 'path' ? resolve(last) : last;
  }
}

/** The secret, the key and the redirect URI of a saved client are not those of another. */
function withOAuthFlags(saved: OAuthSettings | undefined, given: OAuthSettings): OAuthSettings {
  const { clientSecret: _secret, privateKeyFile: _key, redirectUri: _uri, ...general } = saved ?? {};
  const isOtherClient = given.clientId !== undefined && given.clientId !== saved?.clientId;
  const kept = { ...(isOtherClient ? general : saved) };
  // Nor do the secret and the ID token of one identity provider go to another.
  if (
    (['idpIssuer', 'idpClientId'] as const).some(
      (key) => saved?.[key] && given[key] && given[key] !== saved[key],
    )
  ) {
    delete kept.idpClientSecret;
    delete kept.idpIdToken;
  }
  return { ...kept, ...given };
}

export async function readOverrides(flags: Flags): Promise<Overrides> {
  const given = <Members extends object>(only: Setting['only'], members: Members): Members =>
    withSettings(
      members,
      SETTINGS.filter((setting) => setting.only === only),
      (setting) => readSetting(flags, setting),
    );
  return {
    settings: given(undefined, {}),
    command: { ...given('command', {}), env: await readEnvironment(flags) },
    remote: given('url', { headers: {} }),
    transport: flags.get('--transport'),
  };
}

export function applyOverrides(config: ServerConfig, overrides: Overrides): ServerConfig {
  const { command, remote, transport } = overrides;
  const marked = [...new Set([config, overrides.settings].flatMap(({ secretNames = [] }) => secretNames))];
  const settings = { ...overrides.settings, ...(marked.length > 0 && { secretNames: marked }) };
  if (config.type === 'stdio') {
    if (transport !== undefined && transport !== 'stdio') {
      throw new InspectorError(
        `--transport ${transport} needs a URL, but the target is the command '${config.command}'.`,
        {
          hint: SEPARATOR_HINT,
        },
      );
    }
    return { ...config, ...settings, ...command, env: { ...config.env, ...command.env } };
  }
  if (transport === 'stdio')
    throw new InspectorError('--transport stdio needs a command, but the target is a URL.');
  const replaced = new Set(Object.keys(remote.headers).map((name) => name.toLowerCase()));
  const kept = Object.entries(config.headers).filter(([name]) => !replaced.has(name.toLowerCase()));
  const merged = checkConfig(
    withoutUnset({
      ...config,
      ...settings,
      ...remote,
      ...(remote.oauth && { oauth: withOAuthFlags(config.oauth, remote.oauth) }),
      ...(transport && { type: transport, sseFallback: undefined }),
      headers: { ...Object.fromEntries(kept), ...remote.headers },
    }),
  );
  if (!runsCommands(merged)) return merged;
  const env = { ...merged.startEnv, ...command.env };
  const startEnv = Object.keys(env).length > 0 ? env : undefined;
  return withoutUnset({ ...merged, startCwd: command.cwd || merged.startCwd, startEnv });
}

/** A typo in the name would leave the value unprotected. */
export function checkMarks(flags: Flags, configs: ServerConfig[]): void {
  const given = configs.flatMap((config) =>
    Object.keys({
      ...namedValues(config),
      ...(config.type === 'stdio' ? childEnvironment(config) : config.startEnv),
    }),
  );
  const names = new Set(given.map((name) => name.toLowerCase()));
  if (flags.all('--mark-secret').every((name) => names.has(name.toLowerCase()))) return;
  // The message leaves the word out, since it may be the secret itself.
  throw new InspectorError('--mark-secret takes the name of a variable or header that the server is given.', {
    hint: 'For example: -e DSN=… --mark-secret DSN',
  });
}

/** One warning for each option that was given and does nothing for this kind of server. */
export function unusedFlagWarnings(flags: Flags, config: ServerConfig): string[] {
  const used = settingsFor(config.type);
  const unused = SETTINGS.flatMap((setting) => (!used.includes(setting) && setting.flag) || []);
  const [others, kind] =
    config.type === 'stdio' ? [unused, 'a command'] : [[...unused, '--env-file'], 'a URL'];
  const forCommands = config.type !== 'stdio' && runsCommands(config) ? ['-e', '--env-file', '--cwd'] : [];
  const lacksEma = config.type !== 'stdio' && !config.oauth?.enterpriseManaged && !flags.has('--ema');
  return [
    ...others
      .filter((flag) => flags.names.includes(flag) && !forCommands.includes(flag))
      .map((flag) => `${flag} has no effect on ${kind}.`),
    ...flags.names
      .filter((flag) => lacksEma && flag.startsWith('--idp-'))
      .map((flag) => `${flag} has no effect without --ema.`),
  ];
}
