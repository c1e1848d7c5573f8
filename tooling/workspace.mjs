// What the scripts know about the checkout. It loads before anything is installed.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Holds the fingerprint that dist/ was built from. */
export const STAMP = 'dist/.fingerprint';

export function readIfPresent(path) {
  return existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined;
}

/** Paths from the root, leaving out installed packages and hidden files. */
export function filesUnder(directory) {
  return readdirSync(join(root, directory), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && !name.startsWith('.'))
    .flatMap((entry) => {
      const path = `${directory}/${entry.name}`;
      if (entry.isDirectory()) return filesUnder(path);
      return entry.isFile() ? [path] : [];
    });
}

/** Changes with anything that goes into the build. It reads contents, since git keeps no file times. */
export function fingerprint() {
  const sources = ['apps', 'packages', 'tooling'].flatMap(filesUnder);
  const hash = createHash('sha256');
  for (const path of ['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json', ...sources]) {
    if (!path.endsWith('.test.ts')) hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}

/** Exits with the command's status if that is not 0. */
export function run(command, args, cwd = root) {
  const { status, error } = spawnSync(command, args, { cwd, stdio: 'inherit' });
  if (error) throw new Error(`${command} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}
