// What `servers/list` and `servers/show` print, in the shapes that scripts already read.

import type { ServerEntry } from '@inspector/store/entry';
import { maskedConfig } from '@inspector/store/masked';
import { DEFAULT_CONNECT_TIMEOUT_MS, DEFAULT_REQUEST_TIMEOUT_MS } from '@inspector/protocol/limits';
import { MASK } from '@inspector/secrets/masks';
import { isMarked, isSecretName, isSecretSetting } from '@inspector/secrets/names';
import { mapStrings } from '@inspector/secrets/strings';
import { namedValues, type ServerConfig } from '@inspector/config/server';
import { isOAuth, valuesIn } from '@inspector/config/settings';

const REDACTED = '[redacted]';

const typeOf = ({ type }: ServerConfig): string => (type === 'http' ? 'streamable-http' : type);
const isFilled = (value: unknown): boolean =>
  typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : value !== undefined;

function redact<T>(
  values: Record<string, T>,
  isSecret: (name: string) => boolean,
): Record<string, T | string> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, isSecret(name) ? REDACTED : value]),
  );
}

function redactConfig(entry: ServerEntry): ServerConfig {
  const { config } = entry;
  const hidden = mapStrings(maskedConfig(entry), (text) => text.replaceAll(MASK, REDACTED));
  const holdsSecret = (name: string, value: unknown): boolean =>
    typeof value === 'string' && value !== '' ? isSecretSetting(name, value) : isSecretName(name);
  const metadata =
    hidden.metadata && redact(hidden.metadata, (name) => holdsSecret(name, config.metadata?.[name]));
  if (hidden.type === 'stdio') return { ...hidden, metadata, env: redact(hidden.env, () => true) };
  const isSecret = (name: string): boolean =>
    holdsSecret(name, namedValues(config)[name]) || isMarked(name, config.secretNames);
  return { ...hidden, metadata, headers: redact(hidden.headers, isSecret) };
}

function pairs(values: Record<string, string> = {}): { key: string; value: string }[] {
  return Object.entries(values).map(([key, value]) => ({ key, value }));
}

/** The settings in force, if the entry has any of its own. */
function settingsOf(config: ServerConfig): object | undefined {
  const given = valuesIn(config).filter(({ setting }) => !isOAuth(setting));
  const { clientId, clientSecret, scopes, enterpriseManaged, dpop } =
    (config.type !== 'stdio' && config.oauth) || {};
  const own = {
    ...Object.fromEntries(given.map(({ setting, value }) => [setting.key, value])),
    headers: pairs(config.type === 'stdio' ? {} : config.headers),
    env: pairs(config.type === 'stdio' ? config.env : {}),
    metadata: config.metadata ?? {},
    roots: config.roots ?? [],
    oauthClientId: clientId,
    oauthClientSecret: clientSecret && REDACTED,
    oauthScopes: scopes,
    enterpriseManaged,
    oauthDpop: dpop,
  };
  if (!Object.values(own).some(isFilled)) return undefined;
  const { connectionTimeout = DEFAULT_CONNECT_TIMEOUT_MS, requestTimeout = DEFAULT_REQUEST_TIMEOUT_MS } =
    config;
  return { ...own, connectionTimeout, requestTimeout };
}

export function serverSummary(entry: ServerEntry): { name: string; type: string; detail: string } {
  const config = redactConfig(entry);
  const detail = config.type === 'stdio' ? [config.command, ...config.args].join(' ') : config.url;
  return { name: entry.name, type: typeOf(config), detail };
}

export function serverDetails(entry: ServerEntry): object {
  const config = redactConfig(entry);
  const reach =
    config.type === 'stdio'
      ? { command: config.command, args: config.args, env: config.env, cwd: config.cwd }
      : { url: config.url };
  const given = Object.entries(reach).filter(([, value]) => isFilled(value));
  return {
    ...serverSummary(entry),
    config: { type: typeOf(config), ...Object.fromEntries(given) },
    settings: settingsOf(config),
  };
}

/** What `--list-stored-auth` prints. */
export async function storedAuthList(): Promise<object> {
  const { path, urls } = await (await import('@inspector/oauth/tokens/records')).storedSignIns();
  return { oauthStatePath: path, storedServerUrls: urls };
}
