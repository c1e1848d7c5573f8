// The server as the command line gives it. This runs before the child is started, so it loads little.

import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InspectorError } from '@inspector/errors/error';
import type { OAuthSettings } from '@inspector/config/oauth-settings';
import { configFault } from '@inspector/config/validate';
import {
  namedValues,
  type RemoteConfig,
  type Root,
  type ServerConfig,
  type Settings,
  type StdioConfig,
} from '@inspector/config/server';
import type { Flag, Flags } from '../arguments/flags.ts';
import { isUrl, SEPARATOR_HINT } from '../arguments/mode.ts';

const COMMAND_FLAGS: Flag[] = ['-e', '--env-file', '--inherit-env', '--cwd'];
const URL_FLAGS: Flag[] = [
  '--header',
  '--ca-file',
  '--insecure',
  '--cert-file',
  '--cert-key-file',
  '--cert-passphrase',
  '--proxy',
  '--client-id',
  '--client-secret',
  '--client-metadata-url',
  '--oauth-scopes',
  '--oauth-param',
  '--oauth-grant',
  '--oauth-key-file',
  '--oauth-dpop',
];

/** What the target options change in a config, whether that came from a file or from the command line. */
export interface Overrides {
  settings: Settings;
  command: Partial<StdioConfig> & Pick<StdioConfig, 'env'>;
  remote: Partial<RemoteConfig> & Pick<RemoteConfig, 'headers'>;
  transport: ServerConfig['type'] | undefined;
}

function withoutUnset<T extends object>(members: T): T {
  for (const key in members) if (members[key] === undefined) delete members[key];
  return members;
}

function rootAt(path: string): Root {
  return isUrl(path) ? { uri: path } : { uri: pathToFileURL(path).href, name: basename(resolve(path)) };
}

/** The message leaves the line out, since it often holds a credential. */
function readHeader(line: string): [name: string, value: string] {
  const colon = line.indexOf(':');
  if (colon < 1)
    throw new InspectorError('--header takes "Name: Value", in quotes and with a colon after the name.');
  return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
}

export function checked<Config extends ServerConfig>(config: Config): Config {
  const fault = configFault(config);
  if (fault !== undefined) throw new InspectorError(fault);
  return config;
}

async function readEnvironment(flags: Flags): Promise<Record<string, string>> {
  const given = Object.fromEntries(flags.pairs('-e'));
  if (!flags.has('--env-file')) return given;
  const { readEnvFile } = await import('@inspector/store/env-file');
  const files = await Promise.all(flags.all('--env-file').map((path) => readEnvFile(path)));
  return Object.fromEntries([...files, given].flatMap((variables) => Object.entries(variables)));
}

/** Only the settings that were given. */
function readOAuthFlags(flags: Flags): OAuthSettings | undefined {
  const keyFile = flags.get('--oauth-key-file');
  const settings: OAuthSettings = {
    grant: flags.get('--oauth-grant'),
    clientId: flags.get('--client-id'),
    clientSecret: flags.get('--client-secret'),
    clientMetadataUrl: flags.get('--client-metadata-url'),
    privateKeyFile: keyFile && resolve(keyFile),
    scopes: flags
      .get('--oauth-scopes')
      ?.replaceAll(/[\s,]+/g, ' ')
      .trim(),
    authorizationParams: flags.has('--oauth-param')
      ? Object.fromEntries(flags.pairs('--oauth-param'))
      : undefined,
    dpop: flags.has('--oauth-dpop'),
  };
  const given = Object.entries(settings).filter(([, value]) => value);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** The secret, the key and the redirect URI of a saved client are not those of another. */
function withOAuthFlags(saved: OAuthSettings | undefined, given: OAuthSettings): OAuthSettings {
  const { clientSecret: _secret, privateKeyFile: _key, redirectUri: _uri, ...general } = saved ?? {};
  const isOtherClient = given.clientId !== undefined && given.clientId !== saved?.clientId;
  return { ...(isOtherClient ? general : saved), ...given };
}

export async function readOverrides(flags: Flags): Promise<Overrides> {
  const absolute = (path: string | undefined): string | undefined => path && resolve(path);
  return {
    settings: withoutUnset({
      protocolEra: flags.get('--protocol-era'),
      protocolVersion: flags.get('--protocol-version'),
      connectionTimeout: flags.milliseconds('--connect-timeout'),
      requestTimeout: flags.milliseconds('--request-timeout'),
      secretNames: flags.has('--mark-secret') ? flags.all('--mark-secret') : undefined,
      disabledCapabilities: flags.has('--without') ? flags.all('--without') : undefined,
      traceparent: flags.has('--traceparent') || undefined,
      roots: flags.has('--root') ? flags.all('--root').map(rootAt) : undefined,
    }),
    command: withoutUnset({
      env: await readEnvironment(flags),
      cwd: absolute(flags.get('--cwd')),
      inheritEnv: flags.has('--inherit-env') || undefined,
    }),
    remote: withoutUnset({
      headers: Object.fromEntries(flags.all('--header').map(readHeader)),
      caFile: absolute(flags.get('--ca-file')),
      insecure: flags.has('--insecure') || undefined,
      certFile: absolute(flags.get('--cert-file')),
      certKeyFile: absolute(flags.get('--cert-key-file')),
      certPassphrase: flags.get('--cert-passphrase'),
      proxy: flags.get('--proxy'),
      oauth: readOAuthFlags(flags),
    }),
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
  return checked(
    withoutUnset({
      ...config,
      ...settings,
      ...remote,
      ...(remote.oauth && { oauth: withOAuthFlags(config.oauth, remote.oauth) }),
      ...(transport && { type: transport, sseFallback: undefined }),
      headers: { ...Object.fromEntries(kept), ...remote.headers },
    }),
  );
}

/** A typo in the name would leave the value unprotected. */
export function checkMarks(flags: Flags, configs: ServerConfig[]): void {
  const given = configs.flatMap((config) => Object.keys(namedValues(config)));
  const names = new Set(given.map((name) => name.toLowerCase()));
  if (flags.all('--mark-secret').every((name) => names.has(name.toLowerCase()))) return;
  // The message leaves the word out, since it may be the secret itself.
  throw new InspectorError('--mark-secret takes the name of a variable or header that the server is given.', {
    hint: 'For example: -e DSN=… --mark-secret DSN',
  });
}

export function withMarksChecked(flags: Flags, config: ServerConfig): ServerConfig {
  checkMarks(flags, [config]);
  return config;
}

/** One warning for each option that was given and does nothing for this kind of server. */
export function idleFlagWarnings(flags: Flags, config: ServerConfig): string[] {
  const [idle, kind] = config.type === 'stdio' ? [URL_FLAGS, 'a command'] : [COMMAND_FLAGS, 'a URL'];
  return idle.filter((flag) => flags.has(flag)).map((flag) => `${flag} has no effect on ${kind}.`);
}
