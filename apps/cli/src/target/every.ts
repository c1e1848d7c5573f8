// The servers of a mode that can take a whole file of them.

import { InspectorError } from '@inspector/errors/error';
import type { ServerConfig } from '@inspector/config/server';
import type { Flags } from '../arguments/flags.ts';
import type { Invocation } from '../arguments/mode.ts';
import { applyOverrides, checkMarks, readOverrides } from './given.ts';
import { checkSources, resolveTarget, savedTarget, type Target } from './resolve.ts';

export type Listed = { name: string } & (
  | { target: Target }
  | { error: InspectorError }
  | { isDisabled: true }
);

export interface EveryServer {
  /** The file, as it was given. */
  path: string;
  servers: Listed[];
  /** About the file as a whole. */
  warnings: string[];
}

/**
 * Every server of a file that was named and has several, and otherwise the one target. The default catalog is never
 * started whole, since a forgotten target must not start all that the user has saved.
 * `checkFlags` is called if there are several. The file is read once, as it may be a pipe.
 */
export async function resolveTargets(
  invocation: Invocation,
  checkFlags: (flags: Flags, path: string) => void,
): Promise<Target | EveryServer> {
  const { flags, target } = invocation;
  const path = flags.get('--config') ?? flags.get('--catalog');
  if (path === undefined || target.length > 0 || flags.has('--server') || flags.has('--server-url'))
    return resolveTarget(invocation);
  checkSources(invocation);
  const { pickServer, problemText, readSavedServers } = await import('./saved.ts');
  const overrides = await readOverrides(flags);
  const values = overrides.command.env;
  const saved = await readSavedServers(flags, values);
  const filling = { values, configure: (base: ServerConfig) => applyOverrides(base, overrides) };
  const unreadable = saved.problems.flatMap(({ name, message }) =>
    name === undefined ? [] : { name, error: new InspectorError(`Its entry cannot be read: ${message}`) },
  );
  if (saved.entries.length + unreadable.length < 2) {
    const only = await savedTarget(pickServer(saved, undefined), flags, filling);
    checkMarks(flags, [only.config]);
    return only;
  }

  checkFlags(flags, path);
  // One server's token must not reach the others.
  function withOwnVariables(base: ServerConfig): ServerConfig {
    const own = Object.entries(values).filter(
      ([name]) => base.type === 'stdio' && Object.hasOwn(base.env, name),
    );
    return applyOverrides(base, {
      ...overrides,
      command: { ...overrides.command, env: Object.fromEntries(own) },
    });
  }
  const servers = await Promise.all(
    saved.entries.map(async (entry): Promise<Listed> => {
      const { name, disabled } = entry;
      if (disabled) return { name, isDisabled: true };
      try {
        return { name, target: await savedTarget(entry, flags, { values, configure: withOwnVariables }) };
      } catch (error) {
        if (error instanceof InspectorError) return { name, error };
        throw error;
      }
    }),
  );
  checkMarks(
    flags,
    servers.flatMap((each) => ('target' in each ? each.target.config : [])),
  );
  const warnings = saved.problems.filter(({ name }) => name === undefined).map(problemText);
  return { path, servers: [...servers, ...unreadable], warnings };
}
