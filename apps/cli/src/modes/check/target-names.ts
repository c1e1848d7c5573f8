// How a report refers to its server: in a command, and as a file.

import { statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { serverWords } from '@inspector/workspace/commands';
import type { Server } from '@inspector/workspace/server';
import type { Flags } from '../../arguments/flags.ts';
import type { Target } from '../../target/resolve.ts';
import { TARGET_SETTINGS } from '../../target/setting-options.ts';

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** By its name, a saved server's secrets are found without being shown. */
export function targetWords(flags: Flags, target: Target, server: Server): string[] {
  const isOverridden = flags.names.some((flag) => TARGET_SETTINGS.includes(flag));
  if (!target.isSaved || isOverridden) return serverWords(server);
  const files = (['--config', '--catalog'] as const).flatMap((flag) =>
    flags.all(flag).flatMap((file) => [flag, file]),
  );
  return [...files, `--server=${target.name}`];
}

/** The server's script, or failing that a file of ours that concerns it. */
export function sourceFile(flags: Flags, { config }: Target): string | undefined {
  const words =
    config.type === 'stdio'
      ? [...config.args, config.command].map((word) => resolve(config.cwd ?? '', word))
      : [];
  const file = [...words, ...flags.all('--config'), ...flags.all('--snapshot')].find(isFile);
  return file && relative('', file);
}
