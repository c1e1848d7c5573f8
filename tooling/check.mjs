// `npm run check [-- NAME…]`: the static checks. All of them run, so that one pass shows every problem.

import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { root } from './workspace.mjs';

const CHECKS = {
  format: ['oxfmt --check'],
  lint: ['oxlint'],
  types: ['tsc -p .', 'tsc -p apps/web', 'tsc -p test'],
  imports: ['depcruise --config tooling/imports.mjs apps packages'],
  unused: ['knip --config tooling/knip.json'],
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
const unknown = names.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown)
  throw new Error(`There is no check '${unknown}'. Choose from ${Object.keys(CHECKS).join(', ')}.`);

process.env.PATH = join(root, 'tooling/node_modules/.bin') + delimiter + process.env.PATH;
const failed = names
  .flatMap((name) => CHECKS[name])
  .filter((command) => {
    console.log(`\n$ ${command}`);
    return spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' }).status !== 0;
  });

console.log(failed.length > 0 ? `\nFailed: ${failed.join('; ')}` : '\nThe checks passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
