import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { dependsOnFolder } from '@inspector/store/relative-paths';
import { MASK } from '@inspector/secrets/masks';
import type { ServerConfig, StdioConfig } from '@inspector/config/server';

/** A package, or a script with an absolute path, is the same from any folder. */
const folderOf = (config: StdioConfig): string =>
  config.cwd !== undefined || dependsOnFolder(config) ? resolve(config.cwd ?? '') : '';

/** Of a masked config. A mask's label is left out, since it changes when a secret is replaced. */
export function identityOf(config: ServerConfig): string {
  const target = config.type === 'stdio' ? [config.command, config.args, folderOf(config)] : [config.url];
  const text = JSON.stringify(target).replaceAll(MASK, '*');
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
