// Every setting in one list, and the ways to get, set and name any of them.

import { isRecord } from '@inspector/json/text';
import { remoteConfigFor } from './command-line.ts';
import { OAUTH_SETTINGS } from './oauth-settings.ts';
import { SERVER_SETTINGS } from './server-settings.ts';
import type { ServerConfig } from './server.ts';
import type { Descriptor, Group, KindValue } from './setting.ts';

export interface Setting extends Descriptor {
  /** No two settings have the same. */
  key: string;
  group: Group;
}

const listOf = (table: Record<string, Descriptor>, shared?: Partial<Setting>): Setting[] =>
  Object.entries(table).map(([key, descriptor]) => ({ key, group: 'main', ...shared, ...descriptor }));

export const SETTINGS = [
  ...listOf(SERVER_SETTINGS),
  ...listOf(OAUTH_SETTINGS, { only: 'url', group: 'oauth' }),
];

type FlagIn<Each> = Each extends { flag: infer Flag extends string } ? Flag : never;
export type SettingFlag = FlagIn<
  | (typeof SERVER_SETTINGS)[keyof typeof SERVER_SETTINGS]
  | (typeof OAUTH_SETTINGS)[keyof typeof OAUTH_SETTINGS]
>;

export const isOAuth = ({ group }: Setting): boolean => group === 'oauth' || group === 'enterprise';
export const pathOf = (setting: Setting): string[] =>
  isOAuth(setting) ? ['oauth', setting.key] : [setting.key];

/** Those that a server with this transport has. */
export const settingsFor = (type: ServerConfig['type']): Setting[] =>
  SETTINGS.filter(({ only }) => only !== (type === 'stdio' ? 'url' : 'command'));

export const valueOf = (config: object, setting: Setting): unknown =>
  pathOf(setting).reduce<unknown>((owner, key) => (isRecord(owner) ? owner[key] : undefined), config);

/** The settings that have a value in a config. */
export function valuesIn(config: ServerConfig): ({ setting: Setting } & KindValue)[] {
  return settingsFor(config.type).flatMap((setting) => {
    const value = valueOf(config, setting);
    return value === undefined ? [] : { setting, ...({ kind: setting.kind, value } as KindValue) };
  });
}

/** A copy in which each of `settings` has the value that `read` gives, if it gives one. */
export function withSettings<Config extends object>(
  config: Config,
  settings: Setting[],
  read: (setting: Setting) => unknown,
): Config {
  const members: { oauth?: object } = { ...config };
  for (const setting of settings) {
    const value = read(setting);
    if (value === undefined) continue;
    if (isOAuth(setting)) members.oauth = { ...members.oauth, [setting.key]: value };
    else Object.assign(members, { [setting.key]: value });
  }
  return members as Config;
}

/** Changes each setting that has a value. `undefined` leaves it as it is. */
export function mapSettings<Config extends ServerConfig>(
  config: Config,
  change: (value: unknown, setting: Setting) => unknown,
): Config {
  return withSettings(config, settingsFor(config.type), (setting) => {
    const value = valueOf(config, setting);
    return value === undefined ? undefined : change(value, setting);
  });
}

/** A value as text, with one word for each of its entries. */
export function wordsOf({ setting, kind, value }: { setting: Setting } & KindValue): string[] {
  if (kind === 'names') return value;
  if (kind === 'roots') return value.map(({ uri }) => uri);
  if (kind === 'json') return [JSON.stringify(value)];
  if (kind === 'pairs' || kind === 'switches')
    return Object.entries(value).map((pair) => pair.join(setting.separator ?? '='));
  return value === '' || value === (kind === 'switch' && (setting.default ?? false)) ? [] : [String(value)];
}

/** The options that give a config's settings. */
export function optionWords(config: ServerConfig): string[] {
  return valuesIn(config).flatMap((given) => {
    const flag = given.setting.flag ?? given.setting.runFlag;
    return flag ? wordsOf(given).flatMap((word) => (given.kind === 'switch' ? flag : [flag, word])) : [];
  });
}

/** Our options and the target for a config. They go last on a command line, since they may hold `--`. */
export function targetWords(config: ServerConfig): string[] {
  const options = optionWords(config);
  if (config.type !== 'stdio') {
    const { type, url } = config;
    return [...(remoteConfigFor(url).type === type ? [] : ['--transport', type]), ...options, url];
  }
  const words = [config.command, ...config.args];
  const isAmbiguous = config.command.includes('=') || words.some((word) => word.startsWith('-'));
  return [...options, ...(isAmbiguous ? ['--'] : []), ...words];
}

/** The members of a config that are no settings. */
const OTHER_NAMES = new Map(
  Object.entries({
    type: 'transport',
    sseFallback: 'transport',
    args: 'arguments',
    url: 'URL',
    oauth: 'OAuth setting',
  }),
);

/** Such as "request timeout". */
export function nameOf({ kind, label, item }: Setting): string {
  return kind === 'switch'
    ? `setting "${label}"`
    : (item ?? label.replace(/^.(?=[a-z])/, (first) => first.toLowerCase()));
}

/** Such as "the header X-Team, the request timeout". */
export function settingsText(paths: string[][]): string {
  const names = paths.map(([first = '', ...rest]) => {
    const setting = SETTINGS.find(({ key }) => key === first);
    return `the ${setting ? nameOf(setting) : (OTHER_NAMES.get(first) ?? first)} ${rest.join('.')}`.trim();
  });
  return [...new Set(names)].join(', ');
}
