// `npm run test:hosts [-- ARGS]`: installs the pinned hosts, and runs test/hosts where only loopback exists.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runOffline } from './suites.mjs';
import { readIfPresent, root, run } from './workspace.mjs';

const FOLDER = '.cache/hosts';
const folder = join(root, FOLDER);
const pinned = readIfPresent('test/hosts/pinned.json');

if (process.platform !== 'linux')
  throw new Error('The tests of hosts need Linux, whose network namespaces keep the hosts offline.');

if (readIfPresent(`${FOLDER}/installed.json`) !== pinned) {
  mkdirSync(folder, { recursive: true });
  const manifest = { private: true, dependencies: JSON.parse(pinned) };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  run('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], folder);
  // These two only put the binary for this machine in place.
  run(process.execPath, ['install.cjs'], join(folder, 'node_modules/@anthropic-ai/claude-code'));
  run(process.execPath, ['postinstall.mjs'], join(folder, 'node_modules/opencode-ai'));
  writeFileSync(join(folder, 'installed.json'), pinned);
}

runOffline('hosts');
