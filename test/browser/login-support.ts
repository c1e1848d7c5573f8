import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from '../support/browser.ts';
import { launchInspector, type Inspector } from '../support/inspector.ts';
import { folder, NODE } from '../support/process.ts';
import { fixture } from '../support/servers.ts';

/** Returns a reader of what the server was sent. */
function installShop(project: string): () => string[] {
  const log = join(project, 'calls.log');
  copyFileSync(fixture('login-server.mjs'), join(project, 'shop.mjs'));
  writeFileSync(log, '');
  return () => readFileSync(log, 'utf8').split('\n').slice(0, -1);
}

export async function inspectShop(env = {}) {
  const cwd = folder();
  const calls = installShop(cwd);
  return { ...(await inspect([NODE, 'shop.mjs'], { cwd, env })), cwd, calls };
}

/** Starts an Inspector of the test's own on `node shop.mjs`, in a project's folder. */
export async function launchShop(
  env: NodeJS.ProcessEnv = {},
  home = folder(),
): Promise<Inspector & { calls: () => string[] }> {
  const calls = installShop(home);
  const inspector = await launchInspector({ home, args: ['node', 'shop.mjs'], env });
  return { ...inspector, calls };
}
