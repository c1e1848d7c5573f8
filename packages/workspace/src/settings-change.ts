// Which changes of a server's settings apply at once, and which need a restart.

import { isDeepStrictEqual } from 'node:util';
import type { Tuning } from '@inspector/client/link';
import type { ServerConfig } from '@inspector/config/server';

/** What the command line adds to a config. */
export type Overrides = (config: ServerConfig) => ServerConfig;

export function tuningOf({ requestTimeout, connectionTimeout, roots, taskTtl }: Tuning): Tuning {
  return { requestTimeout, connectionTimeout, roots, taskTtl };
}

/** Equal as JSON, where a member that is `undefined` is no member. Tuning applies without a restart. */
export function startsTheSame(...configs: [ServerConfig, ServerConfig]): boolean {
  const [a, b] = configs.map((config): unknown =>
    JSON.parse(
      JSON.stringify({
        ...config,
        cwd: ('cwd' in config && config.cwd) || process.cwd(),
        ...tuningOf({}),
        secretNames: undefined,
        paginatedLists: undefined,
        autoRefreshOnListChanged: undefined,
      }),
    ),
  );
  return isDeepStrictEqual(a, b);
}
