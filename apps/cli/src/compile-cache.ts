// From 22.1, Node can keep the code that it has compiled, which saves each later start about a sixth of its work.

import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { stateDirectory } from '@inspector/store/paths';
import { RELEASE } from './named/release.ts';

/** Two versions that are both in use must not remove each other's at every start. */
const KEPT_MS = 7 * 24 * 3600 * 1000;

/** Whoever can write there can run code as the user. Windows keeps a user's home private by other means. */
function isPrivate(folder: string): boolean {
  const { uid, mode } = statSync(folder);
  return !process.getuid || (uid === process.getuid() && (mode & 0o077) === 0);
}

function removeOlder(folder: string): void {
  for (const path of readdirSync(folder).map((name) => join(folder, name)))
    if (statSync(path).mtimeMs < Date.now() - KEPT_MS) rmSync(path, { recursive: true, force: true });
}

/** Only where there is a state folder already: a command in a new home, as in CI, would pay for it and never gain. */
export function keepCompiledCode(): void {
  const { enableCompileCache }: { enableCompileCache?: (folder: string) => unknown; Module: unknown } =
    process.getBuiltinModule('node:module');
  try {
    const state = stateDirectory();
    if (!enableCompileCache || !isPrivate(state)) return;
    const folder = join(state, 'compile-cache');
    const own = join(folder, RELEASE.build.slice(0, 16));
    if (mkdirSync(own, { recursive: true, mode: 0o700 }) !== undefined) removeOlder(folder);
    enableCompileCache(own);
  } catch {
    // Everything works without it.
  }
}
