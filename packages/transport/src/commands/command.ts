// The build and start commands of a server, as processes to launch.

import { parseTarget } from '@inspector/config/command-line';
import {
  environmentOf,
  folderOf,
  type ServerConfig,
  type StdioConfig,
  withEnvironment,
} from '@inspector/config/server';
import { InspectorError, messageOf } from '@inspector/errors/error';
import type { Role } from '@inspector/events/events';
import { PLATFORM } from '@inspector/store/platform';

/** No host starts them, so they get the whole environment, as in a terminal. Throws if the line is not one command. */
export function commandOf(config: ServerConfig, role: Role): StdioConfig | undefined {
  const remote = config.type === 'stdio' ? undefined : config;
  const line = role === 'build' ? config.buildCommand : remote?.startCommand;
  if (!line) return undefined;
  const hint = 'For several steps, put them in a script, such as one in package.json.';
  let parsed;
  try {
    parsed = parseTarget(line, PLATFORM);
  } catch (error) {
    throw new InspectorError(`The ${role} command cannot be run. ${messageOf(error)}`, { hint });
  }
  if (parsed.type !== 'stdio') throw new InspectorError(`The ${role} command is a URL, not a command.`);
  const env = { ...remote?.startEnv, ...parsed.env };
  const { secretNames } = config;
  return withEnvironment(
    { ...parsed, env, cwd: folderOf(config), inheritEnv: true, secretNames },
    environmentOf(config),
  );
}

/** The server's own process, if Inspector starts it. A start command that cannot be read is reported by the start. */
export function processOf(config: ServerConfig): StdioConfig | undefined {
  try {
    return config.type === 'stdio' ? config : commandOf(config, 'start');
  } catch {
    return undefined;
  }
}
