import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import type { ServerConfig } from '@inspector/wire/server-config';

/** Of a masked config. A mask's label is left out, since it changes when a secret is replaced. */
export function identityOf(config: ServerConfig): string {
  const target =
    config.type === 'stdio' ? [config.command, config.args, resolve(config.cwd ?? '')] : [config.url];
  const text = JSON.stringify(target).replaceAll(/\[masked:[\w.-]+\]/g, '*');
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
