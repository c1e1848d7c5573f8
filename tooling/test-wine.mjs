// `npm run test:wine [-- ARGS]`: installs the package with Windows' Node in a temporary Wine prefix, and runs test/wine.

import { spawnSync } from 'node:child_process';
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cached, installFromCondaForge, installFromDebian, runSuite } from './suites.mjs';
import { readIfPresent, run } from './workspace.mjs';

const NODE_FOLDER = String.raw`C:\Program Files\nodejs`;

if (process.platform !== 'linux' || process.arch !== 'x64')
  throw new Error("The tests under Wine need Linux on x86-64, to run Windows' Node.");

const pack = (destination, ...names) =>
  run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', destination, ...names]);

installFromDebian('wine', 'wine64', 'binutils');
const major = process.env.TEST_WINDOWS_NODE ?? '22';
const node = installFromCondaForge(
  `windows-node-${major}`,
  '--platform',
  'win-64',
  '--no-deps',
  `nodejs=${major}`,
);
// Fetched here, so that nothing under Wine needs the network.
const { version } = JSON.parse(readIfPresent('packages/store/node_modules/@napi-rs/keyring/package.json'));
const keyring = cached('windows-keyring', version, (folder) => {
  mkdirSync(folder);
  pack(folder, `@napi-rs/keyring@${version}`, `@napi-rs/keyring-win32-x64-msvc@${version}`);
});

const temporary = realpathSync(mkdtempSync(join(tmpdir(), 'inspector-wine-')));
const [prefix, shelf] = ['prefix', 'shelf'].map((name) => join(temporary, name));
for (const folder of [prefix, shelf]) mkdirSync(folder);
const env = {
  PATH: process.env.PATH,
  HOME: temporary,
  // It names the profile, which holds npm's global packages and the temporary folder.
  USER: '山田 太郎',
  // Wine decodes file names and arguments by the locale.
  LC_ALL: 'C.UTF-8',
  WINEPREFIX: prefix,
  WINEPATH: NODE_FOLDER,
  WINEDEBUG: '-all',
  // Wine would offer to download the first two, and the third writes desktop menus.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
};

process.on('exit', () => {
  // A prefix has a server of its own, so these reach no other Wine.
  for (const option of ['--kill', '--wait']) spawnSync('wineserver', [option], { env, stdio: 'ignore' });
  rmSync(temporary, { recursive: true, force: true });
});
// A signal ends the command that runs, and we then clean up.
for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** Its output goes to a file, since Windows' Node cannot open a Unix pipe. */
function quietly(command, ...args) {
  const log = join(temporary, 'log');
  const output = openSync(log, 'w');
  const { status } = spawnSync(command, args, { env, cwd: temporary, stdio: ['ignore', output, output] });
  closeSync(output);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${readFileSync(log, 'utf8')}`);
}

// Otherwise Wine would shut down and boot again between tests.
quietly('wineserver', '--persistent');
quietly('wine', 'winecfg', '-v', 'win10');
symlinkSync(node, join(prefix, 'drive_c/Program Files/nodejs'));
// The keychain's binding takes random bytes from a library that Wine 8 lacks. An older one has the same function.
const library = join(prefix, 'drive_c/windows/system32/bcryptprimitives.dll');
writeFileSync(join(temporary, 'forward.def'), 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
quietly('ld', '-m', 'i386pep', '--shared', '--entry=0', '-o', library, 'forward.def');

pack(shelf);
const tarballs = [shelf, keyring].flatMap((folder) =>
  readdirSync(folder).map((name) => `Z:${join(folder, name)}`),
);
const npm = [`${NODE_FOLDER}\\node.exe`, `${NODE_FOLDER}\\node_modules\\npm\\bin\\npm-cli.js`];
const destination = `C:\\users\\${env.USER}\\AppData\\Roaming\\npm`;
quietly(
  'wine',
  ...npm,
  'install',
  '--global',
  '--prefix',
  destination,
  '--offline',
  '--no-audit',
  ...tarballs,
);

process.env.TEST_WINE = JSON.stringify(env);
runSuite('wine');
