// Holds test/fixtures/official-flags.json against the --help of an installed official Inspector:
//   node test/bench/official-flags.mjs PATH/node_modules/.bin/mcp-inspector [--update]

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const FIXTURE = new URL('../fixtures/official-flags.json', import.meta.url);
const [program, update] = process.argv.slice(2);
if (!program) throw new Error("Give the path of the official Inspector's mcp-inspector.");

const home = mkdtempSync(join(tmpdir(), 'official-flags-'));
process.on('exit', () => rmSync(home, { recursive: true, force: true }));
const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home };
const ask = (...args) => execFileSync(process.execPath, [program, ...args], { env, encoding: 'utf8' });

const flagsOf = (help) =>
  Array.from(help.matchAll(/^ {2}(-[\w-]+(?:, -[\w-]+)*)/gm), ([, names]) => names.split(', ')).flat();

const found = {
  version: ask('--version').trim(),
  top: flagsOf(ask('--help')),
  modes: Object.fromEntries(['--cli', '--web', '--tui'].map((mode) => [mode, flagsOf(ask(mode, '--help'))])),
};

const linesOf = ({ top, modes }) =>
  Object.entries({ top, ...modes }).flatMap(([mode, flags]) => flags.map((flag) => `${mode} ${flag}`));

if (update === '--update') writeFileSync(FIXTURE, `${JSON.stringify(found, undefined, 2)}\n`);
const [theirs, ours] = [found, JSON.parse(readFileSync(FIXTURE, 'utf8'))].map(linesOf);
const differences = [
  ...theirs.filter((line) => !ours.includes(line)).map((line) => `new: ${line}`),
  ...ours.filter((line) => !theirs.includes(line)).map((line) => `gone: ${line}`),
];
console.log(differences.join('\n') || `The fixture has the ${ours.length} flags of ${found.version}.`);
process.exitCode = differences.length > 0 ? 1 : 0;
