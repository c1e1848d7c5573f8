import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchInspector, type Inspector } from '../support/inspector.ts';
import { folder } from '../support/process.ts';
import { fixture } from '../support/servers.ts';

/** Starts Inspector on `node shop.mjs` in a project's folder. `calls` has what the server was sent. */
export async function launchShop(
  env: NodeJS.ProcessEnv = {},
  home = folder(),
): Promise<Inspector & { calls: () => string[] }> {
  const log = join(home, 'calls.log');
  copyFileSync(fixture('login-server.mjs'), join(home, 'shop.mjs'));
  writeFileSync(log, '');
  const inspector = await launchInspector({ home, args: ['node', 'shop.mjs'], env });
  return { ...inspector, calls: () => readFileSync(log, 'utf8').split('\n').slice(0, -1) };
}
