// Which changes of a server's settings apply at once, and which need a restart.

import { isDeepStrictEqual } from 'node:util';
import type { Tuning } from '@inspector/client/link';
import type { ServerConfig } from '@inspector/config/server';
import { SETTINGS, valueOf } from '@inspector/config/settings';

/** What the command line adds to a config. */
export type Overrides = (config: ServerConfig) => ServerConfig;

const LIVE = SETTINGS.filter(({ isLive }) => isLive);

/** The settings that apply without a restart. One that is unset is `undefined`, so that it replaces an old value. */
export const tuningOf = (config: object): Tuning =>
  Object.fromEntries(LIVE.map((setting) => [setting.key, valueOf(config, setting)]));

/** Equal as JSON, where a member that is `undefined` is no member. */
export function startsTheSame(...configs: [ServerConfig, ServerConfig]): boolean {
  const [a, b] = configs.map((config): unknown =>
    JSON.parse(
      JSON.stringify({ ...config, cwd: ('cwd' in config && config.cwd) || process.cwd(), ...tuningOf({}) }),
    ),
  );
  return isDeepStrictEqual(a, b);
}
