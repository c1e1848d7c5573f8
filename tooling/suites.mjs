// For the scripts of the test suites that need more than Node: installing programs, and running the suite.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { readIfPresent, root, run } from './workspace.mjs';

function isInstalled(name) {
  const { stdout } = spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name]);
  return String(stdout) === 'installed';
}

export function installFromDebian(...packages) {
  if (packages.every(isInstalled)) return;
  const [command, ...apt] = [
    ...(process.getuid() === 0 ? [] : ['sudo']),
    'env',
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    '-qq',
  ];
  run(command, [...apt, 'update']);
  run(command, [...apt, 'install', '--no-install-recommends', ...packages]);
}

/** Fills `.cache/NAME`, unless an install of the same `version` got to its end there. Returns its path. */
export function cached(name, version, install) {
  const folder = join(root, '.cache', name);
  const stamp = `.cache/${name}.installed`;
  if (readIfPresent(stamp) === version) return folder;
  for (const path of [join(root, stamp), folder]) rmSync(path, { recursive: true, force: true });
  mkdirSync(join(root, '.cache'), { recursive: true });
  install(folder);
  writeFileSync(join(root, stamp), version);
  return folder;
}

/** `args` are micromamba's: the packages, and any options. */
export function installFromCondaForge(name, ...args) {
  return cached(name, args.join(' '), (prefix) =>
    run('micromamba', [
      'create',
      '--quiet',
      '--yes',
      '--prefix',
      prefix,
      '--channel',
      'conda-forge',
      ...args,
    ]),
  );
}

/** Runs a project of vitest.config.mjs with the script's own arguments, inside `wrapper` if one is given. */
export function runSuite(project, wrapper = []) {
  const vitest = [process.execPath, 'tooling/node_modules/vitest/vitest.mjs', 'run', `--project=${project}`];
  const [command, ...args] = [...wrapper, ...vitest, ...process.argv.slice(2)];
  run(command, args);
}

/** In a network namespace that has only loopback. */
export function runOffline(project) {
  const asRoot = process.getuid() === 0 ? [] : ['--map-root-user'];
  const withLoopback = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  runSuite(project, ['unshare', '--net', ...asRoot, ...withLoopback]);
}
