// Finds hosts' config files on this machine.

import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, normalize } from 'node:path';
import type { FoundFile } from '@inspector/api/import';
import type { Machine } from '@inspector/hosts/host';
import { HOST_CONFIGS } from '@inspector/hosts/list';
import { serverNamesIn } from '../config-file.ts';
import { InspectorError } from '@inspector/errors/error';
import { isMissing } from '../text-file.ts';

type System = Pick<Machine, 'platform' | 'home' | 'env'> & { cwd: string };
type Location = Pick<FoundFile, 'host' | 'path' | 'note'>;

function list(folder: string, prefix = ''): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (name.startsWith(prefix) ? join(folder, name) : []));
  } catch {
    return [];
  }
}

function machineOf({ platform, home, env }: System): Machine {
  const config = (platform === 'linux' && env.XDG_CONFIG_HOME) || join(home, '.config');
  const apps: Record<string, string> = {
    win32: env.APPDATA ?? join(home, 'AppData', 'Roaming'),
    darwin: join(home, 'Library', 'Application Support'),
  };
  return { platform, home, env, config, app: apps[platform] ?? config, list };
}

async function inspect(location: Location): Promise<FoundFile[]> {
  try {
    const servers = await serverNamesIn(location.path);
    return servers.length > 0 ? [{ ...location, servers }] : [];
  } catch (error) {
    if (!(error instanceof InspectorError)) throw error;
    return isMissing(error) ? [] : [{ ...location, servers: [], error: error.message }];
  }
}

/** The files of this user and of the current folder that have servers or cannot be read. */
export async function findHostFiles(
  system: System = { platform: process.platform, home: homedir(), cwd: process.cwd(), env: process.env },
): Promise<FoundFile[]> {
  const inProject = HOST_CONFIGS.flatMap(({ id: host, projectFiles = [] }) =>
    projectFiles.map((path) => ({ host, path: join(system.cwd, path), note: 'this project' })),
  );
  const ofUser = HOST_CONFIGS.flatMap((config) =>
    config
      .userFiles(machineOf(system))
      .map(([path, note]) => ({ host: config.id, path: normalize(path), note })),
  );
  const found = await Promise.all([...(system.cwd === system.home ? [] : inProject), ...ofUser].map(inspect));
  return found.flat();
}
